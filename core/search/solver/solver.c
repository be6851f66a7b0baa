#include <ndhex/solve.h>

#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/threads.h"
#include "core/records/checkpoint.h"
#include "core/search/solver/pie.h"

#define DEFAULT_TABLE_BYTES (UINT64_C(256) << 20)
#define DEFAULT_CHECKPOINT_SECONDS 60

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
    if (!(options->checkpoint_seconds > 0)) {
        options->checkpoint_seconds = DEFAULT_CHECKPOINT_SECONDS;
    }
    return hex_resolve_threads(&options->threads, err);
}

typedef struct {
    hex_solve_options options;
    hex_solver_limits limits;
    hex_checkpoint_file file;
    double saved_at;
    hex_status saved; /* A save that fails stops the search. */
    hex_error *err;
} solve_call;

static bool report_progress(void *context, double done)
{
    solve_call *call = context;
    const hex_solve_options *options = &call->options;
    if (options->checkpoint && hex_seconds() - call->saved_at >= options->checkpoint_seconds) {
        call->saved = hex_checkpoint_save(&call->file, call->err);
        call->saved_at = hex_seconds();
    }
    if (options->progress && options->nodes_so_far) {
        *options->nodes_so_far = call->limits.nodes;
    }
    return call->saved == HEX_OK &&
           (!options->progress || options->progress(options->context, done));
}

static hex_status solve_from_checkpoint(solve_call *call, const hex_game *game,
                                        hex_solution *solution)
{
    hex_saved_table *table = call->limits.saved = hex_saved_table_create(game);
    if (!table) {
        return HEX_FAIL_MEMORY(call->err);
    }
    call->file = (hex_checkpoint_file){hex_saved_table_write, hex_saved_table_read, table,
                                       .path = call->options.checkpoint};
    hex_status status = hex_checkpoint_resume(&call->file, call->err);
    if (status == HEX_OK) {
        solution->resumed = hex_saved_table_count(table);
        call->saved_at = hex_seconds();
        status = hex_solve_with_pie(game, &call->options, &call->limits, solution, call->err);
        /* What was found before a failure is worth keeping. */
        if (call->saved == HEX_OK) {
            call->saved = hex_checkpoint_save(&call->file, status == HEX_OK ? call->err : NULL);
        }
    }
    hex_lock_free(call->file.lock);
    hex_saved_table_free(table);
    return status == HEX_OK ? call->saved : status;
}

hex_status hex_solve(const hex_game *game, const hex_solve_options *options, hex_solution *out,
                     hex_error *err)
{
    solve_call call = {.err = err};
    hex_solve_options *own = &call.options;
    HEX_TRY(hex_struct_check(out, err));
    HEX_TRY(hex_struct_read(own, sizeof *own, options, err));
    HEX_TRY(check_request(game, own, err));
    call.limits = (hex_solver_limits){
        .threads = own->threads,
        .table_bytes = own->table_bytes ? own->table_bytes : DEFAULT_TABLE_BYTES,
        .most_nodes = own->nodes ? own->nodes : UINT64_MAX,
        .done = -1,
    };
    hex_deadline_start(&call.limits.deadline, own->seconds,
                       own->progress || own->checkpoint ? report_progress : NULL, &call);
    hex_solution solution;
    hex_status status = hex_solution_init(&solution, game, err);
    if (status == HEX_OK) {
        status = own->checkpoint ? solve_from_checkpoint(&call, game, &solution)
                                 : hex_solve_with_pie(game, own, &call.limits, &solution, err);
    }
    if (status != HEX_OK) {
        hex_solution_free(&solution);
        return status;
    }
    solution.nodes = call.limits.nodes;
    solution.seconds = hex_deadline_elapsed(&call.limits.deadline);
    solution.line.count = own->skip_best ? 0 : solution.line.count;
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
