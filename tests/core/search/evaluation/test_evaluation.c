/* What the engine measures in a position, against the referee and against plain code. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/search/evaluation/evaluator.h"
#include "core/search/evaluation/ranking.h"
#include "core/search/evaluation/routes.h"
#include "tests/core/search/engine/setting.h"
#include "tests/support/check.h"
#include "tests/support/perfect.h"

enum { MOST_CELLS = 128 };

typedef struct {
    hex_net *weights;
    hex_evaluation_context context;
    hex_evaluator evaluator;
} bench;

static void open_bench(bench *at, const hex_game *game)
{
    at->weights = hex_net_load(NULL);
    require(at->weights && hex_evaluation_context_open(&at->context, game, at->weights) &&
                hex_evaluator_open(&at->evaluator, &at->context),
            "out of memory");
}

static void close_bench(bench *at)
{
    hex_evaluator_close(&at->evaluator);
    hex_evaluation_context_close(&at->context);
    free(at->weights);
}

static void evaluate(bench *at, const hex_game *game, bool brief, hex_random *random)
{
    int8_t *stones = malloc(hex_board_cells(hex_game_board(game)));
    require(stones, "out of memory");
    hex_search_state state;
    hex_state_read(&state, stones, game);
    hex_evaluate(&at->evaluator, &state, brief, random);
    free(stones);
}

static bool owns(const hex_playouts *games, int side, int site, int lane)
{
    return games->stones[side][site][lane / 64] >> lane % 64 & 1;
}

/* One lane as a game whose first player is OWN, with the colour of one site changed or none. */
static int winner_of_lane(hex_game *full, const hex_playouts *games, int lane, int changed)
{
    hex_game_reset(full);
    for (int row = 0; row < games->rows; row++) {
        for (int column = 0; column < games->columns; column++) {
            int site = games->origin + row * games->stride + column;
            assert_true(owns(games, HEX_OWN, site, lane) != owns(games, HEX_OTHER, site, lane));
            int player = owns(games, HEX_OTHER, site, lane) != (site == changed);
            assert_ok(hex_game_set_up(full, player, (hex_cell)(row + column * games->rows), NULL));
        }
    }
    return hex_game_winner(full);
}

static void playouts_agree_with_the_referee_in_every_lane(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice", "5x5", 2);
    hex_game *full = make_game("lattice", "5x5", 2);
    bench at;
    open_bench(&at, game);
    for (uint64_t seed = 0; seed < 6; seed++) {
        hex_random random = {seed};
        play_until_empty(game, 25 - 2 * seed - seed % 2, &random);
        evaluate(&at, game, false, &random);
        const hex_playouts *games = hex_planar_playouts(at.evaluator.planar);
        int winners[HEX_LANES];
        int own_wins = 0;
        for (int lane = 0; lane < HEX_LANES; lane++) {
            winners[lane] = winner_of_lane(full, games, lane, -1);
            own_wins += winners[lane] == HEX_OWN;
        }
        assert_int_equal(games->own_wins, own_wins);
        for (int index = 0; index < games->empty_count; index++) {
            int site = games->empty[index];
            int saves[2] = {0, 0};
            for (int lane = 0; lane < HEX_LANES; lane++) {
                int winner = winner_of_lane(full, games, lane, site);
                saves[winner] += winner != winners[lane];
            }
            assert_int_equal(games->tallies[site].saves[HEX_OWN], saves[HEX_OWN]);
            assert_int_equal(games->tallies[site].saves[HEX_OTHER], saves[HEX_OTHER]);
        }
    }
    close_bench(&at);
    hex_game_free(full);
    hex_game_free(game);
}

static void playouts_hold_bridges_and_ziggurats(void **unused)
{
    (void)unused;
    const char *const chains[][2] = {{"lattice", "e3 d5 c7"}, {"gale", "e3 f5 g7"}};
    for (size_t index = 0; index < COUNT_OF(chains); index++) {
        hex_game *game = make_game(chains[index][0], "9x9", 2);
        set_up_stones(game, 0, chains[index][1]);
        bench at;
        open_bench(&at, game);
        for (uint64_t seed = 0; seed < 8; seed++) {
            evaluate(&at, game, false, &(hex_random){seed});
            /* All but the lane where the mover gets no cell. */
            assert_int_equal(hex_planar_playouts(at.evaluator.planar)->own_wins, HEX_LANES - 1);
        }
        close_bench(&at);
        hex_game_free(game);
    }
}

static void require_same_evaluation(const hex_evaluator *a, const hex_evaluator *b)
{
    assert_int_equal(a->features.count, b->features.count);
    assert_memory_equal(a->chances, b->chances, (size_t)a->context->rules.players * sizeof(float));
    assert_memory_equal(a->priors, b->priors, a->features.count * sizeof(float));
}

