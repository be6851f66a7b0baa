/* Lines from cell to cell. */
#ifndef RENDER_DIAGRAM_LINKS_H
#define RENDER_DIAGRAM_LINKS_H

#include "render/diagram/diagram.h"

typedef struct {
    hex_paint paint;
    double start_gap, end_gap; /* How far short of each centre it stops. */
    bool arrow;
    bool halo; /* A rim in the ground's colour parts it from what it crosses. */
} hex_line_style;

void hex_draw_link(const hex_diagram *diagram, hex_place from, hex_place to, hex_line_style style);

/* An arrow for each step of a chain from one panel to another. */
void hex_draw_chain_jumps(const hex_diagram *diagram);

/* The overlay's links and paths. */
void hex_draw_overlay_lines(const hex_diagram *diagram, hex_locate_fn locate, const void *view);

#endif
