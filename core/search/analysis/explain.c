/* What one move does, in words. */
#include "core/search/analysis/explain.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <ndhex/threats.h>

#include "base/error.h"
#include "base/text.h"

enum { MAX_PHRASES = 3, PHRASE_BYTES = 62, CELLS_NAMED = 3, MOST_CUT_EDGES = 100000 };

typedef struct {
    const hex_analysis *analysis;
    const hex_board *board;
    hex_game *after;
    hex_cell cell;
    int mover;
    hex_proof proof;
    hex_deadline *deadline;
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

static bool is_in(const explanation *e, hex_cell_class which)
{
    return hex_cells_hold(&e->analysis->classes[which], e->cell);
}

/* True if the stone takes a cell at which a rival would win. */
static bool tell_blocks(explanation *e)
{
    size_t said = e->count;
    for (int rival = 0; rival < hex_game_players(e->after); rival++) {
        const hex_cells *cells = &e->analysis->winning_cells[rival];
        if (rival == e->mover || !hex_cells_hold(cells, e->cell)) {
            continue;
        }
        if (cells->count == 1) {
            say(e, "blocks player %d's winning cell", rival + 1);
        } else {
            say(e, "blocks one of player %d's %zu winning cells", rival + 1, cells->count);
        }
    }
    return e->count > said;
}

static void tell_outcome(explanation *e)
{
    size_t answers = e->analysis->classes[HEX_CELLS_MUST_PLAY].count;
    if (e->proof == HEX_PROOF_WIN) {
        say(e, "wins by force");
    }
    if (tell_blocks(e) || e->proof == HEX_PROOF_WIN) {
        return;
    }
    if (is_in(e, HEX_CELLS_DEAD)) {
        say(e, "is a dead cell, which no chain can need");
    } else if (is_in(e, HEX_CELLS_CAPTURED_BY_FIRST) || is_in(e, HEX_CELLS_CAPTURED_BY_SECOND)) {
        say(e, "is a cell that player %d has captured already",
            1 + is_in(e, HEX_CELLS_CAPTURED_BY_SECOND));
    } else if (is_in(e, HEX_CELLS_MUST_PLAY)) {
        say(e, answers == 1 ? "is the only answer to a winning threat" : "meets a winning threat");
    } else if (e->analysis->threatened && answers > 0) {
        say(e, "leaves a winning threat standing");
    }
}

static hex_status tell_new_threats(explanation *e, hex_error *err)
{
    hex_cells cells;
    HEX_TRY(hex_game_winning_cells(e->after, e->mover, &cells, err));
    if (cells.count > e->analysis->winning_cells[e->mover].count) {
        say(e, "threatens to win at %s", hex_name_choice_of(e->board, &cells).text);
    }
    hex_cells_free(&cells);
    return HEX_OK;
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
    bool builds = e->mover == 0 || !hex_game_has_wall(game);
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
    const char *verb = e->analysis->trust == HEX_LINKS_CUTTABLE ? "makes a link" : "connects";
    bool from_here = same_group(e, link->from, e->cell);
    if (!is_new(e, link)) {
        return;
    }
    if (link->kind == HEX_LINK_FACES && e->analysis->trust == HEX_LINKS_DECIDE) {
        say(e, "leaves a connection that cannot be cut");
    } else if (from_here && link->to == HEX_NO_CELL) {
        say(e, "%s to %s", verb,
            hex_face_name(e->board, e->mover, link->kind == HEX_LINK_HIGH).text);
    } else if (from_here || same_group(e, link->to, e->cell)) {
        say(e, "%s to %s", link->kind == HEX_LINK_BRIDGE ? "makes a bridge" : verb,
            hex_cell_name(e->board, from_here ? link->to : link->from).text);
    }
}

static hex_status tell_new_links(explanation *e, hex_error *err)
{
    if (e->analysis->trust == HEX_LINKS_SKIPPED || e->count == MAX_PHRASES ||
        !hex_deadline_poll(e->deadline, -1)) {
        return HEX_OK;
    }
    hex_reduced_graph *reduced;
    hex_link_list links = {0};
    HEX_TRY(hex_reduced_graph_create(e->after, NULL, &reduced, err));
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
        hex_cells carrier = {list->carriers[i], link->carrier.count};
        if (link->player != e->mover && hex_cells_hold(&carrier, e->cell)) {
            say(e, "probes player %d's %s%s", link->player + 1,
                link->kind == HEX_LINK_BRIDGE ? "" : "link from ",
                hex_link_describe(e->board, link).text);
            return;
        }
    }
}

