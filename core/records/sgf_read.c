/* The moves and set-up of an SGF game, as HexGui, benzene, Morat, PlayHex and Little Golem write
 * them. */
#include <string.h>

#include "base/text.h"
#include "core/records/result.h"
#include "core/records/sgf.h"
#include "core/rules/action.h"

static bool is_move(const hex_sgf_lexer *lexer)
{
    return (lexer->property[0] == 'B' || lexer->property[0] == 'W') && !lexer->property[1];
}

static bool is_set_up(const hex_sgf_lexer *lexer)
{
    return hex_sgf_is(lexer, "AB") || hex_sgf_is(lexer, "AW") || hex_sgf_is(lexer, "AE");
}

/* Little Golem tags the first player's moves W, but calls that player Black. */
static int mover(const hex_sgf_reader *r, const hex_sgf_lexer *at)
{
    bool turned = r->white_first || (at->little_golem && r->reading != HEX_READ_BLACK_FIRST);
    return (at->property[0] == 'W') != turned;
}

static hex_status parse_move(const hex_sgf_reader *r, const hex_sgf_lexer *at, hex_action *move,
                             hex_error *err)
{
    hex_name word = hex_sgf_word(at);
    *move = (hex_action){word.text[0] ? HEX_MOVE_PLACE : HEX_MOVE_PASS, 0, HEX_NO_CELL};
    if (strlen(word.text) >= strlen("pass") && !strchr(word.text, '[')) {
        HEX_TRY(hex_move_parse(r->builder->record->board, word.text, move, err));
    } else if (word.text[0]) {
        HEX_TRY(hex_sgf_cell(r, word.text, &move->cell, err));
    }
    move->player = mover(r, at);
    return HEX_OK;
}

/* Moves `at` to the next move of its line. False when there is none that can be read. */
static bool look_ahead(const hex_sgf_reader *r, hex_sgf_lexer *at, hex_action *move)
{
    while (hex_sgf_next(at, NULL) == HEX_OK && at->token != SGF_CLOSE && at->token != SGF_END) {
        if (is_move(at)) {
            return parse_move(r, at, move, NULL) == HEX_OK;
        }
    }
    return false;
}

/* Old HexGui and benzene write "swap-pieces" or "swap" and mean swap-sides. The next stone tells:
 * after swap-sides the same colour moves again. */
static hex_action_kind meant_swap(const hex_sgf_reader *r)
{
    hex_name word = hex_sgf_word(&r->lexer);
    if (hex_same_word(word.text, "swap-sides")) {
        return HEX_MOVE_SWAP_SIDES;
    }
    if (r->own || r->lexer.little_golem) {
        return HEX_MOVE_SWAP_PIECES;
    }
    hex_sgf_lexer ahead = r->lexer;
    hex_action next = {HEX_MOVE_PLACE, 0, HEX_NO_CELL};
    /* A cell that is off an oblong board may be on the turned one, so only its colour counts. */
    look_ahead(r, &ahead, &next);
    if (is_move(&ahead) && !hex_is_giving_up(next.kind)) {
        return mover(r, &ahead) == mover(r, &r->lexer) ? HEX_MOVE_SWAP_SIDES : HEX_MOVE_SWAP_PIECES;
    }
    if (r->reading == HEX_READ_SWAP_PIECES || r->reading == HEX_READ_SWAP_SIDES) {
        return r->reading == HEX_READ_SWAP_SIDES ? HEX_MOVE_SWAP_SIDES : HEX_MOVE_SWAP_PIECES;
    }
    if (hex_same_word(word.text, "swap") && !r->old_hexgui) {
        hex_record_warn(r->builder->record, "no move shows which swap is meant, so it is read as "
                                            "swap-sides; --read-as swap-pieces gives the other");
    }
    bool sides = r->old_hexgui || hex_same_word(word.text, "swap");
    return sides ? HEX_MOVE_SWAP_SIDES : HEX_MOVE_SWAP_PIECES;
}

/* How many of the next moves belong to a swap that repeats the first cell: two in
 * ";B[b1];W[swap];W[b1]", and one in ";B[b1];W[b1]" when the user says that it is a swap. */
static int moves_of_repeating_swap(const hex_sgf_reader *r, hex_action first)
{
    hex_sgf_lexer ahead = r->lexer;
    hex_action next;
    if (r->builder->node != HEX_ROOT || first.kind != HEX_MOVE_PLACE || first.player != 0 ||
        !look_ahead(r, &ahead, &next)) {
        return 0;
    }
    bool named = hex_is_swap(next.kind);
    bool repeats = (named ? look_ahead(r, &ahead, &next) : r->reading == HEX_READ_SWAP_PIECES) &&
                   next.cell == first.cell && next.player == 1;
    return repeats ? 1 + named : 0;
}

