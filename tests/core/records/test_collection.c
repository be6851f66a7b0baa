#include <string.h>

#include <ndhex/collection.h>

#include "tests/support/records.h"

static hex_collection *open_games(const char *text, const char *size, hex_reading reading)
{
    hex_board *board = make_board("lattice", size);
    hex_collection_options options = {sizeof options, board, NULL, reading};
    hex_collection *games = NULL;
    assert_ok(hex_collection_parse(text, strlen(text), &options, &games, NULL));
    hex_board_free(board);
    return games;
}

/* Each of `expected` is a game's position, or a part of its error. It ends in NULL. */
static void expect_as(hex_reading reading, const char *text, const char *const *expected)
{
    hex_collection *games = open_games(text, "3x3", reading);
    size_t count = 0;
    for (; expected[count]; count++) {
        hex_record *record = NULL;
        hex_error err;
        if (hex_collection_record(games, count, &record, &err) == HEX_OK) {
            assert_shows(record, expected[count]);
        } else {
            assert_contains(err.message, expected[count]);
        }
        hex_record_free(record);
    }
    require(hex_collection_count(games) == count, "%s\nhas %zu games", text,
            hex_collection_count(games));
    hex_collection_free(games);
}

#define EXPECT(text, ...) expect_as(HEX_READ_AUTO, text, (const char *[]){__VA_ARGS__, NULL})

#define FIRST_WINS "3x3 | b1 b2 b3 | a1 a2 | 1 won"
#define SECOND_WINS "3x3 | a1 b1 c1 | a2 b2 c2 | 2 won"
#define A1 "3x3 | a1 | | 2 to move"

static void every_format_holds_many_games_and_a_bad_one_spares_the_rest(void **state)
{
    (void)state;
    EXPECT("(;SZ[3];B[a1](;W[b1])(;C[(;x\\])]W[c1]))\nnext:\n(;SZ[3];B[d4])(;SZ[3];B[a1])",
           "3x3 | a1 | b1 | 1 to move", "line 3: move 1: d4 is off", A1);
    EXPECT("(;FF[4]SZ[3];B[b1\n(;FF[4]SZ[3];B[b1]\n(;FF[4]SZ[3];B[a1])", "line 1: ", "cut short",
           A1);
    EXPECT("(;FF[4]EV[hex.a]PB[:)]]PW[x\\]SZ[3];W[aa])\n\n(;FF[4]EV[hex.b]SZ[3];W[ba];B[swap])", A1,
           "3x3 | | a2 | 1 to move");
    EXPECT("ndhex 1\nsize 3\nmoves a1\nndhex 1\nsize 0\n\n# last\nndhex 1\nsize 2\n", A1,
           "line 5: ", "2x2 | | | 1 to move");
    EXPECT("Games\nhexworld.org/board/#3,a1\n\n#3,b1a1b2a2b3 b\nhttps://x.org/1\n#3,a1a2a1", A1,
           FIRST_WINS, "line 5: the link holds no game", "line 6: move 3: a1 already");
}

static void lists_are_parted_into_games_as_a_reader_would(void **state)
{
    (void)state;
    EXPECT("b1 a1 b2 a2 b3\na1 a2 b1 b2 c1 c2\n", FIRST_WINS, SECOND_WINS);
    EXPECT("Log\nb1 a1 b2 a2 b3\n=====\n# next\na1 a2 b1 b2 c1 c2\n\n", FIRST_WINS,
           "line 3: move 1", SECOND_WINS);
    EXPECT("Game 1\nb1 a1 b2 a2 b3\nGame 2\na1 a2 b1 b2 c1 c2", FIRST_WINS, SECOND_WINS);
    EXPECT("1. b1 a1\n2. b2 a2\n3. b3\n\n1. a1 a2\n2. b1 b2\n3. c1 c2\n", FIRST_WINS, SECOND_WINS);
    EXPECT("a1 resign\nb b1,w a1,B\n", "3x3 | a1 | | 1 won", "3x3 | b1 | a1 | 1 to move");
    EXPECT("a1 b1\na1 c1\na1\n", "3x3 | a1 | b1 | 1 to move", "3x3 | a1 | c1 | 1 to move", A1);

    EXPECT("b1 a1\nb2 a2\n\nb3\nresign\n", FIRST_WINS);
    EXPECT("b1 a1 b2\na2 b1 c3\n", "line 2: move 5: b1 already holds a stone of player 1; if each "
                                   "line is a game, give --read-as game-a-line");
}

