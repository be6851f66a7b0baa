#include "cli/seats/seats.h"

#include <stdlib.h>

#include "cli/seats/error.h"
#include "cli/seats/outside.h"

/* A person has neither an engine nor an outside program. */
struct cli_seat {
    const cli_seat_spec *spec;
    hex_engine *engine;
    cli_outside *outside;
};

hex_status cli_seat_open(const cli_seat_spec *spec, const hex_game *game, uint64_t seed,
                         cli_seat **out, hex_error *err)
{
    *out = NULL;
    cli_seat *seat = calloc(1, sizeof *seat);
    if (!seat) {
        return CLI_ERROR_MEMORY(err);
    }
    seat->spec = spec;
    if (spec->kind == CLI_SEAT_HTP) {
        seat->outside = cli_outside_create(spec);
        if (!seat->outside) {
            free(seat);
            return CLI_ERROR_MEMORY(err);
        }
    }
    hex_status status = cli_seat_new_game(seat, game, seed, err);
    if (status != HEX_OK) {
        cli_seat_close(seat);
        return status;
    }
    *out = seat;
    return HEX_OK;
}

void cli_seat_close(cli_seat *seat)
{
    if (seat) {
        hex_engine_free(seat->engine);
        cli_outside_free(seat->outside);
        free(seat);
    }
}

hex_status cli_seat_new_game(cli_seat *seat, const hex_game *game, uint64_t seed, hex_error *err)
{
    if (seat->outside) {
        return cli_outside_new_game(seat->outside, game, seed, err);
    }
    if (seat->spec->kind == CLI_SEAT_HUMAN) {
        return HEX_OK;
    }
    hex_engine_options options = cli_engine_options(&seat->spec->effort, seed);
    hex_engine *engine = NULL;
    CLI_TRY(hex_engine_create(cli_seat_kinds[seat->spec->kind], &options, &engine, err));
    hex_engine_free(seat->engine);
    seat->engine = engine;
    return HEX_OK;
}

hex_status cli_seat_choose(cli_seat *seat, const hex_game *game, hex_progress_fn progress,
                           void *context, cli_choice *out, hex_error *err)
{
    *out = (cli_choice){.chance = -1};
    if (hex_game_is_over(game)) {
        return CLI_ERROR(err, HEX_ERR_ILLEGAL, "the game is over");
    }
    if (seat->outside) {
        return cli_outside_choose(seat->outside, game, progress, context, out, err);
    }
    if (!seat->engine) {
        return CLI_ERROR(err, HEX_ERR_UNSUPPORTED, "a human seat can only play in `ndhex play`");
    }
    hex_engine_limits limits = cli_engine_limits(&seat->spec->effort, progress, context);
    hex_choice choice = HEX_INIT(hex_choice);
    CLI_TRY(hex_engine_choose(seat->engine, game, &limits, &choice, err));
    out->move = choice.move;
    out->move.player = hex_game_to_move(game);
    out->seconds = choice.seconds;
    out->playouts = choice.simulations;
    out->chance = choice.chance;
    return HEX_OK;
}

void cli_seat_abandon(cli_seat *seat)
{
    if (seat->outside) {
        cli_outside_abandon(seat->outside);
    }
}
