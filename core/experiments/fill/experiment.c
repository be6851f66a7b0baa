/* Checks the options, and picks the method that will judge the fills. */
#include "core/experiments/fill/experiment.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "base/threads.h"
#include "core/experiments/shared.h"

static const char tiles_kernel[] = "tiles";
static const char reference_kernel[] = "reference";

const char *hex_fill_kernel_name(size_t index)
{
    size_t sets = 0;
    while (hex_isa_at(sets)) {
        sets++;
    }
    return index < sets        ? hex_isa_at(index)->name
           : index == sets     ? tiles_kernel
           : index == sets + 1 ? reference_kernel
                               : NULL;
}

static hex_status find_kernel(const char *name, size_t *index, hex_error *err)
{
    char list[80] = "";
    for (*index = 0; hex_fill_kernel_name(*index); ++*index) {
        const char *kernel = hex_fill_kernel_name(*index);
        if (hex_same_word(name, kernel)) {
            return HEX_OK;
        }
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", used > 0 ? ", " : "", kernel);
    }
    return HEX_FAIL(err, HEX_ERR_UNSUPPORTED, "no kernel '%.40s' runs on this machine; it has %s",
                    name, list);
}

static hex_status check_cells(const hex_board *board, uint64_t limit, const char *what,
                              hex_error *err)
{
    if (hex_board_cells(board) > limit) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "%s has %" PRIu64 " cells, and %s takes at most %" PRIu64,
                        hex_size_name(board).text, hex_board_cells(board), what, limit);
    }
    return HEX_OK;
}

static hex_status choose_method(hex_fill *fill, hex_error *err)
{
    bool from_gsl = fill->colours.scheme == HEX_COLOURS_FROM_GSL;
    const char *usual = from_gsl ? reference_kernel : hex_fill_kernel_name(0);
    size_t index = 0;
    HEX_TRY(find_kernel(fill->settings.kernel ? fill->settings.kernel : usual, &index, err));
    const char *kernel = hex_fill_kernel_name(index);
    fill->settings.kernel = kernel;
    if (kernel == reference_kernel) {
        HEX_TRY(check_cells(fill->board, HEX_MAX_REFERENCE_CELLS, "the reference kernel", err));
        fill->method = &hex_fill_by_union_find;
    } else if (from_gsl) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "the generator %s works with the reference kernel only, not with %s",
                        fill->settings.rng, kernel);
    } else if (kernel != tiles_kernel && hex_can_slice(&fill->colours)) {
        fill->method = &hex_fill_by_slices;
    } else if (kernel != tiles_kernel && hex_can_walk_hulls(&fill->colours)) {
        fill->method = &hex_fill_by_hulls;
    } else {
        fill->method = &hex_fill_by_tiles;
    }
    fill->isa = hex_isa_at(hex_isa_at(index) ? index : 0);
    fill->plan = fill->method->plan(&fill->colours, fill->isa);
    return fill->plan ? HEX_OK : HEX_FAIL_MEMORY(err);
}

/* Each thread floods a board of its own, and together they keep to half of the machine. */
static int threads_that_fit(const hex_fill *fill)
{
    double room = (double)hex_usual_memory() / (double)fill->method->worker_bytes(&fill->colours);
    if (room >= fill->settings.threads) {
        return fill->settings.threads;
    }
    return room < 1 ? 1 : (int)room;
}

static hex_status set_up(hex_fill *fill, const hex_fill_options *options, hex_error *err)
{
    hex_fill_options *settings = &fill->settings;
    HEX_TRY(hex_struct_read(settings, sizeof *settings, options, err));
    HEX_TRY(hex_resolve_threads(&settings->threads, err));
    HEX_TRY(check_cells(fill->board, HEX_MAX_FILL_CELLS, "a fill", err));
    HEX_TRY(hex_resolve_players(fill->board, &settings->players, err));
    HEX_TRY(hex_colours_start(&fill->colours, fill->board, settings, err));
    const hex_shares *shares = &fill->colours.shares;
    for (int player = 0; player < settings->players; player++) {
        settings->weights[player] = (double)shares->parts[player] / (double)shares->total;
    }
    settings->rng = fill->colours.gsl ? fill->colours.gsl->name : hex_fill_rng_name(0);
    HEX_TRY(choose_method(fill, err));
    settings->threads = threads_that_fit(fill);
    fill->chunk_size = fill->method->grain;
    fill->workers = calloc((size_t)settings->threads, sizeof *fill->workers);
    return fill->workers ? HEX_OK : HEX_FAIL_MEMORY(err);
}

