/* An engine's candidates, held against the solver. */
#include "core/search/analysis/rating.h"

#include <string.h>

#include "base/error.h"
#include "core/search/analysis/explain.h"

enum {
    MOST_CANDIDATES = 2 * HEX_MAX_RATED_MOVES,
    MOST_RATED = MOST_CANDIDATES + 2,
    SETTLED_ROUNDS = 4
};

static const double ENGINE_SHARE = 0.7; /* Of the time. */

typedef struct {
    const hex_analysis *analysis;
    hex_deadline *deadline;
    int mover;
    bool opening; /* The stone may be swapped. */
    size_t room;
    uint64_t nodes_each, nodes_left;
    hex_rated_move moves[MOST_RATED];
    size_t count;
    size_t hopeful; /* Those that are no proved loss. */
} rating;

static bool same_move(hex_action a, hex_action b)
{
    return a.kind == b.kind && (a.kind != HEX_MOVE_PLACE || a.cell == b.cell);
}

static bool is_solvers_choice(const rating *r, hex_action move)
{
    const hex_moves *line = &r->analysis->solution.line;
    return line->count > 0 && same_move(line->moves[0], move);
}

static hex_proof proof_for(int winner, int player)
{
    return winner == HEX_NO_PLAYER ? HEX_PROOF_NONE
           : winner == player      ? HEX_PROOF_WIN
                                   : HEX_PROOF_LOSS;
}

/* Leaves *proof as it is unless the position after the move is settled. */
static hex_status solve_move(rating *r, hex_action move, hex_proof *proof, hex_error *err)
{
    hex_solve_options options = {.struct_size = sizeof options, .threads = 1, .skip_best = true};
    options.nodes = r->nodes_each < r->nodes_left ? r->nodes_each : r->nodes_left;
    options.seconds = hex_deadline_left(r->deadline) / (double)(r->room - r->hopeful + 1);
    options.progress = hex_deadline_progress;
    options.context = r->deadline;
    if (options.nodes == 0 || !hex_deadline_poll(r->deadline, -1)) {
        return HEX_OK;
    }
    hex_game *after;
    hex_solution solution = HEX_INIT(hex_solution);
    HEX_TRY(hex_game_copy(r->analysis->game, &after, err));
    hex_status status = hex_game_apply(after, move, err);
    status = status == HEX_OK ? hex_solve(after, &options, &solution, err) : status;
    if (status == HEX_OK && solution.settled) {
        int colour = move.kind == HEX_MOVE_SWAP_SIDES ? 1 - r->mover : r->mover;
        *proof = proof_for(solution.winner, colour);
    }
    r->nodes_left -= solution.nodes < r->nodes_left ? solution.nodes : r->nodes_left;
    hex_solution_free(&solution);
    hex_game_free(after);
    return status;
}

/* *proof starts as the engine's. */
static hex_status prove_move(rating *r, hex_action move, hex_proof *proof, hex_error *err)
{
    const hex_analysis *a = r->analysis;
    bool stone = move.kind == HEX_MOVE_PLACE;
    if (stone && hex_cells_hold(&a->winning_cells[r->mover], move.cell)) {
        *proof = HEX_PROOF_WIN;
    } else if (r->opening) {
        *proof = HEX_PROOF_NONE; /* In theory they all lose, which is no help in choosing. */
    } else if (a->solution.all_moves_lose ||
               (stone && a->threatened &&
                !hex_cells_hold(&a->classes[HEX_CELLS_MUST_PLAY], move.cell))) {
        *proof = HEX_PROOF_LOSS;
    } else if (is_solvers_choice(r, move)) {
        *proof = proof_for(a->solution.winner, r->mover);
    } else {
        return solve_move(r, move, proof, err);
    }
    return HEX_OK;
}

static bool wants_more(const rating *r)
{
    bool enough = r->analysis->solution.all_moves_lose && !r->opening && r->count >= r->room;
    return r->hopeful < r->room && r->count < MOST_CANDIDATES && !enough;
}

