/* What `check` says of one position. */
#include <stdio.h>

#include <ndhex/threats.h>

#include "base/text.h"
#include "cli/cells.h"
#include "cli/check/check.h"
#include "cli/message.h"
#include "cli/screen/print.h"
#include "core/rules/json.h"

/* More would scroll the verdict's context out of any terminal. */
enum { MOST_CELLS_SHOWN = 4096, MOST_VARIATIONS_SHOWN = 20 };

static const char *player_name(const hex_record *record, int player)
{
    char key[16];
    snprintf(key, sizeof key, "name%d", player + 1);
    return hex_record_info(record, key);
}

hex_status check_add_json(hex_json *json, const hex_game *game, const hex_record *record,
                          hex_error *err)
{
    HEX_TRY(hex_json_position(json, game, err));
    hex_json_array(json, "names");
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_json_text(json, NULL, player_name(record, player));
    }
    hex_json_end(json);
    hex_json_text(json, "result", hex_record_info(record, "result"));
    hex_json_count(json, "variations", hex_record_variation_count(record));
    hex_json_array(json, "notes");
    for (size_t i = 0; hex_record_warning(record, i); i++) {
        hex_json_text(json, NULL, hex_record_warning(record, i));
    }
    hex_json_end(json);
    return HEX_OK;
}

static hex_status print_chain(const hex_game *game, int player, hex_error *err)
{
    const hex_board *board = hex_game_board(game);
    hex_cells chain;
    HEX_TRY(hex_game_chain(game, player, &chain, err));
    printf("joins %s with %zu stone%s:\n", hex_goal_faces_name(board, player).text, chain.count,
           hex_plural(chain.count));
    cli_print_cells(board, &chain);
    hex_cells_free(&chain);
    return HEX_OK;
}

static hex_status print_needs(const hex_game *game, int player, hex_error *err)
{
    bool wall = player == 1 && hex_game_has_wall(game);
    int needs = 0;
    HEX_TRY(hex_game_needs(game, player, &needs, err));
    if (needs == HEX_CUT_OFF || needs == 0) {
        const char *verdict = needs == 0 ? "has cut player 1 off." : "has not cut player 1 off.";
        puts(wall ? verdict : "can no longer connect.");
        return HEX_OK;
    }
    hex_cells cells = {0};
    HEX_TRY(needs == 1 ? hex_game_winning_cells(game, player, &cells, err) : HEX_OK);
    printf("is %d stone%s short of a %s%s\n", needs, hex_plural((uint64_t)needs),
           wall ? "wall" : "chain", cells.count > 0 ? ", and would win at:" : ".");
    if (cells.count > 0) {
        cli_print_cells(hex_game_board(game), &cells);
    }
    hex_cells_free(&cells);
    return HEX_OK;
}

static hex_status print_player(const hex_game *game, const hex_record *record, int player,
                               hex_error *err)
{
    /* Names go by the seat that a person started in. */
    const char *name = player_name(record, hex_game_sides_swapped(game) ? 1 - player : player);
    hex_name shown = {""};
    if (name) {
        snprintf(shown.text, sizeof shown.text, " (%.100s)", name);
        hex_text_make_printable(shown.text);
    }
    printf("Player %d%s ", player + 1, shown.text);
    if (hex_game_connected(game) >> player & 1) {
        return print_chain(game, player, err);
    }
    if (hex_game_resigned(game) >> player & 1) {
        const char *result = hex_record_info(record, "result");
        bool on_time = result && result[0] && hex_starts_with(result + 1, "+t");
        puts(on_time ? "has lost on time." : "has resigned.");
        return HEX_OK;
    }
    return print_needs(game, player, err);
}

hex_name check_outcome(const hex_game *game)
{
    hex_name text;
    if (!hex_game_is_over(game)) {
        snprintf(text.text, sizeof text.text, "Player %d is to move.", hex_game_to_move(game) + 1);
    } else if (hex_game_winner(game) != HEX_NO_PLAYER) {
        snprintf(text.text, sizeof text.text, "Player %d has won.", hex_game_winner(game) + 1);
    } else if (hex_game_is_drawn(game)) {
        text = (hex_name){"A draw: the board is full, and nobody is connected."};
    } else {
        text = (hex_name){"Several players are connected, so there is no single winner."};
    }
    return text;
}

static void print_variation(const hex_board *board, const hex_record *record, size_t number)
{
    hex_record_node node = HEX_RECORD_ROOT;
    hex_record_variation(record, number, &node);
    hex_record_node start = HEX_RECORD_ROOT;
    size_t before = 0;
    size_t length = 0;
    for (; node != HEX_RECORD_ROOT; node = hex_record_parent(record, node)) {
        *(start ? &before : &length) += hex_record_action(record, node).kind < HEX_EDIT_STONE;
        if (!start && hex_record_child(record, hex_record_parent(record, node)) != node) {
            start = node;
        }
    }
    hex_action first = hex_record_action(record, start);
    printf("  %2zu  after move %zu: %s, %zu move%s\n", number, before,
           first.kind < HEX_EDIT_STONE ? hex_move_name(board, first).text : "set-up", length,
           hex_plural(length));
}

static void print_variations(const hex_board *board, const hex_record *record)
{
    size_t count = hex_record_variation_count(record);
    if (count > 0) {
        printf("The record has %zu other line%s, which --variation N takes:\n", count,
               hex_plural(count));
        for (size_t number = 1; number <= count && number <= MOST_VARIATIONS_SHOWN; number++) {
            print_variation(board, record, number);
        }
        puts(count > MOST_VARIATIONS_SHOWN ? "  ...\n" : "");
    }
}

static hex_status print_verdict(const hex_game *game, const hex_record *record, hex_error *err)
{
    for (int player = 0; player < hex_game_players(game); player++) {
        HEX_TRY(print_player(game, record, player, err));
    }
    hex_bytes reason;
    HEX_TRY(hex_game_explain(game, &reason, err));
    fputs(reason.data ? reason.data : "", stdout);
    hex_bytes_free(&reason);
    puts(check_outcome(game).text);
    return HEX_OK;
}

cli_exit check_print_report(const hex_game *game, const hex_record *record, bool with_variations)
{
    const hex_board *board = hex_game_board(game);
    size_t moves = hex_game_move_count(game);
    printf("%s %s, %d players, after %s move%s\n\n", hex_board_kind(board),
           hex_size_name(board).text, hex_game_players(game), cli_grouped(moves).text,
           hex_plural(moves));
    if (hex_board_cells(board) <= MOST_CELLS_SHOWN) {
        cli_exit status = cli_print_board(game, true);
        if (status != CLI_EXIT_OK) {
            return status;
        }
        putchar('\n');
    }
    if (with_variations) {
        print_variations(board, record);
    }
    hex_error err;
    return cli_report(print_verdict(game, record, &err), &err);
}
