/* The slices of a board, laid out as a table of tables.
 *
 * Each level arranges copies of the level below: by two axes in a grid, or by one in rows that
 * wrap. A heading spans all that it names, and takes a player's colour where that is a face. */
#ifndef RENDER_VIEWS_SLICE_GRID_H
#define RENDER_VIEWS_SLICE_GRID_H

#include "render/views/tile.h"

typedef struct {
    int across;
    int down; /* Negative where the level wraps. */
    int columns, rows;
    double heading;  /* The thickness of a heading. */
    hex_point inner; /* The size of one copy. */
    hex_point start; /* The corner of the first copy. */
    hex_point pitch; /* From one copy to the next. */
} hex_slice_grid_level;

typedef struct {
    hex_tile tile;
    hex_box tile_box; /* Around one panel, which is a slice or a stack, and its footer. */
    double footer;    /* The height that is kept free at the bottom of each. */
    hex_slice_grid_level levels[HEX_MAX_DIMENSIONS];
    int level_count;
    hex_point size;
} hex_slice_grid;

/* Lays the grid out for panels that fill `box`, and places the diagram's cells on it. */
void hex_slice_grid_lay_out(hex_slice_grid *grid, hex_diagram *diagram, hex_tile tile, hex_box box,
                            double footer);

/* A hex_locate_fn. */
hex_place hex_slice_grid_locate(const void *view, const double *coordinates);

/* The footer of the panel that holds a cell. */
hex_box hex_slice_grid_footer(const hex_slice_grid *grid, hex_cell cell);

/* Draws all that lies under the cells of a panel. `leads` is true for the first of a row. */
typedef void (*hex_panel_fn)(const hex_tile *tile, hex_point origin, bool leads);

/* Draws the headings and the panels. */
void hex_slice_grid_draw(const hex_slice_grid *grid, hex_panel_fn draw_panel);

#endif
