/* Lines from cell to cell. */
#ifndef RENDER_DIAGRAM_LINKS_H
#define RENDER_DIAGRAM_LINKS_H

#include "render/diagram/diagram.h"

typedef struct {
    hex_paint paint;
    double start_gap, end_gap; /* How far short of each end it stops. */
    bool arrow;
    bool halo; /* A rim in the ground's colour parts it from what it crosses. */
} hex_line_style;

void hex_draw_straight(const hex_diagram *diagram, hex_point from, hex_point to,
                       hex_line_style style);

/* A small arrowhead on the rim of a stone, which points to a place in another panel. */
void hex_draw_pointer(const hex_diagram *diagram, hex_point stone, hex_point towards,
                      hex_colour colour);

/* The overlay's links, paths and walk, and the contacts that were missed. */
void hex_draw_overlay_lines(const hex_diagram *diagram, hex_locate_fn locate, const void *view);

#endif
