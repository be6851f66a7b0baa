#include "core/experiments/fill/sliced/stragglers.h"

static uint64_t turned_left(uint64_t word, uint64_t turn)
{
    return word << (turn & 63) | word >> (-turn & 63);
}

/* Bit t: turned left by t, none of the lanes falls on one that is taken. */
static uint64_t free_turns(uint64_t lanes, uint64_t taken)
{
    uint64_t clashing = 0;
    for (; lanes != 0; lanes &= lanes - 1) {
        clashing |= turned_left(taken, 64 - (uint64_t)__builtin_ctzll(lanes));
    }
    return ~clashing;
}

bool hex_stragglers_add(hex_stragglers *stragglers, const hex_isa *isa, const hex_plane *from,
                        const uint64_t *open, uint64_t *won)
{
    if (stragglers->count == HEX_MOST_GATHERED) {
        return false;
    }
    hex_turned_lanes *lanes = &stragglers->gathered[stragglers->count].lanes;
    for (size_t word = 0; word < isa->lanes / 64; word++) {
        uint64_t taken = stragglers->taken[word];
        uint64_t turns = taken ? free_turns(open[word], taken) : UINT64_MAX;
        if (turns == 0) {
            return false;
        }
        lanes->lanes[word] = open[word];
        lanes->turns[word] = (uint64_t)__builtin_ctzll(turns);
    }
    for (size_t word = 0; word < isa->lanes / 64; word++) {
        stragglers->taken[word] |= turned_left(open[word], lanes->turns[word]);
    }
    isa->copy_lanes(from, lanes, stragglers->count > 0, stragglers->plane.stones);
    stragglers->gathered[stragglers->count++].won = won;
    return true;
}

void hex_stragglers_finish(hex_stragglers *stragglers, const hex_isa *isa,
                           const hex_flood_space *space)
{
    if (stragglers->count == 0) {
        return;
    }
    uint64_t won[HEX_MAX_WORDS];
    uint64_t open[HEX_MAX_WORDS];
    for (size_t word = 0; word < isa->lanes / 64; word++) {
        won[word] = ~stragglers->taken[word];
        stragglers->taken[word] = 0;
    }
    isa->flood(&stragglers->plane, space, 0, won, open);
    for (size_t index = 0; index < stragglers->count; index++) {
        const hex_turned_lanes *lanes = &stragglers->gathered[index].lanes;
        for (size_t word = 0; word < isa->lanes / 64; word++) {
            stragglers->gathered[index].won[word] |=
                turned_left(won[word], 64 - lanes->turns[word]) & lanes->lanes[word];
        }
    }
    stragglers->count = 0;
}
