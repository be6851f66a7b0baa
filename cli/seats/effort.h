/* How hard a seat thinks, and the options that say so. */
#ifndef CLI_SEATS_EFFORT_H
#define CLI_SEATS_EFFORT_H

#include <ndhex/engine.h>

#include "cli/command.h"

#define CLI_MAX_PLAYOUTS UINT64_C(1000000000000)

/* Zero leaves a field to the seat's own default. */
typedef struct {
    int level;
    double seconds; /* For each move. */
    uint64_t playouts;
    int threads;
} cli_effort;

/* Takes what `effort` leaves open from `defaults`. Time and playouts go together, so that a seat
 * with a limit of its own gets no second one. */
void cli_effort_fill(cli_effort *effort, const cli_effort *defaults);

hex_engine_options cli_engine_options(const cli_effort *effort, uint64_t seed);
hex_engine_limits cli_engine_limits(const cli_effort *effort, hex_progress_fn progress,
                                    void *context);

/* Another for each run, so that an opponent does not repeat itself. */
uint64_t cli_fresh_seed(void);

/* Entries of an option table, for arguments with the fields `effort` and `seed`. */
// clang-format off
#define CLI_LIMIT_OPTIONS(args)                                                                    \
    {.name = "level", .type = CLI_INT, .offset = offsetof(args, effort.level), .value = "N",       \
     .min = 1, .max = HEX_MAX_LEVEL, .heading = "The engine",                                      \
     .help = "strength, from 1 for a beginner to 10, the default"},                                \
    {.name = "time", .type = CLI_SECONDS, .offset = offsetof(args, effort.seconds),                \
     .value = "SECONDS", .min = 0.001, .max = HEX_MAX_ENGINE_SECONDS,                              \
     .help = "time for each move; 1 second if nothing else limits it"},                            \
    {.name = "playouts", .type = CLI_COUNT, .offset = offsetof(args, effort.playouts),             \
     .value = "N", .min = 1, .max = (double)CLI_MAX_PLAYOUTS,                                      \
     .help = "simulations for each move"}

#define CLI_EFFORT_OPTIONS(args)                                                                 \
    CLI_LIMIT_OPTIONS(args),                                                                       \
    {.name = "threads", .type = CLI_INT, .offset = offsetof(args, effort.threads), .value = "N",   \
     .min = 1, .max = HEX_MAX_THREADS, .help = "threads to think with; all cores by default"},     \
    {.name = "seed", .type = CLI_COUNT, .offset = offsetof(args, seed), .value = "N",              \
     .help = "with --playouts and --threads 1, the same seed gives the same moves"}
// clang-format on

#endif
