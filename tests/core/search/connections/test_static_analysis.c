/* What the analysers claim without a search, held against minimax. */
#include <string.h>

#include "core/search/connections/analysers.h"
#include "core/search/connections/bitset.h"
#include "core/search/connections/routes.h"
#include "core/search/connections/tactics.h"
#include "tests/support/check.h"
#include "tests/support/perfect.h"

/* Gives the loser every empty cell outside the zone. The winner must still win. */
static void check_zone(hex_game *game, const hex_reduced_graph *reduced, const hex_findings *found)
{
    size_t start = hex_game_action_count(game);
    for (size_t vertex = 0; vertex < reduced->count; vertex++) {
        hex_cell cell = reduced->cells[vertex];
        if (!hex_bitset_has(found->zone, vertex) && hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            assert_ok(hex_game_set_up(game, 1 - found->winner, cell, NULL));
        }
    }
    require(wins_by_minimax(game, found->winner), "zone:%s", moves_of(game).text);
    hex_game_rewind(game, start);
}

static void check_moves(hex_game *game, const hex_reduced_graph *reduced, const hex_findings *found)
{
    int mover = hex_game_to_move(game);
    bool listed_wins = false;
    for (size_t i = 0; i < found->count && !listed_wins; i++) {
        listed_wins = wins_after(game, reduced->cells[found->moves[i].vertex], mover);
    }
    require(listed_wins == wins_by_minimax(game, mover), "moves:%s", moves_of(game).text);
    for (size_t vertex = 0; vertex < reduced->count; vertex++) {
        hex_cell cell = reduced->cells[vertex];
        if (!hex_bitset_has(found->open, vertex) && hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            require(!wins_after(game, cell, mover), "must-play:%s", moves_of(game).text);
        }
    }
}

/* Plays on from the reduced graph, so that connections are updated and not derived afresh. */
static void check_analyser(const char *size, const char *turns)
{
    hex_rules rules = HEX_INIT(hex_rules);
    assert_ok(hex_turns_parse(turns, &rules, NULL));
    hex_game *game = make_game_with("lattice", size, &rules);
    size_t decided = 0;
    size_t searched = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        hex_random random = {seed};
        play_until_empty(game, 9 + seed % 3, &random);
        hex_game *root;
        hex_reduced_graph *reduced;
        size_t depth = seed % 7;
        size_t start = hex_game_action_count(game) - depth;
        assert_ok(hex_game_copy(game, &root, NULL));
        hex_game_rewind(root, start);
        assert_ok(hex_reduced_graph_create(root, NULL, &reduced, NULL));
        hex_static_analyser *analyser = hex_static_analyser_create(reduced, 0);
        const hex_findings *found = analyser->methods->examine(analyser, 0, false);
        for (size_t i = 0; i < depth; i++) {
            hex_vertex vertex = hex_reduced_vertex(reduced, hex_game_action(game, start + i).cell);
            analyser->methods->play(analyser, i, vertex, false);
            found = analyser->methods->examine(analyser, i + 1, false);
        }
        check_moves(game, reduced, found);
        if (found->winner != HEX_NO_SIDE) {
            check_zone(game, reduced, found);
        }
        decided += found->winner != HEX_NO_SIDE;
        searched += found->winner == HEX_NO_SIDE;
        hex_static_analyser_free(analyser);
        hex_reduced_graph_free(reduced);
        hex_game_free(root);
    }
    require(decided > 0, "the analyser decided none of %zu positions", searched);
    hex_game_free(game);
}

static void findings_and_zones_hold(void **state)
{
    (void)state;
    check_analyser("5x5", "1,2");
    check_analyser("5x4", "1,2,2,1");
}

