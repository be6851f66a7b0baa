"""Boards, and the names of their cells."""
from __future__ import annotations

from collections.abc import Sequence
from ctypes import byref, c_int, c_uint64
from typing import Any

from . import _structs as c
from ._library import Handle, call, create, encode, lib, whole
from .errors import ArgumentError


class Board:
    """A box of cells, and which of them are neighbours. It never changes.

    `size` is as on the command line, columns first: "7x5x3", or one side with `dim`. `kind` is
    "lattice", "lattice-facet" or "gale"; `steps` makes a custom board.
    """

    def __init__(self, size: str | int = 11, dim: int | None = None, kind: str | None = None,
                 steps: str | None = None) -> None:
        options = c.hex_board_options(kind=encode(kind), steps=encode(steps))
        call(lib.hex_size_parse, encode(str(size)), whole("dim", dim), byref(options))
        self._handle = create(lib.hex_board_create, lib.hex_board_free, byref(options))

    @classmethod
    def of_shape(cls, shape: Sequence[int], kind: str | None = None,
                 steps: str | None = None) -> Board:
        """The board whose arrays have this shape: rows, columns, layers and so on."""
        if len(shape) < 2:
            raise ArgumentError(f"a board has at least 2 axes, and the shape is {tuple(shape)}")
        return cls("x".join(map(str, [shape[1], shape[0], *shape[2:]])), kind=kind, steps=steps)

    @classmethod
    def _of(cls, handle: Handle) -> Board:
        board = cls.__new__(cls)
        board._handle = handle
        return board

    @property
    def size(self) -> str:
        return str(lib.hex_size_name(self._handle).text.decode())

    @property
    def kind(self) -> str:
        return str(lib.hex_board_kind(self._handle).decode())

    @property
    def dimensions(self) -> int:
        return int(lib.hex_board_dimensions(self._handle))

    @property
    def shape(self) -> tuple[int, ...]:
        """Rows, columns, layers and so on. Player p joins the two ends of axis p - 1."""
        return tuple(lib.hex_board_extent(self._handle, axis) for axis in range(self.dimensions))

    @property
    def cells(self) -> int:
        return int(lib.hex_board_cells(self._handle))

    @property
    def edges(self) -> int:
        return int(lib.hex_board_edges(self._handle))

    def never_drawn(self, players: int | None = None) -> bool:
        """True when the no-draw theorem covers the board."""
        return bool(lib.hex_board_never_drawn(self._handle,
                                              whole("players", players) or self.dimensions))

    def neighbours(self, cell: str) -> list[str]:
        found = (c_uint64 * lib.hex_board_step_count(self._handle))()
        count = lib.hex_board_neighbours(self._handle, self._number(cell), found)
        return [self._name(number) for number in sorted(found[:count])]

    def index(self, cell: str) -> tuple[int, ...]:
        """Where a cell is in an array: "c2.4" is (1, 2, 3)."""
        coordinates = (c_int * c.MAX_DIMENSIONS)()
        lib.hex_board_coordinates(self._handle, self._number(cell), coordinates)
        return tuple(coordinates[:self.dimensions])

    def name(self, index: Sequence[int]) -> str:
        """The reverse of `index`."""
        if len(index) != self.dimensions or not all(0 <= i < n for i, n in zip(index, self.shape)):
            raise ArgumentError(f"{tuple(index)} is not an index of the shape {self.shape}")
        return self._name(lib.hex_board_cell_at(self._handle, (c_int * len(index))(*index)))

    def _number(self, cell: str) -> int:
        number = c_uint64()
        call(lib.hex_cell_parse, self._handle, encode(cell), byref(number))
        return number.value

    def _name(self, number: int) -> str:
        return str(lib.hex_cell_name(self._handle, number).text.decode())

    def _move_name(self, move: c.hex_action) -> str:
        return str(lib.hex_move_name(self._handle, move).text.decode())

    def _steps(self) -> str | None:
        if self.kind != "custom":
            return None
        steps = lib.hex_board_steps(self._handle)[:lib.hex_board_step_count(self._handle)]
        return " ".join(lib.hex_step_name(self._handle, step).text.decode()
                        for step in steps[len(steps) // 2:])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and bool(lib.hex_board_equal(self._handle, other._handle))

    def __hash__(self) -> int:
        return hash((self.size, self.kind))

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (self.size, None, self.kind, self._steps())

    def __repr__(self) -> str:
        adjacency = f"steps={self._steps()!r}" if self._steps() else f"kind={self.kind!r}"
        return f"Board({self.size!r}, {adjacency})"


def as_board(board: Board | str | int) -> Board:
    """Wherever a board is asked for, its size will do."""
    return board if isinstance(board, Board) else Board(board)