/* What one node leaves for the next. */
typedef struct {
    hex_sgf_lexer unannotated; /* From here on, texts and marks still wait for a node. */
    int moves_to_skip;
} progress;

static hex_status add_move(hex_sgf_reader *r, progress *p, hex_error *err)
{
    hex_builder *builder = r->builder;
    hex_action move;
    HEX_TRY(parse_move(r, &r->lexer, &move, err));
    p->moves_to_skip = moves_of_repeating_swap(r, move);
    if (p->moves_to_skip > 0) {
        return hex_builder_add_swap_to(builder, move.cell, err);
    }
    move.kind = hex_is_swap(move.kind) ? meant_swap(r) : move.kind;
    if (builder->record->node_count == 1 && move.kind == HEX_MOVE_PLACE && move.player == 1 &&
        hex_game_to_move(builder->game) == 0 && r->reading != HEX_READ_BLACK_FIRST) {
        hex_record_warn(builder->record, HEX_WHITE_MOVES_FIRST);
    }
    hex_status status = hex_builder_add_foreign(builder, move, err);
    if (status == HEX_ERR_ILLEGAL) {
        hex_builder_suggest_swap(builder, move, err);
    }
    return status;
}

static hex_status read_move(hex_sgf_reader *r, progress *p, hex_error *err)
{
    if (p->moves_to_skip > 0) {
        p->moves_to_skip--;
        return HEX_OK;
    }
    hex_status status = add_move(r, p, err);
    if (status != HEX_OK) {
        hex_builder_blame(r->builder, err);
    }
    return status;
}

/* Set-up overwrites whatever is on the cell. */
static hex_status read_set_up(hex_sgf_reader *r, hex_error *err)
{
    char letter = r->lexer.property[1];
    int player = letter == 'E' ? HEX_NO_PLAYER : (letter == 'W') != r->white_first;
    hex_sgf_range range;
    if (hex_sgf_word(&r->lexer).text[0] == '\0') {
        return HEX_OK;
    }
    HEX_TRY(hex_sgf_range_read(r, &range, err));
    for (hex_cell cell; hex_sgf_range_next(&range, r->builder->record->board, &cell);) {
        int owner = hex_game_stone(r->builder->game, cell);
        if (owner != player && owner != HEX_NO_PLAYER) {
            HEX_TRY(hex_builder_add(r->builder, (hex_action){HEX_EDIT_CLEAR, owner, cell}, err));
        }
        if (owner != player && player != HEX_NO_PLAYER) {
            HEX_TRY(hex_builder_add(r->builder, (hex_action){HEX_EDIT_STONE, player, cell}, err));
        }
    }
    return HEX_OK;
}

static hex_status read_player(hex_sgf_reader *r, hex_error *err)
{
    hex_name word = hex_sgf_word(&r->lexer);
    char colour = hex_to_lower(word.text[0]);
    if (!colour || !strchr("bw12", colour)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "PL is B or W, not '%.20s'", word.text);
    }
    int player = (colour == 'w' || colour == '2') != r->white_first;
    return hex_builder_add_foreign(r->builder, (hex_action){HEX_EDIT_TO_MOVE, player, HEX_NO_CELL},
                                   err);
}

/* Gives the builder's node all that waits, up to the lexer's place. */
static hex_status annotate(hex_sgf_reader *r, progress *p, char tag, hex_error *err)
{
    hex_sgf_lexer end = r->lexer;
    for (r->lexer = p->unannotated; r->lexer.next < end.next;) {
        HEX_TRY(hex_sgf_next(&r->lexer, err));
        if (r->lexer.token == SGF_VALUE) {
            HEX_TRY(hex_sgf_annotate(r, tag, err));
        }
    }
    p->unannotated = r->lexer = end;
    return HEX_OK;
}

/* A node's properties come in any order, but take effect in this one. PL speaks of the move after
 * its node, and the rest belongs to the position after the node's own. */
typedef enum { STAGE_SET_UP, STAGE_MOVE, STAGE_ANNOTATION, STAGE_PLAYER } stage;

static stage stage_of(const hex_sgf_lexer *lexer)
{
    if (is_move(lexer)) {
        return STAGE_MOVE;
    }
    if (is_set_up(lexer)) {
        return STAGE_SET_UP;
    }
    return hex_sgf_is(lexer, "PL") ? STAGE_PLAYER : STAGE_ANNOTATION;
}

