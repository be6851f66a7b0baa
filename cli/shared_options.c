/* The options that several commands take. */
#include <string.h>

#include <ndhex/collection.h>
#include <ndhex/presets.h>

#include "cli/options.h"

static const char *const goals[] = {"axis", "wall", NULL};

static const char *const readings[] = {"auto",       "one-game",    "game-a-line", "swap-pieces",
                                       "swap-sides", "black-first", "white-first", NULL};

#define FIELD(field) .offset = offsetof(cli_shared, field)

static const struct {
    unsigned use;
    const char *(*choice)(size_t index);
    cli_option option;
} shared[] = {
    {CLI_USES_BOARD,
     NULL,
     {.name = "size",
      .type = CLI_TEXT,
      FIELD(size),
      .value = "SIZE",
      .heading = "Board",
      .help = "columns, rows and further sides, as in 7x5x3, or one side for all (default: 11 in "
              "2D, 5 in 3D, 3 beyond)"}},
    {CLI_USES_BOARD,
     NULL,
     {.name = "dim",
      .type = CLI_INT,
      FIELD(dim),
      .value = "D",
      .min = HEX_MIN_DIMENSIONS,
      .max = HEX_MAX_DIMENSIONS,
      .help = "dimensions, when the size is one number"}},
    {CLI_USES_BOARD,
     hex_board_kind_name,
     {.name = "board",
      .type = CLI_TEXT,
      FIELD(board),
      .value = "KIND",
      .help = "which cells are neighbours: lattice (the default), lattice-facet, gale or custom"}},
    {CLI_USES_BOARD,
     NULL,
     {.name = "steps",
      .type = CLI_TEXT,
      FIELD(steps),
      .value = "STEPS",
      .help = "a custom board's steps, as in \"1,0,0 0,1,0 0,0,1\"; their opposites are added"}},
    {CLI_USES_BOARD,
     hex_preset_name,
     {.name = "preset",
      .type = CLI_TEXT,
      FIELD(preset),
      .value = "NAME",
      .help = "a board and rules that go together; other options override it"}},
    {CLI_USES_PLAYERS,
     NULL,
     {.name = "players",
      .type = CLI_INT,
      FIELD(players),
      .value = "K",
      .min = 2,
      .max = HEX_MAX_PLAYERS,
      .help = "number of players (default: one for each dimension)"}},
    {CLI_USES_RULES,
     NULL,
     {.name = "goal",
      .type = CLI_CHOICE,
      FIELD(goal),
      .value = "GOAL",
      .choices = goals,
      .heading = "Rules",
      .help = "axis (the default): each player joins two faces; wall: player 2 wins by cutting "
              "player 1 off"}},
    {CLI_USES_RULES,
     NULL,
     {.name = "turns",
      .type = CLI_TEXT,
      FIELD(turns),
      .value = "ORDER",
      .help = "repeating turn order, as in 1,2,2 or 1,2,3,3,2,1"}},
    {CLI_USES_RULES,
     NULL,
     {.name = "swap",
      .type = CLI_FLAG,
      FIELD(swap),
      .help = "allow the pie rule as move 2, with two players"}},
    {CLI_USES_MOVES,
     NULL,
     {.name = "moves",
      .type = CLI_TEXT,
      FIELD(moves),
      .value = "MOVES",
      .heading = "Position",
      .help = "moves to play, as in \"b2.2 a3.1\", on the empty board or after POSITION"}},
    {CLI_USES_MOVES,
     NULL,
     {.name = "at",
      .type = CLI_COUNT,
      FIELD(at),
      .value = "N",
      .max = HEX_MAX_ACTIONS,
      .help = "take the position after move N"}},
    {CLI_USES_MOVES,
     NULL,
     {.name = "game",
      .type = CLI_COUNT,
      FIELD(game),
      .value = "N",
      .min = 1,
      .max = HEX_MAX_GAMES,
      .help = "take game N of a file that holds many (default: the first)"}},
    {CLI_USES_MOVES,
     NULL,
     {.name = "variation",
      .type = CLI_COUNT,
      FIELD(variation),
      .value = "N",
      .max = HEX_MAX_ACTIONS,
      .help = "take variation N of the record, as 'ndhex check' lists them"}},
    {CLI_USES_MOVES,
     hex_reading_name,
     {.name = "read-as",
      .type = CLI_CHOICE,
      FIELD(read_as),
      .value = "HOW",
      .choices = readings,
      .help = "settle what a file leaves open"}},
    {CLI_USES_MOVES,
     hex_board_kind_name,
     {.name = "judge-on",
      .type = CLI_TEXT,
      FIELD(judge_on),
      .value = "KIND",
      .help = "put the position's stones on another kind of board"}},
    {CLI_USES_JSON,
     NULL,
     {.name = "json",
      .type = CLI_FLAG,
      FIELD(json),
      .heading = "For scripts",
      .help = "print one JSON object instead of the report"}},
};

enum { SHARED_COUNT = sizeof shared / sizeof shared[0] };

cli_option_list cli_options_of(const cli_command *command)
{
    cli_option_list list = {0};
    for (const cli_option *option = command->options; option && option->name; option++) {
        list.items[list.count++] = option;
    }
    list.own_count = list.count;
    for (size_t i = 0; i < SHARED_COUNT; i++) {
        bool replaced = false;
        for (size_t own = 0; own < list.own_count; own++) {
            replaced |= strcmp(list.items[own]->name, shared[i].option.name) == 0;
        }
        if (command->uses & shared[i].use && !replaced) {
            list.items[list.count++] = &shared[i].option;
        }
    }
    return list;
}

const char *cli_option_choice(const cli_option *option, size_t index)
{
    for (size_t i = 0; i < SHARED_COUNT; i++) {
        if (option == &shared[i].option && shared[i].choice) {
            return shared[i].choice(index);
        }
    }
    return option->choices ? option->choices[index] : NULL;
}