static void hold_kernels_equal(hex_game *game, const hex_net_arithmetic *arithmetic)
{
    bench fast;
    bench plain;
    open_bench(&fast, game);
    open_bench(&plain, game);
    fast.evaluator.arithmetic = arithmetic;
    plain.evaluator.arithmetic = &hex_net_arithmetic_plain;
    if (plain.evaluator.planar) {
        hex_planar_free(plain.evaluator.planar);
        plain.evaluator.planar =
            hex_planar_create(hex_game_board(game), &hex_search_kernel_portable);
    }
    const size_t cells = (size_t)hex_board_cells(hex_game_board(game));
    for (uint64_t seed = 0; seed < 12; seed++) {
        play_until_empty(game, cells - seed * cells / 30, &(hex_random){seed});
        evaluate(&fast, game, false, &(hex_random){seed});
        evaluate(&plain, game, false, &(hex_random){seed});
        require_same_evaluation(&fast.evaluator, &plain.evaluator);
    }
    close_bench(&fast);
    close_bench(&plain);
}

static void every_kernel_gives_the_same_evaluation(void **unused)
{
    (void)unused;
    hex_game *games[] = {make_game("lattice", "9x7", 2), make_game("lattice-facet", "5x5x3", 3),
                         make_game("gale", "3x3x3x3", 4),
                         make_setting("gale", "5x6x3", "1,2,2", HEX_GOAL_WALL, false)};
    for (size_t index = 0; index < COUNT_OF(games); index++) {
        for (size_t kernel = 0; hex_net_arithmetic_at(kernel + 1) || kernel == 0; kernel++) {
            hold_kernels_equal(games[index], hex_net_arithmetic_at(kernel));
        }
        hex_game_free(games[index]);
    }
}

/* The cell that has the coordinates of this one, with axes 1 and 2 exchanged. */
static hex_cell turned(const hex_board *from, const hex_board *to, hex_cell cell)
{
    int at[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(from, cell, at);
    return (hex_cell)at[0] + (hex_cell)at[2] * hex_board_stride(to, 1) +
           (hex_cell)at[1] * hex_board_stride(to, 2);
}

static void the_network_is_blind_to_an_exchange_of_spare_axes(void **unused)
{
    (void)unused;
    hex_game *games[2] = {make_setting("gale", "5x6x3", "1,2,2", HEX_GOAL_WALL, false),
                          make_setting("gale", "3x6x5", "1,2,2", HEX_GOAL_WALL, false)};
    const hex_board *boards[2] = {hex_game_board(games[0]), hex_game_board(games[1])};
    play_moves(games[0], "c3.2 c4.2 b4.1 d4.2 d5.3 e5.2 a2.1");
    for (size_t index = 0; index < hex_game_action_count(games[0]); index++) {
        hex_cell cell = turned(boards[0], boards[1], hex_game_action(games[0], index).cell);
        assert_ok(hex_game_play(games[1], cell, NULL));
    }
    bench at[2];
    for (int which = 0; which < 2; which++) {
        open_bench(&at[which], games[which]);
        evaluate(&at[which], games[which], false, &(hex_random){1});
    }
    float spread = 0;
    for (hex_cell cell = 0; cell < hex_board_cells(boards[0]); cell++) {
        float logit = hex_net_policy_logit(at[0].evaluator.pass, (uint32_t)cell);
        uint32_t image = (uint32_t)turned(boards[0], boards[1], cell);
        assert_true(fabsf(logit - hex_net_policy_logit(at[1].evaluator.pass, image)) < 0.1F);
        spread = fmaxf(spread, fabsf(logit - hex_net_policy_logit(at[0].evaluator.pass, 0)));
    }
    assert_true(spread > 2);
    for (int which = 0; which < 2; which++) {
        close_bench(&at[which]);
        hex_game_free(games[which]);
    }
}

static void both_mirror_images_of_hex_look_the_same(void **unused)
{
    (void)unused;
    hex_game *games[2] = {make_game("lattice", "7x7", 2), make_game("gale", "7x7", 2)};
    play_moves(games[0], "d4 c6 b6 e2");
    play_moves(games[1], "d4 e6 f6 c2");
    bench at[2];
    for (int which = 0; which < 2; which++) {
        open_bench(&at[which], games[which]);
        evaluate(&at[which], games[which], false, &(hex_random){1});
    }
    require_same_evaluation(&at[0].evaluator, &at[1].evaluator);
    for (int which = 0; which < 2; which++) {
        close_bench(&at[which]);
        hex_game_free(games[which]);
    }
}

static int count_winning_cells(hex_game *game, int player)
{
    size_t actions = hex_game_action_count(game);
    int count = 0;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            assert_ok(hex_game_set_up(game, player, cell, NULL));
            count += hex_game_winner(game) == player;
            hex_game_rewind(game, actions);
        }
    }
    return count;
}

