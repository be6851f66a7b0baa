#include "cli/learn/lesson.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { PANEL_LINES = 6 };

static const char LINE_LABELS[] = "123456789abcdefghijklmnpqrstuvwyz";

static const char HELP[] =
    "Type a cell, such as c3 or b2.3: column b, row 2, layer 3.\n"
    "On the full screen, you may also move with the arrows and Tab and press Enter, or click.\n"
    "The neighbours of the cell at the cursor light up.\n"
    "With --words a bare cell is only described: type play c3 to place a stone.\n\n"
    "hint        names a right answer\n"
    "skip        goes on to the next lesson or puzzle\n"
    "swap        takes over the first stone, where the rules allow it\n"
    "show CELL   shows a cell's neighbours\n"
    "list        goes back to the list\n"
    "quit        leaves; what you have done is remembered";

typedef struct {
    cli_screen *screen;
    hex_course *course;
    size_t index;
    hex_attempt *attempt;
    cli_signs signs;
    bool ended;
    cli_lesson_end end;
} lesson_run;

hex_name cli_lesson_title(const hex_lesson_info *info)
{
    hex_name name;
    if (info->grade == 0) {
        snprintf(name.text, sizeof name.text, "%s", info->title);
    } else {
        snprintf(name.text, sizeof name.text, "Puzzle %s, grade %d: %s", info->name, info->grade,
                 info->title);
    }
    return name;
}

hex_name cli_step_title(const hex_lesson_info *info, size_t step)
{
    hex_name title = cli_lesson_title(info);
    size_t used = strlen(title.text);
    if (info->steps > 1) {
        snprintf(title.text + used, sizeof title.text - used, ", step %zu of %zu", step + 1,
                 info->steps);
    }
    return title;
}

hex_reason cli_learner_role(const hex_attempt_state *state)
{
    hex_reason role;
    hex_turn turn = hex_game_turn(state->game);
    hex_name faces = hex_goal_faces_name(hex_game_board(state->game), state->player);
    bool wall = state->player == 1 && hex_game_has_wall(state->game);
    int used = snprintf(role.text, sizeof role.text, "player %d, %s %.80s", state->player + 1,
                        wall ? "building" : "joining", wall ? "the wall" : faces.text);
    if (state->stage == HEX_ATTEMPT_ASKING && turn.made + turn.left > 1) {
        snprintf(role.text + used, sizeof role.text - (size_t)used, " (stone %d of %d)",
                 turn.made + 1, turn.made + turn.left);
    }
    return role;
}

/* A single stone needs no number, and nor do replies in the middle of a puzzle. */
static bool shows_line(const hex_attempt_state *state)
{
    return state->stage != HEX_ATTEMPT_ASKING && state->line.count > 1;
}

static void write_line(const hex_attempt_state *state, const cli_room *room, cli_styled *out)
{
    for (size_t i = 0; i < state->line.count; i++) {
        cli_styled_add(out, CLI_PLAIN, "%s", i ? ", " : "");
        if (!room->words && i < strlen(LINE_LABELS)) {
            cli_styled_add(out, CLI_DIM, "%c=", LINE_LABELS[i]);
        }
        cli_styled_stone(out, hex_game_stone(state->game, state->line.cells[i]));
        cli_styled_add(out, CLI_PLAIN, " %s",
                       hex_cell_name(hex_game_board(state->game), state->line.cells[i]).text);
    }
    cli_styled_add(out, CLI_PLAIN, ".\n");
}

static void write_marks(const hex_attempt_state *state, cli_styled *out)
{
    for (size_t i = 0; i < state->marked.count; i++) {
        cli_styled_add(out, CLI_PLAIN, "%s%s%s", i ? "" : "Marked: ",
                       hex_cell_name(hex_game_board(state->game), state->marked.cells[i]).text,
                       i + 1 < state->marked.count ? ", " : ".\n");
    }
}

