#include "cli/seats/outside.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/slice.h>

#include "base/deadline.h"
#include "cli/htp/words.h"
#include "cli/progress.h"
#include "cli/seats/error.h"
#include "cli/seats/link.h"

/* HTP's own clock counts whole seconds, and many programs ignore it. These have better ways. */
static const struct dialect {
    const char *command;
    const char *seconds, *playouts, *threads, *level;
} dialects[] = {
    {"param_mohex", "max_time", "max_games", "num_threads", NULL},
    {"param_ndhex", "max_time", "max_games", "num_threads", "level"},
};

/* MoHex, left to itself, thinks for 10 seconds, and takes some more to prepare. */
static const double PATIENCE_SECONDS = 25;

static const char SEED_MARK[] = "{seed}";

struct cli_outside {
    const cli_seat_spec *spec;
    cli_link link;
    uint64_t seed;
    hex_error early_fault; /* It died or hung before the game, and forfeits at its first turn. */
    bool has_param_game;
    bool has_time_left;
    bool uses_clock; /* Its time was given by time_settings. */
    bool may_swap;   /* What it was last told. */
    /* The position as the program has it, unless `stale`. */
    int8_t *stones;
    unsigned resigned;
    bool stale;
};

cli_outside *cli_outside_create(const cli_seat_spec *spec)
{
    cli_outside *outside = calloc(1, sizeof *outside);
    if (outside) {
        outside->spec = spec;
        double patience = PATIENCE_SECONDS + 3 * spec->effort.seconds;
        outside->link.timeout = spec->timeout > 0 ? spec->timeout : patience;
    }
    return outside;
}

void cli_outside_free(cli_outside *outside)
{
    if (outside) {
        cli_link_close(&outside->link);
        free(outside->stones);
        free(outside);
    }
}

void cli_outside_abandon(cli_outside *outside)
{
    outside->link.abandoned = true;
}

