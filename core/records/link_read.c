/* hexworld.org and trmph links. The whole game is in the link, and nothing is ever fetched. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "core/records/formats.h"
#include "core/records/hexworld_codes.h"
#include "core/records/move_list.h"
#include "core/rules/action.h"

#define TRMPH "trmph.com"

/* How far into the text a link's site starts, or SIZE_MAX. Comment lines hold no links. */
static size_t find_site(const char *text)
{
    bool line_is_blank = true;
    for (size_t i = 0; text[i]; i++) {
        if (text[i] == '#' && line_is_blank) {
            i += strcspn(text + i, "\n") - 1;
        } else if (hex_starts_with(text + i, HEXWORLD) || hex_starts_with(text + i, TRMPH)) {
            return i;
        }
        line_is_blank = text[i] == '\n' || (line_is_blank && hex_is_space(text[i]));
    }
    return SIZE_MAX;
}

bool hex_link_detect(const char *text)
{
    return find_site(text) != SIZE_MAX || hex_starts_with(hex_skip_spaces(text), "http");
}

/* Chat programs escape the punctuation of a link. */
static void undo_percent_escapes(char *text)
{
    char *kept = text;
    for (; *text; text++) {
        bool escape = *text == '%' && text[1] >= '2' && text[1] <= '7' && text[2] &&
                      strchr("0123456789abcdefABCDEF", text[2]);
        if (escape) {
            char digits[] = {text[1], text[2], '\0'};
            text += 2;
            *text = (char)strtol(digits, NULL, 16);
        }
        *kept++ = *text;
    }
    *kept = '\0';
}

static hex_status read_move(const char **text, const hex_board *board, hex_action *move,
                            hex_error *err)
{
    for (size_t i = 0; i < HEXWORLD_CODES; i++) {
        size_t length = strlen(hexworld_codes[i].code);
        if (strncmp(*text, hexworld_codes[i].code, length) == 0) {
            *move = (hex_action){hexworld_codes[i].kind, hexworld_codes[i].player, HEX_NO_CELL};
            *text += length;
            return HEX_OK;
        }
    }
    const char *start = *text;
    while (hex_is_letter(**text)) {
        ++*text;
    }
    *text += strspn(*text, "0123456789");
    hex_name word;
    int length = *text > start && *text - start < 40 ? (int)(*text - start) : 40;
    snprintf(word.text, sizeof word.text, "%.*s", length, start);
    *move = (hex_action){HEX_MOVE_PLACE, HEX_NO_PLAYER, HEX_NO_CELL};
    return hex_cell_parse(board, word.text, &move->cell, err);
}

/* Reads up to a comma or the end. */
static hex_status read_moves(const char **text, hex_builder *builder, hex_error *err)
{
    while (**text && **text != ',') {
        hex_action move;
        hex_status status = read_move(text, builder->record->board, &move, err);
        status = status == HEX_OK ? hex_builder_add_foreign(builder, move, err) : status;
        if (status != HEX_OK) {
            hex_list_blame(builder->game, err);
            return status;
        }
    }
    *text += **text == ',';
    return HEX_OK;
}

/* trmph has no swap, so converters give twice the cell where the second player's stone ends up. */
static hex_status read_trmph_swap(const char **text, hex_builder *builder, hex_error *err)
{
    const hex_board *board = builder->record->board;
    const char *rest = *text;
    hex_action first;
    hex_action second;
    if (read_move(&rest, board, &first, NULL) != HEX_OK ||
        read_move(&rest, board, &second, NULL) != HEX_OK || first.cell != second.cell ||
        first.cell == HEX_NO_CELL) {
        return HEX_OK;
    }
    *text = rest;
    first.cell = hex_mirror_cell(board, first.cell);
    second.kind = HEX_MOVE_SWAP_PIECES;
    HEX_TRY(hex_builder_add(builder, first, err));
    return hex_builder_add(builder, second, err);
}

/* Reads the size, and passes over the options after it, which change only the view. */
static hex_status read_board(const char **text, hex_builder *builder, hex_error *err)
{
    hex_name size;
    size_t length = strspn(*text, "0123456789xX");
    snprintf(size.text, sizeof size.text, "%.*s", length < 40 ? (int)length : 40, *text);
    *text += length + strspn(*text + length, "rmnc0123456789");
    if (length == 0 || (**text && **text != ',')) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "a link has the board's size after '#', then a comma, then the moves");
    }
    *text += **text == ',';
    hex_board_options board = HEX_INIT(hex_board_options);
    HEX_TRY(hex_size_parse(size.text, 2, &board, err));
    return hex_builder_start_sized(builder, &board, NULL, err);
}

hex_status hex_link_read(char *text, hex_builder *builder, hex_error *err)
{
    size_t site = find_site(text);
    if (site == SIZE_MAX) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "only " HEXWORLD " and " TRMPH " links hold a game; ndhex fetches nothing, "
                        "so download the game's file");
    }
    text += site;
    text[strcspn(text, " \t\n\"'<>()[]")] = '\0';
    undo_percent_escapes(text);
    char *fragment = strchr(text, '#');
    if (!fragment) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "the link holds no game: it lacks the part from '#' on");
    }
    char *last = fragment + strlen(fragment) - 1;
    *last = (char)(*last == '.' ? '\0' : *last); /* The full stop of a sentence. */

    const char *rest = fragment + 1;
    bool trmph = hex_starts_with(text, TRMPH);
    HEX_TRY(read_board(&rest, builder, err));
    builder->record->source = trmph ? "trmph" : "hexworld";
    if (trmph) {
        HEX_TRY(read_trmph_swap(&rest, builder, err));
    }
    HEX_TRY(read_moves(&rest, builder, err));
    hex_builder_show(builder);
    HEX_TRY(read_moves(&rest, builder, err));
    return *rest
               ? HEX_FAIL(err, HEX_ERR_FORMAT, "'%.40s' is left over at the end of the link", rest)
               : HEX_OK;
}
