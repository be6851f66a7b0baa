#include "core/experiments/fill/sliced/padded_layout.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A flat flood of one strip visits every layer, though on a long board it would die out after a
 * few. */
enum { MOST_FLAT_LAYERS = 32 };
enum { NO_AXIS = -1, LEFT = 1, AHEAD = 2, RIGHT = 4 };

typedef struct {
    const hex_board *board;
    int dimensions;
    int player;
    int along; /* The axis that rows run along, or NO_AXIS for rows of one cell. */
    int extents[HEX_MAX_DIMENSIONS];
    int strides[HEX_MAX_DIMENSIONS]; /* In a plane. */
    int rows;                        /* In a layer. */
    int strips;                      /* In a row. */
    int width;
    int row_size;
} box;

/* A step from a row to an earlier one, with the moves along the row that can go with it. */
typedef struct {
    hex_step step; /* Its offset is in a plane. */
    unsigned moves;
} row_step;

static box box_of(const hex_board *board, int player, int thickness)
{
    box made = {board, hex_board_dimensions(board), player, NO_AXIS, .rows = 1};
    int length = 1;
    for (int axis = 0; axis < made.dimensions; axis++) {
        int extent = hex_board_extent(board, axis);
        made.extents[axis] = axis == player || extent < thickness ? extent : thickness;
        if (axis != player && made.extents[axis] > length &&
            hex_board_has_step(board, 1U << axis, 0)) {
            made.along = axis;
            length = made.extents[axis];
        }
    }
    made.strips = (length - 1) / HEX_MAX_STRIP + 1;
    made.width = (length - 1) / made.strips + 1;
    made.row_size = made.strips * made.width + 1;
    for (int axis = 0; axis < made.dimensions; axis++) {
        made.strides[axis] = axis == made.along ? 1 : made.rows * made.row_size;
        made.rows *= axis == made.along || axis == player ? 1 : made.extents[axis];
    }
    made.strides[player] = made.rows * made.row_size;
    return made;
}

uint64_t hex_padded_layout_cells(const hex_board *board, int player, int thickness)
{
    box area = box_of(board, player, thickness);
    uint64_t cells = 1;
    for (int axis = 0; axis < area.dimensions; axis++) {
        cells *= (uint64_t)area.extents[axis];
    }
    return cells;
}

uint64_t hex_padded_layout_cost(const hex_board *board, int player)
{
    box area = box_of(board, player, INT_MAX);
    return (uint64_t)(area.rows * area.strips) * hex_board_step_count(board) / 2;
}

static int by_offset(const void *one, const void *other)
{
    const int64_t gap =
        ((const row_step *)one)->step.offset - ((const row_step *)other)->step.offset;
    return (gap > 0) - (gap < 0);
}

/* Writes each step to an earlier row once. `out` has room for all the board's steps. */
static size_t list_row_steps(const box *area, row_step *out)
{
    const hex_step *steps = hex_board_steps(area->board);
    unsigned along = area->along == NO_AXIS ? 0 : 1U << area->along;
    size_t count = 0;
    for (size_t i = 0; i < hex_board_step_count(area->board); i++) {
        hex_step step = {(uint16_t)(steps[i].up & ~along), (uint16_t)(steps[i].down & ~along), 0};
        bool fits = true;
        for (int axis = 0; axis < area->dimensions; axis++) {
            int move = (step.up >> axis & 1) - (step.down >> axis & 1);
            step.offset += move * area->strides[axis];
            fits = fits && (move == 0 || area->extents[axis] > 1);
        }
        if (!fits || step.offset >= 0) {
            continue;
        }
        unsigned moves = hex_board_has_step(area->board, step.up, step.down) ? AHEAD : 0;
        moves |= along && hex_board_has_step(area->board, step.up, step.down | along) ? LEFT : 0;
        moves |= along && hex_board_has_step(area->board, step.up | along, step.down) ? RIGHT : 0;
        unsigned own = steps[i].down & along ? LEFT : steps[i].up & along ? RIGHT : AHEAD;
        if ((moves & (own - 1)) == 0) {
            out[count++] = (row_step){step, moves};
        }
    }
    qsort(out, count, sizeof *out, by_offset); /* So that players' lists can be compared. */
    return count;
}

