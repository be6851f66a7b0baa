/* Asking for the winning cells at every stone would cost far more than a quick game itself. So this
 * marks the cells that each face of a player touches, by itself or through that player's stones.
 * Marks only spread as stones are added, and an empty cell with both wins. */
#include "core/play/match/forced_stones.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/rules/layers.h"

typedef struct {
    const hex_board *board;
    size_t cells;
    int chains; /* The players who have faces. */
    int8_t *stones;
    uint32_t *marks; /* Bits 2p and 2p + 1: the cell touches player p's low and high face. */
    uint32_t *stack;
    hex_cell *neighbours;
    uint32_t winning_cells[HEX_MAX_PLAYERS];
} face_contacts;

static bool touches_both(const face_contacts *contacts, size_t cell, int player)
{
    return (contacts->marks[cell] >> 2 * player & 3) == 3;
}

/* True when the cell holds the player's stone, which must then pass the mark on. */
static bool mark(face_contacts *contacts, size_t cell, int player, uint32_t bit)
{
    if (contacts->marks[cell] & bit) {
        return false;
    }
    contacts->marks[cell] |= bit;
    contacts->winning_cells[player] +=
        contacts->stones[cell] == HEX_NO_PLAYER && touches_both(contacts, cell, player);
    return contacts->stones[cell] == player;
}

static void spread(face_contacts *contacts, uint32_t stone, int player, uint32_t bit)
{
    contacts->stack[0] = stone;
    for (size_t waiting = 1; waiting > 0;) {
        size_t count =
            hex_board_neighbours(contacts->board, contacts->stack[--waiting], contacts->neighbours);
        for (size_t i = 0; i < count; i++) {
            if (mark(contacts, contacts->neighbours[i], player, bit)) {
                contacts->stack[waiting++] = (uint32_t)contacts->neighbours[i];
            }
        }
    }
}

static void mark_from_faces(face_contacts *contacts)
{
    memset(contacts->marks, 0, contacts->cells * sizeof *contacts->marks);
    memset(contacts->winning_cells, 0, sizeof contacts->winning_cells);
    for (int face = 0; face < 2 * contacts->chains; face++) {
        hex_layers layers = hex_layers_along(contacts->board, face / 2);
        for (uint32_t i = 0; i < layers.size; i++) {
            uint32_t cell = hex_layer_cell(layers, face % 2 ? layers.count - 1 : 0, i);
            if (mark(contacts, cell, face / 2, 1U << face)) {
                spread(contacts, cell, face / 2, 1U << face);
            }
        }
    }
}

/* True when the stone was forced. */
static bool place(face_contacts *contacts, hex_action move, unsigned resigned)
{
    bool forced = false;
    for (int player = 0; player < contacts->chains; player++) {
        forced |= player != move.player && !(resigned >> player & 1) &&
                  contacts->winning_cells[player] > 0;
        contacts->winning_cells[player] -= touches_both(contacts, move.cell, player);
    }
    contacts->stones[move.cell] = (int8_t)move.player;
    for (int face = 2 * move.player; face < 2 * move.player + 2; face++) {
        if (contacts->marks[move.cell] >> face & 1) {
            spread(contacts, (uint32_t)move.cell, move.player, 1U << face);
        }
    }
    return forced;
}

static uint64_t replay(face_contacts *contacts, const hex_game *game)
{
    uint64_t forced = 0;
    unsigned resigned = 0;
    hex_cell last = 0;
    bool marked = false;
    memset(contacts->stones, HEX_NO_PLAYER, contacts->cells);
    for (size_t index = 0; index < hex_game_action_count(game); index++) {
        hex_action action = hex_game_action(game, index);
        if (action.kind == HEX_MOVE_PLACE) {
            if (!marked) {
                mark_from_faces(contacts);
            }
            marked = true;
            forced += place(contacts, action, resigned);
            last = action.cell;
        } else if (action.kind == HEX_MOVE_RESIGN || action.kind == HEX_MOVE_FORFEIT) {
            resigned |= 1U << action.player;
        } else if (action.cell != HEX_NO_CELL) {
            if (action.kind == HEX_MOVE_SWAP_PIECES) {
                contacts->stones[last] = HEX_NO_PLAYER;
            }
            contacts->stones[action.cell] =
                (int8_t)(action.kind == HEX_EDIT_CLEAR ? HEX_NO_PLAYER : action.player);
            marked = false;
        }
    }
    return forced;
}

hex_status hex_count_forced_stones(const hex_game *game, uint64_t *out, hex_error *err)
{
    const hex_board *board = hex_game_board(game);
    size_t cells = (size_t)hex_board_cells(board);
    face_contacts contacts = {
        .board = board,
        .cells = cells,
        .chains = hex_game_has_wall(game) ? 1 : hex_game_players(game),
        .stones = malloc(cells),
        .marks = calloc(cells, sizeof *contacts.marks),
        .stack = calloc(cells, sizeof *contacts.stack),
        .neighbours = calloc(hex_board_step_count(board) + 1, sizeof *contacts.neighbours)};
    bool ready = contacts.stones && contacts.marks && contacts.stack && contacts.neighbours;
    *out = ready ? replay(&contacts, game) : 0;
    free(contacts.stones);
    free(contacts.marks);
    free(contacts.stack);
    free(contacts.neighbours);
    return ready ? HEX_OK : HEX_FAIL_MEMORY(err);
}
