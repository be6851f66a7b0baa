/* What the engine calls proved, and what it chooses, against brute force. */
#include <math.h>

#include <ndhex/engine.h>

#include "tests/core/search/engine/setting.h"
#include "tests/support/perfect.h"

enum { SEEDS = 24, MOST_CELLS = 128, SIMULATIONS = 3000 };

static const struct {
    const char *kind, *size, *turns;
    hex_goal goal;
} settings[] = {
    {"lattice", "4x4", "1,2", HEX_GOAL_AXIS},
    {"gale", "5x3", "1,2,2", HEX_GOAL_AXIS},
    {"1,0 0,1", "4x4", "1,2", HEX_GOAL_AXIS},
    {"lattice-facet", "3x3x2", "1,2", HEX_GOAL_AXIS},
    {"gale", "2x5x2", "1,2", HEX_GOAL_WALL},
    {"lattice", "2x5x2", "1,2,2", HEX_GOAL_WALL},
    {"lattice-facet", "3x4x2", "1,1,2,2,2", HEX_GOAL_WALL},
    {"lattice", "2x2x2", "1,2,3", HEX_GOAL_AXIS},
    {"gale", "2x2x2", "1,2,3", HEX_GOAL_AXIS},
    {"gale", "3x3x3", "1,2,3", HEX_GOAL_AXIS},
    {"lattice-facet", "3x3x3", "1,2,3", HEX_GOAL_AXIS},
    {"lattice-facet", "3x3x3", "1,2,3,3,2,1", HEX_GOAL_AXIS},
    {"lattice-facet", "3x3x2", "1,3,2,1", HEX_GOAL_AXIS},
    {"1,0,0 0,1,0 0,0,1", "2x2x3", "1,2,3,3", HEX_GOAL_AXIS},
    {"lattice-facet", "2x2x2x2", "1,2,3,4", HEX_GOAL_AXIS},
    {"gale", "2x2x2x2", "1,2,3,4,2", HEX_GOAL_AXIS},
};

static int true_winner(hex_game *game)
{
    for (int player = 0; player < hex_game_players(game); player++) {
        if (wins_by_minimax(game, player)) {
            return player;
        }
    }
    return HEX_NO_PLAYER;
}

/* What every move truly is. Returns the best that any is: a win, then no proof, then a loss. */
static hex_proof find_truth(hex_game *game, hex_proof *truth)
{
    int mover = hex_game_to_move(game);
    hex_proof best = HEX_PROOF_LOSS;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_game_play(game, cell, NULL) == HEX_OK) {
            int winner = true_winner(game);
            hex_game_undo(game);
            truth[cell] = winner == mover ? HEX_PROOF_WIN : HEX_PROOF_LOSS;
            truth[cell] = winner == HEX_NO_PLAYER ? HEX_PROOF_NONE : truth[cell];
            best = best == HEX_PROOF_WIN || truth[cell] == HEX_PROOF_LOSS ? best : truth[cell];
        }
    }
    return best;
}

static void check_chances(const hex_choice *move, int players)
{
    double sum = 0;
    for (int player = 0; player < players; player++) {
        assert_true(move->chances[player] >= 0);
        sum += move->chances[player];
    }
    assert_true(move->chances[move->move.player] == move->chance);
    assert_true(sum == 0 || fabs(sum - 1) < 1e-6);
    assert_int_equal(move->chance == 1, move->proof == HEX_PROOF_WIN);
    assert_int_equal(move->chance == 0 && sum > 0, move->proof == HEX_PROOF_LOSS);
}

/* Checks every label of one search, counts the proofs, and returns the move chosen. */
static hex_cell search(hex_engine *engine, hex_game *game, bool analyse, const hex_proof *truth,
                       int *proofs)
{
    hex_engine_limits limits = {sizeof limits, .simulations = SIMULATIONS, .analyse = analyse};
    hex_choice choice = HEX_INIT(hex_choice);
    assert_ok(hex_engine_choose(engine, game, &limits, &choice, NULL));
    require(choice.forced_winner == HEX_NO_PLAYER || choice.forced_winner == true_winner(game),
            "a false winner after%s", moves_of(game).text);
    hex_choice move = HEX_INIT(hex_choice);
    for (size_t rank = 0; hex_engine_candidate(engine, rank, &move); rank++) {
        require(move.proof == HEX_PROOF_NONE || move.proof == truth[move.move.cell],
                "a false proof of %s after%s",
                hex_cell_name(hex_game_board(game), move.move.cell).text, moves_of(game).text);
        check_chances(&move, hex_game_players(game));
        proofs[move.proof]++;
    }
    return choice.move.cell;
}

