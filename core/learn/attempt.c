/* Takes a learner through the steps of one lesson. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/record.h>

#include "base/error.h"
#include "base/text.h"
#include "core/learn/lines.h"
#include "core/learn/steps.h"
#include "core/learn/tasks.h"

/* One step, as far as it has been played. The lists have room for every cell and both swaps. */
typedef struct {
    const hex_lesson_step *data;
    const hex_task *task;
    hex_game *game;
    int player;
    size_t answer_at; /* The length of the history before the last answer. */
    hex_cells named, marked, line;
    hex_moves solutions;
} open_step;

struct hex_attempt {
    const hex_lesson_step *steps;
    size_t step_count;
    open_step step;
    hex_reason feedback;
    hex_attempt_state state;
};

static void close_step(open_step *step)
{
    hex_game_free(step->game);
    free(step->named.cells);
    free(step->solutions.moves);
}

/* Close the step even on failure. */
static hex_status load_step(open_step *step, const hex_lesson_step *data, hex_error *err)
{
    *step = (open_step){.data = data, .task = hex_task_named(data->task)};
    hex_record *record;
    HEX_TRY(hex_record_parse(data->record, data->record_size, NULL, NULL, &record, err));
    hex_status status = hex_record_game(record, HEX_RECORD_END, &step->game, err);
    hex_record_free(record);
    HEX_TRY(status);
    step->player = hex_game_to_move(step->game);
    const hex_board *board = hex_game_board(step->game);
    size_t room = hex_board_cells(board) + 2;
    step->named.cells = calloc(3 * room, sizeof(hex_cell));
    step->solutions.moves = calloc(room, sizeof(hex_action));
    if (!step->named.cells || !step->solutions.moves) {
        return HEX_FAIL_MEMORY(err);
    }
    step->marked.cells = step->named.cells + room;
    step->line.cells = step->named.cells + 2 * room;
    const char *names = data->cells;
    for (hex_list_item name; hex_list_next(&names, &name);) {
        HEX_TRY(hex_cell_parse(board, name.text, &step->named.cells[step->named.count++], err));
    }
    if (!step->task || step->task->cells != step->named.count) {
        return HEX_FAIL(err, HEX_ERR_INTERNAL, "'%s %s' is no task", data->task, data->cells);
    }
    return HEX_OK;
}

static bool allows(const hex_game *game, hex_action move)
{
    return hex_game_check(game, move, NULL) == HEX_OK;
}

static void publish(hex_attempt *attempt, hex_attempt_stage stage)
{
    open_step *step = &attempt->step;
    step->line.count = 0;
    for (size_t i = step->answer_at; i < hex_game_action_count(step->game); i++) {
        hex_cell cell = hex_game_action(step->game, i).cell;
        step->line.cells[step->line.count] = cell;
        step->line.count += cell != HEX_NO_CELL;
    }
    const hex_cells *marked = stage == HEX_ATTEMPT_WRONG ? &step->marked : &step->named;
    hex_action swap = {HEX_MOVE_SWAP_SIDES, HEX_NO_PLAYER, HEX_NO_CELL};
    attempt->state = (hex_attempt_state){
        .stage = stage,
        .step = (size_t)(step->data - attempt->steps),
        .task = step->data->say,
        .feedback = attempt->feedback.text,
        .game = step->game,
        .player = step->player ^ hex_game_sides_swapped(step->game),
        .marked = {marked->cells, marked->count},
        .line = {step->line.cells, step->line.count},
        .may_swap = stage == HEX_ATTEMPT_ASKING && allows(step->game, swap),
    };
}

static void ask_afresh(hex_attempt *attempt)
{
    attempt->step.answer_at = hex_game_action_count(attempt->step.game);
    attempt->feedback.text[0] = '\0';
    publish(attempt, HEX_ATTEMPT_ASKING);
}

static hex_status go_to_step(hex_attempt *attempt, size_t index, hex_error *err)
{
    open_step next;
    hex_status status = load_step(&next, &attempt->steps[index], err);
    close_step(status == HEX_OK ? &attempt->step : &next);
    if (status == HEX_OK) {
        attempt->step = next;
        ask_afresh(attempt);
    }
    return status;
}

hex_status hex_attempt_create(const hex_course *course, size_t index, hex_attempt **out,
                              hex_error *err)
{
    *out = NULL;
    if (index >= hex_course_count(course)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no lesson at index %zu", index);
    }
    hex_attempt *attempt = calloc(1, sizeof *attempt);
    if (!attempt) {
        return HEX_FAIL_MEMORY(err);
    }
    attempt->steps = hex_course_steps(course, index);
    attempt->step_count = hex_course_lesson(course, index)->steps;
    hex_status status = go_to_step(attempt, 0, err);
    if (status != HEX_OK) {
        hex_attempt_free(attempt);
        return status;
    }
    *out = attempt;
    return HEX_OK;
}

void hex_attempt_free(hex_attempt *attempt)
{
    if (attempt) {
        close_step(&attempt->step);
        free(attempt);
    }
}

const hex_attempt_state *hex_attempt_current(const hex_attempt *attempt)
{
    return &attempt->state;
}

