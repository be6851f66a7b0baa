/* The commands that set the board, the rules, the clocks and the engine's effort. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/htp/session.h"
#include "cli/htp/words.h"
#include "cli/seats/error.h"

/* `rules` may be NULL for the defaults. */
static hex_status start_game(const htp_call *call, const hex_board *board, const hex_rules *rules)
{
    htp_session *session = call->session;
    hex_rules own = rules ? *rules : HEX_INIT(hex_rules);
    own.swap = false; /* allow_swap decides that. */
    hex_game *game = NULL;
    CLI_TRY(hex_game_create(board, &own, &game, call->err));
    hex_game_free(session->game);
    session->game = game;
    session->fixed_actions = 0;
    htp_clocks_reset(&session->clocks);
    return HEX_OK;
}

static hex_status run_clear_board(const htp_call *call)
{
    const hex_game *game = call->session->game;
    return start_game(call, hex_game_board(game), hex_game_rules(game));
}

/* The arguments from `first` on as one text, which the caller frees. */
static char *joined(const htp_call *call, int first, char between)
{
    size_t size = 1;
    for (int i = first; i < call->count; i++) {
        size += strlen(call->arguments[i]) + 1;
    }
    char *text = calloc(size, 1);
    char *end = text;
    for (int i = first; text && i < call->count; i++) {
        if (i > first) {
            *end++ = between;
        }
        end = stpcpy(end, call->arguments[i]);
    }
    return text;
}

/* The rules and the adjacency stay for as long as the number of dimensions does. */
static hex_status resize(const htp_call *call, const char *size)
{
    const hex_game *game = call->session->game;
    const hex_board *old = hex_game_board(game);
    hex_board_options options = HEX_INIT(hex_board_options);
    CLI_TRY(hex_size_parse(size, 0, &options, call->err));
    bool alike = options.dimensions == hex_board_dimensions(old);
    options.kind = strcmp(hex_board_kind(old), "custom") == 0 ? NULL : hex_board_kind(old);
    hex_board *board = NULL;
    CLI_TRY(alike ? hex_board_create_resized(old, options.extents, &board, call->err)
                  : hex_board_create(&options, &board, call->err));
    hex_status status = start_game(call, board, alike ? hex_game_rules(game) : NULL);
    hex_board_free(board);
    return status;
}

static hex_status run_boardsize(const htp_call *call)
{
    char *size = joined(call, 0, 'x');
    hex_status status = size ? resize(call, size) : CLI_ERROR_MEMORY(call->err);
    free(size);
    return status == HEX_OK
               ? HEX_OK
               : CLI_ERROR(call->err, status, "unacceptable size: %s", call->err->message);
}

static hex_status read_count(const htp_call *call, int index, uint64_t most, uint64_t *out)
{
    uint64_t count = 0;
    if (!hex_parse_count(call->arguments[index], &count) || count > most) {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT,
                         "syntax error: '%.40s' is not a whole number from 0 to %" PRIu64,
                         call->arguments[index], most);
    }
    *out = count;
    return HEX_OK;
}

static hex_status read_int(const htp_call *call, int index, int most, int *out)
{
    uint64_t count = 0;
    CLI_TRY(read_count(call, index, (uint64_t)most, &count));
    *out = (int)count;
    return HEX_OK;
}

static hex_status read_seconds(const htp_call *call, int index, double *out)
{
    double seconds = 0;
    if (!hex_parse_seconds(call->arguments[index], &seconds) ||
        !(seconds >= 0 && seconds <= HEX_MAX_ENGINE_SECONDS)) {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT,
                         "syntax error: '%.40s' is not a number of seconds from 0 to %.0f",
                         call->arguments[index], HEX_MAX_ENGINE_SECONDS);
    }
    *out = seconds;
    return HEX_OK;
}

static hex_status run_time_settings(const htp_call *call)
{
    htp_clocks clocks = {0};
    CLI_TRY(read_seconds(call, 0, &clocks.main_time));
    CLI_TRY(call->count > 1 ? read_seconds(call, 1, &clocks.period) : HEX_OK);
    CLI_TRY(call->count > 2 ? read_int(call, 2, HEX_MAX_GAME_CELLS, &clocks.period_stones)
                            : HEX_OK);
    htp_clocks_reset(&clocks);
    call->session->clocks = clocks;
    return HEX_OK;
}

static hex_status run_time_left(const htp_call *call)
{
    int player = 0;
    CLI_TRY(htp_read_player(call, &player));
    htp_clock *clock = &call->session->clocks.players[player];
    if (call->count == 1) {
        if (clock->running) {
            fprintf(call->reply, "%.3f", clock->seconds);
        } else {
            fputs("no limit", call->reply);
        }
        return HEX_OK;
    }
    htp_clock given = {.running = true};
    CLI_TRY(read_seconds(call, 1, &given.seconds));
    CLI_TRY(call->count > 2 ? read_int(call, 2, HEX_MAX_GAME_CELLS, &given.stones) : HEX_OK);
    *clock = given;
    return HEX_OK;
}

