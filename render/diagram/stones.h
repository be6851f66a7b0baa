/* The round stones of the flat views, and the outlines that join them into chains and walls. */
#ifndef RENDER_DIAGRAM_STONES_H
#define RENDER_DIAGRAM_STONES_H

#include "render/diagram/diagram.h"

/* Draws every stone and sign, and the chains and the wall within each panel. */
void hex_draw_stones(const hex_diagram *diagram);

#endif
