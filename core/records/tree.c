#include "core/records/tree.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/rules/action.h"

hex_status hex_record_create(const hex_game *game, hex_record **out, hex_error *err)
{
    *out = NULL;
    hex_record *record = calloc(1, sizeof *record);
    if (record) {
        record->nodes = hex_grow(NULL, &record->node_capacity, 1, sizeof *record->nodes);
    }
    if (!record || !record->nodes) {
        free(record);
        return HEX_FAIL_MEMORY(err);
    }
    record->board = hex_board_retain(hex_game_board(game));
    record->rules = *hex_game_rules(game);
    hex_action start = {HEX_EDIT_TO_MOVE, record->rules.turns[0], HEX_NO_CELL};
    record->nodes[record->node_count++] = (hex_tree_entry){.action = start, .written = start};
    record->source = "native";
    *out = record;
    return HEX_OK;
}

static void free_annotation(hex_annotation *annotation)
{
    if (!annotation) {
        return;
    }
    hex_buffer_free(&annotation->comment);
    hex_buffer_free(&annotation->remarks);
    for (size_t i = 0; i < annotation->markup_count; i++) {
        char *text = NULL; /* It is const only to the library's users. */
        memcpy(&text, &annotation->markup[i].text, sizeof text);
        free(text);
    }
    for (size_t i = 0; i < annotation->property_count; i++) {
        free(annotation->properties[i].value);
    }
    free(annotation->markup);
    free(annotation->properties);
    free(annotation);
}

void hex_record_free(hex_record *record)
{
    if (!record) {
        return;
    }
    for (size_t i = 0; i < record->node_count; i++) {
        free_annotation(record->nodes[i].annotation);
    }
    for (size_t i = 0; i < record->info_count; i++) {
        free(record->info[i].value);
    }
    hex_game_free(record->known_game);
    hex_board_free(record->board);
    hex_board_free(record->first_board);
    free(record->nodes);
    free(record);
}

void hex_record_set_written(hex_record *record, hex_record_node node, hex_action written)
{
    const hex_rules *rules = &record->rules;
    size_t turn = record->nodes[record->nodes[node].parent].turn;
    bool in_turn = rules->turns[turn] == written.player;
    bool takes_turn = written.kind == HEX_MOVE_PLACE || written.kind == HEX_MOVE_PASS;
    if (takes_turn || written.kind == HEX_EDIT_TO_MOVE) {
        while (rules->turns[turn] != written.player) {
            turn = (turn + 1) % rules->turn_count;
        }
    }
    while (written.kind == HEX_MOVE_SWAP_PIECES && rules->turns[turn] == written.player) {
        turn = (turn + 1) % rules->turn_count;
    }
    turn += takes_turn || (hex_is_giving_up(written.kind) && in_turn);
    record->nodes[node].written = written;
    record->nodes[node].turn = (uint8_t)(turn % rules->turn_count);
}

hex_status hex_record_add(hex_record *record, hex_record_node parent, const hex_game *game,
                          hex_record_node *out, hex_error *err)
{
    if (record->node_count > HEX_MAX_ACTIONS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a record holds at most %d moves and edits",
                        HEX_MAX_ACTIONS);
    }
    hex_tree_entry *nodes =
        hex_grow(record->nodes, &record->node_capacity, record->node_count + 1, sizeof *nodes);
    if (!nodes) {
        return HEX_FAIL_MEMORY(err);
    }
    record->nodes = nodes;
    hex_record_node id = (hex_record_node)record->node_count++;
    size_t index = nodes[parent].depth;
    hex_action action = hex_game_action(game, index);
    nodes[id] = (hex_tree_entry){.action = action,
                                 .parent = parent,
                                 .depth = nodes[parent].depth + 1,
                                 .out_of_turn = hex_game_out_of_turn(game, index)};
    hex_record_set_written(record, id, action);
    if (nodes[parent].first_child) {
        nodes[nodes[parent].last_child].next_sibling = id;
    } else {
        nodes[parent].first_child = id;
    }
    *out = nodes[parent].last_child = id;
    return HEX_OK;
}

hex_record_node hex_record_child(const hex_record *record, hex_record_node node)
{
    return record->nodes[node].first_child;
}

hex_record_node hex_record_sibling(const hex_record *record, hex_record_node node)
{
    return record->nodes[node].next_sibling;
}

hex_record_node hex_record_parent(const hex_record *record, hex_record_node node)
{
    return record->nodes[node].parent;
}

hex_record_node hex_record_shown(const hex_record *record)
{
    return record->shown;
}

hex_action hex_record_action(const hex_record *record, hex_record_node node)
{
    return record->nodes[node].action;
}

hex_record_node hex_record_find_child(const hex_record *record, hex_record_node parent,
                                      hex_action action)
{
    hex_record_node child = record->nodes[parent].first_child;
    for (; child; child = record->nodes[child].next_sibling) {
        hex_action own = record->nodes[child].action;
        if (own.kind == action.kind && own.player == action.player && own.cell == action.cell) {
            break;
        }
    }
    return child;
}

hex_record_node hex_record_line_end(const hex_record *record, hex_record_node node)
{
    while (record->nodes[node].first_child) {
        node = record->nodes[node].first_child;
    }
    return node;
}

int hex_record_next_player(const hex_record *record, hex_record_node node)
{
    return record->rules.turns[record->nodes[node].turn];
}

bool hex_record_is_turned(const hex_record *record)
{
    const hex_tree_entry *nodes = record->nodes;
    return record->first_board && nodes[HEX_ROOT].first_child == 1 && !nodes[1].next_sibling &&
           nodes[1].first_child == 2 && !nodes[2].next_sibling;
}

bool hex_record_has_rules(const hex_record *record, const hex_board *board, const hex_rules *rules)
{
    return hex_board_equal(record->board, board) && hex_rules_equal(&record->rules, rules);
}

const char *hex_record_source(const hex_record *record)
{
    return record->source;
}

const char *hex_record_unread(const hex_record *record)
{
    return record->unread.text[0] ? record->unread.text : NULL;
}

const char *hex_record_warning(const hex_record *record, size_t index)
{
    return index < record->warning_count ? record->warnings[index].message : NULL;
}

void hex_record_warn(hex_record *record, const char *format, ...)
{
    hex_error warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    hex_text_make_printable(warning.message);
    for (size_t i = 0; i < record->warning_count; i++) {
        if (strcmp(record->warnings[i].message, warning.message) == 0) {
            return;
        }
    }
    if (record->warning_count < HEX_MOST_WARNINGS) {
        record->warnings[record->warning_count++] = warning;
    }
}

void hex_phrase_add(hex_name *phrase, const char *item)
{
    size_t used = strlen(phrase->text);
    if (!strstr(phrase->text, item)) {
        snprintf(phrase->text + used, sizeof phrase->text - used, "%s%s", used ? ", " : "", item);
    }
}
