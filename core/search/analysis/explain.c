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
} story;

/* The most telling come first, so later ones are dropped, as is one too long to fit. */
static void HEX_PRINTF(2, 3) say(story *s, const char *format, ...)
{
    if (s->count < MAX_PHRASES) {
        va_list arguments;
        va_start(arguments, format);
        s->count += vsnprintf(s->phrases[s->count], PHRASE_BYTES, format, arguments) < PHRASE_BYTES;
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

static bool is_in(const story *s, hex_cell_class which)
{
    return holds(hex_analysis_cells(s->analysis, which), s->cell);
}

static void tell_stakes(story *s)
{
    const hex_solution *solution = &s->analysis->solution;
    size_t answers = s->analysis->classes[HEX_CELLS_MUST_PLAY].count;
    if (solution->winner == s->mover && solution->line.count > 0 &&
        solution->line.moves[0].cell == s->cell) {
        say(s, "wins by force");
    } else if (is_in(s, HEX_CELLS_DEAD)) {
        say(s, "is a dead cell, which no chain can need");
    } else if (is_in(s, HEX_CELLS_CAPTURED_BY_FIRST) || is_in(s, HEX_CELLS_CAPTURED_BY_SECOND)) {
        say(s, "is a cell that player %d has captured already",
            1 + is_in(s, HEX_CELLS_CAPTURED_BY_SECOND));
    } else if (is_in(s, HEX_CELLS_MUST_PLAY)) {
        say(s, answers == 1 ? "is the only answer to a winning threat" : "meets a winning threat");
    } else if (s->analysis->threatened && answers > 0) {
        say(s, "ignores a winning threat");
    }
}

/* Names two groups that the stone joins, or a group and a face. */
static void tell_joins(story *s)
{
    const hex_game *game = s->analysis->game;
    hex_faces faces = hex_board_faces(s->board, s->cell);
    hex_cell first = HEX_NO_CELL;
    for (size_t i = 0; i < hex_board_step_count(s->board); i++) {
        hex_step step = hex_board_steps(s->board)[i];
        hex_cell next = s->cell + (hex_cell)step.offset;
        if (!hex_step_fits(step, faces) || hex_game_stone(game, next) != s->mover) {
            continue;
        }
        if (first != HEX_NO_CELL && hex_game_group(game, next) != hex_game_group(game, first)) {
            say(s, "joins %s to %s", hex_cell_name(s->board, first).text,
                hex_cell_name(s->board, next).text);
            return;
        }
        first = next;
    }
    bool high = faces.high >> s->mover & 1;
    bool builds = s->analysis->field && s->analysis->field->graphs[s->mover].near;
    if (builds && first != HEX_NO_CELL && (high || faces.low >> s->mover & 1)) {
        say(s, "joins %s to %s", hex_cell_name(s->board, first).text,
            hex_face_name(s->board, s->mover, high).text);
    }
}

static bool same_group(const story *s, hex_cell a, hex_cell b)
{
    return a == HEX_NO_CELL || b == HEX_NO_CELL
               ? a == b
               : hex_game_group(s->after, a) == hex_game_group(s->after, b);
}

static bool is_new(const story *s, const hex_link *link)
{
    const hex_link_list *before = &s->analysis->links;
    for (size_t i = 0; i < before->count; i++) {
        const hex_link *old = &before->links[i];
        bool same_ends =
            (same_group(s, old->from, link->from) && same_group(s, old->to, link->to)) ||
            (same_group(s, old->from, link->to) && same_group(s, old->to, link->from));
        if (old->player == s->mover && same_ends &&
            (link->to != HEX_NO_CELL || old->kind == link->kind)) {
            return false;
        }
    }
    return true;
}

static void tell_link(story *s, const hex_link *link)
{
    bool from_here = same_group(s, link->from, s->cell);
    if (!is_new(s, link)) {
        return;
    }
    if (link->kind == HEX_LINK_FACES && s->analysis->trust == HEX_LINKS_DECIDE) {
        say(s, "leaves a connection that cannot be cut");
    } else if (from_here && link->to == HEX_NO_CELL) {
        say(s, "connects to %s",
            hex_face_name(s->board, s->mover, link->kind == HEX_LINK_HIGH).text);
    } else if (from_here || same_group(s, link->to, s->cell)) {
        say(s, link->kind == HEX_LINK_BRIDGE ? "makes a bridge to %s" : "connects to %s",
            hex_cell_name(s->board, from_here ? link->to : link->from).text);
    }
}

static hex_status tell_new_links(story *s, hex_error *err)
{
    if (s->analysis->trust == HEX_LINKS_SKIPPED) {
        return HEX_OK;
    }
    hex_field *field;
    hex_link_list links = {0};
    HEX_TRY(hex_field_create(s->after, &field, err));
    hex_status status = hex_find_links(s->after, field, s->mover, &links, err);
    for (size_t i = 0; i < links.count; i++) {
        tell_link(s, &links.links[i]);
    }
    hex_link_list_free(&links);
    hex_field_free(field);
    return status;
}

static void tell_intrusion(story *s)
{
    const hex_link_list *list = &s->analysis->links;
    for (size_t i = 0; i < list->count && s->count < 2; i++) {
        const hex_link *link = &list->links[i];
        if (link->player != s->mover && holds(link->carrier, s->cell)) {
            say(s, "probes player %d's %s%s", link->player + 1,
                link->kind == HEX_LINK_BRIDGE ? "" : "link from ",
                hex_link_describe(s->board, link).text);
            return;
        }
    }
}

static hex_status tell_distances(story *s, hex_error *err)
{
    int players = hex_game_players(s->after);
    bool wall = hex_game_rules(s->after)->goal == HEX_GOAL_WALL;
    for (int i = 0; i < players && s->count < 2; i++) {
        int player = (s->mover + i) % players;
        int before;
        int after;
        if ((wall && player == 1) || hex_game_resigned(s->after) >> player & 1) {
            continue;
        }
        HEX_TRY(hex_game_distance(s->analysis->game, player, &before, err));
        HEX_TRY(hex_game_distance(s->after, player, &after, err));
        if (after != before && player == s->mover) {
            say(s, "shortens the route to %d stone%s", after, after == 1 ? "" : "s");
        } else if (after != before) {
            say(s, after == HEX_CUT_OFF ? "cuts player %d off" : "lengthens player %d's route",
                player + 1);
        }
    }
    return HEX_OK;
}

static hex_status tell_move(story *s, hex_error *err)
{
    HEX_TRY(hex_game_copy(s->analysis->game, &s->after, err));
    HEX_TRY(hex_game_play(s->after, s->cell, err));
    if (hex_game_is_over(s->after)) {
        say(s, hex_game_winner(s->after) == s->mover ? "wins the game" : "ends the game");
        return HEX_OK;
    }
    tell_stakes(s);
    tell_joins(s);
    HEX_TRY(tell_new_links(s, err));
    tell_intrusion(s);
    HEX_TRY(tell_distances(s, err));
    if (s->count == 0) {
        say(s, "makes no connection and blocks no route yet");
    }
    return HEX_OK;
}

hex_status hex_analysis_explain(const hex_analysis *analysis, hex_cell cell, hex_reason *out,
                                hex_error *err)
{
    const hex_game *game = analysis->game;
    story s = {analysis, hex_game_board(game), .cell = cell, .mover = hex_game_to_move(game)};
    if (cell >= hex_board_cells(s.board)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the cell is not on the board");
    }
    hex_status status = HEX_OK;
    if (hex_game_stone(game, cell) != HEX_NO_PLAYER) {
        say(&s, "holds a stone of player %d", hex_game_stone(game, cell) + 1);
    } else if (hex_game_is_over(game)) {
        say(&s, "comes too late: the game is over");
    } else {
        status = tell_move(&s, err);
    }
    hex_game_free(s.after);
    out->text[0] = '\0';
    for (size_t i = 0; i < s.count; i++) {
        size_t used = strlen(out->text);
        const char *joint = i == 0 ? "" : i + 1 == s.count ? " and " : ", ";
        snprintf(out->text + used, sizeof out->text - used, "%s%.*s", joint, PHRASE_BYTES,
                 s.phrases[i]);
    }
    return status;
}
