#include "tests/support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void stop_test(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

void assert_contains(const char *text, const char *part)
{
    require(text && strstr(text, part), "\"%s\" lacks \"%s\"", text ? text : "(null)", part);
}

hex_board *make_board(const char *kind, const char *size)
{
    hex_board_options options = HEX_INIT(hex_board_options);
    options.steps = strchr(kind, ',') ? kind : NULL;
    options.kind = options.steps ? "custom" : kind;
    hex_error err;
    hex_board *board = NULL;
    require(hex_size_parse(size, 0, &options, &err) == HEX_OK, "%s", err.message);
    require(hex_board_create(&options, &board, &err) == HEX_OK, "%s", err.message);
    return board;
}

hex_game *make_game_with(const char *kind, const char *size, const hex_rules *rules)
{
    hex_board *board = make_board(kind, size);
    hex_error err;
    hex_game *game = NULL;
    require(hex_game_create(board, rules, &game, &err) == HEX_OK, "%s", err.message);
    hex_board_free(board);
    return game;
}

hex_game *make_game(const char *kind, const char *size, int players)
{
    hex_rules rules = HEX_INIT(hex_rules);
    rules.players = players;
    return make_game_with(kind, size, &rules);
}

hex_cell cell_named(const hex_board *board, const char *name)
{
    hex_error err;
    hex_cell cell = HEX_NO_CELL;
    require(hex_cell_parse(board, name, &cell, &err) == HEX_OK, "%s", err.message);
    return cell;
}

static bool next_word(const char **text, hex_name *word)
{
    int used = 0;
    bool found = sscanf(*text, "%127s%n", word->text, &used) == 1;
    *text += used;
    return found;
}

void play_moves(hex_game *game, const char *moves)
{
    for (hex_name word; next_word(&moves, &word);) {
        hex_error err;
        hex_action move;
        require(hex_move_parse(hex_game_board(game), word.text, &move, &err) == HEX_OK, "%s",
                err.message);
        require(hex_game_apply(game, move, &err) == HEX_OK, "%s: %s", word.text, err.message);
    }
}

void set_up_stones(hex_game *game, int player, const char *cells)
{
    for (hex_name word; next_word(&cells, &word);) {
        assert_ok(hex_game_set_up(game, player, cell_named(hex_game_board(game), word.text), NULL));
    }
}
