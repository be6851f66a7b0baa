#include "core/search/solver/question.h"

#include <stdlib.h>

#include "base/error.h"
#include "core/search/connections/spots.h"
#include "core/search/solver/search.h"

/* What the main line may cost, besides a share of what the proof did. */
enum { LINE_NODES = 2000 };

typedef struct {
    const hex_game *game;
    const hex_solve_options *options;
    hex_budget *budget;
    hex_solution *solution;
    hex_field *field;
    hex_symmetries symmetries;
    hex_prover *search;
    int player;            /* Whom `search` is about. */
    hex_spot *spots;       /* Room for every spot. */
    hex_verdict *verdicts; /* Of each move. */
} question;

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

static int side_of(const question *q, int player)
{
    return player != q->player;
}

static hex_action move_at(const question *q, size_t turn, size_t spot)
{
    return (hex_action){HEX_MOVE_PLACE, q->field->movers[turn], q->field->cells[spot]};
}

static hex_status ask_about(question *q, int player, int *side, hex_error *err)
{
    hex_prover_free(q->search);
    q->player = player;
    HEX_TRY(hex_prover_create(q->field, &q->symmetries, player, q->budget, &q->search, err));
    hex_outcome proof;
    HEX_TRY(hex_prover_prove(q->search, (hex_path){0}, &proof, err));
    *side = proof.winner;
    return HEX_OK;
}

/* Asks about the player to move first, and about the next to move last. When nobody wins, the
 * search that is left over thus knows how to stop the next player. */
static hex_status find_winner(question *q, hex_error *err)
{
    int players = q->field->players;
    int mover = hex_game_to_move(q->game);
    int side;
    if (q->field->exclusive) {
        HEX_TRY(ask_about(q, 0, &side, err));
        if (side != HEX_NO_SIDE) {
            hex_solution_decide(q->solution, q->game, side);
        }
        return HEX_OK;
    }
    for (int i = 0; i < players; i++) {
        int player = (mover + players - i) % players;
        if (hex_game_resigned(q->game) >> player & 1) {
            q->solution->verdicts[player] = HEX_VERDICT_CANNOT_WIN;
        } else if (q->options->players >> player & 1) {
            HEX_TRY(ask_about(q, player, &side, err));
            if (side == HEX_NO_SIDE) {
                return HEX_OK;
            }
            if (side == 0) {
                hex_solution_decide(q->solution, q->game, player);
                return HEX_OK;
            }
            q->solution->verdicts[player] = HEX_VERDICT_CANNOT_WIN;
        }
    }
    q->solution->settled = true;
    return HEX_OK;
}

/* Follows the proof as far as it was searched. From there on filled cells would hide the moves that
 * finish the game, so the rest is solved move by move on the bare board. */
static hex_status next_in_line(question *q, hex_path *path, hex_spot *out, hex_error *err)
{
    hex_outcome proof;
    HEX_TRY(hex_prover_prove(q->search, *path, &proof, err));
    if (path->fill && path->length > 0 && !proof.searched) {
        path->fill = false;
        HEX_TRY(hex_prover_prove(q->search, *path, &proof, err));
    }
    *out = proof.winner == HEX_NO_SIDE ? HEX_NO_SPOT : proof.best;
    if (proof.winner != HEX_NO_SIDE && proof.best == HEX_NO_SPOT) {
        const hex_findings *found = hex_prover_examine(q->search, *path);
        *out = found->count > 0 ? found->moves[0].spot : HEX_NO_SPOT;
    }
    return HEX_OK;
}

/* Without a winner there is no line to show, since the search sees only one player's aim. */
static hex_status trace_line(question *q, hex_error *err)
{
    bool whole = !q->options->skip_line && q->solution->winner != HEX_NO_PLAYER;
    hex_game *game;
    HEX_TRY(hex_game_copy(q->game, &game, err));
    uint64_t most = hex_budget_narrow(q->budget, q->budget->nodes / 4 + LINE_NODES);
    hex_status status = HEX_OK;
    hex_path path = {q->spots, 0, true};
    while (status == HEX_OK && !hex_game_is_over(game) && (whole || path.length == 0)) {
        hex_spot spot = HEX_NO_SPOT;
        status = next_in_line(q, &path, &spot, err);
        if (spot == HEX_NO_SPOT) {
            break;
        }
        hex_moves_add(&q->solution->line, move_at(q, path.length, spot));
        q->spots[path.length++] = spot;
        status = hex_game_play(game, q->field->cells[spot], err);
    }
    q->budget->most_nodes = most;
    hex_game_free(game);
    return status;
}

