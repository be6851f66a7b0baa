#include "core/experiments/count/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS_IN_A_LIMB = 19, LIMBS_BETWEEN_POLLS = 1 << 20 };
#define LIMB_OF_DIGITS UINT64_C(10000000000000000000)

/* mantissa x 2^exponent, for numbers past the range of a double. */
typedef struct {
    long double mantissa;
    int exponent;
} wide_real;

static wide_real wide_real_of(const mp_limb_t *number, size_t limbs)
{
    while (limbs > 1 && number[limbs - 1] == 0) {
        limbs--;
    }
    long double lower = limbs > 1 ? ldexpl((long double)number[limbs - 2], -64) : 0;
    return (wide_real){(long double)number[limbs - 1] + lower, 64 * ((int)limbs - 1)};
}

/* Uses the number up. */
static bool report(mp_limb_t *number, size_t limbs, wide_real whole, hex_count_budget *budget,
                   hex_count_number *out)
{
    wide_real own = wide_real_of(number, limbs);
    long double ratio = own.mantissa / whole.mantissa;
    out->share = (double)ldexpl(ratio, own.exponent - whole.exponent);
    out->log10_share = (double)log10l(ratio) + (own.exponent - whole.exponent) * log10(2);
    size_t length = (limbs + limbs / 64 + 1) * DIGITS_IN_A_LIMB;
    out->digits = calloc(length + 1, 1);
    if (!out->digits) {
        budget->state = HEX_COUNT_NO_MEMORY;
        return false;
    }
    char *first = out->digits + length;
    do {
        mp_limb_t rest = mpn_divrem_1(number, 0, number, (mp_size_t)limbs, LIMB_OF_DIGITS);
        for (int digit = 0; digit < DIGITS_IN_A_LIMB; digit++, rest /= 10) {
            *--first = (char)('0' + rest % 10);
        }
        while (limbs > 0 && number[limbs - 1] == 0) {
            limbs--;
        }
    } while (limbs > 0);
    while (first[0] == '0' && first[1] != '\0') {
        first++;
    }
    memmove(out->digits, first, strlen(first) + 1);
    return hex_count_poll(budget, -1);
}

/* The paths to the two terminal nodes, each as a number of `limbs` limbs. A cell without a stone
 * counts weights[0] times, and one with a stone weights[1] times. With `by_stones` each number is
 * instead a polynomial, which is added as one long number, since no coefficient overflows its
 * limbs. A stone shifts it by one coefficient. */
static mp_limb_t *count_paths(const hex_decision_diagram *diagram, size_t limbs,
                              const uint64_t weights[2], bool by_stones, hex_count_budget *budget)
{
    size_t shift = by_stones ? limbs : 0;
    mp_limb_t *before = hex_count_take(budget, diagram->levels[0].count * limbs, sizeof *before);
    if (before) {
        before[diagram->root * limbs] = 1;
    }
    for (size_t place = 0; before && place + 1 < diagram->level_count; place++) {
        const hex_decision_level *level = &diagram->levels[place];
        size_t length = limbs + place * shift;
        mp_limb_t *after = hex_count_take(budget, level[1].count * (length + shift), sizeof *after);
        for (size_t i = 0, work = LIMBS_BETWEEN_POLLS; after && i < 2 * level->count; i++) {
            mp_limb_t *sum = &after[level->next[i / 2][i % 2] * (length + shift) + i % 2 * shift];
            mpn_addmul_1(sum, &before[i / 2 * length], (mp_size_t)length, weights[i % 2]);
            work = work >= LIMBS_BETWEEN_POLLS ? 0 : work + length;
            if (work == 0 && !hex_count_poll(budget, -1)) {
                hex_count_give_back(budget, after);
                after = NULL;
            }
        }
        hex_count_give_back(budget, before);
        before = after;
    }
    return before;
}

bool hex_count_report(const hex_decision_diagram *diagrams, mp_limb_t *by_winners, size_t limbs,
                      hex_count_budget *budget, hex_count_result *result)
{
    mp_limb_t *sum = hex_count_take(budget, limbs, sizeof *sum);
    if (!sum) {
        return false;
    }
    uint64_t total = 0;
    for (size_t i = 0; i <= (size_t)result->players; i++) {
        mpn_add_n(sum, sum, &by_winners[i * limbs], (mp_size_t)limbs);
        total += i < (size_t)result->players ? result->weights[i] : 0;
    }
    wide_real fills = wide_real_of(sum, limbs);
    bool going = report(sum, limbs, fills, budget, &result->fills);
    hex_count_give_back(budget, sum);
    for (size_t i = 0; going && i <= (size_t)result->players; i++) {
        going = report(&by_winners[i * limbs], limbs, fills, budget, &result->winner_counts[i]);
    }
    for (int player = 0; going && player < result->players; player++) {
        uint64_t weights[] = {total - result->weights[player], result->weights[player]};
        mp_limb_t *paths = count_paths(&diagrams[player], limbs, weights, false, budget);
        going = paths && report(&paths[HEX_NODE_CROSSED * limbs], limbs, fills, budget,
                                &result->crossings[player]);
        hex_count_give_back(budget, paths);
    }
    return going;
}

bool hex_count_by_stones(const hex_decision_diagram *diagram, hex_count_budget *budget,
                         hex_count_number **out)
{
    size_t terms = diagram->level_count;
    size_t limbs = terms / 64 + 1;
    *out = calloc(terms + 1, sizeof **out);
    if (!*out) {
        budget->state = HEX_COUNT_NO_MEMORY;
        return false;
    }
    mp_limb_t *last = count_paths(diagram, limbs, (uint64_t[]){1, 1}, true, budget);
    bool going = last != NULL;
    for (size_t stones = 0; going && stones < terms; stones++) {
        mp_limb_t *all = &last[(HEX_NODE_BLOCKED * terms + stones) * limbs];
        mp_limb_t *crossing = &last[(HEX_NODE_CROSSED * terms + stones) * limbs];
        mpn_add_n(all, all, crossing, (mp_size_t)limbs);
        going = report(crossing, limbs, wide_real_of(all, limbs), budget, &(*out)[stones]);
    }
    hex_count_give_back(budget, last);
    return going;
}
