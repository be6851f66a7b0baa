/* The plain twin of the fast methods: one fill at a time, with a union-find. */
#include <stdlib.h>

#include "core/experiments/fill/method.h"

enum { LOW_FACE = 1, HIGH_FACE = 2, STEPS_BETWEEN_POLLS = 1 << 16 };

typedef struct {
    const hex_colours *colours;
    hex_faces *faces; /* Of each cell. */
} reference_plan;

typedef struct {
    const reference_plan *plan;
    hex_colour_generator *generator;
    uint32_t *parent;
    uint8_t *touches; /* At a root: which of its owner's faces the group lies on. */
    size_t work;      /* Steps tried since the last poll. */
} reference_worker;

static void free_plan(void *opaque)
{
    reference_plan *self = opaque;
    if (self) {
        free(self->faces);
        free(self);
    }
}

static void *create_plan(const hex_colours *colours, const hex_isa *isa)
{
    (void)isa;
    size_t cells = (size_t)hex_board_cells(colours->board);
    reference_plan *self = malloc(sizeof *self);
    hex_faces *faces = calloc(cells, sizeof *faces);
    if (!self || !faces) {
        free(self);
        free(faces);
        return NULL;
    }
    /* The box of the first axes is repeated along the next. */
    for (int axis = 0; axis < hex_board_dimensions(colours->board); axis++) {
        size_t layer = (size_t)hex_board_stride(colours->board, axis);
        int extent = hex_board_extent(colours->board, axis);
        for (int along = extent - 1; along >= 0; along--) {
            for (size_t i = 0; i < layer; i++) {
                faces[(size_t)along * layer + i] =
                    (hex_faces){(uint16_t)(faces[i].low | (along == 0) << axis),
                                (uint16_t)(faces[i].high | (along == extent - 1) << axis)};
            }
        }
    }
    *self = (reference_plan){colours, faces};
    return self;
}

static uint64_t worker_bytes(const hex_colours *colours)
{
    return hex_board_cells(colours->board) * (sizeof(uint32_t) + 2);
}

static void free_worker(void *opaque)
{
    reference_worker *self = opaque;
    if (self) {
        hex_colour_generator_free(self->generator);
        free(self->parent);
        free(self->touches);
        free(self);
    }
}

static void *create_worker(const void *opaque)
{
    const reference_plan *shared = opaque;
    size_t cells = (size_t)hex_board_cells(shared->colours->board);
    reference_worker *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (reference_worker){shared, hex_colour_generator_create(shared->colours),
                               malloc(cells * sizeof(uint32_t)), malloc(cells), 0};
    if (!self->generator || !self->parent || !self->touches) {
        free_worker(self);
        return NULL;
    }
    return self;
}

static uint32_t find(uint32_t *parent, uint32_t cell)
{
    while (parent[cell] != cell) {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    return cell;
}

static uint32_t unite(reference_worker *self, uint32_t root, uint32_t cell)
{
    uint32_t other = find(self->parent, cell);
    uint32_t low = other < root ? other : root;
    uint32_t high = other < root ? root : other;
    self->parent[high] = low;
    self->touches[low] |= self->touches[high];
    return low;
}

static bool poll_deadline(reference_worker *self, const hex_verdicts *verdicts)
{
    self->work = 0;
    return hex_deadline_poll(verdicts->deadline, -1);
}

/* False when told to stop. */
static bool judge_one(reference_worker *self, hex_verdicts *verdicts, size_t fill)
{
    const hex_board *board = self->plan->colours->board;
    const hex_step *steps = hex_board_steps(board);
    size_t backward = hex_board_step_count(board) / 2;
    uint32_t cells = (uint32_t)hex_board_cells(board);
    const uint8_t *owners =
        hex_colour_generator_fill(self->generator, verdicts->base + fill, verdicts->deadline);
    if (!owners) {
        return false;
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        if ((self->work += backward + 1) >= STEPS_BETWEEN_POLLS && !poll_deadline(self, verdicts)) {
            return false;
        }
        uint8_t owner = owners[cell];
        hex_faces faces = self->plan->faces[cell];
        uint32_t root = cell;
        self->parent[cell] = cell;
        self->touches[cell] =
            (uint8_t)((faces.low >> owner & 1) * LOW_FACE + (faces.high >> owner & 1) * HIGH_FACE);
        for (size_t i = 0; i < backward; i++) {
            uint32_t other = (uint32_t)(cell + steps[i].offset);
            if (hex_step_fits(steps[i], faces) && owners[other] == owner) {
                root = unite(self, root, other);
            }
        }
        hex_verdicts_set(verdicts, owner, fill, self->touches[root] == LOW_FACE + HIGH_FACE);
    }
    return true;
}

static bool judge(void *self, hex_verdicts *verdicts)
{
    for (size_t fill = verdicts->from; fill < verdicts->to; fill++) {
        if (!judge_one(self, verdicts, fill)) {
            verdicts->to = fill;
        }
    }
    return true;
}

const hex_fill_method hex_fill_by_union_find = {.plan = create_plan,
                                                .free_plan = free_plan,
                                                .worker_bytes = worker_bytes,
                                                .worker = create_worker,
                                                .free_worker = free_worker,
                                                .judge = judge,
                                                .grain = 1};
