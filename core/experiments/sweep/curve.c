/* From the stones that each fill took to the crossing probability at any density.
 *
 * Give every cell a uniform random number, and a stone once the density passes it. A fill that
 * takes n of N stones then crosses at the n-th smallest number, which follows the distribution
 * Beta(n, N + 1 - n). Averaging over it exactly leaves less noise than drawing it would. */
#include <math.h>

#include "core/experiments/sweep/sweep.h"

/* Beside the likeliest number of stones, a smaller weight cannot show in a double. */
#define NEGLIGIBLE 1e-18

/* The fills say nothing of numbers of stones that none of them took, and at 95% confidence up to 3
 * fills in so many do. In a tail of the curve those outweigh all that was seen. This many fills,
 * added to the standard error, put them inside the usual interval of 1.96 errors. */
#define UNSEEN_FILLS 1.53

/* Sums over fills. Values are taken from the first, so that a small spread keeps its digits. */
typedef struct {
    double fills, first, sum, squares;
} sample;

static void sample_add(sample *values, double value, uint32_t fills)
{
    values->first = values->fills == 0 ? value : values->first;
    double offset = value - values->first;
    values->fills += fills;
    values->sum += fills * offset;
    values->squares += fills * offset * offset;
}

static hex_estimate sample_mean(const sample *values)
{
    double offset = values->sum / values->fills;
    double spread = fmax(values->squares / values->fills - offset * offset, 0);
    return (hex_estimate){values->first + offset,
                          values->fills > 1 ? sqrt(spread / (values->fills - 1)) : NAN};
}

/* The binomial distribution of the number of stones, read downwards, in unscaled weights. */
typedef struct {
    double cells, odds;
    uint32_t stones;
    double weight; /* Of exactly that many stones. */
    double above;  /* Of all greater numbers. */
} binomial;

static binomial binomial_top(uint32_t cells, double density)
{
    uint32_t likeliest = (uint32_t)fmin((cells + 1.0) * density, cells);
    binomial law = {cells, density / (1 - density), likeliest, 1, 0};
    while (law.stones < cells && law.weight > NEGLIGIBLE) {
        law.weight *= law.odds * (law.cells - law.stones) / (law.stones + 1.0);
        law.stones++;
    }
    return law;
}

/* The weight of at least so many stones. Calls must ask for ever fewer. */
static double binomial_tail(binomial *law, uint32_t stones)
{
    while (law->stones > stones && law->weight > law->above * NEGLIGIBLE) {
        law->above += law->weight;
        law->weight *= law->stones / (law->odds * (law->cells - law->stones + 1));
        law->stones--;
    }
    return law->stones < stones ? 0 : law->above + law->weight;
}

hex_estimate hex_sweep_crossing(const hex_sweep *sweep, double density)
{
    if (!(density > 0 && density < 1)) {
        return isnan(density) ? (hex_estimate){NAN, NAN} : (hex_estimate){density >= 1, 0};
    }
    binomial law = binomial_top((uint32_t)hex_board_cells(sweep->board), density);
    binomial whole = law;
    double total = binomial_tail(&whole, 0);
    sample crossings = {0};
    for (size_t i = sweep->tally_count; i-- > 0;) {
        hex_sweep_tally tally = sweep->tallies[i];
        sample_add(&crossings, binomial_tail(&law, tally.stones) / total, tally.fills);
    }
    hex_estimate crossing = sample_mean(&crossings);
    crossing.value = crossing.value > 1 ? 1 : crossing.value;
    crossing.error += UNSEEN_FILLS * fmax(crossing.value, 1 - crossing.value) / crossings.fills;
    return crossing;
}

hex_estimate hex_sweep_mean(const hex_sweep *sweep)
{
    double slots = (double)hex_board_cells(sweep->board) + 1;
    sample densities = {0};
    for (size_t i = 0; i < sweep->tally_count; i++) {
        sample_add(&densities, sweep->tallies[i].stones / slots, sweep->tallies[i].fills);
    }
    return sample_mean(&densities);
}

hex_estimate hex_sweep_width(const hex_sweep *sweep)
{
    double slots = (double)hex_board_cells(sweep->board) + 1;
    double mean = hex_sweep_mean(sweep).value;
    sample squares = {0};
    for (size_t i = 0; i < sweep->tally_count; i++) {
        double density = sweep->tallies[i].stones / slots;
        double beta_variance = density * (1 - density) / (slots + 1);
        sample_add(&squares, (density - mean) * (density - mean) + beta_variance,
                   sweep->tallies[i].fills);
    }
    hex_estimate variance = sample_mean(&squares);
    double width = sqrt(variance.value);
    return (hex_estimate){width, variance.error / (2 * width)};
}
