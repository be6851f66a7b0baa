/* Writes the native record. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "core/records/annotation.h"
#include "core/records/native_lines.h"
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

/* What could drive a terminal is written as its code. */
static bool needs_code(uint32_t code)
{
    return hex_is_control(code) && code != '\t' && code != '\n' && code != '\r';
}

static bool has_codes(const char *text)
{
    uint32_t code = ' ';
    for (size_t size = 1; text && *text && size > 0 && !needs_code(code); text += size) {
        size = hex_utf8_read(text, &code);
    }
    return needs_code(code);
}

/* Ends the line with a quoted text. */
static void write_text(hex_buffer *out, const char *text, size_t length)
{
    hex_buffer_text(out, " \"");
    for (size_t i = 0, size = 0; i < length; i += size) {
        uint32_t code = 0;
        size = hex_utf8_read(text + i, &code);
        size += size == 0;
        if (code == '\n' || code == '\r') {
            hex_buffer_text(out, "\\n");
        } else if (needs_code(code)) {
            hex_buffer_printf(out, "\\u%04x", (unsigned)code);
        } else {
            hex_buffer_text(out, code == '"' || code == '\\' ? "\\" : "");
            hex_buffer_add(out, text + i, size);
        }
    }
    hex_buffer_text(out, "\"\n");
}

static void write_lines(writer *w, const hex_buffer *lines, bool as_remarks)
{
    for (size_t start = 0; lines->data && start <= lines->size;) {
        size_t length = strcspn(lines->data + start, "\n");
        start_line(w, as_remarks ? "#" : "comment");
        if (as_remarks) {
            hex_buffer_printf(w->out, "%.*s\n", (int)length, lines->data + start);
        } else {
            write_text(w->out, lines->data + start, length);
        }
        start += length + 1;
    }
}

static void write_markup(writer *w, hex_markup markup)
{
    hex_name cell = hex_cell_name(w->record->board, markup.cell);
    if (markup.kind == HEX_MARKUP_LABEL) {
        start_line(w, "label ");
        hex_buffer_text(w->out, cell.text);
        write_text(w->out, markup.text, strlen(markup.text));
        return;
    }
    hex_name list;
    snprintf(list.text, sizeof list.text, "mark %s", hex_mark_word(markup.kind));
    add_item(w, list, cell.text);
    if (markup.to != HEX_NO_CELL) {
        hex_buffer_printf(w->out, " %s", hex_cell_name(w->record->board, markup.to).text);
    }
}

static bool has_time(const hex_annotation *annotation)
{
    return !isnan(annotation->time.spent) || !isnan(annotation->time.left);
}

static void write_seconds(hex_buffer *out, const char *name, double seconds)
{
    if (!isnan(seconds)) {
        hex_buffer_printf(out, " %s %s", name, hex_real_text(seconds).text);
    }
}

static void write_annotation(writer *w, hex_record_node id)
{
    const hex_annotation *annotation = hex_annotation_of(w->record, id);
    write_lines(w, &annotation->remarks, true);
    if (has_time(annotation)) {
        start_line(w, "time");
        write_seconds(w->out, "spent", annotation->time.spent);
        write_seconds(w->out, "left", annotation->time.left);
        hex_buffer_text(w->out, "\n");
    }
    write_lines(w, &annotation->comment, false);
    for (size_t i = 0; i < annotation->markup_count; i++) {
        write_markup(w, annotation->markup[i]);
    }
    for (size_t i = 0; i < annotation->property_count; i++) {
        const hex_info *property = &annotation->properties[i];
        start_line(w, "sgf ");
        hex_buffer_text(w->out, property->key);
        write_text(w->out, property->value, strlen(property->value));
    }
}

/* The earliest version that holds the record, so that older programs open what they can. */
static int version_needed(const hex_record *record)
{
    for (hex_record_node id = HEX_ROOT; id < record->node_count; id++) {
        const hex_annotation *annotation = hex_annotation_of(record, id);
        if (record->nodes[id].late || has_time(annotation) || annotation->markup_count > 0 ||
            annotation->property_count > 0 || has_codes(annotation->comment.data)) {
            return 2;
        }
    }
    for (size_t i = 0; i < record->info_count; i++) {
        if (has_codes(record->info[i].value)) {
            return 2;
        }
    }
    return 1;
}

static void write_settings(const hex_record *record, hex_buffer *out)
{
    const hex_board *board = record->board;
    const hex_rules *rules = &record->rules;
    hex_buffer_printf(out, "ndhex %d\nsize %s\nboard %s\n", version_needed(record),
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
    for (size_t i = 0; i < rules->turn_count && !hex_rules_plain_turns(rules); i++) {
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

static void write_node(writer *w, hex_record_node id)
{
    bool turns_board = w->record->first_board && id <= 2;
    hex_action action = turns_board ? w->record->nodes[id].action : w->record->nodes[id].written;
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
    write_annotation(w, id);
}

static void mark_if_shown(writer *w, hex_record_node id)
{
    if (id == w->record->shown && w->record->nodes[id].first_child) {
        write_word_line(w, "show-here");
    }
}

/* Closes the variation that ends at `id`. Returns the next variation on the same move, or else,
 * with *resumed set, the move that they replace. */
static hex_record_node leave_variation(writer *w, hex_record_node id, bool *resumed)
{
    const hex_tree_entry *nodes = w->record->nodes;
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
    const hex_tree_entry *nodes = w->record->nodes;
    hex_record_node id = HEX_ROOT;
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

hex_status hex_native_write(const hex_record *record, hex_buffer *out, hex_name *dropped,
                            hex_error *err)
{
    (void)err;
    writer w = {.record = record, .out = out};
    write_settings(record, out);
    for (size_t i = 0; i < record->info_count; i++) {
        write_info(&record->info[i], out);
    }
    write_annotation(&w, HEX_ROOT);
    write_tree(&w);
    hex_phrase_add(dropped, record->first_board ? "the swap (written as a pass and a stone)" : "");
    return HEX_OK;
}
