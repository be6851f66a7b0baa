#include <string.h>

#include "tests/support/records.h"

#define GOLEM "(;FF[4]EV[hex.cup]PB[a\\]PW[b]c;d]SZ[13]GC[game #7]SO[https://www.littlegolem.net]"

static void sizes_and_cells_read_as_hexgui_writes_them(void **state)
{
    (void)state;
    assert_reads_as("(;;B[k11];W[I1])", "11x11 | k11 | i1 | 1 to move");
    assert_reads_as("(;GM[11]SZ[30:2];B[AB1];W[z2];B[aa2])", "30x2 | aa2 ab1 | z2 | 1 won");
    assert_reads_as("From: a friend\n(\n;SZ\n[3]\n;\nBL[9]B [a1];W[b\n2]WL[8])(;SZ[4];B[d4])",
                    "3x3 | a1 | b2 | 1 to move");
}

static void the_next_move_tells_which_swap_was_meant(void **state)
{
    (void)state;
    const char *pieces = "5x5 | c3 | a2 | 2 to move";
    const char *sides = "5x5 | b1 | c3 | 1 to move";
    assert_reads_as("(;SZ[5];B[b1];W[swap-pieces];B[c3])", pieces);
    assert_reads_as("(;SZ[5];B[b1];W[swap-sides];W[c3])", sides);
    assert_reads_as("(;SZ[5]AP[HexGui:1.0.];B[b1];W[swap-pieces];W[c3])", sides);
    assert_reads_as("(;SZ[5];B[b1];W[SWAP];C[x](;W[c3])(;W[a1]))", sides);
    assert_reads_as("(;SZ[5];B[b1];W[swap-pieces])", "5x5 | | a2 | 1 to move");
    assert_reads_as("(;SZ[5];B[b1];W[SWAP])", "5x5 | b1 | | 2 to move");
    assert_reads_as("(;SZ[5:4];B[b1];W[swap-pieces])", "4x5 | | a2 | 1 to move");
}

static void puzzles_may_set_up_stones_and_move_out_of_turn(void **state)
{
    (void)state;
    assert_reads_as("(;SZ[28:3]PL[W]AB[aa1][b2]AW[ab3])", "28x3 | b2 aa1 | ab3 | 2 to move");
    assert_reads_as("(;SZ[4];W[a1];B[b1];B[c1])", "4x4 | b1 c1 | a1 | 2 to move");
    assert_reads_as("(;SZ[4];B[a1];W[b1];B[d4]AE[a1][c3]AB[b1])", "4x4 | b1 d4 | | 2 to move");
}

static void the_board_and_a_resignation_outrank_the_result(void **state)
{
    (void)state;
    assert_reads_as("(;SZ[3]RE[B+Resign];B[a1];W[b1])", "3x3 | a1 | b1 | 1 won");
    assert_reads_as("(;SZ[3]RE[W+Time];B[a1])", "3x3 | a1 | | 2 won");
    assert_reads_as("(;SZ[3]RE[W+Resign];B[a1];W[resign])", "3x3 | a1 | | 1 won");
    assert_reads_as("(;SZ[1]RE[W+Resign];B[a1];W[resign])", "1x1 | a1 | | 1 won");
    assert_reads_as("(;SZ[3]RE[B+];B[a1])", "3x3 | a1 | | 2 to move");
    assert_reads_as("(;SZ[3]RE[B+Resign];B[a1];W[swap-sides])", "3x3 | a1 | | 2 to move");
}

static void little_golem_turns_the_colours_round_and_escapes_nothing(void **state)
{
    (void)state;
    assert_reads_as(GOLEM ";W[mf];B[ai])", "13x13 | m6 | a9 | 1 to move");
    assert_reads_as(GOLEM ";W[mf];B[swap];W[gg])", "13x13 | g7 | f13 | 2 to move");
    assert_reads_as(GOLEM "RE[B];W[mf];B[ai])", "13x13 | m6 | a9 | 1 won");
    hex_record *record = read_record(GOLEM ";W[mf])");
    assert_string_equal(hex_record_info(record, "name1"), "a\\");
    assert_string_equal(hex_record_info(record, "name2"), "b]c;d");
    hex_bytes text;
    assert_ok(hex_record_write(record, HEX_RECORD_SGF, &text, NULL, NULL));
    assert_reads_as(text.data, "13x13 | m6 | | 2 to move");
    hex_bytes_free(&text);
    hex_record_free(record);
}

