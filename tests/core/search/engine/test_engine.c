/* The engines, through their public interface. */
#include <math.h>

#include <ndhex/engine.h>

#include "tests/core/search/engine/setting.h"
#include "tests/support/perfect.h"

static hex_engine *make_engine(const char *kind, int level, int threads, uint64_t seed)
{
    hex_engine_options options = {sizeof options, level, threads, .mebibytes = 1, seed};
    hex_engine *engine = NULL;
    assert_ok(hex_engine_create(kind, &options, &engine, NULL));
    return engine;
}

static hex_choice think(hex_engine *engine, const hex_game *game, uint64_t simulations)
{
    hex_engine_limits limits = {.struct_size = sizeof limits, .simulations = simulations};
    hex_choice choice = HEX_INIT(hex_choice);
    assert_ok(hex_engine_choose(engine, game, &limits, &choice, NULL));
    return choice;
}

static const struct {
    const char *kind, *size, *turns;
    hex_goal goal;
} settings[] = {
    {"lattice", "4x4", "1,2", HEX_GOAL_AXIS},
    {"gale", "5x3", "1,2,2", HEX_GOAL_AXIS},
    {"lattice-facet", "3x3x2", "1,2", HEX_GOAL_AXIS},
    {"lattice-facet", "3x3x3", "1,2,3", HEX_GOAL_AXIS},
    {"gale", "2x5x2", "1,2", HEX_GOAL_WALL},
    {"1,0 0,1", "4x4", "1,2", HEX_GOAL_AXIS},
};

static hex_game *make_nth_setting(size_t index)
{
    return make_setting(settings[index].kind, settings[index].size, settings[index].turns,
                        settings[index].goal, false);
}

static bool wins_with(hex_game *game, int player, hex_cell cell)
{
    size_t actions = hex_game_action_count(game);
    bool wins =
        hex_game_set_up(game, player, cell, NULL) == HEX_OK && hex_game_winner(game) == player;
    hex_game_rewind(game, actions);
    return wins;
}

static int winning_cells(hex_game *game, int player)
{
    int count = 0;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        count += wins_with(game, player, cell);
    }
    return count;
}

static void even_a_beginner_takes_a_win_and_stops_one(void **unused)
{
    (void)unused;
    hex_engine *engine = make_engine("engine", 1, 1, 1);
    int taken = 0;
    int stopped = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        hex_game *game = make_nth_setting(seed / 100);
        play_until_empty(game, hex_game_empty_count(game) - 3 - seed % 7, &(hex_random){seed});
        int mover = hex_game_to_move(game);
        const hex_rules *rules = hex_game_rules(game);
        int next = rules->turns[(hex_game_turn_index(game) + 1) % rules->turn_count];
        hex_cell cell = think(engine, game, 1).move.cell;
        if (winning_cells(game, mover) > 0) {
            require(wins_with(game, mover, cell), "seed %d: %s", (int)seed, moves_of(game).text);
            taken++;
        } else if (next != mover && winning_cells(game, next) == 1) {
            require(wins_with(game, next, cell), "seed %d: %s", (int)seed, moves_of(game).text);
            stopped++;
        }
        hex_game_free(game);
    }
    assert_true(taken > 50 && stopped > 20);
    hex_engine_free(engine);
}

static void it_stops_a_player_who_moves_later(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice", "4x4x4", 3);
    set_up_stones(game, 2, "a1.1 a1.2 a1.3");
    hex_engine *engine = make_engine("engine", 0, 1, 1);
    assert_int_equal(winning_cells(game, 2), 1);
    assert_true(wins_with(game, 2, think(engine, game, 100).move.cell));
    hex_engine_free(engine);
    hex_game_free(game);
}

