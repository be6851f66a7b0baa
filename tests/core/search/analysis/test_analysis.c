#include <ndhex/analyse.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tests/support/check.h"
#include "tests/support/perfect.h"

static const hex_analysis_options quick = {
    .struct_size = sizeof quick, .skip_solver = true, .skip_heat = true};

static hex_analysis *analyse(const hex_game *game, hex_analysis_options options)
{
    hex_analysis *analysis;
    options.struct_size = sizeof options;
    assert_ok(hex_analysis_create(game, &options, &analysis, NULL));
    return analysis;
}

static hex_game *set_up(const char *size, const char *first, const char *second)
{
    hex_game *game = make_game("lattice", size, 2);
    set_up_stones(game, 0, first);
    set_up_stones(game, 1, second);
    return game;
}

static move_text names_of(const hex_game *game, hex_cell_span span)
{
    move_text names = {""};
    for (size_t i = 0; i < span.count; i++) {
        size_t length = strlen(names.text);
        snprintf(names.text + length, sizeof names.text - length, "%s%s", i ? " " : "",
                 hex_cell_name(hex_game_board(game), span.cells[i]).text);
    }
    return names;
}

/* Returns the size of the carrier of the link with this description, or 0. */
static size_t carrier_size(hex_game *game, const char *description)
{
    hex_analysis *analysis = analyse(game, quick);
    const hex_link *link;
    size_t size = 0;
    for (size_t i = 0; (link = hex_analysis_link(analysis, i)); i++) {
        if (strcmp(hex_link_describe(hex_game_board(game), link).text, description) == 0) {
            size = link->carrier.count;
        }
    }
    hex_analysis_free(analysis);
    hex_game_free(game);
    return size;
}

static void the_known_templates_follow_from_the_rules(void **state)
{
    (void)state;
    assert_int_equal(carrier_size(set_up("7x7", "c3 d4", ""), "bridge from c3 to d4"), 2);
    assert_int_equal(carrier_size(set_up("7x7", "c1 d2", ""), "bridge from c1 to d2"), 2);
    assert_int_equal(carrier_size(set_up("7x7", "c3 d4", "c4"), "bridge from c3 to d4"), 0);
    assert_int_equal(carrier_size(set_up("7x7", "", "b4"), "b4 to column a"), 2);
    assert_int_equal(carrier_size(set_up("7x7", "d5", ""), "d5 to row 7"), 8); /* The ziggurat. */
    assert_int_equal(carrier_size(set_up("7x7", "d5", "c7"), "d5 to row 7"), 10);
    assert_int_equal(carrier_size(set_up("7x7", "g5", ""), "g5 to row 7"), 8);
    assert_int_equal(carrier_size(set_up("7x7", "a6", ""), "a6 to row 7"), 0);
}

static bool ends_meet(const hex_game *game, const hex_link *link)
{
    const hex_board *board = hex_game_board(game);
    if (link->kind == HEX_LINK_FACES) {
        return hex_game_connected(game) >> link->player & 1;
    }
    hex_cell group = hex_game_group(game, link->from);
    unsigned touched[2] = {0}; /* The faces that each end has reached. */
    for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
        hex_faces faces = hex_board_faces(board, cell);
        unsigned bits = (faces.low >> link->player & 1U) | (faces.high >> link->player & 1U) << 1;
        touched[0] |= hex_game_group(game, cell) == group ? bits : 0;
        bool other =
            link->to != HEX_NO_CELL && hex_game_group(game, cell) == hex_game_group(game, link->to);
        touched[1] |= other ? bits : 0;
    }
    if (link->to == HEX_NO_CELL) {
        return touched[0] & (link->kind == HEX_LINK_LOW ? 1 : 2);
    }
    return group == hex_game_group(game, link->to) || touched[0] & touched[1];
}

/* Every intrusion has an answer inside the carrier. Set-up stones use no turn. */
static bool link_holds(hex_game *game, const hex_link *link, bool own_turn)
{
    size_t start = hex_game_action_count(game);
    bool result = ends_meet(game, link);
    for (size_t i = 0; i < link->carrier.count && !ends_meet(game, link); i++) {
        if (hex_game_stone(game, link->carrier.cells[i]) == HEX_NO_PLAYER) {
            int player = own_turn ? link->player : !link->player;
            assert_ok(hex_game_set_up(game, player, link->carrier.cells[i], NULL));
            result = link_holds(game, link, !own_turn);
            hex_game_rewind(game, start);
            if (result == own_turn) {
                break;
            }
        }
    }
    return result;
}