static void write_panel(void *context, const cli_room *room, cli_styled *out)
{
    const lesson_run *run = context;
    const hex_attempt_state *state = hex_attempt_current(run->attempt);
    bool asking = state->stage == HEX_ATTEMPT_ASKING;
    bool wrong = state->stage == HEX_ATTEMPT_WRONG;
    if (asking) {
        cli_styled_add(out, CLI_BOLD, "%s\n", state->task);
    } else {
        cli_styled_add(out, CLI_BOLD, wrong ? "Not that one. " : "Right! ");
    }
    if (state->feedback[0]) {
        cli_styled_add(out, CLI_PLAIN, "%s\n", state->feedback);
    }
    if (shows_line(state)) {
        write_line(state, room, out);
    } else if (asking || (wrong && !room->full_screen)) {
        write_marks(state, out);
    }
    if (state->may_swap) {
        cli_styled_add(out, CLI_PLAIN, "To swap, type swap.\n");
    }
}

/* Threats would give away the answer to a lesson. */
static void place_signs(lesson_run *run, const hex_attempt_state *state)
{
    run->signs.count = 0;
    if (hex_course_lesson(run->course, run->index)->grade > 0) {
        cli_signs_threats(&run->signs, state->game);
    }
    for (size_t i = 0; i < state->marked.count; i++) {
        bool empty = hex_game_stone(state->game, state->marked.cells[i]) == HEX_NO_PLAYER;
        hex_terminal_sign sign = {.kind = empty ? HEX_TERMINAL_LABEL : HEX_TERMINAL_LIT,
                                  .player = HEX_NO_PLAYER,
                                  .label = '*'};
        cli_signs_add(&run->signs, sign, &state->marked.cells[i], 1);
    }
    for (size_t i = 0; shows_line(state) && i < state->line.count && LINE_LABELS[i]; i++) {
        hex_cell cell = state->line.cells[i];
        cli_signs_label(&run->signs, cell, LINE_LABELS[i], hex_game_stone(state->game, cell));
    }
}

/* By lines, nobody need press a key to go on: what was printed stays in view. */
static cli_event ask(lesson_run *run)
{
    static const cli_key asking_keys[] = {{CLI_KEY_ENTER, "", "place"},
                                          {CLI_KEY_TAB, "", "next layer"},
                                          {'!', "hint", "hint"},
                                          {'>', "skip", "skip"},
                                          {'?', "help", "help"},
                                          {CLI_KEY_ESCAPE, "list", "list"},
                                          {0}};
    static const cli_key pausing_keys[] = {{CLI_KEY_ENTER, "next", "go on"},
                                           {'>', "skip", NULL},
                                           {'?', "help", "help"},
                                           {CLI_KEY_ESCAPE, "list", "list"},
                                           {0}};
    const hex_attempt_state *state = hex_attempt_current(run->attempt);
    const hex_lesson_info *info = hex_course_lesson(run->course, run->index);
    bool asking = state->stage == HEX_ATTEMPT_ASKING;
    hex_name title = cli_step_title(info, state->step);
    cli_styled prompt = {0};
    if (asking) {
        cli_styled_add(&prompt, CLI_PLAIN, "You are ");
        if (!cli_screen_is_words(run->screen)) {
            cli_styled_stone(&prompt, state->player);
            cli_styled_add(&prompt, CLI_PLAIN, " ");
        }
        cli_styled_add(&prompt, CLI_PLAIN, "%s", cli_learner_role(state).text);
    } else {
        cli_styled_add(&prompt, CLI_PLAIN, "Press Enter to %s.",
                       state->stage == HEX_ATTEMPT_WRONG ? "try again" : "go on");
    }
    place_signs(run, state);
    cli_view view = {.title = title.text,
                     .status = info->done ? "done" : NULL,
                     .game = state->game,
                     .signs = &run->signs,
                     .cursor = asking,
                     .panel = write_panel,
                     .context = run,
                     .panel_lines = PANEL_LINES,
                     .prompt = &prompt,
                     .keys = asking ? asking_keys : pausing_keys};
    if (asking || cli_screen_is_full(run->screen)) {
        return cli_screen_ask(run->screen, &view);
    }
    cli_screen_show(run->screen, &view);
    return (cli_event){.kind = CLI_EVENT_WORDS, .word = "next", .operand = ""};
}

static void leave(lesson_run *run, cli_lesson_end end)
{
    run->ended = true;
    run->end = end;
}

/* The cursor starts on a marked stone, whose neighbours then light up. */
static void place_cursor(lesson_run *run)
{
    const hex_attempt_state *state = hex_attempt_current(run->attempt);
    cli_screen_move_cursor(run->screen, state->marked.count > 0
                                            ? state->marked.cells[0]
                                            : hex_game_central_cell(state->game));
}