/* Starts the command, with a number in place of each word's first {seed}. */
static hex_status start_process(cli_outside *outside, hex_error *err)
{
    struct {
        const char *words[CLI_MAX_SEAT_TEXT];
        char text[2 * CLI_MAX_SEAT_TEXT];
    } *made = calloc(1, sizeof *made);
    if (!made) {
        return CLI_ERROR_MEMORY(err);
    }
    size_t used = 0;
    for (size_t i = 0; outside->spec->command[i]; i++) {
        const char *word = outside->spec->command[i];
        const char *mark = strstr(word, SEED_MARK);
        made->words[i] = mark ? made->text + used : word;
        if (mark) {
            used +=
                1 + (size_t)snprintf(made->text + used, sizeof made->text - used,
                                     "%.*s%" PRIu64 "%s", (int)(mark - word), word,
                                     outside->seed % (INT32_MAX - 1) + 1, mark + strlen(SEED_MARK));
        }
    }
    hex_status status = cli_process_start(made->words, &outside->link.process, err);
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

static hex_status set_parameter(cli_link *link, const char *command, const char *name, double value,
                                hex_error *err)
{
    return name && value > 0 ? cli_link_ask(link, err, "%s %s %.15g", command, name, value)
                             : HEX_OK;
}

static hex_status send_effort(cli_outside *outside, const struct dialect *dialect, hex_error *err)
{
    cli_link *link = &outside->link;
    const cli_effort *effort = &outside->spec->effort;
    outside->uses_clock = !dialect && effort->seconds > 0;
    if (outside->uses_clock) {
        return unless_refused(
            cli_link_ask(link, err, "time_settings 0 %.0f 1", ceil(effort->seconds)));
    }
    if (!dialect) {
        return HEX_OK;
    }
    const char *command = dialect->command;
    CLI_TRY(set_parameter(link, command, dialect->seconds, effort->seconds, err));
    CLI_TRY(set_parameter(link, command, dialect->playouts, (double)effort->playouts, err));
    CLI_TRY(set_parameter(link, command, dialect->level, effort->level, err));
    /* A program that was built without threads refuses even one. */
    hex_status status = set_parameter(link, command, dialect->threads, effort->threads, err);
    return effort->threads == 1 ? unless_refused(status) : status;
}

static hex_status greet(cli_outside *outside, hex_error *err)
{
    cli_link *link = &outside->link;
    CLI_TRY(unless_refused(cli_link_ask(link, err, "list_commands")));
    link->interruptible = lists(link->reply, "gogui-interrupt");
    outside->has_param_game = lists(link->reply, "param_game");
    outside->has_time_left = lists(link->reply, "time_left") && lists(link->reply, "time_settings");
    outside->may_swap = false;
    const struct dialect *dialect = NULL;
    for (size_t i = 0; i < sizeof dialects / sizeof *dialects; i++) {
        dialect = lists(link->reply, dialects[i].command) ? &dialects[i] : dialect;
    }
    CLI_TRY(send_effort(outside, dialect, err));
    for (size_t i = 0; i < outside->spec->send_count; i++) {
        CLI_TRY(cli_link_ask(link, err, "%s", outside->spec->sends[i]));
    }
    return HEX_OK;
}

static hex_status send_adjacency(cli_link *link, const hex_board *board, hex_error *err)
{
    if (strcmp(hex_board_kind(board), "custom") != 0) {
        return cli_link_ask(link, err, "param_game board %s", hex_board_kind(board));
    }
    char *steps = htp_steps_text(board);
    hex_status status =
        steps ? cli_link_ask(link, err, "param_game steps %s", steps) : CLI_ERROR_MEMORY(err);
    free(steps);
    return status;
}

/* A classic game needs boardsize alone. Any other rule must be accepted, or the program would play
 * another game; but a turn order only helps it. */
static hex_status send_rules(cli_outside *outside, const hex_game *game, hex_error *err)
{
    cli_link *link = &outside->link;
    const hex_board *board = hex_game_board(game);
    const hex_rules *rules = hex_game_rules(game);
    int dimensions = hex_board_dimensions(board);
    hex_name sides = hex_size_name(board);
    for (char *by = strchr(sides.text, 'x'); by; by = strchr(by, 'x')) {
        *by = ' ';
    }
    CLI_TRY(cli_link_ask(link, err, "boardsize %s", sides.text));
    bool classic = dimensions == 2 && hex_slice_skew(board, hex_slicing_usual()) == 1;
    if (!classic && strcmp(hex_board_kind(board), "lattice") != 0) {
        CLI_TRY(send_adjacency(link, board, err));
    }
    if (!classic && rules->goal == HEX_GOAL_WALL) {
        CLI_TRY(cli_link_ask(link, err, "param_game goal wall"));
    } else if (rules->players != dimensions) {
        CLI_TRY(cli_link_ask(link, err, "param_game players %d", rules->players));
    }
    if (outside->has_param_game && !htp_turns_are_plain(rules)) {
        CLI_TRY(unless_refused(
            cli_link_ask(link, err, "param_game turns %s", htp_turns_text(rules).text)));
    }
    outside->stale = true;
    return HEX_OK;
}

/* HEX_ERR_IO is the program's fault. HEX_ERR_UNSUPPORTED means that it was the wrong one to ask. */
static hex_status prepare(cli_outside *outside, const hex_game *game, hex_error *err)
{
    bool running = outside->link.process;
    hex_status status = running ? HEX_OK : start_process(outside, err);
    if (status != HEX_OK) {
        return status == HEX_ERR_IO ? HEX_ERR_UNSUPPORTED : status;
    }
    status = running ? HEX_OK : greet(outside, err);
    status = status == HEX_OK ? send_rules(outside, game, err) : status;
    if (status != HEX_OK) {
        cli_link_close(&outside->link);
    }
    return status;
}

hex_status cli_outside_new_game(cli_outside *outside, const hex_game *game, uint64_t seed,
                                hex_error *err)
{
    int8_t *stones = realloc(outside->stones, hex_board_cells(hex_game_board(game)));
    if (!stones) {
        return CLI_ERROR_MEMORY(err);
    }
    outside->stones = stones;
    outside->seed = seed;
    outside->link.abandoned = false;
    hex_error cause;
    hex_status status = prepare(outside, game, &cause);
    outside->early_fault = status == HEX_ERR_IO ? cause : (hex_error){""};
    if (status != HEX_OK && status != HEX_ERR_IO) {
        return CLI_ERROR(err, status == HEX_ERR_MEMORY ? status : HEX_ERR_IO, "%.80s %s",
                         outside->spec->command[0], cause.message);
    }
    return HEX_OK;
}

static bool has_extra_stones(const cli_outside *outside, const hex_game *game)
{
    const int8_t *stones = hex_game_stones(game);
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (outside->stones[cell] != HEX_NO_PLAYER && outside->stones[cell] != stones[cell]) {
            return true;
        }
    }
    return (outside->resigned & ~hex_game_resigned(game)) != 0;
}

