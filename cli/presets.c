#include "cli/presets.h"

static const cli_preset presets[] = {
    {.name = "classic", .summary = "11x11 with the swap rule", .size = "11x11", .swap = true},
    {.name = "trio",
     .summary = "three players in a 4x4x4 cube, where two can stop the third",
     .size = "4x4x4",
     .board = "lattice-facet"},
    {.name = "wall",
     .summary = "two players in a 5x5x5 cube: a chain, against a wall built twice as fast",
     .size = "5x5x5",
     .board = "lattice-facet",
     .goal = HEX_GOAL_WALL,
     .turns = "1,2,2"},
    {.name = "wall-4d",
     .summary = "two players in 4D: a chain, against a wall built three times as fast",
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
