#include <ndhex/describe.h>

#include "tests/support/check.h"

static void assert_said(hex_status status, hex_bytes *text, const char *expected)
{
    assert_ok(status);
    assert_string_equal(text->data, expected);
    hex_bytes_free(text);
}

static void assert_threat(const hex_game *game, int player, int reader, const char *expected)
{
    hex_bytes text;
    assert_said(hex_describe_threat(game, player, reader, &text, NULL), &text, expected);
}

static void threats_are_counted_against_the_stones_that_can_block(void **state)
{
    (void)state;
    hex_game *plain = make_game("lattice", "3x3", 2);
    hex_rules rules = HEX_INIT(hex_rules);
    assert_ok(hex_turns_parse("1,2,2", &rules, NULL));
    hex_game *game = NULL;
    assert_ok(hex_game_create(hex_game_board(plain), &rules, &game, NULL));
    set_up_stones(game, 0, "b1");
    assert_threat(game, 0, 1, "");
    play_moves(game, "b2");
    assert_threat(game, 0, 1, "wins at a3 or b3; you have 2 stones");
    assert_threat(game, 0, 0, "wins at a3 or b3; player 2 has 2 stones");
    play_moves(game, "a3");
    assert_threat(game, 0, 1, "wins at b3; you have 1 stone");
    play_moves(game, "a1");
    assert_threat(game, 0, 0, "wins at b3; it is your move");
    assert_threat(game, 0, HEX_NO_PLAYER, "wins at b3, and is to move");
    hex_game_free(game);
    hex_game_free(plain);
}

static void several_opponents_share_the_blocking(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x2x3", 3);
    play_moves(game, "b1.2");
    assert_threat(game, 0, 1,
                  "wins at a2.1, b2.1, c2.1 or 3 more cells; you and others have 2 stones");
    assert_threat(game, 0, 0, "wins at a2.1, b2.1, c2.1 or 3 more cells; the others have 2 stones");
    hex_bytes text;
    assert_int_equal(hex_describe_threat(game, 3, 0, &text, NULL), HEX_ERR_ARGUMENT);
    hex_game_free(game);
}

static void a_cell_is_told_with_its_faces_and_neighbours(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x3", 2);
    play_moves(game, "b1 a2 c1");
    hex_bytes text;
    assert_said(hex_describe_cell(game, cell_named(hex_game_board(game), "b1"), &text, NULL), &text,
                "b1 holds a stone of player 1, on player 1's first face. It touches 4 cells.\n"
                "Player 1: c1\nPlayer 2: a2\nEmpty: a1 b2");
    assert_int_equal(hex_describe_cell(game, 9, &text, NULL), HEX_ERR_ARGUMENT);
    hex_game_free(game);
}

static void stones_are_listed_by_layer_and_moves_by_what_they_do(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x3x3x2", 2);
    play_moves(game, "a1.3.1 b2.3.2 c3.1.1 pass");
    hex_bytes text;
    static const char *const layers[][2] = {{NULL, "Player 1: c3.1.1 a1.3.1\nPlayer 2: b2.3.2"},
                                            {"3", "Player 1: a1.3.1\nPlayer 2: b2.3.2"},
                                            {"3.2", "Player 2: b2.3.2"},
                                            {"2", "That layer is empty."}};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        assert_said(hex_describe_stones(game, layers[i][0], &text, NULL), &text, layers[i][1]);
    }
    static const char *const bad[] = {"", "0", "4", "3.3", "3.1.1", "3x", "3."};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(hex_describe_stones(game, bad[i], &text, NULL), HEX_ERR_ARGUMENT);
    }
    assert_said(hex_describe_move(game, 1, &text, NULL), &text, "plays b2.3.2");
    assert_said(hex_describe_move(game, 3, &text, NULL), &text, "passes");
    assert_int_equal(hex_describe_move(game, 4, &text, NULL), HEX_ERR_ARGUMENT);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threats_are_counted_against_the_stones_that_can_block),
        cmocka_unit_test(several_opponents_share_the_blocking),
        cmocka_unit_test(a_cell_is_told_with_its_faces_and_neighbours),
        cmocka_unit_test(stones_are_listed_by_layer_and_moves_by_what_they_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
