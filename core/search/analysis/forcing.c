/* Lines in which one side keeps threatening to win, and the other has one answer each time. */
#include "core/search/analysis/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/duel.h"
#include "core/search/connections/race.h"
#include "core/search/connections/spots.h"

enum {
    WORDS = HEX_DUEL_SPOTS / 64,
    MIN_MOVES = 4,
    MAX_MOVES = 64,
    MAX_REGION = 24,    /* A larger must-play region hardly holds just one answer. */
    MAX_EFFORT = 100000 /* Positions examined with one judge, times their empty cells. */
};

typedef struct {
    hex_spot moves[MAX_MOVES + 2];
    size_t count;
    int score;
} line;

typedef struct {
    const hex_analysis *analysis;
    const hex_field *field;
    hex_budget *budget;
    hex_judge *judge;
    int player; /* The judge's side 0. */
    size_t effort;
    line current, best;
} chase;

/* What a threat leaves the defender. */
typedef struct {
    uint64_t spots[WORDS];
    size_t count; /* 0 without a threat, and when nothing is left. */
    bool threatened;
} region;

static bool is_tired(const chase *c)
{
    return c->effort > MAX_EFFORT || hex_budget_spent(c->budget);
}

static void play(chase *c, size_t depth, size_t spot)
{
    c->current.moves[depth] = (hex_spot)spot;
    c->judge->methods->play(c->judge, depth, (hex_spot)spot, false);
}

static const hex_findings *examine(chase *c, size_t depth, bool insist)
{
    c->effort += c->field->count;
    hex_budget_charge(c->budget, true);
    return c->judge->methods->examine(c->judge, depth, insist);
}

static region must_play(chase *c, size_t depth)
{
    const hex_findings *found = examine(c, depth, true);
    region r = {0};
    if (found->threatened) {
        hex_spots_copy(r.spots, found->open, c->field->words);
        r.count = hex_spots_count(r.spots, c->field->words);
        r.threatened = true;
    }
    return r;
}

static bool are_adjacent(const chase *c, size_t a, size_t b)
{
    const hex_cell *cells = c->field->cells;
    return hex_board_adjacent(hex_game_board(c->analysis->game), cells[a], cells[b]);
}

/* A push into a bridge, say: the attacker mends it, and the same threat stands. */
static bool only_delays(chase *c, size_t depth, size_t move, const region *before)
{
    HEX_EACH_SPOT (reply, before->spots, c->field->words) {
        if (are_adjacent(c, move, reply)) {
            play(c, depth, move);
            play(c, depth + 1, reply);
            region after = must_play(c, depth + 2);
            if (after.count > 0 && hex_spots_within(after.spots, before->spots, c->field->words)) {
                return true;
            }
        }
    }
    return false;
}

/* HEX_NO_SPOT unless just one move answers the threat. */
static hex_spot forced_answer(chase *c, size_t depth, const region *r)
{
    hex_spot answer = HEX_NO_SPOT;
    if (r->count > MAX_REGION) {
        return answer;
    }
    HEX_EACH_SPOT (move, r->spots, c->field->words) {
        if (!only_delays(c, depth, move, r)) {
            if (answer != HEX_NO_SPOT) {
                return HEX_NO_SPOT;
            }
            answer = (hex_spot)move;
        }
    }
    return answer;
}

/* A line that breaks through beats a longer one that leads nowhere. */
static void consider(chase *c, size_t count, bool wins)
{
    c->current.count = count;
    c->current.score = (int)count + (wins ? MAX_MOVES : 0);
    if (count >= MIN_MOVES && c->current.score > c->best.score) {
        c->best = c->current;
    }
}

static bool is_free(const chase *c, size_t depth, size_t spot)
{
    for (size_t i = 0; i < depth; i++) {
        if (c->current.moves[i] == spot) {
            return false;
        }
    }
    return true;
}

