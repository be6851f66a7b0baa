"""Game records, in any format that the program reads."""
from __future__ import annotations

import os
import warnings
from collections.abc import Iterator
from ctypes import byref, c_int, c_uint32

from . import _structs as c
from ._library import (Handle, StrPath, call, choose, create, encode, encode_path, lib, names_of,
                       take_bytes, whole)
from .board import Board, as_board
from .errors import ArgumentError, Error
from .game import Game


class Record:
    """A game with its names, comments and variations. `read` and `parse` open one."""

    def __init__(self, game: Game) -> None:
        self._handle = create(lib.hex_record_from_game, lib.hex_record_free, game._handle)

    def game(self, at: int | None = None) -> Game:
        """The position after move `at`, or else the one that the record shows."""
        moves = c.RECORD_END if at is None else whole("at", at, least=0)
        return Game._of(create(lib.hex_record_game, lib.hex_game_free, self._handle, moves))

    def variations(self) -> list[Game]:
        """The end of each line but the main one."""
        games, end = [], c_uint32()
        for number in range(lib.hex_record_variation_count(self._handle)):
            lib.hex_record_variation(self._handle, number + 1, byref(end))
            games.append(Game._of(create(lib.hex_record_game_at, lib.hex_game_free, self._handle,
                                         end)))
        return games

    def info(self, key: str) -> str | None:
        """A fact such as "title", "date", "result" or "name1"."""
        value = lib.hex_record_info(self._handle, encode(key))
        return None if value is None else str(value.decode())

    def set_info(self, key: str, value: str | None) -> None:
        call(lib.hex_record_set_info, self._handle, encode(key), encode(value))

    @property
    def notes(self) -> list[str]:
        """What the reader remarked on, such as play after the end."""
        return names_of(lambda index: lib.hex_record_warning(self._handle, index))

    def text(self, format: str = "native") -> str:
        """The record as "native", "sgf" or "hexworld". It warns of what the format drops."""
        return self._write(choose("format", format, names_of(lib.hex_record_format_name))).decode()

    def save(self, path: StrPath) -> None:
        """The extension picks the format."""
        format = c_int()
        if not lib.hex_record_format_of(encode_path(path), byref(format)):
            raise ArgumentError(f"{path} names no record format; use .txt, .sgf or .url")
        data = self._write(format.value)
        call(lib.hex_file_write, encode_path(path), data, len(data))

    def _write(self, format: int) -> bytes:
        dropped = c.hex_name()
        data = take_bytes(lib.hex_record_write, self._handle, format, then=[byref(dropped)])
        if dropped.text:
            warnings.warn(f"dropped: {dropped.text.decode()}", stacklevel=3)
        return data

    def __repr__(self) -> str:
        return f"<Record of {repr(self.game())[1:-1]}>"

    def _repr_png_(self) -> bytes | None:
        return self.game()._repr_png_()


class Collection:
    """The games of a file, counted from 0. Each is read when it is asked for."""

    def __init__(self, data: bytes, name: str, board: Board | str | int | None,
                 read_as: str) -> None:
        lists = None if board is None else as_board(board)
        options = c.hex_collection_options(
            board=lists._handle.value if lists else None,
            reading=choose("reading", read_as, names_of(lib.hex_reading_name)))
        self._name = name
        self._handle = create(lib.hex_collection_parse, lib.hex_collection_free, data, len(data),
                              byref(options))

    def __len__(self) -> int:
        return int(lib.hex_collection_count(self._handle))

    def __getitem__(self, index: int) -> Record:
        record = Record.__new__(Record)
        try:
            record._handle = self._read(range(len(self))[index])
        except Error as problem:
            raise type(problem)(f"{self._name}: {problem}") from None
        return record

    def _read(self, index: int) -> Handle:
        return create(lib.hex_collection_record, lib.hex_record_free, self._handle, index)

    def __iter__(self) -> Iterator[Record]:
        """A bad game is left out, with a warning."""
        for index in range(len(self)):
            try:
                record = self[index]
            except ValueError as problem:
                warnings.warn(f"{problem} (game {index + 1} is left out)", stacklevel=2)
            else:
                yield record


def read_all(path: StrPath, board: Board | str | int | None = None,
             read_as: str = "auto") -> Collection:
    """Opens a file of games. `board` is for bare lists of moves, which name none."""
    data = take_bytes(lib.hex_file_read, encode_path(path))
    return Collection(data, os.fspath(path), board, read_as)


def read(path: StrPath, board: Board | str | int | None = None, read_as: str = "auto") -> Record:
    """The first game of a file."""
    return _first(read_all(path, board, read_as))


def parse(text: str | bytes, board: Board | str | int | None = None,
          read_as: str = "auto") -> Record:
    """The first game in the content of a file, or in a link."""
    data = text.encode() if isinstance(text, str) else text
    return _first(Collection(data, "the text", board, read_as))


def _first(games: Collection) -> Record:
    if len(games) > 1:
        warnings.warn(f"{games._name} holds {len(games)} games, and this is the first",
                      stacklevel=3)
    return games[0]
