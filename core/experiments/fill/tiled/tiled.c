/* Judges one fill at a time, for boards too large to slice. The flood moves a tile of 64 cells at a
 * time, depth first and towards the far face, and colours only the tiles that it comes to. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "core/experiments/fill/method.h"
#include "core/experiments/fill/tiled/tile_adjacency.h"

enum { WORK_BETWEEN_POLLS = 1 << 16, TILES_IN_A_PATCH = 16, FEW_BORDERS = 8 };

typedef struct {
    const hex_colours *colours;
    uint64_t (*generate_tile)(const hex_colours *colours, uint64_t index, uint64_t tile,
                              int player);
    hex_tile_adjacency adjacency;
    hex_border *borders; /* For each player, with the most promising last. */
} tiled_plan;

/* Cells of a tile that the flood has come next to; or, with RESUMED in the place, cells that it has
 * reached, and from which it has tried only the most promising way on. */
typedef struct {
    uint64_t place;
    uint64_t cells;
} visit;

#define RESUMED (UINT64_C(1) << 63)

typedef struct {
    const tiled_plan *plan;
    /* For each tile, the cells that are reached or not the player's; 0 until it is coloured. The
     * system gives memory only to the pages that a flood comes to. */
    uint64_t *closed;
    bool *patch_is_used; /* So that clearing `closed` costs no more than the flood did. */
    size_t *used_patches;
    size_t used_count;
    visit *stack;
    size_t stack_capacity;
    size_t work; /* Borders looked at since the last poll. */
} tiled_worker;

typedef enum { BLOCKED, CROSSED, STOPPED, OUT_OF_MEMORY } outcome;

static void free_plan(void *opaque)
{
    tiled_plan *self = opaque;
    if (self) {
        hex_tile_adjacency_clear(&self->adjacency);
        free(self->borders);
        free(self);
    }
}

/* Backward comes first and forward last; then the fewer other axes move, the later. */
static int step_score(hex_step step, int player)
{
    int heading = 1 + (step.up >> player & 1) - (step.down >> player & 1);
    return (heading + 1) * HEX_MAX_DIMENSIONS - __builtin_popcount(step.up | step.down);
}

static void *create_plan(const hex_colours *colours, const hex_isa *isa)
{
    tiled_plan *self = calloc(1, sizeof *self);
    if (self && hex_tile_adjacency_build(&self->adjacency, colours->board, &colours->tiles)) {
        size_t count = self->adjacency.border_count * (size_t)colours->players;
        self->borders = malloc((count + 1) * sizeof *self->borders);
    }
    if (!self || !self->borders) {
        free_plan(self);
        return NULL;
    }
    self->colours = colours;
    self->generate_tile =
        colours->scheme == HEX_COLOURS_BY_TILE ? isa->generate_tile : hex_colours_of_tile;
    hex_border *next = self->borders;
    for (int player = 0; player < colours->players; player++) {
        for (int score = 0; score < 3 * HEX_MAX_DIMENSIONS; score++) {
            for (size_t i = 0; i < self->adjacency.border_count; i++) {
                if (step_score(self->adjacency.borders[i].step, player) == score) {
                    *next++ = self->adjacency.borders[i];
                }
            }
        }
    }
    return self;
}

static uint64_t worker_bytes(const hex_colours *colours)
{
    return colours->tiles.count * sizeof(uint64_t);
}

static void free_worker(void *opaque)
{
    tiled_worker *self = opaque;
    if (self) {
        free(self->closed);
        free(self->patch_is_used);
        free(self->used_patches);
        free(self->stack);
        free(self);
    }
}

static void *create_worker(const void *opaque)
{
    const tiled_plan *shared = opaque;
    size_t patches = (size_t)(shared->colours->tiles.count / TILES_IN_A_PATCH) + 1;
    tiled_worker *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (tiled_worker){.plan = shared,
                           .closed = calloc(patches, TILES_IN_A_PATCH * sizeof(uint64_t)),
                           .patch_is_used = calloc(patches, sizeof(bool)),
                           .used_patches = calloc(patches, sizeof(size_t))};
    if (!self->closed || !self->patch_is_used || !self->used_patches) {
        free_worker(self);
        return NULL;
    }
    return self;
}

static void note_use(tiled_worker *self, uint64_t tile)
{
    size_t patch = (size_t)(tile / TILES_IN_A_PATCH);
    if (!self->patch_is_used[patch]) {
        self->patch_is_used[patch] = true;
        self->used_patches[self->used_count++] = patch;
    }
}

static void forget_flood(tiled_worker *self)
{
    while (self->used_count > 0) {
        size_t patch = self->used_patches[--self->used_count];
        self->patch_is_used[patch] = false;
        memset(&self->closed[patch * TILES_IN_A_PATCH], 0, TILES_IN_A_PATCH * sizeof(uint64_t));
    }
}

typedef struct {
    uint64_t number;
    hex_faces faces;
    uint64_t inside;
} tile;

static inline tile tile_at(const tiled_plan *shared, uint64_t place)
{
    tile found = {.inside = UINT64_MAX};
    for (int axis = 0; axis < shared->adjacency.dimensions; axis++) {
        const hex_tile_axis *along = &shared->adjacency.axes[axis];
        uint64_t x = place >> along->field_start & along->field_mask;
        found.number += x * shared->colours->tiles.stride[axis];
        if (x == 0) {
            found.faces.low |= (uint16_t)(1U << axis);
        }
        if (x == along->last) {
            found.faces.high |= (uint16_t)(1U << axis);
            found.inside &= along->inside;
        }
    }
    return found;
}

