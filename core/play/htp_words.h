/* How both sides of HTP write players and rules. */
#ifndef CORE_PLAY_HTP_WORDS_H
#define CORE_PLAY_HTP_WORDS_H

#include <ndhex/game.h>

#include "base/buffer.h"

/* "black", "white", then "3", "4", ... */
const char *hex_htp_player_word(int player);

/* Reads those, and "b", "w", "1" and "2". HEX_NO_PLAYER for any other word. */
int hex_htp_player_named(const char *word);

/* Add "1,2,2", and the steps of a board as hex_board_options takes them. */
void hex_htp_write_turns(hex_buffer *out, const hex_rules *rules);
void hex_htp_write_steps(hex_buffer *out, const hex_board *board);

#endif
