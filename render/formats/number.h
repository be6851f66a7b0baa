/* Numbers in text files, whatever the host's locale. */
#ifndef RENDER_FORMATS_NUMBER_H
#define RENDER_FORMATS_NUMBER_H

#include "base/buffer.h"

/* Appends `before`, then the value rounded to at most `decimals` places, from 0 to 9. */
void hex_buffer_number(hex_buffer *buffer, const char *before, double value, int decimals);

#endif
