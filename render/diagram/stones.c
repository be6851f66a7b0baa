#include "render/diagram/stones.h"

#include "render/diagram/pieces.h"

static const double gap_width = 1.8;
static const double faded_share = 0.6; /* Of a stone's radius. */

/* Of a chain or a wall. It stays plain to see on a small page. */
static double outline_width(const hex_diagram *diagram)
{
    return fmin(fmax(1.9, diagram->layout.unit), 3.1);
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
    hex_paint paint = {.stroke =
                           outline ? diagram->palette->ink : diagram->palette->players[player],
                       .width = 0.75 * diagram->tilt * HEX_STONE_RADIUS +
                                (outline ? 2 * outline_width(diagram) : 0)};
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
        double stub =
            HEX_STONE_RADIUS * diagram->tilt + outline_width(diagram) + gap_width + 1.5 * i;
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
        draw_outline(diagram, cells[i], outline_width(diagram) + gap_width,
                     diagram->palette->ground);
    }
    for (size_t i = 1; i < count; i++) {
        draw_rod(diagram, cells[i - 1], cells[i], player, false);
        draw_rod(diagram, cells[i], cells[i - 1], player, false);
        draw_bar(diagram, cells[i - 1], cells[i], player, true);
    }
    for (size_t i = 0; i < count; i++) {
        draw_outline(diagram, cells[i], outline_width(diagram), diagram->palette->ink);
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
            draw_outline(diagram, cell, outline_width(diagram), diagram->palette->ink);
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
        hex_draw_disc(diagram, state->place.at, radius, diagram->tilt, colour);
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
