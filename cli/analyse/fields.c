#include "cli/analyse/report.h"
#include "cli/solve/solution.h"

static void add_span(hex_json *json, const char *key, const cli_analysis *report,
                     hex_cell_span span)
{
    hex_json_cells(json, key, hex_game_board(report->game), span.cells, span.count);
}

static void add_class(hex_json *json, const char *key, const cli_analysis *report,
                      hex_cell_class which)
{
    add_span(json, key, report, hex_analysis_cells(report->analysis, which));
}

static void add_moves(hex_json *json, const cli_analysis *report)
{
    const hex_board *board = hex_game_board(report->game);
    hex_json_array(json, "best_moves");
    for (size_t i = 0; i < report->move_count; i++) {
        const hex_rated_move *rated = &report->moves[i];
        hex_json_object(json, NULL);
        hex_json_text(json, "move", hex_move_name(board, rated->move).text);
        if (rated->chance < 0) {
            hex_json_null(json, "chance");
        } else {
            hex_json_real(json, "chance", rated->chance);
        }
        hex_json_text(json, "proved", (const char *[]){NULL, "win", "loss"}[rated->proof]);
        hex_json_text(json, "reason", rated->reason.text);
        hex_json_cells(json, "line", board, rated->line, rated->line_length);
        hex_json_end(json);
    }
    hex_json_end(json);
}

static void add_groups(hex_json *json, const cli_analysis *report)
{
    const hex_group *group;
    hex_json_array(json, "groups");
    for (size_t i = 0; (group = hex_analysis_group(report->analysis, i)); i++) {
        hex_json_object(json, NULL);
        hex_json_player(json, "player", group->player);
        add_span(json, "stones", report, group->stones);
        hex_json_bool(json, "low", group->low);
        hex_json_bool(json, "high", group->high);
        hex_json_end(json);
    }
    hex_json_end(json);
    hex_json_array(json, "distances");
    for (int player = 0; player < hex_game_players(report->game); player++) {
        if (report->distances[player] == HEX_CUT_OFF || !cli_has_faces(report->game, player)) {
            hex_json_null(json, NULL);
        } else {
            hex_json_int(json, NULL, report->distances[player]);
        }
    }
    hex_json_end(json);
}

static void add_links(hex_json *json, const cli_analysis *report)
{
    static const char *const kinds[] = {"bridge", "groups", "low-face", "high-face", "faces"};
    static const char *const trusts[] = {"decide", "race", "cuttable", "skipped"};
    const hex_board *board = hex_game_board(report->game);
    const hex_link *link;
    hex_json_array(json, "links");
    for (size_t i = 0; (link = hex_analysis_link(report->analysis, i)); i++) {
        hex_json_object(json, NULL);
        hex_json_player(json, "player", link->player);
        hex_json_text(json, "kind", kinds[link->kind]);
        hex_json_cell(json, "from", board, link->from);
        hex_json_cell(json, "to", board, link->to);
        add_span(json, "carrier", report, link->carrier);
        hex_json_end(json);
    }
    hex_json_end(json);
    hex_json_text(json, "link_trust", trusts[hex_analysis_trust(report->analysis)]);
}

static void add_heat(hex_json *json, const cli_analysis *report)
{
    const hex_board *board = hex_game_board(report->game);
    uint64_t fills;
    const double *heat = hex_analysis_heat(report->analysis, &fills);
    hex_json_count(json, "fills", fills);
    hex_json_object(json, "heat");
    for (hex_cell cell = 0; heat && cell < hex_board_cells(board); cell++) {
        if (hex_game_stone(report->game, cell) == HEX_NO_PLAYER) {
            hex_json_real(json, hex_cell_name(board, cell).text, heat[cell]);
        }
    }
    hex_json_end(json);
}

cli_exit cli_analysis_json(const cli_analysis *report)
{
    const hex_game *game = report->game;
    const hex_solution *solution = hex_analysis_solution(report->analysis);
    hex_json json = hex_json_start();
    hex_json_verdict(&json, game, solution);
    add_moves(&json, report);
    add_groups(&json, report);
    add_links(&json, report);
    if (hex_analysis_threatened(report->analysis)) {
        add_class(&json, "must_play", report, HEX_CELLS_MUST_PLAY);
    } else {
        hex_json_null(&json, "must_play");
    }
    add_class(&json, "dead", report, HEX_CELLS_DEAD);
    hex_json_array(&json, "captured");
    add_class(&json, NULL, report, HEX_CELLS_CAPTURED_BY_FIRST);
    add_class(&json, NULL, report, HEX_CELLS_CAPTURED_BY_SECOND);
    hex_json_end(&json);
    add_class(&json, "inferior", report, HEX_CELLS_INFERIOR);
    bool ladder;
    add_span(&json, "forced_line", report, hex_analysis_forced_line(report->analysis, &ladder));
    hex_json_bool(&json, "ladder", ladder);
    add_heat(&json, report);
    return cli_print_json(&json);
}