static void tell_needs(explanation *e, int player, int needs)
{
    bool wall = player == 1 && hex_game_has_wall(e->after);
    const char *plural = hex_plural((uint64_t)needs);
    if (player == e->mover) {
        say(e, wall ? "leaves %d hole%s in the wall" : "shortens the route to %d stone%s", needs,
            plural);
    } else if (wall) {
        say(e, "makes the wall need %d stone%s", needs, plural);
    } else {
        say(e, needs == HEX_CUT_OFF ? "cuts player %d off" : "lengthens player %d's route",
            player + 1);
    }
}

static hex_status tell_distances(explanation *e, hex_error *err)
{
    int players = hex_game_players(e->after);
    for (int i = 0; i < players && e->count < 2 && hex_deadline_poll(e->deadline, -1); i++) {
        int player = (e->mover + i) % players;
        int before;
        int after;
        /* A minimum cut takes too long on a large board. */
        bool wall = player == 1 && hex_game_has_wall(e->after);
        if ((wall && hex_board_edges(e->board) > MOST_CUT_EDGES) ||
            hex_game_resigned(e->after) >> player & 1) {
            continue;
        }
        HEX_TRY(hex_game_needs(e->analysis->game, player, &before, err));
        HEX_TRY(hex_game_needs(e->after, player, &after, err));
        if (after != before) {
            tell_needs(e, player, after);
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
    HEX_TRY(tell_new_threats(e, err));
    tell_joins(e);
    HEX_TRY(tell_new_links(e, err));
    tell_intrusion(e);
    HEX_TRY(tell_distances(e, err));
    if (e->count == 0) {
        say(e, hex_deadline_stopped(e->deadline) ? "looked best in the time given"
                                                 : "makes no connection and blocks no route yet");
    }
    return HEX_OK;
}

hex_status hex_explain_move(const hex_analysis *analysis, hex_action move, hex_proof proof,
                            hex_deadline *deadline, hex_reason *out, hex_error *err)
{
    const hex_game *game = analysis->game;
    explanation e = {analysis, hex_game_board(game), .cell = move.cell, .proof = proof};
    e.mover = hex_game_to_move(game);
    e.deadline = deadline;
    hex_status status = HEX_OK;
    if (move.kind == HEX_MOVE_PLACE) {
        status = tell_move(&e, err);
    } else if (move.kind == HEX_MOVE_SWAP_SIDES || move.kind == HEX_MOVE_SWAP_PIECES) {
        say(&e, "takes over the first stone");
    } else {
        say(&e, "places no stone");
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

hex_status hex_analysis_explain(const hex_analysis *analysis, hex_cell cell, hex_reason *out,
                                hex_error *err)
{
    const hex_game *game = analysis->game;
    const hex_solution *solution = &analysis->solution;
    if (cell >= hex_board_cells(hex_game_board(game))) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the cell is not on the board");
    }
    if (hex_game_stone(game, cell) != HEX_NO_PLAYER) {
        snprintf(out->text, sizeof out->text, "holds a stone of player %d",
                 hex_game_stone(game, cell) + 1);
        return HEX_OK;
    }
    if (hex_game_is_over(game)) {
        *out = (hex_reason){"comes too late: the game is over"};
        return HEX_OK;
    }
    hex_action move = {HEX_MOVE_PLACE, hex_game_to_move(game), cell};
    bool wins = solution->winner == move.player && solution->line.count > 0 &&
                solution->line.moves[0].cell == cell;
    return hex_explain_move(analysis, move, wins ? HEX_PROOF_WIN : HEX_PROOF_NONE, NULL, out, err);
}

hex_name hex_name_choice_of(const hex_board *board, const hex_cells *cells)
{
    hex_name name = {""};
    size_t named = cells->count <= CELLS_NAMED ? cells->count : CELLS_NAMED - 1;
    size_t used = 0;
    for (size_t i = 0; i < named; i++) {
        const char *joint = i == 0 ? "" : i + 1 == cells->count ? " or " : ", ";
        used += (size_t)snprintf(name.text + used, sizeof name.text - used, "%s%.36s", joint,
                                 hex_cell_name(board, cells->cells[i]).text);
    }
    if (named < cells->count) {
        snprintf(name.text + used, sizeof name.text - used, " or %zu other cells",
                 cells->count - named);
    }
    return name;
}
