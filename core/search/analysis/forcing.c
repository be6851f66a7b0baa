/* Lines in which one side keeps threatening to win, and the other has one answer each time. */
#include "core/search/analysis/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/analysers.h"
#include "core/search/connections/bitset.h"

enum {
    WORDS = HEX_VC_VERTICES / 64,
    MIN_MOVES = 4,
    MAX_MOVES = 64,
    MAX_REGION = 24,  /* A larger must-play region hardly holds just one answer. */
    MAX_WORK = 100000 /* Positions examined with one analyser, times their empty cells. */
};

typedef struct {
    hex_vertex moves[MAX_MOVES + 2];
    size_t count;
    int score;
} line;

typedef struct {
    const hex_analysis *analysis;
    const hex_reduced_graph *reduced;
    hex_deadline *deadline;
    hex_static_analyser *analyser;
    int player; /* The analyser's side 0. */
    size_t work;
    line current, best;
} line_search;

/* What a threat leaves the defender. */
typedef struct {
    uint64_t vertices[WORDS];
    size_t count; /* 0 without a threat, and when nothing is left. */
    bool threatened;
} region;

static bool must_stop(const line_search *c)
{
    return c->work > MAX_WORK || hex_deadline_stopped(c->deadline);
}

static void play(line_search *c, size_t depth, size_t vertex)
{
    c->current.moves[depth] = (hex_vertex)vertex;
    c->analyser->methods->play(c->analyser, depth, (hex_vertex)vertex, false);
}

static const hex_findings *examine(line_search *c, size_t depth, bool insist)
{
    c->work += c->reduced->count;
    hex_deadline_poll(c->deadline, -1);
    return c->analyser->methods->examine(c->analyser, depth, insist);
}

static region must_play(line_search *c, size_t depth)
{
    const hex_findings *found = examine(c, depth, true);
    region r = {0};
    if (found->threatened) {
        hex_bitset_copy(r.vertices, found->open, c->reduced->words);
        r.count = hex_bitset_count(r.vertices, c->reduced->words);
        r.threatened = true;
    }
    return r;
}

static bool are_adjacent(const line_search *c, size_t a, size_t b)
{
    const hex_cell *cells = c->reduced->cells;
    return hex_board_adjacent(hex_game_board(c->analysis->game), cells[a], cells[b]);
}

/* A push into a bridge, say: the attacker mends it, and the same threat stands. */
static bool only_delays(line_search *c, size_t depth, size_t move, const region *before)
{
    HEX_EACH_BIT (reply, before->vertices, c->reduced->words) {
        if (are_adjacent(c, move, reply)) {
            play(c, depth, move);
            play(c, depth + 1, reply);
            region after = must_play(c, depth + 2);
            if (after.count > 0 &&
                hex_bitset_within(after.vertices, before->vertices, c->reduced->words)) {
                return true;
            }
        }
    }
    return false;
}

/* HEX_NO_VERTEX unless just one move answers the threat. */
static hex_vertex forced_answer(line_search *c, size_t depth, const region *r)
{
    hex_vertex answer = HEX_NO_VERTEX;
    if (r->count > MAX_REGION) {
        return answer;
    }
    HEX_EACH_BIT (move, r->vertices, c->reduced->words) {
        if (!only_delays(c, depth, move, r)) {
            if (answer != HEX_NO_VERTEX) {
                return HEX_NO_VERTEX;
            }
            answer = (hex_vertex)move;
        }
    }
    return answer;
}

/* A line that breaks through beats a longer one that leads nowhere. */
static void consider(line_search *c, size_t count, bool wins)
{
    c->current.count = count;
    c->current.score = (int)count + (wins ? MAX_MOVES : 0);
    if (count >= MIN_MOVES && c->current.score > c->best.score) {
        c->best = c->current;
    }
}

static bool is_free(const line_search *c, size_t depth, size_t vertex)
{
    for (size_t i = 0; i < depth; i++) {
        if (c->current.moves[i] == vertex) {
            return false;
        }
    }
    return true;
}

