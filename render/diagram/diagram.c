#include "render/diagram/diagram.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render/scene/shapes.h"

static const double usual_font_points = 8;
static const double least_font_points = 6.05;

static hex_status check_ranges(const hex_draw_options *options, hex_error *err)
{
    if ((unsigned)options->view > HEX_VIEW_STACK || (unsigned)options->show > HEX_SHOW_CHAIN ||
        (unsigned)options->symbols > HEX_SYMBOLS_OFF ||
        (unsigned)options->motion > HEX_MOTION_WALK) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "the view, show, symbols or motion option has no such value");
    }
    if ((options->title && strlen(options->title) > HEX_MAX_TITLE_BYTES) ||
        (options->caption && strlen(options->caption) > HEX_MAX_TITLE_BYTES)) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a title or caption has at most %d bytes",
                        HEX_MAX_TITLE_BYTES);
    }
    if (options->wrap < 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a row cannot hold %d slices", options->wrap);
    }
    if (!(fabs(options->rotation) <= 360 && fabs(options->azimuth) <= 360 &&
          fabs(options->elevation) <= 90)) {
        return HEX_FAIL(
            err, HEX_ERR_ARGUMENT,
            "a rotation or azimuth is from -360 to 360, and an elevation from -90 to 90");
    }
    if (!(options->explode >= 0 && options->explode <= 10)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "explode must be from 0 to 10");
    }
    return HEX_OK;
}

static hex_status fill_in_defaults(hex_diagram *diagram, bool mesh, hex_error *err)
{
    hex_draw_options *options = &diagram->options;
    if (options->view == HEX_VIEW_DEFAULT) {
        bool tiled = hex_board_tiling(diagram->board) != HEX_TILING_NONE;
        options->view = mesh ? HEX_VIEW_SOLID : tiled ? HEX_VIEW_SLICES : HEX_VIEW_GRAPH;
    }
    if (options->symbols == HEX_SYMBOLS_DEFAULT) {
        options->symbols = hex_game_players(diagram->game) > 2 ? HEX_SYMBOLS_ON : HEX_SYMBOLS_OFF;
    }
    if (options->set_focus &&
        (options->focus < 0 || options->focus >= hex_game_players(diagram->game))) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the focus must be one of the game's %d players",
                        hex_game_players(diagram->game));
    }
    if (options->show == HEX_SHOW_DEFAULT) {
        diagram->layout.chain_alone = !mesh && options->view == HEX_VIEW_SOLID &&
                                      diagram->dimensions > 2 && options->explode == 0 &&
                                      !options->set_focus && hex_game_move_count(diagram->game) > 0;
        bool empty = hex_game_empty_count(diagram->game) == hex_board_cells(diagram->board);
        options->show = empty || diagram->dimensions == 2 ? HEX_SHOW_ALL : HEX_SHOW_STONES;
    }
    hex_slicing *slicing = &options->slicing;
    if (slicing->across == 0 && slicing->down == 0) {
        *slicing = hex_slicing_usual();
    }
    if (slicing->across < 0 || slicing->across >= diagram->dimensions || slicing->down < 0 ||
        slicing->down >= diagram->dimensions || slicing->across == slicing->down) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a slice shows two different axes of the board's %d",
                        diagram->dimensions);
    }
    return HEX_OK;
}

/* Names a corner of the part that is small enough, by halving its longest side. */
static hex_status refuse_part(const hex_diagram *diagram, uint64_t cells, hex_error *err)
{
    int count[HEX_MAX_DIMENSIONS];
    memcpy(count, diagram->count, sizeof count);
    for (uint64_t kept = cells; kept > HEX_MAX_DRAWN_CELLS;) {
        int longest = 0;
        for (int axis = 1; axis < diagram->dimensions; axis++) {
            longest = count[axis] >= count[longest] ? axis : longest;
        }
        kept = kept / (uint64_t)count[longest] * (uint64_t)(count[longest] / 2);
        count[longest] /= 2;
    }
    int last[HEX_MAX_DIMENSIONS] = {0};
    for (int axis = 0; axis < diagram->dimensions; axis++) {
        last[axis] = diagram->first[axis] + count[axis] - 1;
    }
    const hex_board *board = diagram->board;
    return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                    "a diagram shows at most %d cells, not %" PRIu64
                    "; --part %s:%s would fit, or choose slices with --slice",
                    HEX_MAX_DRAWN_CELLS, cells,
                    hex_cell_name(board, hex_board_cell_at(board, diagram->first)).text,
                    hex_cell_name(board, hex_board_cell_at(board, last)).text);
}

