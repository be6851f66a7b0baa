#include "core/play/htp_client.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/deadline.h"
#include "base/numbers.h"
#include "core/play/htp_link.h"
#include "core/play/htp_words.h"

typedef enum { SECONDS, PLAYOUTS, THREADS, LEVEL, PARAMETERS } htp_parameter;

static const char *const parameter_words[PARAMETERS] = {"time", "playouts", "threads", "level"};

/* HTP's own clock counts whole seconds, and many programs ignore it. These have better ways. */
typedef struct {
    const char *command;
    const char *names[PARAMETERS];
} htp_dialect;

static const htp_dialect dialects[] = {
    {"param_wolve", {"max_time"}},
    {"param_mohex", {"max_time", "max_games", "num_threads"}},
    {"kata-set-param", {"maxTime", "maxVisits", "numSearchThreads"}},
    {"param_ndhex", {"max_time", "max_games", "num_threads", "level"}},
};

/* MoHex, left to itself, thinks for 10 seconds, and takes some more to prepare. */
static const double PATIENCE_SECONDS = 25;

static const char SEED_MARK[] = "{seed}";

typedef enum { TIME_NOT_SENT, TIME_BY_DIALECT, TIME_BY_PERIOD } htp_timing;

struct hex_htp_client {
    const hex_seat_entry *entry;
    hex_htp_link link;
    uint64_t seed;
    hex_error early_fault; /* It died or hung before the game, and forfeits at its first turn. */
    hex_error warning;
    const htp_dialect *dialect; /* Or NULL. */
    bool has_param_game;
    bool has_time_left;
    htp_timing timing;
    int may_swap; /* What it was last told, or -1. */
    /* The position as the program has it, unless `stale`. */
    int8_t *stones;
    unsigned resigned;
    bool stale;
};

hex_htp_client *hex_htp_client_create(const hex_seat_entry *entry)
{
    hex_htp_client *client = calloc(1, sizeof *client);
    if (client) {
        client->entry = entry;
    }
    return client;
}

void hex_htp_client_free(hex_htp_client *client)
{
    if (client) {
        hex_htp_link_close(&client->link);
        free(client->stones);
        free(client);
    }
}

static void take_request(hex_htp_client *client, const hex_move_request *request)
{
    double thinking = request->clock.limited ? request->clock.seconds : 0;
    double patience = PATIENCE_SECONDS + fmax(3 * client->entry->seat.limits.seconds, thinking);
    client->link.timeout = client->entry->timeout > 0 ? client->entry->timeout : patience;
    client->link.request = request;
}

/* Starts the command, with a number in place of each word's first {seed}. */
static hex_status start_process(hex_htp_client *client, hex_error *err)
{
    struct {
        const char *words[HEX_MAX_SEAT_TEXT];
        char text[2 * HEX_MAX_SEAT_TEXT];
    } *made = calloc(1, sizeof *made);
    if (!made) {
        return HEX_FAIL_MEMORY(err);
    }
    size_t used = 0;
    for (size_t i = 0; client->entry->command[i]; i++) {
        const char *word = client->entry->command[i];
        const char *mark = strstr(word, SEED_MARK);
        made->words[i] = mark ? made->text + used : word;
        if (mark) {
            used +=
                1 + (size_t)snprintf(made->text + used, sizeof made->text - used,
                                     "%.*s%" PRIu64 "%s", (int)(mark - word), word,
                                     client->seed % (INT32_MAX - 1) + 1, mark + strlen(SEED_MARK));
        }
    }
    hex_status status = hex_process_start(made->words, &client->link.process, err);
    free(made);
    return status;
}