static hex_faces faces_of_row(const box *area, int row)
{
    unsigned low = 0;
    unsigned high = 0;
    for (int axis = 0; axis < area->dimensions; axis++) {
        if (axis != area->player && axis != area->along) {
            int x = row % area->extents[axis];
            row /= area->extents[axis];
            low |= (unsigned)(x == 0) << axis;
            high |= (unsigned)(x == area->extents[axis] - 1) << axis;
        }
    }
    return (hex_faces){(uint16_t)low, (uint16_t)high};
}

/* Lists the forward offsets of a row on these faces. With `offsets` NULL it only counts them. */
static hex_strip list_offsets(const row_step *steps, size_t count, hex_faces faces,
                              int32_t *offsets)
{
    uint16_t listed[2] = {0, 0};
    size_t total = 0;
    for (int singles = 0; singles < 2; singles++) {
        for (size_t i = 0; i < count; i++) {
            unsigned moves = hex_step_fits(steps[i].step, faces) ? steps[i].moves : 0;
            unsigned pair = moves & moves >> 1 & LEFT ? LEFT : moves & moves >> 1;
            unsigned wanted = singles ? moves & ~(pair * 3) : pair;
            for (; wanted != 0; wanted &= wanted - 1, listed[singles]++, total++) {
                if (offsets) {
                    offsets[total] = (int32_t)steps[i].step.offset + __builtin_ctz(wanted) - 1;
                }
            }
        }
    }
    return (hex_strip){.pairs = listed[0], .singles = listed[1], .offsets = offsets};
}

/* The set of steps is its own mirror image, and so is the box: the backward lists are the forward
 * ones turned round. */
static void write_strips(hex_padded_layout *layout, const box *area, const row_step *steps,
                         size_t count)
{
    size_t used = 0;
    size_t at = 0;
    for (int row = 0; row < area->rows; row++) {
        hex_strip forward =
            list_offsets(steps, count, faces_of_row(area, row), &layout->forward.offsets[used]);
        if (row > 0 && area->strips == 1 && forward.pairs > 0) {
            const int32_t nearest = forward.offsets[forward.pairs - 1];
            forward.shifted = nearest == -area->row_size - 1;
            forward.follows = forward.shifted || nearest == -area->row_size;
        }
        hex_strip backward = forward;
        backward.shifted = !forward.shifted;
        backward.offsets = &layout->backward.offsets[used];
        for (int i = 0; i < forward.pairs + forward.singles; i++, used++) {
            layout->backward.offsets[used] = -layout->forward.offsets[used] - (i < forward.pairs);
        }
        for (int strip = 0; strip < area->strips; strip++, at++) {
            int mirror = area->strips - 1 - strip;
            forward.place = row * area->row_size + strip * area->width;
            backward.place = (area->rows - 1 - row) * area->row_size + mirror * area->width;
            layout->forward.strips[at] = forward;
            layout->backward.strips[at] = backward;
        }
    }
}

static bool build_strips(hex_padded_layout *layout, const box *area)
{
    row_step *steps = malloc((hex_board_step_count(area->board) + 1) * sizeof *steps);
    if (!steps) {
        return false;
    }
    size_t count = list_row_steps(area, steps);
    size_t offsets = 1;
    for (int row = 0; row < area->rows; row++) {
        hex_strip strip = list_offsets(steps, count, faces_of_row(area, row), NULL);
        offsets += (size_t)strip.pairs + strip.singles;
    }
    hex_strip_order *orders[] = {&layout->forward, &layout->backward};
    bool ready = true;
    for (int i = 0; i < 2; i++) {
        orders[i]->strips = calloc(layout->strip_count, sizeof(hex_strip));
        orders[i]->offsets = calloc(offsets, sizeof(int32_t));
        ready = ready && orders[i]->strips && orders[i]->offsets;
    }
    if (ready) {
        write_strips(layout, area, steps, count);
    }
    free(steps);
    return ready;
}

