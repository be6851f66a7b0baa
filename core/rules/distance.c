/* A* search. Every layer along the player's axis must be entered, so the layers that hold no free
 * cell bound the rest of a path. That takes the search straight across an open board, however many
 * cells and steps it has. Where stones blunt that bound on a large board, a breadth-first search in
 * waves takes over. */
#include "core/rules/distance.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "core/rules/layers.h"
#include "core/rules/wave.h"

#define NONE UINT32_MAX

/* A step raises a path's bound by at most 2, so three stacks in a ring order the search. */
enum { STACKS = 3 };

typedef struct {
    uint32_t *cells;
    size_t count;
    size_t capacity;
} cell_stack;

typedef struct {
    const hex_board *board;
    const int8_t *stones;
    int player;
    int paid_owner;
    hex_layers layers;
    uint32_t *paid_layers; /* For each layer, those after it that have no free cell. */
    uint32_t *cost;
    uint32_t *came_from;
    hex_cell *neighbours;
    cell_stack stacks[STACKS];
    uint64_t steps_left;
    bool failed;
} path_search;

static uint32_t bound_at(const path_search *search, uint32_t cell)
{
    return search->cost[cell] + search->paid_layers[hex_layer_of(search->layers, cell)];
}

static void reach(path_search *search, uint32_t cell, uint32_t from, uint32_t cost)
{
    int8_t owner = search->stones[cell];
    cost += owner == search->paid_owner;
    if ((owner != search->player && owner != search->paid_owner) || cost >= search->cost[cell]) {
        return;
    }
    search->cost[cell] = cost;
    search->came_from[cell] = from;
    cell_stack *stack = &search->stacks[bound_at(search, cell) % STACKS];
    if (stack->count == stack->capacity) {
        uint32_t *grown = hex_grow(stack->cells, &stack->capacity, stack->count + 1, sizeof *grown);
        if (!grown) {
            search->failed = true;
            return;
        }
        stack->cells = grown;
    }
    stack->cells[stack->count++] = cell;
}

/* Returns the bound on the whole path. */
static uint32_t count_paid_layers(const path_search *search)
{
    size_t cells = (size_t)hex_board_cells(search->board);
    uint32_t *has_free_cell = search->paid_layers;
    for (const int8_t *stone = search->stones;
         search->paid_owner != search->player &&
         (stone = memchr(stone, search->player, cells - (size_t)(stone - search->stones)));
         stone++) {
        has_free_cell[hex_layer_of(search->layers, (uint32_t)(stone - search->stones))] = 1;
    }
    uint32_t paid = 0;
    for (uint32_t layer = search->layers.count; layer-- > 0;) {
        uint32_t price = !has_free_cell[layer];
        search->paid_layers[layer] = paid;
        paid += price;
    }
    return paid;
}

/* The cell straight ahead is stacked last, so that of equal paths the straightest is found. */
static void expand(path_search *search, uint32_t cell)
{
    uint32_t ahead = NONE;
    size_t count = hex_board_neighbours(search->board, cell, search->neighbours);
    search->steps_left -= count < search->steps_left ? count : search->steps_left;
    for (size_t i = count; i-- > 0;) {
        uint32_t next = (uint32_t)search->neighbours[i];
        if (next == cell + search->layers.stride) {
            ahead = next;
        } else if (search->cost[next] > search->cost[cell]) {
            reach(search, next, cell, search->cost[cell]);
        }
    }
    if (ahead != NONE) {
        reach(search, ahead, cell, search->cost[cell]);
    }
}

/* Returns the far end of a cheapest path, or NONE. */
static uint32_t cross(path_search *search)
{
    uint32_t bound = count_paid_layers(search);
    for (uint32_t i = search->layers.size; i-- > 0;) {
        uint32_t cell = hex_layer_cell(search->layers, 0, i);
        reach(search, cell, cell, 0);
    }
    for (int idle = 0; idle < STACKS && search->steps_left > 0 && !search->failed;) {
        cell_stack *stack = &search->stacks[bound % STACKS];
        if (stack->count == 0) {
            bound++;
            idle++;
            continue;
        }
        idle = 0;
        uint32_t cell = stack->cells[--stack->count];
        if (bound_at(search, cell) == bound) { /* Else a cheaper path has replaced this entry. */
            if (hex_layer_of(search->layers, cell) == search->layers.count - 1) {
                return cell;
            }
            expand(search, cell);
        }
    }
    return NONE;
}

/* Cells are searched in batches, the cheaper first. `cost` numbers each cell's batch. */
typedef struct {
    path_search *search;
    uint32_t *waiting[2]; /* Cells that cost no more than the last batch, and one more. */
    size_t counts[2];
} wave_search;

static void offer(wave_search *waves, uint32_t cell)
{
    const path_search *search = waves->search;
    bool paid = search->stones[cell] == search->paid_owner;
    if (paid || search->stones[cell] == search->player) {
        waves->waiting[paid][waves->counts[paid]++] = cell;
    }
}

