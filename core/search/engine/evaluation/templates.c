#include "core/search/engine/evaluation/templates.h"

static void add_reply(hex_playouts *games, int spot, int answer, int defender)
{
    hex_replies *replies = &games->replies[spot];
    if (replies->count < HEX_MAX_REPLIES) {
        replies->list[replies->count].spot = (uint16_t)answer;
        replies->list[replies->count++].defender = (uint16_t)defender;
    }
}

static void find_bridges(hex_playouts *games, int spot)
{
    /* Byte s holds a bit for each neighbour that is s. */
    unsigned around = 0;
    for (int k = 0; k < 6; k++) {
        around |= 1U << (8 * games->grid[spot + games->ring[k]] + k);
    }
    games->replies[spot].count = 0;
    for (int side = 0; side < 2; side++) {
        unsigned stones = around >> 8 * side & 63;
        unsigned flanked = (stones << 1 | stones >> 5) & (stones >> 1 | stones << 5);
        for (flanked &= around >> 8 * HEX_VACANT; flanked != 0; flanked &= flanked - 1) {
            add_reply(games, spot, spot + games->ring[__builtin_ctz(flanked)], side);
        }
    }
}

/* A ziggurat is held by four pairs: with one cell of each, the stone reaches the edge. `near` and
 * `far` are the two steps towards the edge, and the template spreads to the side of `far`. */
static bool add_ziggurat(hex_playouts *games, int stone, int near, int far)
{
    const int side = games->grid[stone];
    const int along = far - near;
    const int pairs[4][2] = {
        {near, far + along}, {along, far}, {2 * near, near + far}, {2 * far, 2 * far + along}};
    unsigned open = 0;
    for (int pair = 0; pair < 4; pair++) {
        int first = games->grid[stone + pairs[pair][0]];
        int second = games->grid[stone + pairs[pair][1]];
        if (first == HEX_VACANT && second == HEX_VACANT) {
            open |= 1U << pair;
        } else if (first != side && second != side) {
            return false;
        }
    }
    if (!(open & 1)) {
        return true; /* A stone stands on the second line, and bridges do the rest. */
    }
    for (int pair = 0; pair < 4; pair++) {
        if (open >> pair & 1) {
            add_reply(games, stone + pairs[pair][0], stone + pairs[pair][1], side);
            add_reply(games, stone + pairs[pair][1], stone + pairs[pair][0], side);
        }
    }
    return true;
}

/* `towards` is the first of the two directions that lead from the line to the edge. */
static void find_ziggurats(hex_playouts *games, int side, int first, int towards)
{
    int length = side == HEX_OWN ? games->columns : games->rows;
    int step = side == HEX_OWN ? 1 : games->stride;
    int one = games->ring[towards];
    int two = games->ring[towards + 1];
    for (int spot = first; length > 0; length--, spot += step) {
        if (games->grid[spot] == side && !add_ziggurat(games, spot, one, two)) {
            add_ziggurat(games, spot, two, one);
        }
    }
}

void hex_playouts_find_replies(hex_playouts *games)
{
    for (int index = 0; index < games->empty_count; index++) {
        find_bridges(games, games->order[index]);
    }
    if (games->rows >= 3 && games->columns >= 3) {
        find_ziggurats(games, HEX_OWN, games->origin + 2 * games->stride, 0);
        find_ziggurats(games, HEX_OWN, games->origin + (games->rows - 3) * games->stride, 3);
        find_ziggurats(games, HEX_OTHER, games->origin + 2, 4);
        find_ziggurats(games, HEX_OTHER, games->origin + games->columns - 3, 1);
    }
}
