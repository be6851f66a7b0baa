/* Symmetries of a position: reflections, and exchanges of axes that belong to nobody. */
#ifndef CORE_SEARCH_SOLVER_SYMMETRY_H
#define CORE_SEARCH_SOLVER_SYMMETRY_H

#include "core/search/connections/reduced_graph.h"

/* Each one is its own inverse, and keeps every player's stones and pair of faces. */
typedef struct {
    size_t count;
    size_t vertices;
    hex_vertex *images; /* Of every vertex, for each symmetry in turn. */
} hex_symmetries;

hex_status hex_symmetries_find(const hex_game *game, const hex_reduced_graph *reduced,
                               hex_symmetries *out, hex_error *err);
void hex_symmetries_free(hex_symmetries *symmetries);

static inline const hex_vertex *hex_symmetry(const hex_symmetries *symmetries, size_t index)
{
    return symmetries->images + index * symmetries->vertices;
}

#endif
