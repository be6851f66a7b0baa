/* Why a game was drawn, or won by a wall. */
#include <ndhex/threats.h>

#include <stdlib.h>

#include "base/buffer.h"
#include "base/text.h"
#include "core/rules/flood.h"
#include "core/rules/state.h"

#define NONE UINT32_MAX

/* Reaches the player's stones group by group, those that take fewer contacts first. Returns one on
 * the high face, or NONE. */
static uint32_t cross_by_contacts(hex_flood *flood, const hex_board *touching, hex_cell *around,
                                  uint32_t *came_from)
{
    hex_flood_add_face(flood, HEX_FACE_LOW);
    for (size_t i = 0; i < flood->queued; i++) {
        came_from[flood->queue[i]] = NONE;
    }
    for (size_t begin = 0; begin < flood->queued;) {
        const hex_board *boards[] = {flood->board, touching};
        size_t end = SIZE_MAX;
        for (int pass = 0; pass < 2; pass++) {
            for (size_t i = begin; i < flood->queued && i < end; i++) {
                uint32_t cell = flood->queue[i];
                if (!(flood->marks[cell] & HEX_MARK_REACHED)) {
                    continue;
                }
                if (hex_layer_of(flood->layers, cell) == flood->layers.count - 1) {
                    return cell;
                }
                size_t before = flood->queued;
                for (size_t n = hex_board_neighbours(boards[pass], cell, around); n-- > 0;) {
                    hex_flood_add(flood, (uint32_t)around[n]);
                }
                while (before < flood->queued) {
                    came_from[flood->queue[before++]] = cell;
                }
            }
            end = pass == 0 ? flood->queued : end;
        }
        begin = end;
    }
    return NONE;
}

static hex_status list_contacts(const hex_board *board, const uint32_t *came_from, uint32_t end,
                                hex_cells *out, hex_error *err)
{
    size_t count = 0;
    for (uint32_t cell = end; came_from[cell] != NONE; cell = came_from[cell]) {
        count += hex_board_adjacent(board, cell, came_from[cell]) ? 0 : 2;
    }
    HEX_TRY(hex_cells_reserve(out, count, err));
    out->count = count;
    for (uint32_t cell = end; count > 0; cell = came_from[cell]) {
        if (!hex_board_adjacent(board, cell, came_from[cell])) {
            out->cells[--count] = cell;
            out->cells[--count] = came_from[cell];
        }
    }
    return HEX_OK;
}

static hex_status find_contacts(const hex_game *game, hex_flood *flood, const hex_board *touching,
                                hex_cells *out, hex_error *err)
{
    for (uint32_t cell = 0; cell < flood->cells; cell++) {
        flood->marks[cell] = game->groups.stones[cell] == HEX_NO_PLAYER ? 0 : flood->marks[cell];
    }
    uint32_t *came_from = calloc(flood->cells + 1, sizeof *came_from);
    hex_cell *around = calloc(hex_board_step_count(touching) + 1, sizeof *around);
    hex_status status = came_from && around ? HEX_OK : HEX_FAIL_MEMORY(err);
    uint32_t end = status == HEX_OK ? cross_by_contacts(flood, touching, around, came_from) : NONE;
    if (end != NONE) {
        status = list_contacts(game->board, came_from, end, out, err);
    }
    free(came_from);
    free(around);
    return status;
}

hex_status hex_game_missed_contacts(const hex_game *game, int player, hex_cells *out,
                                    hex_error *err)
{
    *out = (hex_cells){0};
    hex_flood flood;
    HEX_TRY(hex_flood_init(&flood, game, player, err));
    hex_board *touching = NULL;
    hex_status status = hex_board_create_touching(game->board, &touching, err);
    if (status == HEX_OK && !hex_board_equal(touching, game->board)) {
        status = find_contacts(game, &flood, touching, out, err);
    }
    hex_board_free(touching);
    hex_flood_release(&flood);
    return status;
}

static void add_cells(hex_buffer *text, const hex_board *board, const hex_cells *list)
{
    enum { MOST_NAMED = 40 };
    for (size_t i = 0; i < list->count && i < MOST_NAMED; i++) {
        hex_buffer_printf(text, " %s", hex_cell_name(board, list->cells[i]).text);
    }
    if (list->count > MOST_NAMED) {
        hex_buffer_printf(text, " and %zu more", list->count - MOST_NAMED);
    }
    hex_buffer_text(text, ".\n");
}

static hex_status explain_wall(const hex_game *game, hex_buffer *text, hex_error *err)
{
    hex_cells wall;
    HEX_TRY(hex_game_wall(game, &wall, err));
    if (wall.count > 0) {
        hex_buffer_printf(
            text, "A wall of %zu stone%s, with none to spare, bars the way from %s:", wall.count,
            hex_plural(wall.count), hex_goal_faces_name(game->board, 0).text);
        add_cells(text, game->board, &wall);
    }
    hex_cells_free(&wall);
    return HEX_OK;
}

static hex_status explain_no_chain(const hex_game *game, int player, hex_buffer *text,
                                   hex_error *err)
{
    hex_cells reached;
    hex_cells stoppers;
    HEX_TRY(hex_game_reach(game, player, HEX_FACE_LOW, &reached, &stoppers, err));
    hex_buffer_printf(text, "Player %d does not join %s: ", player + 1,
                      hex_goal_faces_name(game->board, player).text);
    if (reached.count == 0) {
        hex_buffer_text(text, "the others hold all of the first face.\n");
    } else {
        hex_buffer_printf(text, "the first face reaches %zu stone%s, ", reached.count,
                          hex_plural(reached.count));
        hex_buffer_text(text, stoppers.count ? "stopped by" : "and no step leads on");
        add_cells(text, game->board, &stoppers);
    }
    hex_cells_free(&reached);
    hex_cells_free(&stoppers);
    hex_cells contacts;
    HEX_TRY(hex_game_missed_contacts(game, player, &contacts, err));
    for (size_t i = 0; i < contacts.count; i += 2) {
        hex_buffer_printf(text, "%s %s and %s",
                          i ? "," : "  It would, if these counted, which touch without a facet:",
                          hex_cell_name(game->board, contacts.cells[i]).text,
                          hex_cell_name(game->board, contacts.cells[i + 1]).text);
    }
    hex_buffer_text(text, contacts.count ? ".\n" : "");
    hex_cells_free(&contacts);
    return HEX_OK;
}

hex_status hex_game_explain(const hex_game *game, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_buffer text = {0};
    hex_status status = game->now.walled ? explain_wall(game, &text, err) : HEX_OK;
    for (int player = 0;
         hex_game_is_drawn(game) && status == HEX_OK && player < game->rules.players; player++) {
        status = explain_no_chain(game, player, &text, err);
    }
    if (status != HEX_OK) {
        hex_buffer_free(&text);
        return status;
    }
    return hex_buffer_finish(&text, out, err);
}
