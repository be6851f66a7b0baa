/* Reviews a game in the background. */
#ifndef CLI_SERVE_REVIEWER_H
#define CLI_SERVE_REVIEWER_H

#include <ndhex/review.h>

#include "core/rules/json.h"

typedef struct serve_reviewer serve_reviewer;

hex_status serve_reviewer_start(const hex_game *game, hex_review_options options,
                                serve_reviewer **out, hex_error *err);
void serve_reviewer_free(serve_reviewer *reviewer); /* Stops it. Accepts NULL. */

int serve_reviewer_percent(const serve_reviewer *reviewer);
bool serve_reviewer_finished(serve_reviewer *reviewer);

/* Once it has finished: the fields of `ndhex review --json`, and the positions of each mistake's
 * two lines. */
hex_status serve_reviewer_report(const serve_reviewer *reviewer, hex_json *json, hex_error *err);

#endif
