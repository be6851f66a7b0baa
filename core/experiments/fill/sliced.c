/* Judges a vector of fills at a time.
 *
 * Well above the percolation threshold a player nearly always crosses inside a thin tube, and then
 * the rest of the board need not even be coloured. So each player tries a tube first, and the lanes
 * that do not cross it go on to a thicker one, and in the end to the whole board. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/experiments/fill/method.h"
#include "core/experiments/fill/sliced/stragglers.h"

enum {
    SLOW_EDGES = 1 << 16,
    MAX_STAGES = 24,
    FEWEST_CELLS_FOR_STRAGGLERS = 60,
    LANES_FOR_A_STRAGGLER = 7, /* A flood leaves its last lanes once they are this rare. */
    MAX_LAYOUT_COST = 1 << 22,
    ALIGNMENT = HEX_MAX_LANES / 8
};

typedef struct {
    const hex_colours *colours;
    const hex_isa *isa;
    bool slow;
    int whole; /* The last stage. Those before it are tubes. */
    hex_padded_layout layouts[MAX_STAGES][HEX_MAX_PLAYERS];
    /* Players whose layouts are padded alike flood in one scratch plane, which stays in the cache.
     */
    int first_alike[MAX_STAGES][HEX_MAX_PLAYERS];
    int stragglers_of[HEX_MAX_PLAYERS]; /* Whose stragglers each player's join, for the same reason.
                                         */
    int smoothings[HEX_MAX_PLAYERS];    /* Of the whole board. */
    int few;                            /* So many open lanes join the stragglers. */
} sliced_plan;

/* The thinnest tube that is still worth a player's try, and how it has fared. */
typedef struct {
    int stage;
    int64_t credit;
} first_tube;

typedef struct {
    const sliced_plan *plan;
    hex_plane planes[MAX_STAGES][HEX_MAX_PLAYERS]; /* Allocated when first used. */
    void *reach[MAX_STAGES][HEX_MAX_PLAYERS];
    int blindness[MAX_STAGES][HEX_MAX_PLAYERS];
    uint64_t *marks;
    void *smoothing_spaces[HEX_MAX_PLAYERS];
    first_tube first_tubes[HEX_MAX_PLAYERS];
    hex_stragglers stragglers[HEX_MAX_PLAYERS];
} sliced_worker;

bool hex_can_slice(const hex_colours *colours)
{
    bool can = colours->scheme != HEX_COLOURS_FROM_GSL &&
               hex_board_cells(colours->board) <= HEX_SMALL_BOARD_CELLS;
    for (int player = 0; can && player < colours->players; player++) {
        can = hex_padded_layout_cost(colours->board, player) <= MAX_LAYOUT_COST;
    }
    return can;
}

static void free_plan(void *opaque)
{
    sliced_plan *self = opaque;
    for (int stage = 0; self && stage <= self->whole; stage++) {
        for (int player = 0; player < self->colours->players; player++) {
            hex_padded_layout_clear(&self->layouts[stage][player]);
        }
    }
    free(self);
}

/* The paths of a wide Hex board wind most. On a long one, a flood soon crosses or dies out. */
static int smoothings_of(const hex_padded_layout *layout)
{
    const int layers = layout->layers;
    const int length = layout->length;
    const int narrow = length < layers ? length : layers;
    const int rounds = layout->flat ? (narrow + 33) / 48 : 0;
    if (length + layers <= 6 * narrow) {
        return rounds;
    }
    return rounds > 0 && length + layers <= 12 * narrow;
}

static int first_alike(const hex_padded_layout *layouts, int player,
                       bool (*alike)(const hex_padded_layout *, const hex_padded_layout *))
{
    int first = 0;
    while (!alike(&layouts[first], &layouts[player])) {
        first++;
    }
    return first;
}

static bool build_stage(sliced_plan *self, int thickness)
{
    hex_padded_layout *layouts = self->layouts[self->whole];
    for (int player = 0; player < self->colours->players; player++) {
        if (!hex_padded_layout_build(&layouts[player], self->colours->board, player, thickness)) {
            return false;
        }
        self->first_alike[self->whole][player] =
            first_alike(layouts, player, hex_padded_layouts_pad_alike);
        self->stragglers_of[player] = first_alike(layouts, player, hex_padded_layouts_flood_alike);
        self->smoothings[player] = smoothings_of(&layouts[player]);
    }
    return true;
}

