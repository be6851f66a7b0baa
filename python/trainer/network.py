"""The deep network, as core/search/evaluation/network runs it in C."""
from typing import Iterator, NamedTuple

import torch
from torch import Tensor, nn

from .batches import BOARD_INPUTS, ROLES, STEP_INPUTS, Batch

CHANNELS = 32
GROUP_CHANNELS = 16
LAYERS = 5
FAMILIES = 3
CELL_INPUTS = 44


class Outputs(NamedTuple):
    """Logits."""
    policy: Tensor  # [position, cell]
    value: Tensor  # [position, role]
    owners: Tensor  # [role or nobody, position, cell]: only training uses these


class Dense(nn.Module):  # type: ignore[misc]
    def __init__(self, inputs: int, gain: float = 1, has_bias: bool = True,
                 outputs: int = CHANNELS) -> None:
        super().__init__()
        self.matrix = nn.Parameter(torch.randn(outputs, inputs) * gain / inputs ** 0.5)
        self.bias = nn.Parameter(torch.zeros(outputs, 1)) if has_bias else None

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.addmm(self.bias, self.matrix, inputs)

    def lines(self) -> Iterator[Tensor]:
        yield self.matrix.t()
        if self.bias is not None:
            yield self.bias.t()


class Embedding(nn.Module):  # type: ignore[misc]
    """The weights that differ from one family of games to another."""

    def __init__(self) -> None:
        super().__init__()
        self.cells = Dense(CELL_INPUTS, 1.4, has_bias=False)
        self.board = Dense(BOARD_INPUTS)
        self.board_to_cells = Dense(CHANNELS, 0.5)
        self.steps = nn.Parameter(torch.randn(LAYERS, STEP_INPUTS, CHANNELS) * 0.4)

    def lines(self) -> Iterator[Tensor]:
        for dense in (self.cells, self.board, self.board_to_cells):
            yield from dense.lines()
        yield from self.steps


class Layer(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.board = Dense(3 * CHANNELS, 0.3)
        self.board_to_cells = Dense(CHANNELS, 0.3)
        self.hidden = Dense(2 * CHANNELS, has_bias=False)
        self.update = Dense(CHANNELS, 0.3)

    def lines(self) -> Iterator[Tensor]:
        for dense in (self.board, self.board_to_cells, self.hidden, self.update):
            yield from dense.lines()


def update_board(dense: Dense, board: Tensor, cells: Tensor) -> Tensor:
    return board + dense(torch.cat([board, cells.mean(2), cells.max(2).values])).relu()


def pass_messages(cells: Tensor, step_weights: Tensor, links: Tensor) -> Tensor:
    """On boards this small, a dense matrix for each channel is quicker than a sparse one."""
    count = cells.shape[2]
    places = (links[:, 1] * count + links[:, 0]).expand(CHANNELS, -1)
    weights = step_weights.gather(1, links[:, 2].expand(CHANNELS, -1))
    matrices = cells.new_zeros(CHANNELS, count * count).scatter_add_(1, places, weights)
    return cells @ matrices.view(CHANNELS, count, count)


def share_in_groups(messages: Tensor, groups: Tensor, scales: Tensor) -> Tensor:
    groups = groups.expand_as(messages)
    return torch.zeros_like(messages).scatter_add_(2, groups, messages).gather(2, groups) * scales


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.embeddings = nn.ModuleList(Embedding() for _ in range(FAMILIES))
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.board = Dense(3 * CHANNELS, 0.3)
        self.value = Dense(CHANNELS, 0.05, outputs=ROLES)
        self.policy = Dense(CHANNELS, 0.05)
        self.owners = Dense(CHANNELS, 0.05, outputs=ROLES + 1)

    def lines(self) -> Iterator[Tensor]:
        """The weights in the order of hex_net. A line may be short of outputs."""
        for part in (*self.embeddings, *self.layers, self.board, self.value, self.policy):
            yield from part.lines()

    def forward(self, batch: Batch) -> Outputs:
        embedding = self.embeddings[batch.family]
        shape = (-1, *batch.groups.shape)
        ones = batch.cells.new_ones(batch.groups.shape)
        sizes = torch.zeros_like(ones).scatter_add_(1, batch.groups, ones)
        scales = sizes.gather(1, batch.groups).rsqrt()

        board = embedding.board(batch.board).relu()
        cells = embedding.cells.matrix[:, :len(batch.cells)] @ batch.cells.flatten(1)
        cells = (cells.view(shape) + embedding.board_to_cells(board)[:, :, None]).relu_()
        for layer, steps in zip(self.layers, embedding.steps):
            board = update_board(layer.board, board, cells)
            step_weights = (steps.t() @ batch.steps).clamp(-2, 2)
            shared, own = pass_messages(cells, step_weights, batch.links).split(GROUP_CHANNELS)
            inputs = torch.cat([cells, share_in_groups(shared, batch.groups, scales), own])
            hidden = (layer.hidden.matrix @ inputs.flatten(1)).view(shape)
            hidden = (hidden + layer.board_to_cells(board)[:, :, None]).relu_()
            cells = cells + layer.update(hidden.flatten(1)).view(shape)
        board = update_board(self.board, board, cells)
        return Outputs((cells * self.policy(board)[:, :, None]).sum(0), self.value(board).t(),
                       self.owners(cells.flatten(1)).view(shape))
