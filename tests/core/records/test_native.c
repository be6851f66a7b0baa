#include <string.h>

#include "base/buffer.h"
#include "tests/support/records.h"

#define SMALL "ndhex 1\nsize 3x3\n"

static void the_samples_of_each_version_open_whole(void **state)
{
    (void)state;
    const char *samples[][2] = {
        {"tests/samples/record-1.txt", "4x3x2 | | a1.1 b1.1 b2.2 | a3.1 c2.1 | 2 to move"},
        {"tests/samples/record-1-wall.txt", "2x2x2 | a1.1 a1.2 | a2.1 b2.1 a2.2 b2.2 | 2 won"},
        {"tests/samples/record-2.txt", "3x3 | b1 b2 b3 | a1 a2 | 1 won"},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        hex_bytes file;
        assert_ok(hex_file_read(samples[i][0], &file, NULL));
        assert_reads_as(file.data, samples[i][1]);
        hex_record *record = read_record(file.data);
        assert_written(record, HEX_RECORD_NATIVE, file.data, "");
        hex_record_free(record);
        hex_bytes_free(&file);
    }
}

static void records_as_people_type_them_read_like_clean_ones(void **state)
{
    (void)state;
    const char *typed[] = {
        "ndhex 1\nsize 3x3x3\nmoves b2.2 a3.1 c1.3\n",
        "\xef\xbb\xbf# a game\r\n\r\nndhex 1\r\nsize 3x3x3 # small\r\nmoves b2.2 a3.1 c1.3",
        "NDHEX 1\rSIZE 3X3X3\rBOARD Lattice\rMOVES B2.2 A3.1 C1.3\r",
        "ndhex\t1\n\tsize:\t3\u00d73\u00d73\nmoves = b2.2,a3.1,\u00a0c1.3.\n",
        "ndhex 1\nsize 3 \xd7 3 \xd7 3\nmoves 1. b2.2 2.a3.1; 3) c1.3\n",
        "ndhex 1\nmoves\n1 b2.2\n2 a3.1\nmoves c1.3\ndim 3\nsize 3\nswap no\n",
        "ndhex 1\nsize 3x3x3\nmoves 2,2,2, (1, 3, 1) 3. 3,1,3\n",
    };
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        assert_reads_as(typed[i], "3x3x3 | b2.2 | a3.1 | c1.3 | 1 to move");
    }
}

static void utf_16_reads_in_both_byte_orders_with_or_without_a_mark(void **state)
{
    (void)state;
    const char *text = SMALL "name 1 Zo\xeb\n";
    for (int variant = 0; variant < 4; variant++) {
        int big = variant & 1;
        size_t skipped = variant & 2;
        char wide[80] = {0};
        memcpy(wide, big ? "\xfe\xff" : "\xff\xfe", 3);
        for (size_t i = 0; text[i]; i++) {
            wide[2 + 2 * i + (size_t)big] = text[i];
        }
        hex_record *record = NULL;
        assert_ok(hex_record_parse(wide + skipped, 2 + 2 * strlen(text) - skipped, NULL, NULL,
                                   &record, NULL));
        assert_string_equal(hex_record_info(record, "name1"), "Zo\xc3\xab");
        hex_record_free(record);
    }
}

static void set_up_uses_no_turn_and_takes_columns_past_z(void **state)
{
    (void)state;
    assert_reads_as("ndhex 1\nsize 28x3\nsetup 1 ab1 i2\nto-move 2\nmoves aa3\nsetup 2 z1",
                    "28x3 | i2 ab1 | z1 aa3 | 1 to move");
}

static void errors_name_the_line_and_the_cause(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"", "empty"},
        {"size 3x3\n", "line 1: a record starts with the line 'ndhex 1'"},
        {"ndhex 3\nsize 3\n", "line 1: the record is in format 3"},
        {"ndhex 1\n", "lacks a line such as 'size"},
        {"ndhex 1\n\nsize 2000x2000\n", "line 3: a 2000x2000 board has 4000000 cells"},
        {SMALL "size 4\n", "line 3: 'size' was already given on line 2"},
        {SMALL "board cubic\nplayers 2\n", "line 3: there is no board 'cubic'"},
        {SMALL "players 3\n", "line 3: 3 players cannot play"},
        {SMALL "moves a1\nplayres 2\n", "line 4: 'playres' is not a key"},
        {SMALL "moves a1\n# note\nmoves b1 a1\n", "line 5: move 3: a1 already holds"},
        {SMALL "moves a1 1 b2\n", "move 2: '1' is not a cell"},
        {SMALL "moves 1,1,2,2\n", "has 4 coordinates"},
        {SMALL "setup a1\n", "line 3: expected a player's number"},
        {SMALL "setup 3 a1\n", "there is no player 3"},
        {SMALL "comment \"open\n", "must end with one"},
        {SMALL "variation\n", "must follow the move"},
        {SMALL "moves a1\nvariation\nmoves b1\n", "lacks its 'end'"},
        {SMALL "end\n", "no 'variation' before it"},
        {SMALL "mark blob a1\n", "line 3: a mark is a dot"},
        {SMALL "mark arrow a1\n", "needs two cells"},
        {SMALL "time 3\n", "as in 'time spent"},
        {SMALL "sgf B a1\n", "'B' is not an SGF property that can be carried"},
        {"Dear diary", "not a record, SGF or link"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_unreadable(cases[i][0], cases[i][1]);
    }
}

