/* Shortest chains and distances, by breadth-first search from a player's low face. */
#include <stdlib.h>
#include <string.h>

#include <ndhex/game.h>

#include "base/error.h"

#define NONE UINT32_MAX

/* A path pays 1 for each cell of `paid_owner`. Free cells join the front of the queue, which is a
 * ring. A cell's price is the same from every side, so its first path is a cheapest one. */
typedef struct {
    const hex_game *game;
    int player;
    int paid_owner;
    uint32_t cells;
    uint32_t *came_from;
    uint32_t *queue;
    uint32_t head;
    uint32_t waiting;
} search;

static void reach(search *s, uint32_t cell, uint32_t from)
{
    int owner = hex_game_stone(s->game, cell);
    if (s->came_from[cell] != NONE || (owner != s->player && owner != s->paid_owner)) {
        return;
    }
    s->came_from[cell] = from;
    if (owner == s->paid_owner) {
        s->queue[(s->head + s->waiting) % s->cells] = cell;
    } else {
        s->head = (s->head + s->cells - 1) % s->cells;
        s->queue[s->head] = cell;
    }
    s->waiting++;
}

/* Returns the far end of a cheapest path, or NONE. */
static uint32_t cross(search *s)
{
    const hex_board *board = hex_game_board(s->game);
    const hex_step *steps = hex_board_steps(board);
    size_t step_count = hex_board_step_count(board);
    for (uint32_t cell = 0; cell < s->cells; cell++) {
        if (hex_board_faces(board, cell).low >> s->player & 1) {
            reach(s, cell, cell);
        }
    }
    while (s->waiting > 0) {
        uint32_t cell = s->queue[s->head];
        s->head = (s->head + 1) % s->cells;
        s->waiting--;
        hex_faces faces = hex_board_faces(board, cell);
        if (faces.high >> s->player & 1) {
            return cell;
        }
        for (size_t i = 0; i < step_count; i++) {
            if (hex_step_fits(steps[i], faces)) {
                reach(s, (uint32_t)(cell + steps[i].offset), cell);
            }
        }
    }
    return NONE;
}

static hex_status trace_back(const search *s, uint32_t end, hex_cells *out, hex_error *err)
{
    size_t count = 1;
    for (uint32_t cell = end; s->came_from[cell] != cell; cell = s->came_from[cell]) {
        count++;
    }
    out->cells = calloc(count, sizeof *out->cells);
    if (!out->cells) {
        return HEX_FAIL_MEMORY(err);
    }
    out->count = count;
    for (uint32_t cell = end; count > 0; cell = s->came_from[cell]) {
        out->cells[--count] = cell;
    }
    return HEX_OK;
}

static hex_status cheapest_path(const hex_game *game, int player, int paid_owner, hex_cells *out,
                                hex_error *err)
{
    *out = (hex_cells){0};
    if (player < 0 || player >= hex_game_players(game)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no player %lld in this %d-player game",
                        player + 1LL, hex_game_players(game));
    }
    size_t cells = (size_t)hex_board_cells(hex_game_board(game));
    uint32_t *memory = malloc(2 * cells * sizeof *memory);
    if (!memory) {
        return HEX_FAIL_MEMORY(err);
    }
    memset(memory, 0xff, 2 * cells * sizeof *memory);
    search s = {game, player, paid_owner, (uint32_t)cells, memory, memory + cells, 0, 0};
    uint32_t end = cross(&s);
    hex_status status = end == NONE ? HEX_OK : trace_back(&s, end, out, err);
    free(memory);
    return status;
}

hex_status hex_game_chain(const hex_game *game, int player, hex_cells *out, hex_error *err)
{
    return cheapest_path(game, player, player, out, err);
}

hex_status hex_game_route(const hex_game *game, int player, hex_cells *out, hex_error *err)
{
    return cheapest_path(game, player, HEX_NO_PLAYER, out, err);
}

hex_status hex_game_distance(const hex_game *game, int player, int *out, hex_error *err)
{
    hex_cells path;
    HEX_TRY(hex_game_route(game, player, &path, err));
    *out = path.count > 0 ? 0 : HEX_CUT_OFF;
    for (size_t i = 0; i < path.count; i++) {
        *out += hex_game_stone(game, path.cells[i]) == HEX_NO_PLAYER;
    }
    hex_cells_free(&path);
    return HEX_OK;
}

void hex_cells_free(hex_cells *list)
{
    if (list) {
        free(list->cells);
        *list = (hex_cells){0};
    }
}
