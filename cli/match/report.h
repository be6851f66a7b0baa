/* The result of a match, for people and for scripts. */
#ifndef CLI_MATCH_REPORT_H
#define CLI_MATCH_REPORT_H

#include "cli/match/score.h"

void match_print_report(const match_plan *plan, const match_score *score);
cli_exit match_print_json(const match_plan *plan, const match_score *score);

#endif
