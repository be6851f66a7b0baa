#include "geometry/steps.h"

#include <string.h>

#include <ndhex/notation.h>

#include "base/error.h"
#include "base/text.h"

#define UNICODE_MINUS "\xe2\x88\x92"

size_t hex_step_codes(int dimensions)
{
    size_t codes = 1;
    for (int axis = 0; axis < dimensions; axis++) {
        codes *= 3;
    }
    return codes;
}

size_t hex_step_code(int dimensions, unsigned up, unsigned down)
{
    size_t code = 0;
    for (int axis = dimensions - 1; axis >= 0; axis--) {
        code = code * 3 + 1 + (up >> axis & 1) - (down >> axis & 1);
    }
    return code;
}

hex_step hex_step_decode(const hex_board *board, size_t code)
{
    unsigned up = 0;
    unsigned down = 0;
    uint64_t offset = 0; /* Unsigned, since a step that fits nowhere may wrap round. */
    for (int axis = 0; axis < hex_board_dimensions(board); axis++, code /= 3) {
        up |= (unsigned)(code % 3 == 2) << axis;
        down |= (unsigned)(code % 3 == 0) << axis;
        offset += ((uint64_t)(code % 3) - 1) * hex_board_stride(board, axis);
    }
    return (hex_step){(uint16_t)up, (uint16_t)down, (int64_t)offset};
}

bool hex_step_obeys(hex_step_rule rule, unsigned up, unsigned down)
{
    return (up | down) != 0 && rule(__builtin_popcount(up), __builtin_popcount(down));
}

static bool read_entry(const char **text, int *entry)
{
    *text = hex_skip_spaces(*text);
    int sign = 1;
    if (hex_starts_with(*text, UNICODE_MINUS)) {
        sign = -1;
        *text += strlen(UNICODE_MINUS);
    } else if (**text == '-' || **text == '+') {
        sign = *(*text)++ == '-' ? -1 : 1;
    }
    uint64_t size = 0;
    bool valid = hex_read_number(text, &size) && size <= 1;
    *entry = valid ? sign * (int)size : 0;
    return valid;
}

static hex_status read_step(const char **text, int dimensions, hex_step *step, hex_error *err)
{
    *step = (hex_step){0};
    for (int place = 0; place < dimensions; place++) {
        int entry = 0;
        if (place > 0 && *(*text)++ != ',') {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "it has %d of the %d entries that a %dD board needs", place, dimensions,
                            dimensions);
        }
        if (!read_entry(text, &entry)) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "each entry must be -1, 0 or 1");
        }
        step->up |= (uint16_t)((entry > 0) << hex_notation_axis(place));
        step->down |= (uint16_t)((entry < 0) << hex_notation_axis(place));
    }
    if (**text == ',' && !hex_is_space((*text)[1]) && (*text)[1] != '\0') {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "it has more than the %d entries of a %dD board",
                        dimensions, dimensions);
    }
    if ((step->up | step->down) == 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "it goes nowhere");
    }
    return HEX_OK;
}

hex_status hex_steps_parse(const char *text, int dimensions, bool *present, hex_error *err)
{
    static const char between_steps[] = " \t\r\n,;()[]";
    size_t count = 0;
    for (text += strspn(text, between_steps); *text; text += strspn(text, between_steps)) {
        const char *start = text;
        hex_step step;
        count++;
        if (read_step(&text, dimensions, &step, err) != HEX_OK) {
            size_t length = strcspn(start, " \t\r\n;)]");
            hex_error_prefix(err, "step %zu, '%.*s'", count, length < 40 ? (int)length : 40, start);
            return HEX_ERR_ARGUMENT;
        }
        present[hex_step_code(dimensions, step.up, step.down)] = true;
        present[hex_step_code(dimensions, step.down, step.up)] = true;
    }
    if (count == 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "a custom board needs steps, such as \"1,0,0 0,1,0 0,0,1\"");
    }
    return HEX_OK;
}
