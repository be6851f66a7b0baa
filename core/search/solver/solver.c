#include <ndhex/solve.h>

#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/threads.h"
#include "core/search/solver/pie.h"

#define DEFAULT_TABLE_BYTES (UINT64_C(256) << 20)

static hex_status check_request(const hex_game *game, hex_solve_options *options, hex_error *err)
{
    unsigned everybody = (1U << hex_game_players(game)) - 1;
    if (hex_game_empty_count(game) > HEX_MAX_SOLVE_CELLS && !hex_game_is_over(game) &&
        !hex_pie_decides(game)) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%zu cells are empty; the solver takes up to %d",
                        hex_game_empty_count(game), HEX_MAX_SOLVE_CELLS);
    }
    if (options->table_bytes > HEX_MAX_SOLVE_BYTES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "a table of %" PRIu64 " bytes; the solver takes up to %" PRIu64,
                        options->table_bytes, HEX_MAX_SOLVE_BYTES);
    }
    if (options->players & ~everybody) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no player %d in a game for %d",
                        __builtin_ctz(options->players & ~everybody) + 1, hex_game_players(game));
    }
    if (!(options->seconds >= 0)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the time limit must be 0 or more seconds");
    }
    options->players = options->players ? options->players : everybody;
    options->players |= options->all && !hex_game_is_over(game) ? 1U << hex_game_to_move(game) : 0;
    return hex_resolve_threads(&options->threads, err);
}

typedef struct {
    const hex_solve_options *options;
    const hex_solver_limits *limits;
} progress_source;

static bool report_progress(void *context, double done)
{
    const progress_source *source = context;
    if (source->options->nodes_so_far) {
        *source->options->nodes_so_far = source->limits->nodes;
    }
    return source->options->progress(source->options->context, done);
}

hex_status hex_solve(const hex_game *game, const hex_solve_options *options, hex_solution *out,
                     hex_error *err)
{
    hex_solve_options own;
    HEX_TRY(hex_struct_check(out, err));
    HEX_TRY(hex_struct_read(&own, sizeof own, options, err));
    HEX_TRY(check_request(game, &own, err));
    hex_solver_limits limits = {
        .threads = own.threads,
        .table_bytes = own.table_bytes ? own.table_bytes : DEFAULT_TABLE_BYTES,
        .most_nodes = own.nodes ? own.nodes : UINT64_MAX,
        .done = -1,
    };
    progress_source source = {&own, &limits};
    hex_deadline_start(&limits.deadline, own.seconds, own.progress ? report_progress : NULL,
                       &source);
    hex_solution solution;
    hex_status status = hex_solution_init(&solution, game, err);
    if (status == HEX_OK) {
        status = hex_solve_with_pie(game, &own, &limits, &solution, err);
    }
    if (status != HEX_OK) {
        hex_solution_free(&solution);
        return status;
    }
    solution.nodes = limits.nodes;
    solution.seconds = hex_deadline_elapsed(&limits.deadline);
    solution.line.count = own.skip_best ? 0 : solution.line.count;
    if (solution.winner != HEX_NO_PLAYER && !hex_game_is_over(game)) {
        solution.all_moves_lose = solution.winner != hex_game_to_move(game);
    }
    hex_struct_write(out, &solution, sizeof solution);
    return HEX_OK;
}

void hex_solution_free(hex_solution *solution)
{
    if (solution) {
        free(solution->line.moves);
        free(solution->winning.moves);
        free(solution->unsettled.moves);
        solution->line = solution->winning = solution->unsettled = (hex_moves){0};
    }
}
