/* Finds the connections that playouts defend: bridges, and ziggurats on the third line. */
#ifndef CORE_SEARCH_ENGINE_EVALUATION_TEMPLATES_H
#define CORE_SEARCH_ENGINE_EVALUATION_TEMPLATES_H

#include "core/search/engine/evaluation/playouts.h"

/* Sets games->replies from the grid and the list of empty spots. */
void hex_playouts_find_replies(hex_playouts *games);

#endif
