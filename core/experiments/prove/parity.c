/* The argument, in Kuhn's form for a box.
 *
 * Take the players' axes, and add one layer of points beyond the high face of each. A point in the
 * layer of player p has label p + 1, and so has a cell with a high stone of player p. A cell with
 * only low stones has label 0. Let box k be the face on which all coordinates from k on are 0.
 *
 * Add up, modulo 2, the rainbows and doors of every simplex of every box (simplex.h). Each simplex
 * gives an even number. An inner door comes twice, and a door on the floor of box k is a rainbow of
 * box k - 1, so those cancel. No other side of a box has a door. That leaves the corner, which is a
 * rainbow, and the rainbows of the whole box. But in those a low stone would touch a high stone of
 * its own colour, or the high face, which the formula forbids. */
#include "core/experiments/prove/parity.h"

#include "base/random.h"
#include "core/experiments/prove/simplex.h"
#include "core/experiments/prove/sums.h"

typedef struct {
    int at[HEX_MAX_DIMENSIONS];
} point;

/* The points from `first` to `last`, with both. */
typedef struct {
    point first, last;
} region;

typedef struct {
    const hex_formula *formula;
    const hex_parity_plan *plan;
    region whole;
    hex_circuit circuit;
    hex_sums sums;
    double simplices_done;
} argument;

/* The first player in whose extra layer the point lies, or HEX_NO_PLAYER for a cell. */
static int layer_of(const argument *job, const point *where)
{
    for (int player = 0; player < job->formula->players; player++) {
        if (where->at[player] == job->whole.last.at[player]) {
            return player;
        }
    }
    return HEX_NO_PLAYER;
}

/* The variable of a stone on a cell. A mirror exchanges the two sides. */
static int stone_at(const argument *job, const point *where, int player, bool high)
{
    int coordinates[HEX_MAX_DIMENSIONS] = {0};
    for (int axis = 0; axis < job->formula->players; axis++) {
        int along = where->at[axis];
        coordinates[axis] =
            job->plan->cut.mirrored >> axis & 1 ? job->whole.last.at[axis] - 1 - along : along;
    }
    hex_cell cell = hex_board_cell_at(job->formula->board, coordinates);
    return hex_formula_variable(job->formula, cell, player,
                                high != (job->plan->cut.mirrored >> player & 1));
}

/* Of several high stones on one cell, the first counts. */
static hex_labels labels_at(argument *job, const point *where)
{
    int players = job->formula->players;
    int layer = layer_of(job, where);
    hex_labels labels = hex_fixed_label(layer + 1);
    if (layer != HEX_NO_PLAYER) {
        return labels;
    }
    int none_yet[HEX_MAX_PLAYERS] = {0};
    for (int player = 0; player < players; player++) {
        none_yet[player] = where->at[player] == 0 ? HEX_FALSE : stone_at(job, where, player, true);
        labels.is[player + 1] = hex_circuit_and(&job->circuit, none_yet, (size_t)player + 1);
        none_yet[player] = -labels.is[player + 1];
    }
    labels.is[0] = hex_circuit_and(&job->circuit, none_yet, (size_t)players);
    return labels;
}

/* Cuts a region in two across its longest axis. False for a single point. */
static bool halve(const region *part, region halves[2], int *across)
{
    int longest = 0;
    for (int axis = 0; axis < HEX_MAX_DIMENSIONS; axis++) {
        int length = part->last.at[axis] - part->first.at[axis];
        if (length > longest) {
            longest = length;
            *across = axis;
        }
    }
    halves[0] = halves[1] = *part;
    if (longest > 0) {
        halves[0].last.at[*across] = part->first.at[*across] + longest / 2;
        halves[1].first.at[*across] = halves[0].last.at[*across] + 1;
    }
    return longest > 0;
}

/* Some corners of a simplex. */
typedef struct {
    region bounds;
    uint64_t hash;
} face;

static face face_without(const point *corners, int count, int left_out)
{
    face found = {.bounds = {corners[left_out == 0], corners[left_out == 0]}};
    for (int corner = 0; corner < count; corner++) {
        if (corner == left_out) {
            continue;
        }
        uint64_t hash = 1;
        for (int axis = 0; axis < HEX_MAX_DIMENSIONS; axis++) {
            int along = corners[corner].at[axis];
            int *first = &found.bounds.first.at[axis];
            int *last = &found.bounds.last.at[axis];
            *first = along < *first ? along : *first;
            *last = along > *last ? along : *last;
            hash = hex_mix(hash + (uint64_t)along);
        }
        found.hash += hash;
    }
    return found;
}

/* A key starts with the way to the face through the halving by which the sums are added, so that
 * terms which cancel together lie together. */
static uint64_t key_of(const argument *job, const face *side)
{
    uint64_t key = 0;
    int used = 0;
    region halves[2];
    int across = 0;
    for (region part = job->whole; halve(&part, halves, &across); used++) {
        bool high = side->bounds.first.at[across] > halves[0].last.at[across];
        key |= (uint64_t)high << (63 - used);
        part = halves[high];
    }
    return key | side->hash >> used;
}

/* A low stone of player p leaves no corner for label p + 1. */
static void refute_full_rainbow(const argument *job, const hex_simplex *simplex,
                                const point *corners)
{
    int players = simplex->dimension;
    unsigned all = (2U << players) - 1;
    hex_case rainbow = hex_case_with((hex_case){0}, simplex->rainbow_without[players + 1]);
    for (int corner = 0; corner <= players; corner++) {
        hex_case low = hex_case_with(rainbow, simplex->corners[corner].is[0]);
        for (int player = 0; player < players && !low.absurd; player++) {
            hex_case stone = hex_case_with(low, stone_at(job, &corners[corner], player, false));
            hex_simplex_refute_crowding(simplex, player + 1 < players ? stone : low,
                                        all & ~(1U << corner), all & ~(1U | 2U << player));
        }
    }
    hex_simplex_refute_crowding(simplex, rainbow, all, all & ~1U);
}

