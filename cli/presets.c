#include "cli/presets.h"

static const cli_preset presets[] = {
    {.name = "classic", .summary = "11x11 with the swap rule", .size = "11x11", .swap = true},
};

const cli_preset *cli_preset_at(size_t index)
{
    return index < sizeof presets / sizeof presets[0] ? &presets[index] : NULL;
}

const char *cli_preset_name(size_t index)
{
    return cli_preset_at(index) ? cli_preset_at(index)->name : NULL;
}
