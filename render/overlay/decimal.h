/* Numbers as spreadsheets write them in any country: 0.5, 0,5, 1 234,5, 1,234.5, 5e-1, 50%. */
#ifndef RENDER_OVERLAY_DECIMAL_H
#define RENDER_OVERLAY_DECIMAL_H

#include <stdbool.h>

/* False when the text is no finite number with `mark`, '.' or ',', as its decimal mark. */
bool hex_read_decimal(const char *text, char mark, double *out);

/* True when it is a number with one mark or the other. */
bool hex_is_decimal(const char *text);

/* True for the ways to write that there is no value: "", "-", "NA", "NaN" and the like. */
bool hex_is_no_value(const char *text);

#endif
