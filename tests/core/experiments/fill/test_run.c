#include "tests/core/experiments/fill/twins.h"
#include <math.h>
#include <stdlib.h>

#include "base/random.h"

static hex_fill_counts run(hex_fill *fill, uint64_t first, uint64_t count)
{
    hex_fill_counts counts = HEX_INIT(hex_fill_counts);
    assert_ok(hex_fill_run(fill, first, count, NULL, NULL, &counts, NULL));
    return counts;
}

static void every_fill_gives_the_exact_counts(void **state)
{
    (void)state;
    static const struct {
        const char *kind, *size;
        int players;
        uint64_t fills, crossings[3], winner_counts[4];
    } known[] = {{"lattice", "3x3", 2, 512, {256, 256}, {0, 512, 0}},
                 {"lattice", "4x3", 2, 4096, {2587, 1509}, {0, 4096, 0}},
                 {"lattice", "1x4", 2, 16, {1, 15}, {0, 16, 0}},
                 {"lattice", "2x2x2", 2, 256, {212, 212}, {0, 88, 168}},
                 {"lattice", "2x2x2", 3, 6561, {3681, 3681, 3681}, {0, 2571, 3498, 492}},
                 {"gale", "2x2x2", 3, 6561, {3393, 3393, 3393}, {0, 3267, 2970, 324}},
                 {"lattice-facet", "2x2x2", 3, 6561, {3329, 3329, 3329}, {30, 3393, 2820, 318}},
                 {"gale", "2x2x3", 3, 531441, {366705, 366705, 171969}, {0, 197821, 293302, 40318}},
                 {"lattice-facet",
                  "2x2x3",
                  3,
                  531441,
                  {359025, 359025, 163633},
                  {1512, 214349, 279406, 36174}},
                 {"gale",
                  "2x2x2x2",
                  3,
                  43046721,
                  {35084097, 35084097, 35084097},
                  {0, 1989819, 19908234, 21148668}}};
    /* The last takes seconds under a sanitizer. */
    for (size_t i = 0; i < COUNT_OF(known) - (getenv("NDHEX_SANITIZED") != NULL); i++) {
        fill_case wanted = {known[i].kind, known[i].size, known[i].players, .all = true};
        hex_fill *fill = make_fill(&wanted, 0, NULL, 1);
        assert_int_equal(hex_fill_total(fill), known[i].fills);
        hex_fill_counts counts = run(fill, 0, known[i].fills);
        assert_int_equal(counts.fills, known[i].fills);
        assert_memory_equal(counts.crossings, known[i].crossings, sizeof known[i].crossings);
        assert_memory_equal(counts.winner_counts, known[i].winner_counts,
                            sizeof known[i].winner_counts);
        hex_fill_free(fill);
    }
}

static void count_one_by_one(hex_fill_counts *counts, const hex_verdicts *verdicts, int players)
{
    for (size_t fill = verdicts->from; fill < verdicts->to; fill++) {
        int winners = 0;
        for (int player = 0; player < players; player++) {
            bool won = verdicts->won[player][fill / 64] >> fill % 64 & 1;
            counts->crossings[player] += won;
            winners += won;
        }
        if (winners == 0 && counts->first_draw == HEX_NO_FILL) {
            counts->first_draw = verdicts->base + fill;
        }
        counts->winner_counts[winners]++;
        counts->fills++;
    }
}

static void the_tally_equals_a_count_of_each_fill(void **state)
{
    (void)state;
    hex_random random = hex_random_stream(7, 0);
    for (int trial = 0; trial < 90; trial++) {
        int players = 2 + trial % (HEX_MAX_PLAYERS - 1);
        hex_fill_counts fast = hex_no_counts();
        hex_fill_counts plain = hex_no_counts();
        for (uint64_t batch = 0; batch < 3; batch++) {
            hex_verdicts verdicts = {.base = batch * HEX_VERDICT_FILLS, .to = HEX_VERDICT_FILLS};
            if (batch != 1) {
                verdicts.to = hex_random_below(&random, trial % 2 ? HEX_VERDICT_FILLS + 1 : 130);
                verdicts.from = hex_random_below(&random, (uint32_t)verdicts.to + 1);
            }
            for (int player = 0; player < players; player++) {
                for (size_t word = 0; word < COUNT_OF(verdicts.won[0]); word++) {
                    verdicts.won[player][word] = trial % 5 ? hex_random_next(&random) : UINT64_MAX;
                }
            }
            hex_fill_tally(&fast, &verdicts, players, hex_isa_at(trial % 2 && hex_isa_at(1)));
            count_one_by_one(&plain, &verdicts, players);
        }
        assert_memory_equal(&fast, &plain, sizeof fast);
    }
}

