"""Times the solver on one thread, checks its answers, and compares it with an outside solver."""
import argparse
import csv
import json
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional, Protocol

SAMPLES = Path(__file__).resolve().parents[1] / "samples"


class Solver(Protocol):
    """Each answer comes with the seconds that it took, start-up left out."""

    def winner(self, size: int, moves: list[str]) -> tuple[int, float]: ...

    def openings(self, size: int) -> tuple[set[str], float]: ...


@dataclass
class Ndhex:
    program: str

    def run(self, size: int, *options: str) -> str:
        command = [self.program, "solve", "--json", "--threads", "1", "--size", str(size), *options]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def winner(self, size: int, moves: list[str]) -> tuple[int, float]:
        answer = json.loads(self.run(size, "--moves", " ".join(moves)))
        return answer["winner"], answer["seconds"]

    def openings(self, size: int) -> tuple[set[str], float]:
        answer = json.loads(self.run(size, "--all"))
        return set(answer["winning_moves"]), answer["seconds"]


class Peer:
    """A program that speaks HTP and has MoHex's solver commands."""

    COLOURS = ("black", "white")

    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen(command.split(), stdin=subprocess.PIPE, text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = ""
        while (line := self.process.stdout.readline()).strip():
            reply += line
        if not reply.startswith("="):
            sys.exit(f"the peer refused '{command}': {reply}")
        return reply[1:].strip()

    def solve(self, size: int, moves: list[str]) -> tuple[int, float]:
        self.ask(f"boardsize {size} {size}")
        for turn, move in enumerate(moves):
            self.ask(f"play {self.COLOURS[turn % 2]} {move}")
        start = time.perf_counter()
        colour = self.ask(f"dfpn-solve-state {self.COLOURS[len(moves) % 2]}")
        return self.COLOURS.index(colour) + 1, time.perf_counter() - start

    def winner(self, size: int, moves: list[str]) -> tuple[int, float]:
        self.ask("dfpn-clear-tt")
        return self.solve(size, moves)

    def openings(self, size: int) -> tuple[set[str], float]:
        """Like ndhex, it keeps its table between moves and solves one of each mirror pair."""
        self.ask("dfpn-clear-tt")
        cells = cell_names(size)
        winning, total = set(), 0.0
        for index in range((len(cells) + 1) // 2):
            winner, seconds = self.solve(size, [cells[index]])
            total += seconds
            if winner == 1:
                winning |= {cells[index], cells[-1 - index]}
        return winning, total

    def close(self) -> None:
        self.process.communicate("quit\n")


def cell_names(size: int) -> list[str]:
    return [f"{chr(ord('a') + column)}{row + 1}" for row in range(size) for column in range(size)]


def read_table(path: Path) -> list[dict[str, str]]:
    lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter="\t"))


def time_winners(solver: Solver, rows: list[dict[str, str]]) -> float:
    total = 0.0
    for row in rows:
        winner, seconds = solver.winner(int(row["size"]), row["moves"].split())
        if winner != int(row["winner"]):
            sys.exit(f"wrong winner on size {row['size']} after: {row['moves']}")
        total += seconds
    return total


def time_openings(solver: Solver, size: int) -> float:
    known = {int(row["size"]): set(row["winning_first_moves"].split())
             for row in read_table(SAMPLES / "openings.tsv")}
    winning, seconds = solver.openings(size)
    if winning != known[size]:
        sys.exit(f"wrong about these openings on size {size}: {sorted(winning ^ known[size])}")
    return seconds


def jobs(positions: Path) -> dict[str, Callable[[Solver], float]]:
    empty_board = [{"size": "8", "moves": "", "winner": "1"}]
    return {
        "positions": lambda solver: time_winners(solver, read_table(positions)),
        "6x6-openings": lambda solver: time_openings(solver, 6),
        "7x7-openings": lambda solver: time_openings(solver, 7),
        "8x8-empty": lambda solver: time_winners(solver, empty_board),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the ndhex to time")
    parser.add_argument("--peer", help="the command that starts MoHex")
    parser.add_argument("--positions", type=Path, default=SAMPLES / "solved.tsv")
    parser.add_argument("--only", action="append", choices=list(jobs(SAMPLES)))
    args = parser.parse_args()
    peer: Optional[Peer] = Peer(args.peer) if args.peer else None
    print(f"{'job':14}{'ndhex':>10}" + (f"{'peer':>10}{'ratio':>8}" if peer else ""))
    for name, job in jobs(args.positions).items():
        if not args.only or name in args.only:
            own = job(Ndhex(args.program))
            line = f"{name:14}{own:8.2f} s"
            if peer:
                other = job(peer)
                line += f"{other:8.2f} s{other / own:7.1f}x"
            print(line, flush=True)
    if peer:
        peer.close()


if __name__ == "__main__":
    main()
