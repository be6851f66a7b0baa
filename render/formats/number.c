#include "render/formats/number.h"

#include <math.h>

void hex_buffer_number(hex_buffer *buffer, const char *before, double value, int decimals)
{
    double scaled = fabs(value);
    for (int i = 0; i < decimals; i++) {
        scaled *= 10;
    }
    uint64_t digits = (uint64_t)fmin(scaled + 0.5, 1e18);
    bool negative = value < 0 && digits > 0;
    for (; decimals > 0 && digits % 10 == 0; decimals--) {
        digits /= 10;
    }
    char text[32];
    size_t start = sizeof text;
    for (int place = 0; digits > 0 || place <= decimals; place++, digits /= 10) {
        if (place == decimals && place > 0) {
            text[--start] = '.';
        }
        text[--start] = (char)('0' + digits % 10);
    }
    if (negative) {
        text[--start] = '-';
    }
    hex_buffer_text(buffer, before);
    hex_buffer_add(buffer, text + start, sizeof text - start);
}