static void one_simulation_goes_on_through_a_forced_block(void **unused)
{
    (void)unused;
    hex_engine *engine = make_engine("engine", 7, 1, 1);
    int followed = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        hex_game *game = make_game("lattice-facet", "4x4x4", 3);
        play_until_empty(game, 43, &(hex_random){seed});
        const int mover = hex_game_to_move(game);
        const hex_choice choice = think(engine, game, 1);
        assert_ok(hex_game_apply(game, choice.move, NULL));
        if (!hex_game_is_over(game) && winning_cells(game, mover) == 1 &&
            winning_cells(game, (mover + 1) % 3) + winning_cells(game, (mover + 2) % 3) == 0 &&
            choice.visits == 1) {
            assert_true(choice.line_length > 0 && wins_with(game, mover, choice.line[0]));
            followed++;
        }
        hex_game_free(game);
    }
    assert_true(followed > 5);
    hex_engine_free(engine);
}

static void proved_losses_are_candidates_though_other_moves_were_not_tried(void **unused)
{
    (void)unused;
    hex_engine *engine = make_engine("engine", 7, 1, 1);
    int after_untried = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        hex_game *game = make_game("lattice", "5x5", 2);
        play_until_empty(game, 13, &(hex_random){seed});
        think(engine, game, 12);
        hex_choice choice = HEX_INIT(hex_choice);
        size_t count = 0;
        while (hex_engine_candidate(engine, count, &choice)) {
            assert_true(choice.chance >= 0);
            count++;
        }
        assert_true(hex_engine_candidate(engine, count - 1, &choice));
        after_untried +=
            count > 1 && count < hex_game_empty_count(game) && choice.proof == HEX_PROOF_LOSS;
        hex_game_free(game);
    }
    assert_true(after_untried > 3);
    hex_engine_free(engine);
}

static void full_strength_varies_its_first_stone_outside_2d(void **unused)
{
    (void)unused;
    hex_game *game = make_setting("gale", "5x6x3", "1,2,2", HEX_GOAL_WALL, true);
    bool seen[5 * 6 * 3] = {0};
    int different = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        hex_engine *engine = make_engine("engine", 0, 1, seed);
        const hex_cell cell = think(engine, game, 300).move.cell;
        different += !seen[cell];
        seen[cell] = true;
        hex_engine_free(engine);
    }
    assert_true(different >= 3);
    hex_game_free(game);
}

static int play_out(hex_game *game, hex_engine *ours, int seat, hex_engine *theirs)
{
    hex_game_reset(game);
    while (!hex_game_is_over(game)) {
        bool our_turn = hex_game_to_move(game) == seat;
        hex_choice choice = think(our_turn ? ours : theirs, game, our_turn ? 30 : 100);
        assert_ok(hex_game_apply(game, choice.move, NULL));
    }
    return hex_game_winner(game);
}

static void from_the_last_seat_it_beats_uct_which_beats_random(void **unused)
{
    (void)unused;
    hex_engine *engines[] = {make_engine("engine", 0, 1, 1), make_engine("uct", 0, 1, 1),
                             make_engine("random", 0, 1, 1)};
    hex_game *games[] = {make_game("lattice", "7x7", 2), make_game("lattice-facet", "5x5x5", 3),
                         make_game("lattice", "3x3", 2)};
    int wins[3] = {0};
    for (int round = 0; round < 12; round++) {
        if (round < 4) {
            wins[0] += play_out(games[0], engines[0], 1, engines[1]) == 1;
            wins[1] += play_out(games[1], engines[0], 2, engines[1]) == 2;
        }
        wins[2] += play_out(games[2], engines[2], 1, engines[1]) == 0;
    }
    assert_true(wins[0] == 4 && wins[1] >= 3 && wins[2] >= 11);
    for (int index = 0; index < 3; index++) {
        hex_engine_free(engines[index]);
        hex_game_free(games[index]);
    }
}

static void one_seed_repeats_and_another_differs(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice", "8x8", 2);
    hex_engine *engines[] = {make_engine(NULL, 0, 1, 5), make_engine(NULL, 0, 1, 5),
                             make_engine(NULL, 0, 1, 6)};
    for (int move = 0; move < 4; move++) {
        hex_choice first = think(engines[0], game, 150);
        hex_choice again = think(engines[1], game, 150);
        assert_true(first.move.cell == again.move.cell && first.chance == again.chance);
        assert_int_equal(first.simulations, 150);
        assert_true(first.chance != think(engines[2], game, 150).chance);
        assert_ok(hex_game_apply(game, first.move, NULL));
    }
    for (int index = 0; index < 3; index++) {
        hex_engine_free(engines[index]);
    }
    hex_game_free(game);
}

