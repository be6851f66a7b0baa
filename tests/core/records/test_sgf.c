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

static void each_program_s_swap_is_read_as_it_is_meant(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"(;AP[hexworld:0.0]SZ[5:3];B[d1];W[swap-pieces])", "3x5 | | a4 | 1 to move"},
        {"(;SZ[5:3];B[d1];W[swap-pieces];B[b5];W[c4])", "3x5 | b5 | a4 c4 | 1 to move"},
        {"(;SZ[5:3];B[d1];W[swap-pieces];W[e3])", "5x3 | d1 | e3 | 1 to move"},
        {"(;AP[HexGui:0.9.GIT]SZ[5];B[a2];W[swap-pieces])", "5x5 | a2 | | 2 to move"},
        {"(;AP[HexGui:0.10.GIT]SZ[5];B[a2];W[swap-pieces])", "5x5 | | b1 | 1 to move"},
        {"(;SZ[5];B[a2];W[swap-pieces];W[resign])", "5x5 | | b1 | 1 won"},
        {"(;SZ[5];AB[b1]PL[W];W[swap-pieces];B[c3])", "5x5 | c3 | a2 | 2 to move"},
        {"(;SZ[5]AB[b1];W[swap-sides];W[c3])", "5x5 | b1 | c3 | 1 to move"},
        {"(;EV[null]SZ[5];B[b1];W[swap];W[b1];B[c3];)", "5x5 | c3 | b1 | 2 to move"},
        {"(;SZ[5];B[b1];W[swap-pieces];B[b1])", "5x5 | b1 | a2 | 2 to move"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_reads_as(cases[i][0], cases[i][1]);
    }
    assert_warns("(;SZ[5];B[b1];W[swap])", "--read-as swap-pieces");
    assert_unreadable("(;SZ[5];B[b1];W[b1])", "--read-as swap-pieces");
    assert_unreadable("(;SZ[5:3];B[d1](;W[swap-pieces])(;W[a1]))", "no variation can start");
    hex_record *turned = read_record(cases[1][0]);
    assert_written(turned, HEX_RECORD_SGF, "SZ[5:3]\n;B[d1];W[swap-pieces];B[b5];W[c4])", "");
    assert_ok(hex_record_show(turned, 1, NULL));
    assert_shows(turned, "5x3 | d1 | | 2 to move");
    hex_record_free(turned);
}

static void dialects_and_slips_are_read(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"(;SZ[5];B[c3];W[b2];B[d2]PL[B])", "5x5 | c3 d2 | b2 | 1 to move"},
        {"(;EV[hex.ch.1.1.1]SZ[5]RE[B];W[cc];B[swap];W[bd];B[resign])", "5x5 | b4 | c3 | 1 won"},
        {"(;GM[11]SZ[12];B[al];W[bc])", "12x12 | a12 | b3 | 1 to move"},
        {"(;GM[hex]AP[morat-hex:0.1]SZ[2]\n ;W[a1];B[b1];W[a2]\n)", "2x2 | a1 a2 | b1 | 1 won"},
        {"(;SZ[5]AB[a1:c1]AW[e5:d4]AE[];W[c3])", "5x5 | a1 b1 c1 | c3 d4 d5 e4 e5 | 1 to move"},
        {"(;SZ[5];B[b3];W[d2]IP[];B[c2];W[c1])", "5x5 | b3 | d2 | 1 to move"},
        {"(FF[4]GM[11]SZ[5];B[b3](W[d2])(;W[a1]))", "5x5 | b3 | d2 | 1 to move"},
        {"(;SZ[5];B[b3]W[d2];B[a1])", "5x5 | a1 b3 | d2 | 2 to move"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_reads_as(cases[i][0], cases[i][1]);
        assert_warns(cases[i][0], NULL);
    }
    assert_warns("(;GM[11]SZ[5];W[c1];B[a1])", "--read-as white-first");
    assert_warns("(;SZ[1]RE[W+Time];B[a1])", "its result says W+Time");
    assert_unreadable(";FF[4]SZ[5];B[a1](;W[b1])(;W[c1]))", "lacks its first '('");
    assert_unreadable("(;SZ[5];B[a1]);W[b1])", "moves follow it");
    assert_unreadable("(;SZ[5];B[a1;W[b1])", "the value of B lacks its ']'");
    assert_unreadable("(;SZ[5]C[see the move [b2] here];B[a1])", "write ']' as '\\]'");
}

