"""Fills, exact counts, odds, sweeps and proofs. Results are rows, which pandas takes as they are.

Each takes a `progress` function, which is called with the share done. Ctrl-C stops the work.
"""
from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from ctypes import byref, c_double, c_void_p
from decimal import Decimal
from typing import Any, Optional, TypedDict

from . import _structs as c
from ._library import (Handle, Progress, call, choose, create, lib, names_of, positive, run,
                       run_with, whole)
from .board import Board, as_board
from .errors import ArgumentError
from .game import Game


class Counts(TypedDict):
    """`crossings` is by player, and `winner_counts` by the number of players who cross."""
    size: str
    board: str
    fills: int
    draws: int
    crossings: list[int]
    winner_counts: list[int]


class FillRow(Counts):
    seed: int
    draw: Optional[Game]


class CountRow(Counts):
    by_stones: Optional[list[list[int]]]


class OddsRow(TypedDict):
    """None stands for what the data cannot tell. `low` to `high` is a 95% interval."""
    size: str
    board: str
    side: int
    method: str
    complete: bool
    probability: Optional[float]
    log10_probability: Optional[float]
    error: Optional[float]
    low: Optional[float]
    high: Optional[float]
    draw: Optional[Game]


class CrossingRow(TypedDict):
    size: str
    density: float
    probability: float
    error: float


class SweepRow(TypedDict):
    """The mean and the width of the density at which one board is first crossed."""
    size: str
    fills: int
    mean: float
    mean_error: float
    width: float
    width_error: float


class Sweep(TypedDict):
    threshold: float
    threshold_error: float
    sizes: list[SweepRow]
    curves: list[CrossingRow]


class ProofRow(TypedDict):
    size: str
    board: str
    verdict: str
    method: str
    draw: Optional[Game]


def _weights(weights: Sequence[float] | None, players: int) -> Any:
    if weights is not None and len(weights) != players:
        raise ArgumentError(f"{players} players need a weight each, and there are {len(weights)}")
    return (c_double * c.MAX_DIMENSIONS)(*([] if weights is None else weights[:c.MAX_DIMENSIONS]))


def _boards(boards: Iterable[Board | str | int] | Board | str | int) -> list[Board]:
    listed = [boards] if isinstance(boards, (Board, str, int)) else boards
    return [as_board(board) for board in listed]


def _known(value: float) -> float | None:
    return value if math.isfinite(value) else None


def fill(board: Board | str | int, fills: int | None = 1_000_000, *, seed: int = 1,
         players: int | None = None, weights: Sequence[float] | None = None,
         threads: int | None = None, progress: Progress = None) -> FillRow:
    """Gives every cell to a random player, and counts who crosses. With `fills` None it takes
    every fill once. `draw` is the first drawn fill."""
    board = as_board(board)
    players = whole("players", players) or board.dimensions
    options = c.hex_fill_options(players=players, threads=whole("threads", threads),
                                 seed=whole("seed", seed, 0, 64), all=fills is None,
                                 weights=_weights(weights, players))
    handle = create(lib.hex_fill_create, lib.hex_fill_free, board._handle, byref(options))
    total = whole("fills", fills, bits=63) or lib.hex_fill_total(handle)
    counts = c.hex_fill_counts()
    run(lambda report: call(lib.hex_fill_run, handle, 0, total, report, None, byref(counts)),
        progress)
    drawn = None
    if counts.first_draw != c.NO_FILL and board.cells <= c.HEX_MAX_GAME_CELLS:
        drawn = Game._of(create(lib.hex_fill_replay, lib.hex_game_free, handle, counts.first_draw))
    return FillRow(size=board.size, board=board.kind, fills=counts.fills,
                   draws=counts.winner_counts[0], crossings=counts.crossings[:players],
                   winner_counts=counts.winner_counts[:players + 1], seed=seed, draw=drawn)


def _integers(numbers: Iterable[c.hex_count_number]) -> list[int]:
    # int() refuses text of more than 4,300 digits.
    return [int(Decimal(number.digits.decode())) for number in numbers]


def count(board: Board | str | int, *, players: int | None = None,
          weights: Sequence[float] | None = None, by_stones: bool = False,
          memory: int | None = None, threads: int | None = None,
          progress: Progress = None) -> CountRow:
    """Exact counts over every fill, within `memory` bytes. `by_stones` gives for each player how
    many sets of 0, 1, 2, ... cells cross."""
    board = as_board(board)
    handle, players = board._handle, whole("players", players) or board.dimensions
    options = c.hex_count_options(players=players, threads=whole("threads", threads),
                                  weights=_weights(weights, players), by_stones=by_stones,
                                  memory=whole("memory", memory, bits=64))
    result = c.hex_count_result()
    try:
        run_with(options, progress, lib.hex_count, handle, byref(options), byref(result))
        winners = _integers(result.winner_counts[:players + 1])
        return CountRow(size=board.size, board=board.kind, fills=_integers([result.fills])[0],
                        draws=winners[0], crossings=_integers(result.crossings[:players]),
                        winner_counts=winners,
                        by_stones=[_integers(row[:board.cells + 1])
                                   for row in result.by_stones[:players]] if by_stones else None)
    finally:
        lib.hex_count_result_free(byref(result))


