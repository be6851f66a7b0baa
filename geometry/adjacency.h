/* A board's neighbours as lists, for searches that cross the whole board many times a second. */
#ifndef GEOMETRY_ADJACENCY_H
#define GEOMETRY_ADJACENCY_H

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
} hex_adjacency;

/* False when memory runs out. Either way, release it with hex_adjacency_free. */
bool hex_adjacency_build(hex_adjacency *graph, const hex_board *board);
void hex_adjacency_free(hex_adjacency *graph);

#endif
