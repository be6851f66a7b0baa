/* The solver's answers in words and in JSON, for solve and analyse. */
#ifndef CLI_SOLVE_SOLUTION_H
#define CLI_SOLVE_SOLUTION_H

#include <ndhex/solve.h>

#include "cli/outputs.h"

/* One or two lines that say who wins. */
void cli_print_verdict(const hex_game *game, const hex_solution *solution);

/* The fields that say what was asked, who wins, and how. */
void hex_json_verdict(hex_json *json, const hex_game *game, const hex_solution *solution);

/* The moves' names, on indented lines that fit a terminal. */
void cli_print_moves(const hex_board *board, const hex_moves *list);
void hex_json_moves(hex_json *json, const char *key, const hex_board *board, const hex_moves *list);

#endif
