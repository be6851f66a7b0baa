#include <math.h>
#include <string.h>

#include "tests/support/records.h"

#define TREE "(;SZ[3];B[a1](;W[b1](;B[c1])(;B[c2]))(;W[b2](;B[a2])(;B[a3]))(;W[b3]))"

static hex_record_node add_line(hex_record *record, const char *moves)
{
    hex_game *game = make_game("lattice", "3x3", 2);
    hex_record_node end = HEX_RECORD_ROOT;
    play_moves(game, moves);
    assert_ok(hex_record_add_line(record, game, &end, NULL));
    hex_game_free(game);
    return end;
}

static void variations_count_by_where_they_branch_off(void **state)
{
    (void)state;
    const char *lines[] = {"a1 b1 c1", "a1 b2 a2", "a1 b2 a3", "a1 b3", "a1 b1 c2"};
    hex_record *record = read_record(TREE);
    assert_int_equal(hex_record_variation_count(record), COUNT_OF(lines) - 1);
    hex_record_node end = HEX_RECORD_ROOT;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_true(hex_record_variation(record, i, &end));
        assert_int_equal(end, add_line(record, lines[i]));
    }
    assert_false(hex_record_variation(record, COUNT_OF(lines), &end));
    hex_record_free(record);
}

static void moves_that_are_taken_back_or_replaced_stay(void **state)
{
    (void)state;
    hex_record *record = read_record("ndhex 1\nsize 3\nmoves a1 b2 c3");
    hex_record_select(record, add_line(record, "a1"));
    assert_written(record, HEX_RECORD_NATIVE, "moves a1\nshow-here\nmoves b2 c3\n", "");
    hex_record_node other = add_line(record, "a1 c1");
    assert_written(record, HEX_RECORD_SGF, ";B[a1]IP[]\n(;W[b2];B[c3])\n(;W[c1]))", "");
    hex_record_select(record, other);
    assert_written(record, HEX_RECORD_SGF, ";B[a1]\n(;W[c1])\n(;W[b2];B[c3]))", "");
    hex_record_node fork = hex_record_parent(record, other);
    assert_int_equal(hex_record_child(record, fork), hex_record_shown(record));
    assert_int_equal(hex_record_action(record, hex_record_sibling(record, other)).cell, 4);
    hex_record_free(record);
}

static void a_copy_includes_its_original_until_that_gains_something(void **state)
{
    (void)state;
    for (int change = 0; change < 5; change++) {
        hex_record *record = read_record(TREE);
        hex_record *before = NULL;
        assert_ok(hex_record_copy(record, &before, NULL));
        hex_record_node node = add_line(record, change == 0 ? "a1 b2 c3" : "a1 b2 a3");
        hex_markup label = {HEX_MARKUP_LABEL, 2, 0, "x"};
        assert_ok(change == 1   ? hex_record_set_comment(record, node, "why", NULL)
                  : change == 2 ? hex_record_add_markup(record, node, label, NULL)
                  : change == 3
                      ? hex_record_set_time(record, node, (hex_move_time){1, NAN}, NULL)
                      : hex_record_set_info(record, change ? "date" : "seats", "x", NULL));
        hex_record *after = NULL;
        assert_ok(hex_record_copy(record, &after, NULL));
        assert_true(hex_record_includes(record, before));
        assert_false(hex_record_includes(before, record));
        assert_true(hex_record_includes(after, record));
        hex_record_free(after);
        hex_record_free(before);
        hex_record_free(record);
    }
}

static void the_result_gives_the_reason(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x3", 2);
    hex_record *record = NULL;
    play_moves(game, "a1 forfeit");
    assert_ok(hex_record_from_game(game, &record, NULL));
    assert_ok(hex_record_set_result(record, game, true, NULL));
    assert_written(record, HEX_RECORD_SGF, "RE[B+Time]", "");
    hex_record_select(record, add_line(record, "a1 b1 resign"));
    assert_written(record, HEX_RECORD_SGF, "RE[W+Resign]", "");
    hex_game_undo(game);
    assert_ok(hex_record_set_result(record, game, false, NULL));
    assert_null(hex_record_info(record, "result"));
    hex_record_free(record);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variations_count_by_where_they_branch_off),
        cmocka_unit_test(moves_that_are_taken_back_or_replaced_stay),
        cmocka_unit_test(a_copy_includes_its_original_until_that_gains_something),
        cmocka_unit_test(the_result_gives_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
