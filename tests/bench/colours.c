/* usage: bench-colours BOARD SIZE PLAYERS FILLS
 * Prints the seconds that the fastest kernel spends on the colours of these fills. It judges them
 * once as usual, and once with every colour drawn several times over, and takes the difference. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "core/experiments/fill/experiment.h"

enum { EXTRA_DRAWS = 8 };

static const hex_isa *real;

static void generate(const hex_colours *colours, uint64_t first, hex_plane *planes, int from,
                     int to)
{
    for (int draw = 0; draw <= EXTRA_DRAWS; draw++) {
        real->generate(colours, first, planes, from, to);
    }
}

static uint64_t generate_tile(const hex_colours *colours, uint64_t index, uint64_t tile, int player)
{
    for (int draw = 0; draw < EXTRA_DRAWS; draw++) {
        real->generate_tile(colours, index, tile, player);
    }
    return real->generate_tile(colours, index, tile, player);
}

static void generate_patch(const hex_shares *shares, uint64_t index, uint64_t first, uint64_t row,
                           int player, hex_patch *out)
{
    for (int draw = 0; draw <= EXTRA_DRAWS; draw++) {
        real->generate_patch(shares, index, first, row, player, out);
    }
}

static hex_status time_fills(const hex_board *board, int players, uint64_t fills,
                             const hex_isa *isa, double *seconds, hex_error *err)
{
    hex_fill_options options = {.struct_size = sizeof options, .players = players, .threads = 1};
    hex_fill *fill = NULL;
    HEX_TRY(hex_fill_create(board, &options, &fill, err));
    fill->method->free_plan(fill->plan);
    fill->plan = fill->method->plan(&fill->colours, isa);
    hex_fill_counts counts = HEX_INIT(hex_fill_counts);
    double started = hex_seconds();
    hex_status status =
        fill->plan ? hex_fill_run(fill, 0, fills, NULL, NULL, &counts, err) : HEX_FAIL_MEMORY(err);
    *seconds = hex_seconds() - started;
    hex_fill_free(fill);
    return status;
}

int main(int argc, char **argv)
{
    uint64_t players = 0;
    uint64_t fills = 0;
    if (argc != 5 || !hex_parse_count(argv[3], &players) || players > HEX_MAX_PLAYERS ||
        !hex_parse_count(argv[4], &fills)) {
        fputs("usage: bench-colours BOARD SIZE PLAYERS FILLS\n", stderr);
        return 2;
    }
    real = hex_isa_at(0);
    hex_isa repeating = *real;
    repeating.generate = generate;
    repeating.generate_tile = generate_tile;
    repeating.generate_patch = generate_patch;

    hex_board_options shape = {.struct_size = sizeof shape, .kind = argv[1]};
    hex_board *board = NULL;
    hex_error err;
    double once = 0;
    double repeated = 0;
    bool timed = hex_size_parse(argv[2], 0, &shape, &err) == HEX_OK &&
                 hex_board_create(&shape, &board, &err) == HEX_OK &&
                 time_fills(board, (int)players, fills, real, &once, &err) == HEX_OK &&
                 time_fills(board, (int)players, fills, &repeating, &repeated, &err) == HEX_OK;
    hex_board_free(board);
    if (!timed) {
        fprintf(stderr, "bench-colours: %s\n", err.message);
        return EXIT_FAILURE;
    }
    printf("%.9f\n", (repeated - once) / EXTRA_DRAWS);
    return EXIT_SUCCESS;
}
