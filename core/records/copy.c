/* Copying a record, and asking whether one holds all of another. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/records/annotation.h"

static hex_status copy_annotation(const hex_annotation *from, hex_record *to, hex_record_node node,
                                  hex_error *err)
{
    HEX_TRY(hex_record_set_time(to, node, from->time, err));
    HEX_TRY(hex_record_set_comment(to, node, from->comment.data, err));
    if (from->remarks.data) {
        HEX_TRY(hex_record_append_remark(to, node, from->remarks.data, err));
    }
    for (size_t i = 0; i < from->markup_count; i++) {
        HEX_TRY(hex_record_add_markup(to, node, from->markup[i], err));
    }
    for (size_t i = 0; i < from->property_count; i++) {
        const hex_info *property = &from->properties[i];
        HEX_TRY(hex_record_add_property(to, node, property->key, property->value, err));
    }
    return HEX_OK;
}

static hex_status copy_texts(const hex_record *from, hex_record *to, hex_error *err)
{
    for (size_t i = 0; i < from->info_count; i++) {
        HEX_TRY(hex_record_set_info(to, from->info[i].key, from->info[i].value, err));
    }
    for (hex_record_node node = HEX_ROOT; node < from->node_count; node++) {
        if (from->nodes[node].annotation) {
            HEX_TRY(copy_annotation(from->nodes[node].annotation, to, node, err));
        }
    }
    return HEX_OK;
}

hex_status hex_record_copy(const hex_record *record, hex_record **out, hex_error *err)
{
    *out = NULL;
    hex_record *copy = malloc(sizeof *copy);
    hex_tree_entry *nodes = malloc(record->node_count * sizeof *nodes);
    if (!copy || !nodes) {
        free(copy);
        free(nodes);
        return HEX_FAIL_MEMORY(err);
    }
    *copy = *record;
    copy->board = hex_board_retain(record->board);
    copy->first_board = record->first_board ? hex_board_retain(record->first_board) : NULL;
    copy->known_game = NULL;
    copy->nodes = nodes;
    copy->node_capacity = record->node_count;
    for (size_t i = 0; i < record->node_count; i++) {
        nodes[i] = record->nodes[i];
        nodes[i].annotation = NULL;
    }
    memset(copy->info, 0, sizeof copy->info);
    copy->info_count = 0;
    hex_status status = copy_texts(record, copy, err);
    if (status != HEX_OK) {
        hex_record_free(copy);
        return status;
    }
    *out = copy;
    return HEX_OK;
}

static bool includes_text(const char *text, const char *other)
{
    return !other || (text && strstr(text, other));
}

static bool includes_markup(const hex_annotation *annotation, hex_markup other)
{
    for (size_t i = 0; i < annotation->markup_count; i++) {
        hex_markup own = annotation->markup[i];
        if (own.kind == other.kind && own.cell == other.cell && own.to == other.to &&
            includes_text(own.text, other.text)) {
            return true;
        }
    }
    return false;
}

static bool includes_property(const hex_annotation *annotation, const hex_info *other)
{
    for (size_t i = 0; i < annotation->property_count; i++) {
        const hex_info *own = &annotation->properties[i];
        if (strcmp(own->key, other->key) == 0 && strcmp(own->value, other->value) == 0) {
            return true;
        }
    }
    return false;
}

static bool includes_annotation(const hex_annotation *own, const hex_annotation *other)
{
    bool included = includes_text(own->comment.data, other->comment.data) &&
                    includes_text(own->remarks.data, other->remarks.data) &&
                    (isnan(other->time.spent) || own->time.spent == other->time.spent) &&
                    (isnan(other->time.left) || own->time.left == other->time.left);
    for (size_t i = 0; included && i < other->markup_count; i++) {
        included = includes_markup(own, other->markup[i]);
    }
    for (size_t i = 0; included && i < other->property_count; i++) {
        included = includes_property(own, &other->properties[i]);
    }
    return included;
}

/* Walks the other tree by its links, with `own` at the same position in this one. */
static bool includes_tree(const hex_record *record, const hex_record *other)
{
    hex_record_node own = HEX_ROOT;
    hex_record_node node = HEX_ROOT;
    do {
        if (!includes_annotation(hex_annotation_of(record, own), hex_annotation_of(other, node))) {
            return false;
        }
        hex_record_node next = other->nodes[node].first_child;
        for (; !next && node != HEX_ROOT; node = other->nodes[node].parent) {
            next = other->nodes[node].next_sibling;
            own = record->nodes[own].parent;
        }
        if (!next) {
            return true;
        }
        node = next;
        own = hex_record_find_child(record, own, other->nodes[node].action);
    } while (own);
    return false;
}

static bool changes_in_play(const char *key)
{
    static const char *const keys[] = {"result", "seats", "clock", "clocks",
                                       "score",  "round", "series"};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        if (strcmp(key, keys[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool hex_record_includes(const hex_record *record, const hex_record *other)
{
    for (const hex_info *info = other->info; info < other->info + other->info_count; info++) {
        const char *own = hex_record_info(record, info->key);
        if (!changes_in_play(info->key) && (!own || strcmp(own, info->value) != 0)) {
            return false;
        }
    }
    return hex_record_has_rules(record, other->board, &other->rules) &&
           includes_tree(record, other);
}
