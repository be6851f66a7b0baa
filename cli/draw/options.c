/* The options that choose the view and the part of the board. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/draw/arguments.h"
#include "cli/message.h"

/* Each in the order of its enum. */
const char *const cli_draw_views[] = {"auto", "slices", "solid", "graph", "cell", "stack", NULL};
const char *const cli_draw_symbols[] = {"auto", "on", "off", NULL};
const char *const cli_draw_shows[] = {"auto", "all", "stones", "chain", NULL};
const char *const cli_draw_orientations[] = {"flat", "diamond", NULL};

/* What a picture is, for the options that suit only some. */
enum {
    SLICES = 1 << HEX_VIEW_SLICES | 1 << HEX_VIEW_STACK,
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
    {"axes wrap orientation rotate mirror ", SLICES | GRAPH, "the slices, stack or graph view"},
    {"camera explode ", SOLID | CELL, "--view solid or --view cell"},
    {"show ", SOLID, "--view solid"},
    {"with-neighbours ", CELL, "--view cell"},
    {"slice part frames numbers label mark shade arrow line dashed neighbours heat focus explain ",
     SLICES | SOLID | GRAPH, "a view of the board, not of one cell"},
    {"dpi ", PNG, "a PNG or GIF; size other formats with --width or --height"},
    {"width height transparent font font-size title caption camera numbers label mark arrow line "
     "dashed ",
     FLAT, "a picture, not a mesh"},
};

static cli_exit check_suited(const cli_call *call, hex_view view, hex_picture_format format)
{
    unsigned picture = 1U << view |
                       (format == HEX_PICTURE_PNG || format == HEX_PICTURE_GIF ? PNG : 0U) |
                       (cli_is_mesh(format) ? 0U : FLAT);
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
    return hex_read_real(&text, first) && *text == separator && hex_parse_real(text + 1, second);
}

/* "", N, FIRST:LAST or FIRST-LAST, of which either end may be left out. */
static cli_exit read_numbers(const cli_call *call, const char *text, hex_draw_options *out)
{
    const char *at = text;
    uint64_t first = 0;
    uint64_t last = 0;
    bool has_first = hex_read_number(&at, &first);
    bool range = *at == ':' || *at == '-';
    at += range;
    bool has_last = range && hex_read_number(&at, &last);
    if (*at || (has_first && first == 0) || (has_last && last < (has_first ? first : 1))) {
        return CLI_USAGE(call, "--numbers takes a range of moves, as in 10:20 or 30:, not '%s'",
                         text);
    }
    out->move_numbers = true;
    out->first_number = (size_t)first;
    out->last_number = (size_t)(range ? last : first);
    return CLI_EXIT_OK;
}

/* An axis by its name, or by its place in a cell's name. Negative when there is no such axis. */
static int read_axis(const hex_board *board, const char *text)
{
    for (int place = 0; place < hex_board_dimensions(board); place++) {
        char number[16];
        char joined[24];
        snprintf(number, sizeof number, "%d", place + 1);
        snprintf(joined, sizeof joined, "axis%d", place + 1);
        hex_name name = hex_axis_name(hex_notation_axis(place));
        const char *names[] = {name.text, number, joined};
        for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
            if (hex_same_word(text, names[i])) {
                return hex_notation_axis(place);
            }
        }
    }
    return -1;
}

static cli_exit read_axes(const cli_call *call, const hex_board *board, const char *text,
                          hex_slicing *out)
{
    const char *rest = text;
    hex_list_item item;
    out->across = hex_list_next(&rest, &item) ? read_axis(board, item.text) : -1;
    out->down = hex_list_next(&rest, &item) ? read_axis(board, item.text) : -1;
    if (out->across < 0 || out->down < 0 || out->across == out->down ||
        hex_list_next(&rest, &item)) {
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

/* A list of AXIS=N or AXIS=N:M. */
static cli_exit read_slices(const cli_call *call, const hex_board *board, const char *text,
                            hex_draw_options *out)
{
    hex_list_item item = {""};
    hex_list_next(&text, &item);
    do {
        hex_list_item name = item;
        size_t length = strcspn(name.text, "=");
        name.text[length] = '\0';
        int axis = read_axis(board, name.text);
        if (axis < 0 || !item.text[length]) {
            return CLI_USAGE(call,
                             "--slice takes an axis of the board and a place on it, as in "
                             "layer=2 or 4=1:3, not '%s'",
                             item.text);
        }
        const char *first = item.text + length + 1;
        size_t first_length = strcspn(first, ":-");
        const char *last = first[first_length] ? first + first_length + 1 : first;
        out->first[axis] = read_coordinate(board, axis, first, first_length);
        out->last[axis] = read_coordinate(board, axis, last, strlen(last));
        if (out->first[axis] == 0 || out->last[axis] < out->first[axis]) {
            return CLI_USAGE(call, "--slice %s is not on the board, which has %s", item.text,
                             hex_goal_faces_name(board, axis).text);
        }
    } while (hex_list_next(&text, &item));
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
                          hex_picture_format format, hex_view usual, hex_draw_options *out)
{
    *out = args->options;
    out->struct_size = sizeof *out;
    out->diamond = args->orientation == 1;
    out->set_camera = args->camera != NULL;
    out->set_focus = args->focus > 0;
    out->focus = args->focus - out->set_focus;
    out->view = out->view ? out->view : usual;
    /* The graph view, which a custom board gets instead, takes the options of the slices view. */
    cli_exit status = check_suited(call, out->view ? out->view : HEX_VIEW_SLICES, format);
    if (!status && args->numbers) {
        status = read_numbers(call, args->numbers, out);
    }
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
