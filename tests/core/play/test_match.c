#include "tests/support/check.h"

#include <ndhex/match.h>

#include "base/random.h"
#include "core/play/match/forced_stones.h"

static uint64_t is_forced_by_distances(const hex_game *game)
{
    for (int player = 0; player < (hex_game_has_wall(game) ? 1 : hex_game_players(game));
         player++) {
        int distance = 0;
        assert_ok(hex_game_distance(game, player, &distance, NULL));
        if (distance == 1 && player != hex_game_to_move(game)) {
            return 1;
        }
    }
    return 0;
}

static void forced_stones_match_a_search_at_every_stone(void **state)
{
    (void)state;
    static const char *const boards[][2] = {{"lattice", "6x6"},
                                            {"gale", "3x4x3"},
                                            {"lattice-facet", "3x3x3"},
                                            {"lattice-facet", "4x4x3"}};
    uint64_t all = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        hex_rules rules = HEX_INIT(hex_rules);
        rules.swap = seed % 4 < 2;
        if (seed % 2) {
            rules.goal = HEX_GOAL_WALL;
            assert_ok(hex_turns_parse("1,2,2", &rules, NULL));
        }
        hex_game *game = make_game_with(boards[seed % 4][0], boards[seed % 4][1], &rules);
        hex_random random = hex_random_stream(seed, 0);
        uint64_t wanted = 0;
        if (seed % 3 == 0) {
            assert_ok(hex_game_set_up(game, 0, 7, NULL));
        }
        while (!hex_game_is_over(game)) {
            uint64_t forced = is_forced_by_distances(game);
            hex_cell cell =
                hex_random_below(&random, (uint32_t)hex_board_cells(hex_game_board(game)));
            wanted += hex_game_play(game, cell, NULL) == HEX_OK ? forced : 0;
            hex_game_apply(game, (hex_action){hex_game_swap_kind(game), HEX_NO_PLAYER, HEX_NO_CELL},
                           NULL);
        }
        uint64_t got = 0;
        assert_ok(hex_count_forced_stones(game, &got, NULL));
        require(got == wanted, "seed %d: %d forced stones, not %d", (int)seed, (int)got,
                (int)wanted);
        all += got;
        hex_game_free(game);
    }
    assert_true(all > 200);
}

/* On 3x3 the centre wins against any answer, so each game is adjudicated after two stones. */
static void a_threaded_match_gives_every_game_to_the_right_entry(void **state)
{
    (void)state;
    hex_game *start = make_game("lattice", "3x3", 2);
    play_moves(start, "b2");
    hex_match_options options = HEX_INIT(hex_match_options);
    options.seats = "random,random";
    options.games = 41;
    options.jobs = 4;
    options.adjudication = 10000;
    hex_match *match = NULL;
    assert_ok(hex_match_create(start, &options, &match, NULL));
    assert_ok(hex_match_run(match, NULL));
    hex_match_score score = HEX_INIT(hex_match_score);
    hex_match_get_score(match, &score);
    assert_true(score.games == 41 && score.seat_wins[0] == 41 && score.draws == 0);
    assert_true(score.stones == 82 && score.moves == 123 && score.forced_stones == 0);
    for (int index = 0; index < 2; index++) {
        hex_match_entry entry = HEX_INIT(hex_match_entry);
        hex_match_get_entry(match, index, &entry);
        assert_int_equal(entry.wins, 21 - index);
        assert_int_equal(entry.moves, 20 + index);
    }
    hex_match_free(match);
    hex_game_free(start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forced_stones_match_a_search_at_every_stone),
        cmocka_unit_test(a_threaded_match_gives_every_game_to_the_right_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
