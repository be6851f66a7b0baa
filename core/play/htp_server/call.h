/* The server's state, and what its commands share. */
#ifndef CORE_PLAY_HTP_SERVER_CALL_H
#define CORE_PLAY_HTP_SERVER_CALL_H

#include <ndhex/htp.h>

#include "base/buffer.h"
#include "core/play/computer.h"

struct hex_htp_server {
    hex_htp_server_options options;
    hex_seat seat;
    hex_computer *computer;
    bool computer_ready; /* For this game, with the seat's level and threads. */
    uint64_t games;      /* That it was made ready for. */
    hex_clock clocks[HEX_MAX_PLAYERS];
    bool allow_swap;
    bool quit;

    hex_game *game;
    size_t fixed_actions; /* The set-up of a loaded game, which undo leaves alone. */

    /* HexGui keeps swap-sides to itself. See moves.c. */
    hex_cell own_opening; /* The first stone that the engine chose in this game, or HEX_NO_CELL. */
    bool own_swap;        /* The game's swap was the engine's. */
    hex_cell undone_opening; /* Taken back along with that swap, or HEX_NO_CELL. */
};

/* A command at work. It writes its answer to `reply`, or fails with the cause in `err`. */
typedef struct {
    hex_htp_server *server;
    const char *const *arguments;
    size_t count;
    hex_buffer *reply;
    hex_error *err;
} hex_htp_call;

typedef struct {
    const char *name;    /* NULL ends a table. */
    size_t fewest, most; /* Arguments. */
    const char *usage;
    hex_status (*run)(const hex_htp_call *call);
    const char *menu_entry; /* For HexGui's analysis menu: "type/label/command line". */
} hex_htp_command;

extern const hex_htp_command hex_htp_move_commands[];
extern const hex_htp_command hex_htp_setting_commands[];
extern const hex_htp_command hex_htp_analysis_commands[];

/* Takes the game over, in place of the last one. The clocks stay as they are. */
void hex_htp_set_game(hex_htp_server *server, hex_game *game);

/* An empty board and full clocks. `rules` may be NULL for the defaults. */
hex_status hex_htp_start_game(const hex_htp_call *call, const hex_board *board,
                              const hex_rules *rules);

/* The player that the first argument names, or with no argument the player to move. */
hex_status hex_htp_read_player(const hex_htp_call *call, int *out);

/* Makes it the player's turn, unless the game is over. */
hex_status hex_htp_give_turn(hex_game *game, int player, hex_error *err);

/* A copy of the position, with the first argument's player to move, and with the swap rule only if
 * the engine may use it. */
hex_status hex_htp_position_for(const hex_htp_call *call, hex_game **out);

/* Gets the computer ready to be asked about a game that is not over. */
hex_status hex_htp_prepare(const hex_htp_call *call, const hex_game *game, hex_move_request *out);

/* Adds a word or the cells' names to a reply that is a list. */
void hex_htp_write_word(const hex_htp_call *call, const char *word);
void hex_htp_write_cells(const hex_htp_call *call, const hex_cell *cells, size_t count);

#endif
