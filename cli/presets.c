#include "cli/presets.h"

/* docs/engine.md gives the share that each seat wins. Measure it again after a change. */
static const cli_preset presets[] = {
    {.name = "classic", .size = "11x11", .swap = true},
    {.name = "trio", .size = "5x5x5", .board = "lattice-facet"},
    {.name = "wall",
     .size = "5x5x5",
     .board = "lattice-facet",
     .goal = HEX_GOAL_WALL,
     .turns = "1,2,2",
     .swap = true},
    {.name = "quartet", .size = "3x3x3x3", .board = "lattice-facet"},
    {.name = "wall-4d",
     .size = "3x4x3x3",
     .board = "lattice-facet",
     .goal = HEX_GOAL_WALL,
     .turns = "1,2,2,2"},
};

const cli_preset *cli_preset_at(size_t index)
{
    return index < sizeof presets / sizeof presets[0] ? &presets[index] : NULL;
}

const char *cli_preset_name(size_t index)
{
    return cli_preset_at(index) ? cli_preset_at(index)->name : NULL;
}