static hex_engine *make_engine(int level, uint64_t seed)
{
    hex_engine_options options = {sizeof options, level, .threads = 1, .seed = seed};
    hex_engine *engine = NULL;
    assert_ok(hex_engine_create(NULL, &options, &engine, NULL));
    return engine;
}

/* Each engine plays on for some moves, so that proofs in a tree that was kept are checked too. */
static void labels_and_choices_match_brute_force(void **unused)
{
    (void)unused;
    int proofs[3] = {0};
    int choices[3] = {0};
    for (uint64_t seed = 0; seed < SEEDS * COUNT_OF(settings); seed++) {
        size_t index = seed / SEEDS;
        hex_game *game = make_setting(settings[index].kind, settings[index].size,
                                      settings[index].turns, settings[index].goal, false);
        play_until_empty(game, 6 + seed % 3, &(hex_random){seed});
        hex_engine *tree_alone = make_engine(7, seed);
        hex_engine *full = make_engine(0, seed);
        for (int move = 0; move < 3 && !hex_game_is_over(game); move++) {
            hex_proof truth[MOST_CELLS];
            hex_proof best = find_truth(game, truth);
            search(tree_alone, game, seed % 2, truth, proofs);
            hex_cell cell = search(full, game, seed % 2, truth, proofs);
            require(truth[cell] == best, "%s %s, seed %d: a better move was missed after%s",
                    settings[index].kind, settings[index].size, (int)seed, moves_of(game).text);
            choices[best]++;
            assert_ok(hex_game_play(game, cell, NULL));
        }
        hex_engine_free(tree_alone);
        hex_engine_free(full);
        hex_game_free(game);
    }
    for (int proof = 0; proof < 3; proof++) {
        assert_true(proofs[proof] > 500 && choices[proof] > 50);
    }
}

/* Player 3 threatens a3.4. Blocking there lets player 2 force a win, and after b3.3 nobody can. */
static void it_leaves_a_block_that_loses_to_the_next_player(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice-facet", "5x5x5", 3);
    play_moves(game, "c3.3 c2.3 c5.1 c4.2 c5.2 b5.2 b2.4 b5.3 a5.3 c4.3 a4.5 a4.4 a3.5 b3.5 b4.4 "
                     "b4.5 c3.5 b5.4 b5.5 a5.5 c5.4 c4.5 c5.5 d4.4 d3.5 d4.5 d3.4 d2.5 e1.5 d1.5 "
                     "d2.4 d1.4 e1.4 e2.4 c3.4 e3.4 e3.5 e2.5 e3.3 e2.3 e1.3 c2.4 c4.4 b3.4 a2.5");
    for (int analyse = 0; analyse < 2; analyse++) {
        hex_engine *engine = make_engine(0, 1);
        hex_engine_limits limits = {sizeof limits, .simulations = SIMULATIONS, .analyse = analyse};
        hex_choice choice = HEX_INIT(hex_choice);
        assert_ok(hex_engine_choose(engine, game, &limits, &choice, NULL));
        assert_int_not_equal(choice.move.cell, cell_named(hex_game_board(game), "a3.4"));
        assert_int_equal(choice.proof, HEX_PROOF_NONE);
        hex_engine_free(engine);
    }
    hex_game_free(game);
}

static void whoever_may_swap_a_solved_opening_wins(void **unused)
{
    (void)unused;
    hex_game *game = make_setting("lattice", "3x3", "1,2", HEX_GOAL_AXIS, true);
    hex_engine *engine = make_engine(0, 1);
    hex_engine_limits limits = {sizeof limits, .simulations = SIMULATIONS};
    hex_choice choice = HEX_INIT(hex_choice);
    assert_ok(hex_engine_choose(engine, game, &limits, &choice, NULL));
    assert_true(choice.proof == HEX_PROOF_NONE && choice.chance < 0.1);
    const char *const openings[] = {"a1", "b2"};
    for (size_t strong = 0; strong < 2; strong++) {
        hex_game_reset(game);
        play_moves(game, openings[strong]);
        assert_ok(hex_engine_choose(engine, game, &limits, &choice, NULL));
        assert_int_equal(choice.move.kind, strong ? HEX_MOVE_SWAP_PIECES : HEX_MOVE_PLACE);
        assert_true(choice.proof == HEX_PROOF_WIN && choice.forced_winner == 1);
        assert_true(choice.chances[0] == 0 && choice.chances[1] == 1);
    }
    hex_engine_free(engine);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_and_choices_match_brute_force),
        cmocka_unit_test(it_leaves_a_block_that_loses_to_the_next_player),
        cmocka_unit_test(whoever_may_swap_a_solved_opening_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
