/* Which program's SGF a game is, and what its first node says about the board and the rules. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "core/records/sgf.h"

enum { SGF_HEX = 11 };

const char *hex_sgf_first_move(const char *text)
{
    while ((text = strchr(text, ';'))) {
        text = hex_skip_spaces(text + 1);
        if ((*text == 'B' || *text == 'W') && *hex_skip_spaces(text + 1) == '[') {
            return text;
        }
    }
    return NULL;
}

static bool is_two_letters(const char *text, char end)
{
    return hex_is_letter(text[0]) && hex_is_letter(text[1]) && text[2] == end;
}

/* The site writes no GM, tags the first move W, and gives rows as letters. Another program that
 * saves one of its games adds GM, and writes ordinary SGF. */
bool hex_sgf_is_little_golem(const char *text)
{
    const char *source = strstr(text, "SO[");
    const char *site = source ? strstr(source, "littlegolem") : NULL;
    if (site && site < source + strcspn(source, "]") && !strstr(text, "GM[11]")) {
        return true;
    }
    const char *move = hex_sgf_first_move(text);
    return move && *move == 'W' && is_two_letters(move + 2, ']') && !strstr(text, "AP[ndhex:") &&
           !strstr(text, "AB[") && !strstr(text, "KM[") && !strstr(text, "PL[");
}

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

/* Little Golem's tournaments are named after their game. */
static hex_status check_event(const char *event, hex_error *err)
{
    static const char *const games[] = {"go.",      "go9",     "go13",     "go19",
                                        "gomoku",   "twixt",   "havannah", "reversi",
                                        "connect6", "amazons", "slither",  "catchup"};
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
    return strchr(word.text, '[') ? HEX_FAIL(err, HEX_ERR_FORMAT, "the value of SZ lacks its ']'")
                                  : hex_size_parse(word.text, 2, board, err);
}

static hex_status read_turns(const hex_sgf_lexer *lexer, hex_rules *rules, hex_error *err)
{
    hex_bytes text;
    HEX_TRY(hex_sgf_text(lexer, &text, err));
    hex_status status = hex_turns_parse(text.data, rules, err);
    hex_bytes_free(&text);
    return status;
}

typedef struct {
    hex_board_options board;
    hex_rules rules;
    bool morat;
} root_settings;

static hex_status read_setting(hex_sgf_reader *r, root_settings *root, hex_error *err)
{
    const hex_sgf_lexer *lexer = &r->lexer;
    hex_name word = hex_sgf_word(lexer);
    if (hex_sgf_is(lexer, "GM")) {
        r->letter_rows = true;
        root->morat |= hex_same_word(word.text, "hex");
        return check_game_number(word.text, err);
    }
    if (hex_sgf_is(lexer, "EV")) {
        r->letter_rows |= hex_starts_with(word.text, "hex");
        return lexer->little_golem ? check_event(word.text, err) : HEX_OK;
    }
    if (hex_sgf_is(lexer, "AP")) {
        const char *minor = word.text + strlen("HexGui:0.");
        r->own = hex_starts_with(word.text, "ndhex:");
        r->old_hexgui = hex_starts_with(word.text, "HexGui:0.") && hex_is_digit(minor[0]) &&
                        !hex_is_digit(minor[1]);
        root->morat |= hex_starts_with(word.text, "morat");
    }
    if (hex_sgf_is(lexer, SGF_GOAL)) {
        root->rules.goal = hex_same_word(word.text, "wall") ? HEX_GOAL_WALL : HEX_GOAL_AXIS;
    }
    root->rules.swap |= hex_sgf_is(lexer, SGF_SWAP) && hex_same_word(word.text, "yes");
    HEX_TRY(hex_sgf_is(lexer, SGF_TURNS) ? read_turns(lexer, &root->rules, err) : HEX_OK);
    return hex_sgf_is(lexer, "SZ") ? read_size(word, &root->board, err) : HEX_OK;
}

hex_status hex_sgf_start(hex_sgf_reader *r, hex_error *err)
{
    hex_sgf_lexer node = r->lexer;
    root_settings root = {.board = HEX_INIT(hex_board_options), .rules = HEX_INIT(hex_rules)};
    root.board.dimensions = 2;
    root.board.extents[0] = root.board.extents[1] = HEX_CLASSIC_SIDE;
    while (hex_sgf_next_value(&r->lexer)) {
        HEX_TRY(read_setting(r, &root, err));
    }
    r->lexer = node;
    HEX_TRY(hex_builder_start_sized(r->builder, &root.board, &root.rules, err));
    r->builder->record->source = node.little_golem ? "little-golem" : "sgf";

    const char *move = hex_sgf_first_move(node.next);
    bool told = r->reading == HEX_READ_WHITE_FIRST || r->reading == HEX_READ_BLACK_FIRST;
    r->white_first = told ? r->reading == HEX_READ_WHITE_FIRST : root.morat && move && *move == 'W';
    r->white_first &= !node.little_golem;
    r->letter_rows |= node.little_golem || told;
    return HEX_OK;
}

hex_status hex_sgf_cell(const hex_sgf_reader *r, const char *word, hex_cell *out, hex_error *err)
{
    const hex_board *board = r->builder->record->board;
    if (strchr(word, '[')) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "the value of %s lacks its ']'", r->lexer.property);
    }
    if (!is_two_letters(word, '\0')) {
        return hex_cell_parse(board, word, out, err);
    }
    if (!r->letter_rows) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "'%s' is not a Hex cell such as c10; is this a record of Go? If it is "
                        "Hex, --read-as black-first reads it",
                        word);
    }
    int row = hex_to_lower(word[1]) - 'a' + 1;
    char name[] = {word[0], (char)('0' + (row < 10 ? row : row / 10)),
                   (char)(row < 10 ? '\0' : '0' + row % 10), '\0'};
    return hex_cell_parse(board, name, out, err);
}

hex_status hex_sgf_range_read(hex_sgf_reader *r, hex_sgf_range *out, hex_error *err)
{
    hex_name word = hex_sgf_word(&r->lexer);
    char *second = strchr(word.text, ':');
    if (second) {
        *second++ = '\0';
    }
    hex_cell corners[2];
    int at[2][HEX_MAX_DIMENSIONS];
    for (int i = 0; i < 2; i++) {
        HEX_TRY(hex_sgf_cell(r, i == 1 && second ? second : word.text, &corners[i], err));
        hex_board_coordinates(r->builder->record->board, corners[i], at[i]);
    }
    size_t cells = 1;
    for (int axis = 0; axis < 2; axis++) {
        int lower = at[1][axis] < at[0][axis];
        out->at[axis] = out->low[axis] = at[lower][axis];
        out->high[axis] = at[1 - lower][axis];
        cells *= (size_t)(out->high[axis] - out->low[axis] + 1);
    }
    r->cells_in_ranges += cells;
    return r->cells_in_ranges > HEX_MAX_ACTIONS
               ? HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a game sets up and marks at most %d cells",
                          HEX_MAX_ACTIONS)
               : HEX_OK;
}

bool hex_sgf_range_next(hex_sgf_range *range, const hex_board *board, hex_cell *out)
{
    if (range->at[0] > range->high[0]) {
        return false;
    }
    *out = hex_board_cell_at(board, range->at);
    if (++range->at[1] > range->high[1]) {
        range->at[1] = range->low[1];
        range->at[0]++;
    }
    return true;
}