static void every_small_link_holds(void **state)
{
    (void)state;
    hex_game *games[] = {make_game("lattice", "6x6", 2), make_game("lattice-facet", "3x3x4", 3)};
    size_t checked = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        hex_game *game = games[seed % 2];
        hex_random random = {seed};
        play_until_empty(game, 22, &random);
        hex_analysis *analysis = analyse(game, quick);
        assert_int_equal(hex_analysis_trust(analysis),
                         seed % 2 ? HEX_LINKS_CUTTABLE : HEX_LINKS_DECIDE);
        const hex_link *link;
        for (size_t i = 0; (link = hex_analysis_link(analysis, i)); i++) {
            if (link->carrier.count <= 7) {
                require(link_holds(game, link, false), "%s:%s",
                        hex_link_describe(hex_game_board(game), link).text, moves_of(game).text);
                checked++;
            }
        }
        hex_analysis_free(analysis);
    }
    assert_true(checked > 50);
    hex_game_free(games[0]);
    hex_game_free(games[1]);
}

static move_text bridges_of(hex_game *game)
{
    move_text text = {""};
    hex_bridges list;
    assert_ok(hex_game_bridges(game, &list, NULL));
    for (size_t i = 0; i < list.count; i++) {
        const hex_bridge *bridge = &list.bridges[i];
        size_t used = strlen(text.text);
        snprintf(text.text + used, sizeof text.text - used, "%.60s (%.60s)%s; ",
                 hex_link_describe(hex_game_board(game), &bridge->link).text,
                 names_of(game, bridge->link.carrier).text, bridge->cuttable ? " cuttable" : "");
    }
    hex_bridges_free(&list);
    hex_game_free(game);
    return text;
}

static void bridges_are_listed_and_two_stones_cut_them(void **state)
{
    (void)state;
    assert_string_equal(bridges_of(set_up("7x7", "c2 d3 e5", "e3")).text,
                        "c2 to row 1 (c1 d1); bridge from c2 to d3 (c3 d2); ");
    assert_string_equal(bridges_of(set_up("7x7", "c3 d4", "c4")).text, "");
    hex_game *uneven = make_variant((game_variant){"lattice", "7x7", .turns = "1,2,2"}, false);
    set_up_stones(uneven, 0, "c3 d4");
    set_up_stones(uneven, 1, "b6");
    assert_string_equal(bridges_of(uneven).text,
                        "bridge from c3 to d4 (c4 d3) cuttable; b6 to column a (a6 a7); ");
}

static void each_cell_of_a_bridge_joins_its_ends(void **state)
{
    (void)state;
    hex_game *games[] = {make_game("lattice", "6x6", 2), make_game("gale", "4x4x4", 3)};
    size_t checked = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        hex_game *game = games[seed % 2];
        hex_random random = {seed};
        hex_bridges list;
        play_until_empty(game, seed % 2 ? 48 : 22, &random);
        assert_ok(hex_game_bridges(game, &list, NULL));
        size_t start = hex_game_action_count(game);
        for (size_t i = 0; i < list.count; i++, checked++) {
            const hex_link *link = &list.bridges[i].link;
            assert_false(ends_meet(game, link));
            assert_int_equal(list.bridges[i].cuttable, seed % 2 && link->carrier.count == 2);
            for (size_t j = 0; j < link->carrier.count; j++) {
                assert_ok(hex_game_set_up(game, link->player, link->carrier.cells[j], NULL));
                require(ends_meet(game, link), "bridge %zu:%s", i, moves_of(game).text);
                hex_game_rewind(game, start);
            }
        }
        hex_bridges_free(&list);
    }
    assert_true(checked > 100);
    hex_game_free(games[0]);
    hex_game_free(games[1]);
}

/* Counts, over every fill, how often each cell's colour decides the game. */
static void count_pivots(const hex_game *game, double *shares)
{
    hex_cell empty[8];
    size_t count = 0;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            empty[count++] = cell;
        }
    }
    int winners[256];
    hex_game *copy;
    assert_ok(hex_game_copy(game, &copy, NULL));
    for (unsigned fill = 0; fill < 1U << count; fill++) {
        for (size_t i = 0; i < count; i++) {
            assert_ok(hex_game_set_up(copy, fill >> i & 1, empty[i], NULL));
        }
        winners[fill] = hex_game_winner(copy);
        hex_game_rewind(copy, hex_game_action_count(game));
    }
    for (unsigned fill = 0; fill < 1U << count; fill++) {
        for (size_t i = 0; i < count; i++) {
            shares[empty[i]] += (winners[fill] != winners[fill ^ 1U << i]) / (double)(1U << count);
        }
    }
    hex_game_free(copy);
}