/* Spreads from these cells as far as the tile allows, and returns the cells newly reached. */
static inline uint64_t flood_tile(tiled_worker *self, tile here, uint64_t cells, uint64_t index,
                                  int player)
{
    const tiled_plan *shared = self->plan;
    uint64_t open = ~self->closed[here.number];
    if (open == UINT64_MAX) {
        open = shared->generate_tile(shared->colours, index, here.number, player) & here.inside;
        note_use(self, here.number);
    }
    uint64_t before = open;
    for (cells &= open; cells != 0; cells = hex_tile_neighbours(&shared->adjacency, cells) & open) {
        open ^= cells;
    }
    self->closed[here.number] = ~open;
    return before ^ open;
}

/* Writes at `top` the visit that this border leads to, and returns 1 if it is worth making. */
static inline size_t look_across(const tiled_worker *self, const hex_border *border, tile here,
                                 visit reached, visit *top)
{
    if (!hex_step_fits(border->step, here.faces)) {
        return 0;
    }
    uint64_t closed = self->closed[here.number + (uint64_t)border->step.offset];
    *top = (visit){reached.place + border->place_step,
                   hex_border_cross(border, reached.cells) & ~closed};
    return top->cells != 0;
}

/* Stacks the ways on from the cells just reached, and returns how many. While the best way is open
 * the others wait: in many dimensions there are hundreds, and they are seldom needed. */
static inline size_t look_around(tiled_worker *self, int player, tile here, visit reached,
                                 bool resumed, visit *top)
{
    size_t count = self->plan->adjacency.border_count;
    const hex_border *borders = &self->plan->borders[(size_t)player * count];
    if (count > FEW_BORDERS && !resumed &&
        look_across(self, &borders[count - 1], here, reached, top + 1)) {
        *top = (visit){reached.place | RESUMED, reached.cells};
        return 2;
    }
    self->work += count;
    size_t stacked = 0;
    for (size_t i = 0; i < count; i++) {
        stacked += look_across(self, &borders[i], here, reached, top + stacked);
    }
    return stacked;
}

static bool make_room(tiled_worker *self, size_t depth)
{
    size_t needed = depth + self->plan->adjacency.border_count + 1;
    if (needed <= self->stack_capacity) {
        return true;
    }
    visit *grown = hex_grow(self->stack, &self->stack_capacity, needed, sizeof *grown);
    self->stack = grown ? grown : self->stack;
    return grown != NULL;
}

/* Kept apart, so that the flood does not give up registers for it. */
__attribute__((cold, noinline)) static bool must_stop(tiled_worker *self,
                                                      const hex_verdicts *verdicts)
{
    self->work = 0;
    return !hex_deadline_poll(verdicts->deadline, -1);
}

/* Inlined into its callers, it takes 2% more instructions. */
__attribute__((noinline)) static outcome flood_from(tiled_worker *self, visit start,
                                                    const hex_verdicts *verdicts, uint64_t index,
                                                    int player)
{
    uint64_t goal = self->plan->adjacency.axes[player].high_face;
    size_t depth = 0;
    for (visit now = start;; now = self->stack[--depth]) {
        if (++self->work >= WORK_BETWEEN_POLLS && must_stop(self, verdicts)) {
            return STOPPED;
        }
        bool resumed = now.place & RESUMED;
        now.place &= ~RESUMED;
        tile here = tile_at(self->plan, now.place);
        now.cells = resumed ? now.cells : flood_tile(self, here, now.cells, index, player);
        if (now.cells != 0) {
            if ((here.faces.high >> player & 1) && (now.cells & goal)) {
                return CROSSED;
            }
            if (!make_room(self, depth)) {
                return OUT_OF_MEMORY;
            }
            depth += look_around(self, player, here, now, resumed, &self->stack[depth]);
        }
        if (depth == 0) {
            return BLOCKED;
        }
    }
}

/* Moves to the next tile of the player's low face. False after the last. */
static bool next_on_face(const hex_tile_adjacency *adjacency, int player, uint64_t *place)
{
    for (int axis = 0; axis < adjacency->dimensions; axis++) {
        const hex_tile_axis *along = &adjacency->axes[axis];
        if (axis != player && (*place >> along->field_start & along->field_mask) < along->last) {
            *place += UINT64_C(1) << along->field_start;
            return true;
        }
        *place &= ~(along->field_mask << along->field_start);
    }
    return false;
}

static outcome judge_player(tiled_worker *self, const hex_verdicts *verdicts, uint64_t index,
                            int player)
{
    const hex_tile_adjacency *adjacency = &self->plan->adjacency;
    visit start = {0, adjacency->axes[player].low_face};
    outcome found = BLOCKED;
    do {
        found = flood_from(self, start, verdicts, index, player);
    } while (found == BLOCKED && next_on_face(adjacency, player, &start.place));
    forget_flood(self);
    return found;
}

static bool judge(void *opaque, hex_verdicts *verdicts)
{
    tiled_worker *self = opaque;
    for (size_t fill = verdicts->from; fill < verdicts->to; fill++) {
        for (int player = 0; player < self->plan->colours->players; player++) {
            outcome found = judge_player(self, verdicts, verdicts->base + fill, player);
            if (found == STOPPED || found == OUT_OF_MEMORY) {
                verdicts->to = fill;
                return found == STOPPED;
            }
            hex_verdicts_set(verdicts, player, fill, found == CROSSED);
        }
    }
    return true;
}

const hex_fill_method hex_fill_by_tiles = {.plan = create_plan,
                                           .free_plan = free_plan,
                                           .worker_bytes = worker_bytes,
                                           .worker = create_worker,
                                           .free_worker = free_worker,
                                           .judge = judge,
                                           .grain = 1};
