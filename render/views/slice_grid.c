#include "render/views/slice_grid.h"

#include <stdio.h>
#include <string.h>

#include "render/diagram/pieces.h"

enum { CORNER_POINTS = 5 };

/* Up to this many times as wide as high, slices stay in one row. */
static const double widest_row = 5;
static const double best_shape = 1.6;

static int wrapped_columns(int count, hex_point pitch)
{
    int best = count;
    double least = INFINITY;
    for (int columns = 1; columns <= count && count * pitch.x > widest_row * pitch.y; columns++) {
        int rows = (count + columns - 1) / columns;
        double empty = 1 - (double)count / (rows * columns);
        double cost = fabs(log(columns * pitch.x / (rows * pitch.y) / best_shape)) + 2.5 * empty;
        if (cost < least) {
            least = cost;
            best = columns;
        }
    }
    return best;
}

/* Adds a level around copies of this size, and returns the new size. */
static hex_point add_level(hex_slice_grid *grid, int across, int down, hex_point inner)
{
    const hex_diagram *diagram = grid->tile.diagram;
    double heading = fmax(18, 1.3 * sqrt(fmin(inner.x, inner.y)));
    double gap = heading * (grid->level_count > 0 ? 1 : down < 0 ? 0.6 : 0.3);
    double indent = heading * (grid->level_count > 0 ? 1.25 : 1);
    hex_slice_grid_level level = {
        .across = across, .down = down, .heading = heading, .inner = inner};
    int count = diagram->count[across];
    if (down < 0) {
        level.start = (hex_point){0, indent};
        level.pitch = (hex_point){inner.x + gap, indent + inner.y + gap};
        int wrap = diagram->options.wrap;
        level.columns = !wrap ? wrapped_columns(count, level.pitch) : wrap < count ? wrap : count;
        level.rows = (count + level.columns - 1) / level.columns;
    } else {
        level.start = (hex_point){indent, indent};
        level.pitch = (hex_point){inner.x + gap, inner.y + gap};
        level.columns = count;
        level.rows = diagram->count[down];
    }
    grid->levels[grid->level_count++] = level;
    return (hex_point){level.start.x + (level.columns - 1) * level.pitch.x + inner.x,
                       level.start.y + (level.rows - 1) * level.pitch.y + inner.y};
}

void hex_slice_grid_lay_out(hex_slice_grid *grid, hex_diagram *diagram, hex_tile tile)
{
    *grid = (hex_slice_grid){.tile = tile, .tile_box = hex_tile_box(&tile)};
    if (diagram->dimensions > 2) {
        grid->tile_box =
            hex_box_around(hex_box_centre(grid->tile_box), hex_box_width(grid->tile_box) / 2 + 6,
                           hex_box_height(grid->tile_box) / 2 + 6);
    }
    hex_point size = {hex_box_width(grid->tile_box), hex_box_height(grid->tile_box)};
    int waiting = -1;
    for (int axis = 0; axis < diagram->dimensions; axis++) {
        if (axis != tile.axes[0] && axis != tile.axes[1] && diagram->count[axis] > 1) {
            size = waiting < 0 ? size : add_level(grid, waiting, axis, size);
            waiting = waiting < 0 ? axis : -1;
        }
    }
    size = waiting < 0 ? size : add_level(grid, waiting, -1, size);
    for (int axis = 0; axis < diagram->dimensions; axis++) {
        if (axis != tile.axes[0] && axis != tile.axes[1] && diagram->count[axis] == 1) {
            size = add_level(grid, axis, -1, size);
        }
    }
    hex_scene_include(diagram->scene, (hex_box){0, 0, size.x, size.y});
    hex_diagram_place(diagram, hex_slice_grid_locate, grid);
    if (diagram->dimensions > 2 && (tile.axes[0] > 1 || tile.axes[1] > 1)) {
        snprintf(diagram->remark, sizeof diagram->remark, "In each slice: %s across, %s down.",
                 hex_axis_name(tile.axes[0]).text, hex_axis_name(tile.axes[1]).text);
    }
}

static int copies_in(const hex_slice_grid *grid, const hex_slice_grid_level *level)
{
    return grid->tile.diagram->count[level->across] * (level->down < 0 ? 1 : level->rows);
}

static hex_point corner_of(const hex_slice_grid_level *level, hex_point corner, int copy)
{
    int row = copy / level->columns;
    return (hex_point){corner.x + level->start.x + copy % level->columns * level->pitch.x,
                       corner.y + level->start.y + row * level->pitch.y};
}

static hex_point origin_of(const hex_slice_grid *grid, hex_point corner)
{
    return (hex_point){corner.x - grid->tile_box.left, corner.y - grid->tile_box.top};
}

static int nearest_index(const hex_diagram *diagram, int axis, const double *coordinates)
{
    double index = round(coordinates[axis]) - diagram->first[axis];
    return (int)fmin(fmax(index, 0), diagram->count[axis] - 1);
}

hex_place hex_slice_grid_locate(const void *view, const double *coordinates)
{
    const hex_slice_grid *grid = view;
    const hex_tile *tile = &grid->tile;
    hex_point corner = {0};
    int panel = 0;
    for (int i = 0; i < grid->level_count; i++) {
        const hex_slice_grid_level *level = &grid->levels[i];
        int copy = nearest_index(tile->diagram, level->across, coordinates);
        if (level->down >= 0) {
            copy += level->columns * nearest_index(tile->diagram, level->down, coordinates);
        }
        corner = corner_of(level, corner, copy);
        panel = panel * copies_in(grid, level) + copy;
    }
    hex_point at = hex_tile_point(tile, origin_of(grid, corner), coordinates[tile->axes[0]],
                                  coordinates[tile->axes[1]]);
    return (hex_place){at, (uint32_t)panel};
}

