#include "render/views/figure.h"

#include <stdio.h>

#include "render/diagram/caption.h"
#include "render/diagram/emphasis.h"
#include "render/diagram/legend.h"
#include "render/diagram/pieces.h"
#include "render/formats/page.h"
#include "render/views/views.h"

enum { MOST_FITTINGS = 12 };

/* A board on a page shrinks to be no higher than this many widths, while it stays legible. */
static const double tallest_shape = 1.1;

static hex_status draw_view(hex_diagram *diagram, const char *prefix, hex_error *err)
{
    static hex_status (*const views[])(hex_diagram *, hex_error *) = {
        [HEX_VIEW_SLICES] = hex_view_slices, [HEX_VIEW_SOLID] = hex_view_solid,
        [HEX_VIEW_GRAPH] = hex_view_graph,   [HEX_VIEW_CELL] = hex_view_cell,
        [HEX_VIEW_STACK] = hex_view_stack,
    };
    diagram->remark[0] = '\0';
    hex_scene_begin(diagram->scene, HEX_PART_BOARD, HEX_NO_PLAYER);
    HEX_TRY(views[diagram->options.view](diagram, err));
    bool named = !diagram->measuring && diagram->options.view != HEX_VIEW_CELL;
    for (size_t i = 0; named && i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        char name[sizeof(hex_name) + 16];
        snprintf(name, sizeof name, "%s%s", prefix, hex_cell_name(diagram->board, cell).text);
        hex_scene_name_point(diagram->scene, name, diagram->states[cell].place.at);
    }
    return HEX_OK;
}

/* Names the player and the face above a panel, whose board lies right of x = 0 if it is a stack. */
static void head_panel(const hex_diagram *diagram, int player, hex_box panel)
{
    hex_type type = {.size = hex_diagram_small_size(diagram),
                     .colour = diagram->palette->ink,
                     .align = HEX_ALIGN_LEFT,
                     .from_user = diagram->options.names[player] != NULL};
    panel.left = diagram->options.view == HEX_VIEW_STACK ? 0 : panel.left;
    hex_sentence text = {""};
    hex_sentence_add(&text, "from %s %s", hex_axis_name(player).text,
                     hex_coordinate_name(player, 0).text);
    hex_name name = hex_player_name(diagram, player);
    double room = hex_box_width(panel) - 1.8 * type.size;
    double name_width = hex_scene_text_width(diagram->scene, name.text, type) + 0.4 * type.size;
    double width = hex_scene_text_width(diagram->scene, text.text, type);
    bool one_line = name_width + 9 * type.size <= room;
    width = fmin(room, one_line ? name_width + width : fmax(name_width, width));
    hex_point at = {hex_box_centre(panel).x - width / 2 + 0.9 * type.size,
                    panel.top - (one_line ? 0.9 : 2.1) * type.size};
    hex_scene_begin(diagram->scene, HEX_PART_HEADING, player);
    hex_draw_sample(diagram, (hex_point){at.x - 1.1 * type.size, at.y}, 0.65 * type.size, player);
    hex_draw_fitted(diagram, at, name.text, type, room);
    at =
        hex_point_add(at, one_line ? (hex_point){name_width, 0} : (hex_point){0, 1.25 * type.size});
    hex_draw_fitted(diagram, at, text.text, type, room);
}

