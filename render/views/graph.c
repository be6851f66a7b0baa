/* The pencil-and-paper form: stones on the vertices of the grid, and a line for each pair of
 * neighbours. A small 3D board is one cube; any other is laid out in slices. */
#include <stdio.h>
#include <string.h>

#include "render/diagram/links.h"
#include "render/diagram/pieces.h"
#include "render/views/bounding_box.h"
#include "render/views/slice_grid.h"
#include "render/views/views.h"

/* Past these, lines hide more than they show. */
enum { DEEPEST_CUBE = 4, LARGEST_CUBE = 64, MOST_LINES_BETWEEN_SLICES = 160 };

static const double grid_pitch = 1.3 * HEX_PITCH;

typedef enum { DIAGONALS, GRID_LINES, GROUP_RIMS, GROUP_LINES, PASSES } pass;

static int axes_moved(hex_step step)
{
    return __builtin_popcount(step.up | step.down);
}

static bool leaves_slice(const hex_diagram *diagram, hex_step step)
{
    hex_slicing slicing = diagram->options.slicing;
    return (step.up | step.down) & ~(1 << slicing.across | 1 << slicing.down);
}

static void draw_edge(const hex_diagram *diagram, hex_cell from, hex_cell to, hex_step step,
                      pass now)
{
    const hex_palette *palette = diagram->palette;
    hex_place a = diagram->states[from].place;
    hex_place b = diagram->states[to].place;
    int player = hex_game_stone(diagram->game, from);
    bool group = player != HEX_NO_PLAYER && player == hex_game_stone(diagram->game, to);
    bool faint = a.panel != b.panel || (diagram->dimensions > 2 && axes_moved(step) > 1);
    hex_paint paint = {.stroke = hex_colour_mix(palette->grid, palette->muted, 0.6), .width = 1};
    if (faint) {
        paint = (hex_paint){.stroke = hex_colour_faded(palette->grid, 0.85), .width = 0.7};
    }
    if (group) {
        paint.stroke = now == GROUP_RIMS ? palette->ink : palette->players[player];
        paint.width = (a.panel == b.panel ? 3.2 : 1.4) + (now == GROUP_RIMS ? 1.4 : 0);
    }
    bool due = group ? now == GROUP_LINES || (now == GROUP_RIMS && palette->grey)
                     : now == (faint ? DIAGONALS : GRID_LINES);
    if (due) {
        hex_draw_link(diagram, a, b, (hex_line_style){.paint = paint});
    }
}

static void draw_edges(const hex_diagram *diagram, bool between_slices, pass now)
{
    const hex_step *steps = hex_board_steps(diagram->board);
    for (size_t s = 0; s < hex_board_step_count(diagram->board) / 2; s++) {
        bool wanted = between_slices || !leaves_slice(diagram, steps[s]);
        for (size_t i = 0; wanted && i < diagram->cell_count; i++) {
            hex_cell cell = diagram->cells[i];
            hex_cell next =
                hex_diagram_step(diagram, cell, hex_board_faces(diagram->board, cell), steps[s]);
            if (next != HEX_NO_CELL) {
                draw_edge(diagram, cell, next, steps[s], now);
            }
        }
    }
}

static double count_lines_between_slices(const hex_diagram *diagram)
{
    const hex_step *steps = hex_board_steps(diagram->board);
    double lines = 0;
    for (size_t s = 0; s < hex_board_step_count(diagram->board) / 2; s++) {
        double starts = leaves_slice(diagram, steps[s]);
        for (int axis = 0; axis < diagram->dimensions; axis++) {
            starts *= diagram->count[axis] - ((steps[s].up | steps[s].down) >> axis & 1);
        }
        lines += starts;
    }
    return lines;
}

static void draw_vertices(const hex_diagram *diagram)
{
    const hex_palette *palette = diagram->palette;
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_cell cell = diagram->cells[i];
        hex_point at = diagram->states[cell].place.at;
        bool stone = hex_stone_colour(diagram, cell).alpha;
        hex_paint paint = {hex_cell_colour(diagram, cell), palette->grid, 0.7, 0};
        if (hex_diagram_note(diagram, cell)->outlined) {
            paint = (hex_paint){palette->accent, palette->ink, 2, 0};
            hex_scene_circle(diagram->scene, at, 1.3 * HEX_STONE_RADIUS, paint);
        } else if (hex_cell_is_tinted(diagram, cell) ||
                   (!stone && hex_cell_has_sign(diagram, cell))) {
            hex_scene_circle(diagram->scene, at, (stone ? 1.4 : 1.1) * HEX_STONE_RADIUS, paint);
        } else if (!stone) {
            hex_scene_circle(diagram->scene, at, 2.3, (hex_paint){.fill = palette->muted});
        }
    }
}

