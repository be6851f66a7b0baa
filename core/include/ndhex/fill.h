/* Fills: give every cell to a player, and count who crosses.
 *
 * Fills are numbered from 0. The colours of a fill depend on its number, the board's size, the
 * players, their weights, the seed and the generator, and on nothing else: not on the kernel, the
 * threads or the version of the library. Each player's crossing is worked out from that player's
 * own stones. */
#ifndef NDHEX_FILL_H
#define NDHEX_FILL_H

#include <ndhex/file.h>
#include <ndhex/game.h>
#include <ndhex/job.h>

HEX_BEGIN_DECLS

#define HEX_MAX_FILLS (UINT64_C(1) << 63) /* Every fill's number is below this. */
#define HEX_MAX_FILL_CELLS (UINT64_C(1) << 34)
#define HEX_MAX_REFERENCE_CELLS (1 << 26) /* For the reference kernel and GSL's generators. */

#define HEX_NO_FILL UINT64_MAX

/* A sequence of fills, with the memory to judge them. Holds its own reference to the board. */
typedef struct hex_fill hex_fill;

typedef struct {
    size_t struct_size;
    int players; /* Default: one for each axis. */
    int threads; /* Default: all cores. */
    uint64_t seed;
    const char *kernel; /* One of hex_fill_kernel_name. Default: the fastest that runs here. */
    const char *rng;    /* One of hex_fill_rng_name. Default: the first. The others are GSL's, and
                           need the reference kernel. */
    double weights[HEX_MAX_PLAYERS]; /* Each player's share of the cells, on any scale. Default:
                                        equal shares. */
    bool all; /* Every colouring once: cell c of fill i takes digit c of i in base `players`. */
} hex_fill_options;

typedef struct {
    size_t struct_size;
    uint64_t fills;
    uint64_t first_draw; /* The lowest number of a drawn fill, or HEX_NO_FILL. */
    uint64_t crossings[HEX_MAX_PLAYERS];
    uint64_t winner_counts[HEX_MAX_PLAYERS + 1]; /* Fills that 0, 1, ... players cross. The first
                                                    entry counts the draws. */
} hex_fill_counts;

/* Kernel or generator number `index`, or NULL past the last. Only the kernels that run on this
 * machine are listed. Number 0 is the default. */
const char *hex_fill_kernel_name(size_t index);
const char *hex_fill_rng_name(size_t index);

/* `options` may be NULL for the defaults. */
hex_status hex_fill_create(const hex_board *board, const hex_fill_options *options, hex_fill **out,
                           hex_error *err);
void hex_fill_free(hex_fill *fill);

/* The options with their defaults filled in, and weights that add up to 1. `threads` is lower than
 * was asked if memory would not hold a board for each. They live as long as `fill`. */
const hex_fill_options *hex_fill_settings(const hex_fill *fill);

/* How many fills the sequence has: players^cells with `all`, else HEX_MAX_FILLS. */
uint64_t hex_fill_total(const hex_fill *fill);

/* Judges `count` fills from number `first` on. `progress` may be NULL. If it stops the run,
 * out->fills is below `count`, and the counts are those of fills first .. first + out->fills - 1.
 */
hex_status hex_fill_run(hex_fill *fill, uint64_t first, uint64_t count, hex_progress_fn progress,
                        void *context, hex_fill_counts *out, hex_error *err);

typedef struct {
    size_t struct_size;
    uint64_t resumed; /* The fills that came from the checkpoint. */
    int threads;      /* Over all ranks. */
} hex_fill_job_report;

/* hex_fill_run with a checkpoint, or shared among ranks. `job` and `report` may be NULL. After a
 * failure, *out still holds the counts so far. */
hex_status hex_fill_run_job(hex_fill *fill, uint64_t first, uint64_t count,
                            const hex_job_options *job, hex_progress_fn progress, void *context,
                            hex_fill_counts *out, hex_fill_job_report *report, hex_error *err);

/* Adds the counts of another run, of other fills of the same sequence. */
void hex_fill_counts_add(hex_fill_counts *sum, const hex_fill_counts *part);

/* Fill number `index` as a position of set-up stones. The board has at most HEX_MAX_GAME_CELLS. */
hex_status hex_fill_replay(const hex_fill *fill, uint64_t index, hex_game **out, hex_error *err);

/* The same as the owner of every cell, without a game. The board has at most
 * HEX_MAX_REFERENCE_CELLS. */
hex_status hex_fill_stones(const hex_fill *fill, uint64_t index, int8_t *stones, hex_error *err);

/* Referees `count` positions of your own, one after another in `stones`, each with the owner of
 * every cell as from hex_game_stones. Any value that is no player's is an empty cell. Bit p of
 * connected[i] is set when player p crosses in position i. `players` may be 0 for the default. */
hex_status hex_fill_referee(const hex_board *board, int players, const int8_t *stones, size_t count,
                            uint16_t *connected, hex_error *err);

/* The exact (Clopper-Pearson) interval for a chance that came up `hits` times in `trials`, at a
 * confidence such as 0.95. With no hits, or no misses, it is one-sided. */
hex_status hex_fill_interval(uint64_t hits, uint64_t trials, double confidence, double *low,
                             double *high, hex_error *err);

/* A checkpoint is a short text that holds the settings of a run of `count` fills from `first`, and
 * the counts so far. Reading refuses one that is damaged or was made with other settings, with
 * HEX_ERR_FORMAT; kernel and threads may differ. Go on from fill first + out->fills. */
hex_status hex_fill_checkpoint_write(const hex_fill *fill, uint64_t first, uint64_t count,
                                     const hex_fill_counts *counts, hex_bytes *out, hex_error *err);
hex_status hex_fill_checkpoint_read(const hex_fill *fill, uint64_t first, uint64_t count,
                                    const void *data, size_t size, hex_fill_counts *out,
                                    hex_error *err);

HEX_END_DECLS

#endif
