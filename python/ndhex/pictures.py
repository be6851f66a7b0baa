"""Diagrams and plots."""
from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from ctypes import byref, c_char_p, c_double, c_int
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _structs as c
from ._library import (Handle, StrPath, call, choose, create, encode, encode_path, lib, names_of,
                       positive, take_bytes)
from .board import Board
from .errors import ArgumentError
from .game import Game

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


@dataclass(frozen=True)
class Picture:
    """The content of a picture's file. A notebook shows a PNG or an SVG."""
    format: str
    data: bytes = field(repr=False)

    def _repr_png_(self) -> bytes | None:
        return self.data if self.format == "png" else None

    def _repr_svg_(self) -> str | None:
        return self.data.decode() if self.format == "svg" else None


def _render(function: Any, arguments: Sequence[Any], path: StrPath | None, format: str | None,
            theme: str, width: float | None, font_size: float | None) -> Picture:
    formats = names_of(lib.hex_picture_format_name)
    number = c_int(choose("format", format or "png", formats))
    if path is not None and format is None:
        call(lib.hex_picture_format_of, encode_path(path), byref(number))
    options = c.hex_picture_options(
        format=number.value, theme=choose("theme", theme, c.ENUMS["HEX_THEME"]),
        width_points=positive("width", width), font_points=positive("font_size", font_size))
    data = take_bytes(function, *arguments, byref(options))
    if path is not None:
        call(lib.hex_file_write, encode_path(path), data, len(data))
    return Picture(formats[number.value], data)


def _overlay(board: Board, labels: Mapping[str, object], marks: Mapping[str, str],
             heat: ArrayLike | None) -> Handle:
    overlay = create(lib.hex_overlay_create, lib.hex_overlay_free, board._handle)
    for cell, text in labels.items():
        call(lib.hex_overlay_label, overlay, board._number(cell), encode(str(text)), -1)
    for cell, mark in marks.items():
        call(lib.hex_overlay_mark, overlay, board._number(cell),
             choose("mark", mark, c.ENUMS["HEX_MARK"]), -1)
    if heat is not None:
        import numpy
        values = numpy.asarray(heat, numpy.float64, order="F")
        if values.shape != board.shape:
            raise ArgumentError(f"{board!r} takes the shape {board.shape}, not {values.shape}")
        call(lib.hex_overlay_heat, overlay, values.ctypes.data, None, 0, 0)
    return overlay


def draw(game: Game, path: StrPath | None = None, *, format: str | None = None,
         view: str = "default", title: str | None = None, names: Sequence[str] = (),
         numbers: bool = False, legend: bool = True, coordinates: bool = True,
         labels: Mapping[str, object] | None = None, marks: Mapping[str, str] | None = None,
         heat: ArrayLike | None = None, theme: str = "light", width: float | None = None,
         font_size: float | None = None) -> Picture:
    """A diagram, which is also written to `path`, in the format of its extension.

    `labels` and `marks` go by cell, as in {"b2": "triangle"}. `heat` has the board's shape, with
    NaN for no value. `width` and `font_size` are points on paper.
    """
    overlay = _overlay(game.board, labels or {}, marks or {}, heat)
    options = c.hex_draw_options(
        view=choose("view", view, c.ENUMS["HEX_VIEW"]), title=encode(title), move_numbers=numbers,
        names=(c_char_p * c.MAX_DIMENSIONS)(*map(encode, names[:game.players])),
        hide_legend=not legend, hide_coordinates=not coordinates)
    return _render(lib.hex_draw, [game._handle, overlay, byref(options)], path, format, theme,
                   width, font_size)


def plot(rows: Iterable[Mapping[str, Any]], x: str, y: str, path: StrPath | None = None, *,
         by: str | None = None, log: bool = False, title: str | None = None,
         format: str | None = None, theme: str = "light", width: float | None = None,
         font_size: float | None = None) -> Picture:
    """Field `y` of some rows against field `x`, in the style of the diagrams.

    There is a series for each value of field `by`, and there are error bars where the rows have
    "low" and "high". A row whose value cannot be shown is left out.
    """
    shown = [row for row in rows if row[y] is not None and (row[y] > 0 or not log)]
    options = c.hex_plot_options(title=encode(title), x_label=encode(x), y_label=encode(y),
                                 log_y=log, whole_x=all(isinstance(row[x], int) for row in shown))
    handle = create(lib.hex_plot_create, lib.hex_plot_free, byref(options))
    for name in dict.fromkeys(row[by] if by else None for row in shown):
        series = [row for row in shown if not by or row[by] == name]
        columns = [(c_double * len(series))(*(row[key] for row in series))
                   if all(row.get(key) is not None for row in series) else None
                   for key in (x, y, "low", "high")]
        call(lib.hex_plot_points, handle, encode(str(name)) if by else None, *columns, len(series))
    return _render(lib.hex_plot_write, [handle], path, format, theme, width, font_size)
