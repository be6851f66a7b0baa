#include "cli/settings.h"

#include <string.h>
#include <strings.h>

#include "cli/message.h"
#include "cli/position.h"
#include "cli/presets.h"
#include "cli/suggest.h"

/* The shared options, with the preset's values where the user gave none. */
static cli_exit apply_preset(const cli_call *call, cli_shared *out)
{
    *out = call->shared;
    if (!out->preset) {
        return CLI_EXIT_OK;
    }
    cli_suggestion nearest = {.typed = out->preset};
    const cli_preset *preset = NULL;
    for (size_t i = 0; (preset = cli_preset_at(i)) && strcasecmp(preset->name, out->preset) != 0;
         i++) {
        cli_suggestion_offer(&nearest, preset->name);
    }
    if (!preset) {
        return CLI_USAGE(call, "there is no preset '%s'%s", out->preset,
                         cli_suggestion_text(&nearest, "").text);
    }
    hex_board_options box = HEX_INIT(hex_board_options);
    uint64_t side = 0;
    if (out->size && !out->dim && hex_parse_count(out->size, &side) &&
        hex_size_parse(preset->size, 0, &box, NULL) == HEX_OK) {
        out->dim = box.dimensions;
    }
    out->size = out->size ? out->size : preset->size;
    out->board = out->board || out->steps ? out->board : preset->board;
    out->players = out->players ? out->players : preset->players;
    out->goal = cli_given(call, "goal") ? out->goal : (int)preset->goal;
    out->turns = out->turns ? out->turns : preset->turns;
    out->swap |= preset->swap;
    return CLI_EXIT_OK;
}

/* With one side and no --dim, a custom board has as many dimensions as its first step. */
static int dimensions_of(const cli_shared *options)
{
    uint64_t side = 0;
    if (options->dim || !options->steps ||
        (options->size && !hex_parse_count(options->size, &side))) {
        return options->dim;
    }
    const char *step = options->steps + strspn(options->steps, " ([");
    int entries = 1;
    for (size_t i = 0, length = strcspn(step, " ;)]"); i + 1 < length; i++) {
        entries += step[i] == ',';
    }
    return entries >= HEX_MIN_DIMENSIONS && entries <= HEX_MAX_DIMENSIONS ? entries : 0;
}

static hex_status create_board(const cli_shared *options, hex_board **out, hex_error *err)
{
    int dimensions = dimensions_of(options);
    const char *usual_side = dimensions == 3 ? "5" : "3";
    usual_side = dimensions <= 2 ? "11" : usual_side;
    hex_board_options board = HEX_INIT(hex_board_options);
    board.kind = options->board;
    board.steps = options->steps;
    hex_status status =
        hex_size_parse(options->size ? options->size : usual_side, dimensions, &board, err);
    return status == HEX_OK ? hex_board_create(&board, out, err) : status;
}

cli_exit cli_open_board(const cli_call *call, hex_board **out)
{
    *out = NULL;
    cli_shared options;
    hex_error err;
    cli_exit status = apply_preset(call, &options);
    return status == CLI_EXIT_OK ? cli_report(create_board(&options, out, &err), &err) : status;
}

cli_exit cli_open_players(const cli_call *call, const hex_board *board, int *out)
{
    int dimensions = hex_board_dimensions(board);
    *out = call->shared.players ? call->shared.players : dimensions;
    if (*out > dimensions) {
        return CLI_USAGE(call, "%d players need an axis each, and the board has %d dimensions",
                         *out, dimensions);
    }
    return CLI_EXIT_OK;
}

static hex_status create_game(const cli_shared *options, hex_game **out, hex_error *err)
{
    hex_rules rules = HEX_INIT(hex_rules);
    rules.players = options->players;
    rules.goal = (hex_goal)options->goal;
    rules.swap = options->swap;
    hex_board *board = NULL;
    hex_status status = options->turns ? hex_turns_parse(options->turns, &rules, err) : HEX_OK;
    status = status == HEX_OK ? create_board(options, &board, err) : status;
    status = status == HEX_OK ? hex_game_create(board, &rules, out, err) : status;
    hex_board_free(board);
    return status;
}

cli_exit cli_open_empty_game(const cli_call *call, hex_game **out)
{
    *out = NULL;
    cli_shared options;
    hex_error err;
    cli_exit status = apply_preset(call, &options);
    return status == CLI_EXIT_OK ? cli_report(create_game(&options, out, &err), &err) : status;
}

static cli_exit check_board(const cli_call *call, cli_shared options, const hex_board *recorded)
{
    hex_name size = hex_size_name(recorded);
    options.size = options.size ? options.size : size.text;
    options.dim = options.dim ? options.dim : hex_board_dimensions(recorded);
    hex_board *board = NULL;
    hex_error err;
    hex_status status = create_board(&options, &board, &err);
    if (status == HEX_ERR_MEMORY) {
        return cli_report(status, &err);
    }
    bool agrees = status == HEX_OK && (options.board || options.steps
                                           ? hex_board_equal(board, recorded)
                                           : strcmp(hex_size_name(board).text, size.text) == 0);
    hex_board_free(board);
    return agrees ? CLI_EXIT_OK
                  : CLI_USAGE(call, "the record is on %s %s, and the options name another board",
                              hex_board_kind(recorded), size.text);
}

static bool agrees_on_turns(const char *turns, const hex_rules *recorded)
{
    hex_rules rules = HEX_INIT(hex_rules);
    return hex_turns_parse(turns, &rules, NULL) == HEX_OK &&
           rules.turn_count == recorded->turn_count &&
           memcmp(rules.turns, recorded->turns, rules.turn_count) == 0;
}

cli_exit cli_check_settings(const cli_call *call, const hex_game *recorded)
{
    cli_shared options;
    cli_exit status = apply_preset(call, &options);
    if (status != CLI_EXIT_OK) {
        return status;
    }
    const hex_rules *rules = hex_game_rules(recorded);
    bool names_goal = options.preset || cli_given(call, "goal");
    if ((options.players && options.players != rules->players) ||
        (names_goal && options.goal != (int)rules->goal) ||
        (options.turns && !agrees_on_turns(options.turns, rules))) {
        return CLI_USAGE(call, "the record has its own players, goal and turn order, and the "
                               "options name others");
    }
    return check_board(call, options, hex_game_board(recorded));
}
