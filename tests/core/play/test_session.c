#include "tests/support/check.h"

#include <ftw.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ndhex/match.h>
#include <ndhex/presets.h>

#include "core/play/session.h"

/* Each test runs in a folder of its own, which holds the state folder too. */
typedef struct {
    char home[PATH_MAX];
    char folder[64];
    hex_session *session;
    hex_error err;
    char heard[4096]; /* The events' texts, a line each. */
    hex_event last;
} fixture;

static int set_up(void **state)
{
    fixture *fx = *state = calloc(1, sizeof *fx);
    require(fx && getcwd(fx->home, sizeof fx->home), "no fixture");
    snprintf(fx->folder, sizeof fx->folder, "/tmp/ndhex-session-XXXXXX");
    return !mkdtemp(fx->folder) || chdir(fx->folder) || setenv("XDG_STATE_HOME", fx->folder, 1);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk)
{
    (void)about, (void)kind, (void)walk;
    return remove(path);
}

static int tear_down(void **state)
{
    fixture *fx = *state;
    hex_session_free(fx->session);
    int failed = chdir(fx->home) || nftw(fx->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(fx);
    return failed;
}

static void hear(void *context, const hex_event *event)
{
    fixture *fx = context;
    size_t used = strlen(fx->heard);
    snprintf(fx->heard + used, sizeof fx->heard - used, "%s%s", event->text,
             *event->text ? "\n" : "");
    fx->last = *event;
}

static hex_status open_text(fixture *fx, const char *text, hex_session_options options,
                            hex_session **out)
{
    hex_record *record = NULL;
    assert_ok(hex_record_parse(text, strlen(text), NULL, NULL, &record, NULL));
    options.struct_size = sizeof options;
    options.notify = hear;
    options.context = fx;
    hex_status status = hex_session_create(record, &options, out, &fx->err);
    hex_record_free(record);
    return status;
}

static void leave(fixture *fx)
{
    if (fx->session) {
        hex_session_finish(fx->session);
    }
    hex_session_free(fx->session);
    fx->session = NULL;
}

static void start(fixture *fx, const char *text, hex_session_options options)
{
    leave(fx);
    require(open_text(fx, text, options, &fx->session) == HEX_OK, "%s", fx->err.message);
}

typedef struct {
    char text[4096];
} file_text;

static file_text read_file(const char *path)
{
    hex_bytes file;
    file_text copy;
    assert_ok(hex_file_read(path, &file, NULL));
    snprintf(copy.text, sizeof copy.text, "%s", file.data);
    hex_bytes_free(&file);
    return copy;
}

static void write_file(const char *path, const char *text)
{
    assert_ok(hex_file_write(path, text, strlen(text), NULL));
}

static void resume(fixture *fx)
{
    leave(fx);
    hex_bytes path;
    assert_ok(hex_state_last_game(&path, NULL));
    start(fx, read_file(path.data).text, (hex_session_options){.source = path.data});
    hex_bytes_free(&path);
}

static hex_status move_as(fixture *fx, int seat, const char *text)
{
    hex_action move;
    assert_ok(hex_game_move_parse(hex_session_game(fx->session), text, &move, NULL));
    return hex_session_move(fx->session, seat, move, &fx->err);
}

static void play(fixture *fx, const char *moves)
{
    char word[32];
    for (int length = 0; sscanf(moves, "%31s%n", word, &length) == 1; moves += length) {
        require(move_as(fx, HEX_ANY_SEAT, word) == HEX_OK, "%s: %s", word, fx->err.message);
    }
}

static hex_session_state state_of(const fixture *fx)
{
    hex_session_state state = HEX_INIT(hex_session_state);
    hex_session_get_state(fx->session, &state);
    return state;
}

static size_t moves_made(const fixture *fx)
{
    return hex_game_move_count(hex_session_game(fx->session));
}

static void await_search(fixture *fx)
{
    assert_ok(hex_session_advance(fx->session, NULL));
    while (state_of(fx).search != HEX_SEARCH_NONE) {
        struct pollfd watched = {.fd = hex_session_descriptor(fx->session), .events = POLLIN};
        assert_int_equal(poll(&watched, 1, 120000), 1);
        assert_ok(hex_session_advance(fx->session, NULL));
    }
}

/* Lets time pass without waiting for it. */
static void think_for(fixture *fx, double seconds)
{
    fx->session->used += seconds;
}

/* Clocks here start at ten hours, so the test's own time is within this. */
#define assert_clock(fx, seat, seconds) \
    assert_float_equal(state_of(fx).time_left[seat], (seconds)-30, 30.01)

static const char THREE[] = "ndhex 1\nsize 3x3\n";
static const char PEOPLE[] = "human,human";

static void looking_back_changes_nothing_that_is_saved(void **state)
{
    fixture *fx = *state;
    start(fx, THREE, (hex_session_options){.seats = PEOPLE, .save = "g.txt", .clock = "600+0"});
    play(fx, "a1 b1 a2 b2 a3");
    file_text saved = read_file("g.txt");
    assert_contains(saved.text, "result \"B+\"");
    resume(fx);
    for (int i = 0; i < 3; i++) {
        assert_ok(hex_session_undo(fx->session, HEX_ANY_SEAT, NULL));
    }
    assert_ok(hex_session_redo(fx->session, NULL));
    assert_int_equal(moves_made(fx), 3);
    assert_ok(hex_session_go_to(fx->session, 1, NULL));
    assert_int_equal(hex_session_timeout(fx->session), -1);
    assert_int_equal(state_of(fx).wins[0], 1);
    assert_ok(hex_session_advance(fx->session, NULL));
    leave(fx);
    assert_string_equal(read_file("g.txt").text, saved.text);
}

static void replaced_moves_stay_as_a_variation(void **state)
{
    fixture *fx = *state;
    start(fx, THREE, (hex_session_options){.seats = PEOPLE, .save = "g.txt"});
    play(fx, "a1 b1 a2 b2 a3");
    assert_ok(hex_session_go_to(fx->session, 3, NULL));
    play(fx, "a3");
    resume(fx);
    const hex_record *record = hex_session_record(fx->session);
    hex_record_node end = HEX_RECORD_ROOT;
    hex_game *former = NULL;
    assert_int_equal(hex_record_move_count(record), 4);
    assert_null(hex_record_info(record, "result"));
    assert_true(hex_record_variation(record, 1, &end));
    assert_string_equal(hex_record_comment(record, end), "Result: B+");
    assert_ok(hex_record_game_at(record, end, &former, NULL));
    assert_int_equal(hex_game_winner(former), 0);
    hex_game_free(former);
}

static void a_take_back_is_saved_and_keeps_the_later_moves(void **state)
{
    fixture *fx = *state;
    start(fx, THREE, (hex_session_options){.seats = PEOPLE, .clock = "600+0"});
    think_for(fx, 1000);
    play(fx, "a1 b1");
    think_for(fx, 2000);
    play(fx, "a2 b2");
    assert_ok(hex_session_take_back(fx->session, 0, NULL));
    resume(fx);
    assert_int_equal(moves_made(fx), 2);
    assert_true(state_of(fx).can_redo);
    assert_clock(fx, 0, 35000);
}

static void an_sgf_file_keeps_the_rules_the_seats_and_its_other_games(void **state)
{
    fixture *fx = *state;
    start(fx, "ndhex 1\nsize 5x5\ngoal wall\nturns 1,2,2\nswap yes\n",
          (hex_session_options){.names = "Ada,Ben", .save = "x.sgf"});
    play(fx, "a1 b1");
    resume(fx);
    const hex_rules *rules = hex_game_rules(hex_session_game(fx->session));
    assert_true(rules->swap && rules->goal == HEX_GOAL_WALL && rules->turn_count == 3);
    assert_string_equal(hex_seats_at(hex_session_seats(fx->session), 1)->name, "Ben");

    const char *two = "(;GM[11]SZ[3];B[a1]LB[b2:Q])\n(;GM[11]SZ[4]PB[Cy];B[d4])\n";
    write_file("m.sgf", two);
    start(fx, two, (hex_session_options){.seats = PEOPLE, .save = "m.sgf", .source = "m.sgf"});
    play(fx, "c3");
    assert_contains(read_file("m.sgf").text, "LB[b2:Q]");
    assert_contains(read_file("m.sgf").text, "W[c3]");
    assert_contains(read_file("m.sgf").text, "(;GM[11]SZ[4]PB[Cy];B[d4])");
    assert_int_equal(hex_state_last_game_number(), 1);
    start(fx, THREE, (hex_session_options){.save = "g.txt"});
    assert_int_equal(hex_state_last_game_number(), 0);
}

static void what_a_save_would_lose_is_refused_before_the_first_move(void **state)
{
    fixture *fx = *state;
    static const char *const cases[][2] = {
        {"Dear diary\n", "is not a game"},
        {"ndhex 1\nsize 3x3\nmoves a1\n", "holds another game (3x3, 1 move)"},
        {"ndhex 1\nsize 3x3\n# Mine.\n", "holds another game"},
        {"(;GM[11]SZ[3])(;GM[11]SZ[3];B[a1])", "holds 2 other games"},
        {"https://hexworld.org/board/#3,", "cannot be saved in"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("g.txt", cases[i][0]);
        hex_session_options options = {.save = "g.txt"};
        assert_int_equal(open_text(fx, THREE, options, &fx->session), HEX_ERR_ILLEGAL);
        assert_contains(fx->err.message, cases[i][1]);
        assert_string_equal(read_file("g.txt").text, cases[i][0]);
    }
    start(fx, THREE, (hex_session_options){.save = "g.txt", .force = true});
    assert_contains(read_file("g.txt").text, "human,engine");
}

static void one_run_owns_a_game(void **state)
{
    fixture *fx = *state;
    start(fx, THREE, (hex_session_options){.seats = PEOPLE});
    play(fx, "a1");
    const char *path = state_of(fx).path;
    hex_session *second = NULL;
    hex_session_options options = {.source = path};
    assert_int_equal(open_text(fx, read_file(path).text, options, &second), HEX_ERR_BUSY);
    options = (hex_session_options){.save = path, .force = true};
    assert_int_equal(open_text(fx, THREE, options, &second), HEX_ERR_BUSY);
    resume(fx);
    assert_int_equal(moves_made(fx), 1);
}

static void a_file_that_changes_under_the_game_is_left_alone(void **state)
{
    fixture *fx = *state;
    start(fx, THREE, (hex_session_options){.seats = PEOPLE, .save = "g.txt"});
    write_file("g.txt", "Edited\n");
    play(fx, "a1 b1");
    assert_string_equal(read_file("g.txt").text, "Edited\n");
    assert_contains(fx->heard, "another program has changed g.txt; the game is kept in");
    assert_ptr_equal(strchr(fx->heard, '\n'), strrchr(fx->heard, '\n'));
    assert_true(state_of(fx).save_failed);
    resume(fx);
    assert_int_equal(moves_made(fx), 2);
}

static void nobody_moves_for_another(void **state)
{
    fixture *fx = *state;
    start(fx, "ndhex 1\nsize 3x3x3\n",
          (hex_session_options){.seats = "human,human,random", .paused = true, .never_save = true});
    assert_int_equal(move_as(fx, 0, "a1.1"), HEX_ERR_ILLEGAL);
    hex_session_pause(fx->session, false);
    uint64_t version = state_of(fx).version;
    assert_int_equal(move_as(fx, 1, "a1.1"), HEX_ERR_ILLEGAL);
    assert_int_equal(move_as(fx, 1, "resign:1"), HEX_ERR_ILLEGAL);
    assert_int_equal(move_as(fx, HEX_ANY_SEAT, "resign:3"), HEX_ERR_ILLEGAL);
    assert_int_equal(state_of(fx).version, version);
    assert_ok(move_as(fx, 1, "resign"));
    assert_int_equal(hex_game_resigned(hex_session_game(fx->session)), 2);
    assert_ok(move_as(fx, 0, "a1.1"));
    await_search(fx);
    assert_int_equal(moves_made(fx), 3);
    assert_int_equal(fx->last.seat, 2);
    assert_null(state_of(fx).path);
}

static void a_search_runs_beside_the_caller_until_it_is_hurried(void **state)
{
    fixture *fx = *state;
    start(fx, "ndhex 1\nsize 11x11\nmoves a1 a2 a3\n",
          (hex_session_options){.seats = "human,uct:time=9999", .never_save = true});
    assert_ok(hex_session_advance(fx->session, NULL));
    assert_int_equal(state_of(fx).search, HEX_SEARCH_MOVE);
    hex_session_hurry(fx->session);
    await_search(fx);
    assert_int_equal(moves_made(fx), 4);

    start(fx, "ndhex 1\nsize 3x3\nmoves a1 b1 a2 b2\n",
          (hex_session_options){.limits = {.threads = 1, .playouts = 50}, .never_save = true});
    assert_ok(hex_session_hint(fx->session, NULL));
    await_search(fx);
    assert_int_equal(fx->last.kind, HEX_EVENT_HINT);
    assert_contains(fx->heard, "a3");
    assert_int_equal(moves_made(fx), 4);
}

static void clocks_add_time_by_the_turn_and_follow_people(void **state)
{
    fixture *fx = *state;
    start(fx, "ndhex 1\nsize 5x5\nturns 1,2,2\nswap yes\n",
          (hex_session_options){.names = "Ada,Ben", .clock = "600+100"});
    think_for(fx, 1000);
    play(fx, "c3");
    think_for(fx, 2000);
    play(fx, "swap");
    assert_clock(fx, 0, 35100);
    assert_clock(fx, 1, 34100);
    assert_int_equal(state_of(fx).running, 0);
    play(fx, "a1");
    assert_clock(fx, 0, 35100);
    play(fx, "a2");
    assert_clock(fx, 0, 35200);
    think_for(fx, 4000);
    hex_session_pause(fx->session, true);
    assert_int_equal(hex_session_timeout(fx->session), -1);

    resume(fx);
    assert_string_equal(state_of(fx).clock, "600+100");
    assert_clock(fx, 0, 35200);
    assert_clock(fx, 1, 30100);
    assert_ok(hex_session_go_to(fx->session, 2, NULL));
    assert_clock(fx, 0, 35100);
    assert_clock(fx, 1, 34100);
    assert_ok(hex_session_go_to(fx->session, HEX_RECORD_END, NULL));
    think_for(fx, 31000);
    assert_int_equal(hex_session_timeout(fx->session), 0);
    assert_int_equal(move_as(fx, 1, "e5"), HEX_ERR_ILLEGAL);

    resume(fx);
    hex_session_state end = state_of(fx);
    assert_true(end.out_of_time[1] && !end.out_of_time[0] && end.wins[0] == 1);
    assert_string_equal(hex_record_info(hex_session_record(fx->session), "result"), "W+Time");
}

static void a_computer_loses_on_time_too(void **state)
{
    fixture *fx = *state;
    start(fx, THREE,
          (hex_session_options){.seats = "random,human", .clock = "600", .never_save = true});
    think_for(fx, 36000);
    assert_ok(hex_session_run(fx->session, NULL, NULL, NULL));
    assert_string_equal(fx->heard, "time ran out\n");
    assert_int_equal(hex_game_winner(hex_session_game(fx->session)), 1);
}

static void time_controls_read_as_people_write_them(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"5+3", "5+3"},  {" 5 + 3", "5+3"}, {"0.5+0.1", "30s+0.1"}, {"90s+1", "90s+1"},
        {"1h", "60+0"},  {"5+", NULL},      {"0+3", NULL},          {"-5", NULL},
        {"5+3+1", NULL}, {"", NULL},        {"1 0", NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_time_control control;
        hex_status status = hex_time_control_parse(cases[i][0], &control, NULL);
        require((status == HEX_OK) == (cases[i][1] != NULL), "'%s'", cases[i][0]);
        if (cases[i][1]) {
            assert_string_equal(hex_time_control_name(control).text, cases[i][1]);
        }
    }
}

static const char *name_of(const fixture *fx, int player)
{
    return hex_seats_at(hex_session_seats(fx->session), hex_session_seat_of(fx->session, player))
        ->name;
}

static void three_people_rotate_through_a_series_that_survives_leaving(void **state)
{
    fixture *fx = *state;
    const char *cube = "ndhex 1\nsize 2x2x2\n";
    hex_session_options club = {.names = "Ada L, Ben,Cy", .games = 3, .save = "club"};
    start(fx, cube, club);
    play(fx, "resign resign");
    assert_ok(hex_session_rematch(fx->session, NULL));
    play(fx, "a1.1");
    resume(fx);
    assert_string_equal(name_of(fx, 0), "Cy");
    assert_string_equal(name_of(fx, 1), "Ada L");
    play(fx, "resign resign");
    start(fx, cube, club);
    hex_session_state third = state_of(fx);
    assert_true(third.round == 3 && third.games == 3 && third.wins[2] == 2);
    assert_string_equal(third.path, "club/game-0003.txt");
    assert_string_equal(name_of(fx, 0), "Ben");
    resume(fx);
    play(fx, "resign:2 resign:3");
    assert_true(state_of(fx).wins[0] == 0 && state_of(fx).wins[1] == 1);
    assert_ok(hex_session_rematch(fx->session, NULL));
    assert_true(state_of(fx).round == 1 && state_of(fx).wins[2] == 0);
    assert_contains(state_of(fx).path, "club/game-0004.txt");

    hex_saved_games *games = NULL;
    hex_crosstable *table = NULL;
    assert_ok(hex_saved_games_read("club", 0, &games, NULL));
    assert_string_equal(hex_saved_games_at(games, 0)->result, "unfinished");
    assert_string_equal(hex_saved_games_at(games, 1)->result, "Ben won");
    assert_ok(hex_crosstable_create(games, &table, NULL));
    const hex_crosstable_row *best = hex_crosstable_at(table, 0);
    assert_string_equal(best->name, "Cy");
    assert_true(best->games == 3 && best->wins == 2 && best->wins_against[1] == 2);
    assert_true(hex_crosstable_at(table, 1)->wins_against[0] == 1 && best->games_against[2] == 3);
    hex_crosstable_free(table);
    hex_saved_games_free(games);
}

static void the_score_follows_people_through_a_swap(void **state)
{
    fixture *fx = *state;
    start(fx, "ndhex 1\nsize 3x3\nswap yes\n", (hex_session_options){.names = "Ada,Ben"});
    play(fx, "b2 swap-sides resign");
    assert_int_equal(state_of(fx).wins[1], 1);
    assert_ok(hex_session_rematch(fx->session, NULL));
    assert_string_equal(name_of(fx, 0), "Ben");
    play(fx, "b2 resign");
    assert_ok(hex_session_new_game(fx->session, NULL));
    assert_string_equal(name_of(fx, 0), "Ben");
    assert_true(state_of(fx).wins[1] == 2 && state_of(fx).round == 3);
    hex_saved_games *games = NULL;
    assert_ok(hex_saved_games_read(NULL, 0, &games, NULL));
    assert_null(hex_saved_games_at(games, 2));
    for (size_t index = 0; index < 2; index++) {
        assert_string_equal(hex_saved_games_at(games, index)->result, "Ben won");
        assert_string_equal(hex_saved_games_at(games, index)->game, "lattice 3x3");
    }
    hex_saved_games_free(games);
}

static void kept_facts_come_back_and_stay_out_of_the_record(void **state)
{
    fixture *fx = *state;
    start(fx, THREE, (hex_session_options){.seats = PEOPLE});
    assert_ok(hex_session_keep(fx->session, "link", "old", NULL));
    assert_ok(hex_session_keep(fx->session, "link", "a secret", NULL));
    assert_ok(hex_session_rematch(fx->session, NULL));
    assert_ok(hex_session_save(fx->session, "g.txt", NULL));
    resume(fx);
    assert_string_equal(hex_session_kept(fx->session, "link"), "a secret");
    assert_null(strstr(read_file("g.txt").text, "secret"));
    start(fx, THREE, (hex_session_options){.save = "g.txt", .force = true});
    resume(fx);
    assert_null(hex_session_kept(fx->session, "link"));
}

static void kept_facts_of_version_1_open(void **state)
{
    fixture *fx = *state;
    start(fx, THREE, (hex_session_options){.seats = PEOPLE});
    assert_ok(hex_session_keep(fx->session, "link", "old", NULL));
    glob_t found;
    struct stat about;
    assert_true(glob("ndhex/kept/*", 0, NULL, &found) == 0 && found.gl_pathc == 1);
    assert_true(stat(found.gl_pathv[0], &about) == 0 && (about.st_mode & 0777) == 0600);
    hex_file_path sample;
    assert_ok(hex_folder_path(fx->home, "tests/samples/kept-1.txt", &sample, NULL));
    write_file(found.gl_pathv[0], read_file(sample.text).text);
    globfree(&found);
    resume(fx);
    assert_string_equal(hex_session_kept(fx->session, "seat1"), "0123abcd");
    assert_string_equal(hex_session_kept(fx->session, "note"), "two words");
}

static void a_program_that_stops_reading_raises_no_signal_in_the_host(void **state)
{
    fixture *fx = *state;
    signal(SIGPIPE, SIG_DFL);
    write_file("deaf.sh", "read line; exec <&-; printf '= play\\n\\n'; sleep 60\n");
    start(fx, THREE, (hex_session_options){.seats = "htp:sh deaf.sh,human", .never_save = true});
    assert_ok(hex_session_run(fx->session, NULL, NULL, NULL));
    assert_string_equal(fx->heard, "sh stopped talking at 'boardsize 3 3'\n");
}

static void every_preset_is_known_by_its_game(void **state)
{
    (void)state;
    const hex_preset *preset = NULL;
    for (size_t index = 0; (preset = hex_preset_at(index)); index++) {
        hex_game *game = NULL;
        hex_game *larger = NULL;
        assert_ok(hex_preset_game(preset, NULL, &game, NULL));
        assert_ok(hex_preset_game(preset, "8", &larger, NULL));
        assert_ptr_equal(hex_preset_named(preset->name), preset);
        assert_ptr_equal(hex_preset_of(game), preset);
        assert_null(hex_preset_of(larger));
        assert_true(hex_rules_equal(hex_game_rules(game), hex_game_rules(larger)));
        hex_game_free(game);
        hex_game_free(larger);
    }
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(looking_back_changes_nothing_that_is_saved),
        IN_FOLDER(replaced_moves_stay_as_a_variation),
        IN_FOLDER(a_take_back_is_saved_and_keeps_the_later_moves),
        IN_FOLDER(an_sgf_file_keeps_the_rules_the_seats_and_its_other_games),
        IN_FOLDER(what_a_save_would_lose_is_refused_before_the_first_move),
        IN_FOLDER(one_run_owns_a_game),
        IN_FOLDER(a_file_that_changes_under_the_game_is_left_alone),
        IN_FOLDER(nobody_moves_for_another),
        IN_FOLDER(a_search_runs_beside_the_caller_until_it_is_hurried),
        IN_FOLDER(clocks_add_time_by_the_turn_and_follow_people),
        IN_FOLDER(a_computer_loses_on_time_too),
        cmocka_unit_test(time_controls_read_as_people_write_them),
        IN_FOLDER(three_people_rotate_through_a_series_that_survives_leaving),
        IN_FOLDER(the_score_follows_people_through_a_swap),
        IN_FOLDER(kept_facts_come_back_and_stay_out_of_the_record),
        IN_FOLDER(kept_facts_of_version_1_open),
        IN_FOLDER(a_program_that_stops_reading_raises_no_signal_in_the_host),
        cmocka_unit_test(every_preset_is_known_by_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
