#include "geometry/kinds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"

bool hex_cubes_touch(int up, int down)
{
    return abs(up - down) <= 1;
}

bool hex_cubes_share_facet(int up, int down)
{
    return up <= 1 && down <= 1;
}

bool hex_gale_adjacent(int up, int down)
{
    return up == 0 || down == 0;
}

static const hex_kind kinds[] = {
    {"lattice", NULL, "projected cubes, neighbours when they touch", hex_cubes_touch,
     HEX_TILING_PROJECTED_CUBES},
    {"lattice-facet", NULL, "projected cubes, neighbours when they share a facet",
     hex_cubes_share_facet, HEX_TILING_PROJECTED_CUBES},
    {"gale", "dual", "Gale's graph, whose cells are permutohedra", hex_gale_adjacent,
     HEX_TILING_PERMUTOHEDRA},
    {"custom", NULL, "a grid with steps of your choice", NULL, HEX_TILING_NONE},
};

enum { KIND_COUNT = sizeof kinds / sizeof kinds[0] };

const char *hex_board_kind_name(size_t index)
{
    return index < KIND_COUNT ? kinds[index].name : NULL;
}

const char *hex_board_kind_summary(size_t index)
{
    return index < KIND_COUNT ? kinds[index].summary : NULL;
}

hex_status hex_kind_find(const char *name, const hex_kind **out, hex_error *err)
{
    char known[128] = "";
    for (const hex_kind *kind = kinds; kind < kinds + KIND_COUNT; kind++) {
        if (!name || hex_same_word(name, kind->name) ||
            (kind->alias && hex_same_word(name, kind->alias))) {
            *out = kind;
            return HEX_OK;
        }
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "", kind->name);
    }
    return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no board '%.40s'; the boards are %s", name,
                    known);
}
