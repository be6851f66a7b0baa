/* For the wall goal: whether the first player can still connect.
 *
 * It keeps one route across the board that avoids the second player's stones, and searches again
 * only after one of them lands on it. */
#ifndef CORE_RULES_ROUTE_H
#define CORE_RULES_ROUTE_H

#include <ndhex/game.h>

typedef struct {
    const hex_board *board;
    bool *on_route;
    uint32_t *route;
    uint32_t length;
    bool intact;
    /* The search: cells wait in one stack for each row, linked through `next_waiting`. */
    uint32_t *came_from;
    uint32_t *next_waiting;
    uint32_t *row_stacks;
    uint32_t *seen;
    uint32_t seen_count;
} hex_route;

/* After a failure, release it all the same. */
bool hex_route_init(hex_route *route, const hex_board *board);
void hex_route_release(hex_route *route);

/* Tell it of every stone that the second player gains. Stones that leave cannot harm a route. */
void hex_route_block(hex_route *route, hex_cell cell);

bool hex_route_exists(hex_route *route, const int8_t *stones);

#endif
