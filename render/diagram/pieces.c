#include "render/diagram/pieces.h"

#include <inttypes.h>
#include <stdio.h>

enum { GROUP_TONES = 5 };

static const double outline_width = 1.9;
static const double gap_width = 1.8;
static const double faded_share = 0.6; /* Of a stone's radius. */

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
    return hex_colour_mix(palette->ground, hex_player_ink(diagram, player),
                          palette->grey ? 0.3
                          : player == 0 ? 0.42
                                        : 0.52);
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

static void draw_disc(const hex_diagram *diagram, hex_point at, double radius, double tilt,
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
    draw_disc(diagram, at, radius, 1, diagram->palette->players[player]);
    draw_symbol(diagram, at, 0.42 * radius, 1, player, diagram->palette->players[player]);
}

void hex_draw_padding(const hex_diagram *diagram, hex_point at, double radius, int player)
{
    hex_colour colour = diagram->palette->players[player];
    hex_scene_rectangle(diagram->scene, hex_box_around(at, 0.85 * radius, 0.85 * radius),
                        (hex_paint){colour, hex_rim_colour(diagram, colour), 0.07 * radius, 0});
    draw_symbol(diagram, at, 0.42 * radius, 1, player, colour);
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
        draw_disc(diagram, rim, 0.4 * radius, 1, ground);
        draw_symbol(diagram, rim, 0.22 * radius, 1, player, ground);
    }
}

static void draw_outline(const hex_diagram *diagram, hex_cell cell, double width, hex_colour colour)
{
    double radius = HEX_STONE_RADIUS + width;
    double height = HEX_STONE_RADIUS * diagram->tilt + width;
    if (diagram->states[cell].drawn) {
        hex_scene_ellipse(diagram->scene, diagram->states[cell].place.at, radius,
                          diagram->tilt == 1 ? 1 : height / radius, (hex_paint){.fill = colour});
    }
}

static bool in_one_slice(const hex_diagram *diagram, hex_cell a, hex_cell b)
{
    hex_slicing slicing = diagram->options.slicing;
    return hex_slice_of(diagram->board, slicing, a) == hex_slice_of(diagram->board, slicing, b);
}

static bool share_panel(const hex_diagram *diagram, hex_cell a, hex_cell b)
{
    const hex_cell_state *from = &diagram->states[a];
    const hex_cell_state *to = &diagram->states[b];
    return from->drawn && to->drawn && from->place.panel == to->place.panel;
}

static void draw_bar(const hex_diagram *diagram, hex_cell a, hex_cell b, int player, bool outline)
{
    hex_paint paint = {
        .stroke = outline ? diagram->palette->ink : diagram->palette->players[player],
        .width = 0.75 * diagram->tilt * HEX_STONE_RADIUS + (outline ? 2 * outline_width : 0)};
    if (share_panel(diagram, a, b) && in_one_slice(diagram, a, b)) {
        hex_scene_line(diagram->scene, diagram->states[a].place.at, diagram->states[b].place.at,
                       paint);
    }
}

/* A link from one layer to the next: whole and with a halo, or only the end at `a`. */
static void draw_rod(const hex_diagram *diagram, hex_cell a, hex_cell b, int player, bool whole)
{
    if (!share_panel(diagram, a, b) || in_one_slice(diagram, a, b)) {
        return;
    }
    hex_point from = diagram->states[a].place.at;
    hex_point to = diagram->states[b].place.at;
    hex_point heading = hex_point_unit(hex_point_from(from, to));
    const hex_paint paints[] = {{.stroke = diagram->palette->ground, .width = 6},
                                {.stroke = diagram->palette->ink, .width = 3.8},
                                {.stroke = diagram->palette->players[player], .width = 2}};
    for (int i = !whole; i < 3; i++) {
        double stub = HEX_STONE_RADIUS * diagram->tilt + outline_width + gap_width + 1.5 * i;
        hex_scene_line(diagram->scene, from, whole ? to : hex_point_along(from, heading, stub),
                       paints[i]);
    }
}

