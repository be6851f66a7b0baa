"""The library's structs and enums, under their C names. A test holds them to the headers.

A struct that starts with struct_size may stop short of the C one's last fields.
"""
from ctypes import (CFUNCTYPE, POINTER, Structure, c_bool, c_char, c_char_p, c_double, c_int,
                    c_int64, c_size_t, c_uint, c_uint8, c_uint16, c_uint64, c_void_p, sizeof)
from typing import Any

MAX_DIMENSIONS = 10
NO_CELL = NO_FILL = 2 ** 64 - 1
RECORD_END = c_size_t(-1).value

# For each prefix, the names of the values from 0 on.
ENUMS = {
    "HEX_GOAL": ("axis", "wall"),
    "HEX_MOVE": ("place", "pass", "resign", "forfeit", "swap-sides", "swap-pieces"),
    "HEX_MARK": ("dot", "circle", "square", "triangle", "cross", "star"),
    "HEX_PROOF": ("none", "win", "loss"),
    "HEX_PROVE": ("auto", "search", "parity"),
    "HEX_THEME": ("light", "red-blue", "print", "dark"),
    "HEX_VERDICT": ("unknown", "no-draw", "draw"),
    "HEX_VIEW": ("default", "slices", "solid", "graph", "cell", "stack"),
}
HEX_EDIT_TO_MOVE = 8
HEX_MAX_GAME_CELLS = 1 << 20

hex_progress_fn = CFUNCTYPE(c_bool, c_void_p, c_double)
_PROGRESS = [("progress", hex_progress_fn), ("context", c_void_p)]
_SIZE = [("struct_size", c_size_t)]


class Growable(Structure):
    def __init__(self, **fields: Any) -> None:
        super().__init__(struct_size=sizeof(self), **fields)


class hex_error(Structure):
    _fields_ = [("message", c_char * 256)]


class hex_name(Structure):
    _fields_ = [("text", c_char * 128)]


class hex_bytes(Structure):
    _fields_ = [("data", c_void_p), ("size", c_size_t)]


class hex_cells(Structure):
    _fields_ = [("cells", POINTER(c_uint64)), ("count", c_size_t)]


class hex_step(Structure):
    _fields_ = [("up", c_uint16), ("down", c_uint16), ("offset", c_int64)]


class hex_action(Structure):
    _fields_ = [("kind", c_int), ("player", c_int), ("cell", c_uint64)]


class hex_moves(Structure):
    _fields_ = [("moves", POINTER(hex_action)), ("count", c_size_t)]


class hex_board_options(Growable):
    _fields_ = [*_SIZE, ("kind", c_char_p), ("dimensions", c_int),
                ("extents", c_int * MAX_DIMENSIONS), ("steps", c_char_p)]


class hex_rules(Growable):
    _fields_ = [*_SIZE, ("players", c_int), ("goal", c_int), ("swap", c_bool),
                ("turn_count", c_size_t), ("turns", c_uint8 * 256)]


class hex_collection_options(Growable):
    _fields_ = [*_SIZE, ("board", c_void_p), ("rules", c_void_p), ("reading", c_int)]


class hex_fill_options(Growable):
    _fields_ = [*_SIZE, ("players", c_int), ("threads", c_int), ("seed", c_uint64),
                ("kernel", c_char_p), ("rng", c_char_p), ("weights", c_double * MAX_DIMENSIONS),
                ("all", c_bool)]


class hex_fill_counts(Growable):
    _fields_ = [*_SIZE, ("fills", c_uint64), ("first_draw", c_uint64),
                ("crossings", c_uint64 * MAX_DIMENSIONS),
                ("winner_counts", c_uint64 * (MAX_DIMENSIONS + 1))]


class hex_count_options(Growable):
    _fields_ = [*_SIZE, ("players", c_int), ("threads", c_int),
                ("weights", c_double * MAX_DIMENSIONS), ("by_stones", c_bool),
                ("memory", c_uint64), *_PROGRESS]


class hex_count_number(Structure):
    _fields_ = [("digits", c_char_p), ("share", c_double), ("log10_share", c_double)]


