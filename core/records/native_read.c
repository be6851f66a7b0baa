/* The game in a native record, and bare lists of moves. */
#include <stdio.h>
#include <string.h>

#include "core/records/move_list.h"
#include "core/records/native_lines.h"

static hex_status read_info(hex_line info, hex_record *record, hex_error *err)
{
    hex_name name;
    if (info.key == KEY_NAME) {
        int player = 0;
        HEX_TRY(hex_read_small(&info.value, "a player's number", &player, err));
        snprintf(name.text, sizeof name.text, "name%d", player);
    } else {
        size_t length = strcspn(info.value, " \t");
        snprintf(name.text, sizeof name.text, "%.*s", (int)length, info.value);
        info.value += length + strspn(info.value + length, " \t");
    }
    HEX_TRY(hex_unquote(info.value, err));
    return hex_record_set_info(record, name.text, info.value, err);
}

/* Reads moves, or else cells for the edit that `pattern` describes. */
static hex_status read_list(const char *text, hex_action pattern, hex_builder *builder,
                            hex_error *err)
{
    const hex_board *board = builder->record->board;
    for (hex_name word; hex_move_list_next(&text, builder->game, &word);) {
        hex_action action = pattern;
        bool moves = pattern.kind == HEX_MOVE_PLACE;
        hex_status status = moves ? hex_move_parse(board, word.text, &action, err)
                                  : hex_cell_parse(board, word.text, &action.cell, err);
        status = status == HEX_OK ? hex_builder_add(builder, action, err) : status;
        if (status != HEX_OK && moves) {
            hex_list_blame(builder->game, err);
        }
        HEX_TRY(status);
    }
    return HEX_OK;
}

/* A variation stands after the action that it replaces. */
static hex_status read_structure(hex_line here, hex_builder *builder, hex_error *err)
{
    if (*here.value) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "'%s' stands alone on its line",
                        hex_key_name(here.key));
    }
    const hex_node *nodes = builder->record->nodes;
    if (here.key == KEY_SHOW) {
        hex_builder_show(builder);
        return builder->nesting == 0
                   ? HEX_OK
                   : HEX_FAIL(err, HEX_ERR_FORMAT, "'show-here' belongs in the main line");
    }
    if (here.key == KEY_VARIATION) {
        hex_node_id start =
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
    hex_node_id replaced = hex_builder_pop(builder);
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
static hex_status read_line(hex_line here, hex_action *list, hex_builder *builder, hex_error *err)
{
    if (here.key == KEY_NONE) {
        return continue_list(here.value, *list, builder, err);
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
    default:
        return here.key < SETTINGS ? HEX_OK : read_structure(here, builder, err);
    }
}

hex_status hex_native_read(char *text, hex_builder *builder, hex_error *err)
{
    hex_lines all = hex_lines_split(text);
    HEX_TRY(hex_native_start(all, builder, err));
    hex_action list = no_list;
    while (hex_lines_next(&all)) {
        HEX_TRY(
            hex_line_blame(read_line(all.current, &list, builder, err), all.current.number, err));
    }
    if (builder->nesting > 0) {
        hex_error_set(err, "a variation lacks its 'end'");
        return hex_line_blame(HEX_ERR_FORMAT, all.current.number, err);
    }
    return HEX_OK;
}

hex_status hex_bare_list_read(char *text, hex_builder *builder, hex_error *err)
{
    builder->record->source = "moves";
    for (size_t number = 1; text; number++) {
        char *line_text = strsep(&text, "\n");
        line_text += strspn(line_text, " \t");
        size_t skipped = hex_key_length(line_text, hex_key_name(KEY_MOVES));
        skipped += skipped ? strspn(line_text + skipped, " \t:=") : 0;
        HEX_TRY(
            hex_line_blame(read_list(line_text + skipped, move_list, builder, err), number, err));
    }
    return HEX_OK;
}
