/* A whole figure: the view, once or for each player, fitted to the page, with its legend. */
#ifndef RENDER_VIEWS_FIGURE_H
#define RENDER_VIEWS_FIGURE_H

#include "render/diagram/diagram.h"

/* Fills the diagram's scene with the frame that its options name. */
hex_status hex_draw_figure(hex_diagram *diagram, hex_error *err);

#endif
