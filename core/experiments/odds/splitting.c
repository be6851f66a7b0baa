#include "core/experiments/odds/splitting.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/experiments/odds/sides.h"

enum { BOARDS = 32, CELLS_FOR_A_MOVE = 8, FEWEST_MOVES = 24, MOVES_FOR_A_TRY = 4, SCOUTS = 4 };

/* Boards are resampled once their squared weights have this mean. */
#define UNEVEN_WEIGHTS 1.25

enum { STEPS_BETWEEN_POLLS = 1 << 18 };

typedef struct {
    uint8_t *values;
    uint32_t *sites; /* Of all cells, with those that hold a stone first. */
    double weight;
} partial_fill;

struct hex_splitting {
    hex_sides sides;
    uint32_t players;
    uint32_t moves, tries; /* For each board and stone. */
    partial_fill fills[BOARDS];
    uint8_t *values;
    uint32_t *sites;
    hex_random random;
    hex_deadline *deadline;
    size_t work;
};

hex_splitting *hex_splitting_create(const hex_board *board, int players)
{
    hex_splitting *self = calloc(1, sizeof *self);
    if (self && hex_sides_init(&self->sides, board, players)) {
        self->values = calloc(BOARDS, self->sides.sites);
        self->sites = calloc(BOARDS * self->sides.cells, sizeof *self->sites);
    }
    if (!self || !self->values || !self->sites) {
        hex_splitting_free(self);
        return NULL;
    }
    self->players = (uint32_t)players;
    /* This keeps one run within about 40% of the truth at any size, so that a few dozen runs show
     * their scatter fairly. */
    self->moves = (uint32_t)self->sides.cells / CELLS_FOR_A_MOVE + FEWEST_MOVES;
    self->tries = self->moves / MOVES_FOR_A_TRY;
    return self;
}

void hex_splitting_free(hex_splitting *splitting)
{
    if (splitting) {
        hex_sides_free(&splitting->sides);
        free(splitting->values);
        free(splitting->sites);
        free(splitting);
    }
}

static bool may_go_on(hex_splitting *self, size_t placings)
{
    self->work += placings * (self->sides.steps + 1);
    if (self->work < STEPS_BETWEEN_POLLS) {
        return true;
    }
    self->work = 0;
    return hex_deadline_poll(self->deadline, -1);
}

static void empty_all(hex_splitting *self)
{
    memset(self->values, 0, BOARDS * self->sides.sites);
    for (size_t i = 0; i < BOARDS; i++) {
        self->fills[i] = (partial_fill){&self->values[i * self->sides.sites],
                                        &self->sites[i * self->sides.cells], 1};
        memcpy(self->fills[i].sites, self->sides.site_of, self->sides.cells * sizeof *self->sites);
    }
}

static void exchange(uint32_t *sites, uint32_t a, uint32_t b)
{
    uint32_t site = sites[a];
    sites[a] = sites[b];
    sites[b] = site;
}

/* Tries random stones, keeps the first after which nobody crosses, and returns the share of such.
 * The boards with that weight stand for all boards with one stone more. */
static double add_stone(hex_splitting *self, partial_fill *fill, uint32_t stones, uint32_t tries)
{
    uint32_t allowed = 0;
    uint32_t chosen = 0;
    int owner = 0;
    for (uint32_t i = 0; i < tries; i++) {
        uint32_t at =
            stones + hex_random_below(&self->random, (uint32_t)self->sides.cells - stones);
        int player = (int)hex_random_below(&self->random, self->players);
        if (hex_sides_place(&self->sides, fill->values, fill->sites[at], player) &&
            allowed++ == 0) {
            chosen = at;
            owner = player;
        }
        fill->values[fill->sites[at]] = 0;
    }
    if (allowed > 0) {
        hex_sides_place(&self->sides, fill->values, fill->sites[chosen], owner);
        exchange(fill->sites, stones, chosen);
    }
    return (double)allowed / tries;
}

/* Takes a stone off, and gives its cell another colour or an empty cell any. Each move is as likely
 * as its reverse. */
