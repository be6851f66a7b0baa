/* The rules of Hex, for 2 to d players on any board.
 *
 * Players count from 0 here and from 1 in all text. Player i joins the two faces of axis i. */
#ifndef NDHEX_GAME_H
#define NDHEX_GAME_H

#include <ndhex/board.h>
#include <ndhex/notation.h>

HEX_BEGIN_DECLS

#define HEX_NO_PLAYER (-1)

typedef enum {
    HEX_GOAL_AXIS, /* Every player joins two faces. */
    HEX_GOAL_WALL  /* Two players: the second wins once the first can no longer connect. */
} hex_goal;

typedef struct {
    size_t struct_size;
    int players; /* Default: one for each axis, or two with the wall goal. */
    hex_goal goal;
    bool swap;                    /* Allows the pie rule as move 2; two players only. */
    size_t turn_count;            /* Default: each player in order. */
    uint8_t turns[HEX_MAX_TURNS]; /* The repeating turn order. It must hold every player. */
} hex_rules;

/* These two take rules with their defaults filled in, as hex_game_rules gives them. */

/* The same players, goal and turn order. The swap rule is not compared. */
bool hex_rules_equal(const hex_rules *a, const hex_rules *b);

/* The turn order is the default: each player once, in order. */
bool hex_rules_plain_turns(const hex_rules *rules);

typedef enum {
    /* Moves. Each uses a turn. */
    HEX_MOVE_PLACE,
    HEX_MOVE_PASS,
    HEX_MOVE_RESIGN,
    HEX_MOVE_FORFEIT,
    HEX_MOVE_SWAP_SIDES,  /* The people exchange colours, and the second colour moves. */
    HEX_MOVE_SWAP_PIECES, /* The stone is mirrored and changes colour, and the first moves. */
    /* Set-up edits. They use no turn and are not counted as moves. */
    HEX_EDIT_STONE,  /* Puts the player's stone on an empty cell. */
    HEX_EDIT_CLEAR,  /* Takes a stone off. */
    HEX_EDIT_TO_MOVE /* Moves on in the turn order to this player. */
} hex_action_kind;

/* One entry of a game's history. */
typedef struct {
    hex_action_kind kind;
    int player;    /* In a move, HEX_NO_PLAYER stands for the player to move. */
    hex_cell cell; /* HEX_NO_CELL when the kind has none. */
} hex_action;

/* A position with its history. Holds its own reference to the board. */
typedef struct hex_game hex_game;

/* `rules` may be NULL for the defaults. The board has at most HEX_MAX_GAME_CELLS cells. */
hex_status hex_game_create(const hex_board *board, const hex_rules *rules, hex_game **out,
                           hex_error *err);
hex_status hex_game_copy(const hex_game *game, hex_game **out, hex_error *err);
void hex_game_free(hex_game *game);

/* The game's stones as a set-up position on another board of the same extents. */
hex_status hex_game_copy_to_board(const hex_game *game, const hex_board *board, hex_game **out,
                                  hex_error *err);

/* Empties the board and the history. */
void hex_game_reset(hex_game *game);

/* Makes a move or an edit. On failure the game is as it was, and err says why.
 * Only resigning and forfeiting may be done out of turn. Edits are allowed in a finished game, and
 * the outcome is judged again after each. */
hex_status hex_game_apply(hex_game *game, hex_action action, hex_error *err);

/* Places a stone for the player to move. */
hex_status hex_game_play(hex_game *game, hex_cell cell, hex_error *err);

/* Sets up a stone. */
hex_status hex_game_set_up(hex_game *game, int player, hex_cell cell, hex_error *err);

/* Makes a move that was read from a record or a list. A swap there turns the swap rule on. */
hex_status hex_game_replay(hex_game *game, hex_action action, hex_error *err);

/* Says whether the rules allow an action, without making it. */
hex_status hex_game_check(const hex_game *game, hex_action action, hex_error *err);

/* Takes back the last move, and the edits after it. False when no move has been made. */
bool hex_game_undo(hex_game *game);

/* Takes back all but the first `count` actions. */
void hex_game_rewind(hex_game *game, size_t count);

/* These pointers live as long as the game. The rules have their defaults filled in. */
const hex_board *hex_game_board(const hex_game *game);
const hex_rules *hex_game_rules(const hex_game *game);
int hex_game_players(const hex_game *game);

/* The owner of every cell, or HEX_NO_PLAYER. The array follows the game as it changes. */
const int8_t *hex_game_stones(const hex_game *game);
int hex_game_stone(const hex_game *game, hex_cell cell);
size_t hex_game_empty_count(const hex_game *game);

/* The empty cell nearest the centre, or the centre itself on a full board. */
hex_cell hex_game_central_cell(const hex_game *game);

