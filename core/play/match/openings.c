#include "core/play/match/openings.h"

#include <stdlib.h>
#include <string.h>

#include <ndhex/collection.h>
#include <ndhex/match.h>

#include "base/text.h"

void hex_openings_free(hex_openings *openings)
{
    free(openings->actions);
    free(openings->ends);
}

static size_t first_action(const hex_openings *openings, size_t index)
{
    return index > 0 ? openings->ends[index - 1] : 0;
}

/* Adds what `game` has beyond `start`. */
static hex_status add_opening(hex_openings *openings, const hex_game *start, hex_game *game,
                              int moves, hex_error *err)
{
    while (moves > 0 && hex_game_move_count(game) > hex_game_move_count(start) + (size_t)moves) {
        hex_game_undo(game);
    }
    if (hex_game_is_over(game)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "the opening ends the game; --opening-moves takes only the first moves");
    }
    if (openings->count == HEX_MAX_OPENINGS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "there are more than %d openings",
                        HEX_MAX_OPENINGS);
    }
    size_t used = first_action(openings, openings->count);
    size_t end = used + hex_game_action_count(game) - hex_game_action_count(start);
    hex_action *actions =
        hex_grow(openings->actions, &openings->action_capacity, end + 1, sizeof *actions);
    openings->actions = actions ? actions : openings->actions;
    size_t *ends =
        hex_grow(openings->ends, &openings->end_capacity, openings->count + 1, sizeof *ends);
    openings->ends = ends ? ends : openings->ends;
    if (!actions || !ends) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t index = hex_game_action_count(start); used < end; index++) {
        actions[used++] = hex_game_action(game, index);
    }
    ends[openings->count++] = end;
    return HEX_OK;
}

static hex_status play_list(const hex_game *start, const char *list, hex_game **out, hex_error *err)
{
    HEX_TRY(hex_game_copy(start, out, err));
    return hex_game_play_list(*out, list, err);
}

/* After a position, the lines are no games of their own, so only the position can read them. */
static hex_status read_lines(hex_openings *openings, char *text, const hex_game *start, int moves,
                             hex_error *err)
{
    size_t number = 1;
    for (char *line; (line = strsep(&text, "\n")); number++) {
        line[strcspn(line, "#")] = '\0';
        if (!*hex_skip_spaces(line)) {
            continue;
        }
        hex_game *game = NULL;
        hex_status status = play_list(start, line, &game, err);
        status = status == HEX_OK ? add_opening(openings, start, game, moves, err) : status;
        hex_game_free(game);
        if (status != HEX_OK) {
            hex_error_prefix(err, "line %zu", number);
            return status;
        }
    }
    return HEX_OK;
}

static hex_status add_game(hex_openings *openings, const hex_record *record, const hex_game *start,
                           int moves, hex_error *err)
{
    hex_game *game = NULL;
    bool cut = moves > 0 && (size_t)moves < hex_record_move_count(record);
    HEX_TRY(hex_record_game(record, cut ? (size_t)moves : HEX_RECORD_END, &game, err));
    const hex_board *board = hex_game_board(game);
    hex_status status = HEX_OK;
    if (!hex_board_equal(board, hex_game_board(start))) {
        status = HEX_FAIL(err, HEX_ERR_FORMAT, "it is on %s %s; give that board with --size",
                          hex_board_kind(board), hex_size_name(board).text);
    } else if (!hex_rules_equal(hex_game_rules(game), hex_game_rules(start))) {
        status =
            HEX_FAIL(err, HEX_ERR_FORMAT, "its players, goal or turn order are not the match's");
    }
    status = status == HEX_OK ? add_opening(openings, start, game, moves, err) : status;
    hex_game_free(game);
    return status;
}

