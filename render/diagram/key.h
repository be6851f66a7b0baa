/* The key: what each outline, tint and mark of a diagram means. */
#ifndef RENDER_DIAGRAM_KEY_H
#define RENDER_DIAGRAM_KEY_H

#include "render/diagram/diagram.h"

typedef struct hex_key_entry hex_key_entry;

struct hex_key_entry {
    void (*draw)(const hex_diagram *diagram, const hex_key_entry *entry, hex_point at,
                 double radius);
    hex_colour colour;
    const char *sign; /* Written on a stone, or NULL. */
    char text[160];
};

enum { HEX_MOST_KEY_ENTRIES = 16 };

/* Lists what this diagram shows, and returns the number of entries. */
size_t hex_list_key(const hex_diagram *diagram, hex_key_entry entries[HEX_MOST_KEY_ENTRIES]);

#endif
