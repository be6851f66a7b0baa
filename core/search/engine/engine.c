/* The public interface: it checks what goes into an engine, and what comes out. */
#include <ndhex/engine.h>

#include <stdlib.h>

#include "base/buffer.h"
#include "base/text.h"
#include "base/threads.h"
#include "core/search/engine/kinds.h"
#include "core/search/evaluation/network/weights.h"

enum { DEFAULT_MEBIBYTES = 256 };

struct hex_engine {
    hex_engine_methods methods;
    void *state;
    bool has_chosen;
    hex_choice choice;
};

#define KIND_ENTRY(name) &hex_##name##_kind,
static const hex_engine_kind *const kinds[] = {HEX_ENGINE_KINDS(KIND_ENTRY)};
enum { KIND_COUNT = sizeof kinds / sizeof(const hex_engine_kind *) };

const char *hex_engine_kind_name(size_t index)
{
    return index < KIND_COUNT ? kinds[index]->name : NULL;
}

const char *hex_engine_kind_summary(size_t index)
{
    return index < KIND_COUNT ? kinds[index]->summary : NULL;
}

bool hex_engine_kind_thinks(size_t index)
{
    return index < KIND_COUNT && kinds[index]->thinks;
}

bool hex_engine_kind_has_levels(size_t index)
{
    return index < KIND_COUNT && kinds[index]->has_levels;
}

static hex_status refuse_kind(const char *kind, hex_error *err)
{
    hex_buffer names = {0};
    for (size_t index = 0; index < KIND_COUNT; index++) {
        hex_buffer_printf(&names, "%s%s", index ? ", " : "", kinds[index]->name);
    }
    hex_error_set(err, "there is no engine '%.40s'; the kinds are %s", kind,
                  names.failed ? "listed in the manual" : names.data);
    hex_buffer_free(&names);
    return HEX_ERR_ARGUMENT;
}

static hex_status read_options(hex_engine_options *options, const hex_engine_options *given,
                               hex_error *err)
{
    HEX_TRY(hex_struct_read(options, sizeof *options, given, err));
    if (options->level < 0 || options->level > HEX_MAX_LEVEL) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no level %d; levels run from 1 to %d",
                        options->level, HEX_MAX_LEVEL);
    }
    if (options->mebibytes < 0 || options->mebibytes > HEX_MAX_ENGINE_MEBIBYTES) {
        return HEX_FAIL(err, options->mebibytes < 0 ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                        "an engine cannot take %d MiB; it takes from 1 to %d", options->mebibytes,
                        HEX_MAX_ENGINE_MEBIBYTES);
    }
    if ((size_t)options->mebibytes > SIZE_MAX >> 20) {
        return HEX_FAIL_MEMORY(err);
    }
    if (options->weights && options->weights_size != sizeof(hex_net)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the weights have %zu bytes; this network has %zu",
                        options->weights_size, sizeof(hex_net));
    }
    options->level = options->level ? options->level : HEX_MAX_LEVEL;
    options->mebibytes = options->mebibytes ? options->mebibytes : DEFAULT_MEBIBYTES;
    return hex_resolve_threads(&options->threads, err);
}

hex_status hex_engine_create(const char *kind, const hex_engine_options *options, hex_engine **out,
                             hex_error *err)
{
    *out = NULL;
    size_t index = 0;
    while (kind && index < KIND_COUNT && !hex_same_word(kind, kinds[index]->name)) {
        index++;
    }
    if (index == KIND_COUNT) {
        return refuse_kind(kind, err);
    }
    hex_engine_options own;
    HEX_TRY(read_options(&own, options, err));
    void *state = kinds[index]->create(&own);
    if (!state) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_status status = hex_engine_create_custom(&kinds[index]->methods, state, out, err);
    if (status != HEX_OK) {
        kinds[index]->methods.release(state);
    }
    return status;
}

