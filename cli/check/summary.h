/* The wins of many games, by player, by opening and by length. */
#ifndef CLI_CHECK_SUMMARY_H
#define CLI_CHECK_SUMMARY_H

#include <ndhex/record.h>

#include "base/json.h"

typedef struct check_result check_result;

/* Starts from {0}. */
typedef struct {
    check_result *results;
    size_t count;
    size_t capacity;
    hex_board **boards; /* Those of the games, each once. */
    size_t board_count;
    size_t board_capacity;
    int players; /* The most in any game. */
    size_t bad;
} check_summary;

hex_status check_summary_add(check_summary *summary, const hex_game *game, hex_error *err);
void check_summary_free(check_summary *summary);

/* Prints the tables, or adds them to `json` when that is not NULL. */
void check_summary_report(check_summary *summary, hex_json *json);

#endif
