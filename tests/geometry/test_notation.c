#include "tests/support/check.h"

static void columns_run_past_z_and_keep_the_letter_i(void **state)
{
    (void)state;
    assert_string_equal(hex_column_name(8).text, "i");
    assert_string_equal(hex_column_name(25).text, "z");
    assert_string_equal(hex_column_name(26).text, "aa");
    assert_string_equal(hex_column_name(701).text, "zz");
    assert_string_equal(hex_column_name(702).text, "aaa");
}

static void every_name_reads_back_as_its_cell(void **state)
{
    (void)state;
    hex_board *board = make_board("lattice", "730x2x3");
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        assert_int_equal(cell_named(board, hex_cell_name(board, cell).text), cell);
    }
    hex_board_free(board);
    board = make_board("gale", "1000000000x1000000000x4");
    hex_cell last = hex_board_cells(board) - 1;
    assert_int_equal(cell_named(board, hex_cell_name(board, last).text), last);
    hex_board_free(board);
}

static void the_column_is_written_first_but_is_axis_one(void **state)
{
    (void)state;
    hex_board *board = make_board("lattice", "7 \xc3\x97 5X4");
    assert_string_equal(hex_size_name(board).text, "7x5x4");
    assert_int_equal(hex_board_extent(board, 0), 5);
    hex_cell cell = hex_board_cell_at(board, (int[]){1, 2, 3});
    assert_int_equal(cell_named(board, "C2.4"), cell);
    assert_int_equal(cell_named(board, " 3, 2,4 "), cell);
    assert_string_equal(hex_goal_faces_name(board, 1).text, "column a to column g");
    hex_board_free(board);
}

static void bad_cells_are_explained(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"d1.1", "column a to column c"},
        {"a0.1", "row 1 to row 3"},
        {"a1.4", "layer 1 to layer 3"},
        {"a1", "has 2 coordinates"},
        {"a1.1.1", "has 4 coordinates"},
        {"a1.", "not a cell"},
        {"", "cells run from a1.1 to c3.3"},
        {"a18446744073709551617.1", "off the board"},
        {"aaaaaaaaaaaaaaaaaaaa1.1", "off the board"},
        {"\033[2Ja1.1", "'?[2Ja1.1'"},
    };
    hex_board *board = make_board("lattice", "3x3x3");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_cell cell = 0;
        hex_error err;
        assert_int_equal(hex_cell_parse(board, cases[i][0], &cell, &err), HEX_ERR_ARGUMENT);
        assert_contains(err.message, cases[i][1]);
    }
    hex_board_free(board);
}

static void bad_sizes_are_explained(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"3x", "not a size"},         {"3x0x3", "needs 1 to"},
        {"-3", "not a size"},         {"3x3", "not 3"},
        {"4294967299", "needs 1 to"}, {"2x2x2x2x2x2x2x2x2x2x2", "more than 10"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_board_options options = HEX_INIT(hex_board_options);
        hex_error err;
        assert_int_not_equal(hex_size_parse(cases[i][0], 3, &options, &err), HEX_OK);
        assert_contains(err.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_run_past_z_and_keep_the_letter_i),
        cmocka_unit_test(every_name_reads_back_as_its_cell),
        cmocka_unit_test(the_column_is_written_first_but_is_axis_one),
        cmocka_unit_test(bad_cells_are_explained),
        cmocka_unit_test(bad_sizes_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
