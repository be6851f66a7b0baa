#include "core/search/analysis/analysis.h"

#include <stdlib.h>

#include "base/error.h"

/* Gives each group its place, player by player and then by first stone. `index_of` gets one more
 * than that place at the cell that stands for the group. */
static void number_groups(hex_analysis *a, uint32_t *index_of)
{
    const hex_board *board = hex_game_board(a->game);
    const int8_t *stones = hex_game_stones(a->game);
    for (int player = 0; player < hex_game_players(a->game); player++) {
        for (hex_cell cell = 0, cells = hex_board_cells(board); cell < cells; cell++) {
            if (stones[cell] != player) {
                continue;
            }
            uint32_t *index = &index_of[hex_game_group(a->game, cell)];
            *index = *index ? *index : (uint32_t)++a->group_count;
            hex_group *group = &a->groups[*index - 1];
            hex_faces faces = hex_board_faces(board, cell);
            group->player = player;
            group->low |= faces.low >> player & 1;
            group->high |= faces.high >> player & 1;
            group->stones.count++;
        }
    }
}

static void list_stones(hex_analysis *a, const uint32_t *index_of)
{
    size_t used = 0;
    for (size_t i = 0; i < a->group_count; i++) {
        hex_cell_span *stones = &a->groups[i].stones;
        stones->cells = a->group_stones + used;
        used += stones->count;
        stones->count = 0;
    }
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(a->game)); cell++) {
        if (hex_game_stone(a->game, cell) != HEX_NO_PLAYER) {
            hex_cell_span *stones = &a->groups[index_of[hex_game_group(a->game, cell)] - 1].stones;
            a->group_stones[(size_t)(stones->cells - a->group_stones) + stones->count++] = cell;
        }
    }
}

hex_status hex_find_groups(hex_analysis *analysis, hex_error *err)
{
    size_t cells = (size_t)hex_board_cells(hex_game_board(analysis->game));
    size_t stones = cells - hex_game_empty_count(analysis->game);
    uint32_t *index_of = calloc(cells, sizeof *index_of);
    analysis->groups = calloc(stones + 1, sizeof *analysis->groups);
    analysis->group_stones = calloc(stones + 1, sizeof *analysis->group_stones);
    bool room = index_of && analysis->groups && analysis->group_stones;
    if (room) {
        number_groups(analysis, index_of);
        list_stones(analysis, index_of);
    }
    free(index_of);
    return room ? HEX_OK : HEX_FAIL_MEMORY(err);
}

uint8_t *hex_find_group_faces(const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    const int8_t *stones = hex_game_stones(game);
    uint8_t *touched = calloc(hex_board_cells(board), sizeof *touched);
    for (hex_cell cell = 0; touched && cell < hex_board_cells(board); cell++) {
        if (stones[cell] != HEX_NO_PLAYER) {
            touched[hex_game_group(game, cell)] |= hex_faces_of(board, cell, stones[cell]);
        }
    }
    return touched;
}
