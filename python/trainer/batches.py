"""Reads the batches that ndhex-train writes. cli/train/batches.c gives their layout."""
import random
import subprocess
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Dict, Iterator, List

import numpy
import torch
from torch import Tensor

from .curriculum import Setting

ROLES = 4
BOARD_INPUTS = 64
STEP_INPUTS = 14
VALUE_SCALE = 1 << 9
STEP_SCALE = 1 << 14
SHARE_SCALE = (1 << 15) - 1


@dataclass
class Batch:
    """Positions on one board. Channels come first, so that a layer is one product of matrices."""
    family: int
    links: Tensor  # [link, (cell, neighbour, step)]
    steps: Tensor  # [input, step]
    board: Tensor  # [input, position]
    cells: Tensor  # [input, position, cell]
    groups: Tensor  # [position, cell]: the first cell of the group
    shares: Tensor  # [position, cell]: negative for a move that the search did not rate
    owners: Tensor  # [position, cell]: a role, ROLES for nobody, or -1 where a stone lies already
    chances: Tensor  # [position, role]: negative for a role that cannot win
    answers: Tensor  # [position, cell and then role]: the logits of the built-in network, from C


def read_batch(stream: IO[bytes], device: torch.device) -> Batch:
    def read(*shape: int) -> Tensor:
        numbers = numpy.empty(shape, numpy.int16)
        if stream.readinto(numbers.data.cast("B")) != numbers.nbytes:  # type: ignore[attr-defined]
            raise EOFError("ndhex-train stopped early")
        return torch.from_numpy(numbers).to(device)

    size, cells, link_count, step_count, family, width = read(6).tolist()
    links = read(link_count, 3)
    steps = read(step_count, STEP_INPUTS)
    widths = [BOARD_INPUTS, cells * width, cells, cells, cells, ROLES, cells + ROLES]
    positions = read(size, sum(widths))
    board, inputs, groups, shares, owners, chances, answers = positions.split(widths, 1)
    inputs = inputs.reshape(size * cells, width).t().reshape(width, size, cells)
    return Batch(family, links.long(), steps.t() / STEP_SCALE, board.t() / VALUE_SCALE,
                 inputs / VALUE_SCALE, groups.long(), shares / SHARE_SCALE, owners.long(),
                 chances / SHARE_SCALE, answers / VALUE_SCALE)


def draw_batches(program: Path, games: Dict[Setting, List[Path]], count: int, size: int, seed: int,
                 device: torch.device) -> Iterator[Batch]:
    """Each setting gets batches in proportion to the positions of its latest games."""
    weights = [paths[-1].stat().st_size if paths else 0 for paths in games.values()]
    order = random.Random(seed).choices(list(games), weights, k=count)
    with ExitStack() as stack:
        streams = {}
        for setting in set(order):
            command = [str(program), "batches", setting.record, str(seed),
                       str(order.count(setting)), str(size), *map(str, games[setting])]
            process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            assert process.stdout
            streams[setting] = process.stdout
        for setting in order:
            yield read_batch(streams[setting], device)