hex_status hex_engine_create_custom(const hex_engine_methods *methods, void *state,
                                    hex_engine **out, hex_error *err)
{
    *out = NULL;
    hex_engine_methods own;
    HEX_TRY(hex_struct_read(&own, sizeof own, methods, err));
    if (!own.choose) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "an engine needs a choose function");
    }
    *out = malloc(sizeof **out);
    if (!*out) {
        return HEX_FAIL_MEMORY(err);
    }
    **out = (hex_engine){.methods = own, .state = state};
    return HEX_OK;
}

void hex_engine_free(hex_engine *engine)
{
    if (engine && engine->methods.release) {
        engine->methods.release(engine->state);
    }
    free(engine);
}

static hex_status check_seconds(double seconds, hex_error *err)
{
    if (seconds >= 0 && seconds <= HEX_MAX_ENGINE_SECONDS) {
        return HEX_OK;
    }
    return HEX_FAIL(err, seconds > 0 ? HEX_ERR_TOO_LARGE : HEX_ERR_ARGUMENT,
                    "an engine cannot think for %g seconds; the most is %.0f", seconds,
                    HEX_MAX_ENGINE_SECONDS);
}

static hex_choice blank_choice(int player)
{
    hex_choice choice = {.struct_size = sizeof choice,
                         .move = {HEX_MOVE_PLACE, player, HEX_NO_CELL},
                         .chance = -1,
                         .forced_winner = HEX_NO_PLAYER};
    for (int other = 0; other < HEX_MAX_PLAYERS; other++) {
        choice.chances[other] = -1;
    }
    return choice;
}

static hex_status check_choice(const hex_game *game, hex_choice *choice, hex_error *err)
{
    hex_action *move = &choice->move;
    move->player = move->player == HEX_NO_PLAYER ? hex_game_to_move(game) : move->player;
    if (move->kind >= HEX_EDIT_STONE || move->player != hex_game_to_move(game)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "the engine chose no move of the player to move");
    }
    if (choice->line_length > HEX_LINE_MOVES) {
        choice->line_length = HEX_LINE_MOVES;
    }
    if (hex_game_check(game, *move, err) != HEX_OK) {
        hex_error_prefix(err, "the engine chose an illegal move");
        return HEX_ERR_ILLEGAL;
    }
    return HEX_OK;
}

hex_status hex_engine_choose(hex_engine *engine, const hex_game *game,
                             const hex_engine_limits *limits, hex_choice *out, hex_error *err)
{
    double started = hex_seconds();
    engine->has_chosen = false;
    hex_engine_limits own;
    HEX_TRY(hex_struct_read(&own, sizeof own, limits, err));
    HEX_TRY(hex_struct_check(out, err));
    HEX_TRY(check_seconds(own.seconds, err));
    HEX_TRY(check_seconds(own.clock, err));
    if (hex_game_is_over(game)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "the game is over");
    }
    own.struct_size = sizeof own;
    hex_choice *choice = &engine->choice;
    *choice = blank_choice(hex_game_to_move(game));
    /* A caller's engine may write its message without asking whether one is wanted. */
    hex_error unwanted;
    HEX_TRY(engine->methods.choose(engine->state, game, &own, choice, err ? err : &unwanted));
    HEX_TRY(check_choice(game, choice, err));
    choice->chances[choice->move.player] = choice->chance;
    choice->seconds = hex_seconds() - started;
    engine->has_chosen = true;
    hex_struct_write(out, choice, sizeof *choice);
    return HEX_OK;
}

bool hex_engine_candidate(const hex_engine *engine, size_t rank, hex_choice *out)
{
    if (!engine->has_chosen || hex_struct_check(out, NULL) != HEX_OK) {
        return false;
    }
    hex_choice candidate = engine->choice;
    if (engine->methods.candidate) {
        candidate = blank_choice(engine->choice.move.player);
        candidate.simulations = engine->choice.simulations;
        candidate.forced_winner = engine->choice.forced_winner;
        candidate.seconds = engine->choice.seconds;
    }
    bool found = engine->methods.candidate
                     ? engine->methods.candidate(engine->state, rank, &candidate)
                     : rank == 0;
    if (found) {
        candidate.chances[engine->choice.move.player] = candidate.chance;
        hex_struct_write(out, &candidate, sizeof candidate);
    }
    return found;
}