static uint64_t visits_at_root(const hex_engine *engine)
{
    uint64_t visits = 0;
    hex_choice move = HEX_INIT(hex_choice);
    for (size_t rank = 0; hex_engine_candidate(engine, rank, &move); rank++) {
        assert_true(move.chance >= 0 && move.chance <= 1);
        visits += move.visits;
    }
    return visits;
}

static void the_tree_is_reused_only_for_what_follows(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice", "9x9", 2);
    hex_engine *engine = make_engine(NULL, 0, 1, 1);
    play_moves(game, "c3 e5");
    hex_choice choice = think(engine, game, 400);
    assert_int_equal(visits_at_root(engine), 400);
    assert_true(choice.line_length >= 2);
    assert_ok(hex_game_apply(game, choice.move, NULL));
    assert_ok(hex_game_play(game, choice.line[0], NULL));
    think(engine, game, 10);
    assert_true(visits_at_root(engine) > 15);

    play_moves(game, "pass"); /* The same stones, and the other player to move. */
    think(engine, game, 10);
    assert_int_equal(visits_at_root(engine), 10);
    hex_game_reset(game); /* As many actions, and other stones. */
    play_moves(game, "a1 a2 a3 a4 a5");
    think(engine, game, 10);
    assert_int_equal(visits_at_root(engine), 10);
    hex_engine_free(engine);
    hex_game_free(game);
}

static void threads_share_a_tree_that_outgrows_its_memory(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice", "9x9", 2);
    hex_engine *engine = make_engine(NULL, 0, 3, 1);
    hex_choice choice = think(engine, game, 4000); /* One MiB holds some 1,500 nodes. */
    assert_in_range(choice.simulations, 3990, 4000);
    assert_int_equal(visits_at_root(engine), choice.simulations);
    assert_ok(hex_game_apply(game, choice.move, NULL));
    for (size_t index = 0; index < choice.line_length; index++) {
        assert_ok(hex_game_play(game, choice.line[index], NULL));
    }
    hex_engine_free(engine);
    hex_game_free(game);
}

static void it_swaps_a_strong_opening_and_avoids_making_one(void **unused)
{
    (void)unused;
    hex_rules rules = {.struct_size = sizeof rules, .swap = true};
    hex_game *game = make_game_with("lattice", "7x7", &rules);
    hex_engine *engine = make_engine(NULL, 0, 1, 1);
    hex_choice opening = think(engine, game, 600);
    assert_int_not_equal(opening.move.cell, cell_named(hex_game_board(game), "d4"));
    assert_true(opening.chance > 0.35 && opening.chance <= 0.5);
    hex_game_reset(game);
    play_moves(game, "d4");
    hex_choice answer = think(engine, game, 200);
    assert_int_equal(answer.move.kind, HEX_MOVE_SWAP_PIECES);
    assert_true(answer.chance > 0.5);
    hex_game_reset(game);
    play_moves(game, "a1");
    assert_int_equal(think(engine, game, 200).move.kind, HEX_MOVE_PLACE);
    hex_game_free(game);

    game = make_game_with("lattice", "6x4", &rules);
    play_moves(game, "c2");
    assert_int_equal(think(engine, game, 200).move.kind, HEX_MOVE_SWAP_SIDES);
    hex_engine_free(engine);
    hex_game_free(game);
}

static void it_moves_on_odd_boards(void **unused)
{
    (void)unused;
    const char *const sizes[] = {"1x1", "1x70", "70x2", "1x1x1", "2x2x2x2x2x2x2", "70x70"};
    hex_engine *engine = make_engine(NULL, 0, 2, 1);
    for (size_t index = 0; index < COUNT_OF(sizes); index++) {
        hex_game *game = make_game("lattice", sizes[index], 0);
        for (int move = 0; move < 3 && !hex_game_is_over(game); move++) {
            hex_choice choice = think(engine, game, 3);
            assert_true(choice.chance >= 0 && choice.chance <= 1);
            assert_ok(hex_game_apply(game, choice.move, NULL));
        }
        hex_game_free(game);
    }
    hex_engine_free(engine);
}

