#include "tests/support/check.h"

#include <math.h>
#include <stdlib.h>

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_randist.h>

#include <ndhex/count.h>

#include "core/experiments/sweep/newman_ziff.h"
#include "core/experiments/sweep/sweep.h"

static hex_sweep *sweep_of(const char *kind, const char *size, hex_sweep_options options)
{
    options.struct_size = sizeof options;
    options.threads = options.threads ? options.threads : 1;
    hex_board *board = make_board(kind, size);
    hex_sweep *sweep = NULL;
    hex_error err;
    require(hex_sweep_create(board, &options, &sweep, &err) == HEX_OK, "%s", err.message);
    hex_board_free(board);
    return sweep;
}

static void assert_near(hex_estimate estimate, double truth, double errors)
{
    require(fabs(estimate.value - truth) <= errors * estimate.error, "%.6f +- %.6f is not %.6f",
            estimate.value, estimate.error, truth);
}

static uint32_t cross_by_the_rules(hex_game *game, int player, hex_random random)
{
    uint32_t cells = (uint32_t)hex_board_cells(hex_game_board(game));
    hex_game_reset(game);
    while (!hex_game_connected(game) && hex_game_empty_count(game) > 0) {
        hex_cell cell = hex_random_below(&random, cells);
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            assert_ok(hex_game_set_up(game, player, cell, NULL));
        }
    }
    return hex_game_connected(game) ? cells - (uint32_t)hex_game_empty_count(game) : 0;
}

static void newman_ziff_crosses_with_the_same_stone_as_the_rules(void **state)
{
    (void)state;
    static const char *const boards[][2] = {
        {"lattice", "1x1"},
        {"lattice", "9x13"},
        {"gale", "1x7"},
        {"gale", "6x5x7"},
        {"lattice-facet", "5x2x6"},
        {"lattice", "4x5x3x4"},
        {"1,1,0 0,1,1", "5x5x4"},
        {"1,0", "4x3"},
    };
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        hex_game *game = make_game(boards[i][0], boards[i][1], 0);
        for (int player = 0; player < hex_game_players(game); player++) {
            uint8_t *marks = hex_newman_ziff_empty_marks(hex_game_board(game), player);
            hex_newman_ziff groups;
            require(hex_newman_ziff_init(&groups, hex_game_board(game), marks), "out of memory");
            for (uint64_t seed = 0; seed < 40; seed++) {
                hex_random random = hex_random_stream(seed, i);
                require(hex_newman_ziff_cross(&groups, random, NULL) ==
                            cross_by_the_rules(game, player, random),
                        "%s, player %d, seed %d", boards[i][1], player + 1, (int)seed);
            }
            hex_newman_ziff_free(&groups);
            free(marks);
        }
        hex_game_free(game);
    }
}

static void the_curve_matches_gsl_beta_distributions(void **state)
{
    (void)state;
    static const double densities[] = {1e-300, 0.02, 0.4, 0.47, 0.5, 0.55, 0.9, 1 - 1e-16};
    static const char *const sizes[] = {"1x1", "2x3", "40x40"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        hex_sweep *sweep = sweep_of("lattice", sizes[i], (hex_sweep_options){.fills = 100});
        double cells = (double)hex_board_cells(hex_sweep_board(sweep));
        for (size_t j = 0; j < COUNT_OF(densities); j++) {
            double plain = 0;
            for (size_t k = 0; k < sweep->tally_count; k++) {
                double stones = sweep->tallies[k].stones;
                plain += sweep->tallies[k].fills / 100.0 *
                         gsl_cdf_beta_P(densities[j], stones, cells + 1 - stones);
            }
            double fast = hex_sweep_crossing(sweep, densities[j]).value;
            require(fabs(fast - plain) < 1e-10 && fast >= 0 && fast <= 1, "%s at %g: %g, not %g",
                    sizes[i], densities[j], fast, plain);
        }
        assert_true(hex_sweep_crossing(sweep, 0).value == 0);
        assert_true(hex_sweep_crossing(sweep, 1).value == 1);
        hex_sweep_free(sweep);
    }
}

