/* The way that a line takes from one place to another. */
#ifndef RENDER_DIAGRAM_ROUTE_H
#define RENDER_DIAGRAM_ROUTE_H

#include "render/diagram/diagram.h"

/* Writes a Bézier curve, which is straight within a panel and arches between two. With `avoid` it
 * takes the arch that covers the fewest stones and signs, and stays inside the picture. */
void hex_route(const hex_diagram *diagram, hex_place from, hex_place to, bool avoid,
               hex_point points[4]);

#endif