/* The box lies in the middle of the board. */
static void list_cells(hex_padded_layout *layout, const box *area)
{
    int x[HEX_MAX_DIMENSIONS] = {0};
    uint32_t cell = 0;
    uint32_t place = 1;
    for (int axis = 0; axis < area->dimensions; axis++) {
        int margin = (hex_board_extent(area->board, axis) - area->extents[axis]) / 2;
        cell += (uint32_t)margin * (uint32_t)hex_board_stride(area->board, axis);
    }
    for (size_t at = 0; at < layout->cell_count; at++) {
        layout->cells[at] = cell;
        layout->places[at] = place;
        for (int axis = 0; axis < area->dimensions; axis++) {
            int move = x[axis] + 1 < area->extents[axis] ? 1 : -x[axis];
            x[axis] += move;
            cell += (uint32_t)(move * (int)hex_board_stride(area->board, axis));
            place += (uint32_t)(move * area->strides[axis]);
            if (move == 1) {
                break;
            }
        }
    }
}

/* So that the floods of a Hex board need know only one way for its rows to lean. */
static void mirror_rows(hex_padded_layout *layout)
{
    for (size_t at = 0; at < layout->cell_count; at++) {
        const uint32_t x = (layout->places[at] - 1) % (uint32_t)layout->row_size;
        layout->places[at] += (uint32_t)layout->length - 1 - 2 * x;
    }
}

bool hex_padded_layout_build(hex_padded_layout *layout, const hex_board *board, int player,
                             int thickness)
{
    box area = box_of(board, player, thickness);
    size_t cells = (size_t)hex_padded_layout_cells(board, player, thickness);
    *layout = (hex_padded_layout){.length = area.along == NO_AXIS ? 1 : area.extents[area.along],
                                  .width = area.width,
                                  .cut_rows = area.strips > 1,
                                  .layers = area.extents[player],
                                  .row_size = (size_t)area.row_size,
                                  .layer_size = (size_t)area.strides[player],
                                  .size = 1 + (size_t)(area.strides[player] * area.extents[player]),
                                  .strip_count = (size_t)(area.rows * area.strips),
                                  .cell_count = cells,
                                  .cells = malloc(cells * sizeof(uint32_t)),
                                  .places = malloc(cells * sizeof(uint32_t))};
    if (!layout->cells || !layout->places) {
        return false;
    }
    list_cells(layout, &area);
    if (!build_strips(layout, &area)) {
        return false;
    }
    const hex_strip *strip = layout->forward.strips;
    layout->flat = area.rows == 1 && strip->pairs == 1 && strip->singles == 0 &&
                   layout->layers >= 3 && (layout->cut_rows || layout->layers <= MOST_FLAT_LAYERS);
    if (layout->flat && strip->offsets[0] != -area.row_size) {
        mirror_rows(layout);
    }
    return true;
}

bool hex_padded_layouts_pad_alike(const hex_padded_layout *one, const hex_padded_layout *other)
{
    return one->size == other->size && one->layer_size == other->layer_size &&
           one->row_size == other->row_size;
}

bool hex_padded_layouts_flood_alike(const hex_padded_layout *one, const hex_padded_layout *other)
{
    bool alike = hex_padded_layouts_pad_alike(one, other) && one->flat == other->flat &&
                 one->length == other->length;
    for (size_t at = 0; alike && at < one->strip_count; at++) {
        const hex_strip *a = &one->forward.strips[at];
        const hex_strip *b = &other->forward.strips[at];
        alike = a->pairs == b->pairs && a->singles == b->singles &&
                memcmp(a->offsets, b->offsets,
                       (size_t)(a->pairs + a->singles) * sizeof *a->offsets) == 0;
    }
    return alike;
}

void hex_padded_layout_clear(hex_padded_layout *layout)
{
    free(layout->forward.strips);
    free(layout->forward.offsets);
    free(layout->backward.strips);
    free(layout->backward.offsets);
    free(layout->cells);
    free(layout->places);
    *layout = (hex_padded_layout){0};
}
