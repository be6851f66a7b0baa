#include "tests/support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/count.h>
#include <ndhex/fill.h>

#include "base/random.h"

static hex_count_result count(const hex_board *board, hex_count_options options)
{
    options.struct_size = sizeof options;
    hex_count_result result = HEX_INIT(hex_count_result);
    hex_error err;
    require(hex_count(board, &options, &result, &err) == HEX_OK, "%s", err.message);
    assert_true(result.complete);
    return result;
}

static uint64_t value_of(hex_count_number number)
{
    return strtoull(number.digits, NULL, 10);
}

static void require_as_every_fill(const hex_board *board, int players, const char *name)
{
    hex_fill_options options = {sizeof options, players, 1, .all = true};
    hex_fill *fill = NULL;
    hex_fill_counts plain = HEX_INIT(hex_fill_counts);
    assert_ok(hex_fill_create(board, &options, &fill, NULL));
    assert_ok(hex_fill_run(fill, 0, hex_fill_total(fill), NULL, NULL, &plain, NULL));
    hex_count_result fast = count(board, (hex_count_options){.players = players});
    bool same = value_of(fast.fills) == plain.fills;
    for (int i = 0; i <= players; i++) {
        same &= value_of(fast.winner_counts[i]) == plain.winner_counts[i];
        same &= i == players || value_of(fast.crossings[i]) == plain.crossings[i];
    }
    require(same, "%s %s, %d players", name, hex_size_name(board).text, players);
    hex_count_result_free(&fast);
    hex_fill_free(fill);
}

static void counts_are_those_of_every_fill(void **state)
{
    (void)state;
    static const char *const kinds[] = {"lattice", "lattice-facet", "gale"};
    static const struct {
        const char *size;
        int players;
    } cases[] = {{"1x1", 2},         {"1x4", 2},
                 {"5x4", 2},         {"2x2x3", 3},
                 {"3x3x2", 2},       {"3x1x4", 3},
                 {"2x2x2x2", 2},     {"2x1x2x2", 4},
                 {"1x2x1x3x1x1", 6}, {"1x1x1x1x1x2x1x1x1x2", 10}};
    for (size_t i = 0; i < COUNT_OF(kinds) * COUNT_OF(cases); i++) {
        const char *kind = kinds[i % COUNT_OF(kinds)];
        hex_board *board = make_board(kind, cases[i / COUNT_OF(kinds)].size);
        require_as_every_fill(board, cases[i / COUNT_OF(kinds)].players, kind);
        hex_board_free(board);
    }
}

/* Many of these boards fall apart, or cannot be crossed at all. */
static void random_custom_boards_count_like_every_fill(void **state)
{
    (void)state;
    static const char *const sizes[] = {"2x2x3", "3x2x2", "2x3x3", "4x2x2"};
    for (uint64_t seed = 0; seed < 40; seed++) {
        hex_random random = hex_random_stream(seed, 0);
        char steps[160] = "";
        for (uint32_t left = 1 + hex_random_below(&random, 8); left > 0; left--) {
            int code = (int)hex_random_below(&random, 13);
            snprintf(steps + strlen(steps), 16, "%d,%d,%d ", code % 3 - 1, code / 3 % 3 - 1,
                     code / 9 - 1);
        }
        hex_board *board = make_board(steps, sizes[seed % 4]);
        require_as_every_fill(board, seed % 4 < 2 ? 3 : 2, steps);
        hex_board_free(board);
    }
}

