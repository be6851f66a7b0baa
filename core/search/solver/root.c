#include "core/search/solver/root.h"

#include <stdlib.h>

#include "base/error.h"
#include "core/search/connections/bitset.h"
#include "core/search/solver/search.h"

/* What the main line may cost, besides a share of what the proof did. */
enum { LINE_NODES = 2000 };

typedef struct {
    const hex_game *game;
    const hex_solve_options *options;
    hex_solver_limits *limits;
    hex_solution *solution;
    hex_reduced_graph *reduced;
    hex_symmetries symmetries;
    hex_prover *search;
    int player;                        /* Whom `search` is about. */
    hex_vertex *vertices;              /* Room for every vertex. */
    hex_verdict *verdicts;             /* Of each move. */
    hex_vertex stops[HEX_MAX_PLAYERS]; /* Moves that kept a player from winning. */
    size_t stop_count;
} root;

hex_status hex_solution_init(hex_solution *solution, const hex_game *game, hex_error *err)
{
    size_t room = hex_game_empty_count(game) + HEX_SPARE_MOVES;
    *solution = (hex_solution){.struct_size = sizeof *solution, .winner = HEX_NO_PLAYER};
    solution->line.moves = calloc(room, sizeof(hex_action));
    solution->winning.moves = calloc(room, sizeof(hex_action));
    solution->unsettled.moves = calloc(room, sizeof(hex_action));
    bool made = solution->line.moves && solution->winning.moves && solution->unsettled.moves;
    return made ? HEX_OK : HEX_FAIL_MEMORY(err);
}

void hex_solution_decide(hex_solution *solution, const hex_game *game, int winner)
{
    solution->settled = true;
    solution->winner = winner;
    for (int player = 0; player < hex_game_players(game); player++) {
        solution->verdicts[player] = player == winner ? HEX_VERDICT_WINS : HEX_VERDICT_CANNOT_WIN;
    }
}

static int side_of(const root *r, int player)
{
    return player != r->player;
}

static hex_action move_at(const root *r, size_t turn, size_t vertex)
{
    return (hex_action){HEX_MOVE_PLACE, r->reduced->movers[turn], r->reduced->cells[vertex]};
}

static hex_status ask_about(root *r, int player, hex_path path, hex_outcome *out, hex_error *err)
{
    r->player = player;
    HEX_TRY(hex_prover_ask(r->search, player, err));
    return hex_prover_prove(r->search, path, out, err);
}

static bool is_playing(const root *r, int player)
{
    return !(hex_game_resigned(r->game) >> player & 1);
}

/* Asks about the player to move first, and about the next to move last. */
static hex_status find_winner(root *r, hex_error *err)
{
    int players = r->reduced->players;
    int mover = hex_game_to_move(r->game);
    hex_outcome proof;
    if (r->reduced->exclusive) {
        HEX_TRY(ask_about(r, 0, (hex_path){0}, &proof, err));
        if (proof.winner != HEX_NO_SIDE) {
            hex_solution_decide(r->solution, r->game, proof.winner);
        }
        return HEX_OK;
    }
    for (int i = 0; i < players; i++) {
        int player = (mover + players - i) % players;
        if (!is_playing(r, player)) {
            r->solution->verdicts[player] = HEX_VERDICT_CANNOT_WIN;
        } else if (r->options->players >> player & 1) {
            HEX_TRY(ask_about(r, player, (hex_path){0}, &proof, err));
            if (proof.winner == HEX_NO_SIDE) {
                return HEX_OK;
            }
            if (proof.winner == 0) {
                hex_solution_decide(r->solution, r->game, player);
                return HEX_OK;
            }
            r->solution->verdicts[player] = HEX_VERDICT_CANNOT_WIN;
            r->stops[r->stop_count] = proof.best;
            r->stop_count += proof.best != HEX_NO_VERTEX;
        }
    }
    r->solution->settled = true;
    return HEX_OK;
}

/* The side that wins after a move, where side 0 is any one of the rivals. */
static hex_status test_safety(root *r, unsigned rivals, hex_vertex move, int *side, hex_error *err)
{
    int first = r->player; /* Whoever refuted the last move is likely to refute this one. */
    *side = 1;
    for (int i = 0; i < r->reduced->players && *side == 1; i++) {
        int player = (first + i) % r->reduced->players;
        if (rivals >> player & 1) {
            hex_outcome proof;
            HEX_TRY(ask_about(r, player, (hex_path){&move, 1, true}, &proof, err));
            *side = proof.winner;
        }
    }
    return HEX_OK;
}

