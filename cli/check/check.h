/* The parts of `ndhex check`. */
#ifndef CLI_CHECK_CHECK_H
#define CLI_CHECK_CHECK_H

#include <ndhex/record.h>

#include "base/json.h"
#include "cli/command.h"

/* One position, in words and as the fields of a JSON object. */
cli_exit check_print_report(const hex_game *game, const hex_record *record, bool with_variations);
hex_status check_add_json(hex_json *json, const hex_game *game, const hex_record *record,
                          hex_error *err);

/* The outcome as a sentence. */
hex_name check_outcome(const hex_game *game);

cli_exit check_all_games(const cli_call *call);

#endif
