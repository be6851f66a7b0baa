"""Refereeing many positions of one's own at once."""
from __future__ import annotations

from ctypes import c_int
from typing import TYPE_CHECKING, Any

from ._library import call, create, lib, whole
from .board import Board
from .errors import ArgumentError
from .game import check_owners

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

# The cells in one call of the library: few enough that Ctrl-C is answered soon.
_CHUNK_CELLS = 1 << 21


def _resized(board: Board, shape: tuple[int, ...]) -> Board:
    return Board._of(create(lib.hex_board_create_resized, lib.hex_board_free, board._handle,
                            (c_int * len(shape))(*shape)))


def _reversible(board: Board) -> bool:
    """True when the steps stay the same with the axes in the opposite order."""
    last = board.dimensions - 1
    cube = _resized(board, (2,) * board.dimensions)
    return all(lib.hex_board_axes_alike(cube._handle, axis, last - axis)
               for axis in range(board.dimensions // 2))


def referee(fills: ArrayLike, board: Board | None = None,
            players: int | None = None) -> NDArray[Any]:
    """Who crosses in each of a stack of positions.

    fills[i] is an array as from Game.to_array. The board defaults to the lattice of that shape.
    The result is True at [i, p - 1] when player p crosses in position i.
    """
    import numpy
    stack = numpy.asarray(fills)
    board = board or Board.of_shape(stack.shape[1:])
    if stack.shape[1:] != board.shape:
        raise ArgumentError(f"{board!r} takes a stack of {board.shape}, not {stack.shape}")
    axes = board.dimensions
    players = whole("players", players, least=2) or axes
    if players > axes:
        raise ArgumentError(f"{players} players need an axis each, and the board has {axes}")

    # The library's first axis runs fastest, and numpy's last. Reversing the board and the players
    # is cheaper than transposing every position.
    reverse = _reversible(board)
    judged = _resized(board, board.shape[::-1]) if reverse else board
    bits = numpy.zeros(len(stack), numpy.uint16)
    step = max(64, _CHUNK_CELLS // board.cells)
    for start in range(0, len(stack), step):
        part = stack[start:start + step]
        check_owners(part, players)
        owners = part.astype(numpy.int8, copy=False)
        owners = axes - owners if reverse else owners.transpose(0, *range(axes, 0, -1)) - 1
        owners = numpy.ascontiguousarray(owners)
        call(lib.hex_fill_referee, judged._handle, axes, owners.ctypes.data, len(owners),
             bits[start:].ctypes.data)
    masks = [1 << (axes - 1 - player if reverse else player) for player in range(players)]
    crossed: NDArray[Any] = bits[:, None] & numpy.array(masks, numpy.uint16) != 0
    return crossed
