/* From the command line to a game in progress, for `play` and `serve`. */
#ifndef CLI_PLAY_SETUP_H
#define CLI_PLAY_SETUP_H

#include <ndhex/play.h>

#include "cli/command.h"
#include "cli/seat_options.h"

/* What `ndhex play` starts when no game is named, and what its menu opens on. */
#define PLAY_DEFAULT_PRESET "trio"
#define PLAY_MENU_PRESET "duel"

typedef struct {
    const char *seats, *names, *clock, *save;
    int games;
    bool force, resume;
} play_options;

/* Entries of an option table, for arguments with a play_options called `play`. */
// clang-format off
#define PLAY_OPTIONS(args)                                                                         \
    {.name = "seats", .type = CLI_TEXT, .offset = offsetof(args, play.seats), .value = "LIST",     \
     .choice = hex_seat_word,                                                                      \
     .help = "who plays, one for each player; by default you, then the engine"},                   \
    {.name = "names", .type = CLI_TEXT, .offset = offsetof(args, play.names), .value = "LIST",     \
     .help = "the people who play, such as Ada,Ben"},                                              \
    {.name = "games", .type = CLI_INT, .offset = offsetof(args, play.games), .value = "N",         \
     .min = 1, .max = HEX_MAX_SERIES, .help = "play a series, in which the seats rotate"},         \
    {.name = "clock", .type = CLI_TEXT, .offset = offsetof(args, play.clock), .value = "M+S",      \
     .help = "minutes for each person, and seconds added for each turn: 5+3"},                     \
    {.name = "save", .type = CLI_OUTPUT, .continues = true, .offset = offsetof(args, play.save),   \
     .value = "FILE", .help = "keep the game in this file, or a series in this folder"},           \
    {.name = "force", .type = CLI_FLAG, .offset = offsetof(args, play.force),                      \
     .help = "let --save replace another game"},                                                   \
    {.name = "resume", .type = CLI_FLAG, .offset = offsetof(args, play.resume),                    \
     .help = "go on with the game that was played last"}
// clang-format on

/* `base` gives what `play` has no field for: the limits, the seed and where events go. It prints
 * its own errors, and touches no terminal. */
cli_exit play_open_session(const cli_call *call, const play_options *play, hex_session_options base,
                           hex_session **out);

#endif