/* The history, with every move's player filled in. For swap-pieces, `cell` is where the stone
 * went. `index` is below hex_game_action_count. */
size_t hex_game_action_count(const hex_game *game);
hex_action hex_game_action(const hex_game *game, size_t index);
size_t hex_game_move_count(const hex_game *game);

/* The cell of the last move, or HEX_NO_CELL when there is none or it put no stone down. */
hex_cell hex_game_last_cell(const hex_game *game);

bool hex_game_is_over(const hex_game *game);

/* True when the board is full, and nobody has connected or won in another way. */
bool hex_game_is_drawn(const hex_game *game);

/* HEX_NO_PLAYER once the game is over. */
int hex_game_to_move(const hex_game *game);

/* The place in the rules' turn order that moves next. Resigned players are skipped. */
size_t hex_game_turn_index(const hex_game *game);

/* A run of moves by one player, as in "stone 2 of 2". */
typedef struct {
    int made;
    int left; /* With the next one. 0 once the game is over. */
} hex_turn;

hex_turn hex_game_turn(const hex_game *game);

/* Who moves after this many more moves, if the game goes on. HEX_NO_PLAYER once it is over. */
int hex_game_mover_after(const hex_game *game, size_t moves);

/* True when the players need telling who follows: three or more, in an order of their own. */
bool hex_game_has_intricate_turns(const hex_game *game);

/* The moves that the others make before the player's next, which is how often they can block. */
int hex_game_moves_before(const hex_game *game, int player);

/* True when two players are left, of whom neither ever moves twice in a row. */
bool hex_game_alternates(const hex_game *game);

/* True when the second player builds a wall that is not the same as a chain, and so has no faces.
 */
bool hex_game_has_wall(const hex_game *game);

/* True when two players alternate, and exchanging rows and columns turns the one's goal into the
 * other's. */
bool hex_game_roles_alike(const hex_game *game);

/* True before a first stone that the other player may answer with a swap. */
bool hex_game_swap_ahead(const hex_game *game);

/* The swap that takes over the opponent's position: swap-pieces, which is the custom, where the
 * roles are alike and there are no set-up stones, and else swap-sides. */
hex_action_kind hex_game_swap_kind(const hex_game *game);

/* HEX_NO_PLAYER while the game goes on, after a draw, and when several players are connected. */
int hex_game_winner(const hex_game *game);

/* Bit p: player p's stones join the two faces of axis p. A wall is no chain, so under the wall goal
 * the second player's bit is set only on a 2D Hex board, where the two are the same. */
unsigned hex_game_connected(const hex_game *game);

/* Bit p: player p has resigned or forfeited. */
unsigned hex_game_resigned(const hex_game *game);

/* True after swap-sides: whoever began as one player now plays the other. */
bool hex_game_sides_swapped(const hex_game *game);

/* One stone that stands for the whole group on `cell`, until the game next changes.
 * HEX_NO_CELL on an empty cell. */
hex_cell hex_game_group(const hex_game *game, hex_cell cell);

/* A list of cells. The library allocates `cells`; release it with hex_cells_free. */
typedef struct {
    hex_cell *cells;
    size_t count;
} hex_cells;

void hex_cells_free(hex_cells *list);

/* A shortest chain of the player's stones from the low face to the high; empty if there is none. */
hex_status hex_game_chain(const hex_game *game, int player, hex_cells *out, hex_error *err);

/* A chain through the player's stones and the fewest empty cells; empty if the player is cut off.
 */
hex_status hex_game_route(const hex_game *game, int player, hex_cells *out, hex_error *err);

#define HEX_CUT_OFF (-1)

/* The fewest further stones that would join the player's faces, or HEX_CUT_OFF. */
hex_status hex_game_distance(const hex_game *game, int player, int *out, hex_error *err);

/* Reads a cell or one of "pass", "resign", "forfeit", "swap-sides" and "swap-pieces", as a move of
 * the player to move. "swap" is swap-pieces, or swap-sides on a board where only that is possible.
 * "resign:2" and "forfeit:2" name the player. It does not check that the move is legal. */
hex_status hex_move_parse(const hex_board *board, const char *text, hex_action *out,
                          hex_error *err);

/* The same for a move that somebody types: "swap" is hex_game_swap_kind. */
hex_status hex_game_move_parse(const hex_game *game, const char *text, hex_action *out,
                               hex_error *err);

/* The cell or the word for a move. */
hex_name hex_move_name(const hex_board *board, hex_action move);

/* Reads a turn order such as "1,2,2" into `rules`. */
hex_status hex_turns_parse(const char *text, hex_rules *rules, hex_error *err);

HEX_END_DECLS

#endif
