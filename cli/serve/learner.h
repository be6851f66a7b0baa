/* The lessons and puzzles of `ndhex learn`, for the holder of one link. */
#ifndef CLI_SERVE_LEARNER_H
#define CLI_SERVE_LEARNER_H

#include <ndhex/learn.h>

#include "core/rules/json.h"

/* Starts from {0}. */
typedef struct {
    hex_course *course;
    hex_attempt *attempt; /* Or NULL. */
    size_t lesson;
} serve_learner;

void serve_learner_free(serve_learner *learner);

/* Begins a lesson; "" is the first that is not done. With `remember`, progress is shared with
 * `ndhex learn`. */
hex_status serve_learner_open(serve_learner *learner, const char *lesson, bool remember,
                              hex_error *err);

/* Makes a move, or goes on after an answer when `move` is "". */
hex_status serve_learner_answer(serve_learner *learner, const char *move, hex_error *err);

/* The list of lessons and the state of the open one, with its solutions if they are wanted. */
hex_status serve_learner_report(serve_learner *learner, bool solutions, hex_json *json,
                                hex_error *err);

#endif
