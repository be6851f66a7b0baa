/* What the first node of an SGF game says about the whole game. */
#ifndef CORE_RECORDS_SGF_ROOT_H
#define CORE_RECORDS_SGF_ROOT_H

#include "core/records/builder.h"
#include "core/records/sgf_lexer.h"

/* Checks that the game is Hex, and starts the builder on its board. `lexer` stands at the node, and
 * is left at the fault after a failure. `own` says whether ndhex wrote the file. */
hex_status hex_sgf_start(hex_sgf_lexer *lexer, hex_builder *builder, bool *own, hex_error *err);

/* At the end of the main line: ends the game as RE says, where nothing better says how it ended. */
hex_status hex_sgf_apply_result(hex_builder *builder, bool little_golem, hex_error *err);

#endif
