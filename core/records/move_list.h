/* Lists of moves as people type them. */
#ifndef CORE_RECORDS_MOVE_LIST_H
#define CORE_RECORDS_MOVE_LIST_H

#include <ndhex/game.h>

/* Copies the next word and steps past it, or returns false at the end. It passes over
 * commas, brackets, move numbers such as "12." and comments from '#'. */
bool hex_move_list_word(const char **text, const hex_game *game, hex_name *word);

/* 0 for "b" or "black", 1 for "w" or "white", and else HEX_NO_PLAYER. */
int hex_colour_parse(const char *text, size_t length);

typedef struct {
    hex_name word; /* Empty after a colour that ends the text. */
    int colour;    /* As in "b f4", "B[f4]" and "Black: f4"; or HEX_NO_PLAYER. */
} hex_listed_move;

bool hex_move_list_next(const char **text, const hex_game *game, hex_listed_move *out);
hex_status hex_listed_move_parse(const hex_game *game, const hex_listed_move *listed,
                                 hex_action *out, hex_error *err);

#endif
