"""Hex in any dimension: boards, games, records, experiments, search and diagrams.

>>> game = Game("3x3x3", "b2.2 a1.1 c1.3 b1.2 a2.1 c2.3 b3.2")
>>> game.winner, game.chain(1)
(1, ['b1.2', 'b2.2', 'b3.2'])
>>> count(Board("2x2x2", kind="lattice-facet"))["draws"]
30
"""
from ._library import lib as _lib
from .arrays import referee
from .board import Board
from .errors import (ArgumentError, Error, FileError, FormatError, IllegalMoveError,
                     OutOfMemoryError, TooLargeError, UnsupportedError)
from .experiments import count, fill, odds, prove, sweep
from .game import Game
from .pictures import Picture, draw, plot
from .record import Collection, Record, parse, read, read_all
from .search import Engine, solve

__version__: str = _lib.hex_version().decode()

__all__ = [
    "ArgumentError", "Board", "Collection", "Engine", "Error", "FileError", "FormatError", "Game",
    "IllegalMoveError", "OutOfMemoryError", "Picture", "Record", "TooLargeError",
    "UnsupportedError", "count", "draw", "fill", "odds", "parse", "plot", "prove", "read",
    "read_all", "referee", "solve", "sweep",
]
