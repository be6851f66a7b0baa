#include "core/search/solver/symmetry.h"

#include <stdlib.h>

#include "base/error.h"

/* Reverses the axes in `flipped`, and then exchanges two axes, which may be the same. */
typedef struct {
    unsigned flipped;
    int first, second;
} motion;

enum { MAX_MOTIONS = 1 + HEX_MAX_DIMENSIONS * HEX_MAX_DIMENSIONS };

static unsigned exchange_bits(unsigned bits, motion m)
{
    unsigned differ = (bits >> m.first ^ bits >> m.second) & 1;
    return bits ^ differ << m.first ^ differ << m.second;
}

static hex_cell move_cell(const hex_board *board, hex_cell cell, motion m)
{
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(board, cell, at);
    for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
        if (m.flipped >> axis & 1) {
            at[axis] = hex_board_extent(board, axis) - 1 - at[axis];
        }
    }
    int held = at[m.first];
    at[m.first] = at[m.second];
    at[m.second] = held;
    return hex_board_cell_at(board, at);
}

static bool keeps_board(const hex_board *board, motion m)
{
    if (hex_board_extent(board, m.first) != hex_board_extent(board, m.second)) {
        return false;
    }
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        hex_step step = hex_board_steps(board)[i];
        unsigned turned = (unsigned)(step.up | step.down) & m.flipped;
        if (!hex_board_has_step(board, exchange_bits(step.up ^ turned, m),
                                exchange_bits(step.down ^ turned, m))) {
            return false;
        }
    }
    return true;
}

static bool keeps_stones(const hex_game *game, motion m)
{
    const hex_board *board = hex_game_board(game);
    const int8_t *stones = hex_game_stones(game);
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        if (stones[cell] != HEX_NO_PLAYER && stones[move_cell(board, cell, m)] != stones[cell]) {
            return false;
        }
    }
    return true;
}

/* The whole group may have 8! members, so only those that are quick to list are tried. */
static size_t list_motions(const hex_game *game, motion *motions)
{
    int dimensions = hex_board_dimensions(hex_game_board(game));
    int spare = hex_game_rules(game)->goal == HEX_GOAL_WALL ? 1 : hex_game_players(game);
    unsigned all = (1U << dimensions) - 1;
    size_t count = 0;
    motions[count++] = (motion){.flipped = all};
    for (int axis = 0; axis < dimensions; axis++) {
        motions[count++] = (motion){.flipped = 1U << axis};
        for (int other = spare; other < axis; other++) {
            motions[count++] = (motion){0, other, axis};
            motions[count++] = (motion){all, other, axis};
        }
    }
    return count;
}

hex_status hex_symmetries_find(const hex_game *game, const hex_reduced_graph *reduced,
                               hex_symmetries *out, hex_error *err)
{
    const hex_board *board = hex_game_board(game);
    motion motions[MAX_MOTIONS];
    size_t count = 0;
    for (size_t i = 0, listed = list_motions(game, motions); i < listed; i++) {
        if (keeps_board(board, motions[i]) && keeps_stones(game, motions[i])) {
            motions[count++] = motions[i];
        }
    }
    *out = (hex_symmetries){count, reduced->count,
                            calloc(count + 1, reduced->count * sizeof(hex_vertex))};
    if (!out->images) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t vertex = 0; vertex < reduced->count; vertex++) {
            hex_cell image = move_cell(board, reduced->cells[vertex], motions[i]);
            out->images[i * reduced->count + vertex] = hex_reduced_vertex(reduced, image);
        }
    }
    return HEX_OK;
}

void hex_symmetries_free(hex_symmetries *symmetries)
{
    free(symmetries->images);
    *symmetries = (hex_symmetries){0};
}
