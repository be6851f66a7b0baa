/* Writes the native record. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "core/records/formats.h"
#include "core/rules/action.h"

enum { LINE_WIDTH = 88, DEEPEST_INDENT = 16 };

typedef struct {
    const hex_record *record;
    hex_buffer *out;
    size_t nesting;
    size_t line_start;
    hex_name list; /* The key of the line that is open for more items, or "". */
} writer;

static void close_list(writer *w)
{
    if (w->list.text[0]) {
        hex_buffer_text(w->out, "\n");
        w->list.text[0] = '\0';
    }
}

static void start_line(writer *w, const char *key)
{
    close_list(w);
    w->line_start = w->out->size;
    int indent = 2 * (w->nesting < DEEPEST_INDENT ? (int)w->nesting : DEEPEST_INDENT);
    hex_buffer_printf(w->out, "%*s%s", indent, "", key);
}

static void write_word_line(writer *w, const char *key)
{
    start_line(w, key);
    hex_buffer_text(w->out, "\n");
}

static void add_item(writer *w, hex_name list, const char *item)
{
    if (strcmp(w->list.text, list.text) != 0 || w->out->size - w->line_start > LINE_WIDTH) {
        start_line(w, list.text);
        w->list = list;
    }
    hex_buffer_printf(w->out, " %s", item);
}

/* Ends the line with a quoted text. */
static void write_text(hex_buffer *out, const char *text, size_t length)
{
    hex_buffer_text(out, " \"");
    for (size_t i = 0; i < length; i++) {
        bool line_break = text[i] == '\n' || text[i] == '\r';
        if (line_break || text[i] == '"' || text[i] == '\\') {
            hex_buffer_text(out, "\\");
        }
        hex_buffer_add(out, line_break ? "n" : &text[i], 1);
    }
    hex_buffer_text(out, "\"\n");
}

static void write_comment(writer *w, const hex_buffer *comment)
{
    for (size_t start = 0; comment && start <= comment->size;) {
        size_t length = strcspn(comment->data + start, "\n");
        start_line(w, "comment");
        write_text(w->out, comment->data + start, length);
        start += length + 1;
    }
}

static bool has_plain_turns(const hex_rules *rules)
{
    size_t i = 0;
    while (i < rules->turn_count && rules->turns[i] == i) {
        i++;
    }
    return i == rules->turn_count;
}

static void write_settings(const hex_record *record, hex_buffer *out)
{
    const hex_board *board = record->board;
    const hex_rules *rules = &record->rules;
    hex_buffer_printf(out, "ndhex %d\nsize %s\nboard %s\n", HEX_NATIVE_VERSION,
                      hex_size_name(board).text, hex_board_kind(board));
    if (hex_board_tiling(board) == HEX_TILING_NONE) {
        hex_buffer_text(out, "steps");
        for (size_t count = hex_board_step_count(board), i = count / 2; i < count; i++) {
            hex_buffer_printf(out, " %s", hex_step_name(board, hex_board_steps(board)[i]).text);
        }
        hex_buffer_text(out, "\n");
    }
    hex_buffer_printf(out, "players %d\n", rules->players);
    hex_buffer_text(out, rules->goal == HEX_GOAL_WALL ? "goal wall\n" : "");
    for (size_t i = 0; i < rules->turn_count && !has_plain_turns(rules); i++) {
        hex_buffer_printf(out, "%s%d%s", i == 0 ? "turns " : ",", rules->turns[i] + 1,
                          i + 1 == rules->turn_count ? "\n" : "");
    }
    hex_buffer_text(out, rules->swap ? "swap yes\n" : "");
}

static void write_info(const hex_info *info, hex_buffer *out)
{
    const char *number = info->key + strlen("name");
    bool is_name = hex_starts_with(info->key, "name") && *number >= '1' && *number <= '9' &&
                   (number[1] == '\0' || strcmp(number, "10") == 0);
    hex_buffer_printf(out, "%s %s", is_name ? "name" : "info", is_name ? number : info->key);
    write_text(out, info->value, strlen(info->value));
}

static void write_node(writer *w, hex_node_id id)
{
    hex_action action = w->record->nodes[id].action;
    hex_name item = hex_move_name(w->record->board, action);
    if (action.kind == HEX_EDIT_TO_MOVE) {
        start_line(w, "to-move");
        hex_buffer_printf(w->out, " %d\n", action.player + 1);
    } else if (action.kind == HEX_EDIT_STONE) {
        hex_name list;
        snprintf(list.text, sizeof list.text, "setup %d", action.player + 1);
        add_item(w, list, item.text);
    } else {
        add_item(w, hex_is_move(action.kind) ? (hex_name){"moves"} : (hex_name){"clear"},
                 item.text);
        if (hex_is_giving_up(action.kind) && w->record->nodes[id].out_of_turn) {
            hex_buffer_printf(w->out, ":%d", action.player + 1);
        }
    }
    write_comment(w, w->record->nodes[id].comment);
}

static void mark_if_shown(writer *w, hex_node_id id)
{
    if (id == w->record->shown && w->record->nodes[id].first_child) {
        write_word_line(w, "show-here");
    }
}

/* Closes the variation that ends at `id`. Returns the next variation on the same move, or else,
 * with *resumed set, the move that they replace. */
static hex_node_id leave_variation(writer *w, hex_node_id id, bool *resumed)
{
    const hex_node *nodes = w->record->nodes;
    while (nodes[nodes[id].parent].first_child == id) {
        id = nodes[id].parent;
    }
    w->nesting--;
    write_word_line(w, "end");
    *resumed = !nodes[id].next_sibling;
    return *resumed ? nodes[nodes[id].parent].first_child : nodes[id].next_sibling;
}

/* Walks the tree by its links, since it may be too deep for recursion. */
static void write_tree(writer *w)
{
    const hex_node *nodes = w->record->nodes;
    hex_node_id id = HEX_ROOT;
    bool variations_done = true;
    for (;;) {
        bool is_variation = true;
        if (!variations_done && nodes[id].next_sibling) {
            id = nodes[id].next_sibling;
        } else if (nodes[id].first_child) {
            mark_if_shown(w, id);
            id = nodes[id].first_child;
            is_variation = false;
        } else if (w->nesting == 0) {
            break;
        } else {
            id = leave_variation(w, id, &variations_done);
            if (variations_done) {
                continue;
            }
        }
        if (is_variation) {
            write_word_line(w, "variation");
            w->nesting++;
        }
        write_node(w, id);
        variations_done = is_variation;
    }
    close_list(w);
}

void hex_native_write(const hex_record *record, hex_buffer *out)
{
    writer w = {.record = record, .out = out};
    write_settings(record, out);
    for (size_t i = 0; i < record->info_count; i++) {
        write_info(&record->info[i], out);
    }
    write_comment(&w, record->nodes[HEX_ROOT].comment);
    write_tree(&w);
}
