#include "cli/analyse/report.h"
#include "cli/solve/solution.h"

static void add_span(cli_json *json, const char *key, const cli_analysis *report,
                     hex_cell_span span)
{
    cli_json_cells(json, key, hex_game_board(report->game), span.cells, span.count);
}

static void add_class(cli_json *json, const char *key, const cli_analysis *report,
                      hex_cell_class which)
{
    add_span(json, key, report, hex_analysis_cells(report->analysis, which));
}

static void add_moves(cli_json *json, const cli_analysis *report)
{
    const hex_board *board = hex_game_board(report->game);
    cli_json_array(json, "best_moves");
    for (size_t i = 0; i < report->move_count; i++) {
        const hex_choice *choice = &report->moves[i].choice;
        cli_json_object(json, NULL);
        cli_json_text(json, "move", hex_move_name(board, choice->move).text);
        if (choice->chance < 0) {
            cli_json_null(json, "chance");
        } else {
            cli_json_real(json, "chance", choice->chance);
        }
        cli_json_text(json, "proved", (const char *[]){NULL, "win", "loss"}[choice->proof]);
        cli_json_text(json, "reason", report->moves[i].reason.text);
        cli_json_cells(json, "line", board, choice->line, choice->line_length);
        cli_json_end(json);
    }
    cli_json_end(json);
}

static void add_groups(cli_json *json, const cli_analysis *report)
{
    const hex_group *group;
    cli_json_array(json, "groups");
    for (size_t i = 0; (group = hex_analysis_group(report->analysis, i)); i++) {
        cli_json_object(json, NULL);
        cli_json_player(json, "player", group->player);
        add_span(json, "stones", report, group->stones);
        cli_json_bool(json, "low", group->low);
        cli_json_bool(json, "high", group->high);
        cli_json_end(json);
    }
    cli_json_end(json);
    cli_json_array(json, "distances");
    for (int player = 0; player < hex_game_players(report->game); player++) {
        if (report->distances[player] == HEX_CUT_OFF || !cli_has_faces(report->game, player)) {
            cli_json_null(json, NULL);
        } else {
            cli_json_int(json, NULL, report->distances[player]);
        }
    }
    cli_json_end(json);
}

static void add_links(cli_json *json, const cli_analysis *report)
{
    static const char *const kinds[] = {"bridge", "groups", "low-face", "high-face", "faces"};
    static const char *const trusts[] = {"decide", "race", "cuttable", "skipped"};
    const hex_board *board = hex_game_board(report->game);
    const hex_link *link;
    cli_json_array(json, "links");
    for (size_t i = 0; (link = hex_analysis_link(report->analysis, i)); i++) {
        cli_json_object(json, NULL);
        cli_json_player(json, "player", link->player);
        cli_json_text(json, "kind", kinds[link->kind]);
        cli_json_cell(json, "from", board, link->from);
        cli_json_cell(json, "to", board, link->to);
        add_span(json, "carrier", report, link->carrier);
        cli_json_end(json);
    }
    cli_json_end(json);
    cli_json_text(json, "link_trust", trusts[hex_analysis_trust(report->analysis)]);
}

static void add_heat(cli_json *json, const cli_analysis *report)
{
    const hex_board *board = hex_game_board(report->game);
    uint64_t fills;
    const double *heat = hex_analysis_heat(report->analysis, &fills);
    cli_json_count(json, "fills", fills);
    cli_json_object(json, "heat");
    for (hex_cell cell = 0; heat && cell < hex_board_cells(board); cell++) {
        if (hex_game_stone(report->game, cell) == HEX_NO_PLAYER) {
            cli_json_real(json, hex_cell_name(board, cell).text, heat[cell]);
        }
    }
    cli_json_end(json);
}

cli_exit cli_analysis_json(const cli_analysis *report)
{
    const hex_game *game = report->game;
    const hex_solution *solution = hex_analysis_solution(report->analysis);
    cli_json json = cli_json_start();
    cli_json_verdict(&json, game, solution);
    add_moves(&json, report);
    add_groups(&json, report);
    add_links(&json, report);
    if (hex_analysis_threatened(report->analysis)) {
        add_class(&json, "must_play", report, HEX_CELLS_MUST_PLAY);
    } else {
        cli_json_null(&json, "must_play");
    }
    add_class(&json, "dead", report, HEX_CELLS_DEAD);
    cli_json_array(&json, "captured");
    add_class(&json, NULL, report, HEX_CELLS_CAPTURED_BY_FIRST);
    add_class(&json, NULL, report, HEX_CELLS_CAPTURED_BY_SECOND);
    cli_json_end(&json);
    add_class(&json, "inferior", report, HEX_CELLS_INFERIOR);
    bool ladder;
    add_span(&json, "forced_line", report, hex_analysis_forced_line(report->analysis, &ladder));
    cli_json_bool(&json, "ladder", ladder);
    add_heat(&json, report);
    return cli_json_finish(&json);
}
