/* What is left of a game: the empty cells, numbered from 0 as "spots", and for each player the
 * graph on them that the stones leave. A search sees nothing else of the board, so its cost depends
 * on the number of empty cells and not on the size or the dimension. */
#ifndef CORE_SEARCH_CONNECTIONS_FIELD_H
#define CORE_SEARCH_CONNECTIONS_FIELD_H

#include <ndhex/game.h>

typedef uint16_t hex_spot;
#define HEX_NO_SPOT UINT16_MAX

/* A player's anchors are the two faces, each with the stones that touch it, and then the groups. */
enum { HEX_LOW_FACE, HEX_HIGH_FACE, HEX_FIRST_GROUP, HEX_FIELD_ANCHORS = 64 };

typedef struct {
    /* A set of spots for each spot, and then for each anchor: those next to it, directly or through
     * a group. NULL for a player who has resigned or builds a wall. */
    uint64_t *near;
    size_t anchors; /* Groups that do not fit still join their neighbours in `near`. */
    hex_cell stones[HEX_FIELD_ANCHORS]; /* One of each group. */
} hex_field_graph;

typedef struct {
    size_t count;
    size_t words;    /* In a set of spots. */
    hex_cell *cells; /* Of each spot, in rising order. */
    int8_t *movers;  /* Who places the next stone, the one after it, and so on: count + 1 turns. */
    int players;
    bool exclusive; /* Two players, and the second wins exactly when the first cannot connect. */
    bool alternate; /* No player ever waits for two stones of the others. */
    hex_field_graph graphs[HEX_MAX_PLAYERS];
} hex_field;

/* For a game that is not over and has fewer than HEX_NO_SPOT empty cells. */
hex_status hex_field_create(const hex_game *game, hex_field **out, hex_error *err);
void hex_field_free(hex_field *field);

/* What a field's members of these names would be. */
bool hex_rules_exclusive(const hex_game *game);
/* HEX_NO_SPOT for a cell that is not empty. */
hex_spot hex_field_spot(const hex_field *field, hex_cell cell);

static inline const uint64_t *hex_field_near(const hex_field *field, int player, size_t spot)
{
    return field->graphs[player].near + spot * field->words;
}

static inline const uint64_t *hex_field_anchor(const hex_field *field, int player, size_t anchor)
{
    return hex_field_near(field, player, field->count + anchor);
}

#endif