static void give_verdict(question *q, size_t spot, hex_verdict verdict)
{
    q->verdicts[spot] = verdict;
    for (size_t i = 0; i < q->symmetries.count; i++) {
        q->verdicts[hex_symmetry(&q->symmetries, i)[spot]] = verdict;
    }
}

static hex_status settle_move(question *q, hex_spot spot, hex_error *err)
{
    if (q->verdicts[spot] != HEX_VERDICT_UNKNOWN || hex_budget_spent(q->budget)) {
        return HEX_OK;
    }
    hex_outcome proof;
    HEX_TRY(hex_prover_prove(q->search, (hex_path){&spot, 1, true}, &proof, err));
    if (proof.winner == side_of(q, q->field->movers[0])) {
        give_verdict(q, spot, HEX_VERDICT_WINS);
    } else if (proof.winner != HEX_NO_SIDE) {
        for (size_t other = 0; other < q->field->count; other++) {
            if (other == spot || !hex_spots_has(proof.zone, other)) {
                give_verdict(q, other, HEX_VERDICT_CANNOT_WIN);
            }
        }
    }
    size_t settled = 0;
    for (size_t other = 0; other < q->field->count; other++) {
        settled += q->verdicts[other] != HEX_VERDICT_UNKNOWN;
    }
    q->budget->done = (double)settled / (double)q->field->count;
    return HEX_OK;
}

/* An inferior move may still win, so every move is tried. The best go first: when one of those
 * loses, its zone settles many of the rest. */
static hex_status settle_all_moves(question *q, hex_error *err)
{
    const hex_findings *found = hex_prover_examine(q->search, (hex_path){0});
    size_t count = found->count;
    for (size_t i = 0; i < count; i++) {
        q->spots[i] = found->moves[i].spot;
    }
    for (size_t spot = 0; spot < q->field->count; spot++) {
        if (!hex_spots_has(found->open, spot)) {
            give_verdict(q, spot, HEX_VERDICT_CANNOT_WIN);
        }
    }
    for (size_t i = 0; i < count; i++) {
        HEX_TRY(settle_move(q, q->spots[i], err));
    }
    for (size_t spot = 0; spot < q->field->count; spot++) {
        HEX_TRY(settle_move(q, (hex_spot)spot, err));
    }
    return HEX_OK;
}

static hex_status list_winning_moves(question *q, hex_error *err)
{
    hex_solution *solution = q->solution;
    hex_verdict verdict = solution->verdicts[q->field->movers[0]];
    if (verdict == HEX_VERDICT_WINS) {
        if (solution->line.count > 0) {
            give_verdict(q, hex_field_spot(q->field, solution->line.moves[0].cell), verdict);
        }
        HEX_TRY(settle_all_moves(q, err));
    }
    for (size_t spot = 0; spot < q->field->count && verdict != HEX_VERDICT_CANNOT_WIN; spot++) {
        if (q->verdicts[spot] != HEX_VERDICT_CANNOT_WIN) {
            bool wins = q->verdicts[spot] == HEX_VERDICT_WINS;
            hex_moves_add(wins ? &solution->winning : &solution->unsettled, move_at(q, 0, spot));
        }
    }
    return HEX_OK;
}

static hex_status answer(question *q, hex_error *err)
{
    HEX_TRY(hex_field_create(q->game, &q->field, err));
    HEX_TRY(hex_symmetries_find(q->game, q->field, &q->symmetries, err));
    q->spots = calloc(q->field->count, sizeof *q->spots);
    q->verdicts = calloc(q->field->count, sizeof *q->verdicts);
    if (!q->spots || !q->verdicts) {
        return HEX_FAIL_MEMORY(err);
    }
    HEX_TRY(find_winner(q, err));
    if (q->solution->settled && q->search) {
        HEX_TRY(trace_line(q, err));
    }
    return q->options->all ? list_winning_moves(q, err) : HEX_OK;
}

hex_status hex_solve_question(const hex_game *game, const hex_solve_options *options,
                              hex_budget *budget, hex_solution *solution, hex_error *err)
{
    if (hex_game_is_over(game)) {
        hex_solution_decide(solution, game, hex_game_winner(game));
        return HEX_OK;
    }
    question q = {.game = game, .options = options, .budget = budget, .solution = solution};
    hex_status status = answer(&q, err);
    hex_prover_free(q.search);
    hex_symmetries_free(&q.symmetries);
    hex_field_free(q.field);
    free(q.spots);
    free(q.verdicts);
    return status;
}