/* Another program made these, and inclusion and exclusion confirmed the first. */
static void larger_boards_have_their_known_counts(void **state)
{
    (void)state;
    static const struct {
        const char *kind, *size, *winners[4];
        int threads;
    } cases[] = {
        {"lattice-facet",
         "3x3x3",
         {"12627857820", "1722171045129", "4258642727706", "1632155854332"},
         1},
        {"gale", "3x3x3", {"0", "1349515777317", "4295233779126", "1980847928544"}, 1},
        {"lattice-facet",
         "3x4x4",
         {"39813772272888756552", "10255004809532871355781", "43285906004708163107102",
          "26185718490358586643926"},
         3},
        {"lattice", "11x11", {"0", "2658455991569831745807614120560689152", "0"}, 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_board *board = make_board(cases[i].kind, cases[i].size);
        hex_count_result result = count(board, (hex_count_options){.threads = cases[i].threads});
        for (int winners = 0; winners <= result.players; winners++) {
            assert_string_equal(result.winner_counts[winners].digits, cases[i].winners[winners]);
        }
        hex_count_result_free(&result);
        hex_board_free(board);
    }
}

/* The spanning sets of the n x n square grid, which Mertens counts in arXiv:2109.12102. */
static void the_square_grid_has_its_published_counts(void **state)
{
    (void)state;
    static const char *const spanning[] = {
        "1", "7", "197", "22193", "10056959", "18287614751", "133267613878665"};
    static const char *const three_by_three[] = {"0",  "0",  "0",  "3", "22",
                                                 "59", "67", "36", "9", "1"};
    for (int side = 1; side <= 7; side++) {
        char size[16];
        snprintf(size, sizeof size, "%dx%d", side, side);
        hex_board *board = make_board("1,0 0,1", size);
        hex_count_result result = count(board, (hex_count_options){.by_stones = true});
        assert_string_equal(result.crossings[0].digits, spanning[side - 1]);
        uint64_t sum = 0;
        for (int stones = 0; stones <= side * side; stones++) {
            sum += value_of(result.by_stones[1][stones]);
            if (side == 3) {
                assert_string_equal(result.by_stones[0][stones].digits, three_by_three[stones]);
            }
        }
        assert_int_equal(sum, value_of(result.crossings[1]));
        hex_count_result_free(&result);
        hex_board_free(board);
    }
}

/* The weighted count comes from the product, and the polynomial from one diagram alone. */
static void weights_agree_with_the_polynomial(void **state)
{
    (void)state;
    static const double weights[][3] = {{0.2, 0.3, 0.5}, {1, 0, 2}, {1, 1, 2}, {M_PI, M_E, 1}};
    hex_board *board = make_board("lattice-facet", "3x3x3");
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        const double *own = weights[i];
        hex_count_result result = count(
            board, (hex_count_options){.weights = {own[0], own[1], own[2]}, .by_stones = true});
        for (int player = 0; player < 3; player++) {
            double share = own[player] / (own[0] + own[1] + own[2]);
            double chance = 0;
            for (int stones = 0; stones <= 27; stones++) {
                chance += (double)value_of(result.by_stones[player][stones]) * pow(share, stones) *
                          pow(1 - share, 27 - stones);
            }
            assert_true(fabs(result.crossings[player].share - chance) < 1e-11);
        }
        if (i == 0) {
            assert_string_equal(result.fills.digits, "1000000000000000000000000000");
        }
        hex_count_result_free(&result);
    }
    hex_board_free(board);
}

static void a_share_below_a_double_keeps_its_logarithm(void **state)
{
    (void)state;
    hex_board *board = make_board("lattice", "1x2000");
    hex_count_result result = count(board, (hex_count_options){0});
    assert_string_equal(result.crossings[0].digits, "1");
    assert_int_equal(strlen(result.fills.digits), 603);
    assert_true(fabs(result.crossings[0].log10_share + 2000 * log10(2)) < 1e-9);
    hex_count_result_free(&result);
    hex_board_free(board);
}

static void a_refusal_names_a_size_that_fits(void **state)
{
    (void)state;
    static const char *const sizes[] = {"4x4x4", "9x9x9", "40x40x40"};
    hex_count_options options = {sizeof options, .threads = 1, .memory = 200000};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        hex_board *board = make_board("lattice-facet", sizes[i]);
        hex_count_result result = HEX_INIT(hex_count_result);
        hex_error err;
        assert_int_equal(hex_count(board, &options, &result, &err), HEX_ERR_TOO_LARGE);
        assert_null(result.fills.digits);
        char size[32];
        assert_int_equal(sscanf(strrchr(err.message, '.'), ". %31s fits", size), 1);
        hex_board *smaller = make_board("lattice-facet", size);
        result = count(smaller, options);
        assert_true(result.memory <= options.memory);
        hex_count_result_free(&result);
        hex_board_free(smaller);
        hex_board_free(board);
    }
}

static bool stop(void *context, double done)
{
    (void)context;
    (void)done;
    return false;
}

static void a_stopped_count_gives_no_numbers(void **state)
{
    (void)state;
    hex_board *board = make_board("gale", "4x4x4");
    hex_count_options options = {sizeof options, .by_stones = true, .progress = stop};
    hex_count_result result = HEX_INIT(hex_count_result);
    assert_ok(hex_count(board, &options, &result, NULL));
    assert_false(result.complete);
    assert_null(result.fills.digits);
    assert_null(result.by_stones[0]);
    hex_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_those_of_every_fill),
        cmocka_unit_test(random_custom_boards_count_like_every_fill),
        cmocka_unit_test(larger_boards_have_their_known_counts),
        cmocka_unit_test(the_square_grid_has_its_published_counts),
        cmocka_unit_test(weights_agree_with_the_polynomial),
        cmocka_unit_test(a_share_below_a_double_keeps_its_logarithm),
        cmocka_unit_test(a_refusal_names_a_size_that_fits),
        cmocka_unit_test(a_stopped_count_gives_no_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
