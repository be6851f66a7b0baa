/* Reads native records. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "core/records/annotation.h"
#include "core/records/move_list.h"
#include "core/records/native_lines.h"
#include "core/records/sgf_names.h"

static hex_name take_word(char **text)
{
    hex_name word;
    size_t length = strcspn(*text, " \t");
    snprintf(word.text, sizeof word.text, "%.*s", (int)length, *text);
    *text += length + strspn(*text + length, " \t");
    return word;
}

static hex_status read_info(hex_native_line info, hex_record *record, hex_error *err)
{
    hex_name name;
    if (info.key == KEY_NAME) {
        int player = 0;
        HEX_TRY(hex_read_small(&info.value, "a player's number", &player, err));
        snprintf(name.text, sizeof name.text, "name%d", player);
    } else {
        name = take_word(&info.value);
    }
    HEX_TRY(hex_unquote(info.value, err));
    return hex_record_set_info(record, name.text, info.value, err);
}

static hex_status read_label(char *text, hex_builder *builder, hex_error *err)
{
    hex_markup label = {.kind = HEX_MARKUP_LABEL};
    HEX_TRY(hex_cell_parse(builder->record->board, take_word(&text).text, &label.cell, err));
    HEX_TRY(hex_unquote(text, err));
    label.text = text;
    return hex_record_add_markup(builder->record, builder->node, label, err);
}

static hex_status read_marks(char *text, hex_builder *builder, hex_error *err)
{
    hex_name word = take_word(&text);
    hex_markup mark = {.kind = HEX_MARKUP_DOT};
    while (hex_mark_word(mark.kind) && !hex_same_word(word.text, hex_mark_word(mark.kind))) {
        mark.kind++;
    }
    if (!hex_mark_word(mark.kind)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "a mark is a dot, circle, square, triangle, cross, arrow or line, not "
                        "'%.40s'",
                        word.text);
    }
    const char *cells = text;
    const hex_board *board = builder->record->board;
    while (hex_move_list_word(&cells, builder->game, &word)) {
        HEX_TRY(hex_cell_parse(board, word.text, &mark.cell, err));
        if (mark.kind == HEX_MARKUP_ARROW || mark.kind == HEX_MARKUP_LINE) {
            if (!hex_move_list_word(&cells, builder->game, &word)) {
                return HEX_FAIL(err, HEX_ERR_FORMAT, "an arrow or a line needs two cells");
            }
            HEX_TRY(hex_cell_parse(board, word.text, &mark.to, err));
        }
        HEX_TRY(hex_record_add_markup(builder->record, builder->node, mark, err));
    }
    return HEX_OK;
}

static hex_status read_time(char *text, hex_builder *builder, hex_error *err)
{
    hex_move_time time = hex_record_time(builder->record, builder->node);
    do {
        hex_name which = take_word(&text);
        bool spent = hex_same_word(which.text, "spent");
        if ((!spent && !hex_same_word(which.text, "left")) ||
            !hex_parse_real(take_word(&text).text, spent ? &time.spent : &time.left)) {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "give a move's time in seconds, as in 'time spent 3.5 left 56.5'");
        }
    } while (*text);
    return hex_record_set_time(builder->record, builder->node, time, err);
}

static hex_status read_property(char *text, hex_builder *builder, hex_error *err)
{
    hex_name name = take_word(&text);
    if (!hex_sgf_can_carry(name.text)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "'%.40s' is not an SGF property that can be carried along", name.text);
    }
    HEX_TRY(hex_unquote(text, err));
    return hex_record_add_property(builder->record, builder->node, name.text, text, err);
}

/* Reads moves, or else cells for the edit that `pattern` describes. */
static hex_status read_list(const char *text, hex_action pattern, hex_builder *builder,
                            hex_error *err)
{
    const hex_board *board = builder->record->board;
    for (hex_name word; hex_move_list_word(&text, builder->game, &word);) {
        hex_action action = pattern;
        bool moves = pattern.kind == HEX_MOVE_PLACE;
        hex_status status = moves ? hex_move_parse(board, word.text, &action, err)
                                  : hex_cell_parse(board, word.text, &action.cell, err);
        status = status == HEX_OK ? hex_builder_add(builder, action, err) : status;
        if (status != HEX_OK && moves) {
            hex_builder_blame(builder, err);
        }
        HEX_TRY(status);
    }
    return HEX_OK;
}

/* A variation stands after the action that it replaces. */
static hex_status read_structure(hex_native_line here, hex_builder *builder, hex_error *err)
{
    if (*here.value) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "'%s' stands alone on its line",
                        hex_key_name(here.key));
    }
    const hex_tree_entry *nodes = builder->record->nodes;
    if (here.key == KEY_SHOW) {
        hex_builder_show(builder);
        return builder->nesting == 0
                   ? HEX_OK
                   : HEX_FAIL(err, HEX_ERR_FORMAT, "'show-here' belongs in the main line");
    }
    if (here.key == KEY_VARIATION) {
        hex_record_node start =
            builder->nesting > 0 ? nodes[builder->marks[builder->nesting - 1]].parent : HEX_ROOT;
        if (builder->node == start) {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "a variation must follow the move that it replaces");
        }
        HEX_TRY(hex_builder_push(builder, err));
        hex_builder_go_back(builder, nodes[builder->node].parent);
        return HEX_OK;
    }
    if (builder->nesting == 0) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "'end' has no 'variation' before it");
    }
    hex_record_node replaced = hex_builder_pop(builder);
    hex_builder_go_back(builder, nodes[replaced].parent);
    return hex_builder_go_on(builder, replaced, err);
}

