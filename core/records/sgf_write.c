/* Writes SGF that HexGui opens. */
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "core/records/annotation.h"
#include "core/records/result.h"
#include "core/records/sgf.h"
#include "core/rules/action.h"

enum { LINE_WIDTH = 72 };

typedef struct {
    const hex_record *record;
    bool turned;
    hex_buffer *out;
    size_t line_start;
} writer;

/* A value of two parts, or of one when `first` is "". `property` is "" for a further value. */
static void write_value(hex_buffer *out, const char *property, const char *first, const char *text)
{
    hex_buffer_printf(out, "%s[%s%s", property, first, *first ? ":" : "");
    for (; *text; text++) {
        hex_buffer_text(out, *text == ']' || *text == '\\' ? "\\" : "");
        hex_buffer_add(out, text, 1);
    }
    hex_buffer_text(out, "]");
}

static bool holds_swap(const hex_record *record)
{
    size_t i = 1;
    while (i < record->node_count && !hex_is_swap(record->nodes[i].written.kind)) {
        i++;
    }
    return i < record->node_count;
}

static void write_rules(const hex_record *record, hex_buffer *out)
{
    const hex_rules *rules = &record->rules;
    for (size_t i = 0; i < rules->turn_count && !hex_rules_plain_turns(rules); i++) {
        hex_buffer_printf(out, "%s%d%s", i == 0 ? SGF_TURNS "[" : ",", rules->turns[i] + 1,
                          i + 1 == rules->turn_count ? "]" : "");
    }
    hex_buffer_text(out, rules->goal == HEX_GOAL_WALL ? SGF_GOAL "[wall]" : "");
    hex_buffer_text(out, rules->swap && !holds_swap(record) ? SGF_SWAP "[yes]" : "");
}

static hex_status write_facts(const hex_record *record, hex_buffer *out, hex_error *err)
{
    hex_game *game = NULL;
    HEX_TRY(hex_record_game_at(record, hex_record_line_end(record, HEX_ROOT), &game, err));
    hex_name store;
    const char *result = hex_result_to_write(record, game, &store);
    hex_game_free(game);
    if (result) {
        write_value(out, "RE", "", result);
    }
    const hex_info *end = record->info + record->info_count;
    for (const hex_info *info = record->info; info < end; info++) {
        const char *property = hex_sgf_fact_property(info->key);
        if (property && strcmp(property, "RE") != 0) {
            write_value(out, property, "", info->value);
        }
    }
    const char *private = SGF_FACT;
    for (const hex_info *info = record->info; info < end; info++) {
        if (!hex_sgf_fact_property(info->key)) {
            write_value(out, private, info->key, info->value);
            private = "";
        }
    }
    return HEX_OK;
}

/* A property stands once in a node, with all its values. */
static void write_markup(writer *w, const hex_annotation *annotation, hex_markup_kind kind)
{
    const hex_board *board = w->record->board;
    const char *property = hex_sgf_markup_property(kind);
    for (size_t i = 0; i < annotation->markup_count; i++) {
        hex_markup markup = annotation->markup[i];
        if (markup.kind != kind) {
            continue;
        }
        hex_name cell = hex_cell_name(board, markup.cell);
        if (markup.text) {
            write_value(w->out, property, cell.text, markup.text);
        } else if (markup.to != HEX_NO_CELL) {
            write_value(w->out, property, cell.text, hex_cell_name(board, markup.to).text);
        } else {
            write_value(w->out, property, "", cell.text);
        }
        property = "";
    }
}

static void write_annotation(writer *w, hex_record_node id)
{
    const hex_tree_entry *node = &w->record->nodes[id];
    const hex_annotation *annotation = node->annotation;
    hex_buffer_text(w->out, id == w->record->shown && node->first_child ? "IP[]" : "");
    if (!annotation) {
        return;
    }
    if (!isnan(annotation->time.left)) {
        write_value(w->out, node->written.player == 1 ? "WL" : "BL", "",
                    hex_real_text(annotation->time.left).text);
    }
    if (!isnan(annotation->time.spent)) {
        write_value(w->out, SGF_SPENT, "", hex_real_text(annotation->time.spent).text);
    }
    for (hex_markup_kind kind = HEX_MARKUP_LABEL; hex_sgf_markup_property(kind); kind++) {
        write_markup(w, annotation, kind);
    }
    for (size_t i = 0; i < annotation->property_count; i++) {
        const hex_info *property = &annotation->properties[i];
        bool further = i > 0 && strcmp(property->key, property[-1].key) == 0;
        write_value(w->out, further ? "" : property->key, "", property->value);
    }
    if (annotation->comment.data) {
        write_value(w->out, "C", "", annotation->comment.data);
    }
    if (annotation->remarks.data) {
        write_value(w->out, SGF_REMARK, "", annotation->remarks.data);
    }
}

