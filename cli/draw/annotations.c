/* The options that annotate a diagram. Most take CELLS[@PLAYER][=WHAT]. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "cli/draw/arguments.h"
#include "cli/message.h"

typedef struct {
    const hex_game *game;
    hex_overlay *overlay;
    hex_game *line; /* The game with the variation so far. */
    size_t index;   /* Of the cell in its list. */
    hex_cell previous;
    int player;
    const char *what; /* NULL without '='. */
    hex_link_style link;
} annotation;

typedef hex_status (*annotate_fn)(annotation *note, hex_cell cell, hex_error *err);

static hex_status add_label(annotation *note, hex_cell cell, hex_error *err)
{
    hex_name name = hex_cell_name(hex_game_board(note->game), cell);
    return hex_overlay_label(note->overlay, cell, note->what ? note->what : name.text, note->player,
                             err);
}

static hex_status add_mark(annotation *note, hex_cell cell, hex_error *err)
{
    static const char *const names[] = {"dot", "circle", "square", "triangle", "cross", "star"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        size_t length = strlen(names[i]);
        if (!note->what || (strcspn(note->what, "@") == length &&
                            strncasecmp(note->what, names[i], length) == 0)) {
            return hex_overlay_mark(note->overlay, cell, (hex_mark)i, note->player, err);
        }
    }
    return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                    "a mark is a dot, circle, square, triangle, cross or star, not '%.40s'",
                    note->what);
}

static hex_status add_shade(annotation *note, hex_cell cell, hex_error *err)
{
    return hex_overlay_shade(note->overlay, cell, note->player, err);
}

static hex_status add_neighbours(annotation *note, hex_cell cell, hex_error *err)
{
    return hex_overlay_neighbours(note->overlay, cell, err);
}

static hex_status add_link(annotation *note, hex_cell cell, hex_error *err)
{
    if (note->index == 0) {
        return HEX_OK;
    }
    return hex_overlay_link(note->overlay, note->previous, cell, note->link, note->player, err);
}

static hex_status add_move(annotation *note, hex_cell cell, hex_error *err)
{
    char number[24];
    snprintf(number, sizeof number, "%zu", note->index + 1);
    int player = hex_game_to_move(note->line);
    hex_status status = hex_game_play(note->line, cell, err);
    return status == HEX_OK ? hex_overlay_stone(note->overlay, cell, player, number, err) : status;
}

/* Commas part cells too, but not the numbers of one cell such as 3,2,4. */
static size_t cell_length(const char *text)
{
    bool numbers = *text >= '0' && *text <= '9';
    size_t length = strcspn(text, numbers ? " \t\n:;->@=" : " \t\n:;->@=,");
    return numbers && text[length - 1] == ',' ? length - 1 : length;
}

/* The player may also come last, except after a label, whose text may hold any character. */
static hex_status read_suffixes(const char *text, annotation *note, bool label, hex_error *err)
{
    const char *equals = strchr(text, '=');
    const char *at = strchr(text, '@');
    note->what = equals ? equals + 1 : NULL;
    note->player = HEX_NO_PLAYER;
    if (at && !(label && equals && equals < at)) {
        const char *end = at + 1;
        uint64_t player = 0;
        if (!hex_read_number(&end, &player) || player < 1 ||
            player > (uint64_t)hex_game_players(note->game) || (*end && end != equals)) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "'@' takes a player from 1 to %d",
                            hex_game_players(note->game));
        }
        note->player = (int)player - 1;
    }
    return HEX_OK;
}