static hex_rated_move *find_move(rating *r, hex_action move)
{
    for (size_t i = 0; i < r->count; i++) {
        if (same_move(r->moves[i].move, move)) {
            return &r->moves[i];
        }
    }
    return NULL;
}

static hex_status add_move(rating *r, const hex_choice *choice, hex_error *err)
{
    if (find_move(r, choice->move)) {
        return HEX_OK;
    }
    hex_rated_move *rated = &r->moves[r->count++];
    *rated = (hex_rated_move){sizeof *rated, choice->move, choice->chance, choice->proof,
                              .line_length = choice->line_length};
    memcpy(rated->line, choice->line, sizeof rated->line);
    HEX_TRY(prove_move(r, rated->move, &rated->proof, err));
    if (rated->proof != HEX_PROOF_NONE) {
        rated->chance = rated->proof == HEX_PROOF_WIN;
    }
    r->hopeful += rated->proof != HEX_PROOF_LOSS;
    return HEX_OK;
}

static hex_status add_solvers_choice(rating *r, hex_engine *engine, hex_error *err)
{
    const hex_moves *line = &r->analysis->solution.line;
    hex_choice choice = HEX_INIT(hex_choice);
    bool rated = false;
    for (size_t rank = 0; !rated && hex_engine_candidate(engine, rank, &choice); rank++) {
        rated = same_move(choice.move, line->moves[0]);
    }
    choice.move = line->moves[0];
    choice.chance = rated ? choice.chance : -1;
    choice.line_length = 0;
    for (size_t i = 1; i < line->count && i <= HEX_LINE_MOVES; i++) {
        choice.line[choice.line_length++] = line->moves[i].cell;
    }
    return add_move(r, &choice, err);
}

/* When all that the engine thought of loses, a move that it did not think of may not. A must-play
 * region that fits is listed whole. */
static hex_status add_last_resorts(rating *r, hex_engine *engine, hex_error *err)
{
    const hex_analysis *a = r->analysis;
    if (a->solution.all_moves_lose) {
        return HEX_OK;
    }
    if (r->hopeful == 0 && a->solution.line.count > 0) {
        HEX_TRY(add_solvers_choice(r, engine, err));
    }
    const hex_cells *region = &a->classes[HEX_CELLS_MUST_PLAY];
    size_t count = a->threatened ? region->count : a->reduced ? a->reduced->count : 0;
    size_t wanted = a->threatened && count <= r->room ? r->room : 1;
    for (size_t i = 0; i < count && r->hopeful < wanted && r->count < MOST_RATED; i++) {
        hex_cell cell = a->threatened ? region->cells[i] : a->reduced->cells[i];
        hex_choice choice = {.move = {HEX_MOVE_PLACE, r->mover, cell}, .chance = -1};
        size_t listed = r->count;
        size_t hopeful = r->hopeful;
        HEX_TRY(add_move(r, &choice, err));
        r->count = r->hopeful > hopeful ? r->count : listed;
    }
    return HEX_OK;
}

static hex_status gather_moves(rating *r, hex_engine *engine, const hex_choice *chosen,
                               hex_error *err)
{
    const hex_solution *solution = &r->analysis->solution;
    if (solution->winner == r->mover && solution->line.count > 0) {
        HEX_TRY(add_solvers_choice(r, engine, err));
    }
    hex_choice choice = HEX_INIT(hex_choice);
    for (size_t rank = 0; wants_more(r) && hex_engine_candidate(engine, rank, &choice); rank++) {
        HEX_TRY(add_move(r, &choice, err));
    }
    if (r->count == 0) {
        HEX_TRY(add_move(r, chosen, err));
    }
    return add_last_resorts(r, engine, err);
}