/* The attacker pushes on from the last stone, or at first from any. */
static bool is_push(const line_search *c, size_t depth, size_t vertex)
{
    if (depth >= 2) {
        return are_adjacent(c, vertex, c->current.moves[depth - 2]);
    }
    const hex_game *game = c->analysis->game;
    const hex_board *board = hex_game_board(game);
    hex_cell cell = c->reduced->cells[vertex];
    hex_faces faces = hex_board_faces(board, cell);
    for (size_t i = 0; i < hex_board_step_count(board); i++) {
        hex_step step = hex_board_steps(board)[i];
        if (hex_step_fits(step, faces) &&
            hex_game_stone(game, cell + (hex_cell)step.offset) == c->reduced->movers[depth]) {
            return true;
        }
    }
    return false;
}

/* True when the attacker is seen to win after every move in the region. */
static bool is_hopeless(line_search *c, size_t depth, const region *r)
{
    HEX_EACH_BIT (move, r->vertices, c->reduced->words) {
        play(c, depth, move);
        const hex_findings *found = examine(c, depth + 1, false);
        if (found->winner != (c->reduced->movers[depth + 1] != c->player)) {
            return false;
        }
    }
    return r->threatened;
}

static void attack(line_search *c, size_t depth);

static void defend(line_search *c, size_t depth)
{
    region r = must_play(c, depth);
    hex_vertex answer = forced_answer(c, depth, &r);
    /* A block next to the last stone is played out even if it is in vain: that is the ladder. */
    bool block = answer != HEX_NO_VERTEX && depth > 0 &&
                 are_adjacent(c, answer, c->current.moves[depth - 1]);
    if (!block && is_hopeless(c, depth, &r)) {
        consider(c, depth, true);
    } else if (answer != HEX_NO_VERTEX) {
        play(c, depth, answer);
        consider(c, depth + 1, false);
        attack(c, depth + 1);
    }
}

static void attack(line_search *c, size_t depth)
{
    for (size_t vertex = 0; vertex < c->reduced->count && depth + 2 <= MAX_MOVES; vertex++) {
        if (!must_stop(c) && is_free(c, depth, vertex) && is_push(c, depth, vertex)) {
            play(c, depth, vertex);
            defend(c, depth + 1);
        }
    }
}

/* Takes over the analyser. */
static bool search_with(line_search *c, hex_static_analyser *analyser)
{
    c->analyser = analyser;
    c->work = 0;
    if (analyser && !must_stop(c)) {
        defend(c, 0);
        attack(c, 0);
    }
    hex_static_analyser_free(analyser);
    return analyser != NULL;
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

hex_status hex_find_forced_line(hex_analysis *analysis, hex_deadline *deadline, hex_error *err)
{
    const hex_reduced_graph *reduced = analysis->reduced;
    if (!reduced->alternate || reduced->count > HEX_VC_VERTICES) {
        return HEX_OK;
    }
    /* H-search sees through a ladder with an escape, and calls the defender lost from the start.
     * The analyser of races looks less far ahead, so it shows such a ladder being run. */
    bool classic = hex_vcs_decide(reduced) && reduced->graphs[1].near;
    line_search c = {.analysis = analysis, .reduced = reduced, .deadline = deadline};
    bool room = search_with(
        &c, hex_race_analyser_create(reduced, reduced->exclusive ? 0 : reduced->movers[0]));
    room = room && (!classic || search_with(&c, hex_static_analyser_create(reduced, 0)));
    hex_cells *out = &analysis->forced_line;
    out->cells = room ? calloc(c.best.count + 1, sizeof *out->cells) : NULL;
    if (!out->cells) {
        return HEX_FAIL_MEMORY(err);
    }
    for (; out->count < c.best.count; out->count++) {
        out->cells[out->count] = reduced->cells[c.best.moves[out->count]];
    }
    analysis->ladder = is_ladder(out, hex_game_board(analysis->game));
    return HEX_OK;
}
