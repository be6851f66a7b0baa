/* Which move is likeliest to win, and who is ahead. This steers the solver, and proves nothing.
 *
 * With two chains, the weights come from logistic regression on some 40,000 positions that the solver
 * settled after random openings on 6x6 to 9x9: of the winning move among the rest, and of the winner. */
#ifndef CORE_SEARCH_CONNECTIONS_SIZED_RANKING_INC
#define CORE_SEARCH_CONNECTIONS_SIZED_RANKING_INC

#include "core/search/connections/sized/circuit.inc"
#include "core/search/connections/static_analysis.h"

/* The search does best with odds that are flatter than the fitted ones. */
#define SHARPNESS 0.6F

/* Against a wall: how much better a move looks for each cell that it captures. */
#define CAPTURE_BONUS 0.15F

/* What one player's connections say of the cells. */
typedef struct {
    float conductance;
    float shares[CELLS]; /* Of the current. */
    uint16_t bonds[NODES];
    cellset linked[2]; /* To the low face, and to the high one. */
} outlook;

static void survey(circuit *c, const network *net, const graph *g, outlook *out)
{
    out->conductance = measure_currents(c, net, g, out->shares);
    memset(out->bonds, 0, sizeof out->bonds);
    out->linked[0] = g->near[LOW];
    out->linked[1] = g->near[HIGH];
    for (const bond *b = net->bonds + 1; b < net->bonds + net->count; b++) {
        const cellset ends = either(only(b->from), only(b->to));
        out->bonds[b->from]++;
        out->bonds[b->to]++;
        out->linked[0] = either(out->linked[0], b->from == LOW || b->to == LOW ? ends : NO_CELLS);
        out->linked[1] = either(out->linked[1], b->from == HIGH || b->to == HIGH ? ends : NO_CELLS);
    }
}

static float log_of_count(int count)
{
    return logf((float)count + 1);
}

static float faces_linked(const outlook *side, size_t cell)
{
    return (float)(has(side->linked[0], cell) + has(side->linked[1], cell));
}

static float reach_of_faces(const outlook *side)
{
    return log_of_count(size_of(either(side->linked[0], side->linked[1])));
}

/* The position as the player to move sees it. */
typedef struct {
    outlook own, other;
    const cellset *captures;
    cellset moves;
    cellset threat_keys; /* Where the opponent threatens to connect. */
    cellset threat_zone;
    cellset beside_last; /* What the opponent's last stone touched. */
} prospects;

static float move_logit(const prospects *at, size_t cell)
{
    return 3.46F * logf(at->own.shares[cell] + 1e-3F) + 2.24F * logf(at->other.shares[cell] + 1e-3F) +
           0.94F * faces_linked(&at->own, cell) - 0.42F * faces_linked(&at->other, cell) -
           0.38F * log_of_count(at->own.bonds[cell]) + 0.51F * log_of_count(at->other.bonds[cell]) +
           0.93F * log_of_count(size_of(at->captures[cell])) +
           0.61F * (float)has(at->threat_keys, cell) + 1.22F * (float)has(at->beside_last, cell);
}

static float lead_logit(const prospects *at)
{
    float busiest = 0;
    EACH_CELL (cell, at->moves) {
        const float share = at->own.shares[cell] + at->other.shares[cell];
        busiest = share > busiest ? share : busiest;
    }
    return 4.9F + 4.65F * logf(at->own.conductance / at->other.conductance) +
           3.69F * reach_of_faces(&at->own) - 4.43F * reach_of_faces(&at->other) +
           0.87F * logf((float)size_of(at->moves)) - 0.67F * log_of_count(size_of(at->threat_zone)) +
           3.01F * busiest;
}

static void rank_against_chain(const prospects *at, hex_findings *found)
{
    EACH_CELL (cell, at->moves) {
        found->moves[found->count++] =
            (hex_scored_move){(hex_vertex)cell, expf(SHARPNESS * move_logit(at, cell))};
    }
    found->advantage = SHARPNESS * lead_logit(at);
}

/* Only the chain has connections. Its outlook is in `own`, whoever is to move. */
static void rank_with_wall(const prospects *at, bool chain_moves, hex_findings *found)
{
    EACH_CELL (cell, at->moves) {
        const float bonus = 1 + CAPTURE_BONUS * (float)size_of(at->captures[cell]);
        found->moves[found->count++] =
            (hex_scored_move){(hex_vertex)cell, (2 * at->own.shares[cell] + 1e-6F) * bonus};
    }
    found->advantage = (chain_moves ? 1.0F : -1.0F) * logf(at->own.conductance);
}

#endif
