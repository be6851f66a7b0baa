/* Judges large Hex boards by walking the hull of a player's own stones, which passes about n^1.75
 * of the n^2 cells.
 *
 * Beyond the player's two edges every cell counts as a stone, and beside the board none does. The
 * walk comes in along the low edge with stones on its left, and follows the outline of all that is
 * joined to that edge. If those stones reach the high edge, it is turned back and leaves on the
 * side that it came from. If not, it leaves on the other.
 *
 * A table gives several steps at once from a window of 4x4 cells. Only a patch of tiles around the
 * walk is coloured, so a board of any size takes a few kilobytes. */
#include <stdlib.h>
#include <string.h>

#include "core/experiments/fill/method.h"

enum {
    WINDOW = 4,
    TILE = 8,
    PATCH = HEX_PATCH_TILES * TILE,
    PITCH = 2 * PATCH, /* A place is x * PITCH + y, so that a bit shows when either has left. */
    WALKS = 4,         /* At once, since each waits for its last step. */
    THINNEST_BOARD = 24,
    PATCHES_BETWEEN_POLLS = 1 << 12
};

/* In coordinates where (x + 1, y) touches (x, y + 1). A mirrored board has y = -1 - its own. */
typedef struct {
    int64_t of[2];
} point;

typedef struct {
    const hex_colours *colours;
    const hex_isa *isa;
    bool mirrored;
    point low, high; /* The board is low <= point < high. */
    int16_t moves[1 << WINDOW * WINDOW];
} hull_plan;

typedef struct {
    /* By place: whether the player has (x, y) to (x + 3, y), in the low bits. */
    _Alignas(64) uint8_t stones[PATCH * PITCH];
    point origin; /* Of the patch. */
    size_t fill;
    int player; /* HEX_NO_PLAYER when there is nothing left to walk. */
} hull_walk;

typedef struct {
    hull_walk walks[WALKS];
    const hull_plan *plan;
    size_t next; /* Twice the next fill, and its player. */
    unsigned patches;
} hull_worker;

bool hex_can_walk_hulls(const hex_colours *colours)
{
    const hex_board *board = colours->board;
    /* Uneven shares are slow to colour, and their floods are short unless they are nearly even. */
    return colours->scheme == HEX_COLOURS_BY_TILE && colours->shares.even == 2 &&
           hex_board_dimensions(board) == 2 && hex_board_classic(board) != HEX_CLASSIC_NOT &&
           hex_board_extent(board, 0) >= THINNEST_BOARD &&
           hex_board_extent(board, 1) >= THINNEST_BOARD;
}

/* The four bytes of a window, as a number of 16 bits. */
static inline unsigned window_at(const uint8_t *stones)
{
    uint32_t bytes = stones[0] | (uint32_t)stones[1] << 8 | (uint32_t)stones[2] << 16 |
                     (uint32_t)stones[3] << 24;
    return (bytes | bytes >> 12) & UINT16_MAX;
}

static bool has_stone(unsigned window, point cell)
{
    return window >> (cell.of[0] + cell.of[1] % 2 * 8 + cell.of[1] / 2 * 4) & 1;
}

/* The hull runs through triangles of cells, which point up and down in turn. A window lies so that
 * it is in (1, 1), (2, 1), (1, 2). Returns the way to the last such triangle that the window shows
 * it to come to. */
static int16_t move_from(unsigned window)
{
    static const point corners[4] = {{{1, 1}}, {{2, 1}}, {{1, 2}}, {{1, 1}}};
    int entry = 0;
    while (entry < 3 &&
           (!has_stone(window, corners[entry]) || has_stone(window, corners[entry + 1]))) {
        entry++;
    }
    if (entry == 3) {
        return 0;
    }
    point left = corners[entry];
    point right = corners[entry + 1];
    int64_t move = 0;
    /* A window has 18 triangles. A closed outline within one is never walked, but must end here. */
    for (int step = 0; step < 20; step++) {
        int64_t dx = right.of[0] - left.of[0];
        int64_t dy = right.of[1] - left.of[1];
        point ahead = {{left.of[0] - dy, left.of[1] + dx + dy}};
        if (step % 2 == 0) {
            int64_t x = (left.of[0] + right.of[0] + ahead.of[0] + 2) / 3 - 1;
            int64_t y = (left.of[1] + right.of[1] + ahead.of[1] + 2) / 3 - 1;
            move = (x - 1) * PITCH + y - 1;
        }
        if ((uint64_t)ahead.of[0] >= WINDOW || (uint64_t)ahead.of[1] >= WINDOW) {
            break;
        }
        *(has_stone(window, ahead) ? &left : &right) = ahead;
    }
    return (int16_t)move;
}

