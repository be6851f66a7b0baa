/* The rules by example, including the faults that other Hex programs have had. */
#include <ndhex/record.h>

#include "tests/support/check.h"

static int stone_at(const hex_game *game, const char *cell)
{
    return hex_game_stone(game, cell_named(hex_game_board(game), cell));
}

static void assert_illegal(hex_game *game, const char *text, const char *cause)
{
    hex_action move;
    hex_error err;
    size_t actions = hex_game_action_count(game);
    assert_ok(hex_move_parse(hex_game_board(game), text, &move, NULL));
    assert_int_equal(hex_game_check(game, move, NULL), HEX_ERR_ILLEGAL);
    assert_int_equal(hex_game_apply(game, move, &err), HEX_ERR_ILLEGAL);
    assert_contains(err.message, cause);
    assert_int_equal(hex_game_action_count(game), actions);
}

static hex_game *make_ruled(const char *size, hex_rules rules, const char *turns)
{
    rules.struct_size = sizeof rules;
    if (turns) {
        assert_ok(hex_turns_parse(turns, &rules, NULL));
    }
    return make_game_with("lattice", size, &rules);
}

static void wins_are_neither_false_nor_early_on_oblong_and_thin_boards(void **state)
{
    (void)state;
    const struct {
        const char *size, *before, *last;
        int winner;
    } cases[] = {
        {"1x1", "", "a1", 0},
        {"4x1", "", "c1", 0},
        {"1x4", "a1", "a3", 1},
        {"2x4", "a1 b1 a2 b3 a3 b4", "a4", 0},
        {"4x2", "a1 a2 b1 b2 pass c2 pass", "d1", 1},
        {"3x3", "a1 pass b2 pass c3 pass c1 pass", "b3", 0},
        {"2x3", "a3 pass b1 pass", "a2", 0}, /* a3 and b1 have consecutive numbers. */
        {"28x2", "ab1 z1", "aa2", 0},
        {"2x2x3", "pass pass a1.1 pass pass a1.2 pass pass", "a1.3", 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_game *game = make_game("lattice", cases[i].size, 0);
        play_moves(game, cases[i].before);
        require(!hex_game_is_over(game), "case %zu is over early", i);
        play_moves(game, cases[i].last);
        require(hex_game_winner(game) == cases[i].winner, "case %zu has the wrong winner", i);
        assert_illegal(game, "pass", "has won");
        hex_game_free(game);
    }
}

static void a_full_board_without_a_chain_is_a_draw(void **state)
{
    (void)state;
    hex_game *game = make_game("1,0 0,1", "2x2", 2);
    play_moves(game, "a1 a2 b2");
    assert_false(hex_game_is_over(game));
    play_moves(game, "b1");
    assert_true(hex_game_is_over(game));
    assert_int_equal(hex_game_winner(game), HEX_NO_PLAYER);
    assert_int_equal(hex_game_to_move(game), HEX_NO_PLAYER);
    hex_game_free(game);
}

static void a_stone_cannot_go_on_a_stone_or_out_of_turn(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x3", 2);
    play_moves(game, "b2");
    assert_illegal(game, "b2", "already holds a stone of player 1");
    assert_int_equal(hex_game_set_up(game, 1, 4, NULL), HEX_ERR_ILLEGAL);
    assert_int_equal(hex_game_set_up(game, 2, 0, NULL), HEX_ERR_ILLEGAL);
    assert_int_equal(hex_game_play(game, 9, NULL), HEX_ERR_ILLEGAL);
    assert_int_equal(hex_game_apply(game, (hex_action){HEX_MOVE_PLACE, 0, 0}, NULL),
                     HEX_ERR_ILLEGAL);
    assert_int_equal(stone_at(game, "b2"), 0);
    hex_game_free(game);
}

static void undo_takes_back_the_last_move_and_never_the_set_up(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x2", 2);
    set_up_stones(game, 1, "a1");
    play_moves(game, "c1 pass b2");
    assert_int_equal(hex_game_winner(game), 0);
    assert_true(hex_game_undo(game));
    assert_int_equal(stone_at(game, "b2"), HEX_NO_PLAYER);
    assert_true(hex_game_undo(game));
    assert_int_equal(stone_at(game, "c1"), 0);
    assert_int_equal(hex_game_to_move(game), 1);
    assert_true(hex_game_undo(game));
    assert_false(hex_game_undo(game));
    assert_int_equal(stone_at(game, "a1"), 1);
    hex_game_free(game);
}

static void swap_sides_keeps_the_board_and_colour_two_moves(void **state)
{
    (void)state;
    hex_game *game = make_ruled("4x3", (hex_rules){.swap = true}, NULL);
    assert_illegal(game, "swap-sides", "only be move 2");
    play_moves(game, "b1");
    assert_illegal(game, "swap-pieces", "as many rows as columns");
    play_moves(game, "swap");
    assert_true(hex_game_sides_swapped(game));
    assert_int_equal(stone_at(game, "b1"), 0);
    assert_int_equal(hex_game_to_move(game), 1);
    assert_illegal(game, "swap-sides", "only be move 2");
    hex_game_undo(game);
    assert_false(hex_game_sides_swapped(game));
    hex_game_free(game);
}

static void swap_pieces_mirrors_the_stone_even_on_the_long_diagonal(void **state)
{
    (void)state;
    const char *cases[][2] = {{"c1.2", "a3.2"}, {"b2.1", "b2.1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_game *game = make_ruled("3x3x2", (hex_rules){.players = 2, .swap = true}, NULL);
        play_moves(game, cases[i][0]);
        play_moves(game, "swap-pieces");
        assert_int_equal(stone_at(game, cases[i][1]), 1);
        assert_int_equal(hex_game_empty_count(game), 17);
        assert_int_equal(hex_game_to_move(game), 0);
        hex_game_undo(game);
        assert_int_equal(stone_at(game, cases[i][0]), 0);
        assert_int_equal(hex_game_empty_count(game), 17);
        assert_int_equal(hex_game_to_move(game), 1);
        hex_game_free(game);
    }
}

static void a_swap_needs_the_rule_unless_it_comes_from_a_list(void **state)
{
    (void)state;
    hex_game *game = make_ruled("3x3", (hex_rules){0}, "1,2,2");
    play_moves(game, "a2");
    assert_illegal(game, "swap-pieces", "without the swap rule");
    assert_ok(hex_game_play_list(game, "swap-pieces", NULL));
    assert_true(hex_game_rules(game)->swap);
    assert_int_equal(hex_game_to_move(game), 0);
    hex_game_free(game);
}

static void turn_orders_repeat_and_skip_those_who_resigned(void **state)
{
    (void)state;
    hex_game *game = make_ruled("4x4x4", (hex_rules){0}, "1,2,3,3,2,1");
    const char *moves[] = {"pass", "pass", "resign", "pass", "pass", "pass", "pass", "resign:1"};
    const int movers[] = {0, 1, 2, 1, 0, 0, 1, 1};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        assert_int_equal(hex_game_to_move(game), movers[i]);
        play_moves(game, moves[i]);
    }
    assert_int_equal(hex_game_winner(game), 1);
    assert_int_equal(hex_game_connected(game), 0);
    hex_game_free(game);
}

static void a_wall_wins_where_a_chain_would_not(void **state)
{
    (void)state;
    hex_game *game = make_ruled("2x3x2", (hex_rules){.goal = HEX_GOAL_WALL}, NULL);
    play_moves(game, "pass a2.1 pass b2.1 pass a2.2 pass");
    assert_false(hex_game_is_over(game));
    play_moves(game, "b2.2");
    assert_int_equal(hex_game_winner(game), 1);
    hex_game_free(game);
}

static void several_set_up_chains_end_the_game_without_a_winner(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "2x2x2", 3);
    set_up_stones(game, 0, "a1.1 a2.1");
    assert_int_equal(hex_game_winner(game), 0);
    set_up_stones(game, 1, "a1.2 b1.2");
    assert_true(hex_game_is_over(game));
    assert_int_equal(hex_game_connected(game), 3);
    assert_int_equal(hex_game_winner(game), HEX_NO_PLAYER);
    hex_game_free(game);
}