static void play_after_the_end_is_kept_and_decides_nothing(void **state)
{
    (void)state;
    const char *by_colour = "(;SZ[3];B[b1];B[b2];B[b3];B[c3];W[a1];W[a2];W[c1])";
    assert_reads_as(by_colour, "3x3 | b1 b2 b3 c3 | a1 a2 c1 | 1 won");
    assert_warns(by_colour, "over after move 3, which decides it, but play went on for 4 more");
    assert_reads_as("(;SZ[2];B[a1];B[resign];W[b1];B[a2])", "2x2 | a1 | b1 | 2 won");
    hex_record *record = read_record(by_colour);
    assert_int_equal(hex_record_move_count(record), 7);
    assert_written(record, HEX_RECORD_SGF, by_colour + strlen("(;SZ[3]"), "");
    assert_ok(hex_record_show(record, 3, NULL));
    assert_shows(record, "3x3 | b1 b2 b3 | | 1 won");
    hex_record_free(record);
}

/* Also by way of the native record. */
static void assert_kept(const char *game, const char *written)
{
    hex_record *record = read_record(game);
    assert_null(hex_record_unread(record));
    assert_written(record, HEX_RECORD_SGF, written, "");
    hex_bytes native;
    assert_ok(hex_record_write(record, HEX_RECORD_NATIVE, &native, NULL, NULL));
    hex_record *again = read_record(native.data);
    assert_written(again, HEX_RECORD_SGF, written, "");
    hex_record_free(again);
    hex_bytes_free(&native);
    hex_record_free(record);
}

static void all_that_a_record_holds_is_kept(void **state)
{
    (void)state;
    assert_kept(
        "(;SZ[5]PB[Ann]RE[W+Time]TM[60]OT[fischer 5];B[a2]BL[60];W[c3]WL[55.5]OW[2])",
        "RE[W+Time]PB[Ann]TM[60]OT[fischer 5]\n;B[a2]BL[60];W[c3]WL[55.5]OW[2];B[forfeit])");
    assert_kept("(;SZ[5];B[c3]TR[b4:b5]LB[d2:Q\\]]AR[a1:b2]XYZ[1][2])",
                ";B[c3]LB[d2:Q\\]]TR[b4][b5]AR[a1:b2]XYZ[1][2])");
    assert_kept("(;SZ[5];B[b3](;W[d2]PB[Ann]RE[W+R])(;W[c2]PB[Bo]RE[B+R]))",
                "RE[W+R]PB[Ann]\n;B[b3]\n(;W[d2];B[resign])\n(;W[c2]PB[Bo]RE[B+R]))");
    assert_kept("ndhex 1\nsize 5\nmoves b3\nsetup 1 a1\n", ";B[b3];AB[a1]PL[W])");
    assert_kept("ndhex 1\nsize 5\nmoves a1\nshow-here\nmoves b1\n", ";B[a1]IP[];W[b1])");
}

static void private_properties_carry_the_rest_of_a_native_record(void **state)
{
    (void)state;
    const char *native = "ndhex 2\nsize 5x5\nboard lattice\nplayers 2\ngoal wall\nturns 1,2,2\n"
                         "swap yes\ninfo seats \"human,engine:level=3\"\n# a [note]\n"
                         "moves a1 b1\ntime spent 1.25 left 9\nmoves c1\n";
    hex_record *record = read_record(native);
    hex_bytes sgf;
    assert_ok(hex_record_write(record, HEX_RECORD_SGF, &sgf, NULL, NULL));
    hex_record *again = read_record(sgf.data);
    assert_written(again, HEX_RECORD_NATIVE, native, "");
    hex_record_free(again);
    hex_bytes_free(&sgf);
    hex_record_free(record);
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
        cmocka_unit_test(each_program_s_swap_is_read_as_it_is_meant),
        cmocka_unit_test(dialects_and_slips_are_read),
        cmocka_unit_test(play_after_the_end_is_kept_and_decides_nothing),
        cmocka_unit_test(all_that_a_record_holds_is_kept),
        cmocka_unit_test(private_properties_carry_the_rest_of_a_native_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
