/* The options and the help that commands with seats share. */
#ifndef CLI_SEAT_OPTIONS_H
#define CLI_SEAT_OPTIONS_H

#include <ndhex/seats.h>

#include "cli/command.h"

/* For the description of a command that takes --seats. */
#define CLI_SEATS_HELP                                                                  \
    "  engine        the engine; engine:level=3, engine:time=0.5:threads=1\n"           \
    "  random        any empty cell\n"                                                  \
    "  uct           plain tree search, as a baseline; uct:time=1, uct:playouts=1000\n" \
    "  htp:COMMAND   another program, started without a shell; htp:time=1:mohex\n"

/* Entries of an option table, for arguments with `hex_seat_limits limits` and `uint64_t seed`. */
// clang-format off
#define CLI_LIMIT_OPTIONS(args)                                                                    \
    {.name = "level", .type = CLI_INT, .offset = offsetof(args, limits.level), .value = "N",       \
     .min = 1, .max = HEX_MAX_LEVEL, .heading = "The engine",                                      \
     .help = "strength, from 1 for a beginner to 10, the default"},                                \
    {.name = "time", .type = CLI_SECONDS, .offset = offsetof(args, limits.seconds),                \
     .value = "SECONDS", .min = 0.001, .max = HEX_MAX_ENGINE_SECONDS,                              \
     .help = "time for each move; 1 second if nothing else limits it"},                            \
    {.name = "playouts", .type = CLI_COUNT, .offset = offsetof(args, limits.playouts),             \
     .value = "N", .min = 1, .max = (double)HEX_MAX_PLAYOUTS,                                      \
     .help = "simulations for each move"}

#define CLI_SEARCH_OPTIONS(args)                                                                   \
    CLI_LIMIT_OPTIONS(args),                                                                       \
    {.name = "threads", .type = CLI_INT, .offset = offsetof(args, limits.threads), .value = "N",   \
     .min = 1, .max = HEX_MAX_THREADS, .help = "threads to think with; all cores by default"},     \
    {.name = "seed", .type = CLI_COUNT, .offset = offsetof(args, seed), .value = "N",              \
     .help = "with --playouts and --threads 1, the same seed gives the same moves"}
// clang-format on

#endif
