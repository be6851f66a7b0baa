/* Links of hexworld.org, PlayHex's Hexplorer and trmph. The whole game is in the link, and nothing
 * is ever fetched. */
#include "core/records/link.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "core/records/result.h"
#include "core/rules/action.h"

#define LINK_ENDS " \t\n\"'<>()[]"
#define VIEW_OPTIONS "rmnc0123456789"

static const struct {
    const char *host;
    const char *page; /* The part of the path that says that the game is Hex. */
    const char *source;
} sites[] = {
    {HEXWORLD, "board", "hexworld"},
    {"playhex.org", "hexplorer", "hexworld"},
    {"trmph.com", "hex", "trmph"},
};

enum { SITES = sizeof sites / sizeof sites[0] };

static size_t site_at(const char *text)
{
    size_t i = 0;
    while (i < SITES && !hex_starts_with(text, sites[i].host)) {
        i++;
    }
    return i;
}

/* Logs keep only the part of a link from its '#' on: "#5,a2c3". */
static bool is_fragment(const char *text)
{
    if (text[0] != '#' || !hex_is_digit(text[1])) {
        return false;
    }
    text += 1 + strspn(text + 1, "x" VIEW_OPTIONS);
    return text[0] == ',' && hex_is_letter(text[1]) &&
           (hex_is_digit(text[2]) || (hex_is_letter(text[2]) && hex_is_digit(text[3])));
}

/* How far into a line its link starts, or SIZE_MAX. Comment lines hold no links. */
static size_t find_link(const char *line)
{
    size_t first = strspn(line, " \t");
    if (line[first] == '#') {
        return is_fragment(line + first) ? first : SIZE_MAX;
    }
    for (size_t i = first; line[i] && line[i] != '\n' && line[i] != '#'; i++) {
        if (strchr("hptHPT", line[i]) && site_at(line + i) < SITES) {
            return i;
        }
    }
    return hex_starts_with(line + first, "http") ? first : SIZE_MAX;
}

/* Its '#' may be escaped. */
static bool has_fragment(const char *link)
{
    char mark = link[strcspn(link, "#%\n")];
    return mark == '#' || mark == '%';
}

/* A site's address alone may stand in the title of a list of moves. */
static bool detect_link(const char *text)
{
    bool first = true;
    for (const char *line = hex_skip_spaces(text); *line; line = hex_next_line(line)) {
        size_t at = find_link(line);
        if (at != SIZE_MAX &&
            (has_fragment(line + at) || (first && !*hex_skip_spaces(hex_next_line(line))))) {
            return true;
        }
        first &= *line == '#' || *line == '\n' || *line == '[';
    }
    return false;
}

static hex_status split_links(hex_game_index *games, hex_error *err)
{
    /* Other addresses count as bad games, once the games have begun. */
    const char *last = NULL;
    for (const char *line = games->text; *line; line = hex_next_line(line)) {
        size_t at = find_link(line);
        if (at == SIZE_MAX) {
            continue;
        }
        last = line;
        if (games->count > 0 || has_fragment(line + at)) {
            HEX_TRY(hex_game_index_add(games, line, line + strcspn(line, "\n"), err));
        }
    }
    return games->count > 0 || !last ? HEX_OK
                                     : hex_game_index_add(games, last, hex_next_line(last), err);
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
            hex_builder_blame(builder, err);
            return status;
        }
    }
    *text += **text == ',';
    return HEX_OK;
}

static hex_status read_repeated_cell(const char **text, hex_builder *builder, hex_error *err)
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
    return hex_builder_add_swap_to(builder, first.cell, err);
}

/* Reads the size, and passes over the options after it, which change only the view. */
static hex_status read_board(const char **text, hex_builder *builder, hex_error *err)
{
    hex_name size;
    size_t length = strspn(*text, "0123456789xX");
    snprintf(size.text, sizeof size.text, "%.*s", length < 40 ? (int)length : 40, *text);
    *text += length + strspn(*text + length, VIEW_OPTIONS);
    if (**text && **text != ',') {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "a link has the board's size after '#', then a comma, then the moves");
    }
    *text += **text == ',';
    hex_board_options board = HEX_INIT(hex_board_options);
    HEX_TRY(hex_size_parse(length > 0 ? size.text : "11", 2, &board, err));
    return hex_builder_start_sized(builder, &board, NULL, err);
}