static void draw_graph(const hex_diagram *diagram, bool between_slices)
{
    for (pass now = DIAGONALS; now < PASSES; now++) {
        draw_edges(diagram, between_slices, now);
    }
    draw_vertices(diagram);
    hex_draw_stones(diagram);
    hex_draw_chain_jumps(diagram);
}

/* A bar along each side of a grid that is a face. */
static void draw_bars(const hex_tile *tile, hex_point origin)
{
    const hex_diagram *diagram = tile->diagram;
    for (int side = 0; side < 4; side++) {
        int axis = tile->axes[side / 2];
        int other = tile->axes[1 - side / 2];
        int edge = diagram->first[axis] + (side % 2 ? diagram->count[axis] - 1 : 0);
        int player = hex_diagram_face_owner(diagram, axis);
        if (player == HEX_NO_PLAYER ||
            edge != (side % 2 ? hex_board_extent(diagram->board, axis) - 1 : 0)) {
            continue;
        }
        double out = edge + (side % 2 ? 0.54 : -0.54);
        double ends[] = {diagram->first[other] - 0.3,
                         diagram->first[other] + diagram->count[other] - 0.7};
        hex_point bar[2];
        for (int i = 0; i < 2; i++) {
            bar[i] =
                hex_tile_point(tile, origin, side < 2 ? out : ends[i], side < 2 ? ends[i] : out);
        }
        if (diagram->palette->grey) {
            hex_scene_line(diagram->scene, bar[0], bar[1],
                           (hex_paint){.stroke = diagram->palette->ink, .width = 5.6});
        }
        hex_scene_line(diagram->scene, bar[0], bar[1],
                       (hex_paint){.stroke = diagram->palette->players[player], .width = 4.2});
    }
}

static void draw_as_slices(hex_diagram *diagram)
{
    hex_slice_grid grid;
    hex_slice_grid_lay_out(&grid, diagram, hex_tile_make(diagram, 0, grid_pitch));
    hex_slice_grid_draw(&grid, draw_bars);
    bool between_slices = count_lines_between_slices(diagram) <= MOST_LINES_BETWEEN_SLICES;
    if (!between_slices) {
        size_t used = strlen(diagram->remark);
        snprintf(diagram->remark + used, sizeof diagram->remark - used,
                 "%sLines between slices are left out.", used ? " " : "");
    }
    draw_graph(diagram, between_slices);
    hex_draw_overlay_lines(diagram, hex_slice_grid_locate, &grid);
}

static void draw_as_cube(hex_diagram *diagram)
{
    /* For each depth, a slant that keeps the vertices apart and off the other layers' lines. */
    static const struct {
        double pitch;
        hex_point layer;
    } slants[DEEPEST_CUBE + 1] = {
        [2] = {104, {0.48, -0.23}}, [3] = {104, {0.39, -0.21}}, [4] = {118, {0.405, -0.225}}};
    double pitch = slants[diagram->count[2]].pitch;
    hex_point layer = hex_point_along((hex_point){0}, slants[diagram->count[2]].layer, pitch);
    hex_bounding_box box = {
        diagram, {{0, pitch}, {pitch, 0}, layer}, {0, 0, -1}, {0.17, 0.17, 0.17}};
    hex_diagram_place(diagram, hex_bounding_box_locate, &box);
    hex_bounding_box_draw_coordinates(&box);
    draw_graph(diagram, true);
    hex_draw_overlay_lines(diagram, hex_bounding_box_locate, &box);
}

hex_status hex_view_graph(hex_diagram *diagram, hex_error *err)
{
    (void)err;
    const hex_draw_options *options = &diagram->options;
    bool plain = options->slicing.across == hex_slicing_usual().across &&
                 options->slicing.down == hex_slicing_usual().down && !options->wrap &&
                 !options->diamond && !options->mirror && options->rotation == 0;
    if (plain && diagram->dimensions == 3 && diagram->count[2] > 1 &&
        diagram->count[2] <= DEEPEST_CUBE && diagram->cell_count <= LARGEST_CUBE) {
        draw_as_cube(diagram);
    } else {
        draw_as_slices(diagram);
    }
    return HEX_OK;
}
