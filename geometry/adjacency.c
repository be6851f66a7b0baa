#include "geometry/adjacency.h"

#include <stdlib.h>

enum { MOST_ENTRIES = 1 << 21 };

/* Takes steps with their opposites, those that change the fewest coordinates first. */
static size_t choose_steps(const hex_board *board, size_t wanted, hex_step *chosen)
{
    const hex_step *steps = hex_board_steps(board);
    size_t step_count = hex_board_step_count(board);
    size_t count = 0;
    for (int length = 1; length <= hex_board_dimensions(board); length++) {
        for (size_t index = 0; index < step_count / 2 && count + 2 <= wanted; index++) {
            if (__builtin_popcount(steps[index].up | steps[index].down) == length) {
                chosen[count++] = steps[index];
                chosen[count++] = steps[step_count - 1 - index];
            }
        }
    }
    return count;
}

static void list_neighbours(hex_adjacency *graph, const hex_step *steps, size_t step_count)
{
    uint32_t used = 0;
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        graph->faces[cell] = hex_board_faces(graph->board, cell);
        for (size_t index = 0; index < step_count; index++) {
            if (hex_step_fits(steps[index], graph->faces[cell])) {
                graph->targets[used++] = (uint32_t)(cell + steps[index].offset);
            }
        }
        graph->starts[cell + 1] = used;
        if (used - graph->starts[cell] > graph->most_neighbours) {
            graph->most_neighbours = used - graph->starts[cell];
        }
    }
}

bool hex_adjacency_build(hex_adjacency *graph, const hex_board *board)
{
    size_t cells = hex_board_cells(board);
    size_t step_count = hex_board_step_count(board);
    size_t entries = 2 * hex_board_edges(board);
    size_t fewest = 2 * (size_t)hex_board_dimensions(board) + 2;
    size_t wanted = MOST_ENTRIES / cells > fewest ? MOST_ENTRIES / cells : fewest;
    bool thinned = entries > MOST_ENTRIES && wanted < step_count;
    wanted = thinned ? wanted : step_count;
    *graph = (hex_adjacency){
        .board = board,
        .cells = (uint32_t)cells,
        .starts = calloc(cells + 1, sizeof(uint32_t)),
        .targets = calloc((thinned ? cells * wanted : entries) + 1, sizeof(uint32_t)),
        .faces = calloc(cells, sizeof(hex_faces)),
        .most_neighbours = 1,
        .thinned = thinned,
    };
    hex_step *steps = calloc(wanted + 1, sizeof *steps);
    bool built = steps && graph->starts && graph->targets && graph->faces;
    if (built) {
        list_neighbours(graph, steps, choose_steps(board, wanted, steps));
    }
    free(steps);
    return built;
}

void hex_adjacency_free(hex_adjacency *graph)
{
    free(graph->starts);
    free(graph->targets);
    free(graph->faces);
}
