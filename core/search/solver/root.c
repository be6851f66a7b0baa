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
    hex_solver_limits *budget;
    hex_solution *solution;
    hex_reduced_graph *reduced;
    hex_symmetries symmetries;
    hex_prover *search;
    int player;            /* Whom `search` is about. */
    hex_vertex *vertices;  /* Room for every vertex. */
    hex_verdict *verdicts; /* Of each move. */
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

static hex_status ask_about(root *r, int player, int *side, hex_error *err)
{
    hex_prover_free(r->search);
    r->player = player;
    HEX_TRY(hex_prover_create(r->reduced, &r->symmetries, player, r->budget, &r->search, err));
    hex_outcome proof;
    HEX_TRY(hex_prover_prove(r->search, (hex_path){0}, &proof, err));
    *side = proof.winner;
    return HEX_OK;
}

/* Asks about the player to move first, and about the next to move last. When nobody wins, the
 * search that is left over thus knows how to stop the next player. */
static hex_status find_winner(root *r, hex_error *err)
{
    int players = r->reduced->players;
    int mover = hex_game_to_move(r->game);
    int side;
    if (r->reduced->exclusive) {
        HEX_TRY(ask_about(r, 0, &side, err));
        if (side != HEX_NO_SIDE) {
            hex_solution_decide(r->solution, r->game, side);
        }
        return HEX_OK;
    }
    for (int i = 0; i < players; i++) {
        int player = (mover + players - i) % players;
        if (hex_game_resigned(r->game) >> player & 1) {
            r->solution->verdicts[player] = HEX_VERDICT_CANNOT_WIN;
        } else if (r->options->players >> player & 1) {
            HEX_TRY(ask_about(r, player, &side, err));
            if (side == HEX_NO_SIDE) {
                return HEX_OK;
            }
            if (side == 0) {
                hex_solution_decide(r->solution, r->game, player);
                return HEX_OK;
            }
            r->solution->verdicts[player] = HEX_VERDICT_CANNOT_WIN;
        }
    }
    r->solution->settled = true;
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

/* Without a winner there is no line to show, since the search sees only one player's aim. */
static hex_status trace_line(root *r, hex_error *err)
{
    bool whole = !r->options->skip_line && r->solution->winner != HEX_NO_PLAYER;
    hex_game *game;
    HEX_TRY(hex_game_copy(r->game, &game, err));
    uint64_t most = hex_solver_limits_narrow(r->budget, r->budget->nodes / 4 + LINE_NODES);
    hex_status status = HEX_OK;
    hex_path path = {r->vertices, 0, true};
    while (status == HEX_OK && !hex_game_is_over(game) && (whole || path.length == 0)) {
        hex_vertex vertex = HEX_NO_VERTEX;
        status = next_in_line(r, &path, &vertex, err);
        if (vertex == HEX_NO_VERTEX) {
            break;
        }
        hex_moves_add(&r->solution->line, move_at(r, path.length, vertex));
        r->vertices[path.length++] = vertex;
        status = hex_game_play(game, r->reduced->cells[vertex], err);
    }
    r->budget->most_nodes = most;
    hex_game_free(game);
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
    if (r->verdicts[vertex] != HEX_VERDICT_UNKNOWN || hex_solver_limits_spent(r->budget)) {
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
    r->budget->done = (double)settled / (double)r->reduced->count;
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

static hex_status answer(root *r, hex_error *err)
{
    HEX_TRY(hex_reduced_graph_create(r->game, &r->reduced, err));
    HEX_TRY(hex_symmetries_find(r->game, r->reduced, &r->symmetries, err));
    r->vertices = calloc(r->reduced->count, sizeof *r->vertices);
    r->verdicts = calloc(r->reduced->count, sizeof *r->verdicts);
    if (!r->vertices || !r->verdicts) {
        return HEX_FAIL_MEMORY(err);
    }
    HEX_TRY(find_winner(r, err));
    if (r->solution->settled && r->search) {
        HEX_TRY(trace_line(r, err));
    }
    return r->options->all ? list_winning_moves(r, err) : HEX_OK;
}

hex_status hex_solve_root(const hex_game *game, const hex_solve_options *options,
                          hex_solver_limits *budget, hex_solution *solution, hex_error *err)
{
    if (hex_game_is_over(game)) {
        hex_solution_decide(solution, game, hex_game_winner(game));
        return HEX_OK;
    }
    root r = {.game = game, .options = options, .budget = budget, .solution = solution};
    hex_status status = answer(&r, err);
    hex_prover_free(r.search);
    hex_symmetries_free(&r.symmetries);
    hex_reduced_graph_free(r.reduced);
    free(r.vertices);
    free(r.verdicts);
    return status;
}
