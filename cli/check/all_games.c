/* `check --all-games`. Each game is printed and released before the next is read. */
#include <stdio.h>

#include "base/text.h"
#include "cli/check/check.h"
#include "cli/check/summary.h"
#include "cli/message.h"
#include "cli/position.h"

static hex_status print_json(const char *before, hex_json *json, hex_error *err)
{
    hex_bytes text;
    HEX_TRY(hex_json_finish(json, &text, err));
    fputs(before, stdout);
    fputs(text.data, stdout);
    hex_bytes_free(&text);
    return HEX_OK;
}

/* `game` is NULL for a bad game, whose message is then in `err`. */
static hex_status print_game_json(size_t index, const hex_game *game, const hex_record *record,
                                  hex_error *err)
{
    hex_json json = hex_json_start();
    hex_status status = HEX_OK;
    if (game) {
        status = check_add_json(&json, game, record, err);
    } else {
        hex_json_text(&json, "error", err->message);
    }
    if (status != HEX_OK) {
        hex_json_discard(&json);
        return status;
    }
    return print_json(index == 0 ? "{\"games\":[" : ",", &json, err);
}

static void print_game(size_t index, const hex_game *game, const hex_record *record,
                       const hex_error *err)
{
    printf("Game %zu: ", index + 1);
    if (!game) {
        printf("bad: %s\n", err->message);
        return;
    }
    size_t moves = hex_game_move_count(game);
    printf("%s, %zu move%s. %s", hex_size_name(hex_game_board(game)).text, moves, hex_plural(moves),
           check_outcome(game).text);
    if (!hex_game_is_over(game) && hex_record_info(record, "result")) {
        hex_name result;
        snprintf(result.text, sizeof result.text, "%s", hex_record_info(record, "result"));
        hex_text_make_printable(result.text);
        printf(" (its result says %s)", result.text);
    }
    for (size_t i = 0; hex_record_warning(record, i); i++) {
        printf(" (%s)", hex_record_warning(record, i));
    }
    putchar('\n');
}

static hex_status check_game(const cli_call *call, const hex_collection *games, size_t index,
                             check_summary *summary, hex_error *err)
{
    hex_game *game = NULL;
    hex_record *record = NULL;
    if (cli_take_game(call, games, index, &game, &record, err) == HEX_ERR_MEMORY) {
        return HEX_ERR_MEMORY;
    }
    summary->bad += !game;
    hex_status status = game ? check_summary_add(summary, game, err) : HEX_OK;
    if (status == HEX_OK && call->shared.json) {
        status = print_game_json(index, game, record, err);
    } else if (status == HEX_OK) {
        print_game(index, game, record, err);
    }
    hex_record_free(record);
    hex_game_free(game);
    return status;
}

static hex_status check_games(const cli_call *call, const hex_collection *games,
                              check_summary *summary, hex_error *err)
{
    for (size_t i = 0; i < hex_collection_count(games); i++) {
        HEX_TRY(check_game(call, games, i, summary, err));
    }
    if (!call->shared.json) {
        check_summary_report(summary, NULL);
        return HEX_OK;
    }
    hex_json json = hex_json_start();
    check_summary_report(summary, &json);
    HEX_TRY(print_json("],\"summary\":", &json, err));
    puts("}");
    return HEX_OK;
}

cli_exit check_all_games(const cli_call *call)
{
    hex_collection *games = NULL;
    cli_exit status = cli_open_all_games(call, &games);
    if (status != CLI_EXIT_OK) {
        return status;
    }
    check_summary summary = {0};
    hex_error err;
    status = cli_report(check_games(call, games, &summary, &err), &err);
    if (status == CLI_EXIT_OK && summary.bad > 0) {
        status =
            CLI_FAIL("%s: %s of %s games could not be refereed", cli_position_name(call),
                     cli_grouped(summary.bad).text, cli_grouped(hex_collection_count(games)).text);
    }
    check_summary_free(&summary);
    hex_collection_free(games);
    return status;
}