static void *create_plan(const hex_colours *colours, const hex_isa *isa)
{
    hull_plan *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    const int64_t height = hex_board_extent(colours->board, 1);
    self->colours = colours;
    self->isa = isa;
    self->mirrored = hex_board_classic(colours->board) == HEX_CLASSIC_MIRRORED;
    self->low = (point){{0, self->mirrored ? -height : 0}};
    self->high = (point){{hex_board_extent(colours->board, 0), self->mirrored ? 0 : height}};
    for (unsigned window = 0; window <= UINT16_MAX; window++) {
        self->moves[window] = move_from(window);
    }
    return self;
}

static uint64_t worker_bytes(const hex_colours *colours)
{
    (void)colours;
    return sizeof(hull_worker);
}

static void *create_worker(const void *plan)
{
    hull_worker *self = aligned_alloc(_Alignof(hull_worker), sizeof *self);
    if (self) {
        memset(self, 0, sizeof *self);
        self->plan = plan;
    }
    return self;
}

/* The bits of a tile that lie on the board as far as one axis goes. */
static uint64_t inside_along(const hull_plan *plan, int axis, int64_t start)
{
    uint64_t bits = 0;
    for (int at = 0; at < TILE; at++) {
        if (start + at >= plan->low.of[axis] && start + at < plan->high.of[axis]) {
            bits |= axis == 0 ? UINT64_C(0x0101010101010101) << at : UINT64_C(0xff) << TILE * at;
        }
    }
    return bits;
}

static void draw_edges(const hull_plan *plan, const hull_walk *walk, hex_patch *patch)
{
    uint64_t inside[2][HEX_PATCH_TILES];
    for (int axis = 0; axis < 2; axis++) {
        for (int64_t tile = 0; tile < HEX_PATCH_TILES; tile++) {
            int64_t start = walk->origin.of[axis] + TILE * tile;
            bool whole = start >= plan->low.of[axis] && start + TILE <= plan->high.of[axis];
            inside[axis][tile] = whole ? UINT64_MAX : inside_along(plan, axis, start);
        }
    }
    for (int x = 0; x < HEX_PATCH_TILES; x++) {
        for (int y = 0; y < HEX_PATCH_TILES; y++) {
            uint64_t between_edges = walk->player == 0 ? inside[0][x] : inside[1][y];
            patch->tiles[x][y] =
                (patch->tiles[x][y] & inside[0][x] & inside[1][y]) | ~between_edges;
        }
    }
}

/* Colours the patch that has this window near its middle, and returns the window's place. */
static int32_t move_patch(const hull_plan *plan, hull_walk *walk, point window, uint64_t base)
{
    bool at_edge = false;
    for (int axis = 0; axis < 2; axis++) {
        int64_t start = (window.of[axis] - (PATCH - WINDOW - TILE) / 2) & -TILE;
        walk->origin.of[axis] = start;
        at_edge = at_edge || start < plan->low.of[axis] || start + PATCH > plan->high.of[axis];
    }
    /* Tiles off the board get the colours of some other tile, until the edges are drawn. */
    const int64_t row = (int64_t)plan->colours->tiles.stride[1];
    const int64_t y = walk->origin.of[1] / TILE;
    const int64_t first = walk->origin.of[0] / TILE + (plan->mirrored ? -1 - y : y) * row;
    hex_patch patch;
    plan->isa->generate_patch(&plan->colours->shares, base + walk->fill, (uint64_t)first,
                              (uint64_t)(plan->mirrored ? -row : row), walk->player, &patch);
    for (int at = 0; plan->mirrored && at < HEX_PATCH_TILES * HEX_PATCH_TILES; at++) {
        uint64_t *tile = &patch.tiles[at / HEX_PATCH_TILES][at % HEX_PATCH_TILES];
        *tile = __builtin_bswap64(*tile);
    }
    if (at_edge) {
        draw_edges(plan, walk, &patch);
    }
    plan->isa->spread_patch(&patch, walk->stones, PITCH);
    return (int32_t)((window.of[0] - walk->origin.of[0]) * PITCH + window.of[1] -
                     walk->origin.of[1]);
}

