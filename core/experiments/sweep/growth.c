#include "core/experiments/sweep/growth.h"

#include <stdlib.h>
#include <string.h>

/* A cell's marks. The root of a group gathers the faces of all its stones. */
enum { STONE = 1, ON_BORDER = 2, LOW_FACE = 4, HIGH_FACE = 8, BOTH_FACES = LOW_FACE | HIGH_FACE };

/* Cells are drawn this far ahead, so that memory has them ready on a large board. */
enum { LOOKAHEAD = 8 };

uint8_t *hex_growth_empty_marks(const hex_board *board, int player)
{
    size_t cells = hex_board_cells(board);
    size_t row = (size_t)hex_board_extent(board, 0);
    uint8_t *marks = malloc(cells);
    for (size_t cell = 0; marks && cell < cells; cell++) {
        size_t along = cell % row;
        if (along >= 2 && along + 1 < row) {
            marks[cell] = marks[cell - 1];
            continue;
        }
        hex_faces faces = hex_board_faces(board, cell);
        marks[cell] = (uint8_t)((faces.low | faces.high ? ON_BORDER : 0) |
                                (faces.low >> player & 1 ? LOW_FACE : 0) |
                                (faces.high >> player & 1 ? HIGH_FACE : 0));
    }
    return marks;
}

bool hex_growth_init(hex_growth *growth, const hex_board *board, const uint8_t *empty_marks)
{
    size_t cells = hex_board_cells(board);
    size_t steps = hex_board_step_count(board);
    *growth = (hex_growth){
        .board = board,
        .empty_marks = empty_marks,
        .marks = malloc(cells),
        .parents = malloc(cells * sizeof *growth->parents),
        .offsets = malloc((steps + 1) * sizeof *growth->offsets),
        .touching = malloc((steps + 1) * sizeof *growth->touching),
    };
    for (size_t step = 0; growth->offsets && step < steps; step++) {
        growth->offsets[step] = (int32_t)hex_board_steps(board)[step].offset;
    }
    return growth->marks && growth->parents && growth->offsets && growth->touching;
}

void hex_growth_free(hex_growth *growth)
{
    free(growth->marks);
    free(growth->parents);
    free(growth->offsets);
    free(growth->touching);
}

/* Lists the stones next to a cell. Every neighbour is written and only stones are kept, because a
 * branch on a random stone is so often mispredicted. */
static size_t find_touching(const hex_growth *growth, size_t step_count, int32_t cell)
{
    const uint8_t *marks = growth->marks;
    const int32_t *offsets = growth->offsets;
    int32_t *touching = growth->touching;
    size_t count = 0;
    if (!(marks[cell] & ON_BORDER)) {
        for (size_t step = 0; step < step_count; step++) {
            int32_t neighbour = cell + offsets[step];
            touching[count] = neighbour;
            count += marks[neighbour] & STONE;
        }
        return count;
    }
    const hex_step *steps = hex_board_steps(growth->board);
    hex_faces faces = hex_board_faces(growth->board, (hex_cell)cell);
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
static bool add_stone(hex_growth *growth, size_t step_count, int32_t cell)
{
    int32_t *parents = growth->parents;
    size_t count = find_touching(growth, step_count, cell);
    int32_t root = cell;
    unsigned faces = growth->marks[cell];
    parents[cell] = -1;
    for (size_t i = 0; i < count; i++) {
        int32_t other = find_root(parents, growth->touching[i]);
        if (other != root) {
            int32_t larger = parents[other] <= parents[root] ? other : root;
            int32_t smaller = other + root - larger;
            faces |= growth->marks[other];
            parents[larger] += parents[smaller];
            parents[smaller] = larger;
            root = larger;
        }
    }
    growth->marks[cell] |= STONE;
    growth->marks[root] |= (uint8_t)(faces & BOTH_FACES);
    return (faces & BOTH_FACES) == BOTH_FACES;
}

uint32_t hex_growth_cross(hex_growth *growth, hex_random random)
{
    uint32_t cells = (uint32_t)hex_board_cells(growth->board);
    size_t step_count = hex_board_step_count(growth->board);
    memcpy(growth->marks, growth->empty_marks, cells);
    uint32_t coming[LOOKAHEAD];
    for (size_t i = 0; i < LOOKAHEAD; i++) {
        coming[i] = hex_random_below(&random, cells);
    }
    uint32_t stones = 0;
    for (size_t i = 0; stones < cells; i = (i + 1) % LOOKAHEAD) {
        uint32_t cell = coming[i];
        coming[i] = hex_random_below(&random, cells);
        __builtin_prefetch(&growth->marks[coming[i]]);
        __builtin_prefetch(&growth->parents[coming[i]]);
        if (!(growth->marks[cell] & STONE)) {
            stones++;
            if (add_stone(growth, step_count, (int32_t)cell)) {
                return stones;
            }
        }
    }
    return 0;
}
