#include "tests/support/check.h"

#include <math.h>

#include <ndhex/odds.h>

#include "base/random.h"
#include "core/experiments/odds/sides.h"

static hex_odds_result odds_of(const char *kind, const char *size, hex_odds_options options)
{
    options.struct_size = sizeof options;
    hex_board *board = make_board(kind, size);
    hex_odds *odds = NULL;
    hex_error err;
    require(hex_odds_create((const hex_board *[]){board}, 1, &options, &odds, &err) == HEX_OK, "%s",
            err.message);
    hex_odds_result result = *hex_odds_result_of(odds, 0);
    if (options.keep_draw) {
        require(result.draw, "no draw");
        assert_true(hex_game_connected(result.draw) == 0 && hex_game_empty_count(result.draw) == 0);
    }
    hex_odds_free(odds);
    hex_board_free(board);
    return result;
}

static bool would_cross(hex_game *game, const hex_sides *sides, const uint8_t *values,
                        hex_cell cell, int player)
{
    hex_game_reset(game);
    for (hex_cell other = 0; other < sides->cells; other++) {
        if (other == cell || hex_sides_owner(values[sides->site_of[other]]) == player) {
            assert_ok(hex_game_set_up(game, player, other, NULL));
        }
    }
    return hex_game_connected(game) != 0;
}

static void sides_refuse_just_the_stones_that_cross(void **state)
{
    (void)state;
    static const struct {
        const char *kind, *size;
        int players;
    } cases[] = {{"lattice-facet", "4x3x5", 3},
                 {"gale", "3x1x4", 3},
                 {"lattice", "2x3x2x3", 3},
                 {"1,0 0,1", "6x7", 2},
                 {"1,1,0 0,1,-1 1,0,1", "4x4x3", 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_game *game = make_game(cases[i].kind, cases[i].size, cases[i].players);
        hex_sides sides;
        require(hex_sides_init(&sides, hex_game_board(game), cases[i].players), "out of memory");
        uint8_t *values = test_calloc(sides.sites, 1);
        hex_random random = {i};
        for (int move = 0; move < 2000; move++) {
            hex_cell cell = hex_random_below(&random, (uint32_t)sides.cells);
            int player = (int)hex_random_below(&random, (uint32_t)cases[i].players);
            values[sides.site_of[cell]] = 0;
            bool crosses = would_cross(game, &sides, values, cell, player);
            require(hex_sides_place(&sides, values, sides.site_of[cell], player) != crosses,
                    "%s %s, move %d", cases[i].kind, cases[i].size, move);
        }
        test_free(values);
        hex_sides_free(&sides);
        hex_game_free(game);
    }
}

/* Of 60 intervals at 95%, more than 8 miss three times in a thousand. */
static void intervals_cover_the_exact_chance(void **state)
{
    (void)state;
    enum { SEEDS = 60 };
    static const hex_odds_method methods[] = {HEX_ODDS_SPLITTING, HEX_ODDS_FILLS};
    double truth = 1512.0 / 531441;
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        int misses = 0;
        double mean = 0;
        double squares = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            hex_odds_result found =
                odds_of("lattice-facet", "2x2x3",
                        (hex_odds_options){.threads = 1, .seed = seed, .method = methods[i]});
            assert_true(found.complete && found.error <= 0.1 * found.probability);
            misses += truth < found.low || truth > found.high;
            mean += (found.probability - truth) / found.error / SEEDS;
            squares += pow((found.probability - truth) / found.error, 2) / SEEDS;
        }
        require(misses <= 8 && fabs(mean) < 0.45 && squares > 0.55 && squares < 1.7,
                "%s: %d misses; in errors, mean %g and mean square %g",
                hex_odds_method_name(methods[i]), misses, mean, squares);
    }
}

static void splitting_agrees_with_counts_on_other_boards(void **state)
{
    (void)state;
    static const struct {
        const char *kind, *size;
        int players;
    } cases[] = {{"lattice-facet", "3x3x3", 3},
                 {"lattice-facet", "2x2x2x2", 4},
                 {"1,0 0,1", "5x7", 2},
                 {"lattice-facet", "2x2x20", 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_odds_options options = {.players = cases[i].players, .keep_draw = true};
        hex_odds_result exact = odds_of(cases[i].kind, cases[i].size, options);
        options.method = HEX_ODDS_SPLITTING;
        hex_odds_result split = odds_of(cases[i].kind, cases[i].size, options);
        assert_true(exact.method == HEX_ODDS_COUNT && exact.error == 0);
        require(fabs(split.probability - exact.probability) < 3.5 * split.error, "%s: %g, not %g",
                cases[i].size, split.probability, exact.probability);
    }
}

static void threads_do_not_change_the_result(void **state)
{
    (void)state;
    for (int method = HEX_ODDS_FILLS; method <= HEX_ODDS_SPLITTING; method++) {
        hex_odds_options options = {
            .threads = 1, .method = (hex_odds_method)method, .error = 0.04, .keep_draw = true};
        hex_odds_result one = odds_of("lattice-facet", "3x3x3", options);
        options.threads = 3;
        hex_odds_result three = odds_of("lattice-facet", "3x3x3", options);
        assert_true(one.probability == three.probability && one.error == three.error);
        assert_true(one.relative_error <= 0.04);
    }
}

static void no_draw_gives_no_number(void **state)
{
    (void)state;
    hex_odds_result split =
        odds_of("gale", "3x3x3", (hex_odds_options){.method = HEX_ODDS_SPLITTING});
    assert_true(split.complete && split.trials > 0 && split.hits == 0);
    assert_true(isnan(split.probability) && isnan(split.error) && isnan(split.high));
    hex_odds_result exact = odds_of("gale", "3x3x3", (hex_odds_options){0});
    assert_true(exact.method == HEX_ODDS_COUNT && exact.probability == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_refuse_just_the_stones_that_cross),
        cmocka_unit_test(intervals_cover_the_exact_chance),
        cmocka_unit_test(splitting_agrees_with_counts_on_other_boards),
        cmocka_unit_test(threads_do_not_change_the_result),
        cmocka_unit_test(no_draw_gives_no_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
