/* The source of every kernel. Define KERNEL as its name, and include this once. */
#include "core/search/evaluation/kernel.h"

#include <string.h>

#include "base/random.h"

#define UNROLLED _Pragma("GCC unroll 8")

static const hex_lanes no_lanes = {0};
static const hex_lanes all_lanes = {UINT64_MAX, UINT64_MAX};

static inline uint16_t count_lanes(hex_lanes lanes)
{
    return (uint16_t)(__builtin_popcountll(lanes[0]) + __builtin_popcountll(lanes[1]));
}

/* Copies the position into every lane. Only the edges themselves are reached so far. */
static void set_up(const hex_playouts *games)
{
    const hex_lanes owned[2] = {no_lanes, all_lanes};
    const int stride = games->stride;
    const int first = games->origin - stride - 1;
    const int span = (games->rows + 1) * stride + games->columns + 2;
    for (int side = 0; side < 2; side++) {
        memset(games->reach[side][0] + first, 0, (size_t)span * sizeof(hex_lanes));
        memset(games->reach[side][1] + first, 0, (size_t)span * sizeof(hex_lanes));
    }
    for (int column = 0; column < games->columns; column++) {
        int top = games->origin + column;
        games->reach[HEX_OWN][0][top - stride] = all_lanes;
        games->reach[HEX_OWN][1][top + games->rows * stride] = all_lanes;
    }
    for (int row = 0; row < games->rows; row++) {
        int left = games->origin + row * stride;
        games->reach[HEX_OTHER][0][left - 1] = all_lanes;
        games->reach[HEX_OTHER][1][left + games->columns] = all_lanes;
        for (int site = left; site < left + games->columns; site++) {
            games->stones[HEX_OWN][site] = owned[games->grid[site] == HEX_OWN];
            games->stones[HEX_OTHER][site] = owned[games->grid[site] == HEX_OTHER];
        }
    }
}

static void fill(const hex_playouts *games, uint64_t seed)
{
    for (int index = 0; index < games->empty_count; index++) {
        int site = games->empty[index];
        hex_coin coin = games->coins[site];
        uint64_t tosses = hex_mix(seed + coin.site * UINT64_C(0x9e3779b97f4a7c15));
        tosses ^= 0 - (uint64_t)coin.opposite;
        hex_lanes own = {(tosses & ~HEX_STARVED_LANE(HEX_OWN)) | HEX_STARVED_LANE(HEX_OTHER),
                         ~tosses};
        games->stones[HEX_OWN][site] = own;
        games->stones[HEX_OTHER][site] = ~own;
    }
}

/* One pass over the board, forwards for `step` 1 and backwards for -1. True if anything spread. */
static inline bool sweep(const hex_playouts *games, const hex_lanes *restrict stones,
                         hex_lanes *restrict reach, const int step)
{
    const int down = step * games->stride;
    const int columns = games->columns;
    int first = games->origin + (step > 0 ? 0 : (games->rows - 1) * games->stride + columns - 1);
    hex_lanes changed = no_lanes;
    for (int row = games->rows; row > 0; row--, first += down) {
        hex_lanes *here = reach + first;
        const hex_lanes *stone = stones + first;
        /* Of a cell's six neighbours, three were loaded for the cell before it. */
        hex_lanes behind = here[-step];
        hex_lanes above = here[-down];
        hex_lanes below = here[down - step];
        hex_lanes old = *here;
#pragma GCC unroll 2
        for (int column = columns; column > 0; column--, here += step, stone += step) {
            hex_lanes around = above | below;
            above = here[step - down];
            below = here[down];
            hex_lanes ahead = here[step];
            behind = (behind | ((around | ahead) | (above | below))) & *stone;
            changed |= behind ^ old;
            *here = behind;
            old = ahead;
        }
    }
    return (changed[0] | changed[1]) != 0;
}

static void flood(const hex_playouts *games, int side, int edge)
{
    const hex_lanes *stones = games->stones[side];
    hex_lanes *reach = games->reach[side][edge];
    bool forwards = edge == 0;
    while (forwards ? sweep(games, stones, reach, 1) : sweep(games, stones, reach, -1)) {
        forwards = !forwards;
    }
}

static inline void tally_side(const hex_playouts *games, int side, hex_lanes won)
{
    const int stride = games->stride;
    for (int row = 0; row < games->rows; row++) {
        int first = games->origin + row * stride;
        for (int site = first; site < first + games->columns; site++) {
            hex_playout_tally *tally = &games->tallies[site];
            hex_lanes both = all_lanes;
            UNROLLED
            for (int edge = 0; edge < 2; edge++) {
                const hex_lanes *at = games->reach[side][edge] + site;
                hex_lanes touches =
                    at[-stride] | at[1 - stride] | at[-1] | at[1] | at[stride - 1] | at[stride];
                tally->touches[side][edge] = count_lanes(touches);
                both &= touches;
            }
            tally->saves[side] = count_lanes(both & ~won);
            tally->carries[side] = count_lanes(both & won);
            tally->wins[side] = (both[0] & HEX_STARVED_LANE(side)) != 0;
        }
    }
}

static void play_out(hex_playouts *games, uint64_t seed)
{
    set_up(games);
    fill(games, seed);
    for (int side = 0; side < 2; side++) {
        flood(games, side, 0);
        flood(games, side, 1);
    }
    hex_lanes won[2] = {no_lanes, no_lanes};
    const hex_lanes *last_row =
        games->reach[HEX_OWN][0] + games->origin + (games->rows - 1) * games->stride;
    for (int column = 0; column < games->columns; column++) {
        won[HEX_OWN] |= last_row[column];
    }
    won[HEX_OTHER] = ~won[HEX_OWN];
    games->own_wins = count_lanes(won[HEX_OWN]);
    for (int side = 0; side < 2; side++) {
        games->connected[side] = (won[side][0] & HEX_STARVED_LANE(side)) != 0;
        tally_side(games, side, won[side]);
    }
}

const hex_search_kernel KERNEL = {.play_out = play_out};
