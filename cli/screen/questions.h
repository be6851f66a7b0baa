/* What any board can be asked: `show`, `stones`, `threats`, `layer` and `last`. */
#ifndef CLI_SCREEN_QUESTIONS_H
#define CLI_SCREEN_QUESTIONS_H

#include <ndhex/describe.h>

/* HEX_ERR_UNSUPPORTED for a word that is none of the last four. */
hex_status cli_answer(const hex_game *game, const char *word, const char *operand, hex_bytes *out,
                      hex_error *err);

#endif
