#include <string.h>

#include "cli/fill/ranks.h"

int cli_rank(void)
{
    return 0;
}

int cli_rank_count(void)
{
    return 1;
}

int cli_rank_threads(void)
{
    return 0;
}

int cli_ranks_lowest(int value)
{
    return value;
}

void cli_ranks_broadcast(void *data, size_t size, int from)
{
    (void)data;
    (void)size;
    (void)from;
}

void cli_ranks_gather(const void *own, void *all, size_t size)
{
    memcpy(all, own, size);
}
