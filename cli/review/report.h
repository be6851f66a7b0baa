/* A review as text and as JSON, and the pieces of that text which the screen shares. */
#ifndef CLI_REVIEW_REPORT_H
#define CLI_REVIEW_REPORT_H

#include <ndhex/review.h>

#include "base/json.h"
#include "cli/command.h"
#include "cli/screen/signs.h"
#include "cli/screen/styled.h"

/* Writes the review's fields into the open object. */
void cli_review_json(hex_json *json, const hex_review *review);

cli_exit cli_review_print(const hex_review *review);

/* "Mistake 1, moves 8-9 of player 2: " and the verdict. */
void cli_review_add_verdict(cli_styled *out, const hex_review *review, size_t rank);

/* Numbers the stones of a line: 1 to 9, and then letters. */
void cli_review_label_line(cli_signs *signs, hex_variation line);

#endif