static hex_status read_stage(hex_sgf_reader *r, progress *p, hex_sgf_lexer start, stage now,
                             hex_error *err)
{
    for (r->lexer = start; hex_sgf_next_value(&r->lexer);) {
        if (stage_of(&r->lexer) == now) {
            HEX_TRY(now == STAGE_MOVE     ? read_move(r, p, err)
                    : now == STAGE_SET_UP ? read_set_up(r, err)
                                          : read_player(r, err));
        }
    }
    return HEX_OK;
}

static bool variation_is_bare(const hex_builder *builder)
{
    return builder->nesting > 1 && builder->node == builder->marks[builder->nesting - 1];
}

static hex_status read_node(hex_sgf_reader *r, progress *p, hex_error *err)
{
    hex_sgf_lexer start = r->lexer;
    bool has[STAGE_PLAYER + 1] = {false};
    char tag = '\0';
    while (hex_sgf_next_value(&r->lexer)) {
        has[stage_of(&r->lexer)] = true;
        tag = (char)(is_move(&r->lexer) ? r->lexer.property[0] : tag);
    }
    HEX_TRY(has[STAGE_SET_UP] ? read_stage(r, p, start, STAGE_SET_UP, err) : HEX_OK);
    HEX_TRY(has[STAGE_MOVE] ? read_stage(r, p, start, STAGE_MOVE, err) : HEX_OK);
    if (has[STAGE_PLAYER] && !has[STAGE_MOVE]) {
        HEX_TRY(read_stage(r, p, start, STAGE_PLAYER, err));
    }
    bool waiting = has[STAGE_ANNOTATION] || p->unannotated.next + 1 < start.next;
    if (!waiting) {
        p->unannotated = r->lexer;
    } else if (!variation_is_bare(r->builder)) {
        HEX_TRY(annotate(r, p, tag, err));
    }
    return has[STAGE_PLAYER] && has[STAGE_MOVE] ? read_stage(r, p, start, STAGE_PLAYER, err)
                                                : HEX_OK;
}

static hex_status close_variation(hex_sgf_reader *r, progress *p, hex_error *err)
{
    hex_builder *builder = r->builder;
    HEX_TRY(annotate(r, p, '\0', err));
    if (!r->past_main_line && (!r->own || hex_game_is_over(builder->game))) {
        HEX_TRY(hex_builder_apply_result(builder, r->lexer.little_golem, err));
    }
    r->past_main_line = true;
    p->moves_to_skip = 0;
    hex_builder_go_back(builder, hex_builder_pop(builder));
    return HEX_OK;
}

/* Moves from a '(' to its first node, whose ';' people forget. */
static hex_status enter_node(hex_sgf_reader *r, hex_error *err)
{
    if (hex_is_letter(*hex_skip_spaces(r->lexer.next))) {
        r->lexer.token = SGF_NODE;
        return HEX_OK;
    }
    return hex_sgf_next(&r->lexer, err);
}

static hex_status read_game(hex_sgf_reader *r, hex_error *err)
{
    HEX_TRY(hex_sgf_next(&r->lexer, err));
    if (r->lexer.token != SGF_OPEN) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "the game lacks its first '('");
    }
    HEX_TRY(enter_node(r, err));
    HEX_TRY(hex_sgf_start(r, err));
    HEX_TRY(hex_builder_push(r->builder, err));
    progress p = {.unannotated = r->lexer};
    while (r->builder->nesting > 0) {
        hex_sgf_token token = r->lexer.token;
        if (token == SGF_NODE) {
            HEX_TRY(read_node(r, &p, err));
        } else if (token == SGF_OPEN) {
            HEX_TRY(hex_builder_push(r->builder, err));
        } else if (token == SGF_CLOSE) {
            HEX_TRY(close_variation(r, &p, err));
        } else if (token == SGF_VALUE) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "%s stands outside a node; put ';' before it",
                            r->lexer.property);
        } else {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "the game lacks its last ')'; is the file cut short?");
        }
        if (r->builder->nesting > 0) {
            HEX_TRY(token == SGF_OPEN ? enter_node(r, err) : hex_sgf_next(&r->lexer, err));
        }
    }
    return hex_sgf_first_move(r->lexer.next)
               ? HEX_FAIL(err, HEX_ERR_FORMAT, "a ')' ends the game here, but moves follow it")
               : HEX_OK;
}

hex_status hex_sgf_read(hex_game_text *game, hex_builder *builder, hex_error *err)
{
    hex_sgf_reader r = {.lexer = {.next = game->text,
                                  .line = game->line,
                                  .little_golem = hex_sgf_is_little_golem(game->text)},
                        .builder = builder,
                        .reading = game->options->reading};
    hex_status status = read_game(&r, err);
    game->size = (size_t)(r.lexer.next - game->text);
    return hex_line_blame(status, r.lexer.line, err);
}