static void mix(hex_splitting *self, partial_fill *fill, uint32_t stones)
{
    hex_random random = self->random;
    for (uint32_t move = 0; move < self->moves; move++) {
        uint32_t from = hex_random_below(&random, stones);
        uint32_t to = hex_random_below(&random, (uint32_t)self->sides.cells);
        to = to < stones ? from : to;
        uint32_t site = fill->sites[from];
        uint8_t value = fill->values[site];
        uint32_t player = hex_random_below(&random, self->players - (to == from));
        player += to == from && (int)player >= hex_sides_owner(value);
        fill->values[site] = 0;
        if (hex_sides_place(&self->sides, fill->values, fill->sites[to], (int)player)) {
            exchange(fill->sites, from, to);
        } else {
            fill->values[site] = value;
        }
    }
    self->random = random;
}

/* The fewest stones with which a few other boards were crossed. Well before that, boards that are
 * filled at random need no mixing. */
static uint32_t scout(hex_splitting *self)
{
    uint32_t fewest = (uint32_t)self->sides.cells;
    empty_all(self);
    for (size_t i = 0; i < SCOUTS; i++) {
        uint32_t stones = 0;
        while (stones < fewest && may_go_on(self, 2) &&
               add_stone(self, &self->fills[i], stones, 1) > 0) {
            stones++;
        }
        fewest = stones;
    }
    return fewest;
}

/* Systematic resampling. The weights have a mean of 1, and a board that stays is not copied. */
static void resample(hex_splitting *self)
{
    int copies[BOARDS];
    double reached = hex_random_unit(&self->random);
    int given = 0;
    int last = 0;
    for (int i = 0; i < BOARDS; i++) {
        reached += self->fills[i].weight;
        copies[i] = self->fills[i].weight > 0 ? (int)fmin(reached, BOARDS) - given : 0;
        given += copies[i];
        last = self->fills[i].weight > 0 ? i : last;
        self->fills[i].weight = 1;
    }
    copies[last] += BOARDS - given; /* What rounding lost. */
    for (int from = 0, to = 0; from < BOARDS; from++) {
        for (; copies[from] > 1; copies[from]--) {
            while (to < BOARDS - 1 && copies[to] > 0) {
                to++;
            }
            memcpy(self->fills[to].values, self->fills[from].values, self->sides.sites);
            memcpy(self->fills[to].sites, self->fills[from].sites,
                   self->sides.cells * sizeof *self->sites);
            copies[to] = 1;
        }
    }
}

/* Scales the weights to a mean of 1, and returns the mean that they had. */
static double normalise(hex_splitting *self, bool always_resample)
{
    double mean = 0;
    double squares = 0;
    for (size_t i = 0; i < BOARDS; i++) {
        mean += self->fills[i].weight / BOARDS;
    }
    for (size_t i = 0; mean > 0 && i < BOARDS; i++) {
        self->fills[i].weight /= mean;
        squares += self->fills[i].weight * self->fills[i].weight / BOARDS;
    }
    if (mean > 0 && (always_resample || squares > UNEVEN_WEIGHTS)) {
        resample(self);
    }
    return mean;
}

double hex_splitting_run(hex_splitting *splitting, hex_random random, hex_deadline *deadline,
                         int8_t *draw)
{
    hex_splitting *self = splitting;
    uint32_t cells = (uint32_t)self->sides.cells;
    self->random = random;
    self->deadline = deadline;
    uint32_t quiet = scout(self) * 7 / 8;
    empty_all(self);
    double estimate = 0;
    for (uint32_t stones = 0; stones < cells && isfinite(estimate); stones++) {
        bool mixing = stones > quiet;
        for (partial_fill *fill = self->fills; fill < self->fills + BOARDS; fill++) {
            if (!may_go_on(self, mixing ? self->moves : 2) || hex_deadline_stopped(deadline)) {
                return NAN;
            }
            if (fill->weight > 0 && mixing) {
                mix(self, fill, stones);
            }
            if (fill->weight > 0) {
                fill->weight *= add_stone(self, fill, stones, mixing ? self->tries : 1);
            }
        }
        estimate += log(normalise(self, stones + 1 == cells));
    }
    const uint8_t *values = self->fills[hex_random_below(&self->random, BOARDS)].values;
    for (uint32_t cell = 0; draw && cell < cells; cell++) {
        draw[cell] = (int8_t)hex_sides_owner(values[self->sides.site_of[cell]]);
    }
    return estimate;
}
