/* The source of every kernel. Define KERNEL as its name, and include this once. */
#include "core/search/engine/evaluation/kernel.h"

#include "core/support/random.h"

#define UNROLLED _Pragma("GCC unroll 8")

/* Vectors go by pointer, because how they pass by value depends on the instruction set. */
static const hex_lanes no_lanes = {0};
static const hex_lanes all_lanes = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

static inline bool any_lane(const hex_lanes *lanes)
{
    return ((*lanes)[0] | (*lanes)[1] | (*lanes)[2] | (*lanes)[3]) != 0;
}

static inline uint16_t count_lanes(const hex_lanes *lanes)
{
    return (uint16_t)(__builtin_popcountll((*lanes)[0]) + __builtin_popcountll((*lanes)[1]) +
                      __builtin_popcountll((*lanes)[2]) + __builtin_popcountll((*lanes)[3]));
}

/* Copies the position into every lane, with one ring of the margin. */
static void set_up(const hex_playouts *games)
{
    static const hex_lanes starts[2][3] = {
        {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}, {0}, {HEX_STARVED_LANE(HEX_OTHER)}},
        {{0}, {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}, {HEX_STARVED_LANE(HEX_OWN)}}};
    for (int row = -1; row <= games->rows; row++) {
        int first = games->origin + row * games->stride;
        for (int spot = first - 1; spot <= first + games->columns; spot++) {
            UNROLLED
            for (int side = 0; side < 2; side++) {
                games->stones[side][spot] = starts[side][games->grid[spot]];
                games->reach[side][0][spot] = no_lanes;
                games->reach[side][1][spot] = no_lanes;
            }
        }
    }
    for (int column = 0; column < games->columns; column++) {
        int top = games->origin + column;
        games->reach[HEX_OWN][0][top - games->stride] = all_lanes;
        games->reach[HEX_OWN][1][top + games->rows * games->stride] = all_lanes;
    }
    for (int row = 0; row < games->rows; row++) {
        int left = games->origin + row * games->stride;
        games->reach[HEX_OTHER][0][left - 1] = all_lanes;
        games->reach[HEX_OTHER][1][left + games->columns] = all_lanes;
    }
}

enum { LONGEST_EXCHANGE = 3 };

/* Defends the connections of the starting position. `placed` holds, for each side, the lanes where
 * it has just taken the spot; those that get an answer are removed. */
static void defend_connections(const hex_playouts *games, int spot, hex_lanes placed[2], int depth)
{
    const hex_replies *replies = &games->replies[spot];
    for (int index = 0; index < replies->count; index++) {
        int target = replies->list[index].spot;
        int defender = replies->list[index].defender;
        hex_lanes answered =
            placed[!defender] & ~(games->stones[0][target] | games->stones[1][target]);
        games->stones[defender][target] |= answered;
        placed[!defender] ^= answered;
        if (games->replies[target].count > 1 && depth < LONGEST_EXCHANGE && any_lane(&answered)) {
            hex_lanes in_turn[2] = {no_lanes, no_lanes};
            in_turn[defender] = answered;
            defend_connections(games, target, in_turn, depth + 1);
        }
    }
}

/* Defends the bridges that have arisen during the games. */
static inline void defend_bridges(const hex_playouts *games, int spot, const hex_lanes placed[2])
{
    hex_lanes *restrict own = games->stones[HEX_OWN] + spot;
    hex_lanes *restrict other = games->stones[HEX_OTHER] + spot;
    const int stride = games->stride;
    const int ring[8] = {-1, -stride, 1 - stride, 1, stride, stride - 1, -1, -stride};
    hex_lanes by_own = placed[HEX_OWN];
    hex_lanes by_other = placed[HEX_OTHER];
    UNROLLED
    for (int k = 1; k <= 6; k++) {
        hex_lanes taken = own[ring[k]] | other[ring[k]];
        hex_lanes own_answer = by_other & own[ring[k - 1]] & own[ring[k + 1]] & ~taken;
        hex_lanes other_answer = by_own & other[ring[k - 1]] & other[ring[k + 1]] & ~taken;
        own[ring[k]] |= own_answer;
        other[ring[k]] |= other_answer;
        by_other ^= own_answer;
        by_own ^= other_answer;
    }
}

