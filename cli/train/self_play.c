#include "cli/train/self_play.h"

#include <math.h>

#include "base/error.h"
#include "base/random.h"

enum { DECIDED_MOVES = 5, SAMPLED_MOVES = 5 };

static const double td_lambda = 0.8;         /* How far a label follows later values. */
static const double exploration_rate = 0.08; /* How often a later move is drawn by its share. */
static const double logits_per_chance = 12;  /* What a move's gain in chance adds to its logit. */
static const double decided_chance = 0.98;

/* What the search thought of one position. */
typedef struct {
    double chances[TRAINING_PLAYERS];
    bool followed; /* The game went on with the best move, and the chances are only an estimate. */
} search_verdict;

typedef struct {
    hex_game *game;
    hex_engine *engine;
    hex_engine_limits limits;
    hex_random random;
    search_verdict verdicts[TRAINING_CELLS];
} self_play_game;

static size_t list_rated_moves(const self_play_game *at, hex_choice *rated)
{
    size_t count = 0;
    for (; count < RATED_MOVES; count++) {
        rated[count] = HEX_INIT(hex_choice);
        if (!hex_engine_candidate(at->engine, count, &rated[count])) {
            break;
        }
    }
    return count;
}

static void share_among_wins(const hex_choice *rated, size_t count, training_move *out)
{
    while (out->rated_count < count && rated[out->rated_count].proof == HEX_PROOF_WIN) {
        out->rated_count++;
    }
    for (size_t move = 0; move < out->rated_count; move++) {
        out->shares[move] = (int16_t)(WHOLE_SHARE / out->rated_count);
    }
}

/* A short search visits few moves, so half of a share comes from the visits, and half from the
 * prior as the move's chance corrects it, as in Gumbel search. */
static void share_by_search(const hex_choice *rated, size_t count, training_move *out)
{
    double visits[RATED_MOVES];
    double all_visits = 0;
    double mean = 0;
    double unlisted = 1;
    for (size_t move = 0; move < count; move++) {
        visits[move] = rated[move].proof == HEX_PROOF_LOSS ? 0 : (double)rated[move].visits;
        all_visits += visits[move];
        mean += visits[move] * rated[move].chance;
        unlisted -= rated[move].prior;
    }
    if (all_visits == 0) {
        return;
    }
    double improved[RATED_MOVES];
    double all_improved = fmax(unlisted, 1e-9);
    for (size_t move = 0; move < count; move++) {
        double gain = (rated[move].chance - mean / all_visits) * visits[move] / (visits[move] + 1);
        improved[move] = visits[move] > 0 ? rated[move].prior * exp(logits_per_chance * gain) : 0;
        all_improved += improved[move];
    }
    out->rated_count = (uint8_t)count;
    for (size_t move = 0; move < count; move++) {
        double share = (visits[move] / all_visits + improved[move] / all_improved) / 2;
        out->shares[move] = (int16_t)(share * WHOLE_SHARE);
    }
}

static void note_shares(const self_play_game *at, const hex_choice *best, training_move *out)
{
    hex_choice rated[RATED_MOVES];
    size_t count = list_rated_moves(at, rated);
    for (size_t move = 0; move < count; move++) {
        out->rated[move] = (uint8_t)rated[move].move.cell;
    }
    if (best->proof == HEX_PROOF_WIN) {
        share_among_wins(rated, count, out);
    } else {
        share_by_search(rated, count, out);
    }
}

/* Draws the stone with odds a little flatter than the shares. */
static void explore(training_move *move, hex_random *random)
{
    double total = 0;
    for (size_t index = 0; index < move->rated_count; index++) {
        double odds = pow(move->shares[index], 0.75);
        total += odds;
        move->cell = hex_random_unit(random) * total < odds ? move->rated[index] : move->cell;
    }
}

static hex_status search_move(self_play_game *at, bool explores, training_move *out,
                              search_verdict *verdict, hex_error *err)
{
    hex_choice best = HEX_INIT(hex_choice);
    HEX_TRY(hex_engine_choose(at->engine, at->game, &at->limits, &best, err));
    *out = (training_move){.cell = (uint8_t)best.move.cell, .searched = 1};
    note_shares(at, &best, out);
    if (explores) {
        explore(out, &at->random);
    }
    verdict->followed = out->cell == best.move.cell && best.proof == HEX_PROOF_NONE;
    /* What the chances leave is a draw's, which the players share. */
    const int players = hex_game_players(at->game);
    double drawn = 1;
    for (int player = 0; player < players; player++) {
        drawn -= best.chances[player];
    }
    for (int player = 0; player < players; player++) {
        verdict->chances[player] = best.chances[player] + drawn / players;
    }
    return HEX_OK;
}

/* TD(lambda): from the end back, a position is worth a blend of its search and the next one. */
static void label(const self_play_game *at, training_game *out)
{
    double chances[TRAINING_PLAYERS] = {0};
    for (size_t move = out->move_count; move-- > 0 && out->moves[move].searched;) {
        const search_verdict *verdict = &at->verdicts[move];
        double trust = verdict->followed && move + 1 < out->move_count ? td_lambda : 0;
        for (int player = 0; player < hex_game_players(at->game); player++) {
            chances[player] = trust * chances[player] + (1 - trust) * verdict->chances[player];
            out->moves[move].chances[player] = (int16_t)(chances[player] * WHOLE_SHARE);
        }
    }
}

static uint8_t random_empty_cell(self_play_game *at)
{
    uint32_t cell;
    do {
        cell = hex_random_below(&at->random, (uint32_t)hex_board_cells(hex_game_board(at->game)));
    } while (hex_game_stone(at->game, cell) != HEX_NO_PLAYER);
    return (uint8_t)cell;
}

static bool is_decided(const hex_game *game, const search_verdict *verdict)
{
    return hex_game_players(game) == 2 &&
           fmax(verdict->chances[0], verdict->chances[1]) > decided_chance;
}

static hex_status play_game(self_play_game *at, training_game *out, hex_error *err)
{
    /* Random stones give the losing side of an uneven game something to play for. */
    static const size_t random_stones[8] = {0, 1, 1, 1, 1, 2, 3, 4};
    const size_t opening = random_stones[hex_random_below(&at->random, 8)];
    out->move_count = 0;
    for (int decided = 0; !hex_game_is_over(at->game) && decided < DECIDED_MOVES;) {
        const size_t number = out->move_count++;
        training_move *move = &out->moves[number];
        if (number < opening) {
            *move = (training_move){.cell = random_empty_cell(at)};
        } else {
            bool explores =
                number < SAMPLED_MOVES || hex_random_unit(&at->random) < exploration_rate;
            HEX_TRY(search_move(at, explores, move, &at->verdicts[number], err));
            decided = is_decided(at->game, &at->verdicts[number]) ? decided + 1 : 0;
        }
        HEX_TRY(hex_game_play(at->game, move->cell, err));
    }
    label(at, out);
    return HEX_OK;
}

hex_status self_play(hex_game *game, const hex_engine_options *options, uint64_t simulations,
                     training_game *out, hex_error *err)
{
    hex_game_reset(game);
    /* On a clock, a search stops once its choice is clear. This one never runs out. */
    self_play_game at = {.game = game,
                         .limits = {.struct_size = sizeof at.limits,
                                    .clock = HEX_MAX_ENGINE_SECONDS,
                                    .simulations = simulations},
                         .random = hex_random_stream(options->seed, 1U << 20)};
    HEX_TRY(hex_engine_create(NULL, options, &at.engine, err));
    hex_status status = play_game(&at, out, err);
    hex_engine_free(at.engine);
    return status;
}
