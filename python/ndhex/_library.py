"""Finds libndhex, and calls it with errors as exceptions."""
import ctypes
import os
import threading
from collections.abc import Callable, Sequence
from ctypes import (POINTER, byref, c_bool, c_char_p, c_double, c_int, c_size_t, c_uint,
                    c_uint32, c_uint64, c_void_p)
from pathlib import Path
from typing import Any, Optional, Union

from . import _structs as c
from . import errors

StrPath = Union[str, "os.PathLike[str]"]
Progress = Optional[Callable[[float], object]]


def _load() -> ctypes.CDLL:
    package = Path(__file__).resolve().parent
    installed, in_checkout = package / "libndhex.so", package.parents[1] / "build" / "libndhex.so"
    found = [str(path) for path in (installed, in_checkout) if path.exists()]
    name = os.environ.get("NDHEX_LIBRARY") or [*found, "libndhex.so.1"][0]
    try:
        return ctypes.CDLL(name)
    except OSError as problem:
        raise ImportError(f"{problem}; run make in the ndhex checkout, or set NDHEX_LIBRARY to "
                          "the path of libndhex.so") from None


lib: Any = _load()

_P, _TEXT, _CELL = c_void_p, c_char_p, c_uint64

# The result and the arguments of each function that takes or gives more than pointers and ints.
# Handles and structs are passed as ctypes objects, which need no declaration.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "hex_version": (_TEXT,),
    "hex_board_kind": (_TEXT, _P),
    "hex_board_retain": (_P, _P),
    "hex_board_cells": (c_uint64, _P),
    "hex_board_edges": (c_uint64, _P),
    "hex_board_equal": (c_bool, _P, _P),
    "hex_board_axes_alike": (c_bool, _P, c_int, c_int),
    "hex_board_never_drawn": (c_bool, _P, c_int),
    "hex_board_step_count": (c_size_t, _P),
    "hex_board_steps": (POINTER(c.hex_step), _P),
    "hex_step_name": (c.hex_name, _P, c.hex_step),
    "hex_board_neighbours": (c_size_t, _P, _CELL, _P),
    "hex_board_coordinates": (None, _P, _CELL, _P),
    "hex_board_cell_at": (_CELL, _P, _P),
    "hex_size_name": (c.hex_name, _P),
    "hex_cell_name": (c.hex_name, _P, _CELL),
    "hex_move_name": (c.hex_name, _P, c.hex_action),
    "hex_preset_name": (_TEXT, c_size_t),
    "hex_preset_at": (_P, c_size_t),
    "hex_game_board": (_P, _P),
    "hex_game_stones": (_P, _P),
    "hex_game_set_up": (c_int, _P, c_int, _CELL, _P),
    "hex_game_apply": (c_int, _P, c.hex_action, _P),
    "hex_game_undo": (c_bool, _P),
    "hex_game_is_over": (c_bool, _P),
    "hex_game_connected": (c_uint, _P),
    "hex_game_action_count": (c_size_t, _P),
    "hex_game_action": (c.hex_action, _P, c_size_t),
    "hex_reading_name": (_TEXT, c_size_t),
    "hex_collection_parse": (c_int, _P, c_size_t, _P, _P, _P),
    "hex_collection_count": (c_size_t, _P),
    "hex_collection_record": (c_int, _P, c_size_t, _P, _P),
    "hex_record_parse": (c_int, _P, c_size_t, _P, _P, _P, _P),
    "hex_record_format_name": (_TEXT, c_size_t),
    "hex_record_format_of": (c_bool, _TEXT, _P),
    "hex_record_game": (c_int, _P, c_size_t, _P, _P),
    "hex_record_game_at": (c_int, _P, c_uint32, _P, _P),
    "hex_record_variation": (c_bool, _P, c_size_t, _P),
    "hex_record_variation_count": (c_size_t, _P),
    "hex_record_info": (_TEXT, _P, _TEXT),
    "hex_record_warning": (_TEXT, _P, c_size_t),
    "hex_file_write": (c_int, _TEXT, _P, c_size_t, _P),
    "hex_fill_total": (c_uint64, _P),
    "hex_fill_run": (c_int, _P, c_uint64, c_uint64, c.hex_progress_fn, _P, _P, _P),
    "hex_fill_replay": (c_int, _P, c_uint64, _P, _P),
    "hex_fill_referee": (c_int, _P, c_int, _P, c_size_t, _P, _P),
    "hex_odds_method_name": (_TEXT, c_size_t),
    "hex_odds_create": (c_int, _P, c_size_t, _P, _P, _P),
    "hex_odds_result_of": (POINTER(c.hex_odds_result), _P, c_size_t),
    "hex_sweep_fills": (c_uint64, _P),
    "hex_sweep_mean": (c.hex_estimate, _P),
    "hex_sweep_width": (c.hex_estimate, _P),
    "hex_sweep_crossing": (c.hex_estimate, _P, c_double),
    "hex_sweep_threshold": (c_int, _P, c_size_t, _P, _P),
    "hex_engine_candidate": (c_bool, _P, c_size_t, _P),
    "hex_picture_format_name": (_TEXT, c_size_t),
    "hex_overlay_mark": (c_int, _P, _CELL, c_int, c_int, _P),
    "hex_overlay_label": (c_int, _P, _CELL, _TEXT, c_int, _P),
    "hex_overlay_heat": (c_int, _P, _P, _TEXT, c_double, c_double, _P),
    "hex_plot_points": (c_int, _P, _TEXT, _P, _P, _P, _P, c_size_t, _P),
}
for _name, (_result, *_arguments) in SIGNATURES.items():
    getattr(lib, _name).restype = _result
    getattr(lib, _name).argtypes = _arguments