/* Each tube is coloured for its own player, while the whole board is coloured once for all. */
static bool tubes_save_work(const hex_colours *colours, int thickness)
{
    uint64_t cells = 0;
    for (int player = 0; player < colours->players; player++) {
        cells += hex_padded_layout_cells(colours->board, player, thickness);
    }
    uint64_t board = hex_board_cells(colours->board);
    return colours->scheme == HEX_COLOURS_BY_CELL &&
           cells * 2 <= board * (1 + (uint64_t)colours->players / 2);
}

static void *create_plan(const hex_colours *colours, const hex_isa *isa)
{
    sliced_plan *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->colours = colours;
    self->isa = isa;
    self->slow = hex_board_edges(colours->board) > SLOW_EDGES;
    bool gathers = hex_board_cells(colours->board) >= FEWEST_CELLS_FOR_STRAGGLERS;
    self->few = gathers ? (int)isa->lanes / LANES_FOR_A_STRAGGLER : 0;
    for (int thickness = 2;; thickness += 1 + thickness / 8, self->whole++) {
        bool tube = self->whole + 1 < MAX_STAGES && tubes_save_work(colours, thickness);
        if (!build_stage(self, tube ? thickness : INT_MAX)) {
            free_plan(self);
            return NULL;
        }
        if (!tube) {
            return self;
        }
    }
}

static uint64_t worker_bytes(const hex_colours *colours)
{
    return hex_board_cells(colours->board) * (uint64_t)colours->players * 5 * ALIGNMENT;
}

static void free_planes(sliced_worker *self, int stage, int player)
{
    free(self->planes[stage][player].stones);
    free(self->planes[stage][player].cell_parts);
    free(self->reach[stage][player]);
    self->planes[stage][player] = (hex_plane){0};
    self->reach[stage][player] = NULL;
}

static void free_worker(void *opaque)
{
    sliced_worker *self = opaque;
    if (self) {
        for (int stage = 0; stage < MAX_STAGES; stage++) {
            for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
                free_planes(self, stage, player);
            }
        }
        for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
            free(self->stragglers[player].plane.stones);
            free(self->smoothing_spaces[player]);
        }
        free(self->marks);
        free(self);
    }
}

static void *create_worker(const void *opaque)
{
    const sliced_plan *shared = opaque;
    sliced_worker *self = calloc(1, sizeof *self);
    /* The spare words keep other threads' data out of this one's cache lines. */
    uint64_t *marks = calloc((size_t)hex_board_cells(shared->colours->board) + 16, sizeof *marks);
    if (!self || !marks) {
        free(self);
        free(marks);
        return NULL;
    }
    self->plan = shared;
    self->marks = marks;
    return self;
}