static hex_status go_on(lesson_run *run, hex_error *err)
{
    hex_attempt_stage stage = hex_attempt_current(run->attempt)->stage;
    if (stage == HEX_ATTEMPT_FINISHED) {
        leave(run, CLI_LESSON_NEXT);
    }
    HEX_TRY(hex_attempt_continue(run->attempt, err));
    if (stage == HEX_ATTEMPT_RIGHT) {
        place_cursor(run);
    }
    return HEX_OK;
}

static hex_status answer(lesson_run *run, hex_action move, hex_error *err)
{
    if (hex_attempt_current(run->attempt)->stage == HEX_ATTEMPT_WRONG) {
        HEX_TRY(go_on(run, err));
    }
    hex_status status = hex_attempt_answer(run->attempt, move, err);
    if (status == HEX_ERR_ILLEGAL) {
        cli_screen_tell(run->screen, CLI_REFUSAL, "%s", err->message);
        return HEX_OK;
    }
    HEX_TRY(status);
    if (hex_attempt_current(run->attempt)->stage == HEX_ATTEMPT_FINISHED &&
        hex_course_finish(run->course, run->index, err) != HEX_OK) {
        cli_screen_tell(run->screen, CLI_ALERT, "progress is not remembered: %s", err->message);
    }
    return HEX_OK;
}

static hex_status give_hint(lesson_run *run, hex_error *err)
{
    const hex_moves *solutions;
    HEX_TRY(hex_attempt_solutions(run->attempt, &solutions, err));
    if (solutions->count > 0) {
        hex_action move = solutions->moves[0];
        const hex_board *board = hex_game_board(hex_attempt_current(run->attempt)->game);
        cli_screen_tell(run->screen, CLI_ANSWER, "Try %s.",
                        move.kind == HEX_MOVE_PLACE ? hex_move_name(board, move).text : "swap");
        cli_screen_move_cursor(run->screen, move.cell);
    }
    return HEX_OK;
}

static hex_status obey(lesson_run *run, const char *word, hex_error *err)
{
    const hex_game *game = hex_attempt_current(run->attempt)->game;
    hex_action move;
    if (hex_same_word(word, "next")) {
        return go_on(run, err);
    }
    if (hex_same_word(word, "hint")) {
        return give_hint(run, err);
    }
    if (hex_same_word(word, "skip")) {
        leave(run, CLI_LESSON_NEXT);
    } else if (hex_same_word(word, "list")) {
        leave(run, CLI_LESSON_LIST);
    } else if (hex_starts_with("quit", word)) {
        leave(run, CLI_LESSON_QUIT);
    } else if (hex_same_word(word, "help") || hex_same_word(word, "?")) {
        cli_styled text = {0};
        cli_styled_add(&text, CLI_PLAIN, "%s", HELP);
        cli_screen_page(run->screen, &text);
    } else if (hex_game_move_parse(game, word, &move, err) == HEX_OK) {
        return answer(run, move, err);
    } else {
        cli_screen_tell(run->screen, CLI_REFUSAL, "%s; 'help' lists the commands", err->message);
    }
    return HEX_OK;
}

hex_status cli_run_lesson(cli_screen *screen, hex_course *course, size_t index, cli_lesson_end *end,
                          hex_error *err)
{
    lesson_run run = {.screen = screen, .course = course, .index = index};
    HEX_TRY(hex_attempt_create(course, index, &run.attempt, err));
    place_cursor(&run);
    hex_status status = HEX_OK;
    while (status == HEX_OK && !run.ended) {
        cli_event event = ask(&run);
        if (event.kind == CLI_EVENT_CELL) {
            status = answer(&run, (hex_action){HEX_MOVE_PLACE, HEX_NO_PLAYER, event.cell}, err);
        } else if (event.kind == CLI_EVENT_WORDS) {
            status = obey(&run, event.word, err);
        } else if (event.kind == CLI_EVENT_QUIT) {
            leave(&run, CLI_LESSON_QUIT);
        }
    }
    *end = run.end;
    cli_signs_free(&run.signs);
    hex_attempt_free(run.attempt);
    return status;
}
