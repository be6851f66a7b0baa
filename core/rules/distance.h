/* The cheapest path between a player's faces, which gives chains, routes and the distance to go. */
#ifndef CORE_RULES_DISTANCE_H
#define CORE_RULES_DISTANCE_H

#include <ndhex/game.h>

/* A path uses the player's stones and cells of `paid_owner`, which is the player or HEX_NO_PLAYER,
 * and pays 1 for each of the latter. `out` is empty when there is none. */
hex_status hex_cheapest_path(const hex_board *board, const int8_t *stones, int player,
                             int paid_owner, hex_cells *out, hex_error *err);

/* The same, with a say in how many steps A* may try before a search in waves takes over. */
hex_status hex_cheapest_path_within(const hex_board *board, const int8_t *stones, int player,
                                    int paid_owner, uint64_t steps, hex_cells *out, hex_error *err);

#endif