static hex_status annotate_cells(const char *text, annotation *note, annotate_fn add,
                                 hex_error *err)
{
    static const char separators[] = " \t\n:;->,";
    hex_status status = read_suffixes(text, note, add == add_label, err);
    if (status == HEX_OK && note->what && add != add_label && add != add_mark) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "only labels and marks take '='");
    }
    note->index = 0;
    text += strspn(text, separators);
    for (; status == HEX_OK && !strchr("@=", *text); note->index++) {
        size_t length = cell_length(text);
        hex_name name;
        hex_cell cell = HEX_NO_CELL;
        snprintf(name.text, sizeof name.text, "%.*s", (int)length, text);
        status = hex_cell_parse(hex_game_board(note->game), name.text, &cell, err);
        status = status == HEX_OK ? add(note, cell, err) : status;
        note->previous = cell;
        text += length + strspn(text + length, separators);
    }
    if (status == HEX_OK && note->index < (add == add_link ? 2U : 1U)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "it needs %s",
                        add == add_link ? "two cells or more" : "a cell");
    }
    return status;
}

static cli_exit annotate(const cli_call *call, const char *option, cli_texts texts, annotation note,
                         annotate_fn add)
{
    for (size_t i = 0; i < texts.count; i++) {
        hex_error err;
        hex_status status = annotate_cells(texts.items[i], &note, add, &err);
        if (status == HEX_ERR_MEMORY) {
            return cli_report(status, &err);
        }
        if (status != HEX_OK) {
            return CLI_USAGE(call, "--%s '%.60s': %s", option, texts.items[i], err.message);
        }
    }
    return CLI_EXIT_OK;
}

static cli_exit add_variation(const cli_call *call, const char *moves, annotation note)
{
    hex_error err;
    cli_exit status = cli_report(hex_game_copy(note.game, &note.line, &err), &err);
    if (!status) {
        status = annotate(call, "variation", (cli_texts){&moves, 1}, note, add_move);
    }
    hex_game_free(note.line);
    return status;
}

/* One number of decimals for all, which gives the largest about three digits. Negative when the
 * values are too large or too small for that. */
static int decimals_for(const double *values, uint64_t count)
{
    double largest = 0;
    bool whole = true;
    for (uint64_t i = 0; i < count; i++) {
        largest = fmax(largest, fabs(values[i]));
        whole = whole && (isnan(values[i]) || values[i] == round(values[i]));
    }
    if (largest >= 1e5 || (!whole && largest < 0.01)) {
        return -1;
    }
    return whole || largest >= 100 ? 0 : largest >= 10 ? 1 : largest >= 0.1 ? 2 : 3;
}

static hex_status label_values(const hex_game *game, const double *values, hex_overlay *overlay,
                               hex_error *err)
{
    uint64_t cells = hex_board_cells(hex_game_board(game));
    int decimals = decimals_for(values, cells);
    hex_status status = HEX_OK;
    for (hex_cell cell = 0; status == HEX_OK && cell < cells; cell++) {
        if (!isnan(values[cell]) && hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            char text[32];
            snprintf(text, sizeof text, decimals < 0 ? "%s%.*g" : "%s%.*f",
                     values[cell] < 0 ? "\u2212" : "", decimals < 0 ? 2 : decimals,
                     fabs(values[cell]));
            status = hex_overlay_label(overlay, cell, text, HEX_NO_PLAYER, err);
        }
    }
    return status;
}

static cli_exit add_heat(const cli_call *call, const cli_draw_args *args, const hex_game *game,
                         hex_overlay *overlay)
{
    double low = 0;
    double high = 0;
    if (args->heat_range &&
        !(cli_draw_read_pair(args->heat_range, ':', &low, &high) && low < high)) {
        return CLI_USAGE(call, "--heat-range takes a low and a high value, as in 0:1, not '%s'",
                         args->heat_range);
    }
    hex_error err;
    hex_bytes file;
    bool piped = strcmp(args->heat, "-") == 0;
    hex_status status = piped ? hex_file_read_descriptor(0, "standard input", &file, &err)
                              : hex_file_read(args->heat, &file, &err);
    if (status != HEX_OK) {
        return CLI_FAIL("%s", err.message);
    }
    const hex_board *board = hex_game_board(game);
    double *values = calloc((size_t)hex_board_cells(board), sizeof *values);
    if (!values) {
        hex_bytes_free(&file);
        return CLI_FAIL("out of memory");
    }
    hex_name caption;
    status = hex_heat_parse(board, file.data, file.size, values, &caption, &err);
    if (status == HEX_OK) {
        status = hex_overlay_heat(overlay, values, caption.text, low, high, &err);
    }
    if (status == HEX_OK && args->heat_values) {
        status = label_values(game, values, overlay, &err);
    }
    free(values);
    hex_bytes_free(&file);
    if (status != HEX_OK) {
        return CLI_FAIL("%s: %s", piped ? "standard input" : args->heat, err.message);
    }
    return CLI_EXIT_OK;
}

