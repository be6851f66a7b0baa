/* The views. Each adds the board to the diagram's scene, or says why it cannot show this board. */
#ifndef RENDER_VIEWS_VIEWS_H
#define RENDER_VIEWS_VIEWS_H

#include "render/diagram/diagram.h"

hex_status hex_view_slices(hex_diagram *diagram, hex_error *err);
hex_status hex_view_stack(hex_diagram *diagram, hex_error *err);
hex_status hex_view_solid(hex_diagram *diagram, hex_error *err);
hex_status hex_view_graph(hex_diagram *diagram, hex_error *err);
hex_status hex_view_cell(hex_diagram *diagram, hex_error *err);

#endif
