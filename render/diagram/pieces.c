#include "render/diagram/pieces.h"

#include <inttypes.h>
#include <stdio.h>

enum { GROUP_TONES = 5 };

static bool has_dark_ground(const hex_diagram *diagram)
{
    return hex_colour_luminance(diagram->palette->ground) < 0.5;
}

hex_colour hex_player_ink(const hex_diagram *diagram, int player)
{
    if (player == HEX_NO_PLAYER || diagram->palette->grey) {
        return diagram->palette->ink;
    }
    hex_colour colour = diagram->palette->players[player];
    if (has_dark_ground(diagram)) {
        return hex_colour_lighter(colour, 0.25);
    }
    while (hex_colour_luminance(colour) > 0.22) {
        colour = hex_colour_darker(colour, 0.08);
    }
    return colour;
}

hex_colour hex_walk_colour(const hex_diagram *diagram)
{
    return diagram->palette->grey ? diagram->palette->ink : diagram->palette->heat[5];
}

hex_colour hex_rim_colour(const hex_diagram *diagram, hex_colour fill)
{
    return diagram->palette->grey ? diagram->palette->ink : hex_colour_darker(fill, 0.3);
}

static bool has_heat(const hex_diagram *diagram, hex_cell cell)
{
    return diagram->overlay->heat && !isnan(diagram->overlay->heat[cell]);
}

bool hex_cell_is_tinted(const hex_diagram *diagram, hex_cell cell)
{
    return has_heat(diagram, cell) || hex_diagram_note(diagram, cell)->shaded ||
           diagram->states[cell].side != HEX_REACH_NONE;
}

hex_colour hex_side_colour(const hex_diagram *diagram, int player, hex_reach_side side)
{
    const hex_palette *palette = diagram->palette;
    if (side == HEX_REACH_LAST_FACE) {
        return hex_colour_mix(palette->ground, palette->grey ? palette->ground : palette->heat[3],
                              0.25);
    }
    /* Equally dark for every player, so that it shows in grey. */
    hex_colour ink = hex_player_ink(diagram, player);
    bool strong = has_dark_ground(diagram) || hex_colour_luminance(ink) < 0.12;
    return hex_colour_mix(palette->ground, ink, palette->grey ? 0.3 : strong ? 0.42 : 0.58);
}

hex_colour hex_neighbour_colour(const hex_diagram *diagram, hex_colour plain, bool facet)
{
    return hex_colour_mix(hex_colour_mix(plain, diagram->palette->ground, 0.5),
                          diagram->palette->accent, facet ? 0.5 : 0.2);
}

hex_colour hex_cell_colour(const hex_diagram *diagram, hex_cell cell)
{
    const hex_palette *palette = diagram->palette;
    const hex_overlay *overlay = diagram->overlay;
    const hex_note *note = hex_diagram_note(diagram, cell);
    hex_colour colour = palette->cell;
    if (has_heat(diagram, cell)) {
        /* Halved, so that the difference of two huge values is finite. */
        double span = overlay->high / 2 - overlay->low / 2;
        double above = overlay->heat[cell] / 2 - overlay->low / 2;
        colour = hex_palette_heat(palette, span > 0 ? above / span : 0.5);
    }
    if (diagram->states[cell].side != HEX_REACH_NONE) {
        int player = diagram->explained == HEX_NO_PLAYER ? 0 : diagram->explained;
        colour = hex_side_colour(diagram, player, diagram->states[cell].side);
    }
    if (!note->shaded) {
        return colour;
    }
    bool neutral = note->shade_player == HEX_NO_PLAYER || palette->grey;
    if (neutral && overlay->has_other_neighbours) {
        return hex_neighbour_colour(diagram, colour, !note->no_facet);
    }
    hex_colour shade = neutral ? palette->accent : palette->players[note->shade_player];
    return hex_colour_mix(hex_colour_mix(colour, palette->ground, 0.5), shade, 0.36);
}

hex_colour hex_group_colour(const hex_diagram *diagram, int player, uint32_t group)
{
    const hex_palette *palette = diagram->palette;
    hex_colour own = palette->players[player];
    /* Flat views have room for letters, and there a tone could pass for another player. */
    group = diagram->options.view == HEX_VIEW_SOLID ? group : 1;
    hex_colour opposite = hex_colour_on(own);
    const hex_colour tones[GROUP_TONES] = {
        own, hex_colour_mix(own, opposite, 0.42), hex_colour_mix(own, palette->heat[5], 0.6),
        hex_colour_mix(own, opposite, 0.22), hex_colour_mix(own, palette->heat[8], 0.6)};
    return tones[group > 1 ? 1 + (group - 2) % (GROUP_TONES - 1) : 0];
}