static void a_reading_settles_what_a_file_leaves_open(void **state)
{
    (void)state;
    const struct {
        hex_reading reading;
        const char *text;
        const char *games[3];
    } cases[] = {
        {HEX_READ_GAME_A_LINE, "a1\nb1\n", {A1, "3x3 | b1 | | 2 to move"}},
        {HEX_READ_ONE_GAME, "b1 a1 b2 a2 b3\na1 a2", {"line 2: move 6: a1 already"}},
        {HEX_READ_SWAP_PIECES, "(;SZ[3];B[b1];W[swap])", {"3x3 | | a2 | 1 to move"}},
        {HEX_READ_SWAP_PIECES, "(;SZ[3];B[b1];W[b1])", {"3x3 | | b1 | 1 to move"}},
        {HEX_READ_SWAP_PIECES, "b1 b1 c3", {"3x3 | c3 | b1 | 2 to move"}},
        {HEX_READ_SWAP_SIDES, "a1 swap", {A1}},
        {HEX_READ_SWAP_SIDES, "(;SZ[3];B[a1];W[swap-pieces])", {A1}},
        {HEX_READ_WHITE_FIRST, "(;SZ[3]RE[W+R];W[a1])", {"3x3 | a1 | | 1 won"}},
        {HEX_READ_WHITE_FIRST, "w a1", {A1}},
        {HEX_READ_BLACK_FIRST, "(;SZ[3];B[aa])", {A1}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_as(cases[i].reading, cases[i].text, cases[i].games);
    }
}

static void lists_may_have_colours_titles_and_results(void **state)
{
    (void)state;
    const char *lists[] = {
        "b1 a1 b2 a2 b3 resign",
        "B[b1] W[a1] B[b2];W[a2];B[b3]",
        "b b1,w a1,b b2,w a2,b b3,w resign,B",
        "1. Black: b1 2. White:a1\n3. black b2 white a2 black b3 white resigns\nBlack wins",
        "b b1 b b2 b b3 w a1 w a2",
        "Club final #3: Ann v Bob, 2024\nBlack White\n1 b1 a1\n2 b2 a2\n3 b3 1-0",
        "Game 7: b1a1b2a2b3 B+",
        "play b b1\nplay w a1\nplay b b2\nplay w a2\nplay b b3\n",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        EXPECT(lists[i], FIRST_WINS);
    }
    EXPECT("a1 b1 W+Time", "3x3 | a1 | b1 | 2 won");
    EXPECT("b a1 w swap w b1", "3x3 | a1 | b1 | 1 to move");
    EXPECT("aq b1\nc1", "line 1: move 1: 'aq' is not a cell");
    hex_collection *oblong = open_games("d1 swap-pieces b4", "5x3", HEX_READ_AUTO);
    hex_record *record = NULL;
    assert_ok(hex_collection_record(oblong, 0, &record, NULL));
    assert_shows(record, "3x5 | b4 | a4 | 2 to move");
    hex_record_free(record);
    hex_collection_free(oblong);
    record = read_record(lists[5]);
    assert_string_equal(hex_record_info(record, "title"), "Club final #3: Ann v Bob, 2024");
    hex_record_free(record);
}

/* Plays c3 in one game of a file, and saves it there. */
static hex_status save_into(const char *file, size_t index, hex_bytes *out, hex_error *err)
{
    hex_collection *games = open_games(file, "3x3", HEX_READ_AUTO);
    hex_record *record = NULL;
    hex_game *game = NULL;
    assert_ok(hex_collection_record(games, index, &record, NULL));
    assert_ok(hex_record_game(record, HEX_RECORD_END, &game, NULL));
    play_moves(game, "c3");
    assert_ok(hex_record_follow(record, game, NULL));
    hex_status status = hex_record_write_into(record, file, strlen(file), out, err);
    hex_game_free(game);
    hex_record_free(record);
    hex_collection_free(games);
    return status;
}

static void saving_into_a_file_keeps_the_rest_of_it_or_is_refused(void **state)
{
    (void)state;
    const char *head = "ndhex 1\nsize 3x3\nboard lattice\nplayers 2\n";
    const char *saves[][3] = {
        {"Hi (;SZ[2] ;B[a1])\n(;SZ[3];B[a1]LB[a2:x])\nbye :)\n(;bad", "Hi (;SZ[2] ;B[a1])\n(;FF[4]",
         ";B[a1]LB[a2:x];W[c3])\nbye :)\n(;bad"},
        {"ndhex 1\nsize 2\nndhex 1\nsize 3\nmoves a1 # x\n\n# z\nndhex 9",
         "ndhex 1\nsize 2\nndhex 1", "moves a1\n# x\nmoves c3\n\n# z\nndhex 9"},
    };
    hex_bytes saved;
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        assert_ok(save_into(saves[i][0], 1, &saved, NULL));
        assert_memory_equal(saved.data, saves[i][1], strlen(saves[i][1]));
        assert_string_equal(saved.data + saved.size - strlen(saves[i][2]), saves[i][2]);
        hex_bytes_free(&saved);
    }
    assert_ok(save_into("Title\na1 # x", 0, &saved, NULL));
    assert_string_equal(saved.data + strlen(head),
                        "info title \"Title\"\nmoves a1\n# x\nmoves c3\n");
    hex_bytes_free(&saved);
    const char *refused[] = {"hexworld.org/board/#3,a1", "a1 b1\na1 c1\na1 a2"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_int_equal(save_into(refused[i], 0, &saved, NULL), HEX_ERR_UNSUPPORTED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_holds_many_games_and_a_bad_one_spares_the_rest),
        cmocka_unit_test(lists_are_parted_into_games_as_a_reader_would),
        cmocka_unit_test(a_reading_settles_what_a_file_leaves_open),
        cmocka_unit_test(lists_may_have_colours_titles_and_results),
        cmocka_unit_test(saving_into_a_file_keeps_the_rest_of_it_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
