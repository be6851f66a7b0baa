#include "cli/seats/effort.h"

#include <time.h>
#include <unistd.h>

void cli_effort_fill(cli_effort *effort, const cli_effort *defaults)
{
    int threads = effort->threads ? effort->threads : defaults->threads;
    int level = effort->level ? effort->level : defaults->level;
    if (effort->seconds == 0 && effort->playouts == 0) {
        *effort = *defaults;
    }
    effort->threads = threads;
    effort->level = level;
}

hex_engine_options cli_engine_options(const cli_effort *effort, uint64_t seed)
{
    hex_engine_options options = HEX_INIT(hex_engine_options);
    options.level = effort->level;
    options.threads = effort->threads;
    options.seed = seed;
    return options;
}

hex_engine_limits cli_engine_limits(const cli_effort *effort, hex_progress_fn progress,
                                    void *context)
{
    hex_engine_limits limits = HEX_INIT(hex_engine_limits);
    limits.seconds = effort->seconds;
    limits.simulations = effort->playouts;
    limits.progress = progress;
    limits.context = context;
    return limits;
}

uint64_t cli_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}
