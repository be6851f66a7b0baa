#include "cli/play/setup.h"

#include <stdio.h>
#include <string.h>

#include <ndhex/presets.h>

#include "cli/message.h"
#include "cli/position.h"
#include "cli/progress.h"

static int players_of(const hex_preset *preset)
{
    hex_game *game = NULL;
    int players = hex_preset_game(preset, NULL, &game, NULL) == HEX_OK ? hex_game_players(game) : 0;
    hex_game_free(game);
    return players;
}

/* The name of a good game for this many, or NULL. */
static const char *preset_for(int players)
{
    for (size_t i = 0; players > 2 && hex_preset_at(i); i++) {
        if (players_of(hex_preset_at(i)) == players) {
            return hex_preset_name(i);
        }
    }
    return players == 2 ? PLAY_MENU_PRESET : NULL;
}

/* People who give only their names get a game for that many. */
static const char *default_preset(const play_options *play)
{
    int people = 1;
    for (const char *c = play->names; c && *c; c++) {
        people += *c == ',';
    }
    const char *fitting = play->seats ? NULL : preset_for(people);
    return fitting ? fitting : PLAY_DEFAULT_PRESET;
}

static cli_exit check_seats(const cli_call *call, const char *text, int players)
{
    hex_seats *seats = NULL;
    hex_error err;
    hex_status status = hex_seats_parse(text, NULL, &seats, &err);
    if (status != HEX_OK) {
        return status == HEX_ERR_ARGUMENT ? CLI_USAGE(call, "--seats: %s", err.message)
                                          : cli_report(status, &err);
    }
    int count = hex_seats_count(seats);
    hex_seats_free(seats);
    if (count == players) {
        return CLI_EXIT_OK;
    }
    const char *preset = call->shared.position ? NULL : preset_for(count);
    return CLI_USAGE(call, "the game has %d players but --seats names %d; give one for each%s%s",
                     players, count, preset ? ", or play --preset " : "", preset ? preset : "");
}

static cli_exit create(const cli_call *call, const hex_record *record,
                       const hex_session_options *options, hex_session **out)
{
    hex_error err;
    hex_status status = hex_session_create(record, options, out, &err);
    if (status == HEX_ERR_ILLEGAL && options->save && !options->force) {
        return CLI_FAIL("%s; --force replaces it", err.message);
    }
    if (status != HEX_OK && cli_interrupted()) {
        return CLI_EXIT_INTERRUPTED;
    }
    return status == HEX_ERR_ARGUMENT ? CLI_USAGE(call, "%s", err.message)
                                      : cli_report(status, &err);
}

cli_exit play_open_session(const cli_call *call, const play_options *play, hex_session_options base,
                           hex_session **out)
{
    *out = NULL;
    cli_call named = *call;
    hex_bytes last = {0};
    hex_error err;
    if (play->resume && cli_names_a_game(call)) {
        return CLI_USAGE(call, "--resume takes the game from its file, so name no other");
    }
    if (play->resume && hex_state_last_game(&last, &err) != HEX_OK) {
        return CLI_FAIL("%s", err.message);
    }
    if (play->resume) {
        named.shared.position = last.data;
        named.shared.game = named.shared.game ? named.shared.game : hex_state_last_game_number();
    } else if (!cli_names_a_game(call)) {
        named.shared.preset = default_preset(play);
    }
    hex_game *game = NULL;
    hex_record *record = NULL;
    cli_exit result = cli_open_game(&named, &game, &record);
    if (result == CLI_EXIT_OK && play->seats) {
        result = check_seats(&named, play->seats, hex_game_players(game));
    }
    base.seats = play->seats;
    base.names = play->names;
    base.clock = play->clock;
    base.games = play->games;
    base.save = play->save;
    base.force = play->force;
    base.seeded = cli_given(call, "seed");
    base.source = named.shared.position;
    cli_catch_interrupts();
    result = result == CLI_EXIT_OK ? create(call, record, &base, out) : result;
    hex_record_free(record);
    hex_game_free(game);
    hex_bytes_free(&last);
    return result;
}
