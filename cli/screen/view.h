/* What a command shows on a screen, and what it gets back. See screen.h. */
#ifndef CLI_SCREEN_VIEW_H
#define CLI_SCREEN_VIEW_H

#include "cli/screen/signs.h"
#include "cli/screen/styled.h"

/* Keys that are no character. */
enum {
    CLI_KEY_ENTER = 0x10000,
    CLI_KEY_ESCAPE,
    CLI_KEY_TAB,
    CLI_KEY_BACK_TAB,
    CLI_KEY_LEFT,
    CLI_KEY_RIGHT,
    CLI_KEY_UP,
    CLI_KEY_DOWN,
    CLI_KEY_HOME,
    CLI_KEY_END
};

/* A key that stands for a typed word, while nothing is typed. It outranks the key's usual job.
 * Letters begin the names of cells, so choose other keys. */
typedef struct {
    int key;           /* Or 0 for a word that has none. */
    const char *word;  /* NULL ends a table. "" leaves the key its usual job. */
    const char *label; /* For the bottom line, or NULL to leave it out. */
} cli_key;

/* What a panel has to go by. */
typedef struct {
    int width, lines; /* Longer lines wrap, and further lines are dropped. */
    bool beside;      /* In a narrow column beside the board. */
    bool unicode;
    bool full_screen;
    bool words;      /* For a screen reader: no drawings. */
    hex_cell cursor; /* HEX_NO_CELL while none shows. */
} cli_room;

/* Every field may be zero. Nothing is kept after the call that takes it. */
typedef struct {
    const char *title;  /* When it is too long, its last clauses go. */
    const char *status; /* At the right of the title, on the full screen only. */

    const hex_game *game;
    const cli_signs *signs;
    bool cursor;             /* The arrows and the mouse move one, and Enter or a click picks. */
    const hex_game *history; /* A wide window lists its moves, and points at the last of `game`. */

    /* Writes the text that goes with the board: below it in `panel_lines`, or else beside it. */
    void (*panel)(void *context, const cli_room *room, cli_styled *out);
    void *context;
    int panel_lines;

    /* A menu, shown in place of a board and above the panel. A tab in a choice starts its second
     * column. The line mode numbers them. */
    const char *const *choices;
    size_t choice_count;

    const cli_styled *prompt; /* "X Player 1 to move", without a colon. */
    const cli_key *keys;

    /* A computer is at work. A bar follows the prompt, and the line mode reads nothing but "now",
     * which Enter also gives, and that only from a terminal. */
    bool busy;
    double progress; /* From 0 to 1, or negative. */
    int wake;        /* If above 0, a descriptor that ends the wait when it is readable. */
    bool ticking;    /* The wait ends ten times a second, as it does while busy. */
} cli_view;

typedef enum {
    CLI_EVENT_NONE,   /* The cursor moved or time passed: ask again. */
    CLI_EVENT_CELL,   /* A cell was picked or typed. It may hold a stone. */
    CLI_EVENT_WORDS,  /* A typed command, a move such as "pass", or the word of a key. */
    CLI_EVENT_CHOICE, /* Of a menu. */
    CLI_EVENT_QUIT    /* Ctrl-C, Ctrl-D or the end of input. It comes again at every later call. */
} cli_event_kind;

typedef struct {
    cli_event_kind kind;
    hex_cell cell;
    const char *word;    /* The first, and */
    const char *operand; /* the rest of the line, or "". Both last until the next call. */
    size_t choice;
    int step; /* 0 for Enter on a choice; -1 and 1 for the left and right arrows. */
} cli_event;

typedef enum {
    CLI_NEWS,    /* Printed in the line mode only, since the full screen shows it otherwise. */
    CLI_ANSWER,  /* Stays until the user acts. */
    CLI_REFUSAL, /* The same, but standing out, or on standard error. */
    CLI_ALERT    /* A refusal that no answer covers, printed again when the full screen ends. */
} cli_tone;

#endif
