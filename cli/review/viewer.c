#include "cli/review/viewer.h"

#include "cli/review/graph.h"
#include "cli/review/report.h"
#include "cli/screen/pen.h"

enum { TALLEST_BAND = 4, USUAL_LINES = 5, USUAL_LINES_BESIDE = 14 };

/* Chances that differ by less are the same to the engine. */
static const double least_difference = 0.03;

const hex_mistake *cli_viewer_mistake(const cli_review_viewer *viewer, size_t *rank)
{
    const hex_mistake *mistake = NULL;
    for (size_t at = 0; (mistake = hex_review_mistake(viewer->review, at)); at++) {
        if (mistake->first <= viewer->number && viewer->number <= mistake->last) {
            *rank = at;
            break;
        }
    }
    return mistake;
}

void cli_viewer_signs(const cli_review_viewer *viewer, cli_signs *signs)
{
    size_t rank = 0;
    const hex_mistake *mistake = cli_viewer_mistake(viewer, &rank);
    cli_signs_threats(signs, viewer->game);
    if (viewer->place != CLI_ON_GAME) {
        cli_review_label_line(signs, (hex_variation){viewer->line, viewer->line_shown});
        return;
    }
    if (!mistake) {
        return;
    }
    for (size_t at = 0; at < mistake->better_turn; at++) {
        cli_signs_label(signs, mistake->better.moves[at].cell, '+', mistake->player);
    }
    for (size_t at = mistake->first; at <= viewer->number; at++) {
        hex_cell cell = hex_review_move(viewer->review, at)->move.cell;
        bool also_better = false;
        for (size_t other = 0; other < mistake->better_turn; other++) {
            also_better = also_better || mistake->better.moves[other].cell == cell;
        }
        cli_signs_label(signs, also_better ? HEX_NO_CELL : cell, '?', mistake->player);
    }
}

static void add_chances(cli_styled *out, const hex_game *game, const double *chances, int winner)
{
    if (winner != HEX_NO_PLAYER) {
        cli_styled_stone(out, winner);
        cli_styled_add(out, CLI_PLAIN, hex_game_is_over(game) ? " has won." : " wins by force.");
        return;
    }
    cli_styled_add(out, CLI_PLAIN, chances[0] < 0 ? "Not reviewed" : "Chances");
    for (int player = 0; chances[0] >= 0 && player < hex_game_players(game); player++) {
        cli_styled_add(out, CLI_PLAIN, player ? ", " : " ");
        cli_styled_stone(out, player);
        cli_styled_add(out, CLI_PLAIN, " %.0f%%", 100 * chances[player]);
    }
    cli_styled_add(out, CLI_PLAIN, ".");
}

static bool was_inferior(const hex_review *review, size_t number)
{
    const hex_reviewed_move *at = hex_review_move(review, number);
    int player = at->best.player;
    if (player == HEX_NO_PLAYER ||
        (at->best.kind == at->move.kind && at->best.cell == at->move.cell)) {
        return false;
    }
    double after = at->chances[at->move.kind == HEX_MOVE_SWAP_SIDES ? !player : player];
    return hex_review_move(review, number - 1)->chances[player] - after >= least_difference;
}

/* In brief it leaves the reasons to the two lines. */
static void describe_mistake(const cli_review_viewer *viewer, size_t rank, const cli_room *room,
                             bool brief, cli_styled *out)
{
    const hex_mistake *mistake = hex_review_mistake(viewer->review, rank);
    cli_review_add_verdict(out, viewer->review, rank);
    if (!brief) {
        cli_styled_add(out, CLI_PLAIN, "%s%s%s\n", mistake->refutation_text,
                       *mistake->refutation_text ? "\n" : "", mistake->better_text);
    } else {
        for (size_t at = 0; at < mistake->better_turn; at++) {
            hex_name move = hex_move_name(hex_game_board(viewer->game), mistake->better.moves[at]);
            cli_styled_add(out, CLI_PLAIN, "%s %s", at ? " and" : "Better is", move.text);
        }
        cli_styled_add(out, CLI_PLAIN, ". The keys - and + show why.\n");
    }
    if (!room->words) {
        cli_styled_add(out, CLI_DIM, "On the board, ? is the mistake and + is better.\n");
    }
}

