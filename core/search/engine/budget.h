/* When a search must stop. */
#ifndef CORE_SEARCH_ENGINE_BUDGET_H
#define CORE_SEARCH_ENGINE_BUDGET_H

#include <ndhex/engine.h>

typedef struct {
    double started;
    double seconds;       /* 0 for no limit. */
    uint64_t simulations; /* Likewise. */
    hex_progress_fn progress;
    void *context;
    double reported;
    bool cancelled;
} hex_move_budget;

/* Starts the clock for one move. */
hex_move_budget hex_budget_start(const hex_engine_limits *limits, const hex_game *game);

/* The part that is used, which reaches 1 when the search must stop. Safe from any thread. */
double hex_budget_used(const hex_move_budget *budget, uint64_t simulations);

/* Tells the caller of the progress now and then, so it is for the caller's thread alone.
 * False once the caller has asked for the move. */
bool hex_budget_report(hex_move_budget *budget, double used);

#endif