/* The exact values count every fill. */
static void crossings_match_exact_counts(void **state)
{
    (void)state;
    static const struct {
        const char *kind, *size;
        int player;
        double density, crossing;
    } cases[] = {
        {"lattice", "4x3", 0, 0.5, 2587.0 / 4096},
        {"lattice", "4x3", 1, 0.5, 1509.0 / 4096},
        {"gale", "2x2x3", 2, 1.0 / 3, 171969.0 / 531441},
        {"lattice-facet", "2x2x2", 0, 1.0 / 3, 3329.0 / 6561},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_sweep *sweep = sweep_of(cases[i].kind, cases[i].size,
                                    (hex_sweep_options){.player = cases[i].player, .fills = 40000});
        hex_estimate crossing = hex_sweep_crossing(sweep, cases[i].density);
        assert_near(crossing, cases[i].crossing, 4);
        assert_true(crossing.error < 0.002);
        hex_sweep_free(sweep);
    }
}

/* The truth comes from the crossing polynomial. Most of these densities lie in the tails. */
static void intervals_cover_the_exact_curve(void **state)
{
    (void)state;
    enum { CELLS = 64, SEEDS = 60 };
    hex_board *board = make_board("lattice", "8x8");
    hex_count_options options = {sizeof options, .by_stones = true};
    hex_count_result exact = HEX_INIT(hex_count_result);
    assert_ok(hex_count(board, &options, &exact, NULL));
    static const double densities[] = {0.02, 0.1, 0.15, 0.2, 0.3, 0.5, 0.75, 0.85, 0.95};
    int misses[COUNT_OF(densities)] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        hex_sweep *sweep =
            sweep_of("lattice", "8x8", (hex_sweep_options){.fills = 200, .seed = seed});
        for (size_t i = 0; i < COUNT_OF(densities); i++) {
            double truth = 0;
            for (unsigned stones = 0; stones <= CELLS; stones++) {
                truth += exact.by_stones[0][stones].share *
                         gsl_ran_binomial_pdf(stones, densities[i], CELLS);
            }
            hex_estimate found = hex_sweep_crossing(sweep, densities[i]);
            misses[i] += fabs(found.value - truth) > 1.96 * found.error;
        }
        hex_sweep_free(sweep);
    }
    for (size_t i = 0; i < COUNT_OF(densities); i++) {
        require(misses[i] <= SEEDS / 10, "%d misses at %g", misses[i], densities[i]);
    }
    hex_count_result_free(&exact);
    hex_board_free(board);
}

/* A single column is crossed at the greatest of n uniform numbers. */
static void mean_and_width_are_exact_on_a_column(void **state)
{
    (void)state;
    hex_sweep *sweep = sweep_of("lattice", "1x4", (hex_sweep_options){.fills = 10});
    assert_true(fabs(hex_sweep_mean(sweep).value - 4.0 / 5) < 1e-15);
    assert_true(fabs(hex_sweep_width(sweep).value - sqrt(4.0 / 150)) < 1e-15);
    assert_true(hex_sweep_mean(sweep).error == 0);
    hex_sweep_free(sweep);
}

static void threads_do_not_change_the_result(void **state)
{
    (void)state;
    hex_sweep *one = sweep_of("gale", "9x9x9", (hex_sweep_options){.seed = 5});
    hex_sweep *three = sweep_of("gale", "9x9x9", (hex_sweep_options){.seed = 5, .threads = 3});
    hex_sweep *other = sweep_of("gale", "9x9x9", (hex_sweep_options){.seed = 6});
    assert_int_equal(hex_sweep_fills(three), 1000);
    assert_int_equal(one->tally_count, three->tally_count);
    assert_memory_equal(one->tallies, three->tallies, one->tally_count * sizeof *one->tallies);
    assert_true(hex_sweep_mean(one).value != hex_sweep_mean(other).value);
    hex_sweep_free(one);
    hex_sweep_free(three);
    hex_sweep_free(other);
}

static hex_threshold threshold_of(const char *kind, const char *const sizes[3], uint64_t fills,
                                  uint64_t seed)
{
    hex_sweep *sweeps[3];
    for (size_t i = 0; i < 3; i++) {
        sweeps[i] = sweep_of(kind, sizes[i], (hex_sweep_options){.fills = fills, .seed = seed});
    }
    hex_threshold result = HEX_INIT(hex_threshold);
    assert_ok(hex_sweep_threshold((const hex_sweep *[]){sweeps[0], sweeps[1], sweeps[2]}, 3,
                                  &result, NULL));
    for (size_t i = 0; i < 3; i++) {
        hex_sweep_free(sweeps[i]);
    }
    return result;
}

