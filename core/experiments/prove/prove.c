#include <ndhex/prove.h>

#include <math.h>

#include "core/experiments/prove/parity.h"

/* A first search gets a fraction of the time that the parity argument would take. */
enum { LEMMAS_FOR_A_CONFLICT = 50, NO_LIMIT = -1 };

typedef struct {
    hex_prove_options options;
    hex_formula formula;
    hex_parity_plan plan;
    bool parity_applies;
    hex_sat sat;
    hex_prove_result result;
} proof_attempt;

static void add_to_solver(void *sat, const int *literals, size_t count)
{
    hex_sat_add(sat, literals, count);
}

static hex_sat_answer try_search(proof_attempt *job, int conflicts)
{
    job->result.method = HEX_PROVE_SEARCH;
    hex_sat_open(&job->sat, HEX_SAT_FOR_SEARCH);
    hex_formula_write(&job->formula, add_to_solver, &job->sat);
    return hex_sat_search(&job->sat, conflicts);
}

static hex_sat_answer try_parity(proof_attempt *job)
{
    job->result.method = HEX_PROVE_PARITY;
    hex_sat_open(&job->sat, HEX_SAT_FOR_LEMMAS);
    hex_formula_write(&job->formula, add_to_solver, &job->sat);
    job->result.lemmas = hex_parity_argue(&job->formula, &job->plan, &job->sat);
    return hex_sat_search(&job->sat, 0);
}

static hex_sat_answer settle(proof_attempt *job)
{
    hex_sat_answer answer = HEX_SAT_OPEN;
    if (job->parity_applies && job->options.method == HEX_PROVE_AUTO) {
        answer = try_search(job, (int)(job->plan.lemmas / LEMMAS_FOR_A_CONFLICT));
    }
    if (job->parity_applies && answer == HEX_SAT_OPEN && hex_sat_running(&job->sat)) {
        answer = try_parity(job);
    }
    if (job->options.method != HEX_PROVE_PARITY && answer == HEX_SAT_OPEN &&
        hex_sat_running(&job->sat)) {
        answer = try_search(job, NO_LIMIT);
    }
    return answer;
}

static hex_status report_solver(const hex_sat *sat, hex_error *err)
{
    if (sat->status == HEX_ERR_TOO_LARGE) {
        return HEX_FAIL(err, sat->status, "the proof has grown past %d bytes; go without it",
                        HEX_MAX_PROOF_BYTES);
    }
    return sat->status == HEX_OK ? HEX_OK : HEX_FAIL_MEMORY(err);
}

static hex_status set_up_model(proof_attempt *job, int player, hex_game *game, hex_error *err)
{
    for (hex_cell cell = 0; cell < hex_board_cells(job->formula.board); cell++) {
        int low = hex_formula_variable(&job->formula, cell, player, false);
        int high = hex_formula_variable(&job->formula, cell, player, true);
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER &&
            (hex_sat_value(&job->sat, low) || hex_sat_value(&job->sat, high))) {
            HEX_TRY(hex_game_set_up(game, player, cell, err));
        }
    }
    return HEX_OK;
}

/* The rules judge the model afresh, so a draw rests on neither the solver nor the formula. */
static hex_status read_draw(proof_attempt *job, hex_error *err)
{
    hex_rules rules = HEX_INIT(hex_rules);
    rules.players = job->formula.players;
    HEX_TRY(hex_game_create(job->formula.board, &rules, &job->result.draw, err));
    hex_game *game = job->result.draw;
    for (int player = 0; player < rules.players; player++) {
        HEX_TRY(set_up_model(job, player, game, err));
    }
    HEX_TRY(report_solver(&job->sat, err));
    if (hex_game_empty_count(game) != 0 || hex_game_connected(game) != 0) {
        return HEX_FAIL(err, HEX_ERR_INTERNAL, "the solver's fill is not a draw by the rules");
    }
    job->result.verdict = HEX_VERDICT_DRAW;
    return HEX_OK;
}

static hex_status conclude(proof_attempt *job, hex_sat_answer answer, hex_error *err)
{
    HEX_TRY(report_solver(&job->sat, err));
    if (answer == HEX_SAT_SATISFIABLE) {
        return read_draw(job, err);
    }
    if (answer == HEX_SAT_OPEN) {
        return hex_deadline_stopped(&job->sat.deadline)
                   ? HEX_OK
                   : HEX_FAIL(err, HEX_ERR_INTERNAL, "the solver could not follow the argument");
    }
    job->result.verdict = HEX_VERDICT_NO_DRAW;
    return job->options.keep_proof ? hex_buffer_finish(&job->sat.proof, &job->result.proof, err)
                                   : HEX_OK;
}

static hex_status choose_method(proof_attempt *job, hex_error *err)
{
    const hex_board *board = job->formula.board;
    hex_prove_method method = job->options.method;
    if (method != HEX_PROVE_AUTO && method != HEX_PROVE_SEARCH && method != HEX_PROVE_PARITY) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no method %d", (int)method);
    }
    bool triangulated = hex_parity_plan_for(&job->formula, &job->plan);
    job->parity_applies =
        method != HEX_PROVE_SEARCH && triangulated && job->plan.lemmas <= HEX_MAX_PARITY_LEMMAS;
    if (method != HEX_PROVE_PARITY || job->parity_applies) {
        return HEX_OK;
    }
    if (!triangulated) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "the parity argument needs a triangulation of the box, and finds none in "
                        "this %s board for %d players; use search",
                        hex_board_kind(board), job->formula.players);
    }
    return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                    "the parity argument for %s would take about %.0f lemmas; the limit is %d",
                    hex_size_name(board).text, job->plan.lemmas, HEX_MAX_PARITY_LEMMAS);
}

static hex_status read_request(proof_attempt *job, const hex_board *board,
                               const hex_prove_options *options, hex_error *err)
{
    HEX_TRY(hex_struct_read(&job->options, sizeof job->options, options, err));
    if (isnan(job->options.seconds) || job->options.seconds < 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a time limit of %g seconds; use 0 for none",
                        job->options.seconds);
    }
    HEX_TRY(hex_formula_init(&job->formula, board, job->options.players, err));
    return choose_method(job, err);
}

hex_status hex_prove_check(const hex_board *board, const hex_prove_options *options, hex_error *err)
{
    proof_attempt job = {0};
    return read_request(&job, board, options, err);
}

hex_status hex_prove(const hex_board *board, const hex_prove_options *options,
                     hex_prove_result *result, hex_error *err)
{
    proof_attempt job = {0};
    HEX_TRY(hex_struct_check(result, err));
    hex_struct_write(result, &job.result, sizeof job.result);
    HEX_TRY(read_request(&job, board, options, err));
    job.result.variables = (uint64_t)job.formula.variables;
    job.result.clauses = job.formula.clauses;

    hex_sat_start(&job.sat, &job.options);
    hex_status status = conclude(&job, settle(&job), err);
    hex_sat_close(&job.sat);
    if (status == HEX_OK) {
        hex_struct_write(result, &job.result, sizeof job.result);
    } else {
        hex_prove_result_free(&job.result);
    }
    return status;
}

void hex_prove_result_free(hex_prove_result *result)
{
    if (result) {
        hex_game_free(result->draw);
        result->draw = NULL;
        hex_bytes_free(&result->proof);
    }
}
