#include "core/experiments/count/count.h"

#include <stdlib.h>
#include <string.h>

#include "base/threads.h"
#include "core/experiments/count/numbers.h"
#include "core/experiments/count/product.h"
#include "core/experiments/fill/colours/shares.h"
#include "core/experiments/shared.h"

/* The guess at the work is seldom too high by this factor. */
#define HOPELESS 100.0

#define SECONDS_TO_FIND_A_SIZE 1.0

typedef struct {
    hex_count_options options;
    hex_count_order order;
    hex_deadline deadline;
    hex_count_budget budget;
    hex_decision_diagram diagrams[HEX_MAX_PLAYERS];
    double diagram_share; /* Of the whole work. */
    atomic_int next_player;
    hex_count_result result;
} count_run;

static hex_status read_request(count_run *run, const hex_board *board,
                               const hex_count_options *given, hex_error *err)
{
    hex_count_options *options = &run->options;
    HEX_TRY(hex_struct_read(options, sizeof *options, given, err));
    HEX_TRY(hex_resolve_threads(&options->threads, err));
    HEX_TRY(hex_resolve_players(board, &options->players, err));
    options->memory = options->memory ? options->memory : hex_usual_memory();
    hex_shares shares;
    HEX_TRY(hex_shares_start(&shares, 0, options->players, options->weights, err));
    run->result.players = options->players;
    memcpy(run->result.weights, shares.parts, (size_t)options->players * sizeof *shares.parts);
    return hex_count_order_choose(board, &run->order, err);
}

hex_status hex_count_check(const hex_board *board, const hex_count_options *options, hex_error *err)
{
    count_run run = {0};
    hex_status status = read_request(&run, board, options, err);
    free(run.order.cells);
    return status;
}

static void build_diagrams(void *context, int thread)
{
    (void)thread;
    count_run *run = context;
    for (int player = run->next_player++; player < run->options.players;
         player = run->next_player++) {
        hex_decision_diagram *diagram = &run->diagrams[player];
        if (!hex_decision_diagram_build(diagram, &run->order, player, run->diagram_share,
                                        &run->budget) ||
            (run->options.by_stones &&
             !hex_count_by_stones(diagram, &run->budget, &run->result.by_stones[player]))) {
            return;
        }
    }
}

static hex_status count_fills(count_run *run, const hex_board *board, hex_error *err)
{
    int players = run->options.players;
    int threads = run->options.threads;
    /* Two players' diagrams are often each other's complement, so their product is no larger. */
    run->diagram_share = players == 2 ? 0.8 : 0.1;
    HEX_TRY(hex_threads_run(threads < players ? threads : players, build_diagrams, run,
                            &run->deadline, err));
    hex_count_symmetries symmetries = hex_count_symmetries_of(board, players, run->result.weights);
    hex_product product = {&run->order, run->diagrams,      players,      run->result.weights,
                           threads,     run->diagram_share, &run->budget, &symmetries};
    size_t limbs = hex_product_limbs(&product, run->order.count);
    mp_limb_t *by_winners =
        hex_count_take(&run->budget, limbs * (size_t)(players + 1), sizeof *by_winners);
    hex_status status = HEX_OK;
    if (hex_count_poll(&run->budget, -1)) {
        status = hex_product_count(&product, by_winners, err);
    }
    run->result.complete =
        status == HEX_OK && hex_count_poll(&run->budget, -1) &&
        hex_count_report(run->diagrams, by_winners, limbs, &run->budget, &run->result);
    hex_count_give_back(&run->budget, by_winners);
    return status;
}

static hex_status report_budget(const count_run *run, const hex_board *board, hex_error *err)
{
    if (run->budget.state == HEX_COUNT_PAST_MEMORY) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "counting %s takes more than %.4g MB of memory: it had reached %llu states "
                        "for one cell",
                        hex_size_name(board).text, (double)run->options.memory / 1e6,
                        (unsigned long long)run->budget.peak_states);
    }
    if (run->budget.state == HEX_COUNT_PAST_WORK) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%s is slow to count", hex_size_name(board).text);
    }
    return run->budget.state == HEX_COUNT_NO_MEMORY ? HEX_FAIL_MEMORY(err) : HEX_OK;
}