/* Programs differ on what a swap, a pass or an undo does, so they are sent only stones. */
static hex_status send_position(cli_outside *outside, const hex_game *game, hex_error *err)
{
    cli_link *link = &outside->link;
    const hex_board *board = hex_game_board(game);
    if (outside->stale || has_extra_stones(outside, game)) {
        CLI_TRY(cli_link_ask(link, err, "clear_board"));
        memset(outside->stones, HEX_NO_PLAYER, hex_board_cells(board));
        outside->resigned = 0;
    }
    outside->stale = true;
    for (size_t i = 0; i < hex_game_action_count(game); i++) {
        hex_action action = hex_game_action(game, i);
        bool leaves = action.kind == HEX_MOVE_RESIGN || action.kind == HEX_MOVE_FORFEIT;
        if (leaves && !(outside->resigned >> action.player & 1)) {
            CLI_TRY(cli_link_ask(link, err, "play %s resign", htp_player_word(action.player)));
            outside->resigned |= 1U << action.player;
        }
        int owner = action.cell == HEX_NO_CELL ? HEX_NO_PLAYER : hex_game_stone(game, action.cell);
        if (owner != HEX_NO_PLAYER && outside->stones[action.cell] != owner) {
            CLI_TRY(cli_link_ask(link, err, "play %s %s", htp_player_word(owner),
                                 hex_cell_name(board, action.cell).text));
            outside->stones[action.cell] = (int8_t)owner;
        }
    }
    return HEX_OK;
}

static hex_status send_turn(cli_outside *outside, const hex_game *game, hex_error *err)
{
    cli_link *link = &outside->link;
    hex_action swap = {HEX_MOVE_SWAP_SIDES, HEX_NO_PLAYER, HEX_NO_CELL};
    bool may_swap = hex_game_check(game, swap, NULL) == HEX_OK;
    if (outside->has_param_game && may_swap != outside->may_swap) {
        CLI_TRY(unless_refused(cli_link_ask(link, err, "param_game allow_swap %d", may_swap)));
        outside->may_swap = may_swap;
    }
    if (outside->uses_clock && outside->has_time_left) {
        CLI_TRY(unless_refused(cli_link_ask(link, err, "time_left %s %.0f 1",
                                            htp_player_word(hex_game_to_move(game)),
                                            ceil(outside->spec->effort.seconds))));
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
        return CLI_ERROR(err, HEX_ERR_ILLEGAL, "played the illegal move '%.40s': %s", reply,
                         cause.message);
    }
    return HEX_OK;
}

static hex_status ask_for_move(cli_outside *outside, const hex_game *game, cli_choice *out,
                               hex_error *err)
{
    cli_link *link = &outside->link;
    if (outside->early_fault.message[0]) {
        *err = outside->early_fault;
        outside->early_fault.message[0] = '\0';
        return HEX_ERR_IO;
    }
    CLI_TRY(link->process ? HEX_OK : prepare(outside, game, err));
    CLI_TRY(send_position(outside, game, err));
    CLI_TRY(send_turn(outside, game, err));
    int player = hex_game_to_move(game);
    double started = hex_seconds();
    link->expected = outside->spec->effort.seconds;
    hex_status status = cli_link_ask(link, err, "genmove %s", htp_player_word(player));
    link->expected = 0;
    out->seconds = hex_seconds() - started;
    CLI_TRY(status);
    CLI_TRY(read_move(link->reply, game, &out->move, err));
    if (out->move.kind == HEX_MOVE_PLACE) {
        outside->stones[out->move.cell] = (int8_t)player;
        outside->stale = false;
    }
    return HEX_OK;
}

hex_status cli_outside_choose(cli_outside *outside, const hex_game *game, hex_progress_fn progress,
                              void *context, cli_choice *out, hex_error *err)
{
    outside->link.progress = progress;
    outside->link.context = context;
    outside->link.abandoned = false;
    hex_error cause;
    hex_status status = ask_for_move(outside, game, out, &cause);
    outside->link.progress = NULL;
    if (status == HEX_ERR_MEMORY) {
        return CLI_ERROR_MEMORY(err);
    }
    if (status != HEX_OK) {
        out->move = (hex_action){HEX_MOVE_FORFEIT, hex_game_to_move(game), HEX_NO_CELL};
        cli_error_set(&out->fault, "%.80s %s", outside->spec->command[0], cause.message);
    }
    return HEX_OK;
}
