#include "cli/position.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/message.h"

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
    const char *host_end = position + strcspn(position, "/");
    bool has_site = *host_end && memchr(position, '.', (size_t)(host_end - position)) &&
                    hex_is_letter(*position) && strchr(position, '#');
    bool looks_like_link = has_site || *position == '#' || hex_starts_with(position, "http:") ||
                           hex_starts_with(position, "https:") || hex_starts_with(position, "www.");
    return looks_like_link && access(position, F_OK) != 0;
}

const char *cli_position_name(const cli_call *call)
{
    const char *position = call->shared.position;
    if (strcmp(position, "-") == 0) {
        return "standard input";
    }
    return is_link(position) ? "the link" : position;
}

static hex_status read_games(const cli_call *call, const hex_collection_options *options,
                             hex_collection **out, hex_error *err)
{
    const char *position = call->shared.position;
    const char *name = cli_position_name(call);
    hex_status status = HEX_OK;
    if (is_link(position)) {
        status = hex_collection_parse(position, strlen(position), options, out, err);
    } else {
        hex_bytes file;
        HEX_TRY(strcmp(position, "-") == 0
                    ? hex_file_read_descriptor(STDIN_FILENO, name, &file, err)
                    : hex_file_read(position, &file, err));
        status = hex_collection_create(&file, options, out, err);
    }
    if (status != HEX_OK) {
        hex_error_prefix(err, "%.120s", name);
    }
    return status;
}

static bool is_list(const hex_collection *games)
{
    return strcmp(hex_collection_format(games), "moves") == 0;
}

/* A bare list of moves takes its board from the options. Every other record has its own, so there
 * the options need not make a game by themselves. */
static cli_exit open_collection(const cli_call *call, hex_collection **out)
{
    *out = NULL;
    hex_game *empty = NULL;
    hex_error no_game;
    hex_status described = cli_create_empty_game(call, &empty, &no_game);
    hex_collection_options options = HEX_INIT(hex_collection_options);
    options.reading = (hex_reading)call->shared.read_as;
    options.board = empty ? hex_game_board(empty) : NULL;
    options.rules = empty ? hex_game_rules(empty) : NULL;
    hex_error err;
    hex_status status = read_games(call, &options, out, &err);
    hex_game_free(empty);
    if (status != HEX_OK) {
        return CLI_FAIL("%s", err.message);
    }
    if (described == HEX_ERR_MEMORY || (described != HEX_OK && is_list(*out))) {
        hex_collection_free(*out);
        *out = NULL;
        return cli_report(described, &no_game);
    }
    return CLI_EXIT_OK;
}

static void note_usual_board(const cli_call *call, const hex_collection *games)
{
    if (is_list(games) && !names_a_board(&call->shared)) {
        cli_note("%s names no board, so it is read as 11x11; --size gives another",
                 cli_position_name(call));
    }
}

cli_exit cli_open_all_games(const cli_call *call, hex_collection **out)
{
    *out = NULL;
    if (!call->shared.position || call->shared.game > 0) {
        return CLI_USAGE(call, "--all-games needs a file of games, and no --game");
    }
    cli_exit status = open_collection(call, out);
    if (status == CLI_EXIT_OK) {
        note_usual_board(call, *out);
    }
    return status;
}

static hex_status read_record(const cli_call *call, const hex_collection *games, size_t index,
                              hex_record **out, hex_error *err)
{
    hex_status status = hex_collection_record(games, index, out, err);
    if (status == HEX_ERR_FORMAT && is_list(games) && !names_a_board(&call->shared)) {
        hex_error cause = *err;
        hex_error_set(err, "%.180s; a list names no board, and --size gives another than 11x11",
                      cause.message);
    }
    return status;
}

/* Gives the game that the options pick of the record's lines and moves. */
static hex_status pick_position(const cli_call *call, hex_record *record, hex_game **game,
                                hex_error *err)
{
    size_t variation = (size_t)call->shared.variation;
    if (variation > 0) {
        hex_record_node end = HEX_RECORD_ROOT;
        if (!hex_record_variation(record, variation, &end)) {
            size_t count = hex_record_variation_count(record);
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "there is no variation %zu: the record has %zu variation%s", variation,
                            count, hex_plural(count));
        }
        hex_record_select(record, end);
    }
    HEX_TRY(cli_given(call, "at") ? hex_record_show(record, (size_t)call->shared.at, err) : HEX_OK);
    return hex_record_game(record, HEX_RECORD_END, game, err);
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

static hex_status play_listed(const cli_call *call, hex_game *game, hex_error *err)
{
    const char *moves = call->shared.moves;
    hex_status status = moves ? hex_game_play_list(game, moves, err) : HEX_OK;
    if (status != HEX_OK) {
        hex_error_prefix(err, "--moves");
    }
    return status == HEX_OK || status == HEX_ERR_MEMORY ? status : HEX_ERR_FORMAT;
}

/* Replaces the game by its stones on the board of --judge-on. */
static hex_status change_board(const char *kind, hex_game **game, hex_error *err)
{
    hex_board_options options = HEX_INIT(hex_board_options);
    options.kind = kind;
    HEX_TRY(hex_size_parse(hex_size_name(hex_game_board(*game)).text, 0, &options, err));
    hex_board *board = NULL;
    HEX_TRY(hex_board_create(&options, &board, err));
    hex_game *original = *game;
    hex_status status = hex_game_copy_to_board(original, board, game, err);
    hex_game_free(original);
    hex_board_free(board);
    return status;
}