/* How many panels of this size go side by side. */
static int panels_in_row(const hex_diagram *diagram, hex_box panel, int count)
{
    double room = fmin(0.9 * hex_diagram_room(diagram), 3 * hex_box_height(panel) * sqrt(count));
    double shared = diagram->options.view == HEX_VIEW_STACK ? -panel.left : 0;
    int most = (int)fmin(fmax((room - shared) / (hex_box_width(panel) - shared), 1), count);
    int rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

/* One copy of the board for each player who is explained. Later copies name their cells "p2-a1". */
static hex_status draw_panels(hex_diagram *diagram, hex_error *err)
{
    const hex_draw_options *options = &diagram->options;
    int count = options->set_focus ? 1 : hex_game_players(diagram->game);
    int *columns = &diagram->layout.panel_columns;
    double gap = 0.5 * hex_diagram_small_size(diagram);
    hex_point corner = {0};
    for (int i = 0; i < count; i++) {
        int player = options->set_focus ? options->focus : i;
        char prefix[16];
        snprintf(prefix, sizeof prefix, "p%d-", player + 1);
        diagram->continues_row = i > 0 && i % *columns != 0;
        if (i > 0 && !diagram->continues_row) {
            corner = (hex_point){0, hex_scene_bounds(diagram->scene).bottom + gap};
        }
        HEX_TRY(hex_diagram_explain_reach(diagram, player, err));
        hex_scene_open_group(diagram->scene);
        HEX_TRY(draw_view(diagram, i ? prefix : "", err));
        head_panel(diagram, player, hex_scene_bounds(diagram->scene));
        hex_box box = hex_scene_bounds(diagram->scene);
        *columns = *columns ? *columns : panels_in_row(diagram, box, count);
        hex_scene_place_group(diagram->scene,
                              hex_point_from((hex_point){box.left, box.top}, corner));
        corner.x += hex_box_width(box) + gap;
    }
    return HEX_OK;
}

static hex_status draw_board(hex_diagram *diagram, hex_error *err)
{
    hex_scene_clear(diagram->scene);
    diagram->continues_row = false;
    return diagram->layout.explanation == HEX_EXPLAIN_REACH ? draw_panels(diagram, err)
                                                            : draw_view(diagram, "", err);
}

static double usable_width(const hex_diagram *diagram)
{
    return diagram->layout.page_width / (1 + 2 * HEX_PRINTED_MARGIN);
}

/* Text keeps its size on paper, so the board's width in the scene depends on the scale, and the
 * scale on that width. This finds the scale at which they agree. */
static hex_status fit_to_page(hex_diagram *diagram, hex_error *err)
{
    double *unit = &diagram->layout.unit;
    double width = usable_width(diagram);
    *unit = HEX_LEGIBLE_UNIT;
    for (size_t i = 0; i < diagram->cell_count; i++) {
        diagram->layout.stones_bear_text |= hex_cell_has_sign(diagram, diagram->cells[i]);
    }
    diagram->measuring = true;
    for (int fitting = 0; fitting < MOST_FITTINGS; fitting++) {
        HEX_TRY(draw_board(diagram, err));
        hex_box box = hex_scene_bounds(diagram->scene);
        double legible = HEX_LEGIBLE_UNIT * fmin(1, 1.3 * diagram->tilt);
        double needed = fmax(hex_box_width(box) / width,
                             fmin(hex_box_height(box) / (tallest_shape * width), legible));
        if (needed <= *unit && needed > 0.985 * *unit) {
            break;
        }
        *unit = 1.004 * needed;
    }
    diagram->measuring = false;
    return HEX_OK;
}

static hex_status draw_frame(hex_diagram *diagram, hex_error *err)
{
    hex_figure_layout *layout = &diagram->layout;
    HEX_TRY(draw_board(diagram, err));
    if (!diagram->settled) {
        hex_box box = hex_scene_bounds(diagram->scene);
        double width = fmax(hex_box_width(box), usable_width(diagram) * layout->unit);
        layout->board_box = hex_box_around(hex_box_centre(box), width / 2, hex_box_height(box) / 2);
    }
    hex_scene_set_bounds(diagram->scene, layout->board_box);
    hex_draw_legend(diagram);
    layout->box = diagram->settled ? layout->box : hex_scene_bounds(diagram->scene);
    hex_scene_set_bounds(diagram->scene, layout->box);
    return HEX_OK;
}

hex_status hex_draw_figure(hex_diagram *diagram, hex_error *err)
{
    HEX_TRY(hex_diagram_emphasise(diagram, err));
    if (diagram->layout.page_width > 0) {
        HEX_TRY(fit_to_page(diagram, err));
    }
    if (hex_diagram_is_earlier_frame(diagram)) {
        diagram->measuring = true;
        HEX_TRY(draw_frame(diagram, err));
        diagram->measuring = false;
        diagram->settled = true;
        HEX_TRY(hex_diagram_rewind(diagram, err));
        HEX_TRY(hex_diagram_emphasise(diagram, err));
    }
    return draw_frame(diagram, err);
}
