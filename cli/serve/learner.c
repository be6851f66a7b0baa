#include "cli/serve/learner.h"

#include <ndhex/play.h>

#include "base/error.h"
#include "render/web/data.h"

void serve_learner_free(serve_learner *learner)
{
    hex_attempt_free(learner->attempt);
    hex_course_free(learner->course);
    *learner = (serve_learner){0};
}

hex_status serve_learner_open(serve_learner *learner, const char *lesson, bool remember,
                              hex_error *err)
{
    if (!learner->course) {
        hex_bytes path = {0};
        hex_status status = remember ? hex_state_path("learned", &path, err) : HEX_OK;
        status = status ? status : hex_course_create(path.data, &learner->course, err);
        hex_bytes_free(&path);
        HEX_TRY(status);
    }
    size_t count = hex_course_count(learner->course);
    size_t index = *lesson ? hex_course_find(learner->course, lesson)
                           : hex_course_next(learner->course, 0) % count;
    if (index == count) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no lesson '%s'", lesson);
    }
    hex_attempt_free(learner->attempt);
    learner->attempt = NULL;
    learner->lesson = index;
    return hex_attempt_create(learner->course, index, &learner->attempt, err);
}

static hex_status check_open(const serve_learner *learner, hex_error *err)
{
    return learner->attempt ? HEX_OK
                            : HEX_FAIL(err, HEX_ERR_ILLEGAL, "no lesson is open; choose one");
}

hex_status serve_learner_answer(serve_learner *learner, const char *move, hex_error *err)
{
    HEX_TRY(check_open(learner, err));
    if (*move) {
        hex_action action;
        HEX_TRY(
            hex_game_move_parse(hex_attempt_current(learner->attempt)->game, move, &action, err));
        HEX_TRY(hex_attempt_answer(learner->attempt, action, err));
    } else {
        HEX_TRY(hex_attempt_continue(learner->attempt, err));
    }
    bool finished = hex_attempt_current(learner->attempt)->stage == HEX_ATTEMPT_FINISHED;
    return finished ? hex_course_finish(learner->course, learner->lesson, err) : HEX_OK;
}

static void add_lessons(hex_json *json, const hex_course *course)
{
    hex_json_array(json, "lessons");
    for (size_t i = 0; i < hex_course_count(course); i++) {
        const hex_lesson_info *lesson = hex_course_lesson(course, i);
        hex_json_object(json, NULL);
        hex_json_text(json, "name", lesson->name);
        hex_json_text(json, "title", lesson->title);
        hex_json_int(json, "grade", lesson->grade);
        hex_json_bool(json, "done", lesson->done);
        hex_json_count(json, "steps", lesson->steps);
        hex_json_end(json);
    }
    hex_json_end(json);
}

hex_status serve_learner_report(serve_learner *learner, bool solutions, hex_json *json,
                                hex_error *err)
{
    static const char *const stages[] = {[HEX_ATTEMPT_ASKING] = "asking",
                                         [HEX_ATTEMPT_WRONG] = "wrong",
                                         [HEX_ATTEMPT_RIGHT] = "right",
                                         [HEX_ATTEMPT_FINISHED] = "finished"};
    HEX_TRY(check_open(learner, err));
    const hex_moves *moves = NULL;
    HEX_TRY(solutions ? hex_attempt_solutions(learner->attempt, &moves, err) : HEX_OK);
    const hex_attempt_state *state = hex_attempt_current(learner->attempt);
    const hex_board *board = hex_game_board(state->game);
    hex_json_array(json, "solutions");
    for (size_t i = 0; moves && i < moves->count; i++) {
        hex_json_text(json, NULL, hex_move_name(board, moves->moves[i]).text);
    }
    hex_json_end(json);
    add_lessons(json, learner->course);
    hex_json_count(json, "lesson", learner->lesson);
    hex_json_count(json, "step", state->step);
    hex_json_text(json, "stage", stages[state->stage]);
    hex_json_text(json, "task", state->task);
    hex_json_text(json, "feedback", state->feedback);
    hex_json_player(json, "player", state->player);
    hex_json_bool(json, "may_swap", state->may_swap);
    hex_json_cells(json, "marked", board, state->marked.cells, state->marked.count);
    hex_json_cells(json, "line", board, state->line.cells, state->line.count);
    hex_json_object(json, "board");
    HEX_TRY(hex_web_board(json, state->game, err));
    hex_json_end(json);
    hex_json_object(json, "position");
    HEX_TRY(hex_web_position(json, state->game, err));
    hex_json_end(json);
    return HEX_OK;
}
