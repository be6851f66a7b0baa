#include "core/records/sgf_root.h"

#include <string.h>

#include "base/text.h"
#include "core/records/formats.h"

enum { SGF_HEX = 11 };

static hex_status check_game_number(const char *word, hex_error *err)
{
    static const char *const games[] = {NULL, "Go", "Othello", "chess", "Gomoku"};
    const char *rest = word;
    uint64_t number = 0;
    if (hex_same_word(word, "hex") || (hex_read_number(&rest, &number) && number == SGF_HEX)) {
        return HEX_OK;
    }
    bool known = number > 0 && number < sizeof games / sizeof games[0];
    return HEX_FAIL(err, HEX_ERR_FORMAT, "GM[%.20s] is a record of %s; Hex is GM[%d]", word,
                    known ? games[number] : "another game", SGF_HEX);
}

/* Little Golem writes no GM, but its tournaments are named after their game. */
static hex_status check_event(const char *event, hex_error *err)
{
    static const char *const games[] = {"go.",   "go9",      "go13",    "go19",     "gomoku",
                                        "twixt", "havannah", "reversi", "connect6", "amazons"};
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        if (hex_starts_with(event, games[i])) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "EV[%.40s] is a record of another game, not Hex",
                            event);
        }
    }
    return HEX_OK;
}

static hex_status read_size(hex_name word, hex_board_options *board, hex_error *err)
{
    char *colon = strchr(word.text, ':');
    if (colon) {
        *colon = 'x';
    }
    return hex_size_parse(word.text, 2, board, err);
}

hex_status hex_sgf_start(hex_sgf_lexer *lexer, hex_builder *builder, bool *own, hex_error *err)
{
    hex_sgf_lexer node = *lexer;
    hex_board_options board = HEX_INIT(hex_board_options);
    board.dimensions = 2;
    board.extents[0] = board.extents[1] = HEX_CLASSIC_SIDE;
    while (hex_sgf_next_value(lexer)) {
        hex_name word = hex_sgf_word(lexer);
        if (hex_sgf_is(lexer, "GM")) {
            HEX_TRY(check_game_number(word.text, err));
        } else if (hex_sgf_is(lexer, "EV") && lexer->little_golem) {
            HEX_TRY(check_event(word.text, err));
        } else if (hex_sgf_is(lexer, "SZ")) {
            HEX_TRY(read_size(word, &board, err));
        } else if (hex_sgf_is(lexer, "AP")) {
            *own = hex_starts_with(word.text, "ndhex:");
        }
    }
    *lexer = node;
    HEX_TRY(hex_builder_start_sized(builder, &board, NULL, err));
    builder->record->source = lexer->little_golem ? "little-golem" : "sgf";
    return HEX_OK;
}

hex_status hex_sgf_apply_result(hex_builder *builder, bool little_golem, hex_error *err)
{
    const char *result = hex_record_info(builder->record, "result");
    /* After swap-sides a letter may name the colour or the seat, so it settles nothing. */
    if (result && !hex_game_is_over(builder->game) && !hex_game_sides_swapped(builder->game)) {
        char winner = hex_to_lower(result[0]);
        const char *why = winner && result[1] == '+' ? result + 2 : "";
        bool resigned = hex_starts_with(why, "r") || (little_golem && winner && !result[1]);
        bool forfeited = hex_starts_with(why, "t") || hex_starts_with(why, "f");
        if ((winner == 'b' || winner == 'w') && (resigned || forfeited)) {
            hex_action end = {resigned ? HEX_MOVE_RESIGN : HEX_MOVE_FORFEIT, winner == 'b',
                              HEX_NO_CELL};
            HEX_TRY(hex_builder_add(builder, end, err));
        }
    }
    /* The moves now tell the result, and a second telling could only disagree. */
    return hex_game_is_over(builder->game)
               ? hex_record_set_info(builder->record, "result", NULL, err)
               : HEX_OK;
}
