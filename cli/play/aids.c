#include "cli/play/aids.h"

#include <ndhex/analyse.h>
#include <ndhex/describe.h>
#include <ndhex/threats.h>

/* Up to this much work for all players together, the aids are worked out after each move, and a
 * stone at the cursor is tried out at each key. Beyond that the keys would lag. */
enum { MOST_WORK = 1 << 29, MOST_PREVIEW_WORK = 1 << 24 };

/* Measured, in steps: what a search spends on a cell besides its steps, and a minimum cut against a
 * shortest path. */
enum { CELL_WORK = 150, CUT_FACTOR = 12 };

static uint64_t work_of(const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    return hex_board_cells(board) * (hex_board_step_count(board) + CELL_WORK) *
           (uint64_t)hex_game_players(game) * (hex_game_has_wall(game) ? CUT_FACTOR : 1);
}

bool play_aids_are_quick(const hex_game *game)
{
    return work_of(game) <= MOST_WORK;
}

static void find_needs(const hex_game *game, int *needs)
{
    for (int player = 0; player < hex_game_players(game); player++) {
        if (hex_game_needs(game, player, &needs[player], NULL) != HEX_OK) {
            needs[player] = 0;
        }
    }
}

static void label_empty_cells(play_aids *aids, const hex_game *game, hex_cell_span span, char label,
                              int player)
{
    for (size_t i = 0; i < span.count; i++) {
        if (hex_game_stone(game, span.cells[i]) == HEX_NO_PLAYER) {
            cli_signs_label(&aids->signs, span.cells[i], label, player);
        }
    }
}

/* Through an open hole the chain reaches nearly everything, so its reach is shown up to them. */
static void mark_wall(play_aids *aids, const hex_game *game)
{
    hex_cells holes = {0};
    hex_cells reached = {0};
    hex_game *closed = NULL;
    bool fine = hex_game_wall_holes(game, &holes, NULL) == HEX_OK &&
                hex_game_copy(game, &closed, NULL) == HEX_OK;
    for (size_t i = 0; fine && i < holes.count; i++) {
        fine = hex_game_set_up(closed, 1, holes.cells[i], NULL) == HEX_OK;
    }
    if (fine && hex_game_reach(closed, 0, HEX_FACE_LOW, &reached, NULL, NULL) == HEX_OK) {
        label_empty_cells(aids, game, (hex_cell_span){reached.cells, reached.count},
                          PLAY_REACH_SIGN, 0);
        label_empty_cells(aids, game, (hex_cell_span){holes.cells, holes.count}, PLAY_HOLE_SIGN, 1);
    }
    hex_game_free(closed);
    hex_cells_free(&holes);
    hex_cells_free(&reached);
}

/* Where carriers overlap, the warning shows. */
static void mark_bridges(play_aids *aids, const hex_game *game)
{
    hex_bridges list = {0};
    hex_game_bridges(game, &list, NULL);
    for (int cuttable = 0; cuttable <= 1; cuttable++) {
        for (size_t i = 0; i < list.count; i++) {
            const hex_bridge *bridge = &list.bridges[i];
            if (bridge->cuttable == cuttable) {
                label_empty_cells(aids, game, bridge->link.carrier,
                                  cuttable ? PLAY_CUTTABLE_SIGN : PLAY_BRIDGE_SIGN,
                                  bridge->link.player);
                ++*(cuttable ? &aids->cuttable_bridges : &aids->safe_bridges);
            }
        }
    }
    hex_bridges_free(&list);
}

static void forget(play_aids *aids)
{
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        hex_bytes_free(&aids->threats[player]);
        aids->needs[player] = 0;
    }
    hex_cells_free(&aids->new_threats);
    aids->previewed = false;
    aids->safe_bridges = aids->cuttable_bridges = aids->signs.count = 0;
}

void play_aids_update(play_aids *aids, const hex_game *game, int reader)
{
    forget(aids);
    if (!aids->off && aids->wall) {
        mark_wall(aids, game);
    }
    if (!aids->off && aids->bridges) {
        mark_bridges(aids, game);
    }
    if (!aids->off && play_aids_are_quick(game)) {
        find_needs(game, aids->needs);
    }
    bool threatened = false;
    for (int player = 0; player < hex_game_players(game); player++) {
        if (aids->needs[player] == 1) {
            hex_describe_threat(game, player, reader, &aids->threats[player], NULL);
            threatened = true;
        }
    }
    if (threatened) {
        cli_signs_threats(&aids->signs, game);
    }
    label_empty_cells(aids, game, (hex_cell_span){aids->starred.cells, aids->starred.count}, '*',
                      HEX_NO_PLAYER);
    aids->fixed_signs = aids->signs.count;
}

void play_aids_preview(play_aids *aids, const hex_game *game, hex_cell cell)
{
    hex_game *after = NULL;
    int mover = hex_game_to_move(game);
    hex_cells_free(&aids->new_threats);
    aids->signs.count = aids->fixed_signs;
    aids->previewed = !aids->off && cell != HEX_NO_CELL && work_of(game) <= MOST_PREVIEW_WORK &&
                      hex_game_copy(game, &after, NULL) == HEX_OK &&
                      hex_game_play(after, cell, NULL) == HEX_OK;
    if (aids->previewed) {
        find_needs(after, aids->needs_after);
        hex_game_winning_cells(after, mover, &aids->new_threats, NULL);
        cli_signs_add(&aids->signs,
                      (hex_terminal_sign){.kind = HEX_TERMINAL_PREVIEW, .player = mover},
                      aids->new_threats.cells, aids->new_threats.count);
    }
    hex_game_free(after);
}

void play_aids_free(play_aids *aids)
{
    forget(aids);
    hex_cells_free(&aids->starred);
    cli_signs_free(&aids->signs);
}