/* Puts every vertex in r->vertices: the moves that stopped a player, then those that look best. */
static hex_status order_moves(root *r, hex_error *err)
{
    uint64_t listed[HEX_MAX_SOLVE_CELLS / 64] = {0};
    HEX_TRY(hex_prover_ask(r->search, r->player, err));
    const hex_findings *found = hex_prover_examine(r->search, (hex_path){0});
    size_t count = 0;
    for (size_t i = 0; count < r->reduced->count; i++) {
        size_t ranked = i - r->stop_count;
        size_t vertex = i < r->stop_count       ? r->stops[r->stop_count - 1 - i]
                        : ranked < found->count ? found->moves[ranked].vertex
                                                : ranked - found->count;
        if (!hex_bitset_has(listed, vertex)) {
            hex_bitset_add(listed, vertex);
            r->vertices[count++] = (hex_vertex)vertex;
        }
    }
    return HEX_OK;
}

/* A move that stops one rival may hand the game to another, so each is tried against them all. */
static hex_status find_safe_move(root *r, hex_error *err)
{
    unsigned rivals = r->options->skip_line ? r->options->players : ~0U;
    rivals &= ((1U << r->reduced->players) - 1) & ~hex_game_resigned(r->game);
    rivals &= ~(1U << hex_game_to_move(r->game));
    HEX_TRY(order_moves(r, err));
    for (size_t i = 0; i < r->reduced->count; i++) {
        int side;
        HEX_TRY(test_safety(r, rivals, r->vertices[i], &side, err));
        if (side == 1) {
            hex_moves_add(&r->solution->line, move_at(r, 0, r->vertices[i]));
        }
        if (side != 0) {
            return HEX_OK;
        }
    }
    r->solution->all_moves_lose = true;
    hex_moves_add(&r->solution->line, move_at(r, 0, r->vertices[0]));
    return HEX_OK;
}

/* Follows the proof as far as it was searched. From there on filled cells would hide the moves that
 * finish the game, so the rest is solved move by move on the bare board. */
static hex_status next_in_line(root *r, hex_path *path, hex_vertex *out, hex_error *err)
{
    hex_outcome proof;
    HEX_TRY(hex_prover_prove(r->search, *path, &proof, err));
    if (path->fill && path->length > 0 && !proof.searched) {
        path->fill = false;
        HEX_TRY(hex_prover_prove(r->search, *path, &proof, err));
    }
    *out = proof.winner == HEX_NO_SIDE ? HEX_NO_VERTEX : proof.best;
    if (proof.winner != HEX_NO_SIDE && proof.best == HEX_NO_VERTEX) {
        const hex_findings *found = hex_prover_examine(r->search, *path);
        *out = found->count > 0 ? found->moves[0].vertex : HEX_NO_VERTEX;
    }
    return HEX_OK;
}

static hex_status trace_line(root *r, hex_error *err)
{
    hex_game *game;
    HEX_TRY(hex_game_copy(r->game, &game, err));
    hex_status status = HEX_OK;
    hex_path path = {r->vertices, 0, true};
    while (status == HEX_OK && !hex_game_is_over(game) &&
           (!r->options->skip_line || path.length == 0)) {
        hex_vertex vertex = HEX_NO_VERTEX;
        status = next_in_line(r, &path, &vertex, err);
        if (vertex == HEX_NO_VERTEX) {
            break;
        }
        hex_moves_add(&r->solution->line, move_at(r, path.length, vertex));
        r->vertices[path.length++] = vertex;
        status = hex_game_play(game, r->reduced->cells[vertex], err);
    }
    hex_game_free(game);
    return status;
}

/* A best move is part of the answer if everybody was asked about. Otherwise it is an extra, as the
 * rest of a line is, and may cost only so much. */
static hex_status find_line(root *r, hex_error *err)
{
    bool won = r->solution->winner != HEX_NO_PLAYER;
    unsigned everybody = (1U << r->reduced->players) - 1;
    uint64_t most = r->limits->most_nodes;
    if (won || (r->options->players & everybody) != everybody) {
        hex_solver_limits_narrow(r->limits, r->limits->nodes / 4 + LINE_NODES);
    }
    hex_status status = won ? trace_line(r, err) : find_safe_move(r, err);
    r->limits->most_nodes = most;
    return status;
}

static void give_verdict(root *r, size_t vertex, hex_verdict verdict)
{
    r->verdicts[vertex] = verdict;
    for (size_t i = 0; i < r->symmetries.count; i++) {
        r->verdicts[hex_symmetry(&r->symmetries, i)[vertex]] = verdict;
    }
}

