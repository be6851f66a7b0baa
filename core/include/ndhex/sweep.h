/* Site percolation: how likely one player's stones are to cross, at every density of stones.
 *
 * Each fill adds stones in random order and notes how many it took to cross. That one number
 * answers for all densities at once (Newman and Ziff, 2000). */
#ifndef NDHEX_SWEEP_H
#define NDHEX_SWEEP_H

#include <ndhex/board.h>

HEX_BEGIN_DECLS

#define HEX_MAX_SWEEP_CELLS (1 << 26) /* Each takes 5 bytes on every thread, and 5 more. */
#define HEX_MAX_SWEEP_FILLS 4000000000
#define HEX_MAX_SWEEP_SIZES 32

/* The fills of one board. Never changes once created. */
typedef struct hex_sweep hex_sweep;

typedef struct {
    size_t struct_size;
    int player;     /* Whose two faces are to be joined. */
    uint64_t fills; /* Default: 1000. */
    uint64_t seed;  /* One seed gives one result. Boards of other sizes get other streams. */
    int threads;    /* Default: all cores. */
    hex_progress_fn progress;
    void *context;
} hex_sweep_options;

/* A measured value, and its standard error. NAN stands for what the data cannot tell. */
typedef struct {
    double value;
    double error;
} hex_estimate;

/* Says whether hex_sweep_create would take the board and the options, without the work. */
hex_status hex_sweep_check(const hex_board *board, const hex_sweep_options *options,
                           hex_error *err);

/* Runs the fills. `options` may be NULL. A board that the player cannot cross even when it is full
 * gets HEX_ERR_UNSUPPORTED. */
hex_status hex_sweep_create(const hex_board *board, const hex_sweep_options *options,
                            hex_sweep **out, hex_error *err);
void hex_sweep_free(hex_sweep *sweep);

/* Lives as long as the sweep. */
const hex_board *hex_sweep_board(const hex_sweep *sweep);

/* Fewer than were asked for if `progress` stopped the work. On a large board that may be none, and
 * then every estimate is NAN. */
uint64_t hex_sweep_fills(const hex_sweep *sweep);

/* The probability of crossing when each cell holds a stone with probability `density`. Its error
 * allows for what no fill met, so that 1.96 errors either way make a 95% interval in the tails too.
 * Where that interval reaches 0 or 1, its other end is all that the fills can show. */
hex_estimate hex_sweep_crossing(const hex_sweep *sweep, double density);

/* The mean and the standard deviation of the density at which the board is first crossed. */
hex_estimate hex_sweep_mean(const hex_sweep *sweep);
hex_estimate hex_sweep_width(const hex_sweep *sweep);

typedef struct {
    size_t struct_size;
    hex_estimate threshold;   /* Its error combines the next two. */
    double statistical_error; /* From the number of fills. */
    double systematic_error;  /* From the finite sizes. */
    hex_estimate nu;          /* The exponent by which the width falls: side^(-1/nu). Its error is
                                 statistical only. */
} hex_threshold;

/* Extrapolates to an endless board, by fitting each board's mean against its width. The sweeps have
 * one adjacency and player, and boards of about one shape in different sizes; others get
 * HEX_ERR_UNSUPPORTED. A single board gives its own mean, with its width for the systematic error.
 */
hex_status hex_sweep_threshold(const hex_sweep *const *sweeps, size_t count, hex_threshold *result,
                               hex_error *err);

HEX_END_DECLS

#endif