static hex_status write_root(writer *w, hex_error *err)
{
    const hex_board *board = w->turned ? w->record->first_board : w->record->board;
    int columns = hex_board_extent(board, 1);
    int rows = hex_board_extent(board, 0);
    hex_buffer_printf(w->out, "(;FF[4]GM[11]CA[UTF-8]AP[ndhex:%s]SZ[%d", HEX_VERSION, columns);
    if (rows != columns) {
        hex_buffer_printf(w->out, ":%d", rows);
    }
    hex_buffer_text(w->out, "]");
    write_rules(w->record, w->out);
    HEX_TRY(write_facts(w->record, w->out, err));
    write_annotation(w, HEX_ROOT);
    return HEX_OK;
}

static void start_line(writer *w)
{
    hex_buffer_text(w->out, "\n");
    w->line_start = w->out->size;
}

static bool is_branch(const hex_tree_entry *nodes, hex_record_node id)
{
    return nodes[nodes[id].parent].first_child != nodes[nodes[id].parent].last_child;
}

/* The node that alone follows this one, when nothing marks the position between them. */
static const hex_tree_entry *runs_into(const hex_record *record, hex_record_node id)
{
    const hex_tree_entry *node = &record->nodes[id];
    bool plain = node->first_child && node->first_child == node->last_child && !node->annotation &&
                 id != record->shown;
    return plain ? &record->nodes[node->first_child] : NULL;
}

static int edit_rank(hex_action edit)
{
    return edit.kind == HEX_EDIT_STONE ? 1 + edit.player : 3 * (edit.kind == HEX_EDIT_TO_MOVE);
}

/* Edits share an SGF node while their properties come in order, since none may repeat in it. */
static bool shares_node_with_next(const hex_record *record, hex_record_node id)
{
    const hex_tree_entry *next = runs_into(record, id);
    hex_action edit = record->nodes[id].written;
    if (!next || hex_is_move(next->written.kind)) {
        return false;
    }
    return edit.kind == HEX_EDIT_STONE
               ? edit_rank(next->written) >= edit_rank(edit)
               : edit.kind == HEX_EDIT_CLEAR && next->written.kind != HEX_EDIT_STONE;
}

static void write_edit(writer *w, hex_record_node id)
{
    static const char *const properties[] = {"AE", "AB", "AW"};
    const hex_record *record = w->record;
    hex_action edit = record->nodes[id].written;
    hex_record_node parent = record->nodes[id].parent;
    bool joins = shares_node_with_next(record, parent);
    const hex_tree_entry *next = runs_into(record, id);
    if (edit.kind == HEX_EDIT_TO_MOVE && !joins && next && next->written.kind == HEX_MOVE_PLACE &&
        parent != HEX_ROOT) {
        return; /* The stone's colour says it. */
    }
    hex_buffer_text(w->out, joins ? "" : ";");
    if (edit.kind != HEX_EDIT_TO_MOVE) {
        bool further = joins && edit_rank(edit) == edit_rank(record->nodes[parent].written);
        write_value(w->out, further ? "" : properties[edit_rank(edit)], "",
                    hex_cell_name(record->board, edit.cell).text);
    }
    /* After set-up without PL, HexGui gives the turn to Black. */
    if (!shares_node_with_next(record, id)) {
        hex_buffer_printf(w->out, "PL[%c]", "BW"[hex_record_next_player(record, id)]);
    }
}

static void write_node(writer *w, hex_record_node id)
{
    const hex_record *record = w->record;
    bool turns_board = record->first_board && id <= 2;
    hex_action action =
        turns_board && !w->turned ? record->nodes[id].action : record->nodes[id].written;
    if (w->out->size - w->line_start > LINE_WIDTH) {
        start_line(w);
    }
    if (hex_is_move(action.kind)) {
        const hex_board *board = turns_board && w->turned ? record->first_board : record->board;
        hex_buffer_printf(w->out, ";%c[%s]", "BW"[action.player],
                          hex_move_name(board, action).text);
    } else {
        write_edit(w, id);
    }
    write_annotation(w, id);
}

/* Walks the tree by its links, since it may be too deep for recursion. */
static void write_tree(writer *w)
{
    const hex_tree_entry *nodes = w->record->nodes;
    for (hex_record_node id = HEX_ROOT;;) {
        if (nodes[id].first_child) {
            id = nodes[id].first_child;
        } else {
            for (; id != HEX_ROOT && !nodes[id].next_sibling; id = nodes[id].parent) {
                hex_buffer_text(w->out, is_branch(nodes, id) ? ")" : "");
            }
            if (id == HEX_ROOT) {
                return;
            }
            hex_buffer_text(w->out, ")");
            id = nodes[id].next_sibling;
        }
        if (is_branch(nodes, id)) {
            start_line(w);
            hex_buffer_text(w->out, "(");
        }
        write_node(w, id);
    }
}

hex_status hex_sgf_write(const hex_record *record, hex_buffer *out, hex_name *dropped,
                         hex_error *err)
{
    (void)dropped;
    writer w = {record, hex_record_is_turned(record), out, 0};
    HEX_TRY(write_root(&w, err));
    start_line(&w);
    write_tree(&w);
    hex_buffer_text(out, ")\n");
    return HEX_OK;
}
