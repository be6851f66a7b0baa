/* How both sides of HTP write players and rules. */
#ifndef CLI_HTP_WORDS_H
#define CLI_HTP_WORDS_H

#include <ndhex/game.h>

/* "black", "white", then "3", "4", ... */
const char *htp_player_word(int player);

/* Reads those, and "b", "w", "1" and "2". HEX_NO_PLAYER for any other word. */
int htp_player_named(const char *word);

typedef struct {
    char text[3 * HEX_MAX_TURNS + 1];
} htp_turns;

htp_turns htp_turns_text(const hex_rules *rules); /* "1,2,2" */
bool htp_turns_are_plain(const hex_rules *rules); /* Each player once, in order. */

/* The steps of a board as hex_board_options takes them. The caller frees the text, which is NULL
 * when memory runs out. */
char *htp_steps_text(const hex_board *board);

#endif
