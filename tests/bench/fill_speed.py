"""Prints the table of docs/speed.md: how many times faster each kernel of `ndhex fill` is than the
plain one, and than scipy.ndimage.label. Fails if two of them disagree by more than chance allows.

usage: fill_speed.py PATH_TO_NDHEX PATH_TO_BENCH_COLOURS [BOARD:SIZE:PLAYERS ...]
"""
import functools
import importlib
import importlib.util
import itertools
import json
import math
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

CASES = [
    "lattice:11x11:2", "lattice:19x19:2", "lattice:9x30:2", "lattice:64x64:2",
    "lattice:1024x1024:2", "lattice:5x5x5:3", "gale:5x5x5:3", "lattice:10x10x10:2",
    "lattice-facet:8x8x8:3", "gale:32x32x32:3", "gale:100x100x100:3", "gale:4x4x4x4:4",
    "gale:3x3x3x3x3:5",
]
INSTRUCTION_SETS = ["vaes512", "avx512", "vaes256", "avx2", "neon", "portable"]
SECONDS = 0.1
REPEATS = 3
IS_STEP: dict[str, Callable[[int, int], bool]] = {
    "lattice": lambda up, down: abs(up - down) <= 1,
    "lattice-facet": lambda up, down: up <= 1 and down <= 1,
    "gale": lambda up, down: up == 0 or down == 0,
}


@dataclass
class Case:
    board: str
    size: str
    players: int


@dataclass
class Run:
    fills: int
    crossings: list[int]
    seconds: float

    @property
    def speed(self) -> float:
        return self.fills / self.seconds


def run_ndhex(program: str, kernel: str, case: Case, fills: int) -> Run:
    command = [program, "fill", "--board", case.board, "--size", case.size, "--players",
               str(case.players), "--fills", str(fills), "--kernel", kernel, "--threads", "1",
               "--json"]
    result = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return Run(fills, result["crossings"], result["seconds"])


def colours_alone(program: str, case: Case, fills: int) -> float:
    """Fills a second, if the colours were all that they took."""
    command = [program, case.board, case.size, str(case.players), str(fills)]
    return fills / float(subprocess.run(command, check=True, capture_output=True).stdout)


def run_scipy(case: Case, fills: int) -> Run:
    """Labels many boards in one call, stacked along a further axis, to spare it Python's costs."""
    numpy, ndimage = importlib.import_module("numpy"), importlib.import_module("scipy.ndimage")
    columns, rows, *further = map(int, case.size.split("x"))
    sides = (rows, columns, *further)
    stencil = numpy.zeros((3,) * (len(sides) + 1), bool)
    for step in itertools.product((-1, 0, 1), repeat=len(sides)):
        stencil[(1, *(x + 1 for x in step))] = IS_STEP[case.board](step.count(1), step.count(-1))
    random = numpy.random.default_rng(1)
    crossings = [0] * case.players
    batch = max(1, 2**16 // math.prod(sides))
    started = time.perf_counter()
    for first in range(0, fills, batch):
        count = min(batch, fills - first)
        owners = random.integers(case.players, size=(count, *sides), dtype=numpy.uint8)
        for player in range(case.players):
            labels, groups = ndimage.label(owners == player, stencil)
            on_low_face = numpy.zeros(groups + 1, bool)
            on_low_face[labels.take(0, player + 1)] = True
            on_low_face[0] = False
            joined = on_low_face[labels.take(-1, player + 1)]
            crossings[player] += int(joined.reshape(count, -1).any(1).sum())
    return Run(fills, crossings, time.perf_counter() - started)


def long_enough(run: Callable[[int], Run]) -> Run:
    result = run(1)
    while result.seconds < SECONDS:
        result = run(int(result.fills * min(200, max(2, 1.3 * SECONDS / result.seconds))))
    return result


def agree(a: Run, b: Run) -> bool:
    for x, y in zip(a.crossings, b.crossings):
        pooled = (x + y) / (a.fills + b.fills)
        spread = math.sqrt(pooled * (1 - pooled) * (1 / a.fills + 1 / b.fills))
        if abs(x / a.fills - y / b.fills) > 5 * spread + 2 / min(a.fills, b.fills):
            return False
    return True


def race(runners: dict[str, Callable[[int], Run]]) -> dict[str, Run]:
    """The runners take turns, so that a busy spell of the machine does not fall on one alone."""
    best = {name: long_enough(run) for name, run in runners.items()}
    for _ in range(REPEATS - 1):
        for name, run in runners.items():
            best[name].seconds = min(best[name].seconds, run(best[name].fills).seconds)
    return best


def figure(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.{0 if number >= 10 else 1}f}"


def runs_here(program: str, kernel: str) -> bool:
    command = [program, "fill", "--fills", "1", "--kernel", kernel]
    return subprocess.run(command, capture_output=True).returncode == 0


def main(program: str, colours: str, cases: list[str]) -> int:
    kernels = [kernel for kernel in INSTRUCTION_SETS if runs_here(program, kernel)]
    peers = ["plain"] + (["SciPy"] if importlib.util.find_spec("scipy") else [])
    pairs = list(itertools.product(kernels, peers))
    headings = ["Board", "Players", f"Fills a second, {kernels[0]}", "Colours alone"]
    print("| " + " | ".join(headings + [f"{kernel} / {peer}" for kernel, peer in pairs]) + " |")
    print("|---" + "|--:" * (3 + len(pairs)) + "|")
    status = 0
    for text in cases:
        board, size, players = text.split(":")
        case = Case(board, size, int(players))
        runners: dict[str, Callable[[int], Run]] = {
            name: functools.partial(run_ndhex, program, kernel, case)
            for name, kernel in [("plain", "reference"), *zip(kernels, kernels)]}
        if "SciPy" in peers:
            runners["SciPy"] = functools.partial(run_scipy, case)
        runs = race(runners)
        fastest = runs[kernels[0]]
        row = [f"{board} {size}", players, figure(fastest.speed),
               figure(colours_alone(colours, case, fastest.fills))]
        row += [figure(runs[kernel].speed / runs[peer].speed) + "x" for kernel, peer in pairs]
        print("| " + " | ".join(row) + " |", flush=True)
        for kernel, peer in pairs:
            if not agree(runs[kernel], runs[peer]):
                print(f"{kernel} and {peer} disagree on {text}", file=sys.stderr)
                status = 1
    if "SciPy" not in peers:
        print("\nSciPy is not installed (Debian: python3-scipy), so it was left out.")
    return status


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2], sys.argv[3:] or CASES))
