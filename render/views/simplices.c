/* Gale's walk in 3D. Its vertices are cells, or padding on the faces of the box. Each tetrahedron
 * has two doors, the triangles that hold all three colours, and the walk goes in by one and out by
 * the other. */
#include <stdio.h>

#include "render/diagram/links.h"
#include "render/diagram/pieces.h"
#include "render/views/projection.h"

enum { COLOURS = 3, MOST_STEPS_APART = 24, MOST_STONES_SHOWN = 64 };

/* A tetrahedron: the door that it is left by, and the vertex that was dropped. */
typedef struct {
    const hex_overlay_vertex *door[COLOURS];
    const hex_overlay_vertex *dropped;
    const hex_overlay_vertex *newest;
} tetrahedron;

static tetrahedron first_door(const hex_overlay_simplices *walk)
{
    tetrahedron at = {.newest = &walk->vertices[COLOURS - 1]};
    for (int i = 0; i < COLOURS; i++) {
        at.door[walk->vertices[i].colour] = &walk->vertices[i];
    }
    return at;
}

static void pivot(tetrahedron *at)
{
    at->newest++;
    at->dropped = at->door[at->newest->colour];
    at->door[at->newest->colour] = at->newest;
}

static hex_point place_of(const hex_projection *view, const hex_overlay_vertex *vertex)
{
    const int *at = vertex->at;
    return hex_bounding_box_locate(&view->box, (double[]){at[0], at[1], at[2]}).at;
}

static hex_point door_centre(const hex_projection *view, const tetrahedron *at)
{
    hex_point middle =
        hex_point_between(place_of(view, at->door[0]), place_of(view, at->door[1]), 0.5);
    return hex_point_between(middle, place_of(view, at->door[2]), 1.0 / 3);
}

/* Padding is square, and a stone round. */
static void draw_vertex(const hex_diagram *diagram, const hex_overlay_vertex *vertex, hex_point at,
                        double radius)
{
    hex_scene_begin(diagram->scene, HEX_PART_STONE, vertex->colour);
    if (hex_board_cell_at(diagram->board, vertex->at) != HEX_NO_CELL) {
        hex_draw_sample(diagram, at, radius, vertex->colour);
    } else {
        hex_draw_padding(diagram, at, radius, vertex->colour);
    }
}

static void draw_door(const hex_projection *view, const tetrahedron *at, double opacity)
{
    const hex_palette *palette = view->diagram->palette;
    hex_point corners[COLOURS];
    for (int i = 0; i < COLOURS; i++) {
        corners[i] = place_of(view, at->door[i]);
    }
    hex_scene_polygon(
        view->diagram->scene, corners, COLOURS,
        (hex_paint){hex_colour_faded(palette->accent, opacity), palette->muted, 0.7, 0});
}

static void draw_thread(const hex_projection *view, bool halo)
{
    const hex_diagram *diagram = view->diagram;
    hex_paint line = {.stroke = halo ? diagram->palette->ground : diagram->palette->ink,
                      .width = halo ? 4 : 2};
    tetrahedron at = first_door(&diagram->overlay->walk);
    hex_point before = door_centre(view, &at);
    hex_scene_circle(diagram->scene, before, 2 + line.width, (hex_paint){.fill = line.stroke});
    for (size_t step = 1; step <= diagram->walk_steps; step++) {
        pivot(&at);
        hex_point next = door_centre(view, &at);
        hex_draw_straight(diagram, before, next,
                          (hex_line_style){.paint = line, .arrow = step == diagram->walk_steps});
        hex_scene_circle(diagram->scene, next, line.width / 2 + 1.2,
                         (hex_paint){.fill = line.stroke});
        before = next;
    }
}

