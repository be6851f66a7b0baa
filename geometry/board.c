#include <ndhex/board.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/notation.h>

#include "base/error.h"
#include "geometry/steps.h"
#include "geometry/tilings.h"

struct hex_board {
    atomic_size_t references;
    hex_board *self; /* What hex_board_retain counts through, since it is given a const board. */
    const hex_kind *kind;
    int dimensions;
    int extents[HEX_MAX_DIMENSIONS];
    uint64_t strides[HEX_MAX_DIMENSIONS + 1]; /* The last is the number of cells. */
    size_t step_count;
    hex_step *steps;
    size_t step_words;
    uint64_t *leaving; /* For each axis's low and high face, the set of steps that leave by it. */
    bool present[];    /* For each step code. */
};

static hex_status check_box(int dimensions, const int *extents, hex_error *err)
{
    if (dimensions < HEX_MIN_DIMENSIONS || dimensions > HEX_MAX_DIMENSIONS) {
        return HEX_FAIL(err, dimensions < HEX_MIN_DIMENSIONS ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                        "a board has %d to %d dimensions, not %d", HEX_MIN_DIMENSIONS,
                        HEX_MAX_DIMENSIONS, dimensions);
    }
    uint64_t cells = 1;
    for (int axis = 0; axis < dimensions; axis++) {
        if (extents[axis] < 1 || extents[axis] > HEX_MAX_SIDE) {
            return HEX_FAIL(err, extents[axis] < 1 ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                            "side %d of the board has %d cells; it needs 1 to %d",
                            hex_notation_axis(axis) + 1, extents[axis], HEX_MAX_SIDE);
        }
        if (cells > HEX_MAX_CELLS / (uint64_t)extents[axis]) {
            return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "the board has more than 2^62 cells");
        }
        cells *= (uint64_t)extents[axis];
    }
    return HEX_OK;
}

/* A board with no steps yet. */
static hex_status create_box(const hex_kind *kind, int dimensions, const int *extents,
                             hex_board **out, hex_error *err)
{
    HEX_TRY(check_box(dimensions, extents, err));
    hex_board *board = calloc(1, sizeof *board + hex_step_codes(dimensions) * sizeof(bool));
    if (!board) {
        return HEX_FAIL_MEMORY(err);
    }
    atomic_init(&board->references, 1);
    board->self = board;
    board->kind = kind;
    board->dimensions = dimensions;
    board->strides[0] = 1;
    for (int axis = 0; axis < dimensions; axis++) {
        board->extents[axis] = extents[axis];
        board->strides[axis + 1] = board->strides[axis] * (uint64_t)extents[axis];
    }
    *out = board;
    return HEX_OK;
}

static hex_status choose_steps(hex_board *board, const char *listed, hex_error *err)
{
    if (!board->kind->rule) {
        return hex_steps_parse(listed ? listed : "", board->dimensions, board->present, err);
    }
    if (listed) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "steps go with the custom board, not with %s",
                        board->kind->name);
    }
    for (size_t code = 0, codes = hex_step_codes(board->dimensions); code < codes; code++) {
        hex_step step = hex_step_decode(board, code);
        board->present[code] = hex_step_obeys(board->kind->rule, step.up, step.down);
    }
    return HEX_OK;
}

static uint64_t *leaving_by(const hex_board *board, int axis, bool high)
{
    return board->leaving + (2 * (size_t)axis + high) * board->step_words;
}

static hex_status list_steps(hex_board *board, hex_error *err)
{
    size_t codes = hex_step_codes(board->dimensions);
    board->steps = malloc(codes * sizeof *board->steps);
    if (!board->steps) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t code = 0; code < codes; code++) {
        if (board->present[code]) {
            board->steps[board->step_count++] = hex_step_decode(board, code);
        }
    }
    board->step_words = (board->step_count + 63) / 64;
    board->leaving =
        calloc(2 * (size_t)board->dimensions * board->step_words + 1, sizeof *board->leaving);
    if (!board->leaving) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t i = 0; i < board->step_count; i++) {
        for (int axis = 0; axis < board->dimensions; axis++) {
            int along = hex_step_along(board->steps[i], axis);
            leaving_by(board, axis, along > 0)[i / 64] |= (uint64_t)(along != 0) << i % 64;
        }
    }
    return HEX_OK;
}

static hex_status finish(hex_status status, hex_board **board, hex_error *err)
{
    if (status == HEX_OK) {
        status = list_steps(*board, err);
    }
    if (status != HEX_OK) {
        hex_board_free(*board);
        *board = NULL;
    }
    return status;
}

hex_status hex_board_create(const hex_board_options *options, hex_board **out, hex_error *err)
{
    *out = NULL;
    hex_board_options own;
    const hex_kind *kind = NULL;
    HEX_TRY(hex_struct_read(&own, sizeof own, options, err));
    HEX_TRY(hex_kind_find(!own.kind && own.steps ? "custom" : own.kind, &kind, err));
    HEX_TRY(create_box(kind, own.dimensions, own.extents, out, err));
    return finish(choose_steps(*out, own.steps, err), out, err);
}

hex_status hex_board_create_resized(const hex_board *model, const int *extents, hex_board **out,
                                    hex_error *err)
{
    *out = NULL;
    HEX_TRY(create_box(model->kind, model->dimensions, extents, out, err));
    memcpy((*out)->present, model->present, hex_step_codes(model->dimensions) * sizeof(bool));
    return finish(HEX_OK, out, err);
}

