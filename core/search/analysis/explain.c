/* What one move does, in words. */
#include "core/search/analysis/analysis.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

enum { MAX_PHRASES = 3, PHRASE_BYTES = 62 };

typedef struct {
    const hex_analysis *analysis;
    const hex_board *board;
    hex_game *after;
    hex_cell cell;
    int mover;
    char phrases[MAX_PHRASES][PHRASE_BYTES];
    size_t count;
} explanation;

/* The most telling come first, so later ones are dropped, as is one too long to fit. */
static void HEX_PRINTF(2, 3) say(explanation *e, const char *format, ...)
{
    if (e->count < MAX_PHRASES) {
        va_list arguments;
        va_start(arguments, format);
        e->count += vsnprintf(e->phrases[e->count], PHRASE_BYTES, format, arguments) < PHRASE_BYTES;
        va_end(arguments);
    }
}

static bool holds(hex_cell_span span, hex_cell cell)
{
    for (size_t i = 0; i < span.count; i++) {
        if (span.cells[i] == cell) {
            return true;
        }
    }
    return false;
}

static bool is_in(const explanation *e, hex_cell_class which)
{
    return holds(hex_analysis_cells(e->analysis, which), e->cell);
}

static void tell_outcome(explanation *e)
{
    const hex_solution *solution = &e->analysis->solution;
    size_t answers = e->analysis->classes[HEX_CELLS_MUST_PLAY].count;
    if (solution->winner == e->mover && solution->line.count > 0 &&
        solution->line.moves[0].cell == e->cell) {
        say(e, "wins by force");
    } else if (is_in(e, HEX_CELLS_DEAD)) {
        say(e, "is a dead cell, which no chain can need");
    } else if (is_in(e, HEX_CELLS_CAPTURED_BY_FIRST) || is_in(e, HEX_CELLS_CAPTURED_BY_SECOND)) {
        say(e, "is a cell that player %d has captured already",
            1 + is_in(e, HEX_CELLS_CAPTURED_BY_SECOND));
    } else if (is_in(e, HEX_CELLS_MUST_PLAY)) {
        say(e, answers == 1 ? "is the only answer to a winning threat" : "meets a winning threat");
    } else if (e->analysis->threatened && answers > 0) {
        say(e, "ignores a winning threat");
    }
}

/* Names two groups that the stone joins, or a group and a face. */
static void tell_joins(explanation *e)
{
    const hex_game *game = e->analysis->game;
    hex_faces faces = hex_board_faces(e->board, e->cell);
    hex_cell first = HEX_NO_CELL;
    for (size_t i = 0; i < hex_board_step_count(e->board); i++) {
        hex_step step = hex_board_steps(e->board)[i];
        hex_cell next = e->cell + (hex_cell)step.offset;
        if (!hex_step_fits(step, faces) || hex_game_stone(game, next) != e->mover) {
            continue;
        }
        if (first != HEX_NO_CELL && hex_game_group(game, next) != hex_game_group(game, first)) {
            say(e, "joins %s to %s", hex_cell_name(e->board, first).text,
                hex_cell_name(e->board, next).text);
            return;
        }
        first = next;
    }
    bool high = faces.high >> e->mover & 1;
    bool builds = e->analysis->reduced && e->analysis->reduced->graphs[e->mover].near;
    if (builds && first != HEX_NO_CELL && (high || faces.low >> e->mover & 1)) {
        say(e, "joins %s to %s", hex_cell_name(e->board, first).text,
            hex_face_name(e->board, e->mover, high).text);
    }
}

static bool same_group(const explanation *e, hex_cell a, hex_cell b)
{
    return a == HEX_NO_CELL || b == HEX_NO_CELL
               ? a == b
               : hex_game_group(e->after, a) == hex_game_group(e->after, b);
}

static bool is_new(const explanation *e, const hex_link *link)
{
    const hex_link_list *before = &e->analysis->links;
    for (size_t i = 0; i < before->count; i++) {
        const hex_link *old = &before->links[i];
        bool same_ends =
            (same_group(e, old->from, link->from) && same_group(e, old->to, link->to)) ||
            (same_group(e, old->from, link->to) && same_group(e, old->to, link->from));
        if (old->player == e->mover && same_ends &&
            (link->to != HEX_NO_CELL || old->kind == link->kind)) {
            return false;
        }
    }
    return true;
}

