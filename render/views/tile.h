/* One 2D slice: its cells, its coloured edges and its coordinates. */
#ifndef RENDER_VIEWS_TILE_H
#define RENDER_VIEWS_TILE_H

#include "render/diagram/diagram.h"

typedef struct {
    const hex_diagram *diagram;
    int axes[2];        /* Across and down. */
    hex_point steps[2]; /* From a cell to the next along each. */
    int skew;           /* As hex_slice_skew gives it; 0 makes the cells square. */
} hex_tile;

/* Turned and mirrored as the options say. */
hex_tile hex_tile_make(const hex_diagram *diagram, int skew, double pitch);

/* Below, `origin` is the centre of the first drawn cell, and coordinates are the board's. */
hex_point hex_tile_point(const hex_tile *tile, hex_point origin, double across, double down);

/* The box around a slice at origin (0, 0), with its edges and coordinates. */
hex_box hex_tile_box(const hex_tile *tile);

void hex_tile_draw_cell(const hex_tile *tile, hex_point centre, hex_paint paint);

/* Bands along the players' faces, to lie under the cells. */
void hex_tile_draw_faces(const hex_tile *tile, hex_point origin);

/* `side` is 0 for the coordinates across and 1 for those down. */
void hex_tile_draw_coordinates(const hex_tile *tile, hex_point origin, int side);

#endif