/* The attacker pushes on from the last stone, or at first from any. */
static bool is_push(const chase *c, size_t depth, size_t spot)
{
    if (depth >= 2) {
        return are_adjacent(c, spot, c->current.moves[depth - 2]);
    }
    const hex_game *game = c->analysis->game;
    const hex_board *board = hex_game_board(game);
    hex_cell cell = c->field->cells[spot];
    hex_faces faces = hex_board_faces(board, cell);
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        hex_step step = hex_board_steps(board)[i];
        if (hex_step_fits(step, faces) &&
            hex_game_stone(game, cell + (hex_cell)step.offset) == c->field->movers[depth]) {
            return true;
        }
    }
    return false;
}

/* True when the attacker is seen to win after every move in the region. */
static bool is_hopeless(chase *c, size_t depth, const region *r)
{
    HEX_EACH_SPOT (move, r->spots, c->field->words) {
        play(c, depth, move);
        const hex_findings *found = examine(c, depth + 1, false);
        if (found->winner != (c->field->movers[depth + 1] != c->player)) {
            return false;
        }
    }
    return r->threatened;
}

static void attack(chase *c, size_t depth);

static void defend(chase *c, size_t depth)
{
    region r = must_play(c, depth);
    hex_spot answer = forced_answer(c, depth, &r);
    /* A block next to the last stone is played out even if it is in vain: that is the ladder. */
    bool block =
        answer != HEX_NO_SPOT && depth > 0 && are_adjacent(c, answer, c->current.moves[depth - 1]);
    if (!block && is_hopeless(c, depth, &r)) {
        consider(c, depth, true);
    } else if (answer != HEX_NO_SPOT) {
        play(c, depth, answer);
        consider(c, depth + 1, false);
        attack(c, depth + 1);
    }
}

static void attack(chase *c, size_t depth)
{
    for (size_t spot = 0; spot < c->field->count && depth + 2 <= MAX_MOVES; spot++) {
        if (!is_tired(c) && is_free(c, depth, spot) && is_push(c, depth, spot)) {
            play(c, depth, spot);
            defend(c, depth + 1);
        }
    }
}

/* Takes over the judge. */
static bool chase_with(chase *c, hex_judge *judge)
{
    c->judge = judge;
    c->effort = 0;
    if (judge) {
        defend(c, 0);
        attack(c, 0);
    }
    hex_judge_free(judge);
    return judge != NULL;
}

/* Two stones side by side are followed by two more, one step further on. */
static bool is_ladder(const hex_cells *line_cells, const hex_board *board)
{
    const hex_cell *cells = line_cells->cells;
    for (size_t i = 3; i < line_cells->count; i++) {
        if (cells[i] - cells[i - 2] == cells[i - 1] - cells[i - 3] &&
            hex_board_adjacent(board, cells[i], cells[i - 1]) &&
            hex_board_adjacent(board, cells[i], cells[i - 2])) {
            return true;
        }
    }
    return false;
}

hex_status hex_find_forced_line(hex_analysis *analysis, hex_budget *budget, hex_error *err)
{
    const hex_field *field = analysis->field;
    if (!field->alternate || field->count > HEX_DUEL_SPOTS) {
        return HEX_OK;
    }
    /* H-search sees through a ladder with an escape, and calls the defender lost from the start.
     * The judge of races looks less far ahead, so it shows such a ladder being run. */
    bool classic = hex_is_duel(field) && field->graphs[1].near;
    chase c = {.analysis = analysis, .field = field, .budget = budget};
    bool room =
        chase_with(&c, hex_race_judge_create(field, field->exclusive ? 0 : field->movers[0]));
    room = room && (!classic || chase_with(&c, hex_judge_create(field, 0)));
    hex_cells *out = &analysis->forced_line;
    out->cells = room ? calloc(c.best.count + 1, sizeof *out->cells) : NULL;
    if (!out->cells) {
        return HEX_FAIL_MEMORY(err);
    }
    for (; out->count < c.best.count; out->count++) {
        out->cells[out->count] = field->cells[c.best.moves[out->count]];
    }
    analysis->ladder = is_ladder(out, hex_game_board(analysis->game));
    return HEX_OK;
}
