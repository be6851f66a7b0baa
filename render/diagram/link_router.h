/* Routes from one panel to another, which keep to the gutters and cross no stone and no text. */
#ifndef RENDER_DIAGRAM_LINK_ROUTER_H
#define RENDER_DIAGRAM_LINK_ROUTER_H

#include "render/diagram/diagram.h"

typedef struct hex_link_router hex_link_router;

/* Avoids what the scene holds now. NULL when the picture is too large to search, and when memory
 * runs out, which the scene is told. */
hex_link_router *hex_link_router_create(const hex_diagram *diagram);
void hex_link_router_free(hex_link_router *router);

/* Finds a line between two points, and returns the number of its corners, which last until the
 * next call and which the caller may change. Returns 0 when `router` is NULL,
 * when there is no way, and once a picture has used up its share of time. */
size_t hex_link_router_find(hex_link_router *router, hex_point from, hex_point to,
                            hex_point **corners);

#endif