static void *clear_vectors(size_t count, const hex_isa *isa)
{
    size_t size = (count * isa->lanes / 8 + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    void *plane = aligned_alloc(ALIGNMENT, size);
    return plane ? memset(plane, 0, size) : NULL;
}

static void **reach_of(sliced_worker *self, int stage, int player)
{
    return &self->reach[stage][self->plan->first_alike[stage][player]];
}

static bool generate(sliced_worker *self, uint64_t first, int stage, int from, int to)
{
    const hex_colours *colours = self->plan->colours;
    const hex_isa *isa = self->plan->isa;
    for (int player = from; player < to; player++) {
        hex_plane *plane = &self->planes[stage][player];
        void **reach = reach_of(self, stage, player);
        if (!plane->layout) {
            plane->layout = &self->plan->layouts[stage][player];
            plane->stones = clear_vectors(plane->layout->size, isa);
            plane->cell_parts =
                aligned_alloc(sizeof(hex_block), plane->layout->cell_count * sizeof(hex_block));
        }
        *reach = *reach ? *reach : clear_vectors(plane->layout->size, isa);
        if (!plane->stones || !plane->cell_parts || !*reach) {
            return false;
        }
        if (colours->scheme == HEX_COLOURS_GIVEN) {
            hex_colours_transpose(colours, first, isa->lanes, player, plane->layout->places,
                                  plane->stones);
        }
    }
    if (colours->scheme != HEX_COLOURS_GIVEN) {
        isa->generate(colours, first, self->planes[stage], from, to);
    }
    return true;
}

static hex_flood_space space_of(sliced_worker *self, int stage, int player)
{
    return (hex_flood_space){*reach_of(self, stage, player), self->marks,
                             &self->blindness[stage][player]};
}

/* Returns whether every lane has crossed. */
static bool flood_tube(sliced_worker *self, int stage, int player, uint64_t *won)
{
    const hex_isa *isa = self->plan->isa;
    uint64_t open[HEX_MAX_WORDS];
    const hex_flood_space space = space_of(self, stage, player);
    isa->flood(&self->planes[stage][player], &space, 0, won, open);
    uint64_t crossed = UINT64_MAX;
    for (size_t word = 0; word < isa->lanes / 64; word++) {
        crossed &= won[word];
    }
    return crossed == UINT64_MAX;
}

static bool smooth(sliced_worker *self, int player)
{
    const hex_plane *plane = &self->planes[self->plan->whole][player];
    void **space = &self->smoothing_spaces[player];
    for (int left = self->plan->smoothings[player]; left > 0; left--) {
        if (!*space) {
            *space = clear_vectors(plane->layout->row_size * HEX_SMOOTHING_STEPS, self->plan->isa);
        }
        if (!*space) {
            return false;
        }
        self->plan->isa->smooth(plane, *space);
    }
    return true;
}

/* The verdicts of the last few lanes come when the stragglers are finished. */
static bool flood_whole(sliced_worker *self, int player, uint64_t *won)
{
    const hex_isa *isa = self->plan->isa;
    const hex_plane *plane = &self->planes[self->plan->whole][player];
    const hex_flood_space space = space_of(self, self->plan->whole, player);
    uint64_t open[HEX_MAX_WORDS];
    if (!smooth(self, player)) {
        return false;
    }
    if (!isa->flood(plane, &space, self->plan->few, won, open)) {
        return true;
    }
    hex_stragglers *stragglers = &self->stragglers[self->plan->stragglers_of[player]];
    if (!stragglers->plane.stones) {
        stragglers->plane =
            (hex_plane){.layout = plane->layout, .stones = clear_vectors(plane->layout->size, isa)};
    }
    while (stragglers->plane.stones && !hex_stragglers_add(stragglers, isa, plane, open, won)) {
        hex_stragglers_finish(stragglers, isa, &space);
    }
    return stragglers->plane.stones != NULL;
}

/* A tube earns the cells that it saves, and pays for those that it wastes. One that falls into debt
 * by a few tries gives way to the next. */
static void learn(sliced_worker *self, int player, bool crossed)
{
    first_tube *own = &self->first_tubes[player];
    int64_t cells = (int64_t)self->plan->layouts[own->stage][player].cell_count;
    int64_t next = (int64_t)self->plan->layouts[own->stage + 1][player].cell_count;
    own->credit += crossed ? next - cells : -cells;
    if (own->credit < -3 * cells) {
        free_planes(self, own->stage, player);
        *own = (first_tube){own->stage + 1, 0};
    }
}

static bool judge_vector(sliced_worker *self, hex_verdicts *verdicts, size_t at)
{
    int players = self->plan->colours->players;
    int whole = self->plan->whole;
    bool whole_is_generated = false;
    for (int player = 0; player < players; player++) {
        uint64_t *won = &verdicts->won[player][at / 64];
        bool crossed = false;
        int start = self->first_tubes[player].stage;
        /* In growing strides, since a lane that has failed twice may not cross at all. */
        for (int stage = start; stage < whole && !crossed; stage += stage - start + 1) {
            if (!generate(self, verdicts->base + at, stage, player, player + 1)) {
                return false;
            }
            crossed = flood_tube(self, stage, player, won);
            if (stage == start) {
                learn(self, player, crossed);
            }
        }
        if (!crossed) {
            if (!whole_is_generated &&
                !generate(self, verdicts->base + at, whole, player, players)) {
                return false;
            }
            whole_is_generated = true;
            if (!flood_whole(self, player, won)) {
                return false;
            }
        }
    }
    return true;
}

static bool judge(void *opaque, hex_verdicts *verdicts)
{
    sliced_worker *self = opaque;
    size_t lanes = self->plan->isa->lanes;
    bool judged = true;
    for (size_t at = verdicts->from / lanes * lanes; judged && at < verdicts->to; at += lanes) {
        /* A vector of a large board takes long enough to be worth a look at the clock. */
        if (self->plan->slow && !hex_deadline_poll(verdicts->deadline, -1)) {
            verdicts->to = at > verdicts->from ? at : verdicts->from;
            break;
        }
        judged = judge_vector(self, verdicts, at);
    }
    for (int player = 0; player < self->plan->colours->players; player++) {
        const hex_flood_space space = space_of(self, self->plan->whole, player);
        hex_stragglers_finish(&self->stragglers[player], self->plan->isa, &space);
    }
    return judged;
}

const hex_fill_method hex_fill_by_slices = {.plan = create_plan,
                                            .free_plan = free_plan,
                                            .worker_bytes = worker_bytes,
                                            .worker = create_worker,
                                            .free_worker = free_worker,
                                            .judge = judge,
                                            .grain = HEX_MAX_LANES};
