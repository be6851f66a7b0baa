/* One 2D slice: its cells, its coloured edges and its coordinates. */
#ifndef RENDER_VIEWS_TILE_H
#define RENDER_VIEWS_TILE_H

#include "render/diagram/diagram.h"

typedef struct {
    const hex_diagram *diagram;
    int axes[2];        /* Across and down. */
    hex_point steps[2]; /* From a cell to the next along each. */
    int skew;           /* As hex_slice_skew gives it; 0 makes the cells square. */
    int stacked;        /* In a stack of slices, the axis along which they rise; else -1. */
    hex_point rise;     /* From one of them to the next. */
} hex_tile;

/* Turned and mirrored as the options say. */
hex_tile hex_tile_make(const hex_diagram *diagram, int skew, double pitch);

/* Below, `origin` is the centre of the first drawn cell, and coordinates are the board's. */
hex_point hex_tile_point(const hex_tile *tile, hex_point origin, double across, double down);

/* The box around a slice at origin (0, 0), with its edges, and its coordinates if asked. */
hex_box hex_tile_box(const hex_tile *tile, bool coordinates);

void hex_tile_draw_cell(const hex_tile *tile, hex_point centre, hex_paint paint);

/* A plate that shows all round a slice. */
void hex_tile_draw_plate(const hex_tile *tile, hex_point origin, hex_paint paint);

/* Bands along the players' faces, to lie under the cells. */
void hex_tile_draw_faces(const hex_tile *tile, hex_point origin);

/* `side` is 0 for the coordinates across and 1 for those down; 2 and 3 put them on the edges
 * opposite. */
void hex_tile_draw_coordinates(const hex_tile *tile, hex_point origin, int side);
hex_box hex_tile_coordinates_box(const hex_tile *tile, int side);

/* Says under the legend which axes a slice shows, unless they are the usual two. */
void hex_tile_name_axes(const hex_tile *tile, hex_diagram *diagram);

#endif
