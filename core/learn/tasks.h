/* What a step can ask for: how an answer is judged, and how a wrong one is refuted. */
#ifndef CORE_LEARN_TASKS_H
#define CORE_LEARN_TASKS_H

#include <ndhex/analyse.h>

typedef struct {
    hex_game *game; /* With the answer made. */
    int player;     /* The learner's colour, which a swap may just have changed. */
    hex_action move;
    hex_cells marked; /* The step's cells. There is room for every cell of the board. */
} hex_answer;

typedef enum {
    HEX_ENDS_WITH_MOVE,
    HEX_ENDS_WITH_TURN,
    HEX_ENDS_WITH_PROOF, /* After the turn, the win is played out for the learner. */
    HEX_ENDS_WITH_GAME
} hex_task_end;

typedef struct {
    const char *name;
    size_t cells; /* How many the step names. */
    hex_task_end end;
    hex_status (*accepts)(const hex_answer *answer, bool *right, hex_error *err);
    /* May play on, and mark other cells. */
    hex_status (*refute)(hex_answer *answer, hex_reason *why, hex_error *err);
} hex_task;

/* NULL if there is none of that name. */
const hex_task *hex_task_named(const char *name);

#endif
