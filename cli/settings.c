#include "cli/settings.h"

#include <string.h>

#include <ndhex/presets.h>

#include "cli/message.h"
#include "cli/suggest.h"

/* The shared options, with the preset's values where the user gave none. */
static hex_status apply_preset(const cli_call *call, cli_shared *out, hex_error *err)
{
    *out = call->shared;
    if (!out->preset) {
        return HEX_OK;
    }
    const hex_preset *preset = hex_preset_named(out->preset);
    if (!preset) {
        cli_suggestion nearest = {.typed = out->preset};
        for (size_t i = 0; hex_preset_name(i); i++) {
            cli_suggestion_offer(&nearest, hex_preset_name(i));
        }
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no preset '%.40s'%s", out->preset,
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
    return HEX_OK;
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
    hex_status status = apply_preset(call, &options, &err);
    return cli_report(status == HEX_OK ? create_board(&options, out, &err) : status, &err);
}

cli_exit cli_open_players(const cli_call *call, const hex_board *board, int *out)
{
    int dimensions = hex_board_dimensions(board);
    cli_shared options;
    apply_preset(call, &options, NULL); /* Opening the board has checked its name. */
    int usual = options.goal == HEX_GOAL_WALL ? 2 : dimensions;
    *out = options.players ? options.players : usual;
    if (*out > dimensions) {
        return CLI_USAGE(call, "%d players need an axis each, and the board has %d dimensions",
                         *out, dimensions);
    }
    return CLI_EXIT_OK;
}

hex_status cli_create_empty_game(const cli_call *call, hex_game **out, hex_error *err)
{
    *out = NULL;
    cli_shared options;
    HEX_TRY(apply_preset(call, &options, err));
    hex_rules rules = HEX_INIT(hex_rules);
    rules.players = options.players;
    rules.goal = (hex_goal)options.goal;
    rules.swap = options.swap;
    HEX_TRY(options.turns ? hex_turns_parse(options.turns, &rules, err) : HEX_OK);
    hex_board *board = NULL;
    HEX_TRY(create_board(&options, &board, err));
    hex_status status = hex_game_create(board, &rules, out, err);
    hex_board_free(board);
    return status;
}

cli_exit cli_open_empty_game(const cli_call *call, hex_game **out)
{
    hex_error err;
    return cli_report(cli_create_empty_game(call, out, &err), &err);
}

static hex_status check_board(cli_shared options, const hex_board *recorded, hex_error *err)
{
    if (!options.size && !options.dim && !options.board && !options.steps) {
        return HEX_OK;
    }
    hex_name size = hex_size_name(recorded);
    options.size = options.size ? options.size : size.text;
    options.dim = options.dim ? options.dim : hex_board_dimensions(recorded);
    hex_board *board = NULL;
    hex_status status = create_board(&options, &board, err);
    bool agrees = status == HEX_OK && (options.board || options.steps
                                           ? hex_board_equal(board, recorded)
                                           : strcmp(hex_size_name(board).text, size.text) == 0);
    hex_board_free(board);
    if (agrees || status == HEX_ERR_MEMORY) {
        return status;
    }
    return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                    "the record is on %s %s, and the options name another board%s",
                    hex_board_kind(recorded), size.text,
                    options.board ? "; --judge-on puts its stones on another kind" : "");
}

hex_status cli_check_settings(const cli_call *call, const hex_game *recorded, hex_error *err)
{
    cli_shared options;
    HEX_TRY(apply_preset(call, &options, err));
    hex_rules named = *hex_game_rules(recorded);
    named.players = options.players ? options.players : named.players;
    named.goal = options.preset || cli_given(call, "goal") ? (hex_goal)options.goal : named.goal;
    HEX_TRY(options.turns ? hex_turns_parse(options.turns, &named, err) : HEX_OK);
    if (!hex_rules_equal(&named, hex_game_rules(recorded))) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "the record has its own players, goal and turn order, and the options "
                        "name others");
    }
    return check_board(options, hex_game_board(recorded), err);
}
