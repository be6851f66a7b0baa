#include "render/diagram/pieces.h"

#include <inttypes.h>
#include <stdio.h>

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
    return has_heat(diagram, cell) || hex_diagram_note(diagram, cell)->shaded;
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
    if (note->shaded) {
        bool neutral = note->shade_player == HEX_NO_PLAYER || palette->grey;
        hex_colour shade = neutral ? palette->accent : palette->players[note->shade_player];
        colour = hex_colour_mix(hex_colour_mix(colour, palette->ground, 0.5), shade, 0.36);
    }
    return colour;
}

hex_colour hex_stone_colour(const hex_diagram *diagram, hex_cell cell)
{
    const hex_palette *palette = diagram->palette;
    const hex_note *note = hex_diagram_note(diagram, cell);
    int player = hex_game_stone(diagram->game, cell);
    if (player != HEX_NO_PLAYER) {
        return palette->players[player];
    }
    return note->has_stone
               ? hex_colour_mix(palette->players[note->stone_player], palette->ground, 0.55)
               : (hex_colour){0};
}

static bool shows_number(const hex_diagram *diagram, hex_cell cell)
{
    return diagram->options.move_numbers && diagram->states[cell].move &&
           hex_game_stone(diagram->game, cell) != HEX_NO_PLAYER;
}

