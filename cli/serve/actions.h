/* What a page may do at the table. */
#ifndef CLI_SERVE_ACTIONS_H
#define CLI_SERVE_ACTIONS_H

#include "cli/serve/request.h"
#include "cli/serve/table.h"

/* Does what the holder of `link` asks, and writes the answer's fields. What that link may never do
 * is HEX_ERR_UNSUPPORTED, and what cannot be done now is HEX_ERR_ILLEGAL. */
hex_status serve_act(serve_table *table, int link, const serve_request *request, hex_json *answer,
                     hex_error *err);

/* Hints are for a person who plays against computers alone. */
bool serve_may_hint(const serve_table *table, int seat);

/* Whether the seat has made a move. */
bool serve_may_take_back(const serve_table *table, int seat);

#endif
