/* Reviews of small games, against brute force. */
#include <math.h>

#include <ndhex/review.h>

#include "tests/core/search/engine/setting.h"
#include "tests/support/perfect.h"

enum { SEEDS = 12, EMPTY_AT_START = 8 };

static const struct {
    const char *kind, *size, *turns;
    hex_goal goal;
} settings[] = {
    {"lattice", "4x4", "1,2", HEX_GOAL_AXIS},
    {"gale", "4x4", "1,1,2,2", HEX_GOAL_AXIS},
    {"1,0 0,1", "3x3", "1,2", HEX_GOAL_AXIS},
    {"gale", "2x5x2", "1,2,2", HEX_GOAL_WALL},
    {"lattice-facet", "3x3x3", "1,2,3", HEX_GOAL_AXIS},
    {"lattice-facet", "2x2x2x2", "1,2,3,4", HEX_GOAL_AXIS},
};

static hex_review *review_of(const hex_game *game, unsigned players)
{
    hex_review_options options = {sizeof options, .simulations = 300, .threads = 1,
                                  .players = players};
    hex_review *review = NULL;
    assert_ok(hex_review_create(game, &options, &review, NULL));
    return review;
}

static hex_game *position_of(const hex_review *review, size_t moves)
{
    hex_game *game = NULL;
    assert_ok(hex_review_game(review, moves, &game, NULL));
    return game;
}

/* After that many moves of the game, and then those of the line. */
static int true_winner(const hex_review *review, size_t moves, hex_variation line)
{
    hex_game *game = position_of(review, moves);
    for (size_t at = 0; at < line.count; at++) {
        assert_ok(hex_game_apply(game, line.moves[at], NULL));
    }
    int winner = hex_game_players(game) - 1;
    while (winner != HEX_NO_PLAYER && !wins_by_minimax(game, winner)) {
        winner--;
    }
    hex_game_free(game);
    return winner;
}

/* Random moves, from set-up stones that leave few cells empty. */
static hex_game *random_ending(size_t index, hex_random *random)
{
    hex_game *played = make_setting(settings[index].kind, settings[index].size,
                                    settings[index].turns, settings[index].goal, false);
    hex_game *game = NULL;
    assert_ok(hex_game_copy(played, &game, NULL));
    play_until_empty(played, EMPTY_AT_START, random);
    uint32_t cells = (uint32_t)hex_board_cells(hex_game_board(game));
    for (size_t at = 0; at < hex_game_action_count(played); at++) {
        hex_action stone = hex_game_action(played, at);
        assert_ok(hex_game_set_up(game, stone.player, stone.cell, NULL));
    }
    while (!hex_game_is_over(game)) {
        hex_game_play(game, hex_random_below(random, cells), NULL);
    }
    hex_game_free(played);
    return game;
}

static void check_positions(const hex_review *review, int players)
{
    for (size_t number = 0; number <= hex_review_move_count(review); number++) {
        const hex_reviewed_move *move = hex_review_move(review, number);
        require(move->forced_winner == true_winner(review, number, (hex_variation){0}),
                "position %zu of%s", number, moves_of(hex_review_history(review)).text);
        double sum = 0;
        for (int player = 0; player < players; player++) {
            sum += move->chances[player];
            assert_int_equal(move->chances[player] == 1, player == move->forced_winner);
        }
        assert_true(fabs(sum - 1) < 1e-6);
        assert_int_equal(move->best.player, move->move.player);
    }
}

/* The turns that give a forced win away to another player. */
static size_t count_thrown_wins(const hex_review *review)
{
    size_t count = 0;
    for (size_t first = 1, last = 1; hex_review_move(review, first); first = ++last) {
        int player = hex_review_move(review, first)->move.player;
        while (hex_review_move(review, last + 1) &&
               hex_review_move(review, last + 1)->move.player == player) {
            last++;
        }
        int after = hex_review_move(review, last)->forced_winner;
        count += hex_review_move(review, first - 1)->forced_winner == player && after != player &&
                 after != HEX_NO_PLAYER;
    }
    return count;
}

