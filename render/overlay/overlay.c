#include "render/overlay/overlay.h"

#include <inttypes.h>
#include <math.h>
#include <ndhex/geometry.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

void hex_copy_shortened(char *out, size_t capacity, const char *text)
{
    size_t length = strnlen(text, capacity);
    if (length < capacity) {
        memcpy(out, text, length + 1);
        return;
    }
    length = capacity - sizeof "...";
    while (length > 0 && ((unsigned char)text[length] & 0xc0) == 0x80) {
        length--;
    }
    memcpy(out, text, length);
    memcpy(out + length, "...", sizeof "...");
}

hex_status hex_overlay_create(const hex_board *board, hex_overlay **out, hex_error *err)
{
    *out = NULL;
    if (hex_board_cells(board) > HEX_MAX_GAME_CELLS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a board that is drawn has at most %d cells",
                        HEX_MAX_GAME_CELLS);
    }
    hex_overlay *overlay = malloc(sizeof *overlay);
    hex_note *notes = calloc((size_t)hex_board_cells(board), sizeof *notes);
    if (!overlay || !notes) {
        free(overlay);
        free(notes);
        return HEX_FAIL_MEMORY(err);
    }
    *overlay = (hex_overlay){.board = hex_board_retain(board), .notes = notes};
    *out = overlay;
    return HEX_OK;
}

void hex_overlay_free(hex_overlay *overlay)
{
    if (!overlay) {
        return;
    }
    for (hex_cell cell = 0, cells = hex_board_cells(overlay->board); cell < cells; cell++) {
        free(overlay->notes[cell].label);
    }
    for (size_t i = 0; i < overlay->path_count; i++) {
        free(overlay->paths[i].coordinates);
    }
    free(overlay->walk.vertices);
    free(overlay->walk.centres.coordinates);
    free(overlay->walk.chain.cells);
    free(overlay->notes);
    free(overlay->links);
    free(overlay->paths);
    free(overlay->heat);
    hex_board_free(overlay->board);
    free(overlay);
}

static hex_status check(const hex_overlay *overlay, hex_cell cell, int player, hex_error *err)
{
    if (cell >= hex_board_cells(overlay->board)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the board has no cell number %" PRIu64, cell);
    }
    if (player < HEX_NO_PLAYER || player >= HEX_MAX_PLAYERS) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no player with index %d", player);
    }
    return HEX_OK;
}

static hex_status check_room(const hex_overlay *overlay, size_t more, hex_error *err)
{
    if (more > HEX_MAX_ANNOTATIONS - overlay->link_count - overlay->path_points) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "a diagram holds at most %d links and points of paths",
                        HEX_MAX_ANNOTATIONS);
    }
    return HEX_OK;
}

hex_status hex_overlay_mark(hex_overlay *overlay, hex_cell cell, hex_mark mark, int player,
                            hex_error *err)
{
    HEX_TRY(check(overlay, cell, player, err));
    if ((unsigned)mark > HEX_MARK_STAR) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no mark %d", (int)mark);
    }
    hex_note *note = &overlay->notes[cell];
    free(note->label);
    note->label = NULL;
    note->marked = true;
    note->mark = mark;
    note->sign_player = (int8_t)player;
    return HEX_OK;
}

hex_status hex_overlay_label(hex_overlay *overlay, hex_cell cell, const char *text, int player,
                             hex_error *err)
{
    HEX_TRY(check(overlay, cell, player, err));
    if (strlen(text) > HEX_MAX_LABEL_BYTES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "the label of %s is longer than %d bytes",
                        hex_cell_name(overlay->board, cell).text, HEX_MAX_LABEL_BYTES);
    }
    char *copy = strdup(text);
    if (!copy) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_note *note = &overlay->notes[cell];
    free(note->label);
    note->label = copy;
    note->marked = false;
    note->sign_player = (int8_t)player;
    return HEX_OK;
}

hex_status hex_overlay_shade(hex_overlay *overlay, hex_cell cell, int player, hex_error *err)
{
    HEX_TRY(check(overlay, cell, player, err));
    overlay->notes[cell].shaded = true;
    overlay->notes[cell].no_facet = false;
    overlay->notes[cell].shade_player = (int8_t)player;
    return HEX_OK;
}

/* Where cells have no shape, every neighbour counts. */
static bool shares_facet(const hex_geometry *geometry, hex_step step)
{
    size_t facets = hex_geometry_facet_count(geometry);
    for (size_t i = 0; i < facets; i++) {
        hex_step across = hex_geometry_facet_step(geometry, i);
        if (across.up == step.up && across.down == step.down) {
            return true;
        }
    }
    return facets == 0;
}

