/* Who plays: people, the engine, baselines and outside programs.
 *
 * A list of seats is written "human,engine:level=3,htp:time=1:mohex --quiet". Each entry is a kind,
 * then settings, each after a colon; an `htp` entry ends with its command. Quotes and backslashes
 * protect commas, colons and spaces.
 *
 * Nothing here prints. A spec never changes once read, so threads may share it. A seat belongs to
 * one thread, and any number of seats may be in use at once. */
#ifndef CLI_SEATS_SEATS_H
#define CLI_SEATS_SEATS_H

#include "cli/seats/effort.h"

typedef enum {
    CLI_SEAT_HUMAN,
    CLI_SEAT_ENGINE,
    CLI_SEAT_RANDOM,
    CLI_SEAT_UCT, /* Plain UCT with random playouts, on one thread: a baseline. */
    CLI_SEAT_HTP  /* Another program, spoken to in HTP. */
} cli_seat_kind;

enum { CLI_MAX_SEATS = 32, CLI_MAX_SEAT_TEXT = 4096, CLI_MAX_SEAT_SENDS = 16 };

typedef struct {
    cli_seat_kind kind;
    const char *text;  /* The entry as it was typed. */
    const char *name;  /* Its `name` setting, or NULL. */
    const char *label; /* For reports, and safe to print: the name, else the entry. */
    cli_effort effort;
    /* For an outside program only. */
    const char *const *command; /* Its words, ending in NULL. */
    const char *sends[CLI_MAX_SEAT_SENDS];
    size_t send_count;
    double timeout;
} cli_seat_spec;

typedef struct {
    cli_seat_spec specs[CLI_MAX_SEATS];
    size_t count;
    struct cli_seat_storage *storage;
} cli_seat_list;

/* Reads a list. `defaults`, which may be NULL, gives the level and the threads of an entry that
 * lacks them, and the time and playouts of an entry that sets neither. A bad list is
 * HEX_ERR_ARGUMENT. Release `out` with cli_seats_free, also after a failure. */
hex_status cli_seats_parse(const char *text, const cli_effort *defaults, cli_seat_list *out,
                           hex_error *err);
void cli_seats_free(cli_seat_list *list);

/* The kinds, ending in NULL: the `choices` of a --seats option. */
extern const char *const cli_seat_kinds[];

/* For the description of a command that takes --seats. */
#define CLI_SEATS_HELP                                                                  \
    "  engine        the engine; engine:level=3, engine:time=0.5:threads=1\n"           \
    "  random        any empty cell\n"                                                  \
    "  uct           plain tree search, as a baseline; uct:time=1, uct:playouts=1000\n" \
    "  htp:COMMAND   another program, started without a shell; htp:time=1:mohex\n"

/* A spec at work. It may play any number of games, in any colour, and be asked about any
 * position. */
typedef struct cli_seat cli_seat;

/* Gets ready for games with the board and rules of `game`, and starts an outside program. Fails if
 * that program cannot be started, or refuses the board or a setting; one that dies or hangs
 * meanwhile forfeits at its first turn. `spec` must outlive the seat. */
hex_status cli_seat_open(const cli_seat_spec *spec, const hex_game *game, uint64_t seed,
                         cli_seat **out, hex_error *err);

/* Also ends an outside program. Accepts NULL. */
void cli_seat_close(cli_seat *seat);

/* Forgets what earlier games taught the seat, and takes a new seed. An outside program that was
 * ended for a fault is started again. */
hex_status cli_seat_new_game(cli_seat *seat, const hex_game *game, uint64_t seed, hex_error *err);

typedef struct {
    hex_action move;   /* Legal, with its player filled in. */
    double seconds;    /* Really used, by the wall clock. */
    uint64_t playouts; /* Zero when the seat does not say. */
    double chance;     /* That the mover wins, as the seat sees it; negative if it does not say. */
    hex_error fault;   /* Why an outside program forfeits; else empty. */
} cli_choice;

/* Chooses a move for the player to move, in a game that is not over. `progress` may be NULL; when
 * it returns false the seat moves now. An outside program that hangs, dies or plays illegally
 * gives HEX_OK, a move of kind HEX_MOVE_FORFEIT, and the cause in `fault`. A human seat gives
 * HEX_ERR_UNSUPPORTED. */
hex_status cli_seat_choose(cli_seat *seat, const hex_game *game, hex_progress_fn progress,
                           void *context, cli_choice *out, hex_error *err);

/* For `progress` to call before it returns false, when the move is no longer wanted: an outside
 * program is then ended rather than waited for, as it is after Ctrl-C. Ignore the choice. */
void cli_seat_abandon(cli_seat *seat);

/* The seat that holds a player's colour. Seat i begins as player i; swap-sides exchanges the two.
 * The same call turns a seat into its player. */
static inline int cli_seat_of(const hex_game *game, int player)
{
    return hex_game_sides_swapped(game) ? 1 - player : player;
}

#endif