hex_status hex_board_create_touching(const hex_board *model, hex_board **out, hex_error *err)
{
    *out = NULL;
    const hex_cell_shape *shape = hex_shape_of(model->kind->tiling);
    if (!shape) {
        *out = hex_board_retain(model);
        return HEX_OK;
    }
    hex_board_options options = HEX_INIT(hex_board_options);
    options.kind = shape->touching_kind;
    options.dimensions = model->dimensions;
    memcpy(options.extents, model->extents, sizeof options.extents);
    return hex_board_create(&options, out, err);
}

hex_board *hex_board_retain(const hex_board *board)
{
    atomic_fetch_add(&board->self->references, 1);
    return board->self;
}

void hex_board_free(hex_board *board)
{
    if (board && atomic_fetch_sub(&board->references, 1) == 1) {
        free(board->steps);
        free(board->leaving);
        free(board);
    }
}

const char *hex_board_kind(const hex_board *board)
{
    return board->kind->name;
}

hex_tiling hex_board_tiling(const hex_board *board)
{
    return board->kind->tiling;
}

int hex_board_dimensions(const hex_board *board)
{
    return board->dimensions;
}

int hex_board_extent(const hex_board *board, int axis)
{
    return board->extents[axis];
}

uint64_t hex_board_stride(const hex_board *board, int axis)
{
    return board->strides[axis];
}

uint64_t hex_board_cells(const hex_board *board)
{
    return board->strides[board->dimensions];
}

uint64_t hex_board_edges(const hex_board *board)
{
    uint64_t edges = 0;
    for (size_t i = 0; i < board->step_count / 2; i++) {
        uint64_t starts = 1;
        for (int axis = 0; axis < board->dimensions; axis++) {
            starts *= (uint64_t)(board->extents[axis] - abs(hex_step_along(board->steps[i], axis)));
        }
        edges = starts > UINT64_MAX - edges ? UINT64_MAX : edges + starts;
    }
    return edges;
}

bool hex_board_equal(const hex_board *a, const hex_board *b)
{
    return a->kind == b->kind && a->dimensions == b->dimensions &&
           memcmp(a->extents, b->extents, sizeof a->extents) == 0 &&
           memcmp(a->present, b->present, hex_step_codes(a->dimensions) * sizeof(bool)) == 0;
}

size_t hex_board_step_count(const hex_board *board)
{
    return board->step_count;
}

const hex_step *hex_board_steps(const hex_board *board)
{
    return board->steps;
}

bool hex_board_has_step(const hex_board *board, unsigned up, unsigned down)
{
    return (up & down) == 0 && (up | down) >> board->dimensions == 0 &&
           board->present[hex_step_code(board->dimensions, up, down)];
}

hex_cell hex_board_cell_at(const hex_board *board, const int *coordinates)
{
    hex_cell cell = 0;
    for (int axis = 0; axis < board->dimensions; axis++) {
        if (coordinates[axis] < 0 || coordinates[axis] >= board->extents[axis]) {
            return HEX_NO_CELL;
        }
        cell += (uint64_t)coordinates[axis] * board->strides[axis];
    }
    return cell;
}

/* Takes the next coordinate off a cell's number, from axis 0 on. */
static inline int take_coordinate(const hex_board *board, int axis, hex_cell *rest)
{
    uint32_t extent = (uint32_t)board->extents[axis];
    hex_cell cell = *rest;
    /* Many processors divide 32 bits several times as fast. */
    *rest = cell >> 32 ? cell / extent : (uint32_t)cell / extent;
    return (int)(cell - *rest * extent);
}

void hex_board_coordinates(const hex_board *board, hex_cell cell, int *coordinates)
{
    for (int axis = 0; axis < board->dimensions; axis++) {
        coordinates[axis] = take_coordinate(board, axis, &cell);
    }
}

hex_faces hex_board_faces(const hex_board *board, hex_cell cell)
{
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(board, cell, at);
    hex_faces faces = {0};
    for (int axis = 0; axis < board->dimensions; axis++) {
        faces.low |= (uint16_t)((at[axis] == 0) << axis);
        faces.high |= (uint16_t)((at[axis] == board->extents[axis] - 1) << axis);
    }
    return faces;
}

bool hex_board_adjacent(const hex_board *board, hex_cell a, hex_cell b)
{
    unsigned up = 0;
    unsigned down = 0;
    for (int axis = 0; axis < board->dimensions; axis++) {
        int from = take_coordinate(board, axis, &a);
        int to = take_coordinate(board, axis, &b);
        if (abs(to - from) > 1) {
            return false;
        }
        up |= (unsigned)(to > from) << axis;
        down |= (unsigned)(to < from) << axis;
    }
    return hex_board_has_step(board, up, down);
}

size_t hex_board_neighbours(const hex_board *board, hex_cell cell, hex_cell *out)
{
    hex_faces faces = hex_board_faces(board, cell);
    const uint64_t *leaving[2 * HEX_MAX_DIMENSIONS];
    size_t face_count = 0;
    for (unsigned axes = faces.low; axes != 0; axes &= axes - 1) {
        leaving[face_count++] = leaving_by(board, __builtin_ctz(axes), false);
    }
    for (unsigned axes = faces.high; axes != 0; axes &= axes - 1) {
        leaving[face_count++] = leaving_by(board, __builtin_ctz(axes), true);
    }
    size_t count = 0;
    for (size_t word = 0; word < board->step_words; word++) {
        size_t left = board->step_count - 64 * word;
        uint64_t fitting = left < 64 ? (UINT64_C(1) << left) - 1 : UINT64_MAX;
        for (size_t face = 0; face < face_count; face++) {
            fitting &= ~leaving[face][word];
        }
        for (const hex_step *steps = board->steps + 64 * word; fitting; fitting &= fitting - 1) {
            out[count++] = cell + (uint64_t)steps[__builtin_ctzll(fitting)].offset;
        }
    }
    return count;
}