/* Makes the move, and leaves it on the board. */
static hex_status judge(open_step *step, hex_action move, hex_answer *answer, bool *right,
                        hex_error *err)
{
    HEX_TRY(hex_game_apply(step->game, move, err));
    *answer = (hex_answer){step->game, step->player ^ hex_game_sides_swapped(step->game), move,
                           step->named};
    return step->task->accepts(answer, right, err);
}

/* Makes the others' moves, and names them. */
static hex_status reply(hex_game *game, int player, hex_reason *said, hex_error *err)
{
    *said = (hex_reason){"Right."};
    int last = player;
    while (hex_game_to_move(game) != player) {
        int mover = hex_game_to_move(game);
        HEX_TRY(hex_play_best(game, (hex_attacker){player, true}, err));
        hex_name cell = hex_cell_name(hex_game_board(game), hex_game_last_cell(game));
        size_t used = strlen(said->text) - (mover == last);
        if (mover == last) {
            snprintf(said->text + used, sizeof said->text - used, " and %.20s.", cell.text);
        } else {
            snprintf(said->text + used, sizeof said->text - used, " Player %d plays %.20s.",
                     mover + 1, cell.text);
        }
        last = mover;
    }
    return HEX_OK;
}

static hex_status follow_right_answer(hex_attempt *attempt, int player, hex_attempt_stage *stage,
                                      hex_reason *said, hex_error *err)
{
    open_step *step = &attempt->step;
    hex_task_end end = step->task->end;
    *stage = HEX_ATTEMPT_ASKING;
    if (end != HEX_ENDS_WITH_MOVE && hex_game_to_move(step->game) == player) {
        *said = (hex_reason){"Right. You have another stone in this turn."};
        return HEX_OK;
    }
    if (end == HEX_ENDS_WITH_GAME && !hex_game_is_over(step->game)) {
        return reply(step->game, player, said, err);
    }
    bool last = attempt->state.step + 1 == attempt->step_count;
    *stage = last ? HEX_ATTEMPT_FINISHED : HEX_ATTEMPT_RIGHT;
    snprintf(said->text, sizeof said->text, "%s", step->data->right);
    return end == HEX_ENDS_WITH_PROOF ? hex_play_out(step->game, (hex_attacker){player, true}, err)
                                      : HEX_OK;
}

hex_status hex_attempt_answer(hex_attempt *attempt, hex_action move, hex_error *err)
{
    open_step *step = &attempt->step;
    if (attempt->state.stage != HEX_ATTEMPT_ASKING) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "no move is asked for now");
    }
    if (move.kind != HEX_MOVE_PLACE && move.kind != HEX_MOVE_SWAP_SIDES &&
        move.kind != HEX_MOVE_SWAP_PIECES) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "answer with a stone");
    }
    size_t before = hex_game_action_count(step->game);
    hex_attempt_stage stage = HEX_ATTEMPT_WRONG;
    hex_answer answer;
    hex_reason said;
    bool right = false;
    hex_status status = judge(step, move, &answer, &right, err);
    if (status == HEX_OK && right) {
        status = follow_right_answer(attempt, answer.player, &stage, &said, err);
    } else if (status == HEX_OK) {
        memcpy(step->marked.cells, step->named.cells, step->named.count * sizeof(hex_cell));
        answer.marked.cells = step->marked.cells;
        status = step->task->refute(&answer, &said, err);
        step->marked.count = answer.marked.count;
    }
    if (status != HEX_OK) {
        hex_game_rewind(step->game, before);
        return status;
    }
    step->answer_at = before;
    attempt->feedback = said;
    publish(attempt, stage);
    return HEX_OK;
}

hex_status hex_attempt_continue(hex_attempt *attempt, hex_error *err)
{
    if (attempt->state.stage == HEX_ATTEMPT_RIGHT) {
        return go_to_step(attempt, attempt->state.step + 1, err);
    }
    if (attempt->state.stage == HEX_ATTEMPT_WRONG) {
        hex_game_rewind(attempt->step.game, attempt->step.answer_at);
        ask_afresh(attempt);
    }
    return HEX_OK;
}

hex_status hex_attempt_solutions(hex_attempt *attempt, const hex_moves **out, hex_error *err)
{
    open_step *step = &attempt->step;
    hex_cell cells = hex_board_cells(hex_game_board(step->game));
    size_t before = hex_game_action_count(step->game);
    *out = &step->solutions;
    step->solutions.count = 0;
    for (hex_cell cell = 0; cell <= cells && attempt->state.stage == HEX_ATTEMPT_ASKING; cell++) {
        hex_action move = {HEX_MOVE_PLACE, step->player, cell};
        if (cell == cells) {
            move = (hex_action){hex_game_swap_kind(step->game), step->player, HEX_NO_CELL};
        }
        hex_answer answer;
        bool right = false;
        hex_status status =
            allows(step->game, move) ? judge(step, move, &answer, &right, err) : HEX_OK;
        hex_game_rewind(step->game, before);
        HEX_TRY(status);
        step->solutions.moves[step->solutions.count] = move;
        step->solutions.count += right;
    }
    return HEX_OK;
}
