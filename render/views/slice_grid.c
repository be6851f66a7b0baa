#include "render/views/slice_grid.h"

#include "render/views/heading.h"

/* Up to this many times as wide as high, slices stay in one row. */
static const double widest_row = 5;
static const double best_shape = 1.6;

static int wrapped_columns(int count, hex_point pitch, double room)
{
    if (room < INFINITY) {
        int most = (int)fmin(fmax(1.03 * room / pitch.x, 1), count);
        int rows = (count + most - 1) / most;
        return (count + rows - 1) / rows;
    }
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
static hex_point add_level(hex_slice_grid *grid, hex_diagram *diagram, int across, int down,
                           hex_point inner)
{
    double heading = hex_heading_thickness(diagram, inner);
    double gap = heading * (grid->level_count > 0 ? 1 : down < 0 ? 0.5 : 0.15);
    double indent = heading * (grid->level_count > 0 ? 1.25 : 1);
    hex_slice_grid_level level = {
        .across = across, .down = down, .heading = heading, .inner = inner};
    int count = diagram->count[across];
    if (down < 0) {
        level.start = (hex_point){0, indent};
        level.pitch = (hex_point){inner.x + gap, indent + inner.y + gap};
        int *wrap = &diagram->layout.wrap;
        if (count > 1 && *wrap == 0) {
            *wrap = diagram->options.wrap
                        ? diagram->options.wrap
                        : wrapped_columns(count, level.pitch, hex_diagram_room(diagram));
        }
        level.columns = count > 1 && *wrap < count ? *wrap : count;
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

static bool within_panel(const hex_tile *tile, int axis)
{
    return axis == tile->axes[0] || axis == tile->axes[1] || axis == tile->stacked;
}

void hex_slice_grid_lay_out(hex_slice_grid *grid, hex_diagram *diagram, hex_tile tile, hex_box box,
                            double footer)
{
    box = hex_box_grown(box, diagram->dimensions > 2 ? 3 : 0);
    box.bottom += footer;
    *grid = (hex_slice_grid){.tile = tile, .tile_box = box, .footer = footer};
    hex_point size = {hex_box_width(box), hex_box_height(box)};
    int waiting = -1;
    for (int axis = 0; axis < diagram->dimensions; axis++) {
        if (!within_panel(&tile, axis) && diagram->count[axis] > 1) {
            size = waiting < 0 ? size : add_level(grid, diagram, waiting, axis, size);
            waiting = waiting < 0 ? axis : -1;
        }
    }
    size = waiting < 0 ? size : add_level(grid, diagram, waiting, -1, size);
    for (int axis = 0; axis < diagram->dimensions; axis++) {
        if (!within_panel(&tile, axis) && diagram->count[axis] == 1) {
            size = add_level(grid, diagram, axis, -1, size);
        }
    }
    grid->size = size;
    hex_diagram_place(diagram, hex_slice_grid_locate, grid);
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

/* The top left corner of the panel that holds a point. */
static hex_place find_panel(const hex_slice_grid *grid, const double *coordinates)
{
    const hex_diagram *diagram = grid->tile.diagram;
    hex_place corner = {0};
    for (int i = 0; i < grid->level_count; i++) {
        const hex_slice_grid_level *level = &grid->levels[i];
        int copy = nearest_index(diagram, level->across, coordinates);
        if (level->down >= 0) {
            copy += level->columns * nearest_index(diagram, level->down, coordinates);
        }
        corner.at = corner_of(level, corner.at, copy);
        corner.panel = corner.panel * (uint32_t)copies_in(grid, level) + (uint32_t)copy;
    }
    return corner;
}

hex_place hex_slice_grid_locate(const void *view, const double *coordinates)
{
    const hex_slice_grid *grid = view;
    const hex_tile *tile = &grid->tile;
    hex_place place = find_panel(grid, coordinates);
    place.at = hex_tile_point(tile, origin_of(grid, place.at), coordinates[tile->axes[0]],
                              coordinates[tile->axes[1]]);
    if (tile->stacked >= 0) {
        place.at = hex_point_along(
            place.at, tile->rise, coordinates[tile->stacked] - tile->diagram->first[tile->stacked]);
    }
    return place;
}

hex_box hex_slice_grid_footer(const hex_slice_grid *grid, hex_cell cell)
{
    double coordinates[HEX_MAX_DIMENSIONS];
    hex_diagram_coordinates(grid->tile.diagram, cell, coordinates);
    hex_point corner = find_panel(grid, coordinates).at;
    double bottom = corner.y + hex_box_height(grid->tile_box);
    return (hex_box){corner.x, bottom - grid->footer, corner.x + hex_box_width(grid->tile_box),
                     bottom};
}

static void draw_headings(const hex_slice_grid *grid, int depth, hex_point corner)
{
    const hex_diagram *diagram = grid->tile.diagram;
    const hex_slice_grid_level *level = &grid->levels[depth];
    for (int i = 0; i < diagram->count[level->across]; i++) {
        hex_point at = corner_of(level, corner, i);
        hex_box bar = {at.x, at.y - level->start.y, at.x + level->inner.x, at.y + level->inner.y};
        int player = hex_heading_player(diagram, level->across, i);
        if (player != HEX_NO_PLAYER && depth == 0 && level->down < 0) {
            hex_colour tint =
                hex_colour_mix(diagram->palette->ground, diagram->palette->players[player], 0.1);
            hex_scene_begin(diagram->scene, HEX_PART_FACE, player);
            hex_scene_rounded(diagram->scene, bar, 0.22 * level->heading,
                              (hex_paint){.fill = tint});
        }
        bar.bottom = bar.top + level->heading;
        hex_draw_heading(diagram, level->across, i, bar, false);
    }
    for (int i = 0; level->down >= 0 && i < level->rows; i++) {
        hex_point at = corner_of(level, corner, i * level->columns);
        double left = at.x - level->start.x;
        hex_draw_heading(diagram, level->down, i,
                         (hex_box){left, at.y, left + level->heading, at.y + level->inner.y}, true);
    }
}

static void draw_level(const hex_slice_grid *grid, int depth, hex_point corner, bool leads,
                       hex_panel_fn draw_panel)
{
    if (depth < 0) {
        draw_panel(&grid->tile, origin_of(grid, corner), leads);
        return;
    }
    const hex_slice_grid_level *level = &grid->levels[depth];
    draw_headings(grid, depth, corner);
    for (int copy = 0; copy < copies_in(grid, level); copy++) {
        draw_level(grid, depth - 1, corner_of(level, corner, copy),
                   leads && copy % level->columns == 0, draw_panel);
    }
}

void hex_slice_grid_draw(const hex_slice_grid *grid, hex_panel_fn draw_panel)
{
    const hex_diagram *diagram = grid->tile.diagram;
    hex_scene_include(diagram->scene, (hex_box){0, 0, grid->size.x, grid->size.y});
    draw_level(grid, grid->level_count - 1, (hex_point){0}, !diagram->continues_row, draw_panel);
}
