/* The parts of hex_analysis_rate_moves that a hint shares. */
#ifndef CORE_SEARCH_ANALYSIS_RATING_H
#define CORE_SEARCH_ANALYSIS_RATING_H

#include <ndhex/hint.h>

#include "base/deadline.h"

/* Reads a caller's limits, which may be NULL, and starts their clock. */
hex_status hex_start_thinking(const hex_engine_limits *given, hex_engine_limits *limits,
                              hex_deadline *deadline, hex_error *err);

/* The time and the progress are those of `deadline`. `room` is 1 or more. */
hex_status hex_rate_moves(const hex_analysis *analysis, hex_engine *engine,
                          hex_engine_limits limits, hex_deadline *deadline, hex_rated_move *out,
                          size_t room, size_t *count, hex_error *err);

#endif