/* A door on the low side of axis p would lack label p + 1. True when it lies on such a side. */
static bool refute_side_door(const hex_simplex *simplex, const face *door, int left_out)
{
    int dimension = simplex->dimension;
    for (int axis = 0; axis + 1 < dimension; axis++) {
        if (door->bounds.last.at[axis] == 0) {
            hex_case open = hex_case_with((hex_case){0}, simplex->rainbow_without[left_out]);
            hex_simplex_refute_crowding(simplex, open, ((2U << dimension) - 1) & ~(1U << left_out),
                                        ((1U << dimension) - 1) & ~(2U << axis));
            return true;
        }
    }
    return false;
}

/* The sum of a simplex's rainbows, proved even, without those that are proved impossible. */
static hex_sum sum_simplex(argument *job, const point *corners, int dimension)
{
    hex_simplex simplex = {.circuit = &job->circuit, .dimension = dimension};
    for (int corner = 0; corner <= dimension; corner++) {
        simplex.corners[corner] = labels_at(job, &corners[corner]);
    }
    hex_simplex_build(&simplex);
    hex_term terms[HEX_LABELS + 1];
    size_t count = 0;
    for (int left_out = 0; left_out <= dimension + 1; left_out++) {
        face side = face_without(corners, dimension + 1, left_out);
        int rainbow = simplex.rainbow_without[left_out];
        if (left_out > job->formula->players) {
            refute_full_rainbow(job, &simplex, corners);
            job->circuit.sat->done = ++job->simplices_done / job->plan->simplices;
        } else if (rainbow != HEX_FALSE && !refute_side_door(&simplex, &side, left_out)) {
            terms[count++] = (hex_term){key_of(job, &side), rainbow};
        }
    }
    hex_sum sum = hex_sum_of(&job->sums, terms, count);
    hex_simplex_refute_odd(&simplex, hex_sum_literal(&job->sums, sum));
    return sum;
}

/* Sums over the simplices of the cube on `base`, for every ranking of the axes that have none yet.
 */
static hex_sum sum_cube(argument *job, const point *base, int dimension, int *ranks,
                        unsigned unranked)
{
    if (unranked == 0) {
        point corners[HEX_LABELS] = {0};
        for (int corner = 0; corner <= dimension; corner++) {
            hex_triangulation_corner(&job->plan->cut, dimension, ranks, corner, corners[corner].at);
            for (int axis = 0; axis < HEX_MAX_DIMENSIONS; axis++) {
                corners[corner].at[axis] += base->at[axis];
            }
        }
        return sum_simplex(job, corners, dimension);
    }
    hex_sum sum = HEX_EMPTY_SUM;
    for (unsigned rest = unranked; rest && hex_circuit_running(&job->circuit); rest &= rest - 1) {
        ranks[__builtin_ctz(rest)] = dimension - __builtin_popcount(unranked);
        hex_sum part = sum_cube(job, base, dimension, ranks, unranked & ~(rest & -rest));
        sum = hex_sum_add(&job->sums, sum, part);
    }
    return sum;
}

/* Sums over the cubes of all boxes that have this cell for their lowest corner. */
static hex_sum sum_cell(argument *job, const point *base)
{
    hex_sum sum = HEX_EMPTY_SUM;
    for (int dimension = job->formula->players; dimension > 0; dimension--) {
        int ranks[HEX_MAX_DIMENSIONS] = {0};
        hex_sum cube = sum_cube(job, base, dimension, ranks, (1U << dimension) - 1);
        sum = hex_sum_add(&job->sums, sum, cube);
        if (base->at[dimension - 1] != 0) {
            break;
        }
    }
    return sum;
}

static hex_sum sum_region(argument *job, const region *part)
{
    region halves[2];
    int across = 0;
    if (!hex_circuit_running(&job->circuit) || layer_of(job, &part->first) != HEX_NO_PLAYER) {
        return HEX_EMPTY_SUM;
    }
    if (!halve(part, halves, &across)) {
        return sum_cell(job, &part->first);
    }
    hex_sum low = sum_region(job, &halves[0]);
    return hex_sum_add(&job->sums, low, sum_region(job, &halves[1]));
}

bool hex_parity_plan_for(const hex_formula *formula, hex_parity_plan *plan)
{
    int players = formula->players;
    double orders = 1;
    double cubes = 1;
    double inner = 1;
    for (int axis = 0; axis < players; axis++) {
        double extent = hex_board_extent(formula->board, axis);
        orders *= axis + 1;
        cubes *= extent;
        inner *= (1 - 0.5 / extent) * (1 - 0.5 / extent);
    }
    plan->simplices = cubes * orders;
    /* The cases of crowding, and a measured allowance for the pairs of corners and the sums. Near
     * the faces, most cases are absurd. */
    plan->lemmas =
        plan->simplices * (((players + 3) * orders + 13 * players * players) * inner + 20);
    return hex_triangulation_find(formula->board, players, &plan->cut);
}

uint64_t hex_parity_argue(const hex_formula *formula, const hex_parity_plan *plan, hex_sat *sat)
{
    argument job = {.formula = formula, .plan = plan};
    job.circuit = (hex_circuit){.sat = sat, .variables = formula->variables};
    job.sums.circuit = &job.circuit;
    for (int axis = 0; axis < formula->players; axis++) {
        job.whole.last.at[axis] = hex_board_extent(formula->board, axis);
    }
    sum_region(&job, &job.whole);
    hex_sums_free(&job.sums);
    hex_circuit_free(&job.circuit);
    return job.circuit.lemmas;
}