def odds(boards: Iterable[Board | str | int] | Board | str | int, *, error: float = 0.1,
         seconds: float | None = None, seed: int = 1, method: str = "auto",
         players: int | None = None, threads: int | None = None,
         progress: Progress = None) -> list[OddsRow]:
    """The chance of a draw on each board, to a relative `error`. `side` is the longest side, and
    `draw` a typical drawn fill."""
    listed, methods = _boards(boards), names_of(lib.hex_odds_method_name)
    options = c.hex_odds_options(
        players=whole("players", players), threads=whole("threads", threads),
        seed=whole("seed", seed, 0, 64), method=choose("method", method, methods),
        error=positive("error", error), seconds=positive("seconds", seconds), keep_draw=True)
    handles = (c_void_p * len(listed))(*(board._handle.value for board in listed))
    handle = Handle(lib.hex_odds_free)
    run_with(options, progress, lib.hex_odds_create, handles, len(listed), byref(options),
             byref(handle))
    results = [lib.hex_odds_result_of(handle, index).contents for index in range(len(listed))]
    return [OddsRow(size=board.size, board=board.kind, side=max(board.shape),
                    method=methods[found.method], complete=found.complete,
                    probability=_known(found.probability),
                    log10_probability=_known(found.log10_probability), error=_known(found.error),
                    low=_known(found.low), high=_known(found.high), draw=Game._copy_of(found.draw))
            for board, found in zip(listed, results)]


def sweep(boards: Iterable[Board | str | int] | Board | str | int, fills: int = 1000, *,
          densities: Iterable[float] | None = None, player: int = 1, seed: int = 1,
          threads: int | None = None, progress: Progress = None) -> Sweep:
    """One player's chance to cross against the density of stones, and the threshold of an endless
    board. `curves` has each of `densities`, by default from 0 to 1 in hundredths."""
    listed = _boards(boards)
    points = [i / 100 for i in range(101)] if densities is None else list(densities)
    if not all(0 <= density <= 1 for density in points):
        raise ArgumentError("a density is from 0 to 1")
    options = c.hex_sweep_options(player=whole("player", player) - 1,
                                  fills=whole("fills", fills, bits=64),
                                  seed=whole("seed", seed, 0, 64),
                                  threads=whole("threads", threads))
    result = Sweep(threshold=math.nan, threshold_error=math.nan, sizes=[], curves=[])
    sweeps = [Handle(lib.hex_sweep_free) for _ in listed]
    for board, handle in zip(listed, sweeps):
        run_with(options, progress, lib.hex_sweep_create, board._handle, byref(options),
                 byref(handle))
        mean, width = lib.hex_sweep_mean(handle), lib.hex_sweep_width(handle)
        result["sizes"].append(SweepRow(
            size=board.size, fills=lib.hex_sweep_fills(handle), mean=mean.value,
            mean_error=mean.error, width=width.value, width_error=width.error))
        for density in points:
            chance = lib.hex_sweep_crossing(handle, density)
            result["curves"].append(CrossingRow(size=board.size, density=density,
                                                probability=chance.value, error=chance.error))
    fit = c.hex_threshold()
    call(lib.hex_sweep_threshold, (c_void_p * len(sweeps))(*(each.value for each in sweeps)),
         len(sweeps), byref(fit))
    result["threshold"], result["threshold_error"] = fit.threshold.value, fit.threshold.error
    return result


def prove(board: Board | str | int, *, players: int | None = None, method: str = "auto",
          seconds: float | None = None, progress: Progress = None) -> ProofRow:
    """Settles whether any fill is drawn: the verdict is "no-draw", "draw" or "unknown"."""
    board, methods = as_board(board), c.ENUMS["HEX_PROVE"]
    options = c.hex_prove_options(players=whole("players", players),
                                  method=choose("method", method, methods),
                                  seconds=positive("seconds", seconds))
    result = c.hex_prove_result()
    try:
        run_with(options, progress, lib.hex_prove, board._handle, byref(options), byref(result))
        return ProofRow(size=board.size, board=board.kind,
                        verdict=c.ENUMS["HEX_VERDICT"][result.verdict],
                        method=methods[result.method], draw=Game._copy_of(result.draw))
    finally:
        lib.hex_prove_result_free(byref(result))
