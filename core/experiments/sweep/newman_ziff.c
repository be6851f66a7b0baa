#include "core/experiments/sweep/newman_ziff.h"

#include <stdlib.h>
#include <string.h>

/* A cell's marks. The root of a group gathers the faces of all its stones. */
enum { STONE = 1, ON_BORDER = 2, LOW_FACE = 4, HIGH_FACE = 8, BOTH_FACES = LOW_FACE | HIGH_FACE };

/* Cells are drawn this far ahead, so that memory has them ready on a large board. */
enum { LOOKAHEAD = 8, STEPS_BETWEEN_POLLS = 1 << 19 };

static void add_marks(uint8_t *marks, size_t count, int added)
{
    for (size_t i = 0; i < count; i++) {
        marks[i] |= (uint8_t)added;
    }
}

/* The box of the first axes is copied along the next, since a division for each cell and axis would
 * take seconds. */
uint8_t *hex_newman_ziff_empty_marks(const hex_board *board, int player)
{
    uint8_t *marks = calloc(hex_board_cells(board), 1);
    for (int axis = 0; marks && axis < hex_board_dimensions(board); axis++) {
        size_t layer = hex_board_stride(board, axis);
        size_t last = layer * (size_t)(hex_board_extent(board, axis) - 1);
        for (size_t start = layer; start <= last; start += layer) {
            memcpy(marks + start, marks, layer);
        }
        add_marks(marks, layer, ON_BORDER | (axis == player ? LOW_FACE : 0));
        add_marks(marks + last, layer, ON_BORDER | (axis == player ? HIGH_FACE : 0));
    }
    return marks;
}

bool hex_newman_ziff_init(hex_newman_ziff *groups, const hex_board *board,
                          const uint8_t *empty_marks)
{
    size_t cells = hex_board_cells(board);
    size_t steps = hex_board_step_count(board);
    *groups = (hex_newman_ziff){
        .board = board,
        .empty_marks = empty_marks,
        .marks = malloc(cells),
        .parents = malloc(cells * sizeof *groups->parents),
        .offsets = malloc((steps + 1) * sizeof *groups->offsets),
        .touching = malloc((steps + 1) * sizeof *groups->touching),
    };
    for (size_t step = 0; groups->offsets && step < steps; step++) {
        groups->offsets[step] = (int32_t)hex_board_steps(board)[step].offset;
    }
    return groups->marks && groups->parents && groups->offsets && groups->touching;
}

void hex_newman_ziff_free(hex_newman_ziff *groups)
{
    free(groups->marks);
    free(groups->parents);
    free(groups->offsets);
    free(groups->touching);
}

/* Lists the stones next to a cell. Every neighbour is written and only stones are kept, because a
 * branch on a random stone is so often mispredicted. */
static size_t find_touching(const hex_newman_ziff *groups, size_t step_count, int32_t cell)
{
    const uint8_t *marks = groups->marks;
    const int32_t *offsets = groups->offsets;
    int32_t *touching = groups->touching;
    size_t count = 0;
    if (!(marks[cell] & ON_BORDER)) {
        for (size_t step = 0; step < step_count; step++) {
            int32_t neighbour = cell + offsets[step];
            touching[count] = neighbour;
            count += marks[neighbour] & STONE;
        }
        return count;
    }
    const hex_step *steps = hex_board_steps(groups->board);
    hex_faces faces = hex_board_faces(groups->board, (hex_cell)cell);
    for (size_t step = 0; step < step_count; step++) {
        /* The cell itself is still empty, so it stands in for a neighbour off the board. */
        int32_t neighbour = cell + (offsets[step] & -(int32_t)hex_step_fits(steps[step], faces));
        touching[count] = neighbour;
        count += marks[neighbour] & STONE;
    }
    return count;
}

static int32_t find_root(int32_t *parents, int32_t stone)
{
    int32_t root = stone;
    while (parents[root] >= 0) {
        root = parents[root];
    }
    while (stone != root) {
        int32_t next = parents[stone];
        parents[stone] = root;
        stone = next;
    }
    return root;
}

/* True when the new stone's group joins both faces. */
static bool add_stone(hex_newman_ziff *groups, size_t step_count, int32_t cell)
{
    int32_t *parents = groups->parents;
    size_t count = find_touching(groups, step_count, cell);
    int32_t root = cell;
    unsigned faces = groups->marks[cell];
    parents[cell] = -1;
    for (size_t i = 0; i < count; i++) {
        int32_t other = find_root(parents, groups->touching[i]);
        if (other != root) {
            int32_t larger = parents[other] <= parents[root] ? other : root;
            int32_t smaller = other + root - larger;
            faces |= groups->marks[other];
            parents[larger] += parents[smaller];
            parents[smaller] = larger;
            root = larger;
        }
    }
    groups->marks[cell] |= STONE;
    groups->marks[root] |= (uint8_t)(faces & BOTH_FACES);
    return (faces & BOTH_FACES) == BOTH_FACES;
}

uint32_t hex_newman_ziff_cross(hex_newman_ziff *groups, hex_random random, hex_deadline *deadline)
{
    uint32_t cells = (uint32_t)hex_board_cells(groups->board);
    size_t step_count = hex_board_step_count(groups->board);
    memcpy(groups->marks, groups->empty_marks, cells);
    uint32_t coming[LOOKAHEAD];
    for (size_t i = 0; i < LOOKAHEAD; i++) {
        coming[i] = hex_random_below(&random, cells);
    }
    uint32_t stones = 0;
    uint32_t between_polls = STEPS_BETWEEN_POLLS / (uint32_t)(step_count + 1);
    uint32_t until_poll = between_polls;
    for (size_t i = 0; stones < cells; i = (i + 1) % LOOKAHEAD) {
        uint32_t cell = coming[i];
        coming[i] = hex_random_below(&random, cells);
        __builtin_prefetch(&groups->marks[coming[i]]);
        __builtin_prefetch(&groups->parents[coming[i]]);
        if (!(groups->marks[cell] & STONE)) {
            stones++;
            if (add_stone(groups, step_count, (int32_t)cell)) {
                return stones;
            }
        }
        if (--until_poll == 0) {
            if (!hex_deadline_poll(deadline, -1)) {
                return 0;
            }
            until_poll = between_polls;
        }
    }
    return 0;
}
