#include "core/records/annotation.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const hex_annotation empty = {.time = {NAN, NAN}};

const hex_annotation *hex_annotation_of(const hex_record *record, hex_record_node node)
{
    return record->nodes[node].annotation ? record->nodes[node].annotation : &empty;
}

static hex_status open_annotation(hex_record *record, hex_record_node node, hex_annotation **out,
                                  hex_error *err)
{
    if (node >= record->node_count) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the record has no node %lu", (unsigned long)node);
    }
    *out = record->nodes[node].annotation;
    if (!*out) {
        *out = record->nodes[node].annotation = malloc(sizeof **out);
        if (!*out) {
            return HEX_FAIL_MEMORY(err);
        }
        **out = empty;
    }
    return HEX_OK;
}

/* `what` names the text in the message. */
static hex_status copy_text(const char *text, const char *what, hex_buffer *out, hex_error *err)
{
    for (const char *rest = text; *rest; rest += hex_utf8_read(rest, NULL)) {
        if (hex_utf8_read(rest, NULL) == 0) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the text of '%s' is not UTF-8", what);
        }
    }
    size_t size = strlen(text);
    *out = (hex_buffer){.data = malloc(size + 1), .size = size, .capacity = size + 1};
    if (!out->data) {
        return HEX_FAIL_MEMORY(err);
    }
    memcpy(out->data, text, size + 1);
    return HEX_OK;
}

static hex_status append_line(hex_buffer *lines, const char *text, hex_error *err)
{
    hex_buffer_text(lines, lines->data ? "\n" : "");
    hex_buffer_text(lines, text);
    return lines->failed ? HEX_FAIL_MEMORY(err) : HEX_OK;
}

hex_status hex_record_append_comment(hex_record *record, hex_record_node node, const char *text,
                                     hex_error *err)
{
    hex_annotation *annotation = NULL;
    HEX_TRY(open_annotation(record, node, &annotation, err));
    return append_line(&annotation->comment, text, err);
}

hex_status hex_record_append_remark(hex_record *record, hex_record_node node, const char *text,
                                    hex_error *err)
{
    hex_annotation *annotation = NULL;
    HEX_TRY(open_annotation(record, node, &annotation, err));
    return append_line(&annotation->remarks, text, err);
}

const char *hex_record_comment(const hex_record *record, hex_record_node node)
{
    return hex_annotation_of(record, node)->comment.data;
}

hex_status hex_record_set_comment(hex_record *record, hex_record_node node, const char *text,
                                  hex_error *err)
{
    hex_annotation *annotation = NULL;
    hex_buffer copy = {0};
    HEX_TRY(open_annotation(record, node, &annotation, err));
    HEX_TRY(text ? copy_text(text, "comment", &copy, err) : HEX_OK);
    hex_buffer_free(&annotation->comment);
    annotation->comment = copy;
    return HEX_OK;
}

hex_move_time hex_record_time(const hex_record *record, hex_record_node node)
{
    return hex_annotation_of(record, node)->time;
}

hex_status hex_record_set_time(hex_record *record, hex_record_node node, hex_move_time time,
                               hex_error *err)
{
    const double longest = 1e12;
    if (fabs(time.spent) > longest || fabs(time.left) > longest) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a move's time is at most %g seconds", longest);
    }
    hex_annotation *annotation = NULL;
    HEX_TRY(open_annotation(record, node, &annotation, err));
    annotation->time = (hex_move_time){round(time.spent * 1e3) / 1e3, round(time.left * 1e3) / 1e3};
    return HEX_OK;
}

const hex_markup *hex_record_markup(const hex_record *record, hex_record_node node, size_t *count)
{
    *count = hex_annotation_of(record, node)->markup_count;
    return hex_annotation_of(record, node)->markup;
}

hex_status hex_record_add_markup(hex_record *record, hex_record_node node, hex_markup markup,
                                 hex_error *err)
{
    bool joins = markup.kind == HEX_MARKUP_ARROW || markup.kind == HEX_MARKUP_LINE;
    bool labels = markup.kind == HEX_MARKUP_LABEL;
    uint64_t cells = hex_board_cells(record->board);
    if ((unsigned)markup.kind > HEX_MARKUP_LINE || markup.cell >= cells ||
        (joins && markup.to >= cells) || (labels && !markup.text)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "a mark needs a known kind and cells of the board, and a label a text");
    }
    hex_annotation *annotation = NULL;
    HEX_TRY(open_annotation(record, node, &annotation, err));
    hex_markup *all = hex_grow(annotation->markup, &annotation->markup_capacity,
                               annotation->markup_count + 1, sizeof *all);
    if (!all) {
        return HEX_FAIL_MEMORY(err);
    }
    annotation->markup = all;
    hex_buffer text = {0};
    HEX_TRY(labels ? copy_text(markup.text, "label", &text, err) : HEX_OK);
    all[annotation->markup_count++] =
        (hex_markup){markup.kind, markup.cell, joins ? markup.to : HEX_NO_CELL, text.data};
    return HEX_OK;
}

static hex_status make_info(const char *key, const char *value, hex_info *out, hex_error *err)
{
    hex_buffer text = {0};
    HEX_TRY(copy_text(value, key, &text, err));
    *out = (hex_info){.value = text.data};
    snprintf(out->key, sizeof out->key, "%s", key);
    return HEX_OK;
}

hex_status hex_record_add_property(hex_record *record, hex_record_node node, const char *name,
                                   const char *value, hex_error *err)
{
    hex_annotation *annotation = NULL;
    HEX_TRY(open_annotation(record, node, &annotation, err));
    hex_info *all = hex_grow(annotation->properties, &annotation->property_capacity,
                             annotation->property_count + 1, sizeof *all);
    if (!all) {
        return HEX_FAIL_MEMORY(err);
    }
    annotation->properties = all;
    HEX_TRY(make_info(name, value, &all[annotation->property_count], err));
    annotation->property_count++;
    return HEX_OK;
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

hex_status hex_record_set_info(hex_record *record, const char *key, const char *value,
                               hex_error *err)
{
    size_t length = strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || key[length] != '\0' || length >= sizeof record->info->key) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "'%.40s' is not a key; use up to 31 lower-case letters, digits and hyphens",
                        key);
    }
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
    hex_info entry;
    HEX_TRY(make_info(key, value, &entry, err));
    free(record->info[i].value);
    record->info[i] = entry;
    record->info_count += i == record->info_count;
    return HEX_OK;
}
