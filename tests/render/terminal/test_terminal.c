#include <stdlib.h>
#include <string.h>

#include <ndhex/slice.h>
#include <ndhex/terminal.h>

#include "tests/support/check.h"

static const char *const kinds[] = {"lattice", "gale"};
static const char *const sizes[] = {"1x1",   "28x11",   "4x4x4",     "2x3x7",
                                    "1x2x5", "3x2x3x2", "2x2x2x2x3", "2x1x2x1x2x3"};
static const int windows[][2] = {{1, 0}, {40, 0}, {80, 0}, {80, 7}, {80, 10}, {200, 100}};

static void assert_text(const hex_game *game, const hex_terminal_options *options,
                        const char *expected)
{
    hex_bytes text;
    assert_ok(hex_terminal_text(game, options, &text, NULL));
    assert_string_equal(text.data, expected);
    hex_bytes_free(&text);
}

static void for_each_layout(void (*check)(const hex_board *, const hex_terminal *))
{
    for (size_t i = 0; i < COUNT_OF(kinds) * COUNT_OF(sizes); i++) {
        hex_game *game = make_game(kinds[i % COUNT_OF(kinds)], sizes[i / COUNT_OF(kinds)], 2);
        for (size_t window = 0; window < COUNT_OF(windows); window++) {
            hex_terminal_options options = HEX_INIT(hex_terminal_options);
            options.width = windows[window][0];
            options.height = windows[window][1];
            hex_terminal *terminal = NULL;
            assert_ok(hex_terminal_create(game, &options, &terminal, NULL));
            check(hex_game_board(game), terminal);
            hex_terminal_free(terminal);
        }
        hex_game_free(game);
    }
}

static void check_cells_appear_once(const hex_board *board, const hex_terminal *terminal)
{
    uint64_t dots = 0;
    for (int y = 0; y < hex_terminal_height(terminal); y++) {
        for (int x = 0; x < hex_terminal_width(terminal); x++) {
            hex_glyph glyph = hex_terminal_glyph(terminal, x, y);
            if (glyph.cell != HEX_NO_CELL && strcmp(glyph.text, ".") == 0) {
                int at[2];
                hex_terminal_locate(terminal, glyph.cell, &at[0], &at[1]);
                require(at[0] == x && at[1] == y, "%s is misplaced on %s",
                        hex_cell_name(board, glyph.cell).text, hex_size_name(board).text);
                dots++;
            }
        }
    }
    assert_int_equal(dots, hex_board_cells(board));
}

static void every_cell_is_drawn_once_where_it_is_said_to_be(void **state)
{
    (void)state;
    for_each_layout(check_cells_appear_once);
}

static void check_nearness(const hex_board *board, const hex_terminal *terminal)
{
    uint64_t slice = hex_board_cells(board) / hex_slice_count(board, hex_slicing_usual());
    int scale = 0;
    for (hex_cell a = 0; a < slice && a < 40; a++) {
        for (hex_cell b = a + 1; b < slice; b++) {
            int from[2];
            int to[2];
            hex_terminal_locate(terminal, a, &from[0], &from[1]);
            hex_terminal_locate(terminal, b, &to[0], &to[1]);
            int across = abs(from[0] - to[0]);
            int down = abs(from[1] - to[1]);
            scale = scale ? scale : (across + down) / 2;
            assert_int_equal(across + down == 2 * scale && down <= scale,
                             hex_board_adjacent(board, a, b));
        }
    }
}

static void cells_of_a_slice_look_adjacent_exactly_when_they_are(void **state)
{
    (void)state;
    for_each_layout(check_nearness);
}

