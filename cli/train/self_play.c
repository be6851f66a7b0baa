#include "cli/train/self_play.h"

#include <math.h>

#include "base/buffer.h"
#include "cli/train/curriculum.h"
#include "core/search/engine/candidates.h"
#include "core/search/engine/kinds.h"

enum { PLANAR_SIMULATIONS = 400, RACE_SIMULATIONS = 150, DECIDED_PLIES = 6, SAMPLED_PLIES = 6 };

static const float td_lambda = 0.85F;       /* How far a label follows later values. */
static const double exploration_rate = 0.1; /* How often a later move is not the best. */

/* What the search thought of one move. */
typedef struct {
    int mover;
    float value;
    bool followed; /* The game went on with the best move, and its value is only an estimate. */
} move_value;

typedef struct {
    hex_game *game;
    hex_search *search;
    hex_random random;
    hex_candidates candidates;
    move_value values[SAMPLE_CELLS];
} self_play_game;

static void note_moves(const hex_candidates *candidates, training_sample *out)
{
    const hex_search_node *root = candidates->root;
    float total = 0;
    for (size_t rank = 0; rank < candidates->count && out->move_count < SAMPLE_MOVES; rank++) {
        const hex_search_edge *edge = hex_candidate_edge(candidates, rank);
        float share = (float)edge->visits + 8 * edge->prior;
        if (root->outcome != HEX_OUTCOME_OPEN) {
            share = (float)(edge->outcome == root->mover);
        }
        if (share > 0 && !edge->pruned && !hex_edge_loses(edge, root->mover)) {
            out->moves[out->move_count] = (uint8_t)edge->cell;
            out->shares[out->move_count++] = share;
            total += share;
        }
    }
    for (int move = 0; move < out->move_count; move++) {
        out->shares[move] /= total;
    }
}

/* A move of the sample, with odds that are the square root of its share. */
static hex_cell exploring_move(const training_sample *position, hex_random *random)
{
    hex_cell cell = HEX_NO_CELL;
    double total = 0;
    for (int move = 0; move < position->move_count; move++) {
        double odds = sqrtf(position->shares[move]);
        total += odds;
        cell = hex_random_unit(random) * total <= odds ? position->moves[move] : cell;
    }
    return cell;
}

static hex_status play_move(self_play_game *at, int ply, training_sample *position, hex_error *err)
{
    bool planar = hex_planar_fits(hex_game_board(at->game));
    hex_engine_limits limits = {.simulations = planar ? PLANAR_SIMULATIONS : RACE_SIMULATIONS};
    hex_move_budget budget;
    hex_budget_start(&budget, &limits, at->game);
    hex_search_style style = {.saves_time = true, .connections = planar};
    HEX_TRY(hex_search_start(at->search, at->game, style, &budget, err));
    hex_search_add_root_noise(at->search, &at->random);
    HEX_TRY(hex_search_run(at->search, 1, err));
    hex_candidates_rank(&at->candidates, at->search, false);

    hex_search_state state;
    hex_state_read(&state, position->stones, at->game);
    position->turn = state.turn;
    position->last = state.last;
    position->before = state.before;
    note_moves(&at->candidates, position);

    hex_choice best;
    hex_candidate_describe(&at->candidates, 0, &best);
    hex_cell cell = best.move.cell;
    bool explores =
        (planar && ply < SAMPLED_PLIES) || hex_random_unit(&at->random) < exploration_rate;
    if (explores && position->move_count > 0) {
        cell = exploring_move(position, &at->random);
    }
    at->values[ply] = (move_value){hex_state_mover(&state), (float)best.chance,
                                   cell == best.move.cell && best.proof == HEX_PROOF_NONE};
    return hex_game_play(at->game, cell, err);
}

/* Works back from the end. Each search corrects its own mover's chance, and the other players share
 * the rest as they did a move later. */
static void label(const self_play_game *at, training_sample *positions, int count)
{
    int players = hex_game_players(at->game);
    int winner = hex_game_winner(at->game);
    float chances[SAMPLE_PLAYERS] = {0};
    for (int player = 0; player < players; player++) {
        chances[player] = winner == HEX_NO_PLAYER ? 1 / (float)players : (float)(player == winner);
    }
    for (int ply = count; ply-- > 0;) {
        move_value held = at->values[ply];
        bool has_future = held.followed && (ply + 1 < count || hex_game_is_over(at->game));
        float trust = has_future ? td_lambda : 0;
        float own = trust * chances[held.mover] + (1 - trust) * held.value;
        float rest = 0;
        for (int player = 0; player < players; player++) {
            chances[player] = player == held.mover ? 0 : chances[player] + 1e-3F;
            rest += chances[player];
        }
        for (int player = 0; player < players; player++) {
            chances[player] = player == held.mover ? own : (1 - own) * chances[player] / rest;
            positions[ply].chances[player] = chances[player];
        }
    }
}

static hex_status play_game(self_play_game *at, int setting, training_sample_list *out,
                            hex_error *err)
{
    for (uint32_t left = hex_random_below(&at->random, 5); left > 0; left--) {
        if (hex_game_move_count(at->game) < 2) {
            HEX_TRY(hex_game_play(at->game, hex_random_empty_cell(at->game, &at->random), err));
        }
    }
    training_sample *items =
        hex_grow(out->items, &out->capacity, out->count + SAMPLE_CELLS, sizeof *items);
    if (!items) {
        return HEX_FAIL_MEMORY(err);
    }
    out->items = items;
    training_sample *positions = items + out->count;
    int count = 0;
    for (int decided = 0; !hex_game_is_over(at->game) && decided < DECIDED_PLIES; count++) {
        positions[count] = (training_sample){.setting = setting};
        HEX_TRY(play_move(at, count, &positions[count], err));
        bool settled = fabsf(at->values[count].value - 0.5F) > 0.47F;
        decided = settled && hex_game_players(at->game) == 2 ? decided + 1 : 0;
    }
    label(at, positions, count);
    out->count += (size_t)count;
    return HEX_OK;
}

hex_status self_play(const hex_weights *weights, uint64_t number, training_sample_list *out,
                     hex_error *err)
{
    int setting = curriculum_setting(number);
    self_play_game at = {.random = hex_random_stream(1, number)};
    HEX_TRY(curriculum_game(setting, &at.game, err));
    hex_engine_options options = {.threads = 1, .mebibytes = 8, .seed = number};
    hex_status status = hex_search_create(at.game, weights, &options, &at.search, err);
    if (status == HEX_OK) {
        status = play_game(&at, setting, out, err);
    }
    hex_search_free(at.search);
    hex_game_free(at.game);
    return status;
}