static uint32_t search_batches(wave_search *waves, hex_wave *wave)
{
    path_search *search = waves->search;
    for (uint32_t i = 0; i < search->layers.size; i++) {
        offer(waves, hex_layer_cell(search->layers, 0, i));
    }
    for (uint32_t batch = 0; waves->counts[0] + waves->counts[1] > 0; batch++) {
        bool paid = waves->counts[0] == 0;
        for (size_t i = 0; i < waves->counts[paid]; i++) {
            uint32_t cell = waves->waiting[paid][i];
            search->cost[cell] = batch;
            if (hex_layer_of(search->layers, cell) == search->layers.count - 1) {
                return cell;
            }
        }
        const uint32_t *found = NULL;
        size_t count = hex_wave_advance(wave, waves->waiting[paid], waves->counts[paid], &found);
        waves->counts[paid] = 0;
        for (size_t i = 0; i < count; i++) {
            if (hex_layer_of(search->layers, found[i]) > 0) {
                offer(waves, found[i]);
            }
        }
    }
    return NONE;
}

/* A cell was found from its neighbour of the earliest batch. */
static void link_batches(path_search *search, uint32_t cell)
{
    for (; hex_layer_of(search->layers, cell) > 0; cell = search->came_from[cell]) {
        uint32_t best = cell;
        for (size_t i = hex_board_neighbours(search->board, cell, search->neighbours); i-- > 0;) {
            uint32_t next = (uint32_t)search->neighbours[i];
            best = search->cost[next] < search->cost[best] ? next : best;
        }
        search->came_from[cell] = best;
    }
    search->came_from[cell] = cell;
}

static uint32_t cross_in_waves(path_search *search)
{
    size_t cells = (size_t)hex_board_cells(search->board);
    uint32_t *lists = calloc(2 * cells, sizeof *lists);
    hex_wave *wave = hex_wave_create(search->board);
    uint32_t end = NONE;
    if (lists && wave) {
        memset(search->cost, 0xff, cells * sizeof(uint32_t));
        end = search_batches(&(wave_search){search, {lists, lists + cells}, {0}}, wave);
    }
    if (end != NONE) {
        link_batches(search, end);
    }
    search->failed = !lists || !wave;
    hex_wave_free(wave);
    free(lists);
    return end;
}

static bool trace_back(const path_search *search, uint32_t end, hex_cells *out)
{
    size_t count = 1;
    for (uint32_t cell = end; search->came_from[cell] != cell; cell = search->came_from[cell]) {
        count++;
    }
    out->cells = calloc(count, sizeof *out->cells);
    if (!out->cells) {
        return false;
    }
    out->count = count;
    for (uint32_t cell = end; count > 0; cell = search->came_from[cell]) {
        out->cells[--count] = cell;
    }
    return true;
}

/* Whether any step leads on along the axis. Without one the search would flood a whole face. */
static bool can_advance(const hex_board *board, int axis)
{
    hex_faces flat = hex_board_faces(board, 0);
    flat.low = flat.high;
    const hex_step *steps = hex_board_steps(board);
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        if (steps[i].up >> axis & 1 && hex_step_fits(steps[i], flat)) {
            return true;
        }
    }
    return hex_board_extent(board, axis) == 1;
}

hex_status hex_cheapest_path(const hex_board *board, const int8_t *stones, int player,
                             int paid_owner, hex_cells *out, hex_error *err)
{
    uint64_t steps = hex_wave_pays(board) ? 2 * hex_board_cells(board) : UINT64_MAX;
    return hex_cheapest_path_within(board, stones, player, paid_owner, steps, out, err);
}

hex_status hex_cheapest_path_within(const hex_board *board, const int8_t *stones, int player,
                                    int paid_owner, uint64_t steps, hex_cells *out, hex_error *err)
{
    *out = (hex_cells){0};
    if (!can_advance(board, player)) {
        return HEX_OK;
    }
    size_t cells = (size_t)hex_board_cells(board);
    path_search search = {
        .board = board,
        .stones = stones,
        .player = player,
        .paid_owner = paid_owner,
        .layers = hex_layers_along(board, player),
        .paid_layers = calloc((size_t)hex_board_extent(board, player), sizeof(uint32_t)),
        .cost = malloc(cells * sizeof(uint32_t)),
        .came_from = calloc(cells, sizeof(uint32_t)),
        .neighbours = calloc(hex_board_step_count(board) + 1, sizeof(hex_cell)),
        .steps_left = steps,
    };
    search.failed = !search.paid_layers || !search.cost || !search.came_from || !search.neighbours;
    if (!search.failed) {
        memset(search.cost, 0xff, cells * sizeof(uint32_t));
        uint32_t end = cross(&search);
        if (end == NONE && search.steps_left == 0 && !search.failed) {
            end = cross_in_waves(&search);
        }
        search.failed |= end != NONE && !trace_back(&search, end, out);
    }
    for (int i = 0; i < STACKS; i++) {
        free(search.stacks[i].cells);
    }
    free(search.paid_layers);
    free(search.cost);
    free(search.came_from);
    free(search.neighbours);
    return search.failed ? HEX_FAIL_MEMORY(err) : HEX_OK;
}