/* A chain is one outlined shape. A gap parts each stone from the links that only pass it. */
static void draw_chain(const hex_diagram *diagram, int player)
{
    const hex_cell *cells = diagram->chains[player].cells;
    size_t count = diagram->chains[player].count;
    hex_scene_begin(diagram->scene, HEX_PART_CHAIN, player);
    for (size_t i = 1; i < count; i++) {
        draw_rod(diagram, cells[i - 1], cells[i], player, true);
    }
    for (size_t i = 0; i < count && diagram->tilt < 1; i++) {
        draw_outline(diagram, cells[i], outline_width + gap_width, diagram->palette->ground);
    }
    for (size_t i = 1; i < count; i++) {
        draw_rod(diagram, cells[i - 1], cells[i], player, false);
        draw_rod(diagram, cells[i], cells[i - 1], player, false);
        draw_bar(diagram, cells[i - 1], cells[i], player, true);
    }
    for (size_t i = 0; i < count; i++) {
        draw_outline(diagram, cells[i], outline_width, diagram->palette->ink);
    }
    for (size_t i = 1; i < count; i++) {
        draw_bar(diagram, cells[i - 1], cells[i], player, false);
    }
}

/* So is the wall, within each slice. */
static void draw_wall(const hex_diagram *diagram, bool outline)
{
    const hex_step *steps = hex_board_steps(diagram->board);
    unsigned plane = 1U << diagram->options.slicing.across | 1U << diagram->options.slicing.down;
    for (size_t i = 0; i < diagram->wall.count; i++) {
        hex_cell cell = diagram->wall.cells[i];
        int player = hex_game_stone(diagram->game, cell);
        hex_faces faces = hex_board_faces(diagram->board, cell);
        size_t count = diagram->states[cell].drawn ? hex_board_step_count(diagram->board) / 2 : 0;
        hex_scene_begin(diagram->scene, HEX_PART_CHAIN, player);
        if (outline) {
            draw_outline(diagram, cell, outline_width, diagram->palette->ink);
        }
        for (size_t s = 0; s < count; s++) {
            hex_cell next = (steps[s].up | steps[s].down) & ~plane
                                ? HEX_NO_CELL
                                : hex_diagram_step(diagram, cell, faces, steps[s]);
            if (next != HEX_NO_CELL && diagram->states[next].in_chain) {
                draw_bar(diagram, cell, next, player, outline);
            }
        }
    }
}

static void draw_stone(const hex_diagram *diagram, hex_cell cell)
{
    const hex_cell_state *state = &diagram->states[cell];
    hex_colour colour = hex_stone_colour(diagram, cell);
    bool small = state->faded && !hex_cell_has_sign(diagram, cell);
    double radius = HEX_STONE_RADIUS * (small ? faded_share : 1);
    /* The tint of a cell must show around its stone. */
    radius *= diagram->explained != HEX_NO_PLAYER ? 0.8 : 1;
    hex_scene_begin(diagram->scene, HEX_PART_STONE, hex_game_stone(diagram->game, cell));
    if (state->in_chain) {
        hex_scene_ellipse(diagram->scene, state->place.at, radius, diagram->tilt,
                          (hex_paint){.fill = colour});
    } else if (colour.alpha) {
        draw_disc(diagram, state->place.at, radius, diagram->tilt, colour);
    }
    hex_draw_sign(diagram, cell, state->place.at, radius,
                  colour.alpha ? colour : hex_cell_colour(diagram, cell));
}

void hex_draw_stones(const hex_diagram *diagram)
{
    for (int on_top = 0; on_top <= 1; on_top++) {
        for (int player = 0; on_top && player < HEX_MAX_PLAYERS; player++) {
            draw_chain(diagram, player);
        }
        if (on_top) {
            draw_wall(diagram, true);
            draw_wall(diagram, false);
        }
        for (size_t i = 0; i < diagram->cell_count; i++) {
            hex_cell cell = diagram->cells[i];
            /* A link between layers passes over plain stones, but hides no sign. */
            if ((diagram->states[cell].in_chain || hex_cell_has_sign(diagram, cell)) == on_top) {
                draw_stone(diagram, cell);
            }
        }
    }
}
