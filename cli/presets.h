/* Boards and rules that go together, by name. */
#ifndef CLI_PRESETS_H
#define CLI_PRESETS_H

#include <ndhex/game.h>

/* What a bare `ndhex play` starts. */
#define CLI_DEFAULT_PRESET "trio"

/* Each field reads as the option of the same name. Zero leaves it at its default. */
typedef struct {
    const char *name;
    const char *size;
    const char *board;
    int players;
    hex_goal goal;
    const char *turns;
    bool swap;
} cli_preset;

/* NULL past the last. */
const cli_preset *cli_preset_at(size_t index);
const char *cli_preset_name(size_t index);

#endif