hex_colour hex_stone_colour(const hex_diagram *diagram, hex_cell cell)
{
    const hex_palette *palette = diagram->palette;
    const hex_note *note = hex_diagram_note(diagram, cell);
    const hex_cell_state *state = &diagram->states[cell];
    int player = hex_game_stone(diagram->game, cell);
    if (player != HEX_NO_PLAYER) {
        return state->faded ? hex_colour_mix(palette->players[player], palette->ground, 0.55)
                            : hex_group_colour(diagram, player, state->group);
    }
    return note->has_stone
               ? hex_colour_mix(palette->players[note->stone_player], palette->ground, 0.55)
               : (hex_colour){0};
}

/* A stone's move number, its place in the chain or its group's letter; or "". */
static hex_name stone_text(const hex_diagram *diagram, hex_cell cell)
{
    const hex_draw_options *options = &diagram->options;
    const hex_cell_state *state = &diagram->states[cell];
    bool numbered = options->move_numbers && state->move >= options->first_number &&
                    (!options->last_number || state->move <= options->last_number) &&
                    hex_game_stone(diagram->game, cell) != HEX_NO_PLAYER;
    uint32_t number = numbered && state->move ? state->move : state->order;
    hex_name name = {""};
    if (number) {
        snprintf(name.text, sizeof name.text, "%" PRIu32, number);
    } else if (diagram->group_count > 1 && state->group > diagram->chain_is_group) {
        name = hex_column_name((int)state->group - 1 - diagram->chain_is_group);
        for (char *letter = name.text; *letter; letter++) {
            *letter = (char)(*letter - 'a' + 'A');
        }
    }
    return name;
}

bool hex_cell_has_sign(const hex_diagram *diagram, hex_cell cell)
{
    const hex_note *note = hex_diagram_note(diagram, cell);
    return note->label || note->marked || diagram->states[cell].crossed ||
           stone_text(diagram, cell).text[0];
}

bool hex_cell_is_taken(const hex_diagram *diagram, hex_cell cell)
{
    return hex_cell_has_sign(diagram, cell) || hex_stone_colour(diagram, cell).alpha;
}

void hex_draw_fitted(const hex_diagram *diagram, hex_point at, const char *text, hex_type type,
                     double width)
{
    double natural = hex_scene_text_width(diagram->scene, text, type);
    if (natural > width) {
        type.size *= width / natural;
    }
    hex_scene_text(diagram->scene, at, text, type);
}

void hex_draw_disc(const hex_diagram *diagram, hex_point at, double radius, double tilt,
                   hex_colour colour)
{
    hex_paint paint = {colour, hex_rim_colour(diagram, colour), 0.07 * radius, 0};
    hex_scene_ellipse(diagram->scene, at, radius, tilt, paint);
}

static void draw_tilted_symbol(const hex_diagram *diagram, int index, hex_point at, double radius,
                               double tilt, hex_paint paint)
{
    if (tilt == 1) {
        hex_scene_symbol(diagram->scene, index, at, radius, paint);
    } else {
        hex_scene_slanted_symbol(diagram->scene, index, at, (hex_point){radius, 0},
                                 (hex_point){0, radius * sqrt(tilt)}, paint);
    }
}

static void draw_symbol(const hex_diagram *diagram, hex_point at, double radius, double tilt,
                        int player, hex_colour ground)
{
    if (diagram->options.symbols == HEX_SYMBOLS_ON) {
        hex_colour colour = hex_colour_mix(ground, hex_colour_on(ground), 0.8);
        draw_tilted_symbol(diagram, player, at, radius, tilt, (hex_paint){.fill = colour});
    }
}

void hex_draw_sample(const hex_diagram *diagram, hex_point at, double radius, int player)
{
    hex_draw_disc(diagram, at, radius, 1, diagram->palette->players[player]);
    draw_symbol(diagram, at, 0.42 * radius, 1, player, diagram->palette->players[player]);
}

void hex_draw_padding(const hex_diagram *diagram, hex_point at, double radius, int player)
{
    hex_colour colour = diagram->palette->players[player];
    hex_scene_rectangle(diagram->scene, hex_box_around(at, 0.85 * radius, 0.85 * radius),
                        (hex_paint){colour, hex_rim_colour(diagram, colour), 0.07 * radius, 0});
    draw_symbol(diagram, at, 0.42 * radius, 1, player, colour);
}

void hex_draw_tag_shape(const hex_diagram *diagram, hex_box box, hex_colour colour)
{
    double shoulder = box.right - hex_box_height(box) / 2;
    hex_point outline[] = {{box.left, box.top},
                           {shoulder, box.top},
                           {box.right, hex_box_centre(box).y},
                           {shoulder, box.bottom},
                           {box.left, box.bottom}};
    hex_scene_polygon(diagram->scene, outline, 5,
                      (hex_paint){colour, diagram->palette->ink, 0.7, 0});
}