class hex_count_result(Growable):
    _fields_ = [*_SIZE, ("complete", c_bool), ("players", c_int),
                ("weights", c_uint64 * MAX_DIMENSIONS), ("fills", hex_count_number),
                ("crossings", hex_count_number * MAX_DIMENSIONS),
                ("winner_counts", hex_count_number * (MAX_DIMENSIONS + 1)),
                ("by_stones", POINTER(hex_count_number) * MAX_DIMENSIONS), ("states", c_uint64),
                ("memory", c_uint64)]


class hex_odds_options(Growable):
    _fields_ = [*_SIZE, ("players", c_int), ("threads", c_int), ("seed", c_uint64),
                ("method", c_int), ("error", c_double), ("seconds", c_double),
                ("keep_draw", c_bool), ("job", c_void_p), *_PROGRESS]


class hex_odds_result(Structure):
    _fields_ = [("method", c_int), ("complete", c_bool), ("probability", c_double),
                ("log10_probability", c_double), ("error", c_double), ("relative_error", c_double),
                ("low", c_double), ("high", c_double), ("trials", c_uint64), ("hits", c_uint64),
                ("draw", c_void_p)]


class hex_sweep_options(Growable):
    _fields_ = [*_SIZE, ("player", c_int), ("fills", c_uint64), ("seed", c_uint64),
                ("threads", c_int), *_PROGRESS]


class hex_estimate(Structure):
    _fields_ = [("value", c_double), ("error", c_double)]


class hex_threshold(Growable):
    _fields_ = [*_SIZE, ("threshold", hex_estimate)]


class hex_prove_options(Growable):
    _fields_ = [*_SIZE, ("players", c_int), ("method", c_int), ("seconds", c_double),
                ("keep_proof", c_bool), *_PROGRESS]


class hex_prove_result(Growable):
    _fields_ = [*_SIZE, ("verdict", c_int), ("method", c_int), ("draw", c_void_p),
                ("proof", hex_bytes), ("variables", c_uint64), ("clauses", c_uint64),
                ("lemmas", c_uint64)]


class hex_solve_options(Growable):
    _fields_ = [*_SIZE, ("all", c_bool), ("skip_line", c_bool), ("players", c_uint),
                ("threads", c_int), ("seconds", c_double), ("nodes", c_uint64),
                ("table_bytes", c_uint64), *_PROGRESS]


class hex_solution(Growable):
    _fields_ = [*_SIZE, ("settled", c_bool), ("winner", c_int),
                ("verdicts", c_int * MAX_DIMENSIONS), ("line", hex_moves), ("winning", hex_moves),
                ("unsettled", hex_moves), ("nodes", c_uint64), ("seconds", c_double)]


class hex_engine_options(Growable):
    _fields_ = [*_SIZE, ("level", c_int), ("threads", c_int), ("mebibytes", c_int),
                ("seed", c_uint64)]


class hex_engine_limits(Growable):
    _fields_ = [*_SIZE, ("seconds", c_double), ("clock", c_double), ("simulations", c_uint64),
                ("analyse", c_bool), *_PROGRESS]


class hex_choice(Growable):
    _fields_ = [*_SIZE, ("move", hex_action), ("chance", c_double), ("proof", c_int),
                ("visits", c_uint64)]


class hex_draw_options(Growable):
    _fields_ = [*_SIZE, ("view", c_int), ("title", c_char_p), ("names", c_char_p * MAX_DIMENSIONS),
                ("record", c_char_p), ("hide_coordinates", c_bool), ("hide_legend", c_bool),
                ("hide_chain", c_bool), ("hide_last_move", c_bool), ("move_numbers", c_bool)]


class hex_picture_options(Growable):
    _fields_ = [*_SIZE, ("format", c_int), ("theme", c_int), ("width", c_int), ("height", c_int),
                ("dpi", c_int), ("transparent", c_bool), ("font", c_char_p),
                ("width_points", c_double), ("font_points", c_double)]


class hex_plot_options(Growable):
    _fields_ = [*_SIZE, ("title", c_char_p), ("x_label", c_char_p), ("y_label", c_char_p),
                ("log_x", c_bool), ("log_y", c_bool), ("whole_x", c_bool)]
