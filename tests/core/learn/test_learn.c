/* Proves the answer to every step of every lesson and puzzle. */
#include <ndhex/learn.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <ndhex/file.h>
#include <ndhex/threats.h>

#include "tests/support/check.h"
#include "tests/support/perfect.h"

static hex_course *open_course(const char *progress)
{
    hex_course *course;
    assert_ok(hex_course_create(progress, &course, NULL));
    return course;
}

static const hex_moves *solutions_of(hex_attempt *attempt)
{
    const hex_moves *solutions;
    assert_ok(hex_attempt_solutions(attempt, &solutions, NULL));
    return solutions;
}

static move_text name_solutions(hex_attempt *attempt)
{
    const hex_moves *solutions = solutions_of(attempt);
    const hex_board *board = hex_game_board(hex_attempt_current(attempt)->game);
    move_text names = {""};
    for (size_t i = 0; i < solutions->count; i++) {
        size_t used = strlen(names.text);
        snprintf(names.text + used, sizeof names.text - used, "%s%s", i ? " " : "",
                 hex_move_name(board, solutions->moves[i]).text);
    }
    return names;
}

/* The last stone that is no solution. */
static hex_action wrong_answer(const hex_game *game, const hex_moves *solutions)
{
    for (hex_cell cell = hex_board_cells(hex_game_board(game)); cell-- > 0;) {
        bool wrong = hex_game_stone(game, cell) == HEX_NO_PLAYER;
        for (size_t i = 0; i < solutions->count; i++) {
            wrong &= solutions->moves[i].cell != cell;
        }
        if (wrong) {
            return (hex_action){HEX_MOVE_PLACE, HEX_NO_PLAYER, cell};
        }
    }
    stop_test(__FILE__, __LINE__, "no answer is wrong:%s", moves_of(game).text);
}

/* Returns the winner at the end of the refutation. */
static int answer_wrongly(hex_attempt *attempt, const hex_moves *solutions)
{
    const hex_attempt_state *state = hex_attempt_current(attempt);
    size_t empty = hex_game_empty_count(state->game);
    hex_action move = wrong_answer(state->game, solutions);
    assert_ok(hex_attempt_answer(attempt, move, NULL));
    state = hex_attempt_current(attempt);
    assert_int_equal(state->stage, HEX_ATTEMPT_WRONG);
    assert_int_equal(state->line.cells[0], move.cell);
    assert_int_equal(state->line.count, empty - hex_game_empty_count(state->game));
    assert_contains(state->feedback, hex_move_name(hex_game_board(state->game), move).text);
    assert_int_equal(hex_attempt_answer(attempt, move, NULL), HEX_ERR_ILLEGAL);
    int winner = hex_game_winner(state->game);
    assert_ok(hex_attempt_continue(attempt, NULL));
    assert_int_equal(hex_game_empty_count(hex_attempt_current(attempt)->game), empty);
    return winner;
}

static void the_lessons_have_the_answers_that_they_speak_of(void **state)
{
    (void)state;
    static const char *const answers[] = {"b3 b4 c2 c4 d2 d3",
                                          "c3",
                                          "d2",
                                          "b3",
                                          "a1.1 a2.1 b1.1 b2.1 b2.3 b3.3 c2.3 c3.3",
                                          "b2.2",
                                          "c3.2 d3.2",
                                          "d2.2",
                                          "c2.2 d2.2",
                                          "d2.2",
                                          "b3.2",
                                          "c3.3",
                                          "swap-pieces",
                                          "b2",
                                          "b2.2",
                                          "b2.2"};
    hex_course *course = open_course(NULL);
    size_t asked = 0;
    for (size_t index = 0; hex_course_lesson(course, index)->grade == 0; index++) {
        hex_attempt *attempt;
        assert_ok(hex_attempt_create(course, index, &attempt, NULL));
        while (hex_attempt_current(attempt)->stage == HEX_ATTEMPT_ASKING) {
            const char *task = hex_attempt_current(attempt)->task;
            assert_ptr_equal(strchr(task, '.'), task + strlen(task) - 1);
            assert_true(asked < COUNT_OF(answers));
            assert_string_equal(name_solutions(attempt).text, answers[asked++]);
            assert_int_not_equal(answer_wrongly(attempt, solutions_of(attempt)),
                                 hex_attempt_current(attempt)->player);
            assert_ok(hex_attempt_answer(attempt, solutions_of(attempt)->moves[0], NULL));
            assert_ok(hex_attempt_continue(attempt, NULL));
        }
        assert_int_equal(hex_attempt_current(attempt)->stage, HEX_ATTEMPT_FINISHED);
        hex_attempt_free(attempt);
    }
    assert_int_equal(asked, COUNT_OF(answers));
    hex_course_free(course);
}