static void rules_that_do_not_fit_are_refused(void **state)
{
    (void)state;
    const struct {
        hex_rules rules;
        const char *cause;
    } cases[] = {
        {{.players = 4}, "4 players cannot play in 3 dimensions"},
        {{.swap = true}, "swap rule is for 2 players"},
        {{.players = 3, .goal = HEX_GOAL_WALL}, "wall goal is for 2 players"},
        {{.turn_count = 2, .turns = {0, 1}}, "player 3 no turn"},
        {{.players = 2, .turn_count = 3, .turns = {0, 1, 2}}, "names player 3"},
        {{.players = 2, .swap = true, .turn_count = 3, .turns = {0, 0, 1}}, "both first moves"},
    };
    hex_board *board = make_board("lattice", "3x3x3");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_rules rules = cases[i].rules;
        rules.struct_size = sizeof rules;
        hex_game *game = NULL;
        hex_error err;
        assert_int_equal(hex_game_create(board, &rules, &game, &err), HEX_ERR_ARGUMENT);
        assert_contains(err.message, cases[i].cause);
    }
    hex_board_free(board);
}

static void the_largest_game_has_two_to_the_twenty_cells(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "1024x1024", 2);
    for (hex_cell row = 0; row < 1024; row++) {
        assert_ok(hex_game_set_up(game, 0, (1 << 20) - 1 - row, NULL));
    }
    assert_int_equal(hex_game_winner(game), 0);
    hex_game_free(game);
    hex_board *board = make_board("lattice", "1025x1024");
    assert_int_equal(hex_game_create(board, NULL, &game, NULL), HEX_ERR_TOO_LARGE);
    hex_board_free(board);
}

