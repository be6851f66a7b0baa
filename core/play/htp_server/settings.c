/* The commands that set the board, the rules, the clocks and the engine's limits. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "core/play/htp_server/call.h"
#include "core/play/htp_words.h"

static hex_status run_clear_board(const hex_htp_call *call)
{
    const hex_game *game = call->server->game;
    return hex_htp_start_game(call, hex_game_board(game), hex_game_rules(game));
}

/* Runs `use` on the arguments from `first` on, as one text. */
static hex_status with_joined(const hex_htp_call *call, size_t first, const char *between,
                              hex_status (*use)(const hex_htp_call *, const char *))
{
    hex_buffer text = {0};
    for (size_t i = first; i < call->count; i++) {
        hex_buffer_printf(&text, "%s%s", i > first ? between : "", call->arguments[i]);
    }
    hex_status status =
        text.failed ? HEX_FAIL_MEMORY(call->err) : use(call, text.data ? text.data : "");
    hex_buffer_free(&text);
    return status;
}

/* The rules and the adjacency stay for as long as the number of dimensions does. */
static hex_status resize(const hex_htp_call *call, const char *size)
{
    const hex_game *game = call->server->game;
    const hex_board *old = hex_game_board(game);
    hex_board_options options = HEX_INIT(hex_board_options);
    HEX_TRY(hex_size_parse(size, 0, &options, call->err));
    bool alike = options.dimensions == hex_board_dimensions(old);
    options.kind = strcmp(hex_board_kind(old), "custom") == 0 ? NULL : hex_board_kind(old);
    hex_board *board = NULL;
    HEX_TRY(alike ? hex_board_create_resized(old, options.extents, &board, call->err)
                  : hex_board_create(&options, &board, call->err));
    hex_status status = hex_htp_start_game(call, board, alike ? hex_game_rules(game) : NULL);
    hex_board_free(board);
    return status;
}

static hex_status run_boardsize(const hex_htp_call *call)
{
    hex_status status = with_joined(call, 0, "x", resize);
    if (status != HEX_OK) {
        hex_error_prefix(call->err, "unacceptable size");
    }
    return status;
}

/* Controllers of Go send it to every engine. */
static hex_status run_komi(const hex_htp_call *call)
{
    double komi = 0;
    return hex_parse_real(call->arguments[0], &komi)
               ? HEX_OK
               : HEX_FAIL(call->err, HEX_ERR_ARGUMENT, "syntax error: '%.40s' is not a number",
                          call->arguments[0]);
}

static hex_status read_count(const hex_htp_call *call, size_t index, uint64_t most, uint64_t *out)
{
    uint64_t count = 0;
    if (!hex_parse_count(call->arguments[index], &count) || count > most) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT,
                        "syntax error: '%.40s' is not a whole number from 0 to %" PRIu64,
                        call->arguments[index], most);
    }
    *out = count;
    return HEX_OK;
}

static hex_status read_int(const hex_htp_call *call, size_t index, int most, int *out)
{
    uint64_t count = 0;
    HEX_TRY(read_count(call, index, (uint64_t)most, &count));
    *out = (int)count;
    return HEX_OK;
}

static hex_status read_seconds(const hex_htp_call *call, size_t index, double *out)
{
    double seconds = 0;
    if (!hex_parse_seconds(call->arguments[index], &seconds) ||
        !(seconds >= 0 && seconds <= HEX_MAX_ENGINE_SECONDS)) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT,
                        "syntax error: '%.40s' is not a number of seconds from 0 to %.0f",
                        call->arguments[index], HEX_MAX_ENGINE_SECONDS);
    }
    *out = seconds;
    return HEX_OK;
}

static hex_status run_time_settings(const hex_htp_call *call)
{
    hex_time_control control = {0};
    HEX_TRY(read_seconds(call, 0, &control.main_time));
    HEX_TRY(call->count > 1 ? read_seconds(call, 1, &control.period) : HEX_OK);
    HEX_TRY(call->count > 2 ? read_int(call, 2, HEX_MAX_GAME_CELLS, &control.period_stones)
                            : HEX_OK);
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        call->server->clocks[player] = hex_clock_start(control);
    }
    return HEX_OK;
}

static hex_status run_time_left(const hex_htp_call *call)
{
    int player = 0;
    HEX_TRY(hex_htp_read_player(call, &player));
    hex_clock *clock = &call->server->clocks[player];
    if (call->count == 1) {
        if (clock->limited) {
            hex_buffer_printf(call->reply, "%.3f", clock->seconds);
        } else {
            hex_buffer_text(call->reply, "no limit");
        }
        return HEX_OK;
    }
    hex_clock given = {.control = clock->control, .limited = true};
    HEX_TRY(read_seconds(call, 1, &given.seconds));
    HEX_TRY(call->count > 2 ? read_int(call, 2, HEX_MAX_GAME_CELLS, &given.stones) : HEX_OK);
    *clock = given;
    return HEX_OK;
}

static bool names(const hex_htp_call *call, const char *parameter)
{
    return hex_same_word(call->arguments[0], parameter);
}