static bool lists(const char *list, const char *command)
{
    size_t length = strlen(command);
    for (const char *at = strstr(list, command); at; at = strstr(at + 1, command)) {
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

static hex_status unless_refused(hex_status status)
{
    return status == HEX_ERR_UNSUPPORTED ? HEX_OK : status;
}

static hex_status set_parameter(hex_htp_client *client, htp_parameter which, double value,
                                hex_error *err)
{
    const htp_dialect *dialect = client->dialect;
    if (!dialect || !dialect->names[which]) {
        return HEX_ERR_UNSUPPORTED;
    }
    hex_htp_link *link = &client->link;
    return which == SECONDS ? hex_htp_link_ask(link, err, "%s %s %s", dialect->command,
                                               dialect->names[which], hex_real_text(value).text)
                            : hex_htp_link_ask(link, err, "%s %s %.0f", dialect->command,
                                               dialect->names[which], value);
}

/* The time for the next move: the seat's own, or less if the clock demands it. */
static double move_seconds(const hex_htp_client *client)
{
    const hex_move_request *request = client->link.request;
    double own = client->entry->seat.limits.seconds;
    if (!request->clock.limited) {
        return own;
    }
    double share = ceil(1000 * hex_clock_share(&request->clock, request->game)) / 1000;
    return own > 0 ? fmin(own, share) : share;
}

static void add_phrase(hex_error *list, const char *joint, const char *phrase, const char *more)
{
    hex_error earlier = *list;
    hex_error_set(list, "%s%s%s%s", earlier.message, *earlier.message ? joint : "", phrase, more);
}

static hex_status send_time(hex_htp_client *client, double seconds, hex_error *err)
{
    hex_status status = set_parameter(client, SECONDS, seconds, err);
    if (status != HEX_ERR_UNSUPPORTED) {
        client->timing = TIME_BY_DIALECT;
        return status;
    }
    HEX_TRY(hex_htp_link_ask(&client->link, err, "time_settings 0 %.0f 1", ceil(seconds)));
    client->timing = TIME_BY_PERIOD;
    if (seconds != ceil(seconds)) {
        add_phrase(&client->warning, ", and ", "takes whole seconds, so its time is rounded up",
                   "");
    }
    return HEX_OK;
}

static hex_status send_limits(hex_htp_client *client, hex_error *err)
{
    const hex_seat_limits *limits = &client->entry->seat.limits;
    double values[PARAMETERS] = {move_seconds(client), (double)limits->playouts, limits->threads,
                                 limits->level};
    hex_error refused = {""};
    client->warning = refused;
    client->timing = TIME_NOT_SENT;
    for (htp_parameter which = 0; which < PARAMETERS; which++) {
        if (values[which] == 0) {
            continue;
        }
        hex_status status = which == SECONDS ? send_time(client, values[which], err)
                                             : set_parameter(client, which, values[which], err);
        HEX_TRY(unless_refused(status));
        if (status != HEX_OK && !(which == THREADS && client->entry->threads_by_default)) {
            add_phrase(&refused, " or ", parameter_words[which], "");
        }
    }
    if (*refused.message) {
        add_phrase(&client->warning, ", and ", "did not take the setting for ", refused.message);
    }
    return HEX_OK;
}

static hex_status greet(hex_htp_client *client, hex_error *err)
{
    hex_htp_link *link = &client->link;
    hex_status listed = hex_htp_link_ask(link, err, "list_commands");
    HEX_TRY(unless_refused(listed));
    link->interruptible = lists(link->reply, "gogui-interrupt");
    /* One that lists nothing may still know it. */
    client->has_param_game = lists(link->reply, "param_game") || listed != HEX_OK || !*link->reply;
    client->has_time_left = lists(link->reply, "time_left");
    client->may_swap = -1;
    client->dialect = NULL;
    for (size_t i = 0; i < sizeof dialects / sizeof *dialects; i++) {
        client->dialect = lists(link->reply, dialects[i].command) ? &dialects[i] : client->dialect;
    }
    HEX_TRY(send_limits(client, err));
    for (size_t i = 0; i < client->entry->send_count; i++) {
        HEX_TRY(hex_htp_link_ask(link, err, "%s", client->entry->sends[i]));
    }
    return HEX_OK;
}

/* Sends the buffer's text, and releases it. */
static hex_status send_buffer(hex_htp_link *link, hex_buffer *command, hex_error *err)
{
    hex_status status =
        command->failed ? HEX_FAIL_MEMORY(err) : hex_htp_link_ask(link, err, "%s", command->data);
    hex_buffer_free(command);
    return status;
}

static hex_status send_adjacency(hex_htp_link *link, const hex_board *board, hex_error *err)
{
    if (strcmp(hex_board_kind(board), "custom") != 0) {
        return hex_htp_link_ask(link, err, "param_game board %s", hex_board_kind(board));
    }
    hex_buffer command = {0};
    hex_buffer_text(&command, "param_game steps ");
    hex_htp_write_steps(&command, board);
    return send_buffer(link, &command, err);
}

static hex_status send_size(hex_htp_link *link, const hex_board *board, hex_error *err)
{
    hex_name sides = hex_size_name(board);
    for (char *by = strchr(sides.text, 'x'); by; by = strchr(by, 'x')) {
        *by = ' ';
    }
    hex_status status = hex_htp_link_ask(link, err, "boardsize %s", sides.text);
    bool square = hex_board_dimensions(board) == 2 &&
                  hex_board_extent(board, 0) == hex_board_extent(board, 1);
    /* Programs that come from Go take one number. */
    return status == HEX_ERR_UNSUPPORTED && square
               ? hex_htp_link_ask(link, err, "boardsize %d", hex_board_extent(board, 0))
               : status;
}

/* A classic game needs boardsize alone. Any other rule must be accepted, or the program would play
 * another game; but a turn order only helps it. */
static hex_status send_rules(hex_htp_client *client, const hex_game *game, hex_error *err)
{
    hex_htp_link *link = &client->link;
    const hex_board *board = hex_game_board(game);
    const hex_rules *rules = hex_game_rules(game);
    int dimensions = hex_board_dimensions(board);
    HEX_TRY(send_size(link, board, err));
    bool classic = dimensions == 2 && hex_board_classic(board) == HEX_CLASSIC_USUAL;
    if (!classic && strcmp(hex_board_kind(board), "lattice") != 0) {
        HEX_TRY(send_adjacency(link, board, err));
    }
    if (!classic && rules->goal == HEX_GOAL_WALL) {
        HEX_TRY(hex_htp_link_ask(link, err, "param_game goal wall"));
    } else if (rules->players != dimensions) {
        HEX_TRY(hex_htp_link_ask(link, err, "param_game players %d", rules->players));
    }
    if (client->has_param_game && !hex_rules_plain_turns(rules)) {
        hex_buffer command = {0};
        hex_buffer_text(&command, "param_game turns ");
        hex_htp_write_turns(&command, rules);
        HEX_TRY(unless_refused(send_buffer(link, &command, err)));
    }
    client->stale = true;
    return HEX_OK;
}

/* HEX_ERR_IO is the program's fault. HEX_ERR_UNSUPPORTED means that it was the wrong one to ask. */
static hex_status prepare(hex_htp_client *client, const hex_game *game, hex_error *err)
{
    bool running = client->link.process;
    hex_status status = running ? HEX_OK : start_process(client, err);
    if (status != HEX_OK) {
        return status == HEX_ERR_IO ? HEX_ERR_UNSUPPORTED : status;
    }
    status = running ? HEX_OK : greet(client, err);
    status = status == HEX_OK ? send_rules(client, game, err) : status;
    if (status != HEX_OK) {
        hex_htp_link_close(&client->link);
    }
    return status;
}

hex_status hex_htp_client_new_game(hex_htp_client *client, const hex_move_request *request,
                                   uint64_t seed, hex_error *warning, hex_error *err)
{
    const hex_game *game = request->game;
    int8_t *stones = realloc(client->stones, hex_board_cells(hex_game_board(game)));
    if (!stones) {
        return HEX_FAIL_MEMORY(err);
    }
    client->stones = stones;
    client->seed = seed;
    take_request(client, request);
    hex_error cause;
    hex_status status = prepare(client, game, &cause);
    client->early_fault = status == HEX_ERR_IO ? cause : (hex_error){""};
    if (status != HEX_OK && status != HEX_ERR_IO) {
        return HEX_FAIL(err, status == HEX_ERR_MEMORY ? status : HEX_ERR_IO, "%.80s %s",
                        client->entry->command[0], cause.message);
    }
    if (*client->warning.message) {
        hex_error_set(warning, "%.80s %s", client->entry->command[0], client->warning.message);
        client->warning.message[0] = '\0';
    }
    return HEX_OK;
}

static bool has_extra_stones(const hex_htp_client *client, const hex_game *game)
{
    const int8_t *stones = hex_game_stones(game);
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (client->stones[cell] != HEX_NO_PLAYER && client->stones[cell] != stones[cell]) {
            return true;
        }
    }
    return (client->resigned & ~hex_game_resigned(game)) != 0;
}

/* Programs differ on what a swap, a pass or an undo does, so they are sent only stones. */
static hex_status send_position(hex_htp_client *client, const hex_game *game, hex_error *err)
{
    hex_htp_link *link = &client->link;
    const hex_board *board = hex_game_board(game);
    if (client->stale || has_extra_stones(client, game)) {
        HEX_TRY(hex_htp_link_ask(link, err, "clear_board"));
        memset(client->stones, HEX_NO_PLAYER, hex_board_cells(board));
        client->resigned = 0;
    }
    client->stale = true;
    for (size_t i = 0; i < hex_game_action_count(game); i++) {
        hex_action action = hex_game_action(game, i);
        bool leaves = action.kind == HEX_MOVE_RESIGN || action.kind == HEX_MOVE_FORFEIT;
        if (leaves && !(client->resigned >> action.player & 1)) {
            HEX_TRY(
                hex_htp_link_ask(link, err, "play %s resign", hex_htp_player_word(action.player)));
            client->resigned |= 1U << action.player;
        }
        int owner = action.cell == HEX_NO_CELL ? HEX_NO_PLAYER : hex_game_stone(game, action.cell);
        if (owner != HEX_NO_PLAYER && client->stones[action.cell] != owner) {
            HEX_TRY(hex_htp_link_ask(link, err, "play %s %s", hex_htp_player_word(owner),
                                     hex_cell_name(board, action.cell).text));
            client->stones[action.cell] = (int8_t)owner;
        }
    }
    return HEX_OK;
}

static hex_status send_turn(hex_htp_client *client, const hex_game *game, hex_error *err)
{
    hex_htp_link *link = &client->link;
    hex_action swap = {HEX_MOVE_SWAP_SIDES, HEX_NO_PLAYER, HEX_NO_CELL};
    bool may_swap = hex_game_check(game, swap, NULL) == HEX_OK;
    if (client->has_param_game && may_swap != client->may_swap) {
        HEX_TRY(unless_refused(hex_htp_link_ask(link, err, "param_game allow_swap %d", may_swap)));
        client->may_swap = may_swap;
    }
    link->expected = move_seconds(client);
    if (client->timing == TIME_BY_DIALECT && link->request->clock.limited) {
        return unless_refused(set_parameter(client, SECONDS, link->expected, err));
    }
    if (client->timing == TIME_BY_PERIOD && client->has_time_left) {
        return unless_refused(hex_htp_link_ask(link, err, "time_left %s %.0f 1",
                                               hex_htp_player_word(hex_game_to_move(game)),
                                               ceil(link->expected)));
    }
    return HEX_OK;
}

static hex_status read_move(const char *reply, const hex_game *game, hex_action *out,
                            hex_error *err)
{
    hex_error cause;
    hex_status status = hex_move_parse(hex_game_board(game), reply, out, &cause);
    out->player = hex_game_to_move(game);
    /* MoHex says swap-pieces for any swap, even on a board that has no mirror image. */
    if (status == HEX_OK && out->kind == HEX_MOVE_SWAP_PIECES &&
        hex_game_check(game, *out, NULL) != HEX_OK) {
        out->kind = HEX_MOVE_SWAP_SIDES;
    }
    if (status != HEX_OK || hex_game_check(game, *out, &cause) != HEX_OK) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "played the illegal move '%.40s': %s", reply,
                        cause.message);
    }
    return HEX_OK;
}

