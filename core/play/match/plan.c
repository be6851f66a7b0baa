#include "core/play/match/plan.h"

#include "core/play/seating.h"

enum { ROUNDS_BY_DEFAULT = 5 };

void hex_match_plan_free(hex_match_plan *plan)
{
    hex_game_free(plan->start);
    hex_seats_free(plan->entries);
    hex_openings_free(&plan->openings);
}

static hex_status read_entries(hex_match_plan *plan, const hex_match_options *options,
                               hex_error *err)
{
    HEX_TRY(hex_seating_parse(options->seats, plan->start, &options->limits, &plan->entries, err));
    for (int index = 0; index < plan->players; index++) {
        hex_seat_entry *entry = hex_seats_entry(plan->entries, index);
        if (entry->seat.kind == HEX_SEAT_HUMAN) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "a match is for programs; a human seat belongs in `ndhex play`");
        }
        entry->threads_by_default = entry->seat.limits.threads == 0;
        entry->seat.limits.threads += entry->threads_by_default;
    }
    return HEX_OK;
}

hex_status hex_match_plan_read(hex_match_plan *plan, const hex_game *start,
                               const hex_match_options *options, hex_error *err)
{
    *plan = (hex_match_plan){.players = hex_game_players(start),
                             .seed = options->seed,
                             .random_moves = options->random_moves,
                             .adjudication = options->adjudication};
    if (options->games > HEX_MAX_SERIES || options->random_moves > HEX_MAX_RANDOM_MOVES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a match has at most %d games and %d random moves",
                        HEX_MAX_SERIES, HEX_MAX_RANDOM_MOVES);
    }
    if (options->random_moves < 0 || options->opening_moves < 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a number of moves cannot be negative");
    }
    if (hex_game_is_over(start)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL,
                        "the game is already over, so a match cannot start from it");
    }
    HEX_TRY(hex_game_copy(start, &plan->start, err));
    HEX_TRY(read_entries(plan, options, err));
    HEX_TRY(options->clock ? hex_time_control_parse(options->clock, &plan->control, err) : HEX_OK);
    if (options->openings) {
        HEX_TRY(hex_openings_read(&plan->openings, options->openings, start, options->opening_moves,
                                  err));
    }
    size_t rounds = plan->openings.count ? plan->openings.count : ROUNDS_BY_DEFAULT;
    plan->games = options->games ? options->games : rounds * (size_t)plan->players;
    return HEX_OK;
}

/* Saved matches go on with these seeds, so this is not hex_mix. */
static uint64_t scramble(uint64_t value)
{
    for (int round = 0; round < 3; round++) {
        value = (value ^ value >> 32) * UINT64_C(0xd6e8feb86659fd93) + 1;
    }
    return value ^ value >> 32;
}

uint64_t hex_match_seed(const hex_match_plan *plan, uint64_t game, uint64_t use)
{
    return scramble(scramble(scramble(plan->seed) + game) + use);
}

/* Stops short of a stone that would end the game. */
static hex_status play_at_random(hex_game *game, int moves, uint64_t seed, hex_error *err)
{
    hex_engine_options options = HEX_INIT(hex_engine_options);
    options.seed = seed;
    hex_engine *dice;
    HEX_TRY(hex_engine_create("random", &options, &dice, err));
    hex_status status = HEX_OK;
    for (; status == HEX_OK && moves > 0 && !hex_game_is_over(game); moves--) {
        hex_choice choice = HEX_INIT(hex_choice);
        status = hex_engine_choose(dice, game, NULL, &choice, err);
        status = status == HEX_OK ? hex_game_apply(game, choice.move, err) : status;
    }
    if (hex_game_is_over(game)) {
        hex_game_undo(game);
    }
    hex_engine_free(dice);
    return status;
}

hex_status hex_match_opening(const hex_match_plan *plan, uint64_t game, hex_record **out,
                             hex_error *err)
{
    uint64_t round = game / (uint64_t)plan->players;
    hex_game *position = NULL;
    HEX_TRY(hex_game_copy(plan->start, &position, err));
    hex_status status = HEX_OK;
    if (plan->openings.count > 0) {
        status = hex_openings_play(&plan->openings, round % plan->openings.count, position, err);
    }
    if (status == HEX_OK && plan->random_moves > 0) {
        uint64_t seed = hex_match_seed(plan, round, UINT64_MAX);
        status = play_at_random(position, plan->random_moves, seed, err);
    }
    status = status == HEX_OK ? hex_record_from_game(position, out, err) : status;
    hex_game_free(position);
    return status;
}
