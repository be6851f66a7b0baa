/* The pencil-and-paper form: stones on the vertices of the grid, and a line for each pair of
 * neighbours. A small 3D board is one cube; any other is laid out in slices. */
#include "render/diagram/links.h"
#include "render/diagram/pieces.h"
#include "render/diagram/stones.h"
#include "render/views/bounding_box.h"
#include "render/views/tags.h"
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

/* Upwards, or to the right when the line runs down the page. It passes under the stones. */
static void draw_arch(const hex_diagram *diagram, hex_point from, hex_point to, hex_paint paint)
{
    hex_point span = hex_point_from(from, to);
    hex_point side = hex_point_normal(hex_point_unit(span));
    double bulge = fmin(0.22 * hex_point_length(span), 1.7 * HEX_PITCH);
    bulge = side.y - 0.2 * side.x > 0 ? -bulge : bulge;
    hex_point points[] = {from, hex_point_along(hex_point_between(from, to, 0.3), side, bulge),
                          hex_point_along(hex_point_between(from, to, 0.7), side, bulge), to};
    hex_scene_curve(diagram->scene, points, paint);
}

static void draw_edge(const hex_diagram *diagram, hex_cell from, hex_cell to, hex_step step,
                      pass now)
{
    const hex_palette *palette = diagram->palette;
    hex_place a = diagram->states[from].place;
    hex_place b = diagram->states[to].place;
    int player = hex_game_stone(diagram->game, from);
    bool group = player != HEX_NO_PLAYER && !diagram->states[from].faded &&
                 !diagram->states[to].faded && player == hex_game_stone(diagram->game, to);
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
    if (!due) {
        return;
    }
    hex_scene_begin(diagram->scene, group ? HEX_PART_LINK : HEX_PART_BOARD,
                    group ? player : HEX_NO_PLAYER);
    if (a.panel == b.panel) {
        hex_scene_line(diagram->scene, a.at, b.at, paint);
    } else {
        draw_arch(diagram, a.at, b.at, paint);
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
    hex_scene_begin(diagram->scene, HEX_PART_BOARD, HEX_NO_PLAYER);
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
}

/* A bar along each side of a grid that is a face. */
static void draw_bars(const hex_tile *tile, hex_point origin, bool leads)
{
    (void)leads;
    const hex_diagram *diagram = tile->diagram;
    hex_tile_draw_coordinates(tile, origin, 0);
    hex_tile_draw_coordinates(tile, origin, 1);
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
        hex_scene_begin(diagram->scene, HEX_PART_FACE, player);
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
    hex_tile tile = hex_tile_make(diagram, 0, grid_pitch);
    hex_lay_out_with_tags(&grid, diagram, tile, hex_tile_box(&tile, true));
    hex_slice_grid_draw(&grid, draw_bars);
    hex_tile_name_axes(&tile, diagram);
    bool between_slices = count_lines_between_slices(diagram) <= MOST_LINES_BETWEEN_SLICES;
    if (!between_slices) {
        hex_diagram_remark(diagram, "Lines between slices are left out.");
    }
    draw_graph(diagram, between_slices);
    hex_draw_tags(&grid);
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
    hex_bounding_box box = {.diagram = diagram,
                            .board_axes = {0, 1, 2},
                            .axes = {{0, pitch}, {pitch, 0}, layer},
                            .depths = {0, 0, -1},
                            .margins = {0.17, 0.17, 0.17}};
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