static void fill(const hex_playouts *games, uint64_t seed)
{
    hex_random seeder = {seed};
    hex_lanes older = no_lanes;
    hex_lanes newer = no_lanes;
    for (int word = 0; word < HEX_LANES / 64; word++) {
        older[word] = hex_random_next(&seeder);
        newer[word] = hex_random_next(&seeder);
    }
    for (int index = 0; index < games->empty_count; index++) {
        /* xorshift128+, in each word. */
        hex_lanes coins = older + newer;
        hex_lanes mixed = older ^ older << 23;
        older = newer;
        newer = mixed ^ newer ^ mixed >> 18 ^ newer >> 5;

        int spot = games->order[index];
        hex_lanes empty = ~(games->stones[HEX_OWN][spot] | games->stones[HEX_OTHER][spot]);
        hex_lanes placed[2] = {empty & coins, empty & ~coins};
        games->stones[HEX_OWN][spot] |= placed[HEX_OWN];
        games->stones[HEX_OTHER][spot] |= placed[HEX_OTHER];
        defend_connections(games, spot, placed, 0);
        defend_bridges(games, spot, placed);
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
    return any_lane(&changed);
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

static inline void tally_side(const hex_playouts *games, int side, const hex_lanes *won)
{
    const int stride = games->stride;
    for (int row = 0; row < games->rows; row++) {
        int first = games->origin + row * stride;
        for (int spot = first; spot < first + games->columns; spot++) {
            hex_tally *tally = &games->tallies[spot];
            hex_lanes both = all_lanes;
            UNROLLED
            for (int edge = 0; edge < 2; edge++) {
                const hex_lanes *at = games->reach[side][edge] + spot;
                hex_lanes touches =
                    at[-stride] | at[1 - stride] | at[-1] | at[1] | at[stride - 1] | at[stride];
                tally->touches[side][edge] = count_lanes(&touches);
                both &= touches;
            }
            hex_lanes saves = both & ~*won;
            hex_lanes carries = both & *won;
            tally->saves[side] = count_lanes(&saves);
            tally->carries[side] = count_lanes(&carries);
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
    games->own_wins = count_lanes(&won[HEX_OWN]);
    for (int side = 0; side < 2; side++) {
        games->connected[side] = (won[side][0] & HEX_STARVED_LANE(side)) != 0;
        tally_side(games, side, &won[side]);
    }
}

enum { WIDTH = 8, PARTS = HEX_NET_HIDDEN / WIDTH };
typedef float units __attribute__((vector_size(WIDTH * sizeof(float)), may_alias));
typedef int32_t unit_bits __attribute__((vector_size(WIDTH * sizeof(float))));

static inline const units *line_of(const hex_net *net, int line)
{
    return (const units *)net->lines[line];
}

static inline void run_one(const hex_net *net, const hex_net_input *input, hex_net_output *output)
{
    units hidden[PARTS] = {0};
    UNROLLED
    for (int pick = 0; pick < HEX_NET_PICKS; pick++) {
        const units *weights = line_of(net, HEX_LINE_PATTERNS + input->picks[pick]);
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            hidden[part] += weights[part];
        }
    }
    UNROLLED
    for (int real = 0; real < HEX_NET_REALS; real++) {
        const units *weights = line_of(net, HEX_LINE_REALS + real);
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            hidden[part] += weights[part] * input->reals[real];
        }
    }
    UNROLLED
    for (int part = 0; part < PARTS; part++) {
        unit_bits bits = (unit_bits)hidden[part];
        hidden[part] = (units)(bits & ~(bits >> 31)); /* Negative units become zero. */
    }
    UNROLLED
    for (int out = 0; out < HEX_NET_OUTPUTS; out++) {
        const units *weights = line_of(net, HEX_LINE_OUTPUTS + out);
        units sum = hidden[0] * weights[0];
        UNROLLED
        for (int part = 1; part < PARTS; part++) {
            sum += hidden[part] * weights[part];
        }
        output->of[out] =
            ((sum[0] + sum[4]) + (sum[2] + sum[6])) + ((sum[1] + sum[5]) + (sum[3] + sum[7]));
    }
}

static void run_net(const hex_net *net, const hex_net_input *inputs, size_t count,
                    hex_net_output *outputs)
{
    for (size_t index = 0; index < count; index++) {
        run_one(net, &inputs[index], &outputs[index]);
    }
}

const hex_search_kernel KERNEL = {.play_out = play_out, .run_net = run_net};
