"""Fits the network to batches."""
import copy
from typing import Any, Dict, Iterable, List

import torch
from torch import Tensor

from .batches import Batch
from .network import Network, Outputs
from .weights import LARGEST

BATCHES_A_STEP = 3  # A batch has one board, and a step should see several.
LOSS_WEIGHTS = (1.0, 2.5, 1.0)  # Of the moves, the chances and the owners.
MATRIX_RATE = 0.008
OTHER_RATE = 0.004
MOMENTUM = 0.95
DECAY = 0.02
AVERAGED_STEPS = 100


def divergence(logarithms: Tensor, wanted: Tensor) -> Tensor:
    """Kullback-Leibler, in nats."""
    return (wanted * (wanted.clamp(min=1e-9).log() - logarithms)).sum(1).mean()


def logarithms_among(allowed: Tensor, logits: Tensor) -> Tensor:
    return logits.masked_fill(~allowed, -1e4).log_softmax(1)


def move_loss(logits: Tensor, batch: Batch) -> Tensor:
    """The moves that the search did not rate count as one, which has the share that is left."""
    given = logarithms_among(batch.owners >= 0, logits)
    wanted = batch.shares.clamp(min=0)
    rest = given.masked_fill(batch.shares >= 0, -1e4).logsumexp(1, keepdim=True)
    left = (1 - wanted.sum(1, keepdim=True)).clamp(min=0) * (rest > -1e3)
    return divergence(torch.cat([given, rest], 1), torch.cat([wanted, left], 1))


def losses(outputs: Outputs, batch: Batch) -> Tensor:
    chances = batch.chances.clamp(min=0)
    chances = chances / chances.sum(1, keepdim=True).clamp(min=1e-6)
    owners = torch.nn.functional.cross_entropy(outputs.owners.flatten(1)[None],
                                               batch.owners.view(1, -1), ignore_index=-1)
    return torch.stack([move_loss(outputs.policy, batch),
                        divergence(logarithms_among(batch.chances >= 0, outputs.value), chances),
                        owners])


def orthogonalise(matrices: Tensor) -> Tensor:
    """Brings the singular values near 1, by Newton-Schulz iteration with Muon's coefficients."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        square = matrices @ matrices.transpose(1, 2)
        matrices = 3.4445 * matrices + (2.0315 * square @ square - 4.775 * square) @ matrices
    return matrices


class Learner:
    """Muon moves the inner matrices, and Adam the rest. A running average of the weights plays."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.average = copy.deepcopy(network).requires_grad_(False)
        by_width: Dict[int, List[Tensor]] = {}
        others = []
        for name, weights in network.named_parameters():
            if name.endswith("matrix") and name.startswith(("layers", "board")):
                by_width.setdefault(weights.shape[1], []).append(weights)
            else:
                others.append(weights)
        self.matrices = list(by_width.values())
        self.momenta = [torch.zeros_like(torch.stack(alike)) for alike in self.matrices]
        self.adam = torch.optim.AdamW(others, OTHER_RATE, betas=(0.9, 0.99), weight_decay=DECAY)

    def state(self) -> Dict[str, Any]:
        return {"network": self.network.state_dict(), "average": self.average.state_dict(),
                "momenta": self.momenta, "adam": self.adam.state_dict()}

    def restore(self, state: Dict[str, Any]) -> None:
        self.network.load_state_dict(state["network"])
        self.average.load_state_dict(state["average"])
        self.momenta = state["momenta"]
        self.adam.load_state_dict(state["adam"])

    def step(self, pace: float) -> None:
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 4 * BATCHES_A_STEP)
        self.adam.param_groups[0]["lr"] = OTHER_RATE * pace
        self.adam.step()
        rate = MATRIX_RATE * pace
        with torch.no_grad():
            for alike, momentum in zip(self.matrices, self.momenta):
                gradient = torch.stack([matrix.grad for matrix in alike])
                momentum.mul_(MOMENTUM).add_(gradient)
                for matrix, change in zip(alike, orthogonalise(gradient + MOMENTUM * momentum)):
                    matrix.mul_(1 - rate * DECAY).sub_(change, alpha=rate)
            for weights, average in zip(self.network.parameters(), self.average.parameters()):
                average.lerp_(weights.clamp_(-LARGEST, LARGEST), 1 / AVERAGED_STEPS)
        self.network.zero_grad(set_to_none=True)

    def fit(self, batches: Iterable[Batch], pace: float) -> List[float]:
        """Returns the mean losses. `pace` scales the learning rates."""
        seen = []
        for batch in batches:
            parts = losses(self.network(batch), batch)
            (parts @ parts.new_tensor(LOSS_WEIGHTS)).backward()
            seen.append(parts.detach())
            if len(seen) % BATCHES_A_STEP == 0:
                self.step(pace)
        return list(torch.stack(seen).mean(0).tolist())

    def test(self, batches: Iterable[Batch]) -> List[float]:
        seen = [losses(self.average(batch), batch) for batch in batches]
        return list(torch.stack(seen).mean(0).tolist())
