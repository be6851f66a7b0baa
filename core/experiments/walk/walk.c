#include <ndhex/walk.h>

#include <stdlib.h>

#include "base/random.h"
#include "core/experiments/shared.h"
#include "core/experiments/walk/trail.h"
#include "core/experiments/walk/walker.h"

enum { STEPS_BETWEEN_REPORTS = 1 << 18, STEPS_TO_FIND_A_GAP = 1 << 16 };

/* The board as the walker sees it: with some axes mirrored, so that the triangulation is in its
 * usual place. */
typedef struct {
    hex_walk_options options;
    const hex_board *board;
    int dimensions;
    int extents[HEX_MAX_DIMENSIONS];
    hex_triangulation cut;
    hex_cell origin;
    uint64_t strides[HEX_MAX_DIMENSIONS]; /* Those of mirrored axes are negative, modulo 2^64. */
    hex_random colours;
} oriented_board;

/* Cell n takes number n of one stream, which SplitMix64 can give without those before it. */
static inline uint64_t random_state(hex_random colours, hex_cell cell)
{
    return colours.state + cell * UINT64_C(0x9e3779b97f4a7c15);
}

static inline int random_colour(uint64_t state, int players)
{
    return (int)((hex_mix(state) >> 32) * (uint64_t)players >> 32);
}

int hex_walk_stone(uint64_t seed, int players, hex_cell cell)
{
    return random_colour(random_state(hex_random_stream(seed, 0), cell), players);
}

static hex_cell cell_at(const oriented_board *box, const int *at)
{
    hex_cell cell = box->origin;
    for (int axis = 0; axis < box->options.players; axis++) {
        cell += (uint64_t)at[axis] * box->strides[axis];
    }
    return cell;
}

static bool told_to_stop(const oriented_board *box, uint64_t steps)
{
    return steps % STEPS_BETWEEN_REPORTS == 0 && box->options.progress &&
           !box->options.progress(box->options.context, -1);
}

static void write_centre(const oriented_board *box, const hex_walker *walker, double *centre)
{
    for (int axis = 0; axis < walker->axes; axis++) {
        double sum = 0;
        for (int corner = 0; corner <= walker->axes; corner++) {
            sum += walker->corners[corner][axis];
        }
        double mean = sum / (walker->axes + 1);
        centre[axis] = box->cut.mirrored >> axis & 1 ? box->extents[axis] - 1 - mean : mean;
    }
}

/* The colour of the newest corner. *cell is HEX_NO_CELL in the padding. */
static inline int newest_colour(const oriented_board *box, const hex_walker *walker, hex_cell *cell,
                                bool *far)
{
    int colour = hex_walker_padding(walker, far);
    *cell = HEX_NO_CELL;
    if (colour != HEX_NO_PLAYER) {
        return colour;
    }
    *cell = cell_at(box, walker->corners[walker->newest]);
    return box->options.stones
               ? (uint8_t)box->options.stones[*cell]
               : random_colour(random_state(box->colours, *cell), box->options.players);
}

static hex_walk_vertex vertex_of(const oriented_board *box, hex_walker walker, int corner)
{
    hex_walk_vertex vertex = {0};
    bool far = false;
    walker.newest = corner;
    vertex.player = newest_colour(box, &walker, &vertex.cell, &far);
    for (int axis = 0; axis < walker.axes; axis++) {
        int along = walker.corners[corner][axis];
        vertex.at[axis] = box->cut.mirrored >> axis & 1 ? box->extents[axis] - 1 - along : along;
    }
    return vertex;
}

static void write_simplex(const oriented_board *box, const hex_walker *walker, hex_walk_vertex *out)
{
    for (int i = 0; i <= walker->axes; i++) {
        out[i] = vertex_of(box, *walker, i < walker->axes ? walker->holders[i] : walker->newest);
    }
}

/* Sets the winner and the steps. `trail`, the path and the simplices, where given, are filled in on
 * the way. */
static void walk_anywhere(const oriented_board *box, hex_trail *trail, hex_walk_result *result)
{
    const hex_walk_options *options = &box->options;
    hex_walker walker = hex_walker_start(&box->cut, box->extents);
    result->winner = HEX_NO_PLAYER;
    for (result->steps = 1; !told_to_stop(box, result->steps); result->steps++) {
        size_t step = result->steps - 1;
        if (result->path) {
            write_centre(box, &walker, result->path + step * (size_t)box->dimensions);
        }
        if (result->simplices) {
            write_simplex(box, &walker, result->simplices + step * (size_t)(options->players + 1));
        }
        bool far = false;
        hex_cell cell = HEX_NO_CELL;
        int colour = newest_colour(box, &walker, &cell, &far);
        if (far) {
            result->winner = colour;
            return;
        }
        if (trail && colour == trail->player) {
            hex_trail_visit(trail, cell);
        }
        hex_walker_pivot(&walker, colour);
    }
}

