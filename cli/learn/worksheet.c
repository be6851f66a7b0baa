#include "cli/learn/worksheet.h"

#include <string.h>

#include <ndhex/draw.h>

#include "base/buffer.h"
#include "cli/learn/lesson.h"

static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Hex worksheet</title>\n"
    "<style>\n"
    "@page { margin: 15mm }\n"
    "body { font: 11pt/1.35 sans-serif; max-width: 180mm; margin: auto }\n"
    "h1 { font-size: 16pt } h2 { font-size: 12pt; margin: 5mm 0 1mm } p { margin: 1mm 0 }\n"
    "section { break-inside: avoid } .answers { break-before: page }\n"
    "img { display: block; width: 100%; height: 54mm; object-fit: contain }\n"
    "img.tall { height: 95mm } .note { font-size: 9pt; text-align: center }\n"
    "</style>\n<h1>Hex worksheet</h1>\n"
    "<p>Each board shows its layers side by side. A cell is named by column, row and layer, as in "
    "b2.3. Ring your first move.</p>\n";

/* As an image of its own, since the pictures of one page would share their ids. */
static void add_image(hex_buffer *page, const hex_bytes *svg, bool tall)
{
    hex_buffer_printf(page, "<img%s alt=\"The board\" src=\"data:image/svg+xml,",
                      tall ? " class=\"tall\"" : "");
    for (const char *text = svg->data; *text;) {
        size_t plain = strcspn(text, "\"#%&<>\n");
        hex_buffer_add(page, text, plain);
        text += plain;
        if (*text) {
            hex_buffer_printf(page, "%%%02X", (unsigned)*text++);
        }
    }
    hex_buffer_text(page, "\">\n");
}

static hex_status add_diagram(hex_buffer *page, const hex_attempt_state *state, hex_error *err)
{
    const hex_board *board = hex_game_board(state->game);
    hex_draw_options options = {.struct_size = sizeof options, .hide_last_move = true};
    options.wrap = hex_board_dimensions(board) == 3 ? hex_board_extent(board, 2) : 0;
    hex_picture_options picture = {.struct_size = sizeof picture, .format = HEX_PICTURE_SVG};
    picture.theme = HEX_THEME_PRINT;
    hex_overlay *overlay;
    hex_bytes svg = {0};
    hex_status status = hex_overlay_create(board, &overlay, err);
    for (size_t i = 0; i < state->marked.count && status == HEX_OK; i++) {
        status =
            hex_overlay_mark(overlay, state->marked.cells[i], HEX_MARK_STAR, HEX_NO_PLAYER, err);
    }
    status =
        status == HEX_OK ? hex_draw(state->game, overlay, &options, &picture, &svg, err) : status;
    if (status == HEX_OK) {
        add_image(page, &svg, hex_board_dimensions(board) > 3);
    }
    hex_bytes_free(&svg);
    hex_overlay_free(overlay);
    return status;
}

/* Paper cannot light up a cell's neighbours, so those that are not seen to touch are named. */
static void add_neighbours(hex_buffer *page, const hex_board *board)
{
    hex_cell example = hex_board_cell_at(board, (int[HEX_MAX_DIMENSIONS]){1, 1});
    hex_cell next_slice =
        (hex_cell)hex_board_extent(board, 0) * (hex_cell)hex_board_extent(board, 1);
    if (next_slice == hex_board_cells(board)) {
        return;
    }
    hex_buffer_printf(page, "<p class=\"note\">Beyond its own layer, %s touches",
                      hex_cell_name(board, example).text);
    for (hex_cell cell = next_slice; cell < hex_board_cells(board); cell++) {
        if (hex_board_adjacent(board, example, cell)) {
            hex_buffer_printf(page, " %s,", hex_cell_name(board, cell).text);
        }
    }
    hex_buffer_text(page, " and so it goes for every cell.</p>\n");
}

static hex_status add_step(hex_buffer *page, hex_buffer *answers, const hex_lesson_info *info,
                           hex_attempt *attempt, hex_error *err)
{
    const hex_attempt_state *state = hex_attempt_current(attempt);
    hex_name title = cli_step_title(info, state->step);
    const hex_moves *solutions;
    HEX_TRY(hex_attempt_solutions(attempt, &solutions, err));
    hex_buffer_printf(page, "<section>\n<h2>%s</h2>\n<p>%s You are %s.</p>\n", title.text,
                      state->task, cli_learner_role(state).text);
    HEX_TRY(add_diagram(page, state, err));
    add_neighbours(page, hex_game_board(state->game));
    hex_buffer_text(page, "</section>\n");
    hex_buffer_printf(answers, "<p>%s &mdash;", title.text);
    for (size_t i = 0; i < solutions->count; i++) {
        hex_buffer_printf(answers, "%s <b>%s</b>", i ? " or" : "",
                          hex_move_name(hex_game_board(state->game), solutions->moves[i]).text);
    }
    hex_buffer_text(answers, "</p>\n");
    return HEX_OK;
}

/* Plays right answers until the next step is reached. */
static hex_status pass_step(hex_attempt *attempt, hex_error *err)
{
    while (hex_attempt_current(attempt)->stage == HEX_ATTEMPT_ASKING) {
        const hex_moves *solutions;
        HEX_TRY(hex_attempt_solutions(attempt, &solutions, err));
        HEX_TRY(hex_attempt_answer(attempt, solutions->moves[0], err));
    }
    return hex_attempt_continue(attempt, err);
}

static hex_status add_lesson(hex_buffer *page, hex_buffer *answers, const hex_course *course,
                             size_t index, hex_error *err)
{
    const hex_lesson_info *info = hex_course_lesson(course, index);
    hex_attempt *attempt;
    hex_status status = hex_attempt_create(course, index, &attempt, err);
    for (size_t step = 0; step < info->steps && status == HEX_OK; step++) {
        status = step > 0 ? pass_step(attempt, err) : HEX_OK;
        status = status == HEX_OK ? add_step(page, answers, info, attempt, err) : status;
    }
    hex_attempt_free(attempt);
    return status;
}

hex_status cli_worksheet(const hex_course *course, size_t first, size_t end, hex_bytes *out,
                         hex_error *err)
{
    hex_buffer page = {0};
    hex_buffer answers = {0};
    hex_status status = HEX_OK;
    hex_buffer_text(&page, HEAD);
    hex_buffer_text(&answers, "<div class=\"answers\">\n<h1>Answers</h1>\n");
    for (size_t index = first; index < end && status == HEX_OK; index++) {
        status = add_lesson(&page, &answers, course, index, err);
    }
    if (status == HEX_OK && !answers.failed) {
        hex_buffer_printf(&page, "%s</div>\n</html>\n", answers.data);
        status = hex_buffer_finish(&page, out, err);
    } else if (status == HEX_OK) {
        status = HEX_FAIL_MEMORY(err);
    }
    hex_buffer_free(&page);
    hex_buffer_free(&answers);
    return status;
}