/* The solver keeps a distance search of its own, on sets of vertices, for speed. */
static void distances_equal_those_of_the_rules(void **state)
{
    (void)state;
    hex_game *games[] = {make_game("lattice", "10x9", 2), make_game("lattice-facet", "4x4x5", 3)};
    for (uint64_t seed = 0; seed < 40; seed++) {
        hex_game *game = games[seed % 2];
        hex_random random = {seed};
        hex_reduced_graph *reduced;
        hex_route_finder routes;
        play_until_empty(game, 75 - seed, &random);
        assert_ok(hex_reduced_graph_create(game, NULL, &reduced, NULL));
        assert_true(hex_routes_init(&routes, reduced));
        for (size_t vertex = seed % 5; !hex_game_is_over(game) && vertex < reduced->count;
             vertex += 5) {
            int mover = hex_game_to_move(game);
            int distance;
            assert_ok(hex_game_play(game, reduced->cells[vertex], NULL));
            hex_bitset_remove(routes.empty, vertex);
            hex_bitset_add(routes.stones[mover], vertex);
            assert_ok(hex_game_distance(game, mover, &distance, NULL));
            assert_int_equal(hex_routes_distance(&routes, mover),
                             distance == HEX_CUT_OFF ? HEX_NO_ROUTE : distance);
        }
        hex_routes_free(&routes);
        hex_reduced_graph_free(reduced);
    }
    hex_game_free(games[0]);
    hex_game_free(games[1]);
}

static void every_width_finds_the_same(void **state)
{
    (void)state;
    const hex_vc_width *wider[] = {&hex_vc_analysis_128, &hex_vc_analysis_256,
                                   &hex_vc_analysis_512};
    hex_game *game = make_game("lattice", "7x7", 2);
    for (uint64_t seed = 0; seed < 12; seed++) {
        hex_random random = {seed};
        hex_reduced_graph *reduced;
        play_until_empty(game, 42, &random);
        assert_ok(hex_reduced_graph_create(game, NULL, &reduced, NULL));
        hex_static_analyser *analysers[2] = {hex_vc_analysis_64.create(reduced, true),
                                             wider[seed % 3]->create(reduced, true)};
        const hex_findings *found[2];
        for (int i = 0; i < 2; i++) {
            analysers[i]->methods->play(analysers[i], 0, (hex_vertex)(3 * seed), true);
            found[i] = analysers[i]->methods->examine(analysers[i], 1, true);
        }
        assert_int_equal(found[0]->winner, found[1]->winner);
        assert_int_equal(found[0]->open[0], found[1]->open[0]);
        assert_int_equal(found[0]->count, found[1]->count);
        for (size_t i = 0; i < found[0]->count; i++) {
            assert_int_equal(found[0]->moves[i].vertex, found[1]->moves[i].vertex);
        }
        hex_static_analyser_free(analysers[0]);
        hex_static_analyser_free(analysers[1]);
        hex_reduced_graph_free(reduced);
    }
    hex_game_free(game);
}

static void check_tactics(hex_game *game, hex_tactics_result result)
{
    int mover = hex_game_to_move(game);
    bool wins = wins_by_minimax(game, mover);
    bool listed_wins = false;
    assert_true(result.move_count > 0);
    for (size_t i = 0; i < (result.winner == mover ? 1 : result.move_count); i++) {
        listed_wins |= wins_after(game, result.moves[i], mover);
    }
    require(listed_wins == wins && result.winner != (wins ? 1 - mover : mover), "tactics:%s",
            moves_of(game).text);
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (result.filled[cell] != hex_game_stone(game, cell)) {
            assert_ok(hex_game_set_up(game, result.filled[cell], cell, NULL));
        }
    }
    require(wins_by_minimax(game, mover) == wins, "filled:%s", moves_of(game).text);
}

/* The root is far away, and on the larger boards needs the wider sets. */
static void tactics_hold_far_from_the_root(void **state)
{
    (void)state;
    static const char *const sizes[] = {"5x5", "9x9", "12x11", "17x16"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        hex_game *game = make_game("lattice", sizes[i], 2);
        hex_tactics *tactics;
        assert_ok(hex_tactics_create(game, &tactics, NULL));
        for (uint64_t seed = 0; seed < 24U >> i; seed++) {
            hex_random random = {seed};
            play_until_empty(game, 10 - seed % 2, &random);
            int mover = hex_game_to_move(game);
            check_tactics(game, hex_tactics_examine(tactics, hex_game_stones(game), mover));
        }
        hex_tactics_free(tactics);
        hex_game_free(game);
    }
}

static void tactics_refuse_a_race(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x3x3", 2);
    hex_tactics *tactics;
    assert_int_equal(hex_tactics_create(game, &tactics, NULL), HEX_ERR_UNSUPPORTED);
    assert_null(tactics);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_and_zones_hold),
        cmocka_unit_test(distances_equal_those_of_the_rules),
        cmocka_unit_test(every_width_finds_the_same),
        cmocka_unit_test(tactics_hold_far_from_the_root),
        cmocka_unit_test(tactics_refuse_a_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
