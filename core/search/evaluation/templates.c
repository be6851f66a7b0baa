#include "core/search/evaluation/templates.h"

static hex_coin follow(const hex_coin *coins, int site)
{
    hex_coin found = {(uint16_t)site, false};
    while (coins[found.site].site != found.site) {
        found = (hex_coin){coins[found.site].site, found.opposite != coins[found.site].opposite};
    }
    return found;
}

static void add_pair(hex_playouts *games, int one, int other)
{
    hex_coin first = follow(games->coins, one);
    hex_coin second = follow(games->coins, other);
    if (first.site != second.site) {
        games->coins[second.site] = (hex_coin){first.site, first.opposite == second.opposite};
    }
}

/* Two empty neighbours carry a bridge when the cells on both sides of them are one player's. Half
 * the directions find every such pair. */
static void find_bridges(hex_playouts *games, int site)
{
    const uint8_t *at = games->grid + site;
    for (int k = 2; k <= 4; k++) {
        int flank = at[games->ring[k - 1]];
        bool bridge = (flank != HEX_VACANT) & (flank == at[games->ring[k + 1]]) &
                      (at[games->ring[k]] == HEX_VACANT);
        if (bridge) {
            add_pair(games, site, site + games->ring[k]);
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
            add_pair(games, stone + pairs[pair][0], stone + pairs[pair][1]);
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
    for (int site = first; length > 0; length--, site += step) {
        if (games->grid[site] == side && !add_ziggurat(games, site, one, two)) {
            add_ziggurat(games, site, two, one);
        }
    }
}

void hex_playouts_pair_cells(hex_playouts *games)
{
    for (int index = 0; index < games->empty_count; index++) {
        games->coins[games->empty[index]] = (hex_coin){games->empty[index], false};
    }
    for (int index = 0; index < games->empty_count; index++) {
        find_bridges(games, games->empty[index]);
    }
    if (games->rows >= 3 && games->columns >= 3) {
        find_ziggurats(games, HEX_OWN, games->origin + 2 * games->stride, 0);
        find_ziggurats(games, HEX_OWN, games->origin + (games->rows - 3) * games->stride, 3);
        find_ziggurats(games, HEX_OTHER, games->origin + 2, 4);
        find_ziggurats(games, HEX_OTHER, games->origin + games->columns - 3, 1);
    }
    for (int index = 0; index < games->empty_count; index++) {
        games->coins[games->empty[index]] = follow(games->coins, games->empty[index]);
    }
}
