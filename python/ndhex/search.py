"""Perfect play, and the engine."""
from __future__ import annotations

import threading
from ctypes import byref
from typing import Optional, TypedDict

from . import _structs as c
from ._library import Progress, create, encode, lib, positive, run_with, whole
from .board import Board
from .game import Game, player_of


class Solution(TypedDict):
    """`winner` can force a win against all the others together. It is None when nobody can, or
    when the search is not `settled`."""
    settled: bool
    winner: Optional[int]
    best: Optional[str]
    line: list[str]
    winning_moves: Optional[list[str]]
    nodes: int


class Choice(TypedDict):
    """`chance` is an estimate. `proof` is "win" or "loss" when that is proved."""
    move: str
    chance: Optional[float]
    proof: Optional[str]
    visits: int


def solve(game: Game, *, all_moves: bool = False, seconds: float | None = None,
          nodes: int | None = None, threads: int | None = None,
          progress: Progress = None) -> Solution:
    """Who wins with perfect play. With `all_moves` it also finds every winning move."""
    game = game.copy()  # Another thread may move meanwhile.
    options = c.hex_solve_options(all=all_moves, threads=whole("threads", threads),
                                  seconds=positive("seconds", seconds),
                                  nodes=whole("nodes", nodes, bits=64))
    found = c.hex_solution()
    try:
        run_with(options, progress, lib.hex_solve, game._handle, byref(options), byref(found))
        line, winning = ([game.board._move_name(moves.moves[i]) for i in range(moves.count)]
                         for moves in (found.line, found.winning))
        return Solution(settled=found.settled, winner=player_of(found.winner),
                        best=line[0] if line else None, line=line,
                        winning_moves=winning if all_moves else None, nodes=found.nodes)
    finally:
        lib.hex_solution_free(byref(found))


def _row(board: Board, choice: c.hex_choice) -> Choice:
    return Choice(move=board._move_name(choice.move),
                  chance=choice.chance if choice.chance >= 0 else None,
                  proof=c.ENUMS["HEX_PROOF"][choice.proof] if choice.proof else None,
                  visits=choice.visits)


class Engine:
    """Chooses moves in any game. `kind` is "engine", "uct" or "random", at a `level` up to 10.

    It thinks for `seconds` or for `simulations`, and by default for a second. With one thread and
    `simulations` alone, one seed gives the same moves.
    """

    def __init__(self, kind: str = "engine", *, level: int | None = None, seed: int = 1,
                 threads: int | None = None) -> None:
        options = c.hex_engine_options(level=whole("level", level), seed=whole("seed", seed, 0, 64),
                                       threads=whole("threads", threads))
        self._handle = create(lib.hex_engine_create, lib.hex_engine_free, encode(kind),
                              byref(options))
        self._lock = threading.Lock()

    def choose(self, game: Game, *, seconds: float | None = None,
               simulations: int | None = None) -> str:
        """A move for the player to move. It is not made."""
        with self._lock:
            return _row(game.board, self._think(game, seconds, simulations, False))["move"]

    def analyse(self, game: Game, *, seconds: float | None = None,
                simulations: int | None = None) -> list[Choice]:
        """The moves that it weighed, best first."""
        rows: list[Choice] = []
        with self._lock:
            choice = self._think(game, seconds, simulations, True)
            while lib.hex_engine_candidate(self._handle, len(rows), byref(choice)):
                rows.append(_row(game.board, choice))
        return rows

    def _think(self, game: Game, seconds: float | None, simulations: int | None,
               analyse: bool) -> c.hex_choice:
        limits = c.hex_engine_limits(seconds=positive("seconds", seconds), analyse=analyse,
                                     simulations=whole("simulations", simulations, bits=64))
        choice = c.hex_choice()
        run_with(limits, None, lib.hex_engine_choose, self._handle, game.copy()._handle,
                 byref(limits), byref(choice))
        return choice