static void a_bare_swap_mirrors_only_where_the_roles_are_alike(void **state)
{
    (void)state;
    static const struct {
        const char *kind, *size, *turns;
        hex_goal goal;
        bool alike;
    } cases[] = {
        {"lattice", "5x5", "1,2", HEX_GOAL_AXIS, true},
        {"lattice", "5x5", "1;2:1 2", HEX_GOAL_WALL, true},
        {"1,0 0,1 1,-1", "5x5", "1,2", HEX_GOAL_AXIS, true},
        {"gale", "3x3x4", "1,2", HEX_GOAL_AXIS, true},
        {"lattice", "5x5", "1,2,2", HEX_GOAL_AXIS, false},
        {"lattice", "5x4", "1,2", HEX_GOAL_AXIS, false},
        {"1,0 1,1", "5x5", "1,2", HEX_GOAL_AXIS, false},
        {"gale", "3x3x3", "1,2", HEX_GOAL_WALL, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_rules rules = {sizeof rules, .players = 2, .goal = cases[i].goal, .swap = true};
        assert_ok(hex_turns_parse(cases[i].turns, &rules, NULL));
        hex_game *game = make_game_with(cases[i].kind, cases[i].size, &rules);
        assert_true(hex_game_swap_ahead(game));
        assert_ok(hex_game_play(game, 1, NULL));
        hex_action swap;
        assert_ok(hex_game_move_parse(game, "Swap", &swap, NULL));
        require((swap.kind == HEX_MOVE_SWAP_PIECES) == cases[i].alike, "case %zu", i);
        assert_ok(hex_game_apply(game, swap, NULL));
        hex_game_free(game);
    }
}

static void turns_are_counted_past_those_who_resigned(void **state)
{
    (void)state;
    hex_game *game = make_ruled("3x3x3", (hex_rules){0}, "1,2,2,3,2");
    play_moves(game, "a1.1 b1.1");
    assert_int_equal(hex_game_turn(game).made, 1);
    assert_int_equal(hex_game_turn(game).left, 1);
    assert_int_equal(hex_game_moves_before(game, 0), 3);
    play_moves(game, "resign:3");
    assert_int_equal(hex_game_turn(game).made, 1);
    assert_int_equal(hex_game_turn(game).left, 2);
    assert_int_equal(hex_game_moves_before(game, 0), 2);
    assert_false(hex_game_alternates(game));
    hex_game_free(game);
    game = make_game("lattice", "3x3x3", 3);
    assert_false(hex_game_alternates(game));
    play_moves(game, "resign");
    assert_true(hex_game_alternates(game));
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_swap_mirrors_only_where_the_roles_are_alike),
        cmocka_unit_test(turns_are_counted_past_those_who_resigned),
        cmocka_unit_test(wins_are_neither_false_nor_early_on_oblong_and_thin_boards),
        cmocka_unit_test(a_full_board_without_a_chain_is_a_draw),
        cmocka_unit_test(a_stone_cannot_go_on_a_stone_or_out_of_turn),
        cmocka_unit_test(undo_takes_back_the_last_move_and_never_the_set_up),
        cmocka_unit_test(swap_sides_keeps_the_board_and_colour_two_moves),
        cmocka_unit_test(swap_pieces_mirrors_the_stone_even_on_the_long_diagonal),
        cmocka_unit_test(a_swap_needs_the_rule_unless_it_comes_from_a_list),
        cmocka_unit_test(turn_orders_repeat_and_skip_those_who_resigned),
        cmocka_unit_test(a_wall_wins_where_a_chain_would_not),
        cmocka_unit_test(several_set_up_chains_end_the_game_without_a_winner),
        cmocka_unit_test(rules_that_do_not_fit_are_refused),
        cmocka_unit_test(the_largest_game_has_two_to_the_twenty_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
