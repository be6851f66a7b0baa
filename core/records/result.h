/* The fact "result", which is written as in SGF: "B+", "W+Resign". */
#ifndef CORE_RECORDS_RESULT_H
#define CORE_RECORDS_RESULT_H

#include "core/records/builder.h"

/* The result to write for a record whose main line ends in this game: its own, where that agrees
 * with the game and so may give a better reason. NULL when there is none. */
const char *hex_result_to_write(const hex_record *record, const hex_game *game, hex_name *store);

/* At the end of another program's main line: ends the game as the result says, where nothing better
 * says how it ended. With `letter_resigns`, a bare letter means that the loser resigned. */
hex_status hex_builder_apply_result(hex_builder *builder, bool letter_resigns, hex_error *err);

#endif