static void a_bare_list_takes_the_board_that_it_is_given(void **state)
{
    (void)state;
    assert_reads_as("Moves: 1. f6 g5\n2. e7 # so far", "11x11 | e7 f6 | g5 | 2 to move");
    assert_reads_as("a2swap", "11x11 | | b1 | 1 to move");
    hex_board *board = make_board("gale", "2x2x2");
    hex_record *record = NULL;
    assert_ok(hex_record_parse("b2.2", 4, board, NULL, &record, NULL));
    assert_written(record, HEX_RECORD_NATIVE, "board gale\nplayers 3\nmoves b2.2\n", "");
    hex_record_free(record);
    hex_board_free(board);
}

static void a_failed_list_leaves_the_game_as_it_was(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x3", 2);
    hex_error err;
    assert_int_equal(hex_game_play_list(game, "a1 b1 z9", &err), HEX_ERR_FORMAT);
    assert_contains(err.message, "move 3: z9 is off the board");
    assert_int_equal(hex_game_action_count(game), 0);
    hex_game_free(game);
}

static void follow(hex_record *record, const char *moves, const char *expected)
{
    hex_game *game = make_game("lattice", "3x3", 2);
    play_moves(game, moves);
    assert_ok(hex_record_follow(record, game, NULL));
    hex_bytes text;
    assert_ok(hex_record_write(record, HEX_RECORD_NATIVE, &text, NULL, NULL));
    assert_string_equal(text.data + strlen(SMALL "board lattice\nplayers 2\n"), expected);
    hex_bytes_free(&text);
    hex_game_free(game);
}

static void following_a_game_never_loses_a_comment(void **state)
{
    (void)state;
    hex_record *record = read_record(SMALL "moves a1 b2\ncomment good\nmoves c3");
    follow(record, "a1 b2", "moves a1 b2\ncomment \"good\"\n");
    follow(record, "a1", "moves a1\nshow-here\nmoves b2\ncomment \"good\"\n");
    follow(record, "a1 c1 a2",
           "moves a1 c1\nvariation\n  moves b2\n  comment \"good\"\nend\nmoves a2\n");
    follow(record, "a1 b2", "moves a1 b2\ncomment \"good\"\nvariation\n  moves c1 a2\nend\n");
    hex_game *other = make_game("gale", "3x3", 2);
    assert_int_equal(hex_record_follow(record, other, NULL), HEX_ERR_ARGUMENT);
    hex_game_free(other);
    hex_record_free(record);
}

static void nesting_and_lines_have_limits(void **state)
{
    (void)state;
    hex_buffer text = {0};
    hex_buffer_text(&text, SMALL);
    for (int i = 0; i <= HEX_MAX_NESTING; i++) {
        hex_buffer_text(&text, "moves pass\nvariation\nmoves pass\n");
    }
    assert_unreadable(text.data, "nested more than 10000 deep");
    hex_buffer_free(&text);
    hex_buffer_printf(&text, SMALL "%*s", HEX_MAX_LINE_BYTES + 1, "");
    assert_unreadable(text.data, "line 3 is longer than the limit");
    hex_buffer_free(&text);
}

static void version_2_is_written_only_when_needed(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"ndhex 2\nsize 3\nmoves a1 # so\ncomment x\ninfo seats human\n", "ndhex 1\n"},
        {SMALL "moves a1\nlabel a2 x\n", "ndhex 2\n"},
        {SMALL "moves a1\ntime left 3\n", "ndhex 2\n"},
        {SMALL "moves resign a1\n", "ndhex 2\n"},
        {SMALL "name 1 \x1b[2J\xc2\x9b\n", "ndhex 2\n"},
        {SMALL "name 1 \x1b[2J\xc2\x9b\n", "name 1 \"\\u001b[2J\\u009b\"\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_record *record = read_record(cases[i][0]);
        assert_written(record, HEX_RECORD_NATIVE, cases[i][1], "");
        hex_record_free(record);
    }
}

static void a_bare_swap_keeps_its_meaning_in_a_record_and_follows_the_roles_in_a_list(void **state)
{
    (void)state;
    assert_reads_as("ndhex 1\nsize 5\nturns 1,2,2\nmoves b1 swap", "5x5 | | a2 | 1 to move");
    hex_board *board = make_board("lattice", "5x5");
    hex_rules rules = HEX_INIT(hex_rules);
    hex_game *game = NULL;
    assert_ok(hex_turns_parse("1,2,2", &rules, NULL));
    assert_ok(hex_game_create(board, &rules, &game, NULL));
    assert_ok(hex_game_play_list(game, "b1 swap", NULL));
    assert_true(hex_game_sides_swapped(game));
    hex_game_free(game);
    hex_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_of_each_version_open_whole),
        cmocka_unit_test(records_as_people_type_them_read_like_clean_ones),
        cmocka_unit_test(utf_16_reads_in_both_byte_orders_with_or_without_a_mark),
        cmocka_unit_test(set_up_uses_no_turn_and_takes_columns_past_z),
        cmocka_unit_test(errors_name_the_line_and_the_cause),
        cmocka_unit_test(a_bare_list_takes_the_board_that_it_is_given),
        cmocka_unit_test(a_failed_list_leaves_the_game_as_it_was),
        cmocka_unit_test(following_a_game_never_loses_a_comment),
        cmocka_unit_test(nesting_and_lines_have_limits),
        cmocka_unit_test(version_2_is_written_only_when_needed),
        cmocka_unit_test(a_bare_swap_keeps_its_meaning_in_a_record_and_follows_the_roles_in_a_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
