#include "cli/ranks/ranks.h"

const hex_ranks *cli_ranks(void)
{
    static const hex_ranks alone = {.count = 1};
    return &alone;
}

int cli_rank_threads(void)
{
    return 0;
}