cli_exit cli_draw_annotate(const cli_call *call, const cli_draw_args *args, const hex_game *game,
                           hex_overlay *overlay)
{
    if (!args->heat && (args->heat_range || args->heat_values)) {
        return CLI_USAGE(call, "--heat-%s needs --heat FILE",
                         args->heat_range ? "range" : "values");
    }
    const struct {
        const char *option;
        cli_texts texts;
        annotate_fn add;
        hex_link_style link;
    } lists[] = {
        {.option = "neighbours", args->neighbours, add_neighbours},
        {.option = "shade", args->shades, add_shade},
        {.option = "mark", args->marks, add_mark},
        {.option = "label", args->labels, add_label},
        {.option = "arrow", args->arrows, add_link, HEX_LINK_ARROW},
        {.option = "line", args->lines, add_link, HEX_LINK_LINE},
        {.option = "dashed", args->dashes, add_link, HEX_LINK_DASHED},
    };
    annotation note = {.game = game, .overlay = overlay};
    cli_exit status = args->heat ? add_heat(call, args, game, overlay) : CLI_EXIT_OK;
    if (!status && args->further_moves) {
        status = add_variation(call, args->further_moves, note);
    }
    for (size_t i = 0; !status && i < sizeof lists / sizeof lists[0]; i++) {
        note.link = lists[i].link;
        status = annotate(call, lists[i].option, lists[i].texts, note, lists[i].add);
    }
    return status;
}

static hex_status add_markup(hex_overlay *overlay, hex_markup markup, hex_error *err)
{
    static const hex_mark marks[] = {[HEX_MARKUP_DOT] = HEX_MARK_DOT,
                                     [HEX_MARKUP_CIRCLE] = HEX_MARK_CIRCLE,
                                     [HEX_MARKUP_SQUARE] = HEX_MARK_SQUARE,
                                     [HEX_MARKUP_TRIANGLE] = HEX_MARK_TRIANGLE,
                                     [HEX_MARKUP_CROSS] = HEX_MARK_CROSS};
    if (markup.kind == HEX_MARKUP_ARROW || markup.kind == HEX_MARKUP_LINE) {
        hex_link_style style = markup.kind == HEX_MARKUP_ARROW ? HEX_LINK_ARROW : HEX_LINK_LINE;
        return markup.cell == markup.to
                   ? HEX_OK
                   : hex_overlay_link(overlay, markup.cell, markup.to, style, HEX_NO_PLAYER, err);
    }
    if (markup.kind != HEX_MARKUP_LABEL) {
        return hex_overlay_mark(overlay, markup.cell, marks[markup.kind], HEX_NO_PLAYER, err);
    }
    /* A cell has no room for more, and a character that is cut shows as '?'. */
    char label[HEX_MAX_LABEL_BYTES + 1];
    snprintf(label, sizeof label, "%s", markup.text);
    return hex_overlay_label(overlay, markup.cell, label, HEX_NO_PLAYER, err);
}

cli_exit cli_draw_markup(const hex_record *record, hex_overlay *overlay)
{
    size_t count = 0;
    const hex_markup *markup = hex_record_markup(record, hex_record_shown(record), &count);
    hex_error err;
    hex_status status = HEX_OK;
    for (size_t i = 0; status == HEX_OK && i < count; i++) {
        status = add_markup(overlay, markup[i], &err);
    }
    return cli_report(status, &err);
}
