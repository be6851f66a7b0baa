#include <math.h>
#include <stdlib.h>

#include <gsl/gsl_cdf.h>

#include "tests/core/experiments/fill/twins.h"

static void generator_gives_the_outputs_of_random123(void **state)
{
    (void)state;
    /* Key, counter and output of ars1xm128i_R(5, ...) in Random123 1.14. */
    static const hex_block known[][3] = {{{0, 0}, {0, 0}, {0x7cdc3bca7ecce06f, 0x29d24c9b15513c87}},
                                         {{UINT64_MAX, UINT64_MAX},
                                          {UINT64_MAX, UINT64_MAX},
                                          {0x870acd82524f3d4c, 0x915b1320835b5954}},
                                         {{0x0123456789abcdef, 0xfedcba9876543210},
                                          {0x243f6a8885a308d3, 0x13198a2e03707344},
                                          {0x2d180a083a1e7151, 0x7eb8bf6bfc00121d}}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        hex_ars ars;
        hex_ars_start(&ars, known[i][0]);
        hex_block got = hex_ars_rounds(&ars, known[i][1], 0, HEX_ARS_ROUNDS);
        assert_memory_equal(&got, &known[i][2], sizeof got);
    }
}

static void require_plane(const hex_fill *fill, const hex_isa *isa, uint64_t first,
                          const hex_plane *plane, int player)
{
    const hex_block *got = plane->stones;
    size_t blocks = isa->lanes / HEX_SHARES_LANES;
    for (size_t at = 0; at < plane->layout->cell_count * blocks; at++) {
        hex_block expected[HEX_MAX_PLAYERS];
        uint32_t cell = plane->layout->cells[at / blocks];
        hex_block counter = {first / HEX_SHARES_LANES + at % blocks, cell};
        hex_shares_generate(&fill->colours.shares, counter, expected);
        size_t place = plane->layout->places[at / blocks] * blocks + at % blocks;
        require(got[place][0] == expected[player][0] && got[place][1] == expected[player][1],
                "%s, %d players: cell %u is wrong for player %d", isa->name, fill->settings.players,
                cell, player + 1);
    }
}

/* A wrong colour seldom changes a verdict, so the planes themselves are compared. The tubes reach
 * cells whose numbers fill two bytes. */
static void kernels_generate_the_plain_colours(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"gale", "256x256", .players = 2},
                                      {"gale", "40x40x40", .players = 3},
                                      {"gale", "16x16x16x16", .players = 4},
                                      {"gale", "9x9x9x9x9", .players = 5},
                                      {"lattice-facet", "6x6x6x6x6x6", .players = 6},
                                      {"gale", "40x40x40", 3, .weights = {1e-3, 0, 0.75}}};
    for (size_t i = 0; hex_isa_at(i / COUNT_OF(cases)); i++) {
        const hex_isa *isa = hex_isa_at(i / COUNT_OF(cases));
        hex_fill *fill = make_fill(&cases[i % COUNT_OF(cases)], i, "tiles", 1);
        uint64_t first = (HEX_MAX_FILLS >> 2 * i) - isa->lanes;
        for (int player = 0; player < fill->settings.players; player++) {
            hex_padded_layout layout;
            assert_true(hex_padded_layout_build(&layout, fill->board, player, 2));
            hex_plane planes[HEX_MAX_PLAYERS];
            planes[player] = (hex_plane){&layout, aligned_alloc(64, layout.size * 64),
                                         .cell_parts = aligned_alloc(16, layout.cell_count * 16)};
            require(planes[player].stones && planes[player].cell_parts, "out of memory");
            isa->generate(&fill->colours, first, planes, player, player + 1);
            require_plane(fill, isa, first, &planes[player], player);
            free(planes[player].stones);
            free(planes[player].cell_parts);
            hex_padded_layout_clear(&layout);
        }
        for (uint64_t tile = 1; tile < UINT64_C(1) << 32; tile += 1 + tile / 8) {
            hex_block expected[HEX_MAX_PLAYERS];
            int player = (int)(tile % (uint64_t)fill->settings.players);
            hex_shares_generate(&fill->colours.shares, (hex_block){first + 1, tile}, expected);
            assert_int_equal(isa->generate_tile(&fill->colours, first + 1, tile, player),
                             expected[player][0]);
        }
        hex_fill_free(fill);
    }
}

/* Pearson's test on the pairs (a cell's owner, the owner `gap` cells on in the fill `later`). */
static double chance_of_pairs(const hex_fill *fill, uint64_t fills, size_t gap, uint64_t later)
{
    hex_colour_generator *generators[] = {hex_colour_generator_create(&fill->colours),
                                          hex_colour_generator_create(&fill->colours)};
    require(generators[0] && generators[1], "out of memory");
    double seen[HEX_MAX_PLAYERS][HEX_MAX_PLAYERS] = {{0}};
    unsigned pairs = 0;
    for (uint64_t index = 0; index < fills; index++) {
        const uint8_t *one = hex_colour_generator_fill(generators[0], 2 * index, NULL);
        const uint8_t *other = hex_colour_generator_fill(generators[1], 2 * index + later, NULL);
        for (size_t cell = 0; cell + gap < hex_board_cells(fill->board); cell += 2, pairs++) {
            seen[one[cell]][other[cell + gap]]++;
        }
    }
    int players = fill->settings.players;
    double sum = 0;
    for (int i = 0; i < players * players; i++) {
        const double *weights = fill->settings.weights;
        double expected = pairs * weights[i / players] * weights[i % players];
        sum += pow(seen[i / players][i % players] - expected, 2) / expected;
    }
    hex_colour_generator_free(generators[0]);
    hex_colour_generator_free(generators[1]);
    return gsl_cdf_chisq_Q(sum, players * players - 1);
}

static void neighbouring_cells_and_fills_are_independent(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"gale", "11x11", .fills = 2000},
                                      {"gale", "5x5x5", .fills = 2000},
                                      {"gale", "2x2x2x2x2x2x2", .fills = 2000},
                                      {"gale", "5x5x5", .fills = 2000, .weights = {0.2, 0.3, 0.5}},
                                      {"gale", "50x50x30", .fills = 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_fill *fill = make_fill(&cases[i], 1, "tiles", 1);
        assert_true(chance_of_pairs(fill, cases[i].fills, 1, 0) > 1e-4);
        assert_true(chance_of_pairs(fill, cases[i].fills, 0, 1) > 1e-4);
        hex_fill_free(fill);
    }
}

static void weights_become_exact_fractions(void **state)
{
    (void)state;
    static const struct {
        double weights[HEX_MAX_PLAYERS];
        uint64_t shares[3];
    } cases[] = {{{0.2, 0.3, 0.5}, {2, 3, 5}},
                 {{0.1, 0.1, 0.1}, {1, 1, 1}},
                 {{1.0 / 7, 0, 6.0 / 7}, {1, 0, 6}},
                 {{3e300, 1e300, 5e300}, {3, 1, 5}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_shares shares;
        assert_ok(hex_shares_start(&shares, 0, 3, cases[i].weights, NULL));
        assert_memory_equal(shares.parts, cases[i].shares, sizeof cases[i].shares);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generator_gives_the_outputs_of_random123),
        cmocka_unit_test(kernels_generate_the_plain_colours),
        cmocka_unit_test(neighbouring_cells_and_fills_are_independent),
        cmocka_unit_test(weights_become_exact_fractions)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