/* This board has too many pairs of neighbours to list, and the winning step is not among those
 * kept. */
static void it_takes_a_win_along_a_long_step_of_a_crowded_board(void **unused)
{
    (void)unused;
    hex_game *game = make_game("gale", "3x3x3x3x3x3x3x3x3", 2);
    set_up_stones(game, 0, "a1.1.1.1.1.1.1.1 c3.3.3.3.3.3.3.3");
    hex_engine *engine = make_engine(NULL, 1, 1, 1);
    assert_true(wins_with(game, 0, think(engine, game, 1).move.cell));
    hex_engine_free(engine);
    hex_game_free(game);
}

static bool move_now(void *calls, double done)
{
    assert_true(done >= 0 && done <= 1);
    ++*(int *)calls;
    return false;
}

static void every_limit_ends_the_search(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice", "11x11", 2);
    for (size_t kind = 0; kind < 2; kind++) {
        hex_engine *engine = make_engine(hex_engine_kind_name(kind), 0, 2, 1);
        int calls = 0;
        const hex_engine_limits limits[] = {
            {sizeof *limits, .seconds = 1e6, .progress = move_now, .context = &calls},
            {sizeof *limits, .seconds = 1e-3, .simulations = UINT64_MAX},
            {sizeof *limits, .seconds = 1e6, .clock = 1e-2},
        };
        for (size_t index = 0; index < COUNT_OF(limits); index++) {
            hex_choice choice = HEX_INIT(hex_choice);
            assert_ok(hex_engine_choose(engine, game, &limits[index], &choice, NULL));
            assert_true(choice.chance >= 0);
        }
        assert_int_equal(calls, 1);
        hex_engine_free(engine);
    }
    hex_game_free(game);
}

static bool stop_at_once(void *context, double done)
{
    (void)context, (void)done;
    return false;
}

static void stopped_while_measuring_a_huge_board_it_still_blocks(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice-facet", "3x3x3x3x3x3x3x3", 8);
    set_up_stones(game, 1, "a1.1.1.1.1.1.1 b1.1.1.1.1.1.1");
    hex_engine *engine = make_engine(NULL, 0, 1, 1);
    hex_engine_limits limits = {sizeof limits, .seconds = 1e6, .progress = stop_at_once};
    hex_choice choice = HEX_INIT(hex_choice);
    assert_ok(hex_engine_choose(engine, game, &limits, &choice, NULL));
    assert_true(wins_with(game, 1, choice.move.cell) && choice.proof == HEX_PROOF_NONE);
    assert_int_equal(choice.simulations, 0);
    assert_true(choice.chance < 0 && choice.chances[7] < 0);
    hex_engine_free(engine);
    hex_game_free(game);
}

static hex_status choose_first_cell(void *releases, const hex_game *game,
                                    const hex_engine_limits *limits, hex_choice *out,
                                    hex_error *err)
{
    (void)releases, (void)game, (void)limits, (void)err;
    out->move.cell = 0;
    return HEX_OK;
}

static void count_release(void *releases)
{
    ++*(int *)releases;
}

static void a_callers_engine_is_checked_and_released(void **unused)
{
    (void)unused;
    int releases = 0;
    hex_engine_methods methods = {sizeof methods, choose_first_cell, .release = count_release};
    hex_engine *engine = NULL;
    assert_ok(hex_engine_create_custom(&methods, &releases, &engine, NULL));
    hex_game *game = make_game("lattice", "3x3", 2);
    hex_choice choice = think(engine, game, 0);
    assert_true(choice.chance < 0 && choice.move.player == 0);
    assert_true(hex_engine_candidate(engine, 0, &choice) && choice.move.cell == 0);
    assert_false(hex_engine_candidate(engine, 1, &choice));
    assert_ok(hex_game_apply(game, choice.move, NULL));
    hex_error err;
    assert_int_equal(hex_engine_choose(engine, game, NULL, &choice, &err), HEX_ERR_ILLEGAL);
    assert_contains(err.message, "the engine chose an illegal move: a1");
    assert_false(hex_engine_candidate(engine, 0, &choice));
    hex_engine_free(engine);
    assert_int_equal(releases, 1);
    hex_game_free(game);
}