static bool names(const htp_call *call, const char *parameter)
{
    return strcasecmp(call->arguments[0], parameter) == 0;
}

static hex_status set_adjacency(const htp_call *call, const char *kind, const char *steps)
{
    const hex_game *game = call->session->game;
    hex_board_options options = HEX_INIT(hex_board_options);
    options.kind = kind;
    options.steps = steps;
    CLI_TRY(hex_size_parse(hex_size_name(hex_game_board(game)).text, 0, &options, call->err));
    hex_board *board = NULL;
    CLI_TRY(hex_board_create(&options, &board, call->err));
    hex_status status = start_game(call, board, hex_game_rules(game));
    hex_board_free(board);
    return status;
}

static hex_status allow_swap(const htp_call *call)
{
    int allowed = 0;
    CLI_TRY(read_int(call, 1, 1, &allowed));
    call->session->allow_swap = allowed;
    return HEX_OK;
}

static hex_status set_game_parameter(const htp_call *call, const char *value)
{
    const hex_game *game = call->session->game;
    hex_rules rules = *hex_game_rules(game);
    bool wall = strcasecmp(value, "wall") == 0;
    if (names(call, "allow_swap")) {
        return allow_swap(call);
    }
    if (names(call, "board") || names(call, "steps")) {
        return names(call, "board") ? set_adjacency(call, value, NULL)
                                    : set_adjacency(call, "custom", value);
    }
    if (names(call, "turns")) {
        CLI_TRY(hex_turns_parse(value, &rules, call->err));
    } else if (names(call, "players")) {
        CLI_TRY(read_int(call, 1, HEX_MAX_PLAYERS, &rules.players));
        rules.turn_count = 0;
    } else if (names(call, "goal") && (wall || strcasecmp(value, "axis") == 0)) {
        rules.goal = wall ? HEX_GOAL_WALL : HEX_GOAL_AXIS;
        rules.turn_count = wall && rules.players != 2 ? 0 : rules.turn_count;
        rules.players = wall ? 2 : rules.players;
    } else {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT,
                         "unknown parameter: use allow_swap, board, steps, players, turns, "
                         "goal axis or goal wall");
    }
    return start_game(call, hex_game_board(game), &rules);
}

static hex_status run_param_game(const htp_call *call)
{
    const hex_game *game = call->session->game;
    const hex_rules *rules = hex_game_rules(game);
    if (call->count == 0) {
        fprintf(call->reply,
                "\n[bool] allow_swap %d\n[string] board %s\n[string] players %d\n"
                "[string] goal %s\n[string] turns %s\n",
                call->session->allow_swap, hex_board_kind(hex_game_board(game)), rules->players,
                rules->goal == HEX_GOAL_WALL ? "wall" : "axis", htp_turns_text(rules).text);
        return HEX_OK;
    }
    if (call->count == 1) {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT, "syntax error: the value is missing");
    }
    char *value = joined(call, 1, ' ');
    hex_status status = value ? set_game_parameter(call, value) : CLI_ERROR_MEMORY(call->err);
    free(value);
    return status;
}

static hex_status run_param_ndhex(const htp_call *call)
{
    htp_session *session = call->session;
    cli_effort *effort = &session->effort;
    if (call->count == 0) {
        fprintf(call->reply,
                "\n[string] level %d\n[string] max_time %g\n[string] max_games %" PRIu64
                "\n[string] num_threads %d\n",
                effort->level, effort->seconds, effort->playouts, effort->threads);
        return HEX_OK;
    }
    if (call->count == 1) {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT, "syntax error: the value is missing");
    }
    if (names(call, "max_time")) {
        return read_seconds(call, 1, &effort->seconds);
    }
    if (names(call, "max_games")) {
        return read_count(call, 1, CLI_MAX_PLAYOUTS, &effort->playouts);
    }
    if (!names(call, "level") && !names(call, "num_threads")) {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT,
                         "unknown parameter: use level, max_time, max_games or num_threads");
    }
    CLI_TRY(names(call, "level") ? read_int(call, 1, HEX_MAX_LEVEL, &effort->level)
                                 : read_int(call, 1, HEX_MAX_THREADS, &effort->threads));
    hex_engine_free(session->engine);
    session->engine = NULL;
    return HEX_OK;
}

const htp_command htp_setting_commands[] = {
    {"boardsize", 1, HEX_MAX_DIMENSIONS, "COLUMNS [ROWS [LAYERS ...]], up to 10 sides",
     run_boardsize, NULL},
    {"clear_board", 0, 0, "", run_clear_board, NULL},
    {"time_settings", 1, 3, "MAIN [PERIOD [STONES]]", run_time_settings, NULL},
    {"time_left", 1, 3, "PLAYER [SECONDS [STONES]]", run_time_left, NULL},
    {"param_game", 0, HTP_MAX_ARGUMENTS, "[NAME VALUE]", run_param_game, "param/Rules/param_game"},
    {"param_ndhex", 0, 2, "[NAME VALUE]", run_param_ndhex, "param/Engine/param_ndhex"},
    {0},
};
