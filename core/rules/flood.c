#include "core/rules/flood.h"

#include <stdlib.h>

#include "base/error.h"
#include "core/rules/state.h"

hex_status hex_flood_init(hex_flood *flood, const hex_game *game, int player, hex_error *err)
{
    HEX_TRY(hex_check_player(game, player, err));
    size_t cells = (size_t)hex_board_cells(game->board);
    bool large = hex_wave_pays(game->board);
    *flood = (hex_flood){
        .board = game->board,
        .layers = hex_layers_along(game->board, player),
        .cells = (uint32_t)cells,
        .marks = malloc(cells),
        .queue = calloc(cells, sizeof(uint32_t)),
        .neighbours = calloc(hex_board_step_count(game->board) + 1, sizeof(hex_cell)),
        .wave = large ? hex_wave_create(game->board) : NULL,
    };
    if (!flood->marks || !flood->queue || !flood->neighbours || (large && !flood->wave)) {
        hex_flood_release(flood);
        return HEX_FAIL_MEMORY(err);
    }
    const int8_t *stones = game->groups.stones;
    uint8_t *marks = flood->marks;
    for (size_t cell = 0; cell < cells; cell++) {
        marks[cell] = stones[cell] == HEX_NO_PLAYER || stones[cell] == player ? HEX_MARK_OPEN : 0;
    }
    return HEX_OK;
}

void hex_flood_release(hex_flood *flood)
{
    free(flood->marks);
    free(flood->queue);
    free(flood->neighbours);
    hex_wave_free(flood->wave);
}

void hex_flood_add(hex_flood *flood, uint32_t cell)
{
    uint8_t *marks = &flood->marks[cell];
    if (!(*marks & (HEX_MARK_REACHED | HEX_MARK_STOPPER))) {
        *marks |= *marks & HEX_MARK_OPEN ? HEX_MARK_REACHED : HEX_MARK_STOPPER;
        flood->queue[flood->queued++] = cell;
    }
}

void hex_flood_add_face(hex_flood *flood, hex_face face)
{
    uint32_t layer = face == HEX_FACE_LOW ? 0 : flood->layers.count - 1;
    for (uint32_t i = 0; i < flood->layers.size; i++) {
        hex_flood_add(flood, hex_layer_cell(flood->layers, layer, i));
    }
}

static void spread_in_waves(hex_flood *flood)
{
    while (flood->expanded < flood->queued) {
        uint32_t *waiting = flood->queue + flood->expanded;
        size_t open = 0;
        for (size_t i = 0; i < flood->queued - flood->expanded; i++) {
            uint32_t cell = waiting[i];
            if (flood->marks[cell] & HEX_MARK_REACHED) {
                waiting[i] = waiting[open];
                waiting[open++] = cell;
            }
        }
        flood->expanded = flood->queued;
        const uint32_t *found = NULL;
        for (size_t i = hex_wave_advance(flood->wave, waiting, open, &found); i-- > 0;) {
            hex_flood_add(flood, found[i]);
        }
    }
}

void hex_flood_restart(hex_flood *flood)
{
    flood->queued = flood->expanded = 0;
    if (flood->wave) {
        hex_wave_restart(flood->wave);
    }
}

void hex_flood_spread(hex_flood *flood)
{
    if (flood->wave) {
        spread_in_waves(flood);
        return;
    }
    while (flood->expanded < flood->queued && flood->queued < flood->cells) {
        uint32_t cell = flood->queue[flood->expanded++];
        if (flood->marks[cell] & HEX_MARK_REACHED) {
            for (size_t i = hex_board_neighbours(flood->board, cell, flood->neighbours); i-- > 0;) {
                hex_flood_add(flood, (uint32_t)flood->neighbours[i]);
            }
        }
    }
}

hex_status hex_flood_list(const hex_flood *flood, unsigned marks, hex_cells *out, hex_error *err)
{
    size_t count = 0;
    for (uint32_t cell = 0; cell < flood->cells; cell++) {
        count += (flood->marks[cell] & marks) == marks;
    }
    HEX_TRY(hex_cells_reserve(out, count, err));
    for (uint32_t cell = 0; out->count < count; cell++) {
        if ((flood->marks[cell] & marks) == marks) {
            out->cells[out->count++] = cell;
        }
    }
    return HEX_OK;
}
