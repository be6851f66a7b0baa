/* What a match is: who plays, from where, and in which seat. */
#ifndef CLI_MATCH_PLAN_H
#define CLI_MATCH_PLAN_H

#include <ndhex/file.h>

#include "cli/seats/seats.h"

enum { MATCH_MAX_GAMES = 1000000, MATCH_MAX_OPENINGS = 100000, MATCH_MAX_RANDOM_MOVES = 1000 };

/* An "entry" is one of --seats. A "seat" is a place at the table, named by the player that it is
 * when the game begins. Never changes once the games start. */
typedef struct {
    hex_game *start;
    cli_seat_list entries; /* One for each player. */
    uint64_t games;
    uint64_t seed;
    int random_moves;
    uint64_t adjudication; /* Positions that the solver may examine after each move. */
    hex_bytes opening_text;
    const char **openings; /* Lists of moves, which point into the text. */
    size_t opening_count;
} match_plan;

void match_plan_free(match_plan *plan);

/* Reads one list of moves from each line of the file, and checks that they can be played. */
hex_status match_read_openings(match_plan *plan, const char *path, hex_error *err);

/* Games count from 0. In a round, every entry takes every seat once, after the same opening. */
static inline int match_entry_in_seat(const match_plan *plan, uint64_t game, int seat)
{
    uint64_t count = plan->entries.count;
    return (int)(((uint64_t)seat + count - game % count) % count);
}

/* The position from which the entries take over. */
hex_status match_opening(const match_plan *plan, uint64_t game, hex_game **out, hex_error *err);

/* A seed of its own for each game and each use. */
uint64_t match_seed(const match_plan *plan, uint64_t game, uint64_t use);

#endif