static void check_arrows(const hex_board *board, const hex_terminal *terminal)
{
    static const int arrows[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool reached[400] = {true};
    hex_cell queue[400] = {0};
    size_t count = 1;
    for (size_t next = 0; next < count * COUNT_OF(arrows); next++) {
        const int *arrow = arrows[next % COUNT_OF(arrows)];
        hex_cell cell =
            hex_terminal_step(terminal, queue[next / COUNT_OF(arrows)], arrow[0], arrow[1]);
        require(cell < hex_board_cells(board), "an arrow left %s", hex_size_name(board).text);
        if (!reached[cell]) {
            reached[cell] = true;
            queue[count++] = cell;
        }
    }
    assert_int_equal(count, hex_board_cells(board));
}

static void the_arrows_reach_every_cell(void **state)
{
    (void)state;
    for_each_layout(check_arrows);
}

static void a_focus_lights_its_neighbours_and_nothing_else(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x3x3x3", 4);
    const hex_board *board = hex_game_board(game);
    for (hex_cell focus = 0; focus < hex_board_cells(board); focus++) {
        hex_terminal_options options = HEX_INIT(hex_terminal_options);
        options.colours = focus % 2 ? 8 : 256;
        options.focus = &focus;
        hex_terminal *terminal = NULL;
        assert_ok(hex_terminal_create(game, &options, &terminal, NULL));
        for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
            int at[2];
            hex_terminal_locate(terminal, cell, &at[0], &at[1]);
            hex_glyph glyph = hex_terminal_glyph(terminal, at[0], at[1]);
            assert_int_equal(glyph.background != HEX_DEFAULT_COLOUR,
                             cell == focus || hex_board_adjacent(board, focus, cell));
            assert_true(glyph.background < options.colours && glyph.foreground < options.colours);
        }
        hex_terminal_free(terminal);
    }
    hex_game_free(game);
}

static void brackets_do_the_lighting_without_colour(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x3x3", 3);
    set_up_stones(game, 0, "b2.2 c3.2 c3.3");
    play_moves(game, "a1.3 c1.1 a3.3");
    hex_cell focus = cell_named(hex_game_board(game), "b3.2");
    hex_terminal_options options = HEX_INIT(hex_terminal_options);
    options.focus = &focus;
    options.legend = true;
    assert_text(game, &options,
                " layer 1 #    layer 2      layer 3 #\n"
                "  -a-b-c-      -a-b-c-      -a-b-c-\n"
                " 1\\ . .<O>\\   1\\ . . . \\   1\\{X}. . \\\n"
                "  2\\ . .(.)\\   2\\ .{X}.)\\   2\\(. . .)\\\n"
                "   3\\ .(. .)\\   3\\(.[.]X}\\   3\\<#>.{X}\\\n"
                "      -------      -------      -------\n"
                "X player 1: row 1 to row 3\n"
                "O player 2: column a to column c\n"
                "# player 3: layer 1 to layer 3\n");
    hex_game_free(game);
}

static void a_winning_chain_is_lit_without_its_side_branches(void **state)
{
    (void)state;
    hex_game *game = make_game("gale", "3x2", 2);
    set_up_stones(game, 1, "a1 b1 c1 a2");
    assert_text(game, NULL,
                "     -a-b-c-\n"
                "  1/{O O O}/\n"
                " 2/ O . . /\n"
                "  -------\n");
    hex_game_free(game);
}

static void signs_show_threats_labels_and_lit_stones(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "4x2", 2);
    const hex_board *board = hex_game_board(game);
    set_up_stones(game, 0, "a1");
    hex_terminal_sign signs[] = {{cell_named(board, "a1"), HEX_TERMINAL_LIT, HEX_NO_PLAYER, 0},
                                 {cell_named(board, "a2"), HEX_TERMINAL_THREAT, 0, 0},
                                 {cell_named(board, "b2"), HEX_TERMINAL_PREVIEW, 1, 0},
                                 {cell_named(board, "c2"), HEX_TERMINAL_THREAT, 0, 0},
                                 {cell_named(board, "c2"), HEX_TERMINAL_THREAT, 1, 0},
                                 {cell_named(board, "d1"), HEX_TERMINAL_LABEL, 1, '7'}};
    hex_terminal_options options = HEX_INIT(hex_terminal_options);
    options.signs = signs;
    options.sign_count = COUNT_OF(signs);
    assert_text(game, &options,
                "  -a-b-c-d-\n"
                " 1\\{X}. . 7 \\\n"
                "  2\\ x o ! . \\\n"
                "     ---------\n");
    signs[COUNT_OF(signs) - 1].label = '\033';
    hex_bytes text;
    assert_int_equal(hex_terminal_text(game, &options, &text, NULL), HEX_ERR_ARGUMENT);
    hex_game_free(game);
}

