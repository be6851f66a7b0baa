/* The processes that share a run. ndhex links alone.c, and ndhex-mpi links mpi.c.
 * Every rank makes the same calls in the same order. Rank 0 alone prints, and touches files. */
#ifndef CLI_RANKS_RANKS_H
#define CLI_RANKS_RANKS_H

#include <ndhex/job.h>

#include "cli/message.h"

const hex_ranks *cli_ranks(void);

/* This rank's fair share of its machine's cores, or 0 for all of them. */
int cli_rank_threads(void);

/* Where the ranks meet before they work, so that all go on or none. */
static inline cli_exit cli_ranks_agree(cli_exit status)
{
    const hex_ranks *ranks = cli_ranks();
    bool ready = ranks->count == 1 || ranks->lowest(ranks->context, status == CLI_EXIT_OK);
    return status == CLI_EXIT_OK && !ready ? CLI_FAIL("another rank could not set up the board")
                                           : status;
}

/* The options of a long run, for arguments with these fields. */
#define CLI_JOB_OPTIONS(args_type)                                                       \
    {"checkpoint",    0,                                                                 \
     CLI_OUTPUT,      offsetof(args_type, job.checkpoint),                               \
     .value = "FILE", .help = "save the results as they grow, and resume from them"},    \
    {                                                                                    \
        "checkpoint-every", 0, CLI_SECONDS, offsetof(args_type, job.checkpoint_seconds), \
            .value = "TIME", .initial = "1s", .min = 0.001, .max = 86400,                \
            .help = "time between saves"                                                 \
    }

#endif