static void heat_and_dead_cells_match_every_fill(void **state)
{
    (void)state;
    hex_rules wall = {.struct_size = sizeof wall, .goal = HEX_GOAL_WALL};
    hex_game *games[] = {make_game("lattice", "5x5", 2), make_game_with("gale", "2x5x2", &wall)};
    size_t dead_count = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        hex_game *game = games[seed % 2];
        hex_random random = {seed};
        double exact[25] = {0};
        play_until_empty(game, 8, &random);
        count_pivots(game, exact);
        hex_analysis *analysis =
            analyse(game, (hex_analysis_options){.skip_solver = true, .fills = 4000});
        for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
            assert_true(fabs(hex_analysis_heat(analysis, NULL)[cell] - exact[cell]) < 0.06);
        }
        hex_cell_span dead = hex_analysis_cells(analysis, HEX_CELLS_DEAD);
        for (size_t i = 0; i < dead.count; i++, dead_count++) {
            require(exact[dead.cells[i]] == 0, "not dead:%s", moves_of(game).text);
        }
        hex_analysis_free(analysis);
    }
    assert_true(dead_count > 10);
    hex_game_free(games[0]);
    hex_game_free(games[1]);
}

static void a_ladder_is_followed(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"b2 b3 b4", "c4 c5 d4 d5 e4 e5 f4 f5 g4 g5"},
        {"b2 b3 b4 f4", "c4 c5 d4 d5 e4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_game *game = set_up("7x5", cases[i][0], "a5 b5 c3 d3 e3 f3 g2");
        hex_analysis *analysis = analyse(game, (hex_analysis_options){.skip_heat = true});
        bool ladder = false;
        assert_string_equal(names_of(game, hex_analysis_forced_line(analysis, &ladder)).text,
                            cases[i][1]);
        assert_true(ladder);
        assert_int_equal(hex_analysis_solution(analysis)->winner, i == 0 ? 1 : 0);
        hex_analysis_free(analysis);
        hex_game_free(game);
    }
}

static void moves_are_explained(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"f3", "makes a bridge to e5"},
        {"h8", "connects to row 9"},
        {"e6", "joins"},
        {"a3", "probes player 2's link from b3 to column a"},
        {"e5", "holds a stone"},
    };
    hex_game *game = set_up("9x9", "e5 e7", "b3 f6 d6");
    hex_analysis *analysis = analyse(game, quick);
    hex_reason reason;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_cell cell = cell_named(hex_game_board(game), cases[i][0]);
        assert_ok(hex_analysis_explain(analysis, cell, &reason, NULL));
        assert_contains(reason.text, cases[i][1]);
    }
    assert_int_equal(hex_analysis_explain(analysis, 81, &reason, NULL), HEX_ERR_ARGUMENT);
    hex_analysis_free(analysis);
    hex_game_free(game);
}

static void a_stone_of_a_wall_is_explained_by_its_holes(void **state)
{
    (void)state;
    hex_game *game = make_variant((game_variant){"gale", "3x4x2", .goal = HEX_GOAL_WALL}, false);
    play_moves(game, "a1.1");
    hex_analysis *analysis = analyse(
        game, (hex_analysis_options){.skip_solver = true, .skip_heat = true, .skip_links = true});
    hex_reason reason;
    assert_ok(
        hex_analysis_explain(analysis, cell_named(hex_game_board(game), "b3.1"), &reason, NULL));
    assert_string_equal(reason.text, "leaves 5 holes in the wall");
    assert_int_equal(hex_analysis_trust(analysis), HEX_LINKS_SKIPPED);
    hex_analysis_free(analysis);
    hex_game_free(game);
}

static void a_huge_board_gets_its_groups(void **state)
{
    (void)state;
    hex_game *game = set_up("100x100", "a1 a2 c9", "");
    hex_analysis *analysis = analyse(game, (hex_analysis_options){0});
    assert_string_equal(names_of(game, hex_analysis_group(analysis, 0)->stones).text, "a1 a2");
    assert_true(hex_analysis_group(analysis, 0)->low && !hex_analysis_group(analysis, 1)->low);
    assert_null(hex_analysis_group(analysis, 2));
    assert_int_equal(hex_analysis_trust(analysis), HEX_LINKS_SKIPPED);
    assert_false(hex_analysis_solution(analysis)->settled);
    hex_analysis_free(analysis);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_known_templates_follow_from_the_rules),
        cmocka_unit_test(every_small_link_holds),
        cmocka_unit_test(bridges_are_listed_and_two_stones_cut_them),
        cmocka_unit_test(each_cell_of_a_bridge_joins_its_ends),
        cmocka_unit_test(heat_and_dead_cells_match_every_fill),
        cmocka_unit_test(a_ladder_is_followed),
        cmocka_unit_test(moves_are_explained),
        cmocka_unit_test(a_stone_of_a_wall_is_explained_by_its_holes),
        cmocka_unit_test(a_huge_board_gets_its_groups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
