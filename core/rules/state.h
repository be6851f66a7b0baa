/* The inside of a game, shared by the files of this folder. */
#ifndef CORE_RULES_STATE_H
#define CORE_RULES_STATE_H

#include "core/rules/groups.h"
#include "core/rules/route.h"

/* Everything but the stones that an action may change. Undo restores it whole. */
typedef struct {
    uint32_t moves;
    uint16_t removals;
    uint16_t resigned;
    uint8_t turn;
    bool sides_swapped;
    bool walled;
} hex_game_state;

typedef struct {
    hex_game_state before;
    uint32_t cell;
    uint8_t kind;
    int8_t player;
} hex_entry;

struct hex_game {
    hex_board *board;
    hex_rules rules;
    hex_groups groups;
    hex_route route; /* Only where the wall is not the same as a chain. */
    hex_game_state now;
    hex_entry *history;
    size_t history_count;
    size_t history_capacity;
};

/* Checks a caller's rules against the board, and fills in the defaults. */
hex_status hex_rules_resolve(const hex_board *board, const hex_rules *given, hex_rules *out,
                             hex_error *err);

/* Checks that an action is legal, and completes its player and cell. */
hex_status hex_action_resolve(const hex_game *game, hex_action *action, hex_error *err);

hex_status hex_check_player(const hex_game *game, int player, hex_error *err);

/* Makes an empty list with room for so many cells. */
hex_status hex_cells_reserve(hex_cells *list, size_t capacity, hex_error *err);

#endif