static void counts_do_not_depend_on_kernel_threads_or_cuts(void **state)
{
    (void)state;
    const fill_case wanted = {"lattice-facet", "3x2x3", .fills = 9001};
    hex_fill *plain = make_fill(&wanted, 5, "reference", 1);
    hex_fill_counts expected = run(plain, 77, wanted.fills);
    assert_true(expected.winner_counts[0] > 1);
    for (size_t i = 0; hex_fill_kernel_name(i); i++) {
        hex_fill *fill = make_fill(&wanted, 5, hex_fill_kernel_name(i), 2 + (int)i % 2);
        hex_fill_counts sum = HEX_INIT(hex_fill_counts);
        const uint64_t cuts[] = {77 + wanted.fills, 4096, 4096, 4095, 130, 77};
        for (size_t cut = 1; cut < COUNT_OF(cuts); cut++) {
            hex_fill_counts part = run(fill, cuts[cut], cuts[cut - 1] - cuts[cut]);
            hex_fill_counts_add(&sum, &part);
        }
        assert_memory_equal(&sum, &expected, sizeof sum);
        hex_fill_free(fill);
    }
    hex_fill_free(plain);
}

static void the_rules_agree_with_each_replayed_fill(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"lattice-facet", "3x3x3", .fills = 150},
                                      {"lattice", "4x3", .fills = 100, .all = true},
                                      {"gale", "4x3x5", 2, .fills = 50, .weights = {1, 4}},
                                      {"lattice", "300x220", .fills = 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_fill *fill = make_fill(&cases[i], 9, NULL, 1);
        for (uint64_t index = 2000; index < 2000 + cases[i].fills; index++) {
            hex_game *game = NULL;
            assert_ok(hex_fill_replay(fill, index, &game, NULL));
            assert_int_equal(hex_game_empty_count(game), 0);
            hex_fill_counts counts = run(fill, index, 1);
            for (int player = 0; player < fill->settings.players; player++) {
                assert_int_equal(counts.crossings[player], hex_game_connected(game) >> player & 1);
            }
            hex_game_free(game);
        }
        hex_fill_free(fill);
    }
}

/* Sliced with a part of a vector left over, sliced in 4D, and tiled. */
static void given_positions_are_refereed_like_games(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"lattice-facet", "3x3x3", 3, .fills = 4200},
                                      {"gale", "2x3x2x3", 3, .fills = 70},
                                      {"lattice", "270x250", 2, .fills = 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_game *game = make_game(cases[i].kind, cases[i].size, cases[i].players);
        const hex_board *board = hex_game_board(game);
        size_t cells = hex_board_cells(board);
        int8_t *stones = test_malloc(cases[i].fills * cells);
        uint16_t *connected = test_malloc(cases[i].fills * sizeof *connected);
        hex_random random = {i};
        for (size_t at = 0; at < cases[i].fills * cells; at++) {
            int owner = (int)hex_random_below(&random, (uint32_t)cases[i].players);
            stones[at] = (int8_t)(hex_random_below(&random, 500) == 0 ? HEX_NO_PLAYER : owner);
        }
        assert_ok(
            hex_fill_referee(board, cases[i].players, stones, cases[i].fills, connected, NULL));
        for (size_t fill = 0; fill < cases[i].fills; fill++) {
            hex_game_reset(game);
            for (hex_cell cell = 0; cell < cells; cell++) {
                int8_t owner = stones[fill * cells + cell];
                assert_ok(owner < 0 ? HEX_OK : hex_game_set_up(game, owner, cell, NULL));
            }
            assert_int_equal(connected[fill], hex_game_connected(game));
        }
        test_free(stones);
        test_free(connected);
        hex_game_free(game);
    }
}

static bool stop_at_once(void *calls, double done)
{
    ++*(int *)calls;
    return !(done >= 0 && done <= 1);
}

static void a_stopped_run_counts_an_unbroken_range(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"gale", "4x4x4", .players = 3},
                                      {"gale", "2000x2000", .players = 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_fill *fill = make_fill(&cases[i], 3, NULL, 3);
        hex_fill_counts counts = HEX_INIT(hex_fill_counts);
        int calls = 0;
        assert_ok(
            hex_fill_run(fill, 100, HEX_MAX_FILLS - 100, stop_at_once, &calls, &counts, NULL));
        assert_int_equal(calls, 1);
        assert_int_equal(fill->chunk_size,
                         fill->method->grain); /* A cut round says nothing of speed. */
        hex_fill_counts expected = run(fill, 100, counts.fills);
        assert_memory_equal(&counts, &expected, sizeof counts);
        hex_fill_free(fill);
    }
}

static void each_gsl_generator_is_fair_and_can_be_replayed(void **state)
{
    (void)state;
    hex_board *board = make_board("lattice", "2x2x2");
    for (size_t i = 1; hex_fill_rng_name(i); i++) {
        hex_fill_options options = {sizeof options, .threads = 1, .rng = hex_fill_rng_name(i)};
        hex_fill *fill = NULL;
        assert_ok(hex_fill_create(board, &options, &fill, NULL));
        hex_fill_counts whole = run(fill, 0, 2000);
        assert_true(fabs((double)whole.crossings[2] / 2000 - 3681.0 / 6561) < 0.045);
        hex_fill_counts sum = run(fill, 300, 1700);
        hex_fill_counts start = run(fill, 0, 300);
        hex_fill_counts_add(&sum, &start);
        assert_memory_equal(&sum, &whole, sizeof sum);
        hex_fill_free(fill);
    }
    hex_board_free(board);
}

