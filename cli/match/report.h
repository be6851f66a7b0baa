/* A match's result in words, as JSON and as a table. */
#ifndef CLI_MATCH_REPORT_H
#define CLI_MATCH_REPORT_H

#include <ndhex/match.h>

#include "cli/table.h"

typedef struct {
    const hex_game *start;
    uint64_t seed;
    const char *clock; /* Or NULL. */
    hex_match_score score;
    hex_match_entry entries[HEX_MAX_PLAYERS];
} match_result;

void match_print_report(const match_result *result);
cli_exit match_print_json(const match_result *result);

/* A row for each entry, and then one for each seat. */
cli_table match_table_of(const match_result *result);

#endif