static void a_finished_wall_is_lit_without_its_spare_stones(void **state)
{
    (void)state;
    hex_game *plain = make_game("lattice", "2x3x2", 2);
    hex_rules rules = HEX_INIT(hex_rules);
    rules.goal = HEX_GOAL_WALL;
    hex_game *game = NULL;
    assert_ok(hex_game_create(hex_game_board(plain), &rules, &game, NULL));
    set_up_stones(game, 1, "a3.1 a2.1 b2.1 a2.2 b2.2");
    hex_terminal_options options = HEX_INIT(hex_terminal_options);
    options.height = 5; /* So the titles move into the bottom edges. */
    assert_text(game, &options,
                "  -a-b-      -a-b-\n"
                " 1\\ . . \\   1\\ . . \\\n"
                "  2\\{O O}\\   2\\{O O}\\\n"
                "   3\\ O . \\   3\\ . . \\\n"
                "      -1---      -2---\n");
    hex_game_free(game);
    hex_game_free(plain);
}

static void players_differ_by_symbol(void **state)
{
    (void)state;
    for (int pair = 0; pair < 2 * HEX_MAX_PLAYERS * HEX_MAX_PLAYERS; pair++) {
        hex_terminal_options options = HEX_INIT(hex_terminal_options);
        options.unicode = pair % 2;
        int a = pair / 2 % HEX_MAX_PLAYERS;
        int b = pair / 2 / HEX_MAX_PLAYERS;
        assert_int_equal(
            strcmp(hex_terminal_stone(&options, a).text, hex_terminal_stone(&options, b).text) == 0,
            a == b);
    }
}

static void five_layers_of_five_fit_eighty_columns(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "5x5x5", 3);
    hex_terminal *terminal = NULL;
    assert_ok(hex_terminal_create(game, NULL, &terminal, NULL));
    assert_true(hex_terminal_width(terminal) <= 80);
    assert_int_equal(hex_terminal_height(terminal), 8);
    hex_terminal_free(terminal);
    hex_game_free(game);
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "1x1000000", 2);
    hex_bytes text;
    assert_int_equal(hex_terminal_text(game, NULL, &text, NULL), HEX_ERR_TOO_LARGE);

    hex_terminal *terminal = NULL;
    int at[2];
    assert_ok(hex_terminal_create(game, NULL, &terminal, NULL));
    hex_terminal_locate(terminal, 999999, &at[0], &at[1]);
    assert_int_equal(hex_terminal_glyph(terminal, at[0], at[1]).cell, 999999);
    hex_terminal_free(terminal);

    hex_cell outside = 1000000;
    hex_terminal_options options = HEX_INIT(hex_terminal_options);
    options.focus = &outside;
    assert_int_equal(hex_terminal_create(game, &options, &terminal, NULL), HEX_ERR_ARGUMENT);
    options = HEX_INIT(hex_terminal_options);
    options.marks = &outside;
    options.mark_count = 1;
    assert_int_equal(hex_terminal_create(game, &options, &terminal, NULL), HEX_ERR_ARGUMENT);
    assert_null(terminal);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_is_drawn_once_where_it_is_said_to_be),
        cmocka_unit_test(cells_of_a_slice_look_adjacent_exactly_when_they_are),
        cmocka_unit_test(the_arrows_reach_every_cell),
        cmocka_unit_test(a_focus_lights_its_neighbours_and_nothing_else),
        cmocka_unit_test(brackets_do_the_lighting_without_colour),
        cmocka_unit_test(a_winning_chain_is_lit_without_its_side_branches),
        cmocka_unit_test(signs_show_threats_labels_and_lit_stones),
        cmocka_unit_test(a_finished_wall_is_lit_without_its_spare_stones),
        cmocka_unit_test(players_differ_by_symbol),
        cmocka_unit_test(five_layers_of_five_fit_eighty_columns),
        cmocka_unit_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
