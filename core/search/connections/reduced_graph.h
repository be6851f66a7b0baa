/* What is left of a game: the empty cells as vertices, numbered from 0, and for each player the
 * graph on them that the stones leave. A search sees nothing else of the board, so its cost depends
 * on the number of empty cells and not on the size or the dimension. */
#ifndef CORE_SEARCH_CONNECTIONS_REDUCED_GRAPH_H
#define CORE_SEARCH_CONNECTIONS_REDUCED_GRAPH_H

#include <ndhex/game.h>

#include "base/deadline.h"

typedef uint16_t hex_vertex;
#define HEX_NO_VERTEX UINT16_MAX

/* A player's anchors are the two faces, each with the stones that touch it, and then the groups. */
enum { HEX_LOW_FACE, HEX_HIGH_FACE, HEX_FIRST_GROUP, HEX_ANCHORS = 64 };

typedef struct {
    /* A set of vertices for each vertex, and then for each anchor: those next to it, directly or
     * through a group. NULL for a player who has resigned or builds a wall. */
    uint64_t *near;
    size_t anchors; /* Groups that do not fit still join their neighbours in `near`. */
    hex_cell stones[HEX_ANCHORS]; /* One of each group. */
} hex_player_graph;

typedef struct {
    size_t count;
    size_t words;    /* In a set of vertices. */
    hex_cell *cells; /* Of each vertex, in rising order. */
    int8_t *movers;  /* Who places the next stone, the one after it, and so on: count + 1 turns. */
    int players;
    bool exclusive; /* Two players, and the second wins exactly when the first cannot connect. */
    bool alternate; /* No player ever waits for two stones of the others. */
    hex_player_graph graphs[HEX_MAX_PLAYERS];
} hex_reduced_graph;

/* For a game that is not over and has fewer than HEX_NO_VERTEX empty cells. *out is NULL, with no
 * failure, if `deadline` comes first. That may be NULL. */
hex_status hex_reduced_graph_create(const hex_game *game, hex_deadline *deadline,
                                    hex_reduced_graph **out, hex_error *err);
void hex_reduced_graph_free(hex_reduced_graph *reduced);

/* What the reduced graph's `exclusive` would be. */
bool hex_rules_exclusive(const hex_game *game);

/* HEX_NO_VERTEX for a cell that is not empty. */
hex_vertex hex_reduced_vertex(const hex_reduced_graph *reduced, hex_cell cell);

static inline const uint64_t *hex_reduced_near(const hex_reduced_graph *reduced, int player,
                                               size_t vertex)
{
    return reduced->graphs[player].near + vertex * reduced->words;
}

static inline const uint64_t *hex_reduced_anchor(const hex_reduced_graph *reduced, int player,
                                                 size_t anchor)
{
    return hex_reduced_near(reduced, player, reduced->count + anchor);
}

#endif
