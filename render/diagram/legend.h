/* The words around a diagram. */
#ifndef RENDER_DIAGRAM_LEGEND_H
#define RENDER_DIAGRAM_LEGEND_H

#include "render/diagram/diagram.h"

/* Adds the title above what the scene holds, and the legend below. They take the same room
 * whatever the position, so that all pictures of one game have one size. */
void hex_draw_legend(const hex_diagram *diagram);

#endif