static void thresholds_match_published_values(void **state)
{
    (void)state;
    static const char *const sizes[] = {"10x10x10", "5x5x5", "20x20x20"};
    static const struct {
        const char *kind;
        double threshold;
    } cases[] = {{"lattice-facet", 0.199235}, {"gale", 0.175943}, {"lattice", 0.136141}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_threshold found = threshold_of(cases[i].kind, sizes, 1000, 1);
        assert_near(found.threshold, cases[i].threshold, 2.5);
        assert_true(found.threshold.error < 0.007);
        assert_true(fabs(found.nu.value - 0.876) < 0.1);
    }
}

/* Three boards leave the parabola no freedom, so Lagrange's formula gives it too. */
static void the_fit_passes_through_three_boards(void **state)
{
    (void)state;
    static const char *const sizes[] = {"3x3x3", "5x5x5", "10x10x10"};
    double means[3], widths[3];
    for (size_t i = 0; i < 3; i++) {
        hex_sweep *sweep = sweep_of("gale", sizes[i], (hex_sweep_options){.fills = 2000});
        means[i] = hex_sweep_mean(sweep).value;
        widths[i] = hex_sweep_width(sweep).value;
        hex_sweep_free(sweep);
    }
    double at_zero = 0;
    for (size_t i = 0; i < 3; i++) {
        double next = widths[(i + 1) % 3];
        double last = widths[(i + 2) % 3];
        at_zero += means[i] * next * last / ((next - widths[i]) * (last - widths[i]));
    }
    assert_true(fabs(threshold_of("gale", sizes, 2000, 0).threshold.value - at_zero) < 1e-9);
}

/* Over many seeds, the misses are about as large as the error says. */
static void the_error_is_honest(void **state)
{
    (void)state;
    static const char *const sizes[] = {"4x4", "8x8", "16x16"};
    double squares = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        hex_estimate found = threshold_of("lattice", sizes, 200, seed).threshold;
        squares += pow((found.value - 0.5) / found.error, 2) / 100;
    }
    require(squares > 0.3 && squares < 1.3, "mean squared miss: %g errors", squares);
}

static bool stop(void *context, double done)
{
    (void)context;
    (void)done;
    return false;
}

static void a_stopped_sweep_holds_the_first_fills(void **state)
{
    (void)state;
    hex_sweep *stopped =
        sweep_of("lattice", "30x30", (hex_sweep_options){.fills = 1000000, .progress = stop});
    uint64_t fills = hex_sweep_fills(stopped);
    assert_in_range(fills, 1, 1000);
    hex_sweep *whole = sweep_of("lattice", "30x30", (hex_sweep_options){.fills = fills});
    assert_true(hex_sweep_mean(stopped).value == hex_sweep_mean(whole).value);
    hex_sweep_free(stopped);
    hex_sweep_free(whole);
}

static void unlike_boards_give_no_threshold(void **state)
{
    (void)state;
    static const char *const others[][2] = {
        {"lattice", "4x4"}, {"lattice", "4x8"}, {"gale", "8x8"}, {"lattice", "3x3x3"}};
    hex_sweep *first = sweep_of("lattice", "4x4", (hex_sweep_options){.fills = 20});
    hex_threshold result = HEX_INIT(hex_threshold);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        hex_sweep *other = sweep_of(others[i][0], others[i][1], (hex_sweep_options){.fills = 20});
        assert_int_equal(hex_sweep_threshold((const hex_sweep *[]){first, other}, 2, &result, NULL),
                         HEX_ERR_UNSUPPORTED);
        hex_sweep_free(other);
    }
    assert_ok(hex_sweep_threshold((const hex_sweep *[]){first}, 1, &result, NULL));
    assert_true(result.threshold.error > hex_sweep_width(first).value);
    assert_true(isnan(result.nu.value));
    hex_sweep_free(first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(newman_ziff_crosses_with_the_same_stone_as_the_rules),
        cmocka_unit_test(the_curve_matches_gsl_beta_distributions),
        cmocka_unit_test(crossings_match_exact_counts),
        cmocka_unit_test(intervals_cover_the_exact_curve),
        cmocka_unit_test(mean_and_width_are_exact_on_a_column),
        cmocka_unit_test(threads_do_not_change_the_result),
        cmocka_unit_test(thresholds_match_published_values),
        cmocka_unit_test(the_fit_passes_through_three_boards),
        cmocka_unit_test(the_error_is_honest),
        cmocka_unit_test(a_stopped_sweep_holds_the_first_fills),
        cmocka_unit_test(unlike_boards_give_no_threshold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
