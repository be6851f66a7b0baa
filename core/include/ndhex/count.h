/* Exact counts over every fill of a board, without visiting the fills.
 *
 * For each player, the sets of cells that cross make a reduced decision diagram, built from that
 * player's own stones. The fills are then counted as paths through the product of the diagrams.
 * The cost grows exponentially with the board's cross-section, and only gently with its length. */
#ifndef NDHEX_COUNT_H
#define NDHEX_COUNT_H

#include <ndhex/board.h>

HEX_BEGIN_DECLS

#define HEX_MAX_COUNT_CELLS (1 << 14)
#define HEX_MAX_COUNT_FRONTIER 32 /* Cells not yet counted that touch a counted one. */

typedef struct {
    size_t struct_size;
    int players; /* Default: one for each axis. */
    int threads; /* Default: all cores. */
    /* Each player's share of the cells, on any scale. They become whole numbers in lowest terms,
     * and a fill counts as often as the product of its cells' numbers. Default: equal shares. */
    double weights[HEX_MAX_PLAYERS];
    bool by_stones;
    uint64_t memory; /* In bytes. Default: half of the machine's. */
    hex_progress_fn progress;
    void *context;
} hex_count_options;

typedef struct {
    char *digits;       /* In decimal. */
    double share;       /* Of all fills; in by_stones, of all sets of that many cells. */
    double log10_share; /* For a share too small for a double. -INFINITY when the count is 0. */
} hex_count_number;

/* Release it with hex_count_result_free. */
typedef struct {
    size_t struct_size;
    bool complete; /* False when `progress` stopped the work. There are then no numbers. */
    int players;
    uint64_t weights[HEX_MAX_PLAYERS]; /* In lowest terms. */
    hex_count_number fills;
    hex_count_number crossings[HEX_MAX_PLAYERS];
    hex_count_number winner_counts[HEX_MAX_PLAYERS + 1]; /* Fills that 0, 1, ... players cross. The
                                                            first entry counts the draws. */
    /* For each player, how many sets of 0, 1, ..., all cells cross. NULL unless asked for. */
    hex_count_number *by_stones[HEX_MAX_PLAYERS];
    uint64_t states; /* The most that were held for one cell. */
    uint64_t memory; /* The most bytes that were held. */
} hex_count_result;

/* Says whether hex_count would start on the board with these options. */
hex_status hex_count_check(const hex_board *board, const hex_count_options *options,
                           hex_error *err);

/* `options` may be NULL. A count that outgrows options->memory gets HEX_ERR_TOO_LARGE, with a
 * message that names a smaller board, which was counted within it. */
hex_status hex_count(const hex_board *board, const hex_count_options *options,
                     hex_count_result *result, hex_error *err);
void hex_count_result_free(hex_count_result *result);

HEX_END_DECLS

#endif