static void bad_requests_are_refused(void **unused)
{
    (void)unused;
    hex_engine *engine = NULL;
    hex_error err;
    assert_int_equal(hex_engine_create("deep", NULL, &engine, &err), HEX_ERR_ARGUMENT);
    assert_contains(err.message, "'deep'");
    hex_engine_options options = {sizeof options, .level = 11};
    assert_int_equal(hex_engine_create(NULL, &options, &engine, &err), HEX_ERR_ARGUMENT);
    options = (hex_engine_options){sizeof options, .mebibytes = HEX_MAX_ENGINE_MEBIBYTES + 1};
    assert_int_equal(hex_engine_create(NULL, &options, &engine, &err), HEX_ERR_TOO_LARGE);
    assert_int_equal(hex_engine_create_custom(NULL, NULL, &engine, &err), HEX_ERR_ARGUMENT);
    assert_null(engine);

    engine = make_engine(NULL, 0, 1, 1);
    hex_game *game = make_game("lattice", "1x1", 2);
    hex_choice choice = HEX_INIT(hex_choice);
    hex_engine_limits limits = {sizeof limits, .seconds = NAN};
    assert_int_equal(hex_engine_choose(engine, game, &limits, &choice, &err), HEX_ERR_ARGUMENT);
    play_moves(game, "a1");
    assert_int_equal(hex_engine_choose(engine, game, NULL, &choice, &err), HEX_ERR_ILLEGAL);
    hex_game_free(game);
    hex_engine_free(engine);
}

static void candidates_give_the_networks_priors(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice-facet", "4x4x4", 3);
    hex_engine_options options = {sizeof options, .threads = 1, .weights = "?", .weights_size = 1};
    hex_engine *engine = NULL;
    assert_int_equal(hex_engine_create(NULL, &options, &engine, NULL), HEX_ERR_ARGUMENT);
    options.weights = NULL;
    assert_ok(hex_engine_create(NULL, &options, &engine, NULL));
    hex_engine_limits limits = {sizeof limits, .simulations = 200};
    hex_choice choice = HEX_INIT(hex_choice);
    assert_ok(hex_engine_choose(engine, game, &limits, &choice, NULL));
    double total = 0;
    for (size_t rank = 0; hex_engine_candidate(engine, rank, &choice); rank++) {
        assert_true(choice.prior > 0);
        total += choice.prior;
    }
    assert_true(total > 0.2 && total < 1.05);
    hex_engine_free(engine);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(candidates_give_the_networks_priors),
        cmocka_unit_test(even_a_beginner_takes_a_win_and_stops_one),
        cmocka_unit_test(it_stops_a_player_who_moves_later),
        cmocka_unit_test(proved_losses_are_candidates_though_other_moves_were_not_tried),
        cmocka_unit_test(full_strength_varies_its_first_stone_outside_2d),
        cmocka_unit_test(one_simulation_goes_on_through_a_forced_block),
        cmocka_unit_test(from_the_last_seat_it_beats_uct_which_beats_random),
        cmocka_unit_test(one_seed_repeats_and_another_differs),
        cmocka_unit_test(the_tree_is_reused_only_for_what_follows),
        cmocka_unit_test(threads_share_a_tree_that_outgrows_its_memory),
        cmocka_unit_test(it_swaps_a_strong_opening_and_avoids_making_one),
        cmocka_unit_test(it_moves_on_odd_boards),
        cmocka_unit_test(it_takes_a_win_along_a_long_step_of_a_crowded_board),
        cmocka_unit_test(every_limit_ends_the_search),
        cmocka_unit_test(stopped_while_measuring_a_huge_board_it_still_blocks),
        cmocka_unit_test(a_callers_engine_is_checked_and_released),
        cmocka_unit_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