static void draw_chain(const hex_diagram *diagram, int player)
{
    const hex_cells *chain = &diagram->chains[player];
    double radius = fmax(HEX_STONE_RADIUS, 0.8 * hex_diagram_small_size(diagram));
    hex_paint stone = {diagram->palette->players[player], diagram->palette->ink, 1.9, 0};
    for (size_t i = 0; i < chain->count; i++) {
        const hex_cell_state *state = &diagram->states[chain->cells[i]];
        hex_scene_begin(diagram->scene, HEX_PART_CHAIN, player);
        if (state->drawn) {
            hex_scene_circle(diagram->scene, state->place.at, radius, stone);
            hex_draw_sign(diagram, chain->cells[i], state->place.at, radius, stone.fill);
        }
    }
}

static void draw_chain_bars(const hex_diagram *diagram, int player)
{
    const hex_cells *chain = &diagram->chains[player];
    hex_scene_begin(diagram->scene, HEX_PART_CHAIN, player);
    for (size_t i = 1; i < chain->count; i++) {
        const hex_cell_state *from = &diagram->states[chain->cells[i - 1]];
        const hex_cell_state *to = &diagram->states[chain->cells[i]];
        for (int core = 0; core <= 1 && from->drawn && to->drawn; core++) {
            hex_colour colour = core ? diagram->palette->players[player] : diagram->palette->ink;
            hex_scene_line(diagram->scene, from->place.at, to->place.at,
                           (hex_paint){.stroke = colour, .width = core ? 4.4 : 6.6});
        }
    }
}

void hex_draw_simplices(const hex_projection *view)
{
    const hex_diagram *diagram = view->diagram;
    const hex_overlay_simplices *walk = &diagram->overlay->walk;
    int winner = walk->vertices[COLOURS + walk->steps - 1].colour;
    tetrahedron at = first_door(walk);
    for (size_t i = 0; diagram->cell_count <= MOST_STONES_SHOWN && i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        int player = hex_game_stone(diagram->game, cell);
        if (player != HEX_NO_PLAYER) {
            hex_scene_begin(diagram->scene, HEX_PART_STONE, player);
            hex_draw_sample(diagram, diagram->states[cell].place.at, 4.2, player);
        }
    }
    hex_scene_begin(diagram->scene, HEX_PART_WALK, HEX_NO_PLAYER);
    draw_door(view, &at, 0.16);
    for (size_t step = 1; step <= diagram->walk_steps; step++) {
        pivot(&at);
        hex_scene_line(diagram->scene, place_of(view, at.dropped), place_of(view, at.newest),
                       (hex_paint){.stroke = diagram->palette->muted, .width = 0.7});
        draw_door(view, &at, step == diagram->walk_steps ? 0.5 : 0.16);
    }
    draw_chain_bars(diagram, winner);
    hex_scene_begin(diagram->scene, HEX_PART_WALK, HEX_NO_PLAYER);
    draw_thread(view, true);
    draw_thread(view, false);
    for (size_t i = 0; i < COLOURS + diagram->walk_steps; i++) {
        draw_vertex(diagram, &walk->vertices[i], place_of(view, &walk->vertices[i]), 7.5);
    }
    draw_chain(diagram, winner);
}