static hex_status choose_part(hex_diagram *diagram, hex_error *err)
{
    uint64_t cells = 1;
    for (int axis = 0; axis < diagram->dimensions; axis++) {
        int extent = hex_board_extent(diagram->board, axis);
        int first = diagram->options.first[axis] ? diagram->options.first[axis] : 1;
        int last = diagram->options.last[axis] ? diagram->options.last[axis] : extent;
        if (first < 1 || last < first || last > extent) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "cannot draw %s from %d to %d: on this board it runs from 1 to %d",
                            hex_axis_name(axis).text, first, last, extent);
        }
        diagram->first[axis] = first - 1;
        diagram->count[axis] = diagram->options.view == HEX_VIEW_CELL ? 1 : last - first + 1;
        cells *= (uint64_t)diagram->count[axis];
    }
    if (cells > HEX_MAX_DRAWN_CELLS) {
        return refuse_part(diagram, cells, err);
    }
    diagram->cell_count = (size_t)cells;
    return HEX_OK;
}

static void list_cells(hex_diagram *diagram)
{
    for (size_t i = 0; i < diagram->cell_count; i++) {
        int coordinates[HEX_MAX_DIMENSIONS] = {0};
        int rest = (int)i;
        for (int axis = 0; axis < diagram->dimensions; axis++) {
            coordinates[axis] = diagram->first[axis] + rest % diagram->count[axis];
            rest /= diagram->count[axis];
        }
        diagram->cells[i] = hex_board_cell_at(diagram->board, coordinates);
    }
}

static void number_moves(hex_diagram *diagram)
{
    uint32_t moves = 0;
    for (size_t i = 0; i < hex_game_action_count(diagram->game); i++) {
        hex_action action = hex_game_action(diagram->game, i);
        bool move = action.kind < HEX_EDIT_STONE;
        moves += move;
        if (action.cell != HEX_NO_CELL) {
            diagram->states[action.cell].move = move ? moves : 0;
        }
    }
}

static void forget_position(hex_diagram *diagram)
{
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        hex_cells_free(&diagram->chains[player]);
    }
    hex_cells_free(&diagram->wall);
    hex_cells_free(&diagram->contacts);
    free(diagram->states);
    diagram->states = NULL;
}

static hex_status read_position(hex_diagram *diagram, hex_error *err)
{
    forget_position(diagram);
    diagram->states = calloc((size_t)hex_board_cells(diagram->board), sizeof *diagram->states);
    if (!diagram->states) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < diagram->cell_count; i++) {
        diagram->states[diagram->cells[i]].drawn = true;
    }
    number_moves(diagram);
    return HEX_OK;
}

hex_status hex_diagram_open(hex_diagram *diagram, const hex_game *game, const hex_overlay *overlay,
                            const hex_draw_options *options, const hex_picture_options *picture,
                            hex_error *err)
{
    static const hex_overlay no_overlay;
    const hex_board *board = hex_game_board(game);
    *diagram = (hex_diagram){.game = game,
                             .board = board,
                             .overlay = overlay ? overlay : &no_overlay,
                             .palette = hex_palette_of(picture->theme),
                             .dimensions = hex_board_dimensions(board),
                             .explained = HEX_NO_PLAYER,
                             .walk_steps = overlay ? overlay->walk.steps : 0,
                             .layout = {.page_width = picture->width_points,
                                        .font_points = picture->font_points,
                                        .unit = 1},
                             .tilt = 1};
    if (picture->width_points > 0 && picture->font_points == 0) {
        diagram->layout.font_points = usual_font_points;
    }
    if (overlay && !hex_board_equal(overlay->board, board)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the overlay was made for another board");
    }
    HEX_TRY(hex_struct_read(&diagram->options, sizeof diagram->options, options, err));
    HEX_TRY(check_ranges(&diagram->options, err));
    HEX_TRY(fill_in_defaults(diagram, hex_picture_is_mesh(picture->format), err));
    HEX_TRY(choose_part(diagram, err));
    diagram->cells = calloc(diagram->cell_count, sizeof *diagram->cells);
    if (!diagram->cells) {
        return HEX_FAIL_MEMORY(err);
    }
    list_cells(diagram);
    return read_position(diagram, err);
}

void hex_diagram_close(hex_diagram *diagram)
{
    forget_position(diagram);
    hex_game_free(diagram->rewound);
    hex_scene_free(diagram->scene);
    free(diagram->cells);
}

