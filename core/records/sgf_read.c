/* SGF as HexGui, benzene, PlayHex and Little Golem write it. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "core/records/formats.h"
#include "core/records/move_list.h"
#include "core/records/sgf_root.h"
#include "core/rules/action.h"

typedef struct {
    hex_sgf_lexer lexer;
    hex_builder *builder;
    bool own;           /* Written by ndhex, so its words mean what they say. */
    hex_buffer comment; /* Waits for an action, when a variation starts without one. */
} reader;

static bool is_move(const hex_sgf_lexer *lexer)
{
    return hex_sgf_is(lexer, "B") || hex_sgf_is(lexer, "W");
}

/* Little Golem tags the first player's moves W. */
static int mover(const hex_sgf_lexer *lexer)
{
    return hex_sgf_is(lexer, "W") != lexer->little_golem;
}

/* Old HexGui and benzene write "swap-pieces" or "swap" and mean swap-sides. The next move tells:
 * after swap-sides the same colour moves again. */
static hex_action_kind meant_swap(const reader *r, const char *word)
{
    hex_sgf_lexer ahead = r->lexer;
    const hex_board *board = r->builder->record->board;
    if (r->own || r->lexer.little_golem) {
        return HEX_MOVE_SWAP_PIECES;
    }
    while (hex_sgf_next(&ahead, NULL) == HEX_OK && ahead.token != SGF_CLOSE &&
           ahead.token != SGF_END) {
        if (is_move(&ahead)) {
            return mover(&ahead) == mover(&r->lexer) ? HEX_MOVE_SWAP_SIDES : HEX_MOVE_SWAP_PIECES;
        }
    }
    bool square = hex_board_extent(board, 0) == hex_board_extent(board, 1);
    return square && !hex_same_word(word, "swap") ? HEX_MOVE_SWAP_PIECES : HEX_MOVE_SWAP_SIDES;
}

static hex_status parse_move(const reader *r, hex_action *move, hex_error *err)
{
    hex_name word = hex_sgf_word(&r->lexer);
    if (hex_is_letter(word.text[0]) && hex_is_letter(word.text[1]) && word.text[2] == '\0') {
        if (!r->lexer.little_golem) {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "'%s' is not a Hex cell such as c10; is this a record of Go?",
                            word.text);
        }
        snprintf(word.text + 1, sizeof word.text - 1, "%d", hex_to_lower(word.text[1]) - 'a' + 1);
    }
    HEX_TRY(
        hex_move_parse(r->builder->record->board, word.text[0] ? word.text : "pass", move, err));
    if (hex_is_swap(move->kind) && !hex_same_word(word.text, "swap-sides")) {
        move->kind = meant_swap(r, word.text);
    }
    move->player = mover(&r->lexer);
    return HEX_OK;
}

static hex_status read_move(reader *r, hex_error *err)
{
    hex_action move;
    hex_status status = parse_move(r, &move, err);
    status = status == HEX_OK ? hex_builder_add_foreign(r->builder, move, err) : status;
    if (status != HEX_OK) {
        hex_list_blame(r->builder->game, err);
    }
    return status;
}

/* Set-up overwrites whatever is on the cell. */
static hex_status set_cell(reader *r, int player, hex_error *err)
{
    hex_cell cell = HEX_NO_CELL;
    HEX_TRY(hex_cell_parse(r->builder->record->board, hex_sgf_word(&r->lexer).text, &cell, err));
    int owner = hex_game_stone(r->builder->game, cell);
    if (owner != player && owner != HEX_NO_PLAYER) {
        HEX_TRY(hex_builder_add(r->builder, (hex_action){HEX_EDIT_CLEAR, owner, cell}, err));
    }
    if (owner != player && player != HEX_NO_PLAYER) {
        HEX_TRY(hex_builder_add(r->builder, (hex_action){HEX_EDIT_STONE, player, cell}, err));
    }
    return HEX_OK;
}

static hex_status read_player(reader *r, hex_error *err)
{
    hex_name word = hex_sgf_word(&r->lexer);
    char colour = hex_to_lower(word.text[0]);
    if (!colour || !strchr("bw12", colour)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "PL is B or W, not '%.20s'", word.text);
    }
    hex_action turn = {HEX_EDIT_TO_MOVE, colour == 'w' || colour == '2', HEX_NO_CELL};
    return hex_builder_add_foreign(r->builder, turn, err);
}

static hex_status read_fact(reader *r, const char *key, hex_error *err)
{
    hex_buffer buffer = {0};
    hex_bytes text;
    hex_sgf_text(&r->lexer, &buffer);
    HEX_TRY(hex_buffer_finish(&buffer, &text, err));
    hex_status status =
        text.size ? hex_record_set_info(r->builder->record, key, text.data, err) : HEX_OK;
    hex_bytes_free(&text);
    return status;
}

static bool is_among(const hex_sgf_lexer *lexer, const char *properties)
{
    char spaced[sizeof lexer->property + 2];
    snprintf(spaced, sizeof spaced, " %s ", lexer->property);
    return strstr(properties, spaced) != NULL;
}

