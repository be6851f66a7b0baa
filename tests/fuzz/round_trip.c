#include "tests/fuzz/round_trip.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/collection.h>

#include "base/buffer.h"

/* Larger boards only make each run slower. */
enum { MOST_CELLS = 4096, MOST_GAMES = 4 };

static void insist(bool condition, const char *problem, const char *detail)
{
    if (!condition) {
        fprintf(stderr, "%s: %s\n", problem, detail);
        abort();
    }
}

static hex_game *game_of(const hex_record *record)
{
    hex_game *game = NULL;
    hex_error err;
    insist(hex_record_game(record, HEX_RECORD_END, &game, &err) == HEX_OK, "no game", err.message);
    return game;
}

static void check_format(const hex_record *record, const hex_game *game, hex_record_format format)
{
    hex_bytes text;
    hex_error err;
    hex_name dropped;
    if (hex_record_write(record, format, &text, &dropped, &err) != HEX_OK) {
        insist(format != HEX_RECORD_NATIVE, "not written", err.message);
        return;
    }
    hex_record *again = NULL;
    hex_status status = hex_record_parse(text.data, text.size, NULL, NULL, &again, &err);
    insist(status == HEX_OK, err.message, text.data);
    hex_game *copy = game_of(again);
    size_t cells = (size_t)hex_board_cells(hex_game_board(game));
    /* A native record cannot show the board as it was before swap-pieces turned it. */
    bool turned = strstr(dropped.text, "the swap (") && hex_game_move_count(game) < 2;
    insist(turned || memcmp(hex_game_stones(game), hex_game_stones(copy), cells) == 0,
           "other stones", text.data);
    insist(hex_game_winner(game) == hex_game_winner(copy), "another winner", text.data);
    insist(hex_game_to_move(game) == hex_game_to_move(copy) || strstr(dropped.text, "turn order"),
           "another player to move", text.data);
    if (format == HEX_RECORD_NATIVE) {
        hex_bytes second;
        insist(hex_record_write(again, format, &second, NULL, &err) == HEX_OK, "not written", "");
        insist(strcmp(text.data, second.data) == 0, text.data, second.data);
        hex_bytes_free(&second);
    }
    hex_game_free(copy);
    hex_record_free(again);
    hex_bytes_free(&text);
}

static void check_record(const hex_record *record, const hex_buffer *file)
{
    hex_game *game = game_of(record);
    if (hex_board_cells(hex_game_board(game)) <= MOST_CELLS) {
        for (size_t format = 0; hex_record_format_name(format); format++) {
            check_format(record, game, (hex_record_format)format);
        }
        hex_bytes saved;
        hex_record_write_into(record, file->data, file->size, &saved, NULL);
        hex_bytes_free(&saved);
    }
    hex_game_free(game);
}

void check_round_trip(const char *prefix, const uint8_t *data, size_t size)
{
    hex_buffer input = {0};
    hex_buffer_text(&input, prefix);
    hex_buffer_add(&input, data, size);
    hex_collection *games = NULL;
    hex_collection_parse(input.data, input.size, NULL, &games, NULL);
    insist(!games || hex_collection_count(games) > 0, "a collection", "without a game");
    for (size_t i = 0; games && i < hex_collection_count(games) && i < MOST_GAMES; i++) {
        hex_record *record = NULL;
        hex_error err = {""};
        if (hex_collection_record(games, i, &record, &err) == HEX_OK) {
            check_record(record, &input);
        } else {
            insist(err.message[0] != '\0' && !record, "a refusal", "without a message");
        }
        hex_record_free(record);
    }
    hex_collection_free(games);
    hex_buffer_free(&input);
}
