#include "core/experiments/fill/colours/colours.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"

/* GSL's own list is built in a shared array, and has generators that are known to be bad. */
static const gsl_rng_type *const *const gsl_generators[] = {
    &gsl_rng_mt19937, &gsl_rng_taus2,   &gsl_rng_taus,    &gsl_rng_taus113,   &gsl_rng_gfsr4,
    &gsl_rng_mrg,     &gsl_rng_cmrg,    &gsl_rng_ranlux,  &gsl_rng_ranlux389, &gsl_rng_ranlxs0,
    &gsl_rng_ranlxs1, &gsl_rng_ranlxs2, &gsl_rng_ranlxd1, &gsl_rng_ranlxd2};

const char *hex_fill_rng_name(size_t index)
{
    if (index == 0) {
        return "ars5";
    }
    size_t count = sizeof gsl_generators / sizeof gsl_generators[0];
    return index <= count ? (*gsl_generators[index - 1])->name : NULL;
}

static hex_status find_generator(const char *name, const gsl_rng_type **gsl, hex_error *err)
{
    *gsl = NULL;
    for (size_t i = 0; name && hex_fill_rng_name(i); i++) {
        if (hex_same_word(name, hex_fill_rng_name(i))) {
            *gsl = i > 0 ? *gsl_generators[i - 1] : NULL;
            return HEX_OK;
        }
    }
    return name ? HEX_FAIL(err, HEX_ERR_ARGUMENT,
                           "there is no generator '%.40s'; try ars5, mt19937, taus2 or ranlxd2",
                           name)
                : HEX_OK;
}

static hex_status start_in_order(hex_colours *colours, hex_error *err)
{
    if (colours->gsl || !colours->shares.even) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "taking every fill once leaves no place for weights or a generator");
    }
    uint64_t cells = hex_board_cells(colours->board);
    colours->scheme = HEX_COLOURS_IN_ORDER;
    colours->total = hex_odometer_start(&colours->odometer, colours->players, cells);
    if (colours->total == 0) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "%s has %d^%" PRIu64 " fills, and the limit is 2^63; take random fills",
                        hex_size_name(colours->board).text, colours->players, cells);
    }
    return HEX_OK;
}

hex_status hex_colours_start(hex_colours *colours, const hex_board *board,
                             const hex_fill_options *options, hex_error *err)
{
    colours->board = board;
    colours->players = options->players;
    colours->seed = options->seed;
    colours->total = colours->given ? colours->total : HEX_MAX_FILLS;
    colours->tiles = hex_tiles_of(board);
    HEX_TRY(find_generator(options->rng, &colours->gsl, err));
    HEX_TRY(
        hex_shares_start(&colours->shares, options->seed, options->players, options->weights, err));
    if (options->all) {
        return start_in_order(colours, err);
    }
    bool small = hex_board_cells(board) <= HEX_SMALL_BOARD_CELLS;
    colours->scheme = colours->given ? HEX_COLOURS_GIVEN
                      : colours->gsl ? HEX_COLOURS_FROM_GSL
                      : small        ? HEX_COLOURS_BY_CELL
                                     : HEX_COLOURS_BY_TILE;
    return HEX_OK;
}

static bool owns_cell(const hex_colours *colours, uint64_t index, hex_cell cell, int player)
{
    if (colours->scheme == HEX_COLOURS_GIVEN) {
        return colours->given[index * hex_board_cells(colours->board) + cell] == player;
    }
    if (colours->scheme == HEX_COLOURS_IN_ORDER) {
        return index / colours->odometer.run[cell] % colours->odometer.base == (uint64_t)player;
    }
    hex_block stones[HEX_MAX_PLAYERS];
    hex_shares_generate(&colours->shares, (hex_block){index / HEX_SHARES_LANES, cell}, stones);
    return stones[player][index / 64 % 2] >> index % 64 & 1;
}

uint64_t hex_colours_of_tile(const hex_colours *colours, uint64_t index, uint64_t tile, int player)
{
    if (colours->scheme == HEX_COLOURS_BY_TILE) {
        hex_block stones[HEX_MAX_PLAYERS];
        hex_shares_generate(&colours->shares, (hex_block){index, tile}, stones);
        return stones[player][0];
    }
    hex_cell cells[HEX_TILE_BITS];
    hex_tile_cells(&colours->tiles, colours->board, tile, cells);
    uint64_t stones = 0;
    for (int bit = 0; bit < HEX_TILE_BITS; bit++) {
        if (cells[bit] != HEX_NO_CELL && owns_cell(colours, index, cells[bit], player)) {
            stones |= UINT64_C(1) << bit;
        }
    }
    return stones;
}

enum { CELLS_AT_ONCE = 16 };
typedef int8_t owner_vector __attribute__((vector_size(CELLS_AT_ONCE)));

void hex_colours_transpose(const hex_colours *colours, uint64_t first, size_t lanes, int player,
                           const uint32_t *places, uint8_t *plane)
{
    size_t cells = hex_board_cells(colours->board);
    size_t end = colours->total * cells;
    for (size_t byte = 0; byte < lanes / 8; byte++) {
        for (size_t cell = 0; cell < cells; cell += CELLS_AT_ONCE) {
            owner_vector bits = {0};
            for (size_t bit = 0; bit < 8; bit++) {
                size_t from = (first + 8 * byte + bit) * cells + cell;
                owner_vector owners = ~(owner_vector){0};
                if (from + sizeof owners <= end) {
                    memcpy(&owners, &colours->given[from], sizeof owners);
                } else if (from < end) {
                    memcpy(&owners, &colours->given[from], end - from);
                }
                bits |= (owners == (int8_t)player) & (int8_t)(1 << bit);
            }
            for (size_t i = 0; i < CELLS_AT_ONCE && cell + i < cells; i++) {
                plane[places[cell + i] * (lanes / 8) + byte] = (uint8_t)bits[i];
            }
        }
    }
}