static void bad_options_are_refused(void **state)
{
    (void)state;
    enum { SIZE = sizeof(hex_fill_options) };
    static const struct {
        const char *size;
        hex_fill_options options;
        hex_status status;
        const char *message;
    } cases[] = {
        {"3x3", {SIZE, .players = 3}, HEX_ERR_ARGUMENT, "takes 2 to 2"},
        {"3x3", {SIZE, .threads = -1}, HEX_ERR_ARGUMENT, "threads"},
        {"3x3", {SIZE, .kernel = "gpu"}, HEX_ERR_UNSUPPORTED, "portable, tiles, reference"},
        {"3x3", {SIZE, .rng = "dice"}, HEX_ERR_ARGUMENT, "no generator 'dice'"},
        {"3x3", {SIZE, .rng = "taus2", .kernel = "portable"}, HEX_ERR_UNSUPPORTED, "reference"},
        {"3x3", {SIZE, .weights = {1, -1}}, HEX_ERR_ARGUMENT, "player 2 has the weight -1"},
        {"3x3", {SIZE, .weights = {NAN, 1}}, HEX_ERR_ARGUMENT, "player 1 has the weight"},
        {"3x3", {SIZE, .weights = {1, 1, 1}}, HEX_ERR_ARGUMENT, "only 2 play"},
        {"3x3", {SIZE, .weights = {1, 2}, .all = true}, HEX_ERR_ARGUMENT, "every fill once"},
        {"8x8", {SIZE, .all = true}, HEX_ERR_TOO_LARGE, "2^64 fills"},
        {"9000x9000", {SIZE, .kernel = "reference"}, HEX_ERR_TOO_LARGE, "reference kernel"},
        {"200000x200000", {.struct_size = SIZE}, HEX_ERR_TOO_LARGE, "at most 17179869184"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_board *board = make_board("lattice", cases[i].size);
        hex_fill *fill = NULL;
        hex_error err;
        assert_int_equal(hex_fill_create(board, &cases[i].options, &fill, &err), cases[i].status);
        assert_null(fill);
        assert_contains(err.message, cases[i].message);
        hex_board_free(board);
    }
}

static void the_last_fill_is_in_range_and_the_next_is_not(void **state)
{
    (void)state;
    hex_fill *fill = make_fill(&(fill_case){"lattice", "9x7", .all = true}, 0, NULL, 2);
    assert_int_equal(run(fill, HEX_MAX_FILLS - 1, 1).crossings[1], 1);
    hex_fill_counts counts = HEX_INIT(hex_fill_counts);
    hex_game *game = NULL;
    assert_int_equal(hex_fill_run(fill, HEX_MAX_FILLS - 1, 2, NULL, NULL, &counts, NULL),
                     HEX_ERR_ARGUMENT);
    assert_int_equal(hex_fill_run(fill, 2, UINT64_MAX, NULL, NULL, &counts, NULL),
                     HEX_ERR_ARGUMENT);
    assert_int_equal(hex_fill_replay(fill, HEX_MAX_FILLS, &game, NULL), HEX_ERR_ARGUMENT);
    hex_fill_free(fill);
}

static void intervals_match_the_beta_quantiles(void **state)
{
    (void)state;
    /* From scipy.stats.beta.ppf; the one-sided bounds are 1 - 0.05^(1/n) and its mirror. */
    static const struct {
        uint64_t hits, trials;
        double low, high;
    } known[] = {{5, 10, 0.18708602844739855, 0.8129139715526015},
                 {30, 6561, 0.0030870914846390287, 0.006521107091507602},
                 {9, 300000, 1.3717999140610671e-05, 5.694857746591037e-05},
                 {3, 1000000000, 6.186721233228957e-10, 8.76727308867756e-09},
                 {500300, 1000000, 0.49931951850282974, 0.5012804797594197},
                 {999990, 1000000, 0.9999816097211087, 0.9999952046012225},
                 {0, 1000000000000000000, 0, 2.995732273553991e-18},
                 {1, 1, 0.05, 1},
                 {0, 0, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        double low = -1;
        double high = -1;
        assert_ok(hex_fill_interval(known[i].hits, known[i].trials, 0.95, &low, &high, NULL));
        double error = fabs(low - known[i].low) + fabs(high - known[i].high);
        require(error < 1e-6 * (known[i].high - known[i].low), "case %zu: %.17g to %.17g", i, low,
                high);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fill_gives_the_exact_counts),
        cmocka_unit_test(the_tally_equals_a_count_of_each_fill),
        cmocka_unit_test(counts_do_not_depend_on_kernel_threads_or_cuts),
        cmocka_unit_test(the_rules_agree_with_each_replayed_fill),
        cmocka_unit_test(given_positions_are_refereed_like_games),
        cmocka_unit_test(a_stopped_run_counts_an_unbroken_range),
        cmocka_unit_test(each_gsl_generator_is_fair_and_can_be_replayed),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(the_last_fill_is_in_range_and_the_next_is_not),
        cmocka_unit_test(intervals_match_the_beta_quantiles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