hex_status hex_overlay_neighbours(hex_overlay *overlay, hex_cell cell, hex_error *err)
{
    HEX_TRY(check(overlay, cell, HEX_NO_PLAYER, err));
    hex_geometry *geometry = NULL;
    HEX_TRY(hex_geometry_create(overlay->board, &geometry, err));
    const hex_step *steps = hex_board_steps(overlay->board);
    hex_faces faces = hex_board_faces(overlay->board, cell);
    for (size_t i = 0; i < hex_board_step_count(overlay->board); i++) {
        if (hex_step_fits(steps[i], faces)) {
            hex_note *note = &overlay->notes[cell + (hex_cell)steps[i].offset];
            note->no_facet = !shares_facet(geometry, steps[i]) && (note->no_facet || !note->shaded);
            note->shaded = true;
            note->shade_player = HEX_NO_PLAYER;
            overlay->has_other_neighbours |= note->no_facet;
            overlay->has_facet_neighbours |= !note->no_facet;
        }
    }
    overlay->notes[cell].outlined = true;
    hex_geometry_free(geometry);
    return HEX_OK;
}

hex_status hex_overlay_stone(hex_overlay *overlay, hex_cell cell, int player, const char *text,
                             hex_error *err)
{
    HEX_TRY(check(overlay, cell, player, err));
    if (player == HEX_NO_PLAYER) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a stone needs a player");
    }
    if (text) {
        HEX_TRY(hex_overlay_label(overlay, cell, text, player, err));
    }
    overlay->notes[cell].has_stone = true;
    overlay->notes[cell].stone_player = (int8_t)player;
    return HEX_OK;
}

hex_status hex_overlay_link(hex_overlay *overlay, hex_cell from, hex_cell to, hex_link_style link,
                            int player, hex_error *err)
{
    HEX_TRY(check(overlay, from, player, err));
    HEX_TRY(check(overlay, to, player, err));
    HEX_TRY(check_room(overlay, 1, err));
    if ((unsigned)link > HEX_LINK_DASHED) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no kind of link %d", (int)link);
    }
    if (from == to) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a link cannot lead from %s to itself",
                        hex_cell_name(overlay->board, from).text);
    }
    hex_overlay_arc *links =
        hex_grow(overlay->links, &overlay->link_capacity, overlay->link_count + 1, sizeof *links);
    if (!links) {
        return HEX_FAIL_MEMORY(err);
    }
    overlay->links = links;
    links[overlay->link_count++] = (hex_overlay_arc){from, to, link, player};
    return HEX_OK;
}

hex_status hex_overlay_path(hex_overlay *overlay, const double *coordinates, size_t count,
                            int player, hex_error *err)
{
    HEX_TRY(check(overlay, 0, player, err));
    HEX_TRY(check_room(overlay, count, err));
    size_t dimensions = (size_t)hex_board_dimensions(overlay->board);
    double overhang = overlay->overhang;
    for (size_t i = 0; i < count * dimensions; i++) {
        double extent = hex_board_extent(overlay->board, (int)(i % dimensions));
        if (!(coordinates[i] >= -1 && coordinates[i] <= extent)) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "point %zu of the path is more than one step outside the board",
                            i / dimensions + 1);
        }
        overhang = fmax(overhang, fmax(-coordinates[i], coordinates[i] - (extent - 1)));
    }
    if (count * dimensions == 0) {
        return HEX_OK;
    }
    hex_overlay_line *paths =
        hex_grow(overlay->paths, &overlay->path_capacity, overlay->path_count + 1, sizeof *paths);
    overlay->paths = paths ? paths : overlay->paths;
    double *copy = paths ? malloc(count * dimensions * sizeof *copy) : NULL;
    if (!copy) {
        return HEX_FAIL_MEMORY(err);
    }
    memcpy(copy, coordinates, count * dimensions * sizeof *copy);
    paths[overlay->path_count++] = (hex_overlay_line){copy, count, player};
    overlay->path_points += count;
    overlay->overhang = overhang;
    return HEX_OK;
}

