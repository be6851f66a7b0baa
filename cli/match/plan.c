#include "cli/match/plan.h"

#include <stdlib.h>
#include <string.h>

#include <ndhex/record.h>

#include "cli/seats/error.h"

void match_plan_free(match_plan *plan)
{
    hex_game_free(plan->start);
    cli_seats_free(&plan->entries);
    hex_bytes_free(&plan->opening_text);
    free((void *)plan->openings);
}

static uint64_t scramble(uint64_t value)
{
    for (int round = 0; round < 3; round++) {
        value = (value ^ value >> 32) * UINT64_C(0xd6e8feb86659fd93) + 1;
    }
    return value ^ value >> 32;
}

uint64_t match_seed(const match_plan *plan, uint64_t game, uint64_t use)
{
    return scramble(scramble(scramble(plan->seed) + game) + use);
}

static hex_status check_opening(const match_plan *plan, const char *moves, hex_error *err)
{
    hex_game *game;
    CLI_TRY(hex_game_copy(plan->start, &game, err));
    hex_status status = hex_game_play_list(game, moves, err);
    if (status == HEX_OK && hex_game_is_over(game)) {
        status = CLI_ERROR(err, HEX_ERR_FORMAT, "the opening ends the game");
    }
    hex_game_free(game);
    return status;
}

static hex_status split_openings(match_plan *plan, const char *path, hex_error *err)
{
    size_t number = 0;
    for (char *rest = plan->opening_text.data, *line; (line = strsep(&rest, "\n"));) {
        number++;
        line[strcspn(line, "#")] = '\0';
        line += strspn(line, " \t");
        if (*line == '\0') {
            continue;
        }
        if (plan->opening_count == MATCH_MAX_OPENINGS) {
            return CLI_ERROR(err, HEX_ERR_TOO_LARGE, "%s holds more than %d openings", path,
                             MATCH_MAX_OPENINGS);
        }
        hex_status status = check_opening(plan, line, err);
        if (status != HEX_OK) {
            return CLI_ERROR(err, status == HEX_ERR_MEMORY ? status : HEX_ERR_FORMAT,
                             "%s: line %zu: %s", path, number, err->message);
        }
        plan->openings[plan->opening_count++] = line;
    }
    return plan->opening_count > 0 ? HEX_OK
                                   : CLI_ERROR(err, HEX_ERR_FORMAT,
                                               "%s holds no opening; write one on each line", path);
}

hex_status match_read_openings(match_plan *plan, const char *path, hex_error *err)
{
    hex_bytes file;
    CLI_TRY(hex_file_read(path, &file, err));
    hex_status status = hex_text_decode(file.data, file.size, &plan->opening_text, err);
    hex_bytes_free(&file);
    if (status != HEX_OK) {
        return CLI_ERROR(err, status, "%s: %s", path, err->message);
    }
    plan->openings = (const char **)calloc(MATCH_MAX_OPENINGS, sizeof *plan->openings);
    return plan->openings ? split_openings(plan, path, err) : CLI_ERROR_MEMORY(err);
}

/* Stops short of a stone that would end the game. */
static hex_status play_at_random(hex_game *game, int moves, uint64_t seed, hex_error *err)
{
    hex_engine_options options = HEX_INIT(hex_engine_options);
    options.seed = seed;
    hex_engine *dice;
    CLI_TRY(hex_engine_create("random", &options, &dice, err));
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

hex_status match_opening(const match_plan *plan, uint64_t game, hex_game **out, hex_error *err)
{
    uint64_t round = game / plan->entries.count;
    CLI_TRY(hex_game_copy(plan->start, out, err));
    hex_status status = HEX_OK;
    if (plan->opening_count > 0) {
        status = hex_game_play_list(*out, plan->openings[round % plan->opening_count], err);
    }
    if (status == HEX_OK && plan->random_moves > 0) {
        status = play_at_random(*out, plan->random_moves, match_seed(plan, round, UINT64_MAX), err);
    }
    if (status != HEX_OK) {
        hex_game_free(*out);
        *out = NULL;
    }
    return status;
}