static void threats_are_exact(void **unused)
{
    (void)unused;
    const char *const boards[][2] = {
        {"lattice", "6x4"}, {"gale", "4x5"}, {"lattice", "1x3"}, {"lattice-facet", "3x4x3"}};
    int threats = 0;
    for (size_t index = 0; index < COUNT_OF(boards); index++) {
        hex_game *game = make_game(boards[index][0], boards[index][1], 0);
        bench at;
        open_bench(&at, game);
        uint32_t cells = (uint32_t)hex_game_empty_count(game);
        for (uint64_t seed = 0; seed < 60; seed++) {
            hex_random random = {seed};
            play_until_empty(game, cells - hex_random_below(&random, cells / 2 + 1), &random);
            evaluate(&at, game, true, &random);
            for (int player = 0; player < hex_game_players(game); player++) {
                int count = count_winning_cells(game, player);
                require(at.evaluator.features.players[player].threat_count == count, "%s %s: %s",
                        boards[index][0], boards[index][1], moves_of(game).text);
                threats += count;
            }
        }
        close_bench(&at);
        hex_game_free(game);
    }
    assert_true(threats > 50);
}

static void routes_match_the_referees_distances(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice-facet", "4x5x3", 3);
    hex_adjacency graph;
    assert_true(hex_adjacency_build(&graph, hex_game_board(game)));
    hex_router *router = hex_router_create(&graph);
    hex_route_cell cells[MOST_CELLS];
    hex_route_features routes = {.cells = cells};
    for (uint64_t seed = 0; seed < 60; seed++) {
        play_until_empty(game, 60 - seed / 2, &(hex_random){seed});
        int player = (int)(seed % 3);
        hex_router_measure(router, hex_game_stones(game), player, &routes);
        int distance = 0;
        assert_ok(hex_game_distance(game, player, &distance, NULL));
        assert_int_equal(routes.distance, distance);
        size_t actions = hex_game_action_count(game);
        float shares = 0;
        for (hex_cell cell = 0; cell < 60 && distance > 0; cell++) {
            int after = distance;
            if (hex_game_set_up(game, player, cell, NULL) == HEX_OK) {
                assert_ok(hex_game_distance(game, player, &after, NULL));
                hex_game_rewind(game, actions);
            }
            assert_int_equal(cells[cell].detour == 0, after < distance);
            shares += cells[cell].detour == 0 ? cells[cell].share : 0;
        }
        assert_true(distance < 0 || fabsf(shares - (float)distance) < 1e-3F);
    }
    hex_router_free(router);
    hex_adjacency_free(&graph);
    hex_game_free(game);
}

static void turns_are_counted_without_those_who_resigned(void **unused)
{
    (void)unused;
    hex_rules rules = HEX_INIT(hex_rules);
    assert_ok(hex_turns_parse("1,2,3,3,2,1", &rules, NULL));
    hex_game *game = make_game_with("lattice", "4x4x4", &rules);
    play_moves(game, "a1.1 resign");
    int8_t stones[MOST_CELLS];
    hex_search_state state;
    hex_state_read(&state, stones, game); /* To come: 3 3 1 1 3 3 1 1 */
    assert_int_equal(hex_state_mover(&state), 2);
    assert_int_equal(hex_state_plies_before(&state, 0, 3), 6);
    assert_int_equal(hex_state_plies_before(&state, 2, 4), 5);
    assert_int_equal(hex_state_turns_within(&state, 0, 7), 3);
    assert_int_equal(hex_state_turns_within(&state, 1, 7), 0);
    hex_game_free(game);
}

static void ranking_finds_the_best_in_order(void **unused)
{
    (void)unused;
    for (size_t wanted = 1; wanted < 40; wanted += 3) {
        hex_ranked entries[31];
        for (uint32_t item = 0; item < 31; item++) {
            entries[item] = (hex_ranked){(float)(item * 12 % 31), item};
        }
        size_t kept = hex_rank_best(entries, 31, wanted);
        assert_int_equal(kept, wanted < 31 ? wanted : 31);
        for (size_t rank = 0; rank < kept; rank++) {
            assert_int_equal(entries[rank].item * 12 % 31, 30 - rank);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playouts_agree_with_the_referee_in_every_lane),
        cmocka_unit_test(playouts_hold_bridges_and_ziggurats),
        cmocka_unit_test(every_kernel_gives_the_same_evaluation),
        cmocka_unit_test(the_network_is_blind_to_an_exchange_of_spare_axes),
        cmocka_unit_test(both_mirror_images_of_hex_look_the_same),
        cmocka_unit_test(threats_are_exact),
        cmocka_unit_test(routes_match_the_referees_distances),
        cmocka_unit_test(turns_are_counted_without_those_who_resigned),
        cmocka_unit_test(ranking_finds_the_best_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
