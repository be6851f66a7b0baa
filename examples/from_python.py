"""Calls libndhex from Python with ctypes: plays a short 3D game and prints its record.

usage: python3 from_python.py [PATH_TO_LIBNDHEX]
"""
import ctypes
import sys
from ctypes import byref, c_char, c_char_p, c_int, c_size_t, c_void_p
from typing import Any


class Error(ctypes.Structure):
    _fields_ = [("message", c_char * 256)]


class BoardOptions(ctypes.Structure):
    _fields_ = [("struct_size", c_size_t), ("kind", c_char_p), ("dimensions", c_int),
                ("extents", c_int * 10)]


class Bytes(ctypes.Structure):
    _fields_ = [("data", c_char_p), ("size", c_size_t)]


def call(function: Any, *args: Any) -> None:
    """Every function that can fail returns 0 for success and takes a hex_error last."""
    error = Error()
    if function(*args, byref(error)) != 0:
        raise RuntimeError(error.message.decode())


def main(path: str) -> None:
    ndhex = ctypes.CDLL(path)
    options = BoardOptions(struct_size=ctypes.sizeof(BoardOptions), kind=b"lattice")
    board, game, record = c_void_p(), c_void_p(), Bytes()
    try:
        call(ndhex.hex_size_parse, b"3x3x3", 0, byref(options))
        call(ndhex.hex_board_create, byref(options), byref(board))
        call(ndhex.hex_game_create, board, None, byref(game))
        call(ndhex.hex_game_play_list, game, b"b2.2 a1.1 c1.3 b1.2 a2.1 c2.3 b3.2")
        call(ndhex.hex_game_write, game, byref(record))
        print(record.data.decode(), end="")
        print(f"Player {ndhex.hex_game_winner(game) + 1} has won.")
    finally:
        ndhex.hex_bytes_free(byref(record))
        ndhex.hex_game_free(game)
        ndhex.hex_board_free(board)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "libndhex.so.1")
