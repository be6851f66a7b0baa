/* Whole fills, a byte for each cell, for the reference kernel and for replays. */
#include <stdlib.h>

#include "base/random.h"
#include "core/experiments/fill/colours/colours.h"

/* A GSL generator is slow to seed, so one seed serves as many fills as have this many cells. */
#define CELLS_OF_A_STREAM (1 << 16)

struct hex_colour_generator {
    const hex_colours *colours;
    size_t cells;
    uint8_t *owners;
    uint64_t group;    /* The 128 fills that `stones` holds. */
    hex_block *stones; /* For each cell, for each player. */
    gsl_rng rng;
    uint64_t next; /* The fill that `rng` would colour next. */
    hex_deadline *deadline;
    bool stopped;
};

hex_colour_generator *hex_colour_generator_create(const hex_colours *colours)
{
    hex_colour_generator *generator = malloc(sizeof *generator);
    if (!generator) {
        return NULL;
    }
    size_t cells = (size_t)hex_board_cells(colours->board);
    *generator = (hex_colour_generator){.colours = colours,
                                        .cells = cells,
                                        .owners = malloc(cells),
                                        .group = HEX_NO_FILL,
                                        .next = HEX_NO_FILL};
    bool ready = generator->owners != NULL;
    if (colours->scheme == HEX_COLOURS_BY_CELL) {
        size_t size = cells * (size_t)colours->players * sizeof(hex_block);
        generator->stones = aligned_alloc(sizeof(hex_block), size);
        ready = ready && generator->stones;
    } else if (colours->scheme == HEX_COLOURS_FROM_GSL) {
        /* gsl_rng_alloc would abort if memory ran out. */
        generator->rng = (gsl_rng){colours->gsl, calloc(1, colours->gsl->size)};
        ready = ready && generator->rng.state;
    }
    if (!ready) {
        hex_colour_generator_free(generator);
        return NULL;
    }
    return generator;
}

void hex_colour_generator_free(hex_colour_generator *generator)
{
    if (generator) {
        free(generator->owners);
        free(generator->stones);
        free(generator->rng.state);
        free(generator);
    }
}

/* Only a board that is too large to be coloured by cell comes to a poll. */
static bool may_go_on(hex_colour_generator *generator, uint64_t cells_done)
{
    if (cells_done > 0 && cells_done % HEX_SMALL_BOARD_CELLS == 0) {
        generator->stopped = !hex_deadline_poll(generator->deadline, -1);
    }
    return !generator->stopped;
}

static uint8_t owner_of(const hex_block *stones, int players, uint64_t lane)
{
    uint64_t owner = 0;
    for (int player = 1; player < players; player++) {
        owner += (stones[player][lane / 64] >> lane % 64 & 1) * (uint64_t)player;
    }
    return (uint8_t)owner;
}

static void generate_by_cell(hex_colour_generator *generator, uint64_t index)
{
    const hex_shares *shares = &generator->colours->shares;
    uint64_t group = index / HEX_SHARES_LANES;
    for (size_t cell = 0; cell < generator->cells; cell++) {
        hex_block *stones = &generator->stones[cell * (size_t)shares->players];
        if (group != generator->group) {
            hex_shares_generate(shares, (hex_block){group, cell}, stones);
        }
        generator->owners[cell] = owner_of(stones, shares->players, index % HEX_SHARES_LANES);
    }
    generator->group = group;
}

static void generate_by_tile(hex_colour_generator *generator, uint64_t index)
{
    const hex_colours *colours = generator->colours;
    for (uint64_t tile = 0;
         tile < colours->tiles.count && may_go_on(generator, tile * HEX_TILE_BITS); tile++) {
        hex_block stones[HEX_MAX_PLAYERS];
        hex_cell cells[HEX_TILE_BITS];
        hex_shares_generate(&colours->shares, (hex_block){index, tile}, stones);
        hex_tile_cells(&colours->tiles, colours->board, tile, cells);
        for (uint64_t bit = 0; bit < HEX_TILE_BITS; bit++) {
            if (cells[bit] != HEX_NO_CELL) {
                generator->owners[cells[bit]] = owner_of(stones, colours->players, bit);
            }
        }
    }
}

static void generate_in_order(hex_colour_generator *generator, uint64_t index)
{
    uint64_t base = (uint64_t)generator->colours->players;
    for (size_t cell = 0; cell < generator->cells; cell++, index /= base) {
        generator->owners[cell] = (uint8_t)(index % base);
    }
}

static uint8_t weighted_owner(const gsl_rng *rng, const hex_shares *shares)
{
    double share = gsl_rng_uniform(rng) * (double)shares->total;
    uint8_t owner = 0;
    while (owner + 1 < shares->players && share >= (double)shares->parts[owner]) {
        share -= (double)shares->parts[owner++];
    }
    return owner;
}

/* GSL keeps 32 bits of a seed. This gives 2^32 streams in a row different ones. */
static uint32_t seed_of_stream(uint64_t seed, uint64_t stream)
{
    hex_random random = hex_random_stream(seed, stream >> 32);
    uint32_t value = (uint32_t)stream;
    for (int round = 0; round < 3; round++) {
        value = (value ^ (uint32_t)hex_random_next(&random)) * UINT32_C(0x9e3779b1);
        value ^= value >> 16;
    }
    return value;
}

static void generate_from_gsl(hex_colour_generator *generator, uint64_t index)
{
    const hex_shares *shares = &generator->colours->shares;
    uint64_t length = (CELLS_OF_A_STREAM + generator->cells - 1) / generator->cells;
    if (generator->next != index || index % length == 0) {
        gsl_rng_set(&generator->rng, seed_of_stream(generator->colours->seed, index / length));
        generator->next = index - index % length;
    }
    bool even = shares->even > 0;
    for (; generator->next <= index; generator->next++) {
        for (size_t cell = 0; cell < generator->cells && may_go_on(generator, cell); cell++) {
            generator->owners[cell] =
                even ? (uint8_t)gsl_rng_uniform_int(&generator->rng, (unsigned long)shares->players)
                     : weighted_owner(&generator->rng, shares);
        }
    }
}

const uint8_t *hex_colour_generator_fill(hex_colour_generator *generator, uint64_t index,
                                         hex_deadline *deadline)
{
    static void (*const generate[])(hex_colour_generator *,
                                    uint64_t) = {[HEX_COLOURS_BY_CELL] = generate_by_cell,
                                                 [HEX_COLOURS_BY_TILE] = generate_by_tile,
                                                 [HEX_COLOURS_IN_ORDER] = generate_in_order,
                                                 [HEX_COLOURS_FROM_GSL] = generate_from_gsl};
    generator->deadline = deadline;
    generator->stopped = false;
    generate[generator->colours->scheme](generator, index);
    return generator->stopped ? NULL : generator->owners;
}