static hex_status read_other(reader *r, hex_error *err)
{
    for (const hex_sgf_fact *fact = hex_sgf_facts(); fact->key; fact++) {
        if (hex_sgf_is(&r->lexer, fact->property)) {
            return read_fact(r, fact->key, err);
        }
    }
    hex_name *unread = &r->builder->record->unread;
    if (is_among(&r->lexer, " C N ")) {
        hex_buffer_text(&r->comment, r->comment.size > 0 && r->lexer.length > 0 ? "\n" : "");
        hex_sgf_text(&r->lexer, &r->comment);
    } else if (is_among(&r->lexer, " BL WL OB OW OT ")) {
        hex_phrase_add(unread, "clock times");
    } else if (is_among(&r->lexer, " LB CR SQ TR MA AR LN ")) {
        hex_phrase_add(unread, "labels and marks");
    } else if (!is_among(&r->lexer, " B W PL FF GM SZ AP CA ST ")) {
        hex_phrase_add(unread, "other SGF properties");
    }
    return HEX_OK;
}

/* A node's properties come in any order, but take effect in this one. */
typedef enum { STAGE_SET_UP, STAGE_PLAYER, STAGE_MOVE, STAGES } stage;

static hex_status read_value(reader *r, stage now, hex_error *err)
{
    if (now == STAGE_PLAYER) {
        return hex_sgf_is(&r->lexer, "PL") ? read_player(r, err) : HEX_OK;
    }
    if (now == STAGE_MOVE) {
        return is_move(&r->lexer) ? read_move(r, err) : HEX_OK;
    }
    if (hex_sgf_is(&r->lexer, "AB") || hex_sgf_is(&r->lexer, "AW")) {
        return set_cell(r, hex_sgf_is(&r->lexer, "AW"), err);
    }
    return hex_sgf_is(&r->lexer, "AE") ? set_cell(r, HEX_NO_PLAYER, err) : read_other(r, err);
}

static hex_status attach_comment(reader *r, hex_error *err)
{
    hex_status status = r->comment.failed ? HEX_FAIL_MEMORY(err) : HEX_OK;
    if (status == HEX_OK && r->comment.size > 0) {
        status =
            hex_record_append_comment(r->builder->record, r->builder->node, r->comment.data, err);
    }
    hex_buffer_free(&r->comment);
    return status;
}

static hex_status read_node(reader *r, hex_error *err)
{
    hex_sgf_lexer start = r->lexer;
    for (stage now = STAGE_SET_UP; now < STAGES; now++) {
        for (r->lexer = start; hex_sgf_next_value(&r->lexer);) {
            HEX_TRY(read_value(r, now, err));
        }
    }
    const hex_builder *builder = r->builder;
    bool variation_is_bare =
        builder->nesting > 1 && builder->node == builder->marks[builder->nesting - 1];
    return variation_is_bare ? HEX_OK : attach_comment(r, err);
}

static hex_status close_variation(reader *r, hex_error *err)
{
    hex_builder *builder = r->builder;
    HEX_TRY(attach_comment(r, err));
    if (!builder->show_chosen) { /* The first ')' ends the main line. */
        if (!r->own || hex_game_is_over(builder->game)) {
            HEX_TRY(hex_sgf_apply_result(builder, r->lexer.little_golem, err));
        }
        hex_builder_show(builder);
    }
    hex_builder_go_back(builder, hex_builder_pop(builder));
    return HEX_OK;
}

static hex_status read_game(reader *r, hex_error *err)
{
    HEX_TRY(hex_sgf_next(&r->lexer, err));
    HEX_TRY(hex_sgf_next(&r->lexer, err));
    HEX_TRY(hex_sgf_start(&r->lexer, r->builder, &r->own, err));
    HEX_TRY(hex_builder_push(r->builder, err));
    for (;;) {
        if (r->lexer.token == SGF_NODE) {
            HEX_TRY(read_node(r, err));
        } else if (r->lexer.token == SGF_OPEN) {
            HEX_TRY(hex_builder_push(r->builder, err));
        } else if (r->lexer.token == SGF_CLOSE) {
            HEX_TRY(close_variation(r, err));
        } else if (r->lexer.token == SGF_VALUE) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "%s stands outside a node; put ';' before it",
                            r->lexer.property);
        } else {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "the game lacks its last ')'; is the file cut short?");
        }
        if (r->builder->nesting == 0) {
            return HEX_OK;
        }
        HEX_TRY(hex_sgf_next(&r->lexer, err));
    }
}

hex_status hex_sgf_read(const char *text, hex_builder *builder, hex_error *err)
{
    reader r = {.lexer = hex_sgf_lexer_start(text), .builder = builder};
    hex_status status = read_game(&r, err);
    hex_buffer_free(&r.comment);
    if (status != HEX_OK) {
        hex_error_prefix(err, "line %zu", r.lexer.line);
        return status;
    }
    /* A first variation without moves leaves the main line to the next one. */
    builder->show_chosen = false;
    if (hex_sgf_first_game(r.lexer.next)) {
        hex_phrase_add(&builder->record->unread, "the games after the first");
    }
    return HEX_OK;
}