void hex_draw_cross(const hex_diagram *diagram, hex_point at, double radius, double tilt,
                    hex_colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        hex_point reach = {0.42 * radius, 0.42 * radius * side * sqrt(tilt)};
        hex_scene_line(diagram->scene, hex_point_along(at, reach, -1),
                       hex_point_along(at, reach, 1),
                       (hex_paint){.stroke = colour, .width = 0.17 * radius});
    }
}

/* Marks are outlines, or of another size, so that none passes for a player's symbol. */
static void draw_mark(const hex_diagram *diagram, hex_mark mark, hex_point at, double radius,
                      hex_colour colour)
{
    static const int outlines[] = {
        [HEX_MARK_CIRCLE] = 0, [HEX_MARK_TRIANGLE] = 1, [HEX_MARK_SQUARE] = 2, [HEX_MARK_STAR] = 6};
    hex_paint line = {.stroke = colour, .width = 0.14 * radius};
    double tilt = diagram->tilt;
    if (mark == HEX_MARK_DOT) {
        hex_scene_ellipse(diagram->scene, at, 0.25 * radius, tilt, (hex_paint){.fill = colour});
    } else if (mark == HEX_MARK_CROSS) {
        hex_draw_cross(diagram, at, radius, tilt, colour);
    } else {
        draw_tilted_symbol(diagram, outlines[mark], at, 0.52 * radius * sqrt(tilt), tilt,
                           mark == HEX_MARK_STAR ? (hex_paint){.fill = colour} : line);
    }
}

bool hex_is_last_move(const hex_diagram *diagram, hex_cell cell)
{
    return !diagram->options.hide_last_move && cell == hex_game_last_cell(diagram->game) &&
           hex_game_stone(diagram->game, cell) != HEX_NO_PLAYER && !diagram->states[cell].faded;
}

/* On a page the text grows to the size of the coordinates, as far as the stone has room. */
static void draw_text(const hex_diagram *diagram, hex_cell cell, hex_point at, double radius,
                      hex_colour colour)
{
    const hex_note *note = hex_diagram_note(diagram, cell);
    bool on_stone = hex_stone_colour(diagram, cell).alpha;
    double size = (on_stone ? 1.0 : 1.15) * radius;
    size = diagram->layout.font_points > 0 ? fmax(size, hex_diagram_small_size(diagram)) : size;
    hex_type type = {.size = fmin(size, fmin(1.4, 1.7 * diagram->tilt) * radius),
                     .colour = colour,
                     .from_user = note->label != NULL};
    type.bold = !note->label && diagram->states[cell].order > 0 && diagram->states[cell].order < 10;
    double room = hex_is_last_move(diagram, cell) ? 1.5 : on_stone ? 1.6 : 2.05;
    hex_draw_fitted(diagram, at, note->label ? note->label : stone_text(diagram, cell).text, type,
                    room * radius);
}

void hex_draw_sign(const hex_diagram *diagram, hex_cell cell, hex_point at, double radius,
                   hex_colour ground)
{
    const hex_note *note = hex_diagram_note(diagram, cell);
    int player = hex_game_stone(diagram->game, cell);
    int owner = player == HEX_NO_PLAYER && note->has_stone ? note->stone_player : player;
    bool has_sign = hex_cell_has_sign(diagram, cell);
    hex_scene_begin(diagram->scene, has_sign ? HEX_PART_LABEL : HEX_PART_STONE, owner);
    if (hex_is_last_move(diagram, cell)) {
        hex_paint ring = {.stroke = hex_colour_on(ground),
                          .width = (has_sign ? 0.08 : 0.12) * radius};
        hex_scene_ellipse(diagram->scene, at, (has_sign ? 0.89 : 0.79) * radius, diagram->tilt,
                          ring);
    }
    if (!has_sign) {
        if (owner != HEX_NO_PLAYER) {
            draw_symbol(diagram, at, 0.34 * radius, diagram->tilt, owner, ground);
        }
        return;
    }
    hex_colour colour =
        owner != HEX_NO_PLAYER || has_heat(diagram, cell)
            ? hex_colour_on(ground)
            : hex_player_ink(diagram,
                             note->label || note->marked ? note->sign_player : HEX_NO_PLAYER);
    if (note->marked || (diagram->states[cell].crossed && !note->label)) {
        draw_mark(diagram, note->marked ? note->mark : HEX_MARK_CROSS, at, radius, colour);
        return;
    }
    draw_text(diagram, cell, at, radius, colour);
    /* Lightness tells four players apart. With more, the symbol moves to the rim. */
    if (player != HEX_NO_PLAYER && hex_game_players(diagram->game) > 4 &&
        diagram->options.symbols == HEX_SYMBOLS_ON) {
        hex_point rim = {at.x, at.y - 1.02 * radius * diagram->tilt};
        hex_draw_disc(diagram, rim, 0.4 * radius, 1, ground);
        draw_symbol(diagram, rim, 0.22 * radius, 1, player, ground);
    }
}
