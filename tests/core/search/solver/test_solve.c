/* The solver's limits, threads and table, on positions too large for minimax. */
#include <ndhex/solve.h>

#include <math.h>

#include "tests/support/check.h"
#include "tests/support/perfect.h"

static hex_solution solve(const hex_game *game, hex_solve_options options)
{
    options.struct_size = sizeof options;
    options.threads = options.threads ? options.threads : 1;
    options.table_bytes = options.table_bytes ? options.table_bytes : 1 << 22;
    hex_solution solution = HEX_INIT(hex_solution);
    assert_ok(hex_solve(game, &options, &solution, NULL));
    return solution;
}

static void assert_same_answer(const hex_game *game, hex_solution got, const hex_solution *wanted)
{
    require(got.settled && got.winner == wanted->winner && got.unsettled.count == 0 &&
                got.winning.count == wanted->winning.count,
            "another answer:%s", moves_of(game).text);
    for (size_t i = 0; i < got.winning.count; i++) {
        assert_int_equal(got.winning.moves[i].cell, wanted->winning.moves[i].cell);
    }
    hex_solution_free(&got);
}

static void threads_and_a_tiny_table_change_no_answer(void **state)
{
    (void)state;
    hex_game *games[] = {make_game("lattice", "6x6", 2), make_game("lattice-facet", "3x3x3", 3)};
    play_moves(games[0], "a2");
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        hex_solution plain = solve(games[i], (hex_solve_options){.all = true});
        hex_solve_options others[] = {{.threads = 3}, {.threads = 2, .table_bytes = 1 << 13}};
        for (size_t j = 0; j < COUNT_OF(others); j++) {
            others[j].all = true;
            assert_same_answer(games[i], solve(games[i], others[j]), &plain);
        }
        hex_solution_free(&plain);
        hex_game_free(games[i]);
    }
}

/* With a third player who has resigned, Hex is solved as a race: without H-search or filling in. */
static void both_analysers_give_one_answer(void **state)
{
    (void)state;
    hex_game *classic = make_game("lattice", "5x5", 2);
    hex_game *race = make_game("lattice", "5x5x1", 3);
    for (uint64_t seed = 0; seed < 10; seed++) {
        hex_random random = {seed};
        play_until_empty(classic, 17 + seed % 2, &random);
        hex_game_reset(race);
        assert_ok(hex_game_apply(race, (hex_action){HEX_MOVE_RESIGN, 2, HEX_NO_CELL}, NULL));
        for (size_t i = 0; i < hex_game_action_count(classic); i++) {
            assert_ok(hex_game_apply(race, hex_game_action(classic, i), NULL));
        }
        hex_solution wanted = solve(race, (hex_solve_options){.all = true});
        assert_same_answer(classic, solve(classic, (hex_solve_options){.all = true}), &wanted);
        hex_solution_free(&wanted);
    }
    hex_game_free(classic);
    hex_game_free(race);
}

static void classic_hex_is_known_by_its_steps(void **state)
{
    (void)state;
    hex_game *games[] = {make_game("lattice", "6x6", 2), make_game("1,0 0,1 1,-1", "6x6", 2)};
    hex_solution lattice = solve(games[0], (hex_solve_options){0});
    hex_solution custom = solve(games[1], (hex_solve_options){.nodes = 1000});
    assert_int_equal(custom.winner, 0);
    assert_int_equal(custom.nodes, lattice.nodes);
    hex_solution_free(&lattice);
    hex_solution_free(&custom);
    hex_game_free(games[0]);
    hex_game_free(games[1]);
}

static bool refuse(void *calls, double done)
{
    (void)done;
    ++*(int *)calls;
    return false;
}

static void a_limit_leaves_it_unsettled(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "9x9", 2);
    int calls = 0;
    hex_solve_options limits[] = {
        {.nodes = 5}, {.seconds = 1e-9}, {.progress = refuse, .context = &calls}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        limits[i].all = true;
        hex_solution solution = solve(game, limits[i]);
        assert_false(solution.settled);
        assert_int_equal(solution.winner, HEX_NO_PLAYER);
        assert_int_equal(solution.line.count + solution.winning.count, 0);
        assert_int_equal(solution.unsettled.count, 81);
        assert_int_equal(solution.nodes, i == 0 ? 5 : 1);
        hex_solution_free(&solution);
    }
    assert_int_equal(calls, 1);
    hex_game_free(game);
}

/* A board two columns wide, on which a gap in every other row is filled by either of two cells.
 * That is more groups than a reduced graph has anchors. */
static void a_chain_of_seventy_bridges_holds(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "2x141", 2);
    for (int row = 0; row < 141; row += 2) {
        for (int column = 0; column < 2; column++) {
            hex_cell cell = hex_board_cell_at(hex_game_board(game), (int[]){row, column});
            assert_ok(hex_game_set_up(game, 0, cell, NULL));
        }
    }
    play_moves(game, "pass");
    hex_solution solution = solve(game, (hex_solve_options){.skip_line = true});
    assert_int_equal(solution.winner, 0);
    hex_solution_free(&solution);
    hex_game_free(game);
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    hex_game *small = make_game("lattice", "3x3", 2);
    hex_game *large = make_game("lattice", "65x64", 2);
    hex_solution solution = HEX_INIT(hex_solution);
    hex_error err;
    assert_int_equal(hex_solve(large, NULL, &solution, &err), HEX_ERR_TOO_LARGE);
    assert_contains(err.message, "4160 cells");
    hex_solve_options bad[] = {{.players = 4}, {.seconds = NAN}, {.threads = -1}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        bad[i].struct_size = sizeof bad[i];
        assert_int_equal(hex_solve(small, &bad[i], &solution, NULL), HEX_ERR_ARGUMENT);
    }
    hex_game_free(small);
    hex_game_free(large);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_a_tiny_table_change_no_answer),
        cmocka_unit_test(both_analysers_give_one_answer),
        cmocka_unit_test(classic_hex_is_known_by_its_steps),
        cmocka_unit_test(a_limit_leaves_it_unsettled),
        cmocka_unit_test(a_chain_of_seventy_bridges_holds),
        cmocka_unit_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
