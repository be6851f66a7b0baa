/* The words around a diagram. */
#ifndef RENDER_DIAGRAM_LEGEND_H
#define RENDER_DIAGRAM_LEGEND_H

#include "render/diagram/diagram.h"

/* The size of the legend's text around a board that fills this box. */
double hex_legend_text_size(const hex_diagram *diagram, hex_box board);

/* Adds the title above what the scene holds, and the legend below. In an earlier frame it leaves
 * out what the last frame has no room for. */
void hex_draw_legend(const hex_diagram *diagram);

#endif
