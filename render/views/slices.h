/* The slices of a board, which the stack view tilts. */
#ifndef RENDER_VIEWS_SLICES_H
#define RENDER_VIEWS_SLICES_H

#include "render/views/slice_grid.h"

/* Lays out panels that fill `box`, and draws them with their cells, stones, tags and lines. */
void hex_draw_slices(hex_diagram *diagram, hex_tile tile, hex_box box, hex_panel_fn draw_panel);

#endif
