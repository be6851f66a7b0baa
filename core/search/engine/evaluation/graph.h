/* A board's neighbours as lists, for searches that cross the whole board many times a second. */
#ifndef CORE_SEARCH_ENGINE_EVALUATION_GRAPH_H
#define CORE_SEARCH_ENGINE_EVALUATION_GRAPH_H

#include <ndhex/board.h>

/* Never changes once created, so threads may share it. */
typedef struct {
    const hex_board *board; /* Borrowed. */
    uint32_t cells;
    uint32_t *starts; /* Cell c's neighbours are targets[starts[c]] up to targets[starts[c + 1]]. */
    uint32_t *targets;
    hex_faces *faces;
    uint32_t most_neighbours;
    bool thinned; /* The board has too many pairs of neighbours, so only short steps are listed. */
} hex_search_graph;

/* False when memory runs out. Either way, release it with hex_search_graph_free. */
bool hex_search_graph_build(hex_search_graph *graph, const hex_board *board);
void hex_search_graph_free(hex_search_graph *graph);

#endif
