/* Text with styles and players' symbols, which the full screen and the line mode both show. */
#ifndef CLI_SCREEN_STYLED_H
#define CLI_SCREEN_STYLED_H

#include <ndhex/terminal.h>

#include "base/error.h"

/* CLI_COLOUR + p is the colour of player p. */
enum { CLI_PLAIN, CLI_BOLD, CLI_DIM, CLI_REVERSE, CLI_COLOUR };

/* Bytes of `text` that stand for something else. Their `style` is the player or the column. */
enum { CLI_STYLED_STONE = 1, CLI_STYLED_THREAT, CLI_STYLED_TAB };

static inline bool cli_is_symbol(char byte)
{
    return byte == CLI_STYLED_STONE || byte == CLI_STYLED_THREAT;
}

enum { CLI_STYLED_BYTES = 8192 };

/* Starts from {0}. What does not fit is dropped. */
typedef struct {
    char text[CLI_STYLED_BYTES];
    uint8_t style[CLI_STYLED_BYTES]; /* Of each byte. */
    size_t length;
} cli_styled;

/* '\n' ends a line, and every other control character is made harmless. */
void cli_styled_add(cli_styled *styled, int style, const char *format, ...) HEX_PRINTF(3, 4);

/* A player's symbol, or the sign of their threat. A line is never broken right after one. */
void cli_styled_stone(cli_styled *styled, int player);
void cli_styled_threat(cli_styled *styled, int player);

/* Goes on at this column, counted from 0, or after a space if it has been passed. */
void cli_styled_tab(cli_styled *styled, int column);

bool cli_styled_is_sentence(const cli_styled *styled); /* It ends in a stop. */

/* For CLI_STYLED_STONE or CLI_STYLED_THREAT. */
hex_glyph cli_symbol_glyph(char code, int player, const hex_terminal_options *look);

/* The bytes of the first character. `width` receives its columns, or -1 if it cannot be shown. */
size_t cli_character_size(const char *text, int *width);
int cli_text_width(const char *text);

/* Of the first word. A symbol and the word after it count as one. */
int cli_word_width(const char *text);

/* Prints on standard output, wrapped between words to the look's width. With no `look`, players
 * are named in words and nothing is wrapped. */
void cli_styled_print(const cli_styled *styled, const hex_terminal_options *look);

#endif
