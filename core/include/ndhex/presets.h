/* Boards and rules that go together, by name. */
#ifndef NDHEX_PRESETS_H
#define NDHEX_PRESETS_H

#include <ndhex/game.h>

HEX_BEGIN_DECLS

/* Owned by the library, and may gain fields at its end. */
typedef struct {
    const char *name;
    const char *summary; /* One line, for a menu. */
    const char *size;    /* As hex_size_parse reads it. */
    const char *board;   /* The kind, or NULL for the default. */
    int players;         /* 0 for the default. */
    hex_goal goal;
    const char *turns; /* As hex_turns_parse reads it, or NULL for the default. */
    bool swap;
} hex_preset;

/* NULL past the last. */
const hex_preset *hex_preset_at(size_t index);
const char *hex_preset_name(size_t index);

/* NULL when there is none. Case is ignored. */
const hex_preset *hex_preset_named(const char *name);

/* The preset with the game's board and rules, or NULL. */
const hex_preset *hex_preset_of(const hex_game *game);

/* The empty board. `size`, which may be NULL, replaces the preset's, and a single side keeps its
 * dimension. */
hex_status hex_preset_game(const hex_preset *preset, const char *size, hex_game **out,
                           hex_error *err);

HEX_END_DECLS

#endif