static void names_comments_and_variations_survive_the_native_record(void **state)
{
    (void)state;
    const char *game =
        "SZ[4]PB[Zo\xc3\xab \\] \"#1\"]C[not (;B[a1\\]) \\\\]\n"
        ";AB[d1]AW[d2]PL[B];B[b2]C[one\ntwo]\n(;W[c2]\n(;B[a1])\n(;B[a2];W[a3]))\n(;W[b3]))\n";
    char text[256] = "(;";
    strncat(text, game, sizeof text - 3);
    hex_record *record = read_record(text);
    hex_bytes native;
    assert_ok(hex_record_write(record, HEX_RECORD_NATIVE, &native, NULL, NULL));
    hex_record *again = read_record(native.data);
    assert_written(again, HEX_RECORD_SGF, game, "");
    assert_written(again, HEX_RECORD_HEXWORLD, "#4,d1d2b2c2a1\n",
                   "names and other facts, comments, set-up and repeated turns (written with "
                   "passes), variations");
    hex_record_free(again);
    hex_bytes_free(&native);
    hex_record_free(record);
}

static void the_named_encoding_and_what_was_left_out_are_reported(void **state)
{
    (void)state;
    hex_record *record = read_record("(;CA[ISO-8859-2]PB[\xa3ukasz];B[a1]BL[3]LB[a1:x])(;B[b1])");
    assert_string_equal(hex_record_info(record, "name1"), "\xc5\x81ukasz");
    assert_string_equal(hex_record_unread(record), "the games after the first");
    hex_record_free(record);
}

static void other_games_and_illegal_moves_are_refused_with_the_line(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"(;FF[4]\nGM[1]SZ[19];B[pd])", "line 2: GM[1] is a record of Go"},
        {"(;SZ[19]\n;B[pd])", "line 2: move 1: 'pd' is not a Hex cell"},
        {"(;EV[go19.ch]SZ[19]SO[littlegolem.net];B[pd])", "another game"},
        {"(;SZ[3];B[a1]\n\n;W[a1])", "line 3: move 2: a1 already holds"},
        {"(;SZ[3];B[a1](;W[b1])\n(;W[d1]))", "line 2: move 2: d1 is off the board"},
        {"(;SZ[1];B[a1];W[a1])", "move 2: a1 already holds"},
        {"(;SZ[0])", "each side needs"},
        {"(;SZ[3];B[a1]", "cut short"},
        {"(;SZ[3];C[a1", "lacks its ']'"},
        {"(;SZ[3];B a1)", "expected an SGF property"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_unreadable(cases[i][0], cases[i][1]);
    }
}

static void only_classic_hex_is_written(void **state)
{
    (void)state;
    const char *games[] = {"ndhex 1\nsize 3x3x3", "ndhex 1\nsize 3\nboard gale"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        hex_record *record = read_record(games[i]);
        hex_bytes text;
        assert_int_equal(hex_record_write(record, HEX_RECORD_SGF, &text, NULL, NULL),
                         HEX_ERR_UNSUPPORTED);
        hex_record_free(record);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_and_cells_read_as_hexgui_writes_them),
        cmocka_unit_test(the_next_move_tells_which_swap_was_meant),
        cmocka_unit_test(puzzles_may_set_up_stones_and_move_out_of_turn),
        cmocka_unit_test(the_board_and_a_resignation_outrank_the_result),
        cmocka_unit_test(little_golem_turns_the_colours_round_and_escapes_nothing),
        cmocka_unit_test(names_comments_and_variations_survive_the_native_record),
        cmocka_unit_test(the_named_encoding_and_what_was_left_out_are_reported),
        cmocka_unit_test(other_games_and_illegal_moves_are_refused_with_the_line),
        cmocka_unit_test(only_classic_hex_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
