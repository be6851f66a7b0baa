/* The colours of every fill. docs/fill.md states the same definition for users. */
#ifndef CORE_EXPERIMENTS_FILL_COLOURS_COLOURS_H
#define CORE_EXPERIMENTS_FILL_COLOURS_COLOURS_H

#include <gsl/gsl_rng.h>

#include <ndhex/fill.h>

#include "base/deadline.h"
#include "core/experiments/fill/colours/odometer.h"
#include "core/experiments/fill/colours/shares.h"
#include "core/experiments/fill/colours/tiles.h"

/* A board of up to this many cells is coloured by cell, and a larger one by tile. */
#define HEX_SMALL_BOARD_CELLS (1 << 16)

typedef enum {
    HEX_COLOURS_BY_CELL, /* The counter (i / 128, cell) colours that cell in 128 fills. */
    HEX_COLOURS_BY_TILE, /* The counter (i, tile) colours that tile of fill i. */
    HEX_COLOURS_IN_ORDER,
    HEX_COLOURS_FROM_GSL,
    HEX_COLOURS_GIVEN /* By the caller. Not for the colour generator. */
} hex_colour_scheme;

typedef struct {
    const hex_board *board;
    int players;
    uint64_t seed;
    uint64_t total;
    hex_colour_scheme scheme;
    const gsl_rng_type *gsl;
    hex_shares shares;
    hex_tiles tiles;
    hex_odometer odometer;
    const int8_t *given; /* The owners in `total` positions, or NULL. */
} hex_colours;

/* Borrows the board. options->players is set, and so are `given` and its `total`. */
hex_status hex_colours_start(hex_colours *colours, const hex_board *board,
                             const hex_fill_options *options, hex_error *err);

/* One player's stones in one tile of a fill. Not for colours from GSL. */
uint64_t hex_colours_of_tile(const hex_colours *colours, uint64_t index, uint64_t tile, int player);

/* Bit i of `lanes` bits: the given position first + i has the player's stone on the cell. Those of
 * cell c go to plane + places[c] * lanes / 8. */
void hex_colours_transpose(const hex_colours *colours, uint64_t first, size_t lanes, int player,
                           const uint32_t *places, uint8_t *plane);

/* Writes out whole fills, fastest in rising order. */
typedef struct hex_colour_generator hex_colour_generator;

/* NULL when memory runs out. */
hex_colour_generator *hex_colour_generator_create(const hex_colours *colours);
void hex_colour_generator_free(hex_colour_generator *generator);

/* The owner of each cell, valid until the next call. NULL if the deadline, which may be NULL, stops
 * the colouring of a large board. */
const uint8_t *hex_colour_generator_fill(hex_colour_generator *generator, uint64_t index,
                                         hex_deadline *deadline);

#endif