static hex_status copy_names(const hex_record *from, hex_record *to, hex_error *err)
{
    for (int player = 1; player <= HEX_MAX_PLAYERS; player++) {
        char key[16];
        snprintf(key, sizeof key, "name%d", player);
        HEX_TRY(hex_record_set_info(to, key, hex_record_info(from, key), err));
    }
    return hex_record_set_info(to, "title", hex_record_info(from, "title"), err);
}

static hex_status copy_markup(const hex_record *from, hex_record *to, hex_error *err)
{
    size_t count = 0;
    const hex_markup *markup = hex_record_markup(from, hex_record_shown(from), &count);
    for (size_t i = 0; i < count; i++) {
        HEX_TRY(hex_record_add_markup(to, hex_record_shown(to), markup[i], err));
    }
    return HEX_OK;
}

/* For a game that has left the record's board: a record of it alone, as a diagram needs it. */
static hex_status replace_record(const hex_game *game, hex_record **record, hex_error *err)
{
    hex_record *old = *record;
    hex_status status = hex_record_from_game(game, record, err);
    status = status == HEX_OK ? copy_names(old, *record, err) : status;
    status = status == HEX_OK ? copy_markup(old, *record, err) : status;
    hex_record_free(old);
    return status;
}

static hex_status show_game(const hex_game *game, hex_record **record, hex_error *err)
{
    hex_record_node end = HEX_RECORD_ROOT;
    hex_status status = hex_record_add_line(*record, game, &end, err);
    if (status == HEX_OK) {
        hex_record_select(*record, end);
    }
    /* Before a swap that turns an oblong board, the game is on the first one. */
    return status == HEX_ERR_ARGUMENT ? replace_record(game, record, err) : status;
}

static hex_status judge_elsewhere(const cli_call *call, hex_game **game, hex_record **record,
                                  hex_error *err)
{
    if (!call->shared.judge_on) {
        return HEX_OK;
    }
    HEX_TRY(change_board(call->shared.judge_on, game, err));
    return replace_record(*game, record, err);
}

static hex_status open_recorded(const cli_call *call, hex_game **game, hex_record **record,
                                hex_error *err)
{
    HEX_TRY(pick_position(call, *record, game, err));
    HEX_TRY(cli_check_settings(call, *game, err));
    HEX_TRY(call->shared.swap && !hex_game_rules(*game)->swap ? allow_swap(game, err) : HEX_OK);
    HEX_TRY(play_listed(call, *game, err));
    HEX_TRY(show_game(*game, record, err));
    return judge_elsewhere(call, game, record, err);
}

static hex_status open_listed(const cli_call *call, hex_game **game, hex_record **record,
                              hex_error *err)
{
    if (call->shared.game > 1) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "--game picks a game of a file, and none is named");
    }
    HEX_TRY(cli_create_empty_game(call, game, err));
    HEX_TRY(play_listed(call, *game, err));
    HEX_TRY(hex_record_from_game(*game, record, err));
    if (cli_given(call, "at") || call->shared.variation > 0) {
        hex_game_free(*game);
        *game = NULL;
        HEX_TRY(pick_position(call, *record, game, err));
    }
    return judge_elsewhere(call, game, record, err);
}

static void discard(hex_game **game, hex_record **record)
{
    hex_game_free(*game);
    hex_record_free(*record);
    *game = NULL;
    *record = NULL;
}

hex_status cli_take_game(const cli_call *call, const hex_collection *games, size_t index,
                         hex_game **game, hex_record **record, hex_error *err)
{
    *game = NULL;
    HEX_TRY(read_record(call, games, index, record, err));
    hex_status status = open_recorded(call, game, record, err);
    if (status != HEX_OK) {
        discard(game, record);
    }
    return status;
}

static cli_exit open_chosen(const cli_call *call, const hex_collection *games, hex_game **game,
                            hex_record **record)
{
    const char *name = cli_position_name(call);
    size_t count = hex_collection_count(games);
    size_t number = call->shared.game > 0 ? (size_t)call->shared.game : 1;
    if (number > count) {
        bool unsure = is_list(games) && call->shared.read_as == HEX_READ_AUTO && count == 1;
        return CLI_USAGE(call, "there is no game %zu: %s holds %zu game%s%s", number, name, count,
                         hex_plural(count),
                         unsure ? ", or one on each line with --read-as game-a-line" : "");
    }
    if (count > 1 && call->shared.game == 0) {
        cli_note("%s holds %s games, and this is the first; --game N takes another", name,
                 cli_grouped(count).text);
    }
    hex_error err;
    if (read_record(call, games, number - 1, record, &err) != HEX_OK) {
        return CLI_FAIL("%s: %s", name, err.message);
    }
    note_usual_board(call, games);
    for (size_t i = 0; hex_record_warning(*record, i); i++) {
        cli_note("%s: %s", name, hex_record_warning(*record, i));
    }
    return cli_report(open_recorded(call, game, record, &err), &err);
}

cli_exit cli_open_game(const cli_call *call, hex_game **game, hex_record **record)
{
    *game = NULL;
    hex_record *whole = NULL;
    cli_exit status = CLI_EXIT_OK;
    if (call->shared.position) {
        hex_collection *games = NULL;
        status = open_collection(call, &games);
        status = status == CLI_EXIT_OK ? open_chosen(call, games, game, &whole) : status;
        hex_collection_free(games);
    } else {
        hex_error err;
        status = cli_report(open_listed(call, game, &whole, &err), &err);
    }
    if (status != CLI_EXIT_OK) {
        discard(game, &whole);
    }
    if (record) {
        *record = whole;
    } else {
        hex_record_free(whole);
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
