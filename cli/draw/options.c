/* The options that choose the view and the part of the board. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/draw/draw.h"
#include "cli/message.h"

/* What a picture is, for the options that suit only some. */
enum {
    SLICES = 1 << HEX_VIEW_SLICES,
    SOLID = 1 << HEX_VIEW_SOLID,
    GRAPH = 1 << HEX_VIEW_GRAPH,
    CELL = 1 << HEX_VIEW_CELL,
    PNG = 1 << 8,
    FLAT = 1 << 9
};

static const struct {
    const char *options; /* Each with a space after it. */
    unsigned suits;
    const char *needs;
} restrictions[] = {
    {"axes wrap ", SLICES | GRAPH, "the slices view or the graph view"},
    {"orientation rotate mirror ", SLICES | GRAPH, "the slices view or the graph view"},
    {"camera explode ", SOLID | CELL, "--view solid or --view cell"},
    {"show ", SOLID, "--view solid"},
    {"with-neighbours ", CELL, "--view cell"},
    {"slice part frames numbers label mark shade arrow line dashed neighbours variation heat ",
     SLICES | SOLID | GRAPH, "a view of the board, not of one cell"},
    {"dpi ", PNG, "a PNG; size other formats with --width or --height"},
    {"width height transparent font title camera numbers label mark arrow line dashed ", FLAT,
     "a PNG, SVG or PDF"},
};

static cli_exit check_suited(const cli_call *call, hex_view view, hex_picture_format format)
{
    unsigned picture = 1U << view | (format == HEX_PICTURE_PNG ? PNG : 0U) |
                       (format < HEX_PICTURE_OBJ ? FLAT : 0U);
    for (size_t i = 0; i < sizeof restrictions / sizeof restrictions[0]; i++) {
        for (const char *at = restrictions[i].options; *at; at = strchr(at, ' ') + 1) {
            char name[32];
            snprintf(name, sizeof name, "%.*s", (int)strcspn(at, " "), at);
            if (cli_given(call, name) && !(picture & restrictions[i].suits)) {
                return CLI_USAGE(call, "--%s needs %s", name, restrictions[i].needs);
            }
        }
    }
    return CLI_EXIT_OK;
}

bool cli_draw_read_pair(const char *text, char separator, double *first, double *second)
{
    char *end = NULL;
    *first = strtod(text, &end);
    if (end == text || *end != separator) {
        return false;
    }
    text = end + 1;
    *second = strtod(text, &end);
    return end != text && !*end && isfinite(*first) && isfinite(*second);
}

/* An axis by its name, or by its place in a cell's name. Negative when there is no such axis. */
static int read_axis(const hex_board *board, const char *text, size_t length)
{
    for (int place = 0; place < hex_board_dimensions(board); place++) {
        char number[16];
        char joined[24];
        snprintf(number, sizeof number, "%d", place + 1);
        snprintf(joined, sizeof joined, "axis%d", place + 1);
        hex_name name = hex_axis_name(hex_notation_axis(place));
        const char *names[] = {name.text, number, joined};
        for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
            if (strlen(names[i]) == length && strncasecmp(text, names[i], length) == 0) {
                return hex_notation_axis(place);
            }
        }
    }
    return -1;
}

static cli_exit read_axes(const cli_call *call, const hex_board *board, const char *text,
                          hex_slicing *out)
{
    size_t length = strcspn(text, ",");
    const char *second = text + length + strspn(text + length, ", ");
    *out = (hex_slicing){read_axis(board, text, length), read_axis(board, second, strlen(second))};
    if (out->across < 0 || out->down < 0 || out->across == out->down) {
        return CLI_USAGE(call,
                         "--axes takes two different axes, as in column,row or 1,2, not '%s'; "
                         "this board has %d",
                         text, hex_board_dimensions(board));
    }
    return CLI_EXIT_OK;
}

