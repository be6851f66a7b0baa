#include "core/play/computer.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "core/play/htp_client.h"

struct hex_computer {
    const hex_seat *seat;
    hex_engine *engine;
    hex_htp_client *client;
};

hex_status hex_computer_create(const hex_seat *seat, hex_computer **out, hex_error *err)
{
    *out = NULL;
    hex_computer *computer = calloc(1, sizeof *computer);
    if (!computer || (seat->kind == HEX_SEAT_HTP &&
                      !(computer->client = hex_htp_client_create(hex_seat_entry_of(seat))))) {
        free(computer);
        return HEX_FAIL_MEMORY(err);
    }
    computer->seat = seat;
    *out = computer;
    return HEX_OK;
}

void hex_computer_free(hex_computer *computer)
{
    if (computer) {
        hex_engine_free(computer->engine);
        hex_htp_client_free(computer->client);
        free(computer);
    }
}

hex_engine_options hex_seat_engine_options(const hex_seat_limits *limits, uint64_t seed)
{
    hex_engine_options options = HEX_INIT(hex_engine_options);
    options.level = limits->level;
    options.threads = limits->threads;
    options.seed = seed;
    return options;
}

hex_engine_limits hex_seat_engine_limits(const hex_seat_limits *limits,
                                         const hex_move_request *request)
{
    hex_engine_limits made = HEX_INIT(hex_engine_limits);
    made.seconds = limits->seconds;
    made.simulations = limits->playouts;
    made.analyse = request->analyse;
    made.progress = request->progress;
    made.context = request->context;
    hex_clock_limit(&request->clock, request->game, &made);
    return made;
}

uint64_t hex_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}

hex_status hex_computer_new_game(hex_computer *computer, const hex_move_request *request,
                                 uint64_t seed, hex_error *warning, hex_error *err)
{
    hex_error_set(warning, "%s", "");
    if (computer->client) {
        return hex_htp_client_new_game(computer->client, request, seed, warning, err);
    }
    hex_engine_options options = hex_seat_engine_options(&computer->seat->limits, seed);
    hex_engine *engine = NULL;
    HEX_TRY(hex_engine_create(computer->seat->word, &options, &engine, err));
    hex_engine_free(computer->engine);
    computer->engine = engine;
    return HEX_OK;
}

hex_status hex_computer_choose(hex_computer *computer, const hex_move_request *request,
                               hex_move_reply *out, hex_error *err)
{
    *out = (hex_move_reply){.choice = {.struct_size = sizeof out->choice, .chance = -1}};
    if (hex_game_is_over(request->game)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "the game is over");
    }
    if (computer->client) {
        return hex_htp_client_choose(computer->client, request, out, err);
    }
    hex_engine_limits limits = hex_seat_engine_limits(&computer->seat->limits, request);
    HEX_TRY(hex_engine_choose(computer->engine, request->game, &limits, &out->choice, err));
    out->choice.move.player = hex_game_to_move(request->game);
    return HEX_OK;
}

hex_engine *hex_computer_engine(const hex_computer *computer)
{
    return computer->engine;
}
