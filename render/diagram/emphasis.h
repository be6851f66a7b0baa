/* What a diagram brings out: chains, the wall, one player's groups, and why a player is stopped. */
#ifndef RENDER_DIAGRAM_EMPHASIS_H
#define RENDER_DIAGRAM_EMPHASIS_H

#include "render/diagram/diagram.h"

/* Fills in the cells' states, once for each position. */
hex_status hex_diagram_emphasise(hex_diagram *diagram, hex_error *err);

/* Changes them to show what the player's first face reaches, and what stops it. */
hex_status hex_diagram_explain_reach(hex_diagram *diagram, int player, hex_error *err);

#endif