/* A number, or a column's letters. Counted from 1; 0 when the axis has no such coordinate. */
static int read_coordinate(const hex_board *board, int axis, const char *text, size_t length)
{
    bool letters = axis == hex_notation_axis(0) && strspn(text, "0123456789") == 0;
    long value = 0;
    for (size_t i = 0; i < length && value <= hex_board_extent(board, axis); i++) {
        int digit = letters ? (text[i] | ' ') - 'a' : text[i] - '0';
        if (digit < 0 || digit >= (letters ? 26 : 10)) {
            return 0;
        }
        value = letters ? value * 26 + digit + 1 : value * 10 + digit;
    }
    return value <= hex_board_extent(board, axis) ? (int)value : 0;
}

/* AXIS=N or AXIS=N:M, and more after commas. */
static cli_exit read_slices(const cli_call *call, const hex_board *board, const char *text,
                            hex_draw_options *out)
{
    do {
        size_t length = strcspn(text, ",");
        size_t name = strcspn(text, "=,");
        int axis = read_axis(board, text, name);
        if (axis < 0 || name == length) {
            return CLI_USAGE(call,
                             "--slice takes an axis of the board and a place on it, as in "
                             "layer=2 or 4=1:3, not '%.*s'",
                             (int)length, text);
        }
        const char *first = text + name + 1;
        size_t first_length = strcspn(first, ":-,");
        const char *last = first + first_length < text + length ? first + first_length + 1 : first;
        out->first[axis] = read_coordinate(board, axis, first, first_length);
        out->last[axis] = read_coordinate(board, axis, last, (size_t)(text + length - last));
        if (out->first[axis] == 0 || out->last[axis] < out->first[axis]) {
            return CLI_USAGE(call, "--slice %.*s is not on the board, which has %s", (int)length,
                             text, hex_goal_faces_name(board, axis).text);
        }
        text += length + strspn(text + length, ", ");
    } while (*text);
    return CLI_EXIT_OK;
}

static cli_exit read_part(const cli_call *call, const hex_board *board, const char *text,
                          hex_draw_options *out)
{
    hex_name first;
    size_t length = strcspn(text, ":-");
    if (!text[length] || length >= sizeof first.text) {
        return CLI_USAGE(call, "--part takes two opposite corners, as in a1:e4, not '%s'", text);
    }
    snprintf(first.text, sizeof first.text, "%.*s", (int)length, text);
    int corners[2][HEX_MAX_DIMENSIONS];
    for (int i = 0; i < 2; i++) {
        hex_cell cell;
        hex_error err;
        if (hex_cell_parse(board, i ? text + length + 1 : first.text, &cell, &err) != HEX_OK) {
            return CLI_USAGE(call, "--part: %s", err.message);
        }
        hex_board_coordinates(board, cell, corners[i]);
    }
    for (int axis = 0; axis < hex_board_dimensions(board); axis++) {
        bool rising = corners[0][axis] <= corners[1][axis];
        out->first[axis] = corners[!rising][axis] + 1;
        out->last[axis] = corners[rising][axis] + 1;
    }
    return CLI_EXIT_OK;
}

cli_exit cli_draw_options(const cli_call *call, const cli_draw_args *args, const hex_board *board,
                          hex_picture_format format, hex_draw_options *out)
{
    *out = args->options;
    out->struct_size = sizeof *out;
    out->diamond = args->orientation == 1;
    out->set_camera = args->camera != NULL;
    if (cli_given(call, "view")) {
        out->view = (hex_view)(HEX_VIEW_SLICES + args->view);
    }
    /* The graph view, which a custom board gets instead, takes the options of the slices view. */
    hex_view usual = format < HEX_PICTURE_OBJ ? HEX_VIEW_SLICES : HEX_VIEW_SOLID;
    cli_exit status = check_suited(call, out->view ? out->view : usual, format);
    if (!status && args->camera &&
        !cli_draw_read_pair(args->camera, ',', &out->azimuth, &out->elevation)) {
        status = CLI_USAGE(call, "--camera takes two angles, as in 30,20, not '%s'", args->camera);
    }
    if (!status && args->axes) {
        status = read_axes(call, board, args->axes, &out->slicing);
    }
    if (!status && args->part) {
        status = read_part(call, board, args->part, out);
    }
    for (size_t i = 0; !status && i < args->slices.count; i++) {
        status = read_slices(call, board, args->slices.items[i], out);
    }
    return status;
}