static void proofs_and_mistakes_match_brute_force(void **unused)
{
    (void)unused;
    size_t all_proved = 0;
    size_t whole_turns = 0;
    for (uint64_t seed = 0; seed < SEEDS * COUNT_OF(settings); seed++) {
        hex_game *game = random_ending(seed / SEEDS, &(hex_random){seed});
        hex_review *review = review_of(game, 0);
        check_positions(review, hex_game_players(game));
        size_t thrown = count_thrown_wins(review);
        const hex_mistake *mistake = NULL;
        size_t rank = 0;
        for (; (mistake = hex_review_mistake(review, rank)); rank++) {
            assert_int_equal(mistake->proved, rank < thrown);
            assert_true(mistake->better_chance >= mistake->chance + 0.1);
            hex_variation better = {mistake->better.moves, mistake->better_turn};
            int winner = true_winner(review, mistake->first - 1, better);
            assert_int_equal(winner == mistake->player, mistake->better_chance == 1);
            winner = hex_review_move(review, mistake->last)->forced_winner;
            assert_true(winner == HEX_NO_PLAYER ||
                        true_winner(review, mistake->last, mistake->refutation) == winner);
            all_proved += mistake->proved;
            whole_turns += mistake->last > mistake->first;
        }
        assert_true(rank >= thrown || rank == HEX_MAX_MISTAKES);
        hex_review_free(review);
        hex_game_free(game);
    }
    assert_true(all_proved > 30 && whole_turns > 5);
}

static void a_mistake_stays_with_its_person_through_a_swap_of_sides(void **unused)
{
    (void)unused;
    hex_game *game = make_setting("lattice", "3x3", "1,2", HEX_GOAL_AXIS, true);
    play_moves(game, "a1 swap-sides b2"); /* The swap takes over a losing stone. */
    hex_review *review = review_of(game, 1U << 0);
    const hex_mistake *mistake = hex_review_mistake(review, 0);
    assert_true(mistake && mistake->first == 2 && mistake->last == 2 && mistake->proved);
    assert_string_equal(mistake->verdict, "swap-sides turns a forced win into a forced loss.");
    hex_review_free(review);
    review = review_of(game, 1U << 1);
    assert_null(hex_review_mistake(review, 0));
    hex_review_free(review);
    hex_game_free(game);
}

static void a_resignation_proves_nothing(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice", "3x3", 2);
    play_moves(game, "b2 a1 resign");
    hex_review *review = review_of(game, 0);
    const hex_reviewed_move *last = hex_review_move(review, 3);
    assert_true(last->forced_winner == HEX_NO_PLAYER && last->chances[1] == 1);
    assert_string_equal(hex_review_mistake(review, 0)->verdict, "resign gives up a forced win.");
    assert_string_equal(hex_review_summary(review), "Player 2 won by resignation. Player 2 was "
                                                    "lost by force from the start.");
    hex_review_free(review);
    hex_game_free(game);
}

static bool stop_at_once(void *context, double done)
{
    (void)context, (void)done;
    return false;
}

static void a_stopped_review_keeps_what_it_had_and_bad_options_are_refused(void **unused)
{
    (void)unused;
    hex_game *game = make_game("lattice", "9x9", 2);
    play_moves(game, "a1 e5 b1 resign");
    hex_review_options options = {sizeof options, .seconds = 1e6, .progress = stop_at_once};
    hex_review *review = NULL;
    assert_ok(hex_review_create(game, &options, &review, NULL));
    assert_false(hex_review_complete(review));
    assert_true(hex_review_move(review, 4)->chances[0] == 1);
    assert_true(hex_review_move(review, 1)->chances[0] < 0);
    assert_null(hex_review_move(review, 5));
    hex_review_free(review);
    options.players = 1U << 2;
    assert_int_equal(hex_review_create(game, &options, &review, NULL), HEX_ERR_ARGUMENT);
    options = (hex_review_options){sizeof options, .seconds = NAN};
    assert_int_equal(hex_review_create(game, &options, &review, NULL), HEX_ERR_ARGUMENT);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(proofs_and_mistakes_match_brute_force),
        cmocka_unit_test(a_mistake_stays_with_its_person_through_a_swap_of_sides),
        cmocka_unit_test(a_resignation_proves_nothing),
        cmocka_unit_test(a_stopped_review_keeps_what_it_had_and_bad_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
