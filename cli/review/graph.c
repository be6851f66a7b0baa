#include "cli/review/graph.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <ndhex/plot.h>

enum { LABEL_WIDTH = 2, WIDEST = 120, WIDEST_MOVE = 3, EIGHTHS = 8 };

/* Which moves the columns of a graph stand for. */
typedef struct {
    size_t positions;
    size_t columns;
} graph_scale;

static size_t position_at(graph_scale scale, size_t column)
{
    return scale.columns >= scale.positions ? column * scale.positions / scale.columns
                                            : ((column + 1) * scale.positions - 1) / scale.columns;
}

static size_t column_of(graph_scale scale, size_t position)
{
    size_t column = 0;
    while (position_at(scale, column) < position) {
        column++;
    }
    return column;
}

static const char *bar(double chance, int row, cli_graph_layout layout)
{
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const letters[] = {" ", "_", "_", ".", ":", ":", "+", "#", "#"};
    long eighths = lround(chance * layout.height * EIGHTHS) - (long)row * EIGHTHS;
    eighths = eighths > EIGHTHS ? EIGHTHS : eighths;
    return (layout.unicode ? blocks : letters)[eighths > 0 ? eighths : 0];
}

static void add_axis(cli_styled *out, const hex_review *review, graph_scale scale,
                     cli_graph_layout layout)
{
    size_t marks[HEX_MAX_MISTAKES];
    size_t mark_count = 0;
    for (const hex_mistake *mistake; (mistake = hex_review_mistake(review, mark_count));) {
        marks[mark_count++] = column_of(scale, mistake->last);
    }
    size_t pointer = layout.pointer == SIZE_MAX ? SIZE_MAX : column_of(scale, layout.pointer);
    cli_styled_add(out, CLI_PLAIN, "%*s", LABEL_WIDTH, "");
    for (size_t column = 0; column < scale.columns; column++) {
        size_t rank = 0;
        while (rank < mark_count && marks[rank] != column) {
            rank++;
        }
        int winner = hex_review_move(review, position_at(scale, column))->forced_winner;
        if (rank < mark_count) {
            cli_styled_add(out, column == pointer ? CLI_REVERSE : CLI_BOLD, "%zu", rank + 1);
        } else if (column == pointer) {
            cli_styled_add(out, CLI_BOLD, layout.unicode ? "▲" : "^");
        } else if (winner != HEX_NO_PLAYER) {
            cli_styled_add(out, CLI_COLOUR + winner, layout.unicode ? "═" : "=");
        } else {
            cli_styled_add(out, CLI_DIM, layout.unicode ? "─" : "-");
        }
    }
    cli_styled_add(out, CLI_PLAIN, "\n");
}

void cli_review_graph(cli_styled *out, const hex_review *review, cli_graph_layout layout)
{
    graph_scale scale = {.positions = hex_review_move_count(review) + 1};
    int room = (layout.width < WIDEST ? layout.width : WIDEST) - LABEL_WIDTH - 1;
    scale.columns = room > 1 ? (size_t)room : 1;
    size_t each = scale.columns / scale.positions;
    if (each > 0) {
        scale.columns = scale.positions * (each < WIDEST_MOVE ? each : WIDEST_MOVE);
    }
    for (int player = 0; player < hex_game_players(hex_review_history(review)); player++) {
        for (int row = layout.height; row-- > 0;) {
            if (row == 0) {
                cli_styled_stone(out, player);
            }
            cli_styled_tab(out, LABEL_WIDTH);
            for (size_t column = 0; column < scale.columns; column++) {
                double chance =
                    hex_review_move(review, position_at(scale, column))->chances[player];
                cli_styled_add(out, CLI_COLOUR + player, "%s", bar(chance, row, layout));
            }
            cli_styled_add(out, CLI_PLAIN, "\n");
        }
    }
    add_axis(out, review, scale, layout);
}

/* `x` and `y` have room for every position. */
static hex_status add_curve(hex_plot *plot, const hex_review *review, const char *name, int player,
                            double *x, double *y, hex_error *err)
{
    size_t count = 0;
    for (size_t number = 0; number <= hex_review_move_count(review); number++) {
        x[count] = (double)number;
        y[count] = 100 * hex_review_move(review, number)->chances[player];
        count += y[count] >= 0;
    }
    return count >= 2 ? hex_plot_curve(plot, name, x, y, NULL, NULL, count, err)
                      : HEX_FAIL(err, HEX_ERR_ARGUMENT, "too few moves were reviewed for a graph");
}

static hex_status add_marks(hex_plot *plot, const hex_review *review, const hex_game *game,
                            hex_error *err)
{
    hex_name label;
    const hex_mistake *mistake = NULL;
    for (size_t rank = 0; (mistake = hex_review_mistake(review, rank)); rank++) {
        size_t used = (size_t)snprintf(label.text, sizeof label.text, "%zu.", mistake->first);
        for (size_t number = mistake->first; number <= mistake->last && used < sizeof label.text;
             number++) {
            hex_name move =
                hex_move_name(hex_game_board(game), hex_review_move(review, number)->move);
            used += (size_t)snprintf(label.text + used, sizeof label.text - used, " %s", move.text);
        }
        double chance = hex_review_move(review, mistake->last)->chances[mistake->player];
        HEX_TRY(hex_plot_label(plot, label.text, (double)mistake->last, 100 * chance, err));
    }
    size_t number = 0;
    if (!hex_review_decisive_move(review, &number)) {
        return HEX_OK;
    }
    snprintf(label.text, sizeof label.text, "proved from move %zu", number);
    return hex_plot_marker(plot, label.text, (double)number, 0, err);
}

hex_status cli_review_plot(const hex_review *review, const hex_record *record,
                           const hex_picture_options *picture, hex_bytes *out, hex_error *err)
{
    const hex_game *game = hex_review_history(review);
    hex_plot_options options = {.struct_size = sizeof options,
                                .title = hex_review_summary(review),
                                .x_label = "move",
                                .y_label = "chance of winning, %",
                                .whole_x = true,
                                .y_high = 100};
    size_t positions = hex_review_move_count(review) + 1;
    double *values = calloc(2 * positions, sizeof *values);
    hex_plot *plot = NULL;
    hex_status status = values ? hex_plot_create(&options, &plot, err) : HEX_FAIL_MEMORY(err);
    for (int player = 0; status == HEX_OK && player < hex_game_players(game); player++) {
        /* Names go by the colour held at the start, and curves by the colour of the moment. */
        hex_name name;
        snprintf(name.text, sizeof name.text, "name%d",
                 1 + (hex_game_sides_swapped(game) ? !player : player));
        const char *person = hex_record_info(record, name.text);
        snprintf(name.text, sizeof name.text, "player %d%s%s", player + 1, person ? ": " : "",
                 person ? person : "");
        hex_text_make_printable(name.text);
        status = add_curve(plot, review, name.text, player, values, values + positions, err);
    }
    status = status == HEX_OK ? add_marks(plot, review, game, err) : status;
    status = status == HEX_OK ? hex_plot_write(plot, picture, out, err) : status;
    hex_plot_free(plot);
    free(values);
    return status;
}