static hex_status check_walk(const hex_overlay *overlay, int players, const int *coordinates,
                             const int8_t *colours, size_t count, hex_error *err)
{
    int dimensions = hex_board_dimensions(overlay->board);
    if (overlay->walk.steps || players < 1 || players > dimensions || count <= (size_t)players) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "an overlay holds one walk, of 1 to %d colours and at least one step",
                        dimensions);
    }
    HEX_TRY(check_room(overlay, count, err));
    unsigned door = 0;
    for (size_t i = 0; i < count; i++) {
        bool fits = colours[i] >= 0 && colours[i] < players &&
                    (i >= (size_t)players || !(door >> colours[i] & 1));
        for (int axis = 0; axis < dimensions; axis++, coordinates++) {
            fits &= *coordinates >= -1 && *coordinates <= hex_board_extent(overlay->board, axis);
        }
        if (!fits) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "vertex %zu of the walk is off the padded board, or of a wrong colour",
                            i + 1);
        }
        door |= 1U << colours[i];
    }
    return HEX_OK;
}

static void find_centres(hex_overlay *overlay)
{
    hex_overlay_simplices *walk = &overlay->walk;
    const hex_overlay_vertex *door[HEX_MAX_PLAYERS] = {0};
    double sums[HEX_MAX_DIMENSIONS] = {0};
    double *centre = walk->centres.coordinates;
    for (size_t i = 0; i < (size_t)walk->players + walk->steps; i++) {
        const hex_overlay_vertex *vertex = &walk->vertices[i];
        const hex_overlay_vertex *leaving = door[vertex->colour];
        for (int axis = 0; axis < hex_board_dimensions(overlay->board); axis++) {
            sums[axis] += vertex->at[axis];
            if (leaving) {
                double at = sums[axis] / (walk->players + 1);
                double last = hex_board_extent(overlay->board, axis) - 1;
                overlay->overhang = fmax(overlay->overhang, fmax(-at, at - last));
                *centre++ = at;
                sums[axis] -= leaving->at[axis];
            }
        }
        door[vertex->colour] = vertex;
    }
}

hex_status hex_overlay_walk(hex_overlay *overlay, int players, const int *coordinates,
                            const int8_t *colours, size_t count, const hex_cells *chain,
                            hex_error *err)
{
    HEX_TRY(check_walk(overlay, players, coordinates, colours, count, err));
    for (size_t i = 0; i < chain->count; i++) {
        HEX_TRY(check(overlay, chain->cells[i], HEX_NO_PLAYER, err));
    }
    size_t dimensions = (size_t)hex_board_dimensions(overlay->board);
    size_t steps = count - (size_t)players;
    hex_overlay_vertex *vertices = calloc(count, sizeof *vertices);
    double *centres = calloc(steps * dimensions, sizeof *centres);
    hex_cell *cells = calloc(chain->count + 1, sizeof *cells);
    if (!vertices || !centres || !cells) {
        free(vertices);
        free(centres);
        free(cells);
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < count; i++) {
        memcpy(vertices[i].at, coordinates + i * dimensions, dimensions * sizeof *coordinates);
        vertices[i].colour = (unsigned char)colours[i];
    }
    for (size_t i = 0; i < chain->count; i++) {
        cells[i] = chain->cells[i];
    }
    overlay->walk = (hex_overlay_simplices){
        players, steps, vertices, {centres, steps, HEX_NO_PLAYER}, {cells, chain->count}};
    overlay->path_points += count;
    find_centres(overlay);
    return HEX_OK;
}

hex_status hex_overlay_heat(hex_overlay *overlay, const double *values, const char *caption,
                            double low, double high, hex_error *err)
{
    if (!isfinite(low) || !isfinite(high)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the ends of a heat map's scale must be finite");
    }
    size_t cells = (size_t)hex_board_cells(overlay->board);
    double least = INFINITY;
    double most = -INFINITY;
    for (size_t cell = 0; cell < cells; cell++) {
        if (isinf(values[cell])) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the heat map's value for %s is infinite",
                            hex_cell_name(overlay->board, cell).text);
        }
        least = fmin(least, values[cell]);
        most = fmax(most, values[cell]);
    }
    double *copy = NULL;
    if (least <= most) {
        copy = malloc(cells * sizeof *copy);
        if (!copy) {
            return HEX_FAIL_MEMORY(err);
        }
        memcpy(copy, values, cells * sizeof *copy);
    }
    free(overlay->heat);
    overlay->heat = copy;
    overlay->low = low < high ? low : least;
    overlay->high = low < high ? high : most;
    hex_copy_shortened(overlay->caption.text, sizeof overlay->caption.text, caption ? caption : "");
    return HEX_OK;
}
