/* The kinds of board. A new adjacency is one entry in kinds.c. */
#ifndef GEOMETRY_KINDS_H
#define GEOMETRY_KINDS_H

#include <ndhex/board.h>

/* Whether a non-zero difference with `up` entries +1 and `down` entries -1 joins neighbours. */
typedef bool (*hex_step_rule)(int up, int down);

bool hex_cubes_touch(int up, int down);
bool hex_cubes_share_facet(int up, int down);
bool hex_gale_adjacent(int up, int down);

typedef struct {
    const char *name;
    const char *alias;
    const char *summary;
    hex_step_rule rule; /* NULL when the user lists the steps. */
    hex_tiling tiling;
} hex_kind;

/* NULL names the default. */
hex_status hex_kind_find(const char *name, const hex_kind **out, hex_error *err);

#endif
