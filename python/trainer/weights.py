"""The network's weights as C stores them: lines of whole numbers."""
from pathlib import Path

import numpy
import torch
from torch import Tensor

from .network import CHANNELS, Network

SCALE = 1 << 9
LARGEST = 7.99  # C holds a matrix in 16 bits, with 12 after the point.


def whole_lines(network: Network) -> Tensor:
    lines = [torch.nn.functional.pad(part, (0, CHANNELS - part.shape[1]))
             for part in network.lines()]
    return (torch.cat(lines).detach().cpu() * SCALE).round().to(torch.int16)


def as_bytes(network: Network) -> bytes:
    return bytes(whole_lines(network).numpy().tobytes())


def as_source(network: Network) -> str:
    lines = "".join(",".join(map(str, line)) + ",\n" for line in whole_lines(network).tolist())
    return "/* Written by `make weights`: the lines of a hex_net. */\n" + lines


def read_source(path: Path) -> Network:
    """The weights for ownership are not stored, and start afresh."""
    rows = [row.rstrip(",").split(",") for row in path.read_text().splitlines()[1:]]
    lines = torch.from_numpy(numpy.array(rows, numpy.float32)) / SCALE
    network = Network()
    with torch.no_grad():
        parts = list(network.lines())
        for part, stored in zip(parts, lines.split([len(part) for part in parts])):
            part.copy_(stored[:, :part.shape[1]])
    return network
