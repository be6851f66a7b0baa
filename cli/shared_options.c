/* The options that several commands take. */
#include <string.h>

#include <ndhex/collection.h>
#include <ndhex/presets.h>

#include "cli/options.h"

static const char *const goals[] = {"axis", "wall", NULL};

#define FIELD(field) .offset = offsetof(cli_shared, field)

static const struct {
    unsigned use;
    cli_option option;
} shared[] = {
    {CLI_USES_BOARD,
     {.name = "size",
      .type = CLI_TEXT,
      FIELD(size),
      .value = "SIZE",
      .heading = "Board",
      .help = "columns, rows and further sides, as in 7x5x3, or one side for all (default: 11 in "
              "2D, 5 in 3D, 3 beyond)"}},
    {CLI_USES_BOARD,
     {.name = "dim",
      .type = CLI_INT,
      FIELD(dim),
      .value = "D",
      .min = HEX_MIN_DIMENSIONS,
      .max = HEX_MAX_DIMENSIONS,
      .help = "dimensions, when the size is one number"}},
    {CLI_USES_BOARD,
     {.name = "board",
      .type = CLI_TEXT,
      .choice = hex_board_kind_name,
      FIELD(board),
      .value = "KIND",
      .help = "which cells are neighbours: lattice (the default), lattice-facet, gale or custom"}},
    {CLI_USES_BOARD,
     {.name = "steps",
      .type = CLI_TEXT,
      FIELD(steps),
      .value = "STEPS",
      .help = "a custom board's steps, as in \"1,0,0 0,1,0 0,0,1\"; their opposites are added"}},
    {CLI_USES_BOARD,
     {.name = "preset",
      .type = CLI_TEXT,
      .choice = hex_preset_name,
      FIELD(preset),
      .value = "NAME",
      .help = "a board and rules that go together; other options override it"}},
    {CLI_USES_PLAYERS,
     {.name = "players",
      .type = CLI_INT,
      FIELD(players),
      .value = "K",
      .min = 2,
      .max = HEX_MAX_PLAYERS,
      .help = "number of players (default: one for each dimension)"}},
    {CLI_USES_RULES,
     {.name = "goal",
      .type = CLI_CHOICE,
      FIELD(goal),
      .value = "GOAL",
      .choices = goals,
      .heading = "Rules",
      .help = "axis (the default): each player joins two faces; wall: player 2 wins by cutting "
              "player 1 off"}},
    {CLI_USES_RULES,
     {.name = "turns",
      .type = CLI_TEXT,
      FIELD(turns),
      .value = "ORDER",
      .help = "repeating turn order, as in 1,2,2 or 1,2,3,3,2,1"}},
    {CLI_USES_RULES,
     {.name = "swap",
      .type = CLI_FLAG,
      FIELD(swap),
      .help = "allow the pie rule as move 2, with two players"}},
    {CLI_USES_MOVES,
     {.name = "moves",
      .type = CLI_TEXT,
      FIELD(moves),
      .value = "MOVES",
      .heading = "Position",
      .help = "moves to play, as in \"b2.2 a3.1\", on the empty board or after POSITION"}},
    {CLI_USES_MOVES,
     {.name = "at",
      .type = CLI_COUNT,
      FIELD(at),
      .value = "N",
      .max = HEX_MAX_ACTIONS,
      .help = "take the position after move N"}},
    {CLI_USES_MOVES,
     {.name = "game",
      .type = CLI_COUNT,
      FIELD(game),
      .value = "N",
      .min = 1,
      .max = HEX_MAX_GAMES,
      .help = "take game N of a file that holds many (default: the first)"}},
    {CLI_USES_MOVES,
     {.name = "variation",
      .type = CLI_COUNT,
      FIELD(variation),
      .value = "N",
      .max = HEX_MAX_ACTIONS,
      .help = "take variation N of the record, as 'ndhex check' lists them"}},
    {CLI_USES_MOVES,
     {.name = "read-as",
      .type = CLI_CHOICE,
      .choice = hex_reading_name,
      FIELD(read_as),
      .value = "HOW",
      .help = "settle what a file leaves open"}},
    {CLI_USES_MOVES,
     {.name = "judge-on",
      .type = CLI_TEXT,
      .choice = hex_board_kind_name,
      FIELD(judge_on),
      .value = "KIND",
      .help = "put the position's stones on another kind of board"}},
    {CLI_USES_JSON,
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