/* `given` is NULL, or `count` positions that take the place of the random fills. */
static hex_status create(const hex_board *board, const hex_fill_options *options,
                         const int8_t *given, size_t count, hex_fill **out, hex_error *err)
{
    *out = NULL;
    hex_fill *fill = aligned_alloc(_Alignof(hex_fill), sizeof *fill);
    if (!fill) {
        return HEX_FAIL_MEMORY(err);
    }
    *fill =
        (hex_fill){.board = hex_board_retain(board), .colours = {.given = given, .total = count}};
    hex_status status = set_up(fill, options, err);
    if (status != HEX_OK) {
        hex_fill_free(fill);
        return status;
    }
    *out = fill;
    return HEX_OK;
}

hex_status hex_fill_create(const hex_board *board, const hex_fill_options *options, hex_fill **out,
                           hex_error *err)
{
    return create(board, options, NULL, 0, out, err);
}

void hex_fill_free(hex_fill *fill)
{
    if (!fill) {
        return;
    }
    for (int thread = 0; fill->workers && thread < fill->settings.threads; thread++) {
        fill->method->free_worker(fill->workers[thread]);
    }
    if (fill->method) {
        fill->method->free_plan(fill->plan);
    }
    free(fill->workers);
    hex_board_free(fill->board);
    free(fill);
}

const hex_fill_options *hex_fill_settings(const hex_fill *fill)
{
    return &fill->settings;
}

uint64_t hex_fill_total(const hex_fill *fill)
{
    return fill->colours.total;
}

hex_status hex_fill_check_range(const hex_fill *fill, uint64_t first, uint64_t count,
                                hex_error *err)
{
    uint64_t total = fill->colours.total;
    if (first > total || count > total - first) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "%" PRIu64 " fill%s from number %" PRIu64
                        " would pass the last, which is number %" PRIu64,
                        count, hex_plural(count), first, total - 1);
    }
    return HEX_OK;
}

hex_status hex_fill_stones(const hex_fill *fill, uint64_t index, int8_t *stones, hex_error *err)
{
    HEX_TRY(hex_fill_check_range(fill, index, 1, err));
    HEX_TRY(check_cells(fill->board, HEX_MAX_REFERENCE_CELLS, "a list of owners", err));
    hex_colour_generator *generator = hex_colour_generator_create(&fill->colours);
    if (!generator) {
        return HEX_FAIL_MEMORY(err);
    }
    memcpy(stones, hex_colour_generator_fill(generator, index, NULL), hex_board_cells(fill->board));
    hex_colour_generator_free(generator);
    return HEX_OK;
}

hex_status hex_fill_replay(const hex_fill *fill, uint64_t index, hex_game **out, hex_error *err)
{
    *out = NULL;
    HEX_TRY(check_cells(fill->board, HEX_MAX_GAME_CELLS, "a game", err));
    int8_t *stones = malloc(hex_board_cells(fill->board));
    hex_status status = stones ? hex_fill_stones(fill, index, stones, err) : HEX_FAIL_MEMORY(err);
    if (status == HEX_OK) {
        status = hex_game_of_fill(fill->board, fill->settings.players, stones, out, err);
    }
    free(stones);
    return status;
}

hex_status hex_fill_referee(const hex_board *board, int players, const int8_t *stones, size_t count,
                            uint16_t *connected, hex_error *err)
{
    hex_fill_options options = {.struct_size = sizeof options, .players = players, .threads = 1};
    hex_fill *fill = NULL;
    HEX_TRY(create(board, &options, stones, count, &fill, err));
    void *worker = fill->workers[0] = fill->method->worker(fill->plan);
    bool judged = worker != NULL;
    for (size_t base = 0; judged && base < count; base += HEX_VERDICT_FILLS) {
        size_t to = count - base < HEX_VERDICT_FILLS ? count - base : HEX_VERDICT_FILLS;
        hex_verdicts verdicts = {.base = base, .to = to};
        judged = fill->method->judge(worker, &verdicts);
        memset(&connected[base], 0, to * sizeof *connected);
        for (int player = 0; player < fill->settings.players; player++) {
            for (size_t i = 0; i < to; i++) {
                connected[base + i] |=
                    (uint16_t)((verdicts.won[player][i / 64] >> i % 64 & 1) << player);
            }
        }
    }
    hex_fill_free(fill);
    return judged ? HEX_OK : HEX_FAIL_MEMORY(err);
}