static hex_status settle_move(root *r, hex_vertex vertex, hex_error *err)
{
    if (r->verdicts[vertex] != HEX_VERDICT_UNKNOWN || hex_solver_limits_spent(r->limits)) {
        return HEX_OK;
    }
    hex_outcome proof;
    HEX_TRY(hex_prover_prove(r->search, (hex_path){&vertex, 1, true}, &proof, err));
    if (proof.winner == side_of(r, r->reduced->movers[0])) {
        give_verdict(r, vertex, HEX_VERDICT_WINS);
    } else if (proof.winner != HEX_NO_SIDE) {
        for (size_t other = 0; other < r->reduced->count; other++) {
            if (other == vertex || !hex_bitset_has(proof.zone, other)) {
                give_verdict(r, other, HEX_VERDICT_CANNOT_WIN);
            }
        }
    }
    size_t settled = 0;
    for (size_t other = 0; other < r->reduced->count; other++) {
        settled += r->verdicts[other] != HEX_VERDICT_UNKNOWN;
    }
    r->limits->done = (double)settled / (double)r->reduced->count;
    return HEX_OK;
}

/* An inferior move may still win, so every move is tried. The best go first: when one of those
 * loses, its zone settles many of the rest. */
static hex_status settle_all_moves(root *r, hex_error *err)
{
    const hex_findings *found = hex_prover_examine(r->search, (hex_path){0});
    size_t count = found->count;
    for (size_t i = 0; i < count; i++) {
        r->vertices[i] = found->moves[i].vertex;
    }
    for (size_t vertex = 0; vertex < r->reduced->count; vertex++) {
        if (!hex_bitset_has(found->open, vertex)) {
            give_verdict(r, vertex, HEX_VERDICT_CANNOT_WIN);
        }
    }
    for (size_t i = 0; i < count; i++) {
        HEX_TRY(settle_move(r, r->vertices[i], err));
    }
    for (size_t vertex = 0; vertex < r->reduced->count; vertex++) {
        HEX_TRY(settle_move(r, (hex_vertex)vertex, err));
    }
    return HEX_OK;
}

static hex_status list_winning_moves(root *r, hex_error *err)
{
    hex_solution *solution = r->solution;
    hex_verdict verdict = solution->verdicts[r->reduced->movers[0]];
    if (verdict == HEX_VERDICT_WINS) {
        if (solution->line.count > 0) {
            give_verdict(r, hex_reduced_vertex(r->reduced, solution->line.moves[0].cell), verdict);
        }
        HEX_TRY(settle_all_moves(r, err));
    }
    for (size_t vertex = 0; vertex < r->reduced->count && verdict != HEX_VERDICT_CANNOT_WIN;
         vertex++) {
        if (r->verdicts[vertex] != HEX_VERDICT_CANNOT_WIN) {
            bool wins = r->verdicts[vertex] == HEX_VERDICT_WINS;
            hex_moves_add(wins ? &solution->winning : &solution->unsettled, move_at(r, 0, vertex));
        }
    }
    return HEX_OK;
}

static void leave_all_unsettled(root *r)
{
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(r->game)); cell++) {
        if (hex_game_stone(r->game, cell) == HEX_NO_PLAYER) {
            hex_action move = {HEX_MOVE_PLACE, hex_game_to_move(r->game), cell};
            hex_moves_add(&r->solution->unsettled, move);
        }
    }
}

static hex_status answer(root *r, hex_error *err)
{
    HEX_TRY(hex_reduced_graph_create(r->game, &r->limits->deadline, &r->reduced, err));
    if (!r->reduced) {
        if (r->options->all) {
            leave_all_unsettled(r);
        }
        return HEX_OK;
    }
    HEX_TRY(hex_symmetries_find(r->game, r->reduced, &r->symmetries, err));
    HEX_TRY(hex_prover_create(r->game, r->reduced, &r->symmetries, r->limits, &r->search, err));
    r->vertices = calloc(r->reduced->count, sizeof *r->vertices);
    r->verdicts = calloc(r->reduced->count, sizeof *r->verdicts);
    if (!r->vertices || !r->verdicts) {
        return HEX_FAIL_MEMORY(err);
    }
    HEX_TRY(find_winner(r, err));
    if (r->solution->settled && !r->options->skip_best) {
        HEX_TRY(find_line(r, err));
    }
    return r->options->all ? list_winning_moves(r, err) : HEX_OK;
}

hex_status hex_solve_root(const hex_game *game, const hex_solve_options *options,
                          hex_solver_limits *limits, hex_solution *solution, hex_error *err)
{
    if (hex_game_is_over(game)) {
        hex_solution_decide(solution, game, hex_game_winner(game));
        return HEX_OK;
    }
    root r = {.game = game, .options = options, .limits = limits, .solution = solution};
    r.player = hex_game_to_move(game);
    hex_status status = answer(&r, err);
    hex_prover_free(r.search);
    hex_symmetries_free(&r.symmetries);
    hex_reduced_graph_free(r.reduced);
    free(r.vertices);
    free(r.verdicts);
    return status;
}
