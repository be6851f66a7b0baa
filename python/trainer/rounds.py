"""Rounds of self-play and fitting, kept in a folder so that training can stop and go on.

A round has a file of games for each setting, and then the weights fitted to its games and to those
of the rounds before. Its games are played while the round before is fitted.
"""
import io
import math
import os
import subprocess
import time
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Dict, Iterator, List, Optional

import torch

from . import weights
from .batches import Batch, draw_batches
from .curriculum import SETTINGS, Setting
from .learner import Learner
from .network import Network

BATCH_SIZE = 48
TEST_BATCHES = 60
FEWEST_ROUNDS_REMEMBERED = 5


@dataclass
class Plan:
    program: Path
    folder: Path
    rounds: int
    scale: int  # Of each setting's games.
    simulations: int
    batches: int  # In each round.


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(data)
    partial.replace(path)


class Training:
    def __init__(self, plan: Plan, network: Network, device: torch.device) -> None:
        self.plan = plan
        self.device = device
        self.learner = Learner(network.to(device))
        self.fitted = 0
        self.checkpoint = plan.folder / "checkpoint.pt"
        if self.checkpoint.exists():
            state = torch.load(self.checkpoint, map_location=device)
            self.learner.restore(state)
            self.fitted = state["rounds"]

    def path(self, number: int, name: str) -> Path:
        return self.plan.folder / f"round-{number:03}" / name

    def games_path(self, number: int, setting: Setting) -> Path:
        return self.path(number, f"{setting.name}.games")

    def play(self, number: int, setting: Setting) -> None:
        """The first two rounds are played by the built-in network."""
        plan = self.plan
        command = [str(plan.program), "play", setting.record, str(number),
                   str(setting.games * plan.scale), str(plan.simulations)]
        if number >= 2:
            command.append(str(self.path(number - 2, "weights")))
        played = subprocess.run(command, stdout=subprocess.PIPE, check=True)
        write_whole(self.games_path(number, setting), played.stdout)

    def start_games(self, number: int, players: Executor) -> List["Future[None]"]:
        return [players.submit(self.play, number, setting) for setting in SETTINGS
                if number < self.plan.rounds and not self.games_path(number, setting).exists()]

    def batches(self, numbers: range, count: int, seed: int) -> Iterator[Batch]:
        games: Dict[Setting, List[Path]] = {}
        for setting in SETTINGS:
            paths = (self.games_path(number, setting) for number in numbers)
            games[setting] = [path for path in paths if path.exists()]
        return draw_batches(self.plan.program, games, count, BATCH_SIZE, seed, self.device)

    def fit(self, number: int) -> List[float]:
        """Returns the losses on the round's games, before any of them was learned from, and
        then those while fitting."""
        unseen = self.learner.test(self.batches(range(number, number + 1), TEST_BATCHES, number))
        first = max(0, min(number + 1 - FEWEST_ROUNDS_REMEMBERED, number * 3 // 5))
        pace = 0.55 + 0.45 * math.cos(math.pi * number / max(self.plan.rounds - 1, 1))
        remembered = self.batches(range(first, number + 1), self.plan.batches, number)
        seen = self.learner.fit(remembered, pace)
        write_whole(self.path(number, "weights"), weights.as_bytes(self.learner.average))
        state = io.BytesIO()
        torch.save({**self.learner.state(), "rounds": number + 1}, state)
        write_whole(self.checkpoint, state.getvalue())
        return unseen + seen

    def run(self, output: Optional[Path]) -> None:
        started = time.monotonic()
        print("       loss on new games, nats    loss while fitting\n"
              "round    moves chances  owners    moves chances  owners  seconds")
        players = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - torch.get_num_threads()))
        try:
            under_way = self.start_games(self.fitted, players)
            for number in range(self.fitted, self.plan.rounds):
                for games in under_way:
                    games.result()
                under_way = self.start_games(number + 1, players)
                losses = [f"{loss:7.3f}" for loss in self.fit(number)]
                print(f"{number + 1:5} ", *losses[:3], "", *losses[3:],
                      f"{time.monotonic() - started:8.0f}", flush=True)
        finally:
            players.shutdown(cancel_futures=True)
        if output:
            write_whole(output, weights.as_source(self.learner.average).encode())
