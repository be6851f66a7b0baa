#include "core/records/tree.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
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
    record->nodes[record->node_count++] = (hex_node){0};
    record->source = "native";
    *out = record;
    return HEX_OK;
}

void hex_record_free(hex_record *record)
{
    if (!record) {
        return;
    }
    for (size_t i = 0; i < record->node_count; i++) {
        if (record->nodes[i].comment) {
            hex_buffer_free(record->nodes[i].comment);
            free(record->nodes[i].comment);
        }
    }
    for (size_t i = 0; i < record->info_count; i++) {
        free(record->info[i].value);
    }
    hex_board_free(record->board);
    free(record->nodes);
    free(record);
}

hex_status hex_record_add(hex_record *record, hex_node_id parent, const hex_game *game,
                          size_t index, hex_node_id *out, hex_error *err)
{
    if (record->node_count > HEX_MAX_ACTIONS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a record holds at most %d moves and edits",
                        HEX_MAX_ACTIONS);
    }
    hex_node *nodes =
        hex_grow(record->nodes, &record->node_capacity, record->node_count + 1, sizeof *nodes);
    if (!nodes) {
        return HEX_FAIL_MEMORY(err);
    }
    record->nodes = nodes;
    hex_node_id id = (hex_node_id)record->node_count++;
    nodes[id] = (hex_node){.action = hex_game_action(game, index),
                           .parent = parent,
                           .depth = nodes[parent].depth + 1,
                           .out_of_turn = hex_game_out_of_turn(game, index)};
    if (nodes[parent].first_child) {
        nodes[nodes[parent].last_child].next_sibling = id;
    } else {
        nodes[parent].first_child = id;
    }
    *out = nodes[parent].last_child = id;
    return HEX_OK;
}

hex_status hex_record_append_comment(hex_record *record, hex_node_id node, const char *text,
                                     hex_error *err)
{
    hex_buffer *comment = record->nodes[node].comment;
    if (comment) {
        hex_buffer_text(comment, "\n");
    } else {
        comment = record->nodes[node].comment = calloc(1, sizeof *comment);
    }
    if (comment) {
        hex_buffer_text(comment, text);
    }
    return comment && !comment->failed ? HEX_OK : HEX_FAIL_MEMORY(err);
}

hex_node_id hex_record_last(const hex_record *record)
{
    hex_node_id node = HEX_ROOT;
    while (record->nodes[node].first_child) {
        node = record->nodes[node].first_child;
    }
    return node;
}

const char *hex_record_source(const hex_record *record)
{
    return record->source;
}

const char *hex_record_unread(const hex_record *record)
{
    return record->unread.text[0] ? record->unread.text : NULL;
}

void hex_phrase_add(hex_name *phrase, const char *item)
{
    size_t used = strlen(phrase->text);
    if (!strstr(phrase->text, item)) {
        snprintf(phrase->text + used, sizeof phrase->text - used, "%s%s", used ? ", " : "", item);
    }
}

static size_t find_info(const hex_record *record, const char *key)
{
    size_t i = 0;
    while (i < record->info_count && strcmp(record->info[i].key, key) != 0) {
        i++;
    }
    return i;
}

const char *hex_record_info(const hex_record *record, const char *key)
{
    size_t i = find_info(record, key);
    return i < record->info_count ? record->info[i].value : NULL;
}

static hex_status check_info(const char *key, const char *value, hex_error *err)
{
    size_t length = strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || key[length] != '\0' || length >= sizeof((hex_info *)NULL)->key) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "'%.40s' is not a key; use up to 31 lower-case letters, digits and hyphens",
                        key);
    }
    for (const char *rest = value ? value : ""; *rest; rest += hex_utf8_read(rest, NULL)) {
        if (hex_utf8_read(rest, NULL) == 0) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the value of '%s' is not UTF-8", key);
        }
    }
    return HEX_OK;
}

hex_status hex_record_set_info(hex_record *record, const char *key, const char *value,
                               hex_error *err)
{
    HEX_TRY(check_info(key, value, err));
    size_t i = find_info(record, key);
    if (!value) {
        if (i < record->info_count) {
            free(record->info[i].value);
            record->info[i] = record->info[--record->info_count];
            record->info[record->info_count].value = NULL;
        }
        return HEX_OK;
    }
    if (i == HEX_MAX_INFO_KEYS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a record holds at most %d names and other facts",
                        HEX_MAX_INFO_KEYS);
    }
    hex_buffer copy = {0};
    hex_bytes text;
    hex_buffer_text(&copy, value);
    HEX_TRY(hex_buffer_finish(&copy, &text, err));
    hex_info entry = {.value = text.data};
    snprintf(entry.key, sizeof entry.key, "%s", key);
    free(record->info[i].value);
    record->info[i] = entry;
    record->info_count += i == record->info_count;
    return HEX_OK;
}