/* `link` is the site and the path, without the fragment. */
static hex_status check_page(const char *link, size_t site, hex_error *err)
{
    const char *path = link + strcspn(link, "/");
    hex_name game = {""};
    for (size_t length = 0; *path == '/'; path += length) {
        length = strcspn(++path, "/?");
        if (length == strlen(sites[site].page) && hex_starts_with(path, sites[site].page)) {
            return HEX_OK;
        }
        if (!game.text[0]) {
            snprintf(game.text, sizeof game.text, "%.*s", length < 40 ? (int)length : 40, path);
        }
    }
    game.text[0] = (char)(game.text[0] >= 'a' && game.text[0] <= 'z' ? game.text[0] - 'a' + 'A'
                                                                     : game.text[0]);
    return game.text[0]
               ? HEX_FAIL(err, HEX_ERR_FORMAT, "this is a link to a game of %s, not Hex", game.text)
               : HEX_OK;
}

/* A log of trmph games follows each with its winner: blue, who moves first, or red. */
static hex_status read_winner(const char *text, hex_builder *builder, hex_error *err)
{
    char letter = hex_to_lower(*text);
    if (!letter || !strchr("brw", letter) || *hex_skip_spaces(text + 1)) {
        return HEX_OK;
    }
    HEX_TRY(hex_record_set_info(builder->record, "result", letter == 'b' ? "B+" : "W+", err));
    return hex_builder_apply_result(builder, false, err);
}

static hex_status read_fragment(const char *text, const char *source, hex_builder *builder,
                                hex_error *err)
{
    HEX_TRY(read_board(&text, builder, err));
    builder->record->source = source;
    if (strcmp(source, "trmph") == 0) {
        HEX_TRY(read_repeated_cell(&text, builder, err));
    }
    HEX_TRY(read_moves(&text, builder, err));
    hex_builder_show(builder);
    HEX_TRY(read_moves(&text, builder, err));
    return *text
               ? HEX_FAIL(err, HEX_ERR_FORMAT, "'%.40s' is left over at the end of the link", text)
               : HEX_OK;
}

static hex_status read_line(char *line, hex_builder *builder, hex_error *err)
{
    char *link = line + find_link(line);
    char *after = link + strcspn(link, LINK_ENDS);
    const char *winner = *after ? hex_skip_spaces(after + 1) : "";
    *after = '\0';
    undo_percent_escapes(link);
    size_t site = site_at(link);
    char *fragment = strchr(link, '#');
    if (fragment != link && (site == SITES || !fragment)) {
        return HEX_FAIL(
            err, HEX_ERR_FORMAT,
            "the link holds no game: only those of " HEXWORLD ", Hexplorer and trmph "
            "do, from their '#' on; ndhex fetches nothing, so download the game's file");
    }
    char *last = fragment + strlen(fragment) - 1;
    *last = (char)(*last == '.' ? '\0' : *last); /* The full stop of a sentence. */
    *fragment = '\0';
    HEX_TRY(site < SITES ? check_page(link, site, err) : HEX_OK);
    HEX_TRY(read_fragment(fragment + 1, site < SITES ? sites[site].source : "trmph", builder, err));
    return read_winner(winner, builder, err);
}

static hex_status read_link(hex_game_text *game, hex_builder *builder, hex_error *err)
{
    hex_status status = read_line(game->text, builder, err);
    return game->line > 1 ? hex_line_blame(status, game->line, err) : status;
}

const hex_record_kind hex_link_kind = {
    .name = "hexworld",
    .extensions = {".url", ".link"},
    .noun = "a hexworld link",
    .classic_only = true,
    .detect = detect_link,
    .split = split_links,
    .read = read_link,
    .write = hex_link_write,
};
