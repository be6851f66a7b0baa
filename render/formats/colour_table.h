/* Chooses a few colours to stand for the many of a picture. giflib's own quantiser keeps five bits
 * of each component, which turns white grey, and takes one frame at a time. */
#ifndef RENDER_FORMATS_COLOUR_TABLE_H
#define RENDER_FORMATS_COLOUR_TABLE_H

#include <ndhex/api.h>

enum { HEX_TABLE_COLOURS = 255 };

typedef struct hex_colour_table hex_colour_table;

/* NULL when memory runs out. Release it with free. */
hex_colour_table *hex_colour_table_create(void);

/* Pixels are three bytes: red, green and blue. */
void hex_colour_table_count(hex_colour_table *table, const uint8_t *pixels, size_t count);

/* Once all pixels are counted. Entries that are not needed are black. */
void hex_colour_table_choose(hex_colour_table *table, uint8_t colours[HEX_TABLE_COLOURS][3]);

/* The entry for a pixel that was counted. */
uint8_t hex_colour_table_index(const hex_colour_table *table, const uint8_t *pixel);

#endif