bool hex_diagram_is_earlier_frame(const hex_diagram *diagram)
{
    const hex_draw_options *options = &diagram->options;
    return (options->motion == HEX_MOTION_MOVES &&
            options->frame < hex_game_move_count(diagram->game)) ||
           (options->motion == HEX_MOTION_WALK && options->frame < diagram->walk_steps);
}

hex_status hex_diagram_rewind(hex_diagram *diagram, hex_error *err)
{
    size_t frame = diagram->options.frame;
    if (diagram->options.motion == HEX_MOTION_WALK) {
        diagram->walk_steps = frame;
    } else {
        HEX_TRY(hex_game_copy(diagram->game, &diagram->rewound, err));
        while (hex_game_move_count(diagram->rewound) > frame) {
            hex_game_undo(diagram->rewound);
        }
        diagram->game = diagram->rewound;
    }
    return read_position(diagram, err);
}

double hex_diagram_text_size(const hex_diagram *diagram)
{
    return diagram->layout.font_points * diagram->layout.unit;
}

double hex_diagram_small_size(const hex_diagram *diagram)
{
    double points = diagram->layout.font_points;
    if (points == 0) {
        return HEX_COORDINATE_SIZE;
    }
    /* Text may not crowd out the board that it labels. */
    hex_slicing slicing = diagram->options.slicing;
    double side = fmax(diagram->count[slicing.across], diagram->count[slicing.down]);
    double cap = diagram->options.view == HEX_VIEW_CELL ? INFINITY : HEX_PITCH * (0.5 + 0.1 * side);
    return fmin(fmax(fmin(points, least_font_points), 0.85 * points) * diagram->layout.unit, cap);
}

double hex_diagram_room(const hex_diagram *diagram)
{
    const hex_figure_layout *layout = &diagram->layout;
    double unit = HEX_LEGIBLE_UNIT * (layout->stones_bear_text ? 1 : 1.45);
    return layout->page_width > 0 ? 0.98 * layout->page_width * unit : INFINITY;
}

void hex_diagram_remark(hex_diagram *diagram, const char *format, ...)
{
    size_t used = strlen(diagram->remark);
    if (used > 0 && used + 1 < sizeof diagram->remark) {
        diagram->remark[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(diagram->remark + used, sizeof diagram->remark - used, format, arguments);
    va_end(arguments);
}

void hex_diagram_coordinates(const hex_diagram *diagram, hex_cell cell,
                             double coordinates[HEX_MAX_DIMENSIONS])
{
    int whole[HEX_MAX_DIMENSIONS] = {0};
    hex_board_coordinates(diagram->board, cell, whole);
    for (int axis = 0; axis < HEX_MAX_DIMENSIONS; axis++) {
        coordinates[axis] = whole[axis];
    }
}

void hex_diagram_place(hex_diagram *diagram, hex_locate_fn locate, const void *view)
{
    for (size_t i = 0; i < diagram->cell_count; i++) {
        double coordinates[HEX_MAX_DIMENSIONS];
        hex_diagram_coordinates(diagram, diagram->cells[i], coordinates);
        diagram->states[diagram->cells[i]].place = locate(view, coordinates);
    }
}

const hex_note *hex_diagram_note(const hex_diagram *diagram, hex_cell cell)
{
    static const hex_note nothing;
    return diagram->overlay->notes ? &diagram->overlay->notes[cell] : &nothing;
}

bool hex_diagram_shows_simplices(const hex_diagram *diagram)
{
    return diagram->overlay->walk.players == 3 && diagram->dimensions == 3 &&
           diagram->options.view == HEX_VIEW_SOLID;
}

int hex_diagram_face_owner(const hex_diagram *diagram, int axis)
{
    return axis < (hex_game_has_wall(diagram->game) ? 1 : hex_game_players(diagram->game))
               ? axis
               : HEX_NO_PLAYER;
}

hex_cell hex_diagram_step(const hex_diagram *diagram, hex_cell cell, hex_faces faces, hex_step step)
{
    hex_cell next = cell + (hex_cell)step.offset;
    return hex_step_fits(step, faces) && diagram->states[next].drawn ? next : HEX_NO_CELL;
}

hex_name hex_coordinate_name(int axis, int coordinate)
{
    if (axis == hex_notation_axis(0)) {
        return hex_column_name(coordinate);
    }
    hex_name name;
    snprintf(name.text, sizeof name.text, "%d", coordinate + 1);
    return name;
}