hex_status hex_count_within(const hex_board *board, const hex_count_options *options,
                            uint64_t most_work, hex_count_result *result, hex_error *err)
{
    count_run run = {.result = HEX_INIT(hex_count_result)};
    HEX_TRY(hex_struct_check(result, err));
    hex_struct_write(result, &run.result, sizeof run.result);
    HEX_TRY(read_request(&run, board, options, err));
    hex_deadline_start(&run.deadline, 0, run.options.progress, run.options.context);
    run.budget = (hex_count_budget){run.options.memory, most_work, .deadline = &run.deadline};
    if (most_work < UINT64_MAX && run.order.work > HOPELESS * (double)most_work) {
        run.budget.state = HEX_COUNT_PAST_WORK;
    }
    hex_status status = count_fills(&run, board, err);
    status = status == HEX_OK ? report_budget(&run, board, err) : status;
    for (int player = 0; player < run.options.players; player++) {
        hex_decision_diagram_free(&run.diagrams[player], &run.budget);
    }
    free(run.order.cells);
    if (!run.result.complete) {
        hex_count_result_free(&run.result);
    }
    run.result.states = run.budget.peak_states;
    run.result.memory = run.budget.peak_bytes;
    hex_struct_write(result, &run.result, sizeof run.result);
    return status;
}

/* Lengthens the shortest side that is still below the board's. False when none is. */
static bool lengthen(const hex_board *board, int *extents)
{
    int shortest = -1;
    for (int axis = hex_board_dimensions(board); axis-- > 0;) {
        if (extents[axis] < hex_board_extent(board, axis) &&
            (shortest < 0 || extents[axis] < extents[shortest])) {
            shortest = axis;
        }
    }
    return shortest >= 0 && extents[shortest]++;
}

/* Counts ever larger parts of the board, so that the size which the message names does fit. */
static void name_a_size_that_fits(const hex_board *board, const hex_count_options *given,
                                  hex_error *err)
{
    hex_count_options options;
    hex_struct_read(&options, sizeof options, given, NULL);
    hex_deadline deadline;
    hex_deadline_start(&deadline, SECONDS_TO_FIND_A_SIZE, options.progress, options.context);
    options.struct_size = sizeof options;
    options.progress = hex_deadline_progress;
    options.context = &deadline;
    int extents[HEX_MAX_DIMENSIONS] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    hex_name fits = {""};
    for (bool going = true; going;) {
        hex_board *part = NULL;
        hex_count_result result = HEX_INIT(hex_count_result);
        if (hex_board_create_resized(board, extents, &part, NULL) == HEX_OK) {
            hex_count_within(part, &options, UINT64_MAX, &result, NULL);
        }
        fits = result.complete ? hex_size_name(part) : fits;
        going = result.complete && lengthen(board, extents);
        hex_count_result_free(&result);
        hex_board_free(part);
    }
    if (*fits.text) {
        hex_error cause = *err;
        hex_error_set(err, "%s. %s fits", cause.message, fits.text);
    }
}

hex_status hex_count(const hex_board *board, const hex_count_options *options,
                     hex_count_result *result, hex_error *err)
{
    hex_status status = hex_count_within(board, options, UINT64_MAX, result, err);
    if (status == HEX_ERR_TOO_LARGE && err) {
        name_a_size_that_fits(board, options, err);
    }
    return status;
}

static void free_number(hex_count_number *number)
{
    free(number->digits);
    *number = (hex_count_number){0};
}

void hex_count_result_free(hex_count_result *result)
{
    if (!result) {
        return;
    }
    free_number(&result->fills);
    for (int winners = 0; winners <= HEX_MAX_PLAYERS; winners++) {
        free_number(&result->winner_counts[winners]);
    }
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        free_number(&result->crossings[player]);
        for (hex_count_number *term = result->by_stones[player]; term && term->digits; term++) {
            free_number(term);
        }
        free(result->by_stones[player]);
        result->by_stones[player] = NULL;
    }
}