/* A corner of a triangle. Both fields are linear in its coordinates, and wrap around. */
typedef struct {
    uint64_t place; /* Both coordinates plus 1, in the two halves. */
    uint64_t state; /* From which its colour comes. */
} plane_corner;

/* The same walk for two players on a random board. The colour of a cell cannot be predicted, so the
 * pivot takes no branch on it, and the triangle stays in registers. */
static void walk_random_plane(const oriented_board *box, hex_walk_result *result)
{
    uint32_t rows = (uint32_t)box->extents[0];
    uint32_t columns = (uint32_t)box->extents[1];
    plane_corner newest = {1 | UINT64_C(1) << 32, random_state(box->colours, box->origin)};
    plane_corner first = {
        0, random_state(box->colours, cell_at(box, (int[HEX_MAX_DIMENSIONS]){-1, -1}))};
    plane_corner second = {
        1, random_state(box->colours, cell_at(box, (int[HEX_MAX_DIMENSIONS]){0, -1}))};
    uint64_t steps = 1;
    result->winner = HEX_NO_PLAYER;
    for (; !told_to_stop(box, steps); steps++) {
        uint32_t row = (uint32_t)newest.place - 1;
        uint32_t column = (uint32_t)(newest.place >> 32) - 1;
        uint64_t is_second = 0 - (uint64_t)random_colour(newest.state, 2);
        if (__builtin_expect(row >= rows || column >= columns, 0)) {
            if (row != UINT32_MAX && column != UINT32_MAX) {
                result->winner = row == rows ? 0 : 1;
                break;
            }
            is_second = row == UINT32_MAX ? 0 : UINT64_MAX;
        }
        plane_corner across = {second.place - first.place, second.state - first.state};
        first.place ^= (first.place ^ newest.place) & ~is_second;
        first.state ^= (first.state ^ newest.state) & ~is_second;
        second.place ^= (second.place ^ newest.place) & is_second;
        second.state ^= (second.state ^ newest.state) & is_second;
        newest.place += (across.place ^ is_second) - is_second;
        newest.state += (across.state ^ is_second) - is_second;
    }
    result->steps = steps;
}

static hex_status check_full(const hex_board *board, const hex_walk_options *options,
                             hex_error *err)
{
    for (hex_cell cell = 0; options->stones && cell < hex_board_cells(board); cell++) {
        if (options->stones[cell] < 0 || options->stones[cell] >= options->players) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "the walk needs a full board, but %s holds no player's stone",
                            hex_cell_name(board, cell).text);
        }
    }
    return HEX_OK;
}

/* Walks as if the board had every edge, to the first two stones that the proof takes for
 * neighbours and the board does not. False if this walk happens to need no such edge. */
static bool find_gap(const oriented_board *box, hex_walk_vertex ends[2])
{
    hex_walker walker = hex_walker_start(&box->cut, box->extents);
    for (int step = 0; step < STEPS_TO_FIND_A_GAP; step++) {
        bool far = false;
        hex_cell cell = HEX_NO_CELL;
        int colour = newest_colour(box, &walker, &cell, &far);
        if (far) {
            return false;
        }
        ends[0] = vertex_of(box, walker, walker.holders[colour]);
        ends[1] = vertex_of(box, walker, walker.newest);
        if (cell != HEX_NO_CELL && ends[0].cell != HEX_NO_CELL &&
            !hex_board_adjacent(box->board, ends[0].cell, cell)) {
            return true;
        }
        hex_walker_pivot(&walker, colour);
    }
    return false;
}

