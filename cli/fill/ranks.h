/* The processes that share a run. ndhex links ranks_alone.c, and ndhex-mpi links mpi/ranks.c.
 * Every rank makes the same calls in the same order. Rank 0 alone prints, and touches files. */
#ifndef CLI_FILL_RANKS_H
#define CLI_FILL_RANKS_H

#include <stddef.h>

int cli_rank(void);
int cli_rank_count(void);

/* This rank's fair share of its machine's cores, or 0 for all of them. */
int cli_rank_threads(void);

int cli_ranks_lowest(int value);
void cli_ranks_broadcast(void *data, size_t size, int from);

/* `all` receives the `size` bytes of each rank in turn. */
void cli_ranks_gather(const void *own, void *all, size_t size);

#endif
