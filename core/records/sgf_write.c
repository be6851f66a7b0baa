/* Writes SGF that HexGui opens. */
#include <string.h>

#include "core/records/formats.h"
#include "core/records/sgf_lexer.h"
#include "core/rules/action.h"

enum { LINE_WIDTH = 72 };

typedef struct {
    const hex_record *record;
    hex_buffer *out;
    size_t line_start;
} writer;

static void write_text(hex_buffer *out, const char *property, const char *text)
{
    hex_buffer_printf(out, "%s[", property);
    for (; *text; text++) {
        hex_buffer_text(out, *text == ']' || *text == '\\' ? "\\" : "");
        hex_buffer_add(out, text, 1);
    }
    hex_buffer_text(out, "]");
}

static void write_result(const hex_game *game, hex_buffer *out)
{
    hex_action_kind last = hex_game_action(game, hex_game_action_count(game) - 1).kind;
    const char *why = last == HEX_MOVE_FORFEIT ? "Forfeit" : "Resign";
    hex_buffer_printf(out, "RE[%c+%s]", "BW"[hex_game_winner(game)],
                      hex_is_giving_up(last) ? why : "");
}

static hex_status write_root(const hex_record *record, hex_buffer *out, hex_name *dropped,
                             hex_error *err)
{
    int columns = hex_board_extent(record->board, 1);
    int rows = hex_board_extent(record->board, 0);
    hex_buffer_printf(out, "(;FF[4]GM[11]CA[UTF-8]AP[ndhex:%s]SZ[%d", HEX_VERSION, columns);
    if (rows != columns) {
        hex_buffer_printf(out, ":%d", rows);
    }
    hex_buffer_text(out, "]");

    hex_game *game = NULL;
    HEX_TRY(hex_record_game(record, HEX_RECORD_END, &game, err));
    bool decided = hex_game_winner(game) != HEX_NO_PLAYER;
    if (decided) {
        write_result(game, out);
    }
    hex_game_free(game);

    for (const hex_info *info = record->info; info < record->info + record->info_count; info++) {
        const hex_sgf_fact *fact = hex_sgf_facts();
        while (fact->key && strcmp(fact->key, info->key) != 0) {
            fact++;
        }
        if (!fact->key) {
            hex_phrase_add(dropped, "facts that SGF has no property for");
        } else if (!decided || strcmp(fact->key, "result") != 0) {
            write_text(out, fact->property, info->value);
        }
    }
    return HEX_OK;
}

static void start_line(writer *w)
{
    hex_buffer_text(w->out, "\n");
    w->line_start = w->out->size;
}

/* Edits share a node while their properties come in this order, since none may repeat in it. */
static int edit_rank(hex_action edit)
{
    return edit.kind == HEX_EDIT_STONE ? 1 + edit.player : 3 * (edit.kind == HEX_EDIT_TO_MOVE);
}

static void write_edit(writer *w, hex_node_id id)
{
    static const char *const properties[] = {"AE", "AB", "AW", "PL"};
    const hex_node *node = &w->record->nodes[id];
    const hex_node *parent = &w->record->nodes[node->parent];
    int rank = edit_rank(node->action);
    bool only_child = parent->first_child == parent->last_child && !parent->comment;
    bool joins =
        only_child && parent->action.kind == HEX_EDIT_STONE && rank >= edit_rank(parent->action);
    if (!joins) {
        hex_buffer_text(w->out, ";");
    }
    if (!joins || rank != edit_rank(parent->action)) {
        hex_buffer_text(w->out, properties[rank]);
    }
    if (node->action.kind == HEX_EDIT_TO_MOVE) {
        hex_buffer_printf(w->out, "[%c]", "BW"[node->action.player]);
    } else {
        hex_buffer_printf(w->out, "[%s]", hex_cell_name(w->record->board, node->action.cell).text);
    }
}

static void write_node(writer *w, hex_node_id id)
{
    const hex_node *node = &w->record->nodes[id];
    if (w->out->size - w->line_start > LINE_WIDTH) {
        start_line(w);
    }
    if (hex_is_move(node->action.kind)) {
        hex_buffer_printf(w->out, ";%c[%s]", "BW"[node->action.player],
                          hex_move_name(w->record->board, node->action).text);
    } else {
        write_edit(w, id);
    }
    if (node->comment) {
        write_text(w->out, "C", node->comment->data);
    }
}

static bool is_branch(const hex_node *nodes, hex_node_id id)
{
    return nodes[nodes[id].parent].first_child != nodes[nodes[id].parent].last_child;
}

/* Walks the tree by its links, since it may be too deep for recursion. */
static void write_tree(writer *w)
{
    const hex_node *nodes = w->record->nodes;
    for (hex_node_id id = HEX_ROOT;;) {
        if (nodes[id].first_child && id != w->record->shown) {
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
    HEX_TRY(write_root(record, out, dropped, err));
    if (record->nodes[HEX_ROOT].comment) {
        write_text(out, "C", record->nodes[HEX_ROOT].comment->data);
    }
    if (record->nodes[record->shown].first_child) {
        hex_phrase_add(dropped, "the moves after the position shown");
    }
    writer w = {record, out, 0};
    start_line(&w);
    write_tree(&w);
    hex_buffer_text(out, ")\n");
    return HEX_OK;
}