static hex_status refuse(const oriented_board *box, hex_error *err)
{
    const hex_board *board = box->board;
    hex_walk_vertex ends[2] = {0};
    bool on_this_walk = find_gap(box, ends);
    hex_step edge = on_this_walk ? (hex_step){0} : hex_triangulation_missing_edge(board, &box->cut);
    for (int axis = 0; axis < box->cut.axes; axis++) {
        if (on_this_walk) {
            edge.up |= (uint16_t)((ends[1].at[axis] > ends[0].at[axis]) << axis);
            edge.down |= (uint16_t)((ends[1].at[axis] < ends[0].at[axis]) << axis);
        } else {
            ends[0].at[axis] = edge.down >> axis & 1;
            ends[1].at[axis] = edge.up >> axis & 1;
        }
    }
    return HEX_FAIL(
        err, HEX_ERR_UNSUPPORTED,
        "the proof fails on %s at the missing edge from %s to %s, the step %s: %s, but "
        "they are not neighbours. The lattice and gale boards can be walked",
        hex_board_kind(board), hex_cell_name(board, hex_board_cell_at(board, ends[0].at)).text,
        hex_cell_name(board, hex_board_cell_at(board, ends[1].at)).text,
        hex_step_name(board, edge).text,
        on_this_walk ? "the walk goes from the one stone to the other" : "they share a simplex");
}

static hex_status orient(const hex_board *board, oriented_board *box, hex_error *err)
{
    HEX_TRY(hex_resolve_players(board, &box->options.players, err));
    box->board = board;
    box->dimensions = hex_board_dimensions(board);
    bool triangulated = hex_triangulation_find(board, box->options.players, &box->cut);
    for (int axis = 0; axis < box->options.players; axis++) {
        uint64_t stride = hex_board_stride(board, axis);
        bool mirrored = box->cut.mirrored >> axis & 1;
        box->extents[axis] = hex_board_extent(board, axis);
        box->strides[axis] = mirrored ? 0 - stride : stride;
        box->origin += mirrored ? stride * (uint64_t)(box->extents[axis] - 1) : 0;
    }
    box->colours = hex_random_stream(box->options.seed, 0);
    HEX_TRY(check_full(board, &box->options, err));
    return triangulated ? HEX_OK : refuse(box, err);
}

/* Walks again, now that the winner and the length are known. */
static hex_status retrace(oriented_board *box, hex_walk_result *result, hex_error *err)
{
    bool chain = box->options.keep_chain && result->steps <= HEX_MAX_WALK_CHAIN_STEPS;
    bool path = box->options.keep_path && result->steps <= HEX_MAX_WALK_PATH_STEPS;
    bool simplices = box->options.keep_simplices && result->steps <= HEX_MAX_WALK_SIMPLEX_STEPS;
    if (!chain && !path && !simplices) {
        return HEX_OK;
    }
    if (simplices) {
        size_t vertices = result->steps * (size_t)(box->options.players + 1);
        result->simplices = calloc(vertices, sizeof *result->simplices);
        if (!result->simplices) {
            return HEX_FAIL_MEMORY(err);
        }
        result->simplex_count = result->steps;
    }
    if (path) {
        result->path = calloc(result->steps * (size_t)box->dimensions, sizeof *result->path);
        if (!result->path) {
            return HEX_FAIL_MEMORY(err);
        }
        result->path_count = result->steps;
    }
    hex_trail trail = {.player = result->winner};
    box->options.progress = NULL;
    walk_anywhere(box, chain ? &trail : NULL, result);
    if (!chain) {
        return HEX_OK;
    }
    return hex_trail_finish(&trail, box->cut.mirrored >> trail.player & 1, &result->chain, err);
}

hex_status hex_walk(const hex_board *board, const hex_walk_options *options,
                    hex_walk_result *result, hex_error *err)
{
    hex_walk_result found = {.struct_size = sizeof found, .winner = HEX_NO_PLAYER};
    oriented_board box = {0};
    HEX_TRY(hex_struct_check(result, err));
    hex_struct_write(result, &found, sizeof found);
    HEX_TRY(hex_struct_read(&box.options, sizeof box.options, options, err));
    box.options.keep_simplices &= result->struct_size >= sizeof found;
    HEX_TRY(orient(board, &box, err));

    if (box.options.players == 2 && !box.options.stones) {
        walk_random_plane(&box, &found);
    } else {
        walk_anywhere(&box, NULL, &found);
    }
    hex_status status = found.winner == HEX_NO_PLAYER ? HEX_OK : retrace(&box, &found, err);
    if (status == HEX_OK) {
        hex_struct_write(result, &found, sizeof found);
    } else {
        hex_walk_result_free(&found);
    }
    return status;
}

void hex_walk_result_free(hex_walk_result *result)
{
    if (result) {
        hex_cells_free(&result->chain);
        free(result->path);
        result->path = NULL;
        result->path_count = 0;
    }
    if (result && result->struct_size > offsetof(hex_walk_result, simplex_count)) {
        free(result->simplices);
        result->simplices = NULL;
        result->simplex_count = 0;
    }
}