static hex_solution solve(const hex_game *game, bool all)
{
    hex_solve_options options = {sizeof options, all, true, .threads = 1, .nodes = 100000};
    hex_solution solution = HEX_INIT(hex_solution);
    assert_ok(hex_solve(game, &options, &solution, NULL));
    assert_true(solution.settled && solution.unsettled.count == 0);
    return solution;
}

/* The solver's own best moves finish it, and the rules confirm the win. */
static void prove_puzzle(hex_attempt *attempt)
{
    const hex_attempt_state *state = hex_attempt_current(attempt);
    const hex_moves *solutions = solutions_of(attempt);
    int player = state->player;
    assert_in_range(solutions->count, 1, 4);
    hex_solution proof = solve(state->game, true);
    bool wins = proof.winner == player;
    assert_true(wins ? proof.winning.count == solutions->count : proof.winner == HEX_NO_PLAYER);
    for (size_t i = 0; i < proof.winning.count; i++) {
        assert_int_equal(proof.winning.moves[i].cell, solutions->moves[i].cell);
    }
    hex_solution_free(&proof);
    int refuter = answer_wrongly(attempt, solutions);
    assert_true(refuter != player && (wins || refuter != HEX_NO_PLAYER));
    while ((state = hex_attempt_current(attempt))->stage == HEX_ATTEMPT_ASKING) {
        proof = solve(state->game, false);
        assert_ok(hex_attempt_answer(attempt, proof.line.moves[0], NULL));
        hex_solution_free(&proof);
    }
    assert_int_equal(state->stage, HEX_ATTEMPT_FINISHED);
    assert_int_equal(hex_game_winner(state->game), wins ? player : HEX_NO_PLAYER);
}

static void every_puzzle_is_proved(void **state)
{
    (void)state;
    hex_course *course = open_course(NULL);
    size_t graded[HEX_MAX_GRADE + 1] = {0};
    size_t solid = 0;
    for (size_t index = hex_course_find(course, "1"); index < hex_course_count(course); index++) {
        const hex_lesson_info *info = hex_course_lesson(course, index);
        assert_in_range(info->grade, hex_course_lesson(course, index - 1)->grade, HEX_MAX_GRADE);
        assert_int_equal(hex_course_find(course, info->name), index);
        graded[info->grade]++;
        hex_attempt *attempt;
        assert_ok(hex_attempt_create(course, index, &attempt, NULL));
        solid += hex_board_dimensions(hex_game_board(hex_attempt_current(attempt)->game)) == 3;
        prove_puzzle(attempt);
        hex_attempt_free(attempt);
    }
    for (int grade = 1; grade <= HEX_MAX_GRADE; grade++) {
        assert_true(graded[grade] >= 4);
    }
    assert_true(solid >= 40);
    assert_true(hex_course_find(course, "50") < hex_course_count(course));
    hex_course_free(course);
}

static void progress_is_shared_and_keeps_what_it_does_not_know(void **state)
{
    (void)state;
    char path[] = "/tmp/ndhex-learned-XXXXXX";
    const char saved[] = "ndhex-learned 1\r\nchain\r\nfrom-a-later-version\r\n";
    close(mkstemp(path));
    assert_ok(hex_file_write(path, saved, strlen(saved), NULL));
    hex_course *courses[] = {open_course(path), open_course(path)};
    assert_int_equal(hex_course_next(courses[0], 0), 1);
    assert_ok(hex_course_finish(courses[0], 1, NULL));
    assert_ok(hex_course_finish(courses[1], hex_course_find(courses[1], "7"), NULL));
    hex_bytes text;
    assert_ok(hex_file_read(path, &text, NULL));
    assert_string_equal(text.data,
                        "ndhex-learned 1\nfrom-a-later-version\nchain\nflat-bridge\n7\n");
    hex_bytes_free(&text);

    assert_ok(hex_file_write(path, "my notes\n", 9, NULL));
    assert_int_equal(hex_course_finish(courses[0], 2, NULL), HEX_ERR_FORMAT);
    assert_ok(hex_file_read(path, &text, NULL));
    assert_string_equal(text.data, "my notes\n");
    hex_bytes_free(&text);
    hex_course_free(courses[0]);
    hex_course_free(courses[1]);
    unlink(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lessons_have_the_answers_that_they_speak_of),
        cmocka_unit_test(every_puzzle_is_proved),
        cmocka_unit_test(progress_is_shared_and_keeps_what_it_does_not_know),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
