/* A command described as data. Parsing, defaults, range checks, --help, the man page and the shell
 * completions all read these tables. Each file cli/commands/NAME.c defines `cli_NAME_command`. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <ndhex/status.h>

#include "base/numbers.h"

typedef enum {
    CLI_EXIT_OK = 0,
    CLI_EXIT_FAILURE = 1, /* Bad data, or a failure. */
    CLI_EXIT_USAGE = 2,
    CLI_EXIT_INTERRUPTED = 130
} cli_exit;

/* Every value of an option that may be given several times. */
typedef struct {
    const char **items;
    size_t count;
} cli_texts;

/* What an option takes, and so the type of the field that it sets. */
typedef enum {
    CLI_FLAG,    /* bool */
    CLI_INT,     /* int, from min to max */
    CLI_COUNT,   /* uint64_t, from min to max, or without a top if max is 0; 1e9, 1_000_000 */
    CLI_REAL,    /* double, from min to max */
    CLI_SECONDS, /* double, from min to max; 90, 500ms, 5m, 2h */
    CLI_CHOICE,  /* int or enum: the index in `choices` */
    CLI_TEXT,    /* const char * */
    CLI_PATH,    /* const char *: a file that is read */
    CLI_OUTPUT,  /* const char *: a file that is written. See cli/outputs.h. */
    CLI_TEXTS    /* cli_texts */
} cli_type;

typedef struct {
    const char *name; /* Without dashes. NULL ends a table. */
    char letter;      /* A short form, if any. */
    cli_type type;
    size_t offset;              /* Of the field in the command's arguments. */
    const char *value;          /* What help calls the value: "N", "FILE". */
    const char *initial;        /* The default, as a user would type it. Else the field is zero. */
    double min, max;            /* The range of a number. */
    const char *const *choices; /* Ends in NULL. For a text option they are only completions. */
    const char *(*choice)(size_t index); /* In place of `choices`. NULL past the last. */
    const char *help;
    const char *heading; /* Starts a new group in the help. */
    bool
        optional; /* A CLI_TEXT whose value, a number or a range, may be left out and is then "". */
    bool continues; /* An output that may be POSITION, since it keeps all that it held. */
} cli_option;

/* NULL past the last. */
static inline const char *cli_option_choice(const cli_option *option, size_t index)
{
    if (option->choice) {
        return option->choice(index);
    }
    return option->choices ? option->choices[index] : NULL;
}

typedef struct {
    const char *line; /* The whole command line. NULL ends a table. */
    const char *purpose;
} cli_example;

/* The shared options that a command takes. */
enum {
    CLI_USES_JSON = 1,    /* --json */
    CLI_USES_BOARD = 2,   /* --size, --dim, --board, --steps */
    CLI_USES_PLAYERS = 4, /* --players */
    CLI_USES_RULES = 8,   /* --preset, --goal, --turns, --swap */
    CLI_USES_MOVES = 16,  /* --moves, --at and the POSITION operand */
    CLI_USES_WORD = 32,   /* One operand that is no position. It is kept in `position`. */
    CLI_USES_GAME = CLI_USES_BOARD | CLI_USES_PLAYERS | CLI_USES_RULES,
    CLI_USES_POSITION = CLI_USES_GAME | CLI_USES_MOVES
};

typedef enum {
    CLI_GROUP_PLAY,
    CLI_GROUP_THEOREM,
    CLI_GROUP_FILES,
    CLI_GROUP_HELP,
    CLI_GROUPS
} cli_group;

/* The values of the shared options. position.h turns them into a board or a game. */
typedef struct {
    bool json;
    const char *size;
    int dim;
    const char *board;
    const char *steps;
    int players;
    const char *preset;
    int goal;
    const char *turns;
    bool swap;
    const char *moves;
    uint64_t at;
    uint64_t game;
    uint64_t variation;
    int read_as;
    const char *judge_on;
    const char *position;
} cli_shared;

enum { CLI_MAX_OPTIONS = 128 };

typedef struct cli_command cli_command;

/* One run of a command. */
typedef struct {
    const cli_command *command;
    cli_shared shared;
    void *args; /* The struct that the command's own options fill. */
    const cli_option *given[CLI_MAX_OPTIONS];
    size_t given_count;
} cli_call;

struct cli_command {
    const char *name;
    cli_group group;
    const char *summary;     /* One line, without a full stop. */
    const char *operands;    /* What follows the name in the usage line: "POSITION -o FILE". */
    const char *description; /* Paragraphs, parted by blank lines. Lines that start with two spaces
                                keep their layout; the rest is wrapped. */
    unsigned uses;
    const cli_option *options;
    const cli_example *examples;
    size_t args_size; /* Of the struct that `options` fill and `run` receives. */
    cli_exit (*run)(const cli_call *call, const void *args);
};

/* All commands, by name. Ends in NULL. */
extern const cli_command *const cli_commands[];

/* True when the user gave this option, whether the command's own or a shared one. */
bool cli_given(const cli_call *call, const char *name);

#endif
