/* Whole fills, a byte for each cell, for the reference kernel and for replays. */
#include <stdlib.h>

#include "base/random.h"
#include "core/experiments/fill/colours/colours.h"

/* A GSL generator is slow to seed, so one seed serves as many fills as have this many cells. */
#define CELLS_OF_A_STREAM (1 << 16)

struct hex_painter {
    const hex_colours *colours;
    size_t cells;
    uint8_t *owners;
    uint64_t group;    /* The 128 fills that `stones` holds. */
    hex_block *stones; /* For each cell, for each player. */
    gsl_rng rng;
    uint64_t next; /* The fill that `rng` would colour next. */
};

hex_painter *hex_painter_create(const hex_colours *colours)
{
    hex_painter *painter = malloc(sizeof *painter);
    if (!painter) {
        return NULL;
    }
    size_t cells = (size_t)hex_board_cells(colours->board);
    *painter = (hex_painter){.colours = colours,
                             .cells = cells,
                             .owners = malloc(cells),
                             .group = HEX_NO_FILL,
                             .next = HEX_NO_FILL};
    bool ready = painter->owners != NULL;
    if (colours->scheme == HEX_COLOURS_BY_CELL) {
        size_t size = cells * (size_t)colours->players * sizeof(hex_block);
        painter->stones = aligned_alloc(sizeof(hex_block), size);
        ready = ready && painter->stones;
    } else if (colours->scheme == HEX_COLOURS_FROM_GSL) {
        /* gsl_rng_alloc would abort if memory ran out. */
        painter->rng = (gsl_rng){colours->gsl, calloc(1, colours->gsl->size)};
        ready = ready && painter->rng.state;
    }
    if (!ready) {
        hex_painter_free(painter);
        return NULL;
    }
    return painter;
}

void hex_painter_free(hex_painter *painter)
{
    if (painter) {
        free(painter->owners);
        free(painter->stones);
        free(painter->rng.state);
        free(painter);
    }
}

static uint8_t owner_of(const hex_block *stones, int players, uint64_t lane)
{
    uint64_t owner = 0;
    for (int player = 1; player < players; player++) {
        owner += (stones[player][lane / 64] >> lane % 64 & 1) * (uint64_t)player;
    }
    return (uint8_t)owner;
}

static void paint_by_cell(hex_painter *painter, uint64_t index)
{
    const hex_palette *palette = &painter->colours->palette;
    uint64_t group = index / HEX_PALETTE_LANES;
    for (size_t cell = 0; cell < painter->cells; cell++) {
        hex_block *stones = &painter->stones[cell * (size_t)palette->players];
        if (group != painter->group) {
            hex_palette_deal(palette, (hex_block){group, cell}, stones);
        }
        painter->owners[cell] = owner_of(stones, palette->players, index % HEX_PALETTE_LANES);
    }
    painter->group = group;
}

static void paint_by_tile(hex_painter *painter, uint64_t index)
{
    const hex_colours *colours = painter->colours;
    for (uint64_t tile = 0; tile < colours->tiles.count; tile++) {
        hex_block stones[HEX_MAX_PLAYERS];
        hex_cell cells[HEX_TILE_BITS];
        hex_palette_deal(&colours->palette, (hex_block){index, tile}, stones);
        hex_tile_cells(&colours->tiles, colours->board, tile, cells);
        for (uint64_t bit = 0; bit < HEX_TILE_BITS; bit++) {
            if (cells[bit] != HEX_NO_CELL) {
                painter->owners[cells[bit]] = owner_of(stones, colours->players, bit);
            }
        }
    }
}

static void paint_in_order(hex_painter *painter, uint64_t index)
{
    uint64_t base = (uint64_t)painter->colours->players;
    for (size_t cell = 0; cell < painter->cells; cell++, index /= base) {
        painter->owners[cell] = (uint8_t)(index % base);
    }
}

static uint8_t weighted_owner(const gsl_rng *rng, const hex_palette *palette)
{
    double share = gsl_rng_uniform(rng) * (double)palette->total;
    uint8_t owner = 0;
    while (owner + 1 < palette->players && share >= (double)palette->shares[owner]) {
        share -= (double)palette->shares[owner++];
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

static void paint_from_gsl(hex_painter *painter, uint64_t index)
{
    const hex_palette *palette = &painter->colours->palette;
    uint64_t length = (CELLS_OF_A_STREAM + painter->cells - 1) / painter->cells;
    if (painter->next != index || index % length == 0) {
        gsl_rng_set(&painter->rng, seed_of_stream(painter->colours->seed, index / length));
        painter->next = index - index % length;
    }
    bool even = palette->even > 0;
    for (; painter->next <= index; painter->next++) {
        for (size_t cell = 0; cell < painter->cells; cell++) {
            painter->owners[cell] =
                even ? (uint8_t)gsl_rng_uniform_int(&painter->rng, (unsigned long)palette->players)
                     : weighted_owner(&painter->rng, palette);
        }
    }
}

const uint8_t *hex_painter_paint(hex_painter *painter, uint64_t index)
{
    static void (*const paint[])(hex_painter *,
                                 uint64_t) = {[HEX_COLOURS_BY_CELL] = paint_by_cell,
                                              [HEX_COLOURS_BY_TILE] = paint_by_tile,
                                              [HEX_COLOURS_IN_ORDER] = paint_in_order,
                                              [HEX_COLOURS_FROM_GSL] = paint_from_gsl};
    paint[painter->colours->scheme](painter, index);
    return painter->owners;
}