/* With stones on their left, the two players come in from different corners. */
static int32_t start_walk(hull_worker *self, hull_walk *walk, const hex_verdicts *verdicts)
{
    const hull_plan *plan = self->plan;
    if (self->next == 2 * verdicts->to) {
        walk->player = HEX_NO_PLAYER;
        memset(walk->stones, 0, WINDOW);
        return 0;
    }
    walk->fill = self->next / 2;
    walk->player = (int)(self->next++ % 2);
    const point starts[2] = {{{plan->low.of[0] - 2, plan->low.of[1] - 3}},
                             {{plan->high.of[0], plan->low.of[1] - 2}}};
    return move_patch(plan, walk, starts[walk->player], verdicts->base);
}

static inline int32_t off_patch(int32_t place)
{
    return (place | (place + (WINDOW - 1) * (PITCH + 1))) & PATCH * (PITCH + 1);
}

/* For a walk that has come to the end of its patch. Returns its next place. */
static int32_t go_on(hull_worker *self, hull_walk *walk, int32_t place, hex_verdicts *verdicts)
{
    const hull_plan *plan = self->plan;
    const int32_t shifted = place + WINDOW * (PITCH + 1);
    const point window = {{walk->origin.of[0] + shifted / PITCH - WINDOW,
                           walk->origin.of[1] + shifted % PITCH - WINDOW}};
    const int side = !walk->player;
    const bool left_low = window.of[side] < plan->low.of[side] - WINDOW;
    const bool left_high = window.of[side] > plan->high.of[side];
    if (!left_low && !left_high) {
        return move_patch(plan, walk, window, verdicts->base);
    }
    hex_verdicts_set(verdicts, walk->player, walk->fill, walk->player == 0 ? left_low : left_high);
    return start_walk(self, walk, verdicts);
}

static void walk_to_a_border(const hull_worker *self, int32_t *places)
{
    const int16_t *moves = self->plan->moves;
    int32_t at[WALKS];
    memcpy(at, places, sizeof at);
    for (int32_t off = 0; off == 0;) {
#pragma GCC unroll 8
        for (int walk = 0; walk < WALKS; walk++) {
            at[walk] += moves[window_at(self->walks[walk].stones + at[walk])];
            off |= off_patch(at[walk]);
        }
    }
    memcpy(places, at, sizeof at);
}

static size_t first_fill_under_way(const hull_worker *self, size_t otherwise)
{
    size_t first = otherwise;
    for (const hull_walk *walk = self->walks; walk < self->walks + WALKS; walk++) {
        first = walk->player != HEX_NO_PLAYER && walk->fill < first ? walk->fill : first;
    }
    return first;
}

static bool judge(void *opaque, hex_verdicts *verdicts)
{
    hull_worker *self = opaque;
    int32_t places[WALKS];
    self->next = 2 * verdicts->from;
    for (int walk = 0; walk < WALKS; walk++) {
        places[walk] = start_walk(self, &self->walks[walk], verdicts);
    }
    for (size_t first; (first = first_fill_under_way(self, verdicts->to)) < verdicts->to;) {
        if (++self->patches % PATCHES_BETWEEN_POLLS == 0 &&
            !hex_deadline_poll(verdicts->deadline, -1)) {
            verdicts->to = first;
            break;
        }
        walk_to_a_border(self, places);
        for (int walk = 0; walk < WALKS; walk++) {
            if (off_patch(places[walk])) {
                places[walk] = go_on(self, &self->walks[walk], places[walk], verdicts);
            }
        }
    }
    return true;
}

const hex_fill_method hex_fill_by_hulls = {.plan = create_plan,
                                           .free_plan = free,
                                           .worker_bytes = worker_bytes,
                                           .worker = create_worker,
                                           .free_worker = free,
                                           .judge = judge,
                                           .grain = WALKS / 2};