static void draw_rounded(const hex_diagram *diagram, hex_box box, double radius, hex_paint paint)
{
    hex_point points[4 * CORNER_POINTS];
    for (int i = 0; i < 4 * CORNER_POINTS; i++) {
        int corner = i / CORNER_POINTS;
        hex_point centre = {corner == 0 || corner == 3 ? box.right - radius : box.left + radius,
                            corner < 2 ? box.bottom - radius : box.top + radius};
        double angle = 90.0 * (corner + i % CORNER_POINTS / (CORNER_POINTS - 1.0));
        points[i] = hex_point_add(centre, hex_point_rotate((hex_point){radius, 0}, angle));
    }
    hex_scene_polygon(diagram->scene, points, sizeof points / sizeof points[0], paint);
}

/* Draws the heading of `body`, above it or to its left. `tinted` colours a face's body too. */
static void draw_heading(const hex_diagram *diagram, const hex_slice_grid_level *level, int axis,
                         int index, hex_box body, bool tinted)
{
    const hex_palette *palette = diagram->palette;
    int coordinate = diagram->first[axis] + index;
    bool face = coordinate == 0 || coordinate == hex_board_extent(diagram->board, axis) - 1;
    int player = face ? hex_diagram_face_owner(diagram, axis) : HEX_NO_PLAYER;
    hex_scene_begin(diagram->scene, HEX_PART_HEADING, player);
    bool upright = axis == level->down;
    body.left -= upright ? level->start.x : 0;
    body.top -= upright ? 0 : level->start.y;
    hex_box bar = body;
    bar.right = upright ? bar.left + level->heading : bar.right;
    bar.bottom = upright ? bar.bottom : bar.top + level->heading;

    double radius = 0.22 * level->heading;
    hex_paint paint = {.fill = hex_colour_mix(palette->ground, palette->muted, 0.13)};
    hex_type type = {
        .size = 0.6 * level->heading, .colour = palette->ink, .angle = upright ? -90 : 0};
    if (player != HEX_NO_PLAYER) {
        paint = (hex_paint){palette->players[player], palette->ink, palette->grey ? 0.7 : 0, 0};
        type.colour = hex_colour_on(paint.fill);
        type.bold = true;
        if (tinted) {
            draw_rounded(diagram, body, radius,
                         (hex_paint){.fill = hex_colour_faded(paint.fill, 0.13)});
        }
    }
    draw_rounded(diagram, bar, radius, paint);

    hex_name name = hex_axis_name(axis);
    char text[2 * sizeof name.text + 4];
    snprintf(text, sizeof text, "%s%s%s", name.text, strchr(name.text, ' ') ? " = " : " ",
             hex_coordinate_name(axis, coordinate).text);
    double length = upright ? hex_box_height(bar) : hex_box_width(bar);
    bool symbols = player != HEX_NO_PLAYER && diagram->options.symbols == HEX_SYMBOLS_ON;
    hex_point along = hex_point_rotate((hex_point){1, 0}, type.angle);
    double room = length - level->heading * (symbols ? 1.3 : 0.4);
    double width = fmin(room, hex_scene_text_width(diagram->scene, text, type));
    hex_point centre =
        hex_point_along(hex_box_centre(bar), along, symbols ? 0.4 * level->heading : 0);
    hex_draw_fitted(diagram, centre, text, type, room);
    if (symbols) {
        hex_point at = hex_point_along(centre, along, -width / 2 - 0.55 * level->heading);
        hex_scene_symbol(diagram->scene, player, at, 0.2 * level->heading,
                         (hex_paint){.fill = type.colour});
    }
}

static void draw_headings(const hex_slice_grid *grid, int depth, hex_point corner)
{
    const hex_diagram *diagram = grid->tile.diagram;
    const hex_slice_grid_level *level = &grid->levels[depth];
    bool two_axes = level->down >= 0;
    hex_point last = corner_of(level, corner, copies_in(grid, level) - 1);
    for (int i = 0; i < diagram->count[level->across]; i++) {
        hex_point at = corner_of(level, corner, i);
        hex_box body = {at.x, at.y, at.x + level->inner.x,
                        (two_axes ? last.y : at.y) + level->inner.y};
        draw_heading(diagram, level, level->across, i, body, depth == 0 && !two_axes);
    }
    for (int i = 0; two_axes && i < level->rows; i++) {
        hex_point at = corner_of(level, corner, i * level->columns);
        hex_box body = {at.x, at.y, last.x + level->inner.x, at.y + level->inner.y};
        draw_heading(diagram, level, level->down, i, body, false);
    }
}

static void draw_level(const hex_slice_grid *grid, int depth, hex_point corner,
                       void (*draw_faces)(const hex_tile *, hex_point))
{
    if (depth < 0) {
        draw_faces(&grid->tile, origin_of(grid, corner));
        hex_tile_draw_coordinates(&grid->tile, origin_of(grid, corner), 0);
        hex_tile_draw_coordinates(&grid->tile, origin_of(grid, corner), 1);
        return;
    }
    const hex_slice_grid_level *level = &grid->levels[depth];
    draw_headings(grid, depth, corner);
    for (int copy = 0; copy < copies_in(grid, level); copy++) {
        draw_level(grid, depth - 1, corner_of(level, corner, copy), draw_faces);
    }
}

void hex_slice_grid_draw(const hex_slice_grid *grid,
                         void (*draw_faces)(const hex_tile *, hex_point origin))
{
    draw_level(grid, grid->level_count - 1, (hex_point){0}, draw_faces);
}
