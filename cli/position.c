#include "cli/position.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/message.h"
#include "cli/settings.h"

static bool names_a_board(const cli_shared *options)
{
    return options->size || options->dim || options->board || options->steps || options->preset;
}

bool cli_names_a_game(const cli_call *call)
{
    const cli_shared *options = &call->shared;
    return names_a_board(options) || options->position || options->moves || options->players ||
           options->turns || options->swap || cli_given(call, "goal");
}

static bool is_link(const char *position)
{
    static const char *const starts[] = {"http:", "https:", "www.", "hexworld.org/", "trmph.com/"};
    for (size_t i = 0; i < sizeof starts / sizeof starts[0]; i++) {
        if (strncasecmp(position, starts[i], strlen(starts[i])) == 0) {
            return access(position, F_OK) != 0;
        }
    }
    return false;
}

/* A bare list of moves takes its board from the options; every other record has its own. */
static cli_exit parse_record(const cli_call *call, const char *name, const char *data, size_t size,
                             hex_record **out)
{
    hex_error err;
    hex_status status = hex_record_parse(data, size, NULL, NULL, out, &err);
    bool is_list = status == HEX_OK && strcmp(hex_record_source(*out), "moves") == 0;
    if (is_list && !names_a_board(&call->shared)) {
        cli_note("%s names no board, so it is read as 11x11; --size gives another", name);
    }
    if (is_list || (status != HEX_OK && names_a_board(&call->shared))) {
        hex_record_free(*out);
        *out = NULL;
        hex_game *empty = NULL;
        cli_exit opened = cli_open_empty_game(call, &empty);
        if (opened != CLI_EXIT_OK) {
            return opened;
        }
        status =
            hex_record_parse(data, size, hex_game_board(empty), hex_game_rules(empty), out, &err);
        hex_game_free(empty);
    }
    return status == HEX_OK ? CLI_EXIT_OK : CLI_FAIL("%s: %s", name, err.message);
}

static cli_exit read_record(const cli_call *call, hex_record **out)
{
    const char *position = call->shared.position;
    if (is_link(position)) {
        return parse_record(call, "the link", position, strlen(position), out);
    }
    bool piped = strcmp(position, "-") == 0;
    const char *name = piped ? "standard input" : position;
    hex_bytes file;
    hex_error err;
    if ((piped ? hex_file_read_descriptor(STDIN_FILENO, name, &file, &err)
               : hex_file_read(position, &file, &err)) != HEX_OK) {
        return CLI_FAIL("%s", err.message);
    }
    cli_exit status = parse_record(call, name, file.data, file.size, out);
    hex_bytes_free(&file);
    return status;
}

/* Replaces the game by the same one under the swap rule. */
static hex_status allow_swap(hex_game **game, hex_error *err)
{
    hex_game *plain = *game;
    hex_rules rules = *hex_game_rules(plain);
    rules.swap = true;
    hex_status status = hex_game_create(hex_game_board(plain), &rules, game, err);
    for (size_t i = 0; status == HEX_OK && i < hex_game_action_count(plain); i++) {
        status = hex_game_apply(*game, hex_game_action(plain, i), err);
    }
    hex_game_free(plain);
    return status;
}

static hex_status show_move(const cli_call *call, hex_record *record, hex_game **game,
                            hex_error *err)
{
    size_t moves = cli_given(call, "at") ? (size_t)call->shared.at : HEX_RECORD_END;
    hex_status status = hex_record_show(record, moves, err);
    return status == HEX_OK ? hex_record_game(record, HEX_RECORD_END, game, err) : status;
}

static cli_exit play_listed(const cli_call *call, hex_game *game)
{
    hex_error err;
    if (call->shared.moves && hex_game_play_list(game, call->shared.moves, &err) != HEX_OK) {
        return CLI_FAIL("--moves: %s", err.message);
    }
    return CLI_EXIT_OK;
}

static cli_exit open_recorded(const cli_call *call, hex_game **game, hex_record **record)
{
    hex_error err;
    cli_exit status = read_record(call, record);
    if (status == CLI_EXIT_OK) {
        status = cli_report(show_move(call, *record, game, &err), &err);
    }
    status = status == CLI_EXIT_OK ? cli_check_settings(call, *game) : status;
    if (status == CLI_EXIT_OK && call->shared.swap) {
        status = cli_report(allow_swap(game, &err), &err);
    }
    status = status == CLI_EXIT_OK ? play_listed(call, *game) : status;
    return status == CLI_EXIT_OK ? cli_report(hex_record_follow(*record, *game, &err), &err)
                                 : status;
}

static cli_exit open_listed(const cli_call *call, hex_game **game, hex_record **record)
{
    hex_error err;
    cli_exit status = cli_open_empty_game(call, game);
    status = status == CLI_EXIT_OK ? play_listed(call, *game) : status;
    if (status == CLI_EXIT_OK) {
        status = cli_report(hex_record_from_game(*game, record, &err), &err);
    }
    if (status == CLI_EXIT_OK && cli_given(call, "at")) {
        hex_game_free(*game);
        *game = NULL;
        status = cli_report(show_move(call, *record, game, &err), &err);
    }
    return status;
}

cli_exit cli_open_game(const cli_call *call, hex_game **game, hex_record **record)
{
    *game = NULL;
    hex_record *whole = NULL;
    cli_exit status = (call->shared.position ? open_recorded : open_listed)(call, game, &whole);
    if (status != CLI_EXIT_OK) {
        hex_game_free(*game);
        *game = NULL;
    }
    if (status != CLI_EXIT_OK || !record) {
        hex_record_free(whole);
        whole = NULL;
    }
    if (record) {
        *record = whole;
    }
    return status;
}

cli_exit cli_open_position(const cli_call *call, hex_game **game, hex_record **record)
{
    if (cli_names_a_game(call)) {
        return cli_open_game(call, game, record);
    }
    *game = NULL;
    if (record) {
        *record = NULL;
    }
    return CLI_USAGE(call, "%s needs a position: a file, a link, or --size with --moves",
                     call->command->name);
}