static hex_status set_adjacency(const hex_htp_call *call, const char *kind, const char *steps)
{
    const hex_game *game = call->server->game;
    hex_board_options options = HEX_INIT(hex_board_options);
    options.kind = kind;
    options.steps = steps;
    HEX_TRY(hex_size_parse(hex_size_name(hex_game_board(game)).text, 0, &options, call->err));
    hex_board *board = NULL;
    HEX_TRY(hex_board_create(&options, &board, call->err));
    hex_status status = hex_htp_start_game(call, board, hex_game_rules(game));
    hex_board_free(board);
    return status;
}

static hex_status allow_swap(const hex_htp_call *call)
{
    int allowed = 0;
    HEX_TRY(read_int(call, 1, 1, &allowed));
    call->server->allow_swap = allowed;
    return HEX_OK;
}

static hex_status set_game_parameter(const hex_htp_call *call, const char *value)
{
    const hex_game *game = call->server->game;
    hex_rules rules = *hex_game_rules(game);
    bool wall = hex_same_word(value, "wall");
    if (names(call, "allow_swap")) {
        return allow_swap(call);
    }
    if (names(call, "board") || names(call, "steps")) {
        return names(call, "board") ? set_adjacency(call, value, NULL)
                                    : set_adjacency(call, "custom", value);
    }
    if (names(call, "turns")) {
        HEX_TRY(hex_turns_parse(value, &rules, call->err));
    } else if (names(call, "players")) {
        HEX_TRY(read_int(call, 1, HEX_MAX_PLAYERS, &rules.players));
        rules.turn_count = 0;
    } else if (names(call, "goal") && (wall || hex_same_word(value, "axis"))) {
        rules.goal = wall ? HEX_GOAL_WALL : HEX_GOAL_AXIS;
        rules.turn_count = wall && rules.players != 2 ? 0 : rules.turn_count;
        rules.players = wall ? 2 : rules.players;
    } else {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT,
                        "unknown parameter: use allow_swap, board, steps, players, turns, "
                        "goal axis or goal wall");
    }
    return hex_htp_start_game(call, hex_game_board(game), &rules);
}

static hex_status run_param_game(const hex_htp_call *call)
{
    const hex_game *game = call->server->game;
    const hex_rules *rules = hex_game_rules(game);
    if (call->count == 0) {
        hex_buffer_printf(call->reply,
                          "\n[bool] allow_swap %d\n[string] board %s\n[string] players %d\n"
                          "[string] goal %s\n[string] turns ",
                          call->server->allow_swap, hex_board_kind(hex_game_board(game)),
                          rules->players, rules->goal == HEX_GOAL_WALL ? "wall" : "axis");
        hex_htp_write_turns(call->reply, rules);
        return HEX_OK;
    }
    if (call->count == 1) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT, "syntax error: the value is missing");
    }
    return with_joined(call, 1, " ", set_game_parameter);
}

static hex_status run_param_ndhex(const hex_htp_call *call)
{
    hex_htp_server *server = call->server;
    hex_seat_limits *limits = &server->seat.limits;
    if (call->count == 0) {
        hex_buffer_printf(call->reply,
                          "\n[string] level %d\n[string] max_time %g\n[string] max_games %" PRIu64
                          "\n[string] num_threads %d\n",
                          limits->level, limits->seconds, limits->playouts, limits->threads);
        return HEX_OK;
    }
    if (call->count == 1) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT, "syntax error: the value is missing");
    }
    if (names(call, "max_time")) {
        return read_seconds(call, 1, &limits->seconds);
    }
    if (names(call, "max_games")) {
        return read_count(call, 1, HEX_MAX_PLAYOUTS, &limits->playouts);
    }
    if (!names(call, "level") && !names(call, "num_threads")) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT,
                        "unknown parameter: use level, max_time, max_games or num_threads");
    }
    HEX_TRY(names(call, "level") ? read_int(call, 1, HEX_MAX_LEVEL, &limits->level)
                                 : read_int(call, 1, HEX_MAX_THREADS, &limits->threads));
    server->computer_ready = false;
    return HEX_OK;
}

/* HexGui's Solve button first asks for live graphics, of which there are none. */
static hex_status run_param_dfpn(const hex_htp_call *call)
{
    return names(call, "use_guifx")
               ? HEX_OK
               : HEX_FAIL(call->err, HEX_ERR_ARGUMENT,
                          "unknown parameter: the solver's time is `param_ndhex max_time`");
}

const hex_htp_command hex_htp_setting_commands[] = {
    {"boardsize", 1, HEX_MAX_DIMENSIONS, "COLUMNS [ROWS [LAYERS ...]], up to 10 sides",
     run_boardsize, NULL},
    {"clear_board", 0, 0, "", run_clear_board, NULL},
    {"komi", 1, 1, "NUMBER", run_komi, NULL},
    {"time_settings", 1, 3, "MAIN [PERIOD [STONES]]", run_time_settings, NULL},
    {"time_left", 1, 3, "PLAYER [SECONDS [STONES]]", run_time_left, NULL},
    {"param_game", 0, SIZE_MAX, "[NAME VALUE]", run_param_game, "param/Rules/param_game"},
    {"param_ndhex", 0, 2, "[NAME VALUE]", run_param_ndhex, "param/Engine/param_ndhex"},
    {"param_dfpn", 2, 2, "use_guifx VALUE", run_param_dfpn, NULL},
    {0},
};