_ERRORS = dict(enumerate([errors.ArgumentError, errors.TooLargeError, errors.OutOfMemoryError,
                          errors.IllegalMoveError, errors.FormatError, errors.FileError,
                          errors.UnsupportedError], start=1))


def call(function: Any, *arguments: Any) -> None:
    """Calls a function that returns a hex_status and takes a hex_error last."""
    error = c.hex_error()
    status = function(*arguments, byref(error))
    if status != 0:
        raise _ERRORS.get(status, errors.Error)(error.message.decode(errors="replace"))


class Handle(c_void_p):
    """An object of the library, which lives as long as this does."""

    def __init__(self, free: Any, address: Optional[int] = None) -> None:
        super().__init__(address)
        self._free = free

    def __del__(self) -> None:
        self._free(self)


def create(function: Any, free: Any, *arguments: Any) -> Handle:
    """Calls a function whose last result is a new object."""
    handle = Handle(free)
    call(function, *arguments, byref(handle))
    return handle


def take_bytes(function: Any, *arguments: Any, then: Sequence[Any] = ()) -> bytes:
    """Calls a function that gives hex_bytes. `then` are the arguments after them."""
    out = c.hex_bytes()
    call(function, *arguments, byref(out), *then)
    try:
        return ctypes.string_at(out.data, out.size)
    finally:
        lib.hex_bytes_free(byref(out))


def run(work: Callable[[Any], None], progress: Progress) -> None:
    """Does long work, which takes a hex_progress_fn, so that Ctrl-C stops it.

    ctypes swallows what is raised in a callback, and Python raises KeyboardInterrupt in the main
    thread only. So the work has a thread of its own, and the caller waits.
    """
    raised: list[BaseException] = []
    ended = threading.Event()

    def go_on(_context: object, done: float) -> bool:
        try:
            if progress and not raised:
                progress(done)
        except BaseException as problem:
            raised.append(problem)
        return not raised

    def in_thread() -> None:
        try:
            work(c.hex_progress_fn(go_on))
        except BaseException as problem:
            raised.append(problem)
        finally:
            ended.set()

    threading.Thread(target=in_thread).start()
    while not ended.is_set():
        try:
            ended.wait()
        except BaseException as problem:
            raised.append(problem)
    if raised:
        raise raised[0]


def run_with(options: Any, progress: Progress, function: Any, *arguments: Any) -> None:
    """The same for a function that finds its hex_progress_fn in its options."""
    def work(report: Any) -> None:
        options.progress = report
        call(function, *arguments)

    run(work, progress)


def encode(text: Optional[str]) -> Optional[bytes]:
    if text is not None and "\0" in text:
        raise errors.ArgumentError("a text cannot hold a zero byte")
    return None if text is None else text.encode()


def encode_path(path: StrPath) -> bytes:
    if b"\0" in os.fsencode(path):
        raise errors.ArgumentError("a path cannot hold a zero byte")
    return os.fsencode(path)


def whole(name: str, value: Optional[float], least: int = 1, bits: int = 31) -> int:
    """Checks a number that ctypes would wrap round. None gives 0, which selects the default."""
    if value is None:
        return 0
    if not (least <= value < 2 ** bits and value == int(value)):
        raise errors.ArgumentError(f"{name} is from {least} to {2 ** bits - 1}, not {value}")
    return int(value)


def positive(name: str, value: Optional[float]) -> float:
    """None gives 0, which selects the default."""
    if value is not None and not value > 0:
        raise errors.ArgumentError(f"{name} is above 0, not {value}")
    return value or 0.0


def names_of(function: Any) -> list[str]:
    """What a function such as hex_reading_name gives, up to its NULL."""
    names: list[str] = []
    while name := function(len(names)):
        names.append(name.decode())
    return names


def choose(what: str, name: str, names: Sequence[str]) -> int:
    if name not in names:
        raise errors.ArgumentError(f"there is no {what} {name!r}; choose from {', '.join(names)}")
    return names.index(name)
