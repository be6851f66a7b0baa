/* Reads SGF's facts, comments, times and marks, and keeps the properties that it does not know. */
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "core/records/annotation.h"
#include "core/records/sgf.h"

/* The readers below set *taken unless the value is not theirs, or not well formed. */

static char other_colour(char letter)
{
    return (char)(letter == 'B' ? 'W' : letter == 'W' ? 'B' : letter);
}

/* Facts belong to the main line, and the first of each stands. */
static hex_status read_fact(const hex_sgf_reader *r, char *text, bool *taken, hex_error *err)
{
    hex_record *record = r->builder->record;
    char property[sizeof r->lexer.property];
    memcpy(property, r->lexer.property, sizeof property);
    if (r->white_first && property[0]) {
        property[0] = other_colour(property[0]);
        property[1] = other_colour(property[1]);
    }
    const char *key = hex_sgf_fact_key(property);
    char *colon = strchr(text, ':');
    bool private = hex_sgf_is(&r->lexer, SGF_FACT) && colon;
    if ((!key && !private) || r->past_main_line) {
        return HEX_OK;
    }
    if (private) {
        *colon = '\0';
        *taken = true;
        return hex_record_set_info(record, text, colon + 1, err);
    }
    *taken = !hex_record_info(record, key);
    if (*taken && r->white_first && strcmp(key, "result") == 0) {
        text[0] = other_colour(text[0]);
    }
    return *taken && *text ? hex_record_set_info(record, key, text, err) : HEX_OK;
}

static hex_status read_time(const hex_sgf_reader *r, char tag, bool *taken, hex_error *err)
{
    hex_builder *builder = r->builder;
    hex_move_time time = hex_record_time(builder->record, builder->node);
    bool spent = hex_sgf_is(&r->lexer, SGF_SPENT);
    double *seconds = spent ? &time.spent : &time.left;
    const char left[] = {tag, 'L', '\0'};
    *taken = (spent || (tag && hex_sgf_is(&r->lexer, left))) && isnan(*seconds) &&
             hex_parse_real(hex_sgf_word(&r->lexer).text, seconds) && fabs(*seconds) < 1e9;
    return *taken ? hex_record_set_time(builder->record, builder->node, time, err) : HEX_OK;
}

/* A label, an arrow or a line: a cell, a colon and the rest. */
static hex_status read_pair(const hex_sgf_reader *r, hex_markup markup, char *text, bool *taken,
                            hex_error *err)
{
    char *colon = strchr(text, ':');
    if (!colon) {
        return HEX_OK;
    }
    *colon = '\0';
    markup.text = colon + 1;
    *taken =
        hex_sgf_cell(r, text, &markup.cell, NULL) == HEX_OK &&
        (markup.kind == HEX_MARKUP_LABEL || hex_sgf_cell(r, colon + 1, &markup.to, NULL) == HEX_OK);
    *colon = ':';
    return *taken ? hex_record_add_markup(r->builder->record, r->builder->node, markup, err)
                  : HEX_OK;
}

static hex_status read_markup(hex_sgf_reader *r, char *text, bool *taken, hex_error *err)
{
    hex_markup markup = {.kind = HEX_MARKUP_LABEL};
    const char *property = NULL;
    while ((property = hex_sgf_markup_property(markup.kind)) && !hex_sgf_is(&r->lexer, property)) {
        markup.kind++;
    }
    if (!property) {
        return HEX_OK;
    }
    if (markup.kind == HEX_MARKUP_LABEL || markup.kind >= HEX_MARKUP_ARROW) {
        return read_pair(r, markup, text, taken, err);
    }
    hex_sgf_range range;
    hex_status status = hex_sgf_range_read(r, &range, err);
    *taken = status == HEX_OK;
    while (*taken && hex_sgf_range_next(&range, r->builder->record->board, &markup.cell)) {
        HEX_TRY(hex_record_add_markup(r->builder->record, r->builder->node, markup, err));
    }
    return status == HEX_ERR_TOO_LARGE ? status : HEX_OK;
}

static hex_status read_value(hex_sgf_reader *r, char tag, char *text, hex_error *err)
{
    hex_record *record = r->builder->record;
    hex_record_node node = r->builder->node;
    if (hex_sgf_is(&r->lexer, "C") || hex_sgf_is(&r->lexer, "N")) {
        return *text ? hex_record_append_comment(record, node, text, err) : HEX_OK;
    }
    if (hex_sgf_is(&r->lexer, SGF_REMARK)) {
        return hex_record_append_remark(record, node, text, err);
    }
    bool taken = false;
    HEX_TRY(read_time(r, tag, &taken, err));
    HEX_TRY(taken ? HEX_OK : read_fact(r, text, &taken, err));
    HEX_TRY(taken ? HEX_OK : read_markup(r, text, &taken, err));
    return taken ? HEX_OK : hex_record_add_property(record, node, r->lexer.property, text, err);
}

hex_status hex_sgf_annotate(hex_sgf_reader *r, char tag, hex_error *err)
{
    if (hex_sgf_is(&r->lexer, "IP") && !r->past_main_line) {
        hex_builder_show(r->builder);
    }
    if (!hex_sgf_can_carry(r->lexer.property)) {
        return HEX_OK;
    }
    hex_bytes text;
    HEX_TRY(hex_sgf_text(&r->lexer, &text, err));
    hex_status status = read_value(r, tag, text.data, err);
    hex_bytes_free(&text);
    return status;
}
