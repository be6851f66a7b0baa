#ifndef CORE_EXPERIMENTS_COUNT_COUNT_H
#define CORE_EXPERIMENTS_COUNT_COUNT_H

#include <ndhex/count.h>

/* hex_count, if it takes at most so many states, summed over the cells. Otherwise, or if that
 * looks hopeless, it gives
 * HEX_ERR_TOO_LARGE, on any machine and for any number of threads. */
hex_status hex_count_within(const hex_board *board, const hex_count_options *options,
                            uint64_t most_work, hex_count_result *result, hex_error *err);

#endif
