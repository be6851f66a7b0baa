/* Lessons and puzzles, for any front that can show a board and take a move.
 *
 * A lesson is a run of steps, each with one sentence and one thing to do. A puzzle is a lesson of
 * one step. No answers are stored: the rules and the solver judge each move, so every solution
 * counts. */
#ifndef NDHEX_LEARN_H
#define NDHEX_LEARN_H

#include <ndhex/analyse.h>

HEX_BEGIN_DECLS

#define HEX_MAX_GRADE 5

/* The built-in lessons and then the puzzles, easiest first, with which of them are done. */
typedef struct hex_course hex_course;

typedef struct {
    const char *name;  /* "bridge", or a puzzle's number. */
    const char *title; /* "The bridge" */
    int grade;         /* 0 for a lesson. A puzzle's runs from 1 to HEX_MAX_GRADE. */
    bool basic;        /* It teaches 2D Hex, and those who know that can skip it. */
    bool done;
    size_t steps;
} hex_lesson_info;

/* `progress` names the file that remembers what is done. It need not exist yet.
 * With NULL nothing is remembered. */
hex_status hex_course_create(const char *progress, hex_course **out, hex_error *err);
void hex_course_free(hex_course *course);

/* Lives as long as the course. An index past the last gives NULL. */
const hex_lesson_info *hex_course_lesson(const hex_course *course, size_t index);
size_t hex_course_count(const hex_course *course);

/* These give an index, or hex_course_count when there is none: the lesson of that name, and the
 * first from `start` on that is not done. */
size_t hex_course_find(const hex_course *course, const char *name);
size_t hex_course_next(const hex_course *course, size_t start);

/* Marks a lesson as done, and adds it to the progress file. The mark stays if that fails. */
hex_status hex_course_finish(hex_course *course, size_t index, hex_error *err);

/* One go at a lesson. The course must outlive it. */
typedef struct hex_attempt hex_attempt;

typedef enum {
    HEX_ATTEMPT_ASKING,  /* It waits for hex_attempt_answer. */
    HEX_ATTEMPT_WRONG,   /* The board shows why. hex_attempt_continue takes the answer back. */
    HEX_ATTEMPT_RIGHT,   /* hex_attempt_continue goes to the next step. */
    HEX_ATTEMPT_FINISHED /* The last step was answered. Call hex_course_finish. */
} hex_attempt_stage;

/* What to show. */
typedef struct {
    hex_attempt_stage stage;
    size_t step;          /* From 0. */
    const char *task;     /* The step's sentence. */
    const char *feedback; /* On the last answer. May be empty. */
    const hex_game *game; /* Its board may change from step to step. */
    int player;           /* Whom the learner plays. */
    hex_cell_span marked; /* The cells that the task or the feedback speaks of. */
    hex_cell_span line;   /* The stones of the last answer and what followed, in order. They are
                             on the board already: number them. */
    bool may_swap;        /* A swap is a legal answer. */
} hex_attempt_state;

hex_status hex_attempt_create(const hex_course *course, size_t index, hex_attempt **out,
                              hex_error *err);
void hex_attempt_free(hex_attempt *attempt);

/* The state, and all that it points to, last until the attempt next changes. */
const hex_attempt_state *hex_attempt_current(const hex_attempt *attempt);

/* Takes a stone or a swap, and makes the other players' replies. It returns in a moment. A move
 * that the rules forbid, or one at another stage, gives HEX_ERR_ILLEGAL and changes nothing. */
hex_status hex_attempt_answer(hex_attempt *attempt, hex_action move, hex_error *err);

/* Does nothing unless the stage is HEX_ATTEMPT_WRONG or HEX_ATTEMPT_RIGHT. */
hex_status hex_attempt_continue(hex_attempt *attempt, hex_error *err);

/* Every right answer now; none at another stage than HEX_ATTEMPT_ASKING. The list lasts until the
 * attempt next changes. */
hex_status hex_attempt_solutions(hex_attempt *attempt, const hex_moves **out, hex_error *err);

HEX_END_DECLS

#endif