/* One tetrahedron in a box of its own, as the camera sees it. The dropped vertex is small. */
static void draw_apart(const hex_projection *view, const tetrahedron *at, hex_box box, double scale)
{
    const hex_diagram *diagram = view->diagram;
    const hex_palette *palette = diagram->palette;
    hex_point corners[COLOURS + 1];
    hex_box extent = HEX_EMPTY_BOX;
    for (int i = 0; i <= COLOURS; i++) {
        corners[i] = hex_point_along(
            (hex_point){0}, place_of(view, i < COLOURS ? at->door[i] : at->dropped), scale);
        extent = hex_box_union(extent, hex_box_around(corners[i], 0, 0));
    }
    for (int i = 0; i <= COLOURS; i++) {
        corners[i] =
            hex_point_add(corners[i], hex_point_from(hex_box_centre(extent), hex_box_centre(box)));
    }
    hex_scene_begin(diagram->scene, HEX_PART_WALK, HEX_NO_PLAYER);
    hex_scene_polygon(diagram->scene, corners, COLOURS,
                      (hex_paint){hex_colour_faded(palette->accent, 0.4), palette->ink, 1.2, 0});
    for (int i = 0; i < COLOURS; i++) {
        hex_scene_line(diagram->scene, corners[COLOURS], corners[i],
                       (hex_paint){.stroke = palette->muted, .width = 0.7});
    }
    double radius = 0.075 * hex_box_width(box);
    draw_vertex(diagram, at->dropped, corners[COLOURS], 0.65 * radius);
    for (int i = 0; i < COLOURS; i++) {
        if (at->door[i] == at->newest) {
            hex_scene_circle(diagram->scene, corners[i], 1.55 * radius,
                             (hex_paint){palette->ground, palette->ink, 1.2, 0});
        }
        draw_vertex(diagram, at->door[i], corners[i], radius);
    }
}

/* The widest or highest that any tetrahedron is in the picture. */
static double largest_extent(const hex_projection *view)
{
    const hex_overlay_simplices *walk = &view->diagram->overlay->walk;
    tetrahedron at = first_door(walk);
    double largest = 1;
    for (size_t step = 0; step < walk->steps; step++) {
        pivot(&at);
        hex_box extent = hex_box_around(place_of(view, at.dropped), 0, 0);
        for (int i = 0; i < COLOURS; i++) {
            extent = hex_box_union(extent, hex_box_around(place_of(view, at.door[i]), 0, 0));
        }
        largest = fmax(largest, fmax(hex_box_width(extent), hex_box_height(extent)));
    }
    return largest;
}

void hex_draw_simplex_steps(const hex_projection *view)
{
    hex_diagram *diagram = view->diagram;
    const hex_overlay_simplices *walk = &diagram->overlay->walk;
    if (walk->steps > MOST_STEPS_APART) {
        return;
    }
    hex_box above = hex_scene_bounds(diagram->scene);
    size_t rows = (walk->steps + 5) / 6;
    size_t columns = (walk->steps + rows - 1) / rows;
    double width = hex_box_width(above) / fmax((double)columns, 5);
    double left = hex_box_centre(above).x - width * (double)columns / 2;
    hex_type type = {.size = fmax(hex_diagram_small_size(diagram), 0.13 * width),
                     .colour = diagram->palette->ink};
    double height = 0.95 * width + 1.5 * type.size;
    double scale = 0.76 * width / largest_extent(view);
    hex_scene_include(diagram->scene, (hex_box){above.left, above.top, above.right,
                                                above.bottom + height * (double)rows + 4});
    tetrahedron at = first_door(walk);
    for (size_t step = 0; step < diagram->walk_steps; step++) {
        pivot(&at);
        size_t row = step / columns;
        hex_point corner = {left + width * (double)(step % columns),
                            above.bottom + 4 + height * (double)row};
        draw_apart(view, &at,
                   (hex_box){corner.x, corner.y, corner.x + width, corner.y + 0.95 * width}, scale);
        hex_cell cell = hex_board_cell_at(diagram->board, at.newest->at);
        char text[sizeof(hex_name) + 24];
        snprintf(text, sizeof text, "%zu: %s", step + 1,
                 cell == HEX_NO_CELL ? "face" : hex_cell_name(diagram->board, cell).text);
        hex_scene_begin(diagram->scene, HEX_PART_LABEL, HEX_NO_PLAYER);
        hex_draw_fitted(
            diagram, (hex_point){corner.x + width / 2, corner.y + 0.95 * width + 0.6 * type.size},
            text, type, 0.96 * width);
    }
    hex_diagram_remark(diagram,
                       "Each step adds the ringed vertex, drops its small twin, and leaves by "
                       "the door. A far face ends it.");
}