static void describe_move(const cli_review_viewer *viewer, cli_styled *out)
{
    const hex_board *board = hex_game_board(viewer->game);
    const hex_reviewed_move *at = hex_review_move(viewer->review, viewer->number);
    if (viewer->number > 0) {
        cli_styled_add(out, CLI_PLAIN, "%zu. ", viewer->number);
        cli_styled_stone(out, at->move.player);
        cli_styled_add(out, CLI_PLAIN, " %s. ", hex_move_name(board, at->move).text);
    }
    add_chances(out, viewer->game, at->chances, at->forced_winner);
    if (was_inferior(viewer->review, viewer->number)) {
        cli_styled_add(out, CLI_PLAIN, " The engine prefers %s.",
                       hex_move_name(board, at->best).text);
    }
    cli_styled_add(out, CLI_PLAIN, "\n%s%s\n", hex_review_summary(viewer->review),
                   hex_review_mistake(viewer->review, 0) ? "" : " No clear mistake was found.");
}

static void describe_line(const cli_review_viewer *viewer, cli_styled *out)
{
    const hex_board *board = hex_game_board(viewer->game);
    const hex_mistake *mistake = hex_review_mistake(viewer->review, viewer->rank);
    if (viewer->place != CLI_ON_TRIAL) {
        cli_styled_add(out, CLI_PLAIN, "%s\n",
                       viewer->place == CLI_ON_BETTER ? mistake->better_text
                                                      : mistake->refutation_text);
    }
    for (size_t at = 0; at < viewer->line_shown; at++) {
        cli_styled_stone(out, viewer->line[at].player);
        cli_styled_add(out, CLI_PLAIN, " %s%s", hex_move_name(board, viewer->line[at]).text,
                       at + 1 < viewer->line_shown ? " " : "\n");
    }
    int winner = hex_game_winner(viewer->game);
    if (winner != HEX_NO_PLAYER) {
        add_chances(out, viewer->game, NULL, winner);
    } else if (hex_game_is_over(viewer->game)) {
        cli_styled_add(out, CLI_PLAIN, "Nobody has won.");
    } else if (viewer->place == CLI_ON_TRIAL) {
        add_chances(out, viewer->game, viewer->opinion.chances, viewer->opinion.forced_winner);
        cli_styled_add(out, CLI_PLAIN, " The engine would play %s.",
                       hex_move_name(board, viewer->opinion.move).text);
    } else {
        return;
    }
    cli_styled_add(out, CLI_PLAIN, "\n");
}

static void describe(const cli_review_viewer *viewer, const cli_room *room, bool brief,
                     cli_styled *out)
{
    size_t rank = 0;
    const hex_mistake *mistake = cli_viewer_mistake(viewer, &rank);
    if (viewer->place != CLI_ON_GAME) {
        describe_line(viewer, out);
    } else if (mistake && viewer->number == mistake->last) {
        describe_mistake(viewer, rank, room, brief, out);
    } else {
        describe_move(viewer, out);
    }
}

/* The tallest bands that leave room for the words. The usual words get a little more than they
 * need, so that the graph keeps its size from move to move. */
static int band_height(const cli_review_viewer *viewer, const cli_room *room, bool brief)
{
    cli_styled words = {0};
    describe(viewer, room, brief, &words);
    int players = hex_game_players(viewer->game);
    int most = (room->lines - 1 - cli_styled_lines(&words, room->width)) / players;
    int usual = (room->lines - 1 - (room->beside ? USUAL_LINES_BESIDE : USUAL_LINES)) / players;
    usual = usual < 1 || !room->full_screen ? 1 : usual > TALLEST_BAND ? TALLEST_BAND : usual;
    return most < usual ? most : usual;
}

void cli_viewer_panel(void *context, const cli_room *room, cli_styled *out)
{
    const cli_review_viewer *viewer = context;
    bool brief = band_height(viewer, room, false) < 1;
    int height = band_height(viewer, room, brief);
    if (!room->words && height > 0) {
        cli_review_graph(out, viewer->review,
                         (cli_graph_layout){room->width, height, room->unicode, viewer->number});
    }
    describe(viewer, room, brief, out);
}