static hex_status ask_for_move(hex_htp_client *client, const hex_game *game, hex_choice *out,
                               hex_error *err)
{
    hex_htp_link *link = &client->link;
    if (client->early_fault.message[0]) {
        *err = client->early_fault;
        client->early_fault.message[0] = '\0';
        return HEX_ERR_IO;
    }
    HEX_TRY(link->process ? HEX_OK : prepare(client, game, err));
    HEX_TRY(send_position(client, game, err));
    HEX_TRY(send_turn(client, game, err));
    int player = hex_game_to_move(game);
    double started = hex_seconds();
    hex_status status = hex_htp_link_ask(link, err, "genmove %s", hex_htp_player_word(player));
    link->expected = 0;
    out->seconds = hex_seconds() - started;
    HEX_TRY(status);
    HEX_TRY(read_move(link->reply, game, &out->move, err));
    if (out->move.kind == HEX_MOVE_PLACE) {
        client->stones[out->move.cell] = (int8_t)player;
        client->stale = false;
    }
    return HEX_OK;
}

hex_status hex_htp_client_choose(hex_htp_client *client, const hex_move_request *request,
                                 hex_move_reply *out, hex_error *err)
{
    const hex_game *game = request->game;
    take_request(client, request);
    hex_error cause;
    hex_status status = ask_for_move(client, game, &out->choice, &cause);
    if (status == HEX_ERR_MEMORY) {
        return HEX_FAIL_MEMORY(err);
    }
    if (status != HEX_OK) {
        out->choice.move = (hex_action){HEX_MOVE_FORFEIT, hex_game_to_move(game), HEX_NO_CELL};
        hex_error_set(&out->fault, "%.80s %s", client->entry->command[0], cause.message);
    }
    return HEX_OK;
}