bool hex_cell_has_sign(const hex_diagram *diagram, hex_cell cell)
{
    const hex_note *note = hex_diagram_note(diagram, cell);
    return note->label || note->marked || shows_number(diagram, cell);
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

static void draw_disc(const hex_diagram *diagram, hex_point at, double radius, hex_colour colour)
{
    hex_paint paint = {colour, hex_rim_colour(diagram, colour), 0.07 * radius, 0};
    hex_scene_circle(diagram->scene, at, radius, paint);
}

static void draw_symbol(const hex_diagram *diagram, hex_point at, double radius, int player,
                        hex_colour ground)
{
    if (diagram->options.symbols == HEX_SYMBOLS_ON) {
        hex_colour colour = hex_colour_mix(ground, hex_colour_on(ground), 0.8);
        hex_scene_symbol(diagram->scene, player, at, radius, (hex_paint){.fill = colour});
    }
}

void hex_draw_sample(const hex_diagram *diagram, hex_point at, double radius, int player)
{
    draw_disc(diagram, at, radius, diagram->palette->players[player]);
    draw_symbol(diagram, at, 0.42 * radius, player, diagram->palette->players[player]);
}

/* Marks are outlines, or of another size, so that none passes for a player's symbol. */
static void draw_mark(const hex_diagram *diagram, hex_mark mark, hex_point at, double radius,
                      hex_colour colour)
{
    static const int outlines[] = {
        [HEX_MARK_CIRCLE] = 0, [HEX_MARK_TRIANGLE] = 1, [HEX_MARK_SQUARE] = 2, [HEX_MARK_STAR] = 6};
    hex_paint line = {.stroke = colour, .width = 0.14 * radius};
    double arm = 0.42 * radius;
    if (mark == HEX_MARK_DOT) {
        hex_scene_circle(diagram->scene, at, 0.25 * radius, (hex_paint){.fill = colour});
    } else if (mark == HEX_MARK_CROSS) {
        for (int side = -1; side <= 1; side += 2) {
            hex_point reach = {arm, side * arm};
            hex_scene_line(diagram->scene, hex_point_along(at, reach, -1),
                           hex_point_along(at, reach, 1), line);
        }
    } else {
        hex_scene_symbol(diagram->scene, outlines[mark], at, 0.52 * radius,
                         mark == HEX_MARK_STAR ? (hex_paint){.fill = colour} : line);
    }
}

bool hex_is_last_move(const hex_diagram *diagram, hex_cell cell)
{
    return !diagram->options.hide_last_move && cell == hex_game_last_cell(diagram->game) &&
           hex_game_stone(diagram->game, cell) != HEX_NO_PLAYER;
}

void hex_draw_sign(const hex_diagram *diagram, hex_cell cell, hex_point at, double radius,
                   hex_colour ground)
{
    const hex_note *note = hex_diagram_note(diagram, cell);
    int player = hex_game_stone(diagram->game, cell);
    bool on_stone = player != HEX_NO_PLAYER || note->has_stone;
    bool last = hex_is_last_move(diagram, cell);
    hex_scene_begin(diagram->scene, HEX_PART_LABEL, player);
    if (last) {
        hex_scene_circle(diagram->scene, at, 0.79 * radius,
                         (hex_paint){.stroke = hex_colour_on(ground), .width = 0.12 * radius});
    }
    if (!hex_cell_has_sign(diagram, cell)) {
        if (on_stone) {
            int owner = player != HEX_NO_PLAYER ? player : note->stone_player;
            draw_symbol(diagram, at, 0.34 * radius, owner, ground);
        }
        return;
    }
    hex_colour colour = on_stone || has_heat(diagram, cell)
                            ? hex_colour_on(ground)
                            : hex_player_ink(diagram, note->sign_player);
    if (note->marked) {
        draw_mark(diagram, note->mark, at, radius, colour);
        return;
    }
    /* Where colour alone is not enough, the symbol stays, above the text. */
    int players = hex_game_players(diagram->game);
    if (player != HEX_NO_PLAYER && players > 3 && diagram->options.symbols == HEX_SYMBOLS_ON) {
        radius *= last ? 0.75 : 0.9;
        draw_symbol(diagram, (hex_point){at.x, at.y - 0.56 * radius}, 0.23 * radius, player,
                    ground);
        at.y += 0.26 * radius;
    }
    char number[16];
    snprintf(number, sizeof number, "%" PRIu32, diagram->states[cell].move);
    hex_type type = {.size = (on_stone ? 1.0 : 1.15) * radius,
                     .colour = colour,
                     .from_user = note->label != NULL};
    double room = last ? 1.2 : on_stone ? 1.55 : 2.05;
    hex_draw_fitted(diagram, at, note->label ? note->label : number, type, room * radius);
}

/* A chain is one outlined shape: its stones, joined by bars. The outline goes down first. */
static void draw_chain(const hex_diagram *diagram, int player, bool outline)
{
    const hex_cells *chain = &diagram->chains[player];
    hex_colour colour = outline ? diagram->palette->ink : diagram->palette->players[player];
    double extra = outline ? 1.9 : 0;
    hex_scene_begin(diagram->scene, HEX_PART_CHAIN, player);
    for (size_t i = 0; i < chain->count; i++) {
        const hex_cell_state *state = &diagram->states[chain->cells[i]];
        const hex_cell_state *before = &diagram->states[chain->cells[i ? i - 1 : 0]];
        if (state->drawn && outline) {
            hex_scene_circle(diagram->scene, state->place.at, HEX_STONE_RADIUS + extra,
                             (hex_paint){.fill = colour});
        }
        if (i > 0 && state->drawn && before->drawn && state->place.panel == before->place.panel) {
            hex_paint bar = {.stroke = colour, .width = 0.75 * HEX_STONE_RADIUS + 2 * extra};
            hex_scene_line(diagram->scene, before->place.at, state->place.at, bar);
        }
    }
}

void hex_draw_stones(const hex_diagram *diagram)
{
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        draw_chain(diagram, player, true);
        draw_chain(diagram, player, false);
    }
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        hex_point at = diagram->states[cell].place.at;
        hex_colour colour = hex_stone_colour(diagram, cell);
        hex_scene_begin(diagram->scene, HEX_PART_STONE, hex_game_stone(diagram->game, cell));
        if (diagram->states[cell].in_chain) {
            hex_scene_circle(diagram->scene, at, HEX_STONE_RADIUS, (hex_paint){.fill = colour});
        } else if (colour.alpha) {
            draw_disc(diagram, at, HEX_STONE_RADIUS, colour);
        }
        hex_draw_sign(diagram, cell, at, HEX_STONE_RADIUS,
                      colour.alpha ? colour : hex_cell_colour(diagram, cell));
    }
}
