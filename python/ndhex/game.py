"""Positions with their history."""
from __future__ import annotations

import ctypes
from collections.abc import Sequence
from ctypes import byref, c_int, c_void_p
from typing import TYPE_CHECKING, Any

from . import _structs as c
from ._library import Handle, call, choose, create, encode, lib, names_of, take_bytes, whole
from .board import Board, as_board
from .errors import ArgumentError, TooLargeError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


def player_of(number: int) -> int | None:
    """From the library's count, which starts at 0, to that of all text."""
    return number + 1 if number >= 0 else None


def check_owners(array: NDArray[Any], players: int) -> None:
    if array.dtype.kind not in "iub":
        raise ArgumentError(f"stones are whole numbers, not {array.dtype}")
    if array.size > 0 and not 0 <= array.min() <= array.max() <= players:
        raise ArgumentError(f"a cell holds 0 when empty, or a player from 1 to {players}; the "
                            f"array has {array.min()} to {array.max()}")


class Game:
    """A position and the moves that led to it. Players count from 1, and cells go by name."""

    def __init__(self, board: Board | str | int = 11, moves: str | Sequence[str] = "", *,
                 players: int | None = None, goal: str = "axis",
                 turns: Sequence[int] | str | None = None, swap: bool = False) -> None:
        rules = c.hex_rules(players=whole("players", players), swap=swap,
                            goal=choose("goal", goal, c.ENUMS["HEX_GOAL"]))
        if turns is not None:
            order = turns if isinstance(turns, str) else ",".join(map(str, turns))
            call(lib.hex_turns_parse, encode(order), byref(rules))
        self._handle = create(lib.hex_game_create, lib.hex_game_free, as_board(board)._handle,
                              byref(rules))
        self.play(moves)

    @classmethod
    def _of(cls, handle: Handle) -> Game:
        game = cls.__new__(cls)
        game._handle = handle
        return game

    @classmethod
    def _copy_of(cls, address: int | None) -> Game | None:
        """For a game that a result of the library owns."""
        if not address:
            return None
        return cls._of(create(lib.hex_game_copy, lib.hex_game_free, c_void_p(address)))

    @classmethod
    def preset(cls, name: str, size: str | int | None = None) -> Game:
        """The empty board of a preset, such as "duel" or "trio"."""
        preset = lib.hex_preset_at(choose("preset", name, names_of(lib.hex_preset_name)))
        return cls._of(create(lib.hex_preset_game, lib.hex_game_free, c_void_p(preset),
                              encode(None if size is None else str(size))))

    @classmethod
    def from_array(cls, stones: ArrayLike, board: Board | None = None, *,
                   to_move: int | None = None, **rules: Any) -> Game:
        """A set-up position from what `to_array` gives. The board defaults to the lattice."""
        import numpy
        array = numpy.asarray(stones)
        board = board or Board.of_shape(array.shape)
        if array.shape != board.shape:
            raise ArgumentError(f"{board!r} takes the shape {board.shape}, not {array.shape}")
        game = cls(board, **rules)
        check_owners(array, game.players)
        for cell, owner in enumerate(array.ravel(order="F").tolist()):
            if owner:
                call(lib.hex_game_set_up, game._handle, owner - 1, cell)
        if to_move is not None:
            turn = c.hex_action(c.HEX_EDIT_TO_MOVE, game._index(to_move), c.NO_CELL)
            call(lib.hex_game_apply, game._handle, turn)
        return game

    def to_array(self) -> NDArray[Any]:
        """Each cell's owner, or 0, by row, column, layer and so on."""
        import numpy
        owners = numpy.frombuffer(self._owners(), numpy.int8).reshape(self.board.shape, order="F")
        return numpy.ascontiguousarray(owners + 1)

    def play(self, moves: str | Sequence[str]) -> None:
        """Makes a move or a list of them, as in "b2.2 a3.1". After an error none has been made."""
        call(lib.hex_game_play_list, self._handle,
             encode(moves if isinstance(moves, str) else " ".join(moves)))

    def set_up(self, player: int, cell: str) -> None:
        """Puts a stone down without using a turn."""
        call(lib.hex_game_set_up, self._handle, self._index(player), self.board._number(cell))

    def undo(self) -> bool:
        """Takes back the last move. False when there is none."""
        return bool(lib.hex_game_undo(self._handle))

    def copy(self) -> Game:
        return Game._of(create(lib.hex_game_copy, lib.hex_game_free, self._handle))

    @property
    def board(self) -> Board:
        address = lib.hex_board_retain(lib.hex_game_board(self._handle))
        return Board._of(Handle(lib.hex_board_free, address))

    @property
    def players(self) -> int:
        return int(lib.hex_game_players(self._handle))

    @property
    def moves(self) -> list[str]:
        board = self.board
        actions = (lib.hex_game_action(self._handle, index)
                   for index in range(lib.hex_game_action_count(self._handle)))
        return [board._move_name(action) for action in actions
                if action.kind < len(c.ENUMS["HEX_MOVE"])]

    @property
    def is_over(self) -> bool:
        return bool(lib.hex_game_is_over(self._handle))

    @property
    def to_move(self) -> int | None:
        return player_of(lib.hex_game_to_move(self._handle))

    @property
    def winner(self) -> int | None:
        return player_of(lib.hex_game_winner(self._handle))

    @property
    def connected(self) -> list[int]:
        """The players who have a chain."""
        bits = lib.hex_game_connected(self._handle)
        return [player + 1 for player in range(self.players) if bits >> player & 1]

    def stones(self, player: int | None) -> list[str]:
        """A player's cells, or for None the empty ones."""
        board, wanted = self.board, 0xff if player is None else self._index(player)
        return [board._name(cell) for cell, owner in enumerate(self._owners()) if owner == wanted]

    def chain(self, player: int) -> list[str]:
        """A shortest chain from face to face, or an empty list."""
        return self._cells(lib.hex_game_chain, player)

    def winning_cells(self, player: int) -> list[str]:
        """Where one stone would win now."""
        return self._cells(lib.hex_game_winning_cells, player)

    def needs(self, player: int) -> int | None:
        """The fewest further stones that would win, or None when none would do."""
        stones = c_int()
        call(lib.hex_game_needs, self._handle, self._index(player), byref(stones))
        return stones.value if stones.value >= 0 else None

    def _index(self, player: int) -> int:
        if not 1 <= player <= self.players:
            raise ArgumentError(f"there is no player {player} in this {self.players}-player game")
        return whole("player", player) - 1

    def _owners(self) -> bytes:
        return ctypes.string_at(lib.hex_game_stones(self._handle), self.board.cells)

    def _cells(self, function: Any, player: int) -> list[str]:
        board, found = self.board, c.hex_cells()
        call(function, self._handle, self._index(player), byref(found))
        try:
            return [board._name(found.cells[i]) for i in range(found.count)]
        finally:
            lib.hex_cells_free(byref(found))

    def __getstate__(self) -> bytes:
        return take_bytes(lib.hex_game_write, self._handle)

    def __setstate__(self, text: bytes) -> None:
        record = create(lib.hex_record_parse, lib.hex_record_free, text, len(text), None, None)
        self._handle = create(lib.hex_record_game, lib.hex_game_free, record, c.RECORD_END)

    def __repr__(self) -> str:
        state = f"winner {self.winner}" if self.is_over else f"player {self.to_move} to move"
        return f"<Game on {self.board.kind} {self.board.size}, move {len(self.moves)}, {state}>"

    def __str__(self) -> str:
        try:
            return take_bytes(lib.hex_terminal_text, self._handle, None).decode().rstrip("\n")
        except TooLargeError:
            return repr(self)

    def _repr_png_(self) -> bytes | None:
        try:
            picture = c.hex_picture_options(dpi=96)
            return take_bytes(lib.hex_draw, self._handle, None, None, byref(picture))
        except TooLargeError:
            return None
