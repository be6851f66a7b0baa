/* The built-in engines. Each is a table of methods, just as a caller's own engine is. */
#ifndef CORE_SEARCH_ENGINE_KINDS_H
#define CORE_SEARCH_ENGINE_KINDS_H

#include <ndhex/engine.h>

#include "base/random.h"

typedef struct {
    const char *name;
    const char *summary;
    bool thinks, has_levels;
    /* `options` has its defaults filled in. NULL when memory runs out. */
    void *(*create)(const hex_engine_options *options);
    hex_engine_methods methods;
} hex_engine_kind;

/* X(NAME) stands for hex_NAME_kind, which NAME.c defines. The first is the default. */
#define HEX_ENGINE_KINDS(X) X(puct) X(uct) X(random)

#define HEX_DECLARE_ENGINE_KIND(name) extern const hex_engine_kind hex_##name##_kind;
HEX_ENGINE_KINDS(HEX_DECLARE_ENGINE_KIND)

/* Any empty cell of a game that has one, each as likely as the next. */
hex_cell hex_random_empty_cell(const hex_game *game, hex_random *random);

#endif