static hex_status read_games(hex_openings *openings, hex_bytes *file, const hex_game *start,
                             int moves, hex_error *err)
{
    hex_collection_options options = HEX_INIT(hex_collection_options);
    options.board = hex_game_board(start);
    options.rules = hex_game_rules(start);
    options.reading = HEX_READ_GAME_A_LINE;
    hex_collection *games = NULL;
    HEX_TRY(hex_collection_create(file, &options, &games, err));
    hex_status status = HEX_OK;
    for (size_t index = 0; status == HEX_OK && index < hex_collection_count(games); index++) {
        hex_record *record = NULL;
        status = hex_collection_record(games, index, &record, err);
        if (status == HEX_OK &&
            (status = add_game(openings, record, start, moves, err)) != HEX_OK) {
            hex_error_prefix(err, "game %zu", index + 1);
        }
        hex_record_free(record);
    }
    hex_collection_free(games);
    return status;
}

static bool holds_only_comments(const char *text)
{
    for (text = hex_skip_spaces(text); *text == '#'; text = hex_skip_spaces(text)) {
        text += strcspn(text, "\n");
    }
    return !*text;
}

hex_status hex_openings_read(hex_openings *openings, const char *path, const hex_game *start,
                             int moves, hex_error *err)
{
    hex_bytes file;
    hex_bytes text = {0};
    HEX_TRY(hex_file_read(path, &file, err));
    hex_status status = hex_text_decode(file.data, file.size, &text, err);
    hex_bytes_free(&file);
    if (status == HEX_OK && holds_only_comments(text.data)) {
        hex_bytes_free(&text);
        return HEX_FAIL(err, HEX_ERR_FORMAT, "%s holds no opening; write one on each line", path);
    }
    if (status == HEX_OK) {
        status = hex_game_action_count(start) > 0
                     ? read_lines(openings, text.data, start, moves, err)
                     : read_games(openings, &text, start, moves, err);
    }
    hex_bytes_free(&text);
    if (status != HEX_OK) {
        hex_error_prefix(err, "%s", path);
    }
    return status == HEX_OK || status == HEX_ERR_MEMORY || status == HEX_ERR_TOO_LARGE
               ? status
               : HEX_ERR_FORMAT;
}

hex_status hex_openings_play(const hex_openings *openings, size_t index, hex_game *game,
                             hex_error *err)
{
    for (size_t at = first_action(openings, index); at < openings->ends[index]; at++) {
        HEX_TRY(hex_game_replay(game, openings->actions[at], err));
    }
    return HEX_OK;
}

void hex_openings_write(hex_buffer *out, const hex_openings *openings, size_t index,
                        const hex_board *board)
{
    for (size_t at = first_action(openings, index); at < openings->ends[index]; at++) {
        hex_action action = openings->actions[at];
        hex_buffer_text(out, at > first_action(openings, index) ? " " : "");
        if (action.kind < HEX_EDIT_STONE) {
            hex_buffer_text(out, hex_move_name(board, action).text);
        } else {
            hex_buffer_printf(out, "[%d:%s]", action.kind == HEX_EDIT_CLEAR ? 0 : action.player + 1,
                              action.cell == HEX_NO_CELL ? ""
                                                         : hex_cell_name(board, action.cell).text);
        }
    }
}

hex_status hex_openings_match(const hex_openings *openings, size_t index, const hex_game *start,
                              const char *list, bool *out, hex_error *err)
{
    hex_game *game = NULL;
    hex_status status = play_list(start, list, &game, err);
    size_t first = first_action(openings, index);
    size_t count = openings->ends[index] - first;
    size_t offset = hex_game_action_count(start);
    *out = status == HEX_OK && hex_game_action_count(game) == offset + count;
    for (size_t at = 0; *out && at < count; at++) {
        hex_action theirs = hex_game_action(game, offset + at);
        *out = theirs.kind == openings->actions[first + at].kind &&
               theirs.cell == openings->actions[first + at].cell;
    }
    hex_game_free(game);
    return status == HEX_ERR_MEMORY ? status : HEX_OK;
}