static void tell_link(explanation *e, const hex_link *link)
{
    bool from_here = same_group(e, link->from, e->cell);
    if (!is_new(e, link)) {
        return;
    }
    if (link->kind == HEX_LINK_FACES && e->analysis->trust == HEX_LINKS_DECIDE) {
        say(e, "leaves a connection that cannot be cut");
    } else if (from_here && link->to == HEX_NO_CELL) {
        say(e, "connects to %s",
            hex_face_name(e->board, e->mover, link->kind == HEX_LINK_HIGH).text);
    } else if (from_here || same_group(e, link->to, e->cell)) {
        say(e, link->kind == HEX_LINK_BRIDGE ? "makes a bridge to %s" : "connects to %s",
            hex_cell_name(e->board, from_here ? link->to : link->from).text);
    }
}

static hex_status tell_new_links(explanation *e, hex_error *err)
{
    if (e->analysis->trust == HEX_LINKS_SKIPPED) {
        return HEX_OK;
    }
    hex_reduced_graph *reduced;
    hex_link_list links = {0};
    HEX_TRY(hex_reduced_graph_create(e->after, &reduced, err));
    hex_status status = hex_find_links(e->after, reduced, e->mover, &links, err);
    for (size_t i = 0; i < links.count; i++) {
        tell_link(e, &links.links[i]);
    }
    hex_link_list_free(&links);
    hex_reduced_graph_free(reduced);
    return status;
}

static void tell_intrusion(explanation *e)
{
    const hex_link_list *list = &e->analysis->links;
    for (size_t i = 0; i < list->count && e->count < 2; i++) {
        const hex_link *link = &list->links[i];
        if (link->player != e->mover && holds(link->carrier, e->cell)) {
            say(e, "probes player %d's %s%s", link->player + 1,
                link->kind == HEX_LINK_BRIDGE ? "" : "link from ",
                hex_link_describe(e->board, link).text);
            return;
        }
    }
}

static hex_status tell_distances(explanation *e, hex_error *err)
{
    int players = hex_game_players(e->after);
    bool wall = hex_game_rules(e->after)->goal == HEX_GOAL_WALL;
    for (int i = 0; i < players && e->count < 2; i++) {
        int player = (e->mover + i) % players;
        int before;
        int after;
        if ((wall && player == 1) || hex_game_resigned(e->after) >> player & 1) {
            continue;
        }
        HEX_TRY(hex_game_distance(e->analysis->game, player, &before, err));
        HEX_TRY(hex_game_distance(e->after, player, &after, err));
        if (after != before && player == e->mover) {
            say(e, "shortens the route to %d stone%s", after, after == 1 ? "" : "s");
        } else if (after != before) {
            say(e, after == HEX_CUT_OFF ? "cuts player %d off" : "lengthens player %d's route",
                player + 1);
        }
    }
    return HEX_OK;
}

static hex_status tell_move(explanation *e, hex_error *err)
{
    HEX_TRY(hex_game_copy(e->analysis->game, &e->after, err));
    HEX_TRY(hex_game_play(e->after, e->cell, err));
    if (hex_game_is_over(e->after)) {
        say(e, hex_game_winner(e->after) == e->mover ? "wins the game" : "ends the game");
        return HEX_OK;
    }
    tell_outcome(e);
    tell_joins(e);
    HEX_TRY(tell_new_links(e, err));
    tell_intrusion(e);
    HEX_TRY(tell_distances(e, err));
    if (e->count == 0) {
        say(e, "makes no connection and blocks no route yet");
    }
    return HEX_OK;
}

hex_status hex_analysis_explain(const hex_analysis *analysis, hex_cell cell, hex_reason *out,
                                hex_error *err)
{
    const hex_game *game = analysis->game;
    explanation e = {analysis, hex_game_board(game), .cell = cell, .mover = hex_game_to_move(game)};
    if (cell >= hex_board_cells(e.board)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the cell is not on the board");
    }
    hex_status status = HEX_OK;
    if (hex_game_stone(game, cell) != HEX_NO_PLAYER) {
        say(&e, "holds a stone of player %d", hex_game_stone(game, cell) + 1);
    } else if (hex_game_is_over(game)) {
        say(&e, "comes too late: the game is over");
    } else {
        status = tell_move(&e, err);
    }
    hex_game_free(e.after);
    out->text[0] = '\0';
    for (size_t i = 0; i < e.count; i++) {
        size_t used = strlen(out->text);
        const char *joint = i == 0 ? "" : i + 1 == e.count ? " and " : ", ";
        snprintf(out->text + used, sizeof out->text - used, "%s%.*s", joint, PHRASE_BYTES,
                 e.phrases[i]);
    }
    return status;
}