static const hex_action no_list = {HEX_EDIT_TO_MOVE, HEX_NO_PLAYER, HEX_NO_CELL};
static const hex_action move_list = {HEX_MOVE_PLACE, HEX_NO_PLAYER, HEX_NO_CELL};

static hex_status continue_list(const char *text, hex_action list, hex_builder *builder,
                                hex_error *err)
{
    size_t length = strcspn(text, " \t:=");
    hex_name first;
    hex_action move;
    snprintf(first.text, sizeof first.text, "%.*s", (int)length, text);
    bool looks_like_move =
        strpbrk(first.text, "0123456789") ||
        hex_move_parse(builder->record->board, first.text, &move, NULL) == HEX_OK;
    if (list.kind == no_list.kind || !looks_like_move) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "'%.40s' is not a key; the usual ones are size, board, players, goal, "
                        "turns, swap, setup, to-move and moves",
                        first.text);
    }
    return read_list(text, list, builder, err);
}

/* `list` says what a following line without a key would continue. */
static hex_status read_line(hex_native_line here, hex_action *list, hex_builder *builder,
                            hex_error *err)
{
    if (here.key == KEY_NONE) {
        return *here.value ? continue_list(here.value, *list, builder, err) : HEX_OK;
    }
    int player = 0;
    *list = no_list;
    switch (here.key) {
    case KEY_MOVES:
        *list = move_list;
        return read_list(here.value, *list, builder, err);
    case KEY_SETUP:
        HEX_TRY(hex_read_small(&here.value, "a player's number", &player, err));
        *list = (hex_action){HEX_EDIT_STONE, player - 1, HEX_NO_CELL};
        return read_list(here.value, *list, builder, err);
    case KEY_CLEAR:
        *list = (hex_action){HEX_EDIT_CLEAR, HEX_NO_PLAYER, HEX_NO_CELL};
        return read_list(here.value, *list, builder, err);
    case KEY_TO_MOVE:
        HEX_TRY(hex_read_only_small(here.value, "a player's number", &player, err));
        return hex_builder_add(builder, (hex_action){HEX_EDIT_TO_MOVE, player - 1, HEX_NO_CELL},
                               err);
    case KEY_NAME:
    case KEY_INFO:
        return read_info(here, builder->record, err);
    case KEY_COMMENT:
        HEX_TRY(hex_unquote(here.value, err));
        return hex_record_append_comment(builder->record, builder->node, here.value, err);
    case KEY_LABEL:
        return read_label(here.value, builder, err);
    case KEY_MARK:
        return read_marks(here.value, builder, err);
    case KEY_TIME:
        return read_time(here.value, builder, err);
    case KEY_SGF:
        return read_property(here.value, builder, err);
    default:
        return here.key < SETTINGS ? HEX_OK : read_structure(here, builder, err);
    }
}

static hex_status read_lines(hex_lines all, hex_builder *builder, hex_error *err)
{
    HEX_TRY(hex_native_start(all, builder, err));
    hex_action list = no_list;
    while (hex_lines_next(&all)) {
        hex_native_line here = all.current;
        HEX_TRY(hex_line_blame(read_line(here, &list, builder, err), here.number, err));
        if (here.remark) {
            HEX_TRY(hex_record_append_remark(builder->record, builder->node, here.remark, err));
        }
    }
    if (builder->nesting > 0) {
        hex_error_set(err, "a variation lacks its 'end'");
        return hex_line_blame(HEX_ERR_FORMAT, all.current.number, err);
    }
    return HEX_OK;
}

static hex_status read_native(hex_game_text *game, hex_builder *builder, hex_error *err)
{
    hex_buffer store = {0};
    hex_lines all;
    hex_status status = hex_lines_split(game, &store, &all, err);
    status = status == HEX_OK ? read_lines(all, builder, err) : status;
    hex_buffer_free(&store);
    return status;
}

static bool detect_native(const char *text)
{
    for (text = hex_skip_spaces(text); *text == '#'; text = hex_skip_spaces(text)) {
        text += strcspn(text, "\n");
    }
    size_t length = 0;
    hex_native_key first = hex_key_find(text, &length);
    return first == KEY_VERSION || first == KEY_SIZE || first == KEY_BOARD;
}

/* Each 'ndhex' line starts a game, together with the '#' lines just above it. */
static hex_status split_native(hex_game_index *games, hex_error *err)
{
    const char *start = games->text;
    const char *heading = start;
    bool begun = false;
    const char *line = start;
    for (; *line; line = hex_next_line(line)) {
        const char *text = line + strspn(line, " \t");
        size_t length = 0;
        if (hex_to_lower(*text) == 'n' && hex_key_find(text, &length) == KEY_VERSION) {
            HEX_TRY(begun ? hex_game_index_add(games, start, heading, err) : HEX_OK);
            start = begun ? heading : start;
            begun = true;
        }
        heading = *text == '#' ? heading : hex_next_line(line);
    }
    return hex_game_index_add(games, start, line, err);
}

const hex_record_kind hex_native_kind = {
    .name = "native",
    .extensions = {".txt", ".hex", ".ndhex"},
    .noun = "a native record",
    .holds_all = true,
    .detect = detect_native,
    .split = split_native,
    .read = read_native,
    .write = hex_native_write,
};
