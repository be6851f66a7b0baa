#include "render/views/heading.h"

#include <stdio.h>
#include <string.h>

#include "render/diagram/pieces.h"

static const double text_share = 0.66; /* Of the thickness. */

typedef struct {
    char text[2 * sizeof(hex_name) + 4];
} heading_words;

static heading_words words_of(const hex_diagram *diagram, int axis, int index)
{
    hex_name name = hex_axis_name(axis);
    heading_words words;
    snprintf(words.text, sizeof words.text, "%s%s%s", name.text,
             strchr(name.text, ' ') ? " = " : " ",
             hex_coordinate_name(axis, diagram->first[axis] + index).text);
    return words;
}

int hex_heading_player(const hex_diagram *diagram, int axis, int index)
{
    int coordinate = diagram->first[axis] + index;
    bool face = coordinate == 0 || coordinate == hex_board_extent(diagram->board, axis) - 1;
    return face ? hex_diagram_face_owner(diagram, axis) : HEX_NO_PLAYER;
}

double hex_heading_thickness(const hex_diagram *diagram, hex_point body)
{
    return diagram->layout.font_points > 0 ? hex_diagram_small_size(diagram) / text_share
                                           : fmax(17, 1.2 * sqrt(fmin(body.x, body.y)));
}

double hex_heading_length(const hex_diagram *diagram, int axis, double thickness)
{
    hex_type type = {.size = text_share * thickness, .bold = true};
    return 0.45 * thickness +
           hex_scene_text_width(diagram->scene,
                                words_of(diagram, axis, diagram->count[axis] - 1).text, type);
}

void hex_draw_heading(const hex_diagram *diagram, int axis, int index, hex_box bar, bool upright)
{
    const hex_palette *palette = diagram->palette;
    int player = hex_heading_player(diagram, axis, index);
    double thickness = upright ? hex_box_width(bar) : hex_box_height(bar);
    double length = upright ? hex_box_height(bar) : hex_box_width(bar);
    hex_paint paint = {.fill = hex_colour_mix(palette->ground, palette->muted, 0.13)};
    hex_type type = {
        .size = text_share * thickness, .colour = palette->ink, .angle = upright ? -90 : 0};
    if (player != HEX_NO_PLAYER) {
        paint = (hex_paint){palette->players[player], palette->ink, palette->grey ? 0.7 : 0, 0};
        type.colour = hex_colour_on(paint.fill);
        type.bold = true;
    }
    hex_scene_begin(diagram->scene, HEX_PART_HEADING, player);
    hex_scene_rounded(diagram->scene, bar, 0.22 * thickness, paint);

    heading_words words = words_of(diagram, axis, index);
    double width = hex_scene_text_width(diagram->scene, words.text, type);
    bool symbol = player != HEX_NO_PLAYER && diagram->options.symbols == HEX_SYMBOLS_ON &&
                  width + 1.3 * thickness <= length;
    hex_point along = hex_point_rotate((hex_point){1, 0}, type.angle);
    hex_point centre = hex_point_along(hex_box_centre(bar), along, symbol ? 0.4 * thickness : 0);
    hex_draw_fitted(diagram, centre, words.text, type, length - 0.3 * thickness);
    if (symbol) {
        hex_point at = hex_point_along(centre, along, -width / 2 - 0.55 * thickness);
        hex_scene_symbol(diagram->scene, player, at, 0.2 * thickness,
                         (hex_paint){.fill = type.colour});
    }
}
