/* What is measured in a position, besides the network's inputs. Each family of games has its own
 * way to measure: planar.h for 2D Hex, and race.h for all the rest. */
#ifndef CORE_SEARCH_EVALUATION_FEATURES_H
#define CORE_SEARCH_EVALUATION_FEATURES_H

#include "base/deadline.h"
#include "core/search/evaluation/state.h"

enum { HEX_MOST_EVALUATED_CELLS = 4096 };

typedef struct {
    uint32_t cell;
    float prior_logit; /* The logit of playing there, by rule of thumb. */
    float criticality; /* How often the cell decides a playout; 0 where there are none. */
} hex_cell_features;

typedef struct {
    float value_logit; /* The logit of winning, by rule of thumb. */
    int threat_count;  /* Cells where one more stone would win. */
    uint32_t threat;   /* One of them. */
} hex_player_features;

typedef struct {
    /* Set beforehand, or NULL. A very large board takes seconds to measure, so once this has passed
     * only the next two players are, and `cut_short` is set. */
    hex_deadline *deadline;
    bool cut_short;

    bool brief;    /* Set beforehand: cells that hardly matter may be left out, to save time. */
    bool complete; /* No empty cell is left out. */
    size_t count;  /* On a very large board, only the most promising. */
    hex_cell_features *cells;

    hex_player_features players[HEX_MAX_PLAYERS];
    unsigned contenders; /* Bit p: player p can still win. */
    int winner;          /* Who has already won, or HEX_NO_PLAYER. */
    uint32_t winning;    /* A move that wins before anybody else has a turn, or HEX_NO_MOVE. */
} hex_features;

#endif