static bool goes_before(const rating *r, const hex_rated_move *a, const hex_rated_move *b)
{
    static const int ranks[] = {[HEX_PROOF_WIN] = 0, [HEX_PROOF_NONE] = 1, [HEX_PROOF_LOSS] = 2};
    return a->proof != b->proof ? ranks[a->proof] < ranks[b->proof]
                                : r->opening && a->chance > b->chance;
}

/* Keeps the engine's order among equals. */
static void sort_moves(rating *r)
{
    for (size_t i = 1; i < r->count; i++) {
        hex_rated_move move = r->moves[i];
        size_t place = i;
        for (; place > 0 && goes_before(r, &move, &r->moves[place - 1]); place--) {
            r->moves[place] = r->moves[place - 1];
        }
        r->moves[place] = move;
    }
}

hex_status hex_rate_moves(const hex_analysis *analysis, hex_engine *engine,
                          hex_engine_limits limits, hex_deadline *deadline, hex_rated_move *out,
                          size_t room, size_t *count, hex_error *err)
{
    limits.seconds = ENGINE_SHARE * hex_deadline_left(deadline);
    limits.progress = hex_deadline_progress;
    limits.context = deadline;
    hex_choice chosen = HEX_INIT(hex_choice);
    HEX_TRY(hex_engine_choose(engine, analysis->game, &limits, &chosen, err));

    rating r = {analysis, deadline, hex_game_to_move(analysis->game), .room = room};
    r.opening = hex_game_swap_ahead(analysis->game);
    /* Where the position itself was too hard, most of those after it are too. */
    bool settled = analysis->solution.settled;
    r.nodes_each = settled ? analysis->nodes : analysis->nodes / (room + 1) + 1;
    r.nodes_left = analysis->nodes * (settled ? SETTLED_ROUNDS : 1);
    HEX_TRY(gather_moves(&r, engine, &chosen, err));
    sort_moves(&r);
    *count = r.count < room ? r.count : room;
    for (size_t i = 0; i < *count; i++) {
        out[i] = r.moves[i];
        HEX_TRY(
            hex_explain_move(analysis, out[i].move, out[i].proof, deadline, &out[i].reason, err));
    }
    return HEX_OK;
}

hex_status hex_start_thinking(const hex_engine_limits *given, hex_engine_limits *limits,
                              hex_deadline *deadline, hex_error *err)
{
    HEX_TRY(hex_struct_read(limits, sizeof *limits, given, err));
    limits->struct_size = sizeof *limits;
    if (!(limits->seconds >= 0)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the time limit must be 0 or more seconds");
    }
    bool limited = limits->seconds > 0 || limits->clock > 0 || limits->simulations > 0;
    hex_deadline_start(deadline, limited ? limits->seconds : 1, limits->progress, limits->context);
    return HEX_OK;
}

hex_status hex_analysis_rate_moves(const hex_analysis *analysis, hex_engine *engine,
                                   const hex_engine_limits *limits, hex_rated_move *out,
                                   size_t room, size_t *count, hex_error *err)
{
    *count = 0;
    if (room > HEX_MAX_RATED_MOVES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%zu moves; up to %d are rated", room,
                        HEX_MAX_RATED_MOVES);
    }
    if (room == 0 || hex_game_is_over(analysis->game)) {
        return HEX_OK;
    }
    hex_engine_limits own;
    hex_deadline deadline;
    hex_rated_move moves[HEX_MAX_RATED_MOVES];
    HEX_TRY(hex_struct_check(out, err));
    HEX_TRY(hex_start_thinking(limits, &own, &deadline, err));
    HEX_TRY(hex_rate_moves(analysis, engine, own, &deadline, moves, room, count, err));
    size_t stride = out->struct_size;
    for (size_t i = 0; i < *count; i++) {
        void *slot = (char *)out + i * stride;
        memcpy(slot, &stride, sizeof stride);
        hex_struct_write(slot, &moves[i], sizeof moves[i]);
    }
    return HEX_OK;
}
