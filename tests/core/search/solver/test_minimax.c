/* The solver against plain minimax, on seeded positions of every kind of game. */
#include <ndhex/solve.h>

#include "tests/support/check.h"
#include "tests/support/perfect.h"

static hex_solution solve_all(const hex_game *game)
{
    hex_solve_options options = {.struct_size = sizeof options, .all = true, .threads = 1};
    options.table_bytes = 1 << 18;
    hex_solution solution = HEX_INIT(hex_solution);
    assert_ok(hex_solve(game, &options, &solution, NULL));
    require(solution.settled && solution.unsettled.count == 0, "open:%s", moves_of(game).text);
    return solution;
}

static bool is_listed(const hex_moves *list, hex_action_kind kind, hex_cell cell)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->moves[i].kind == kind && list->moves[i].cell == cell) {
            return true;
        }
    }
    return false;
}

/* The winner keeps the win at every move, and the line runs to the end of the game. */
static void check_line(hex_game *game, const hex_solution *solution)
{
    size_t start = hex_game_action_count(game);
    for (size_t i = 0; i < solution->line.count; i++) {
        assert_ok(hex_game_apply(game, solution->line.moves[i], NULL));
        require(wins_by_minimax(game, solution->winner), "bad line:%s", moves_of(game).text);
    }
    require(hex_game_winner(game) == solution->winner, "short line:%s", moves_of(game).text);
    hex_game_rewind(game, start);
}

static void check_position(hex_game *game)
{
    hex_solution solution = solve_all(game);
    int mover = hex_game_to_move(game);
    for (int player = 0; player < hex_game_players(game); player++) {
        bool wins = wins_by_minimax(game, player);
        require(wins == (solution.winner == player), "player %d:%s", player + 1,
                moves_of(game).text);
        assert_int_equal(solution.verdicts[player],
                         wins ? HEX_VERDICT_WINS : HEX_VERDICT_CANNOT_WIN);
    }
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        bool wins = solution.winner == mover && hex_game_stone(game, cell) == HEX_NO_PLAYER &&
                    wins_after(game, cell, mover);
        require(wins == is_listed(&solution.winning, HEX_MOVE_PLACE, cell), "move %s:%s",
                hex_cell_name(hex_game_board(game), cell).text, moves_of(game).text);
    }
    if (solution.winner != HEX_NO_PLAYER) {
        check_line(game, &solution);
    } else {
        assert_int_equal(solution.line.count, 1);
        bool safe = winner_after(game, solution.line.moves[0].cell) == HEX_NO_PLAYER;
        require(safe != solution.all_moves_lose, "best:%s", moves_of(game).text);
        for (hex_cell cell = 0; !safe && cell < hex_board_cells(hex_game_board(game)); cell++) {
            require(hex_game_stone(game, cell) != HEX_NO_PLAYER ||
                        winner_after(game, cell) != HEX_NO_PLAYER,
                    "a safe move was missed:%s", moves_of(game).text);
        }
    }
    hex_solution_free(&solution);
}

static void check_variants(const game_variant *variants, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hex_game *game = make_variant(variants[i], false);
        for (uint64_t seed = 0; seed < variants[i].seeds * test_rounds(); seed++) {
            hex_random random = hex_random_stream(seed, i);
            play_until_empty(game, variants[i].empty - seed % 3, &random);
            check_position(game);
        }
        hex_game_free(game);
    }
}

static void exclusive_games_equal_minimax(void **state)
{
    (void)state;
    static const game_variant variants[] = {
        {"lattice", "3x3", 2, HEX_GOAL_AXIS, NULL, 9, 6},
        {"lattice", "4x4", 2, HEX_GOAL_AXIS, NULL, 11, 30},
        {"lattice", "5x5", 2, HEX_GOAL_AXIS, NULL, 11, 30},
        {"gale", "7x6", 2, HEX_GOAL_WALL, "2,1", 11, 15},
        {"lattice", "2x2", 2, HEX_GOAL_AXIS, NULL, 4, 3},
        {"lattice", "2x5x1", 2, HEX_GOAL_AXIS, NULL, 10, 6},
        {"lattice-facet", "2x5x2", 2, HEX_GOAL_WALL, NULL, 11, 15},
        {"gale", "2x4x2x2", 2, HEX_GOAL_WALL, NULL, 9, 6},
        {"1,0 0,1", "4x4", 2, HEX_GOAL_WALL, NULL, 11, 15},
    };
    check_variants(variants, COUNT_OF(variants));
}

static void races_equal_minimax(void **state)
{
    (void)state;
    static const game_variant variants[] = {
        {"lattice", "2x2x2", 3, HEX_GOAL_AXIS, NULL, 8, 6},
        {"lattice", "3x3x2", 2, HEX_GOAL_AXIS, NULL, 10, 15},
        {"lattice-facet", "3x3x3", 3, HEX_GOAL_AXIS, NULL, 9, 24},
        {"gale", "3x3x3", 3, HEX_GOAL_AXIS, "1,2,3,3,2,1", 9, 24},
        {"lattice-facet", "4x4x2", 2, HEX_GOAL_AXIS, NULL, 11, 15},
        {"gale", "2x2x2x2", 4, HEX_GOAL_AXIS, NULL, 13, 3},
        {"lattice-facet", "3x3x3x2", 3, HEX_GOAL_AXIS, NULL, 8, 9},
        {"1,0 0,1", "4x4", 2, HEX_GOAL_AXIS, NULL, 10, 15},
        {"1,0,0 0,1,0 0,0,1", "2x3x3", 3, HEX_GOAL_AXIS, NULL, 9, 15},
    };
    check_variants(variants, COUNT_OF(variants));
}

static void uneven_turns_equal_minimax(void **state)
{
    (void)state;
    static const game_variant variants[] = {
        {"lattice", "4x4", 2, HEX_GOAL_AXIS, "1,2,2,1", 11, 15},
        {"lattice", "5x3", 2, HEX_GOAL_AXIS, "1,2,2", 11, 15},
        {"lattice", "2x4x2", 2, HEX_GOAL_WALL, "1,2,2", 11, 15},
        {"gale", "3x4x2", 2, HEX_GOAL_AXIS, "1,1,2", 10, 15},
    };
    check_variants(variants, COUNT_OF(variants));
}

static void a_player_who_resigned_only_blocks(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice-facet", "3x3x3", 3);
    for (uint64_t seed = 0; seed < 9; seed++) {
        hex_random random = {seed};
        play_until_empty(game, 9, &random);
        hex_action resign = {HEX_MOVE_RESIGN, (int)(seed % 3), HEX_NO_CELL};
        assert_ok(hex_game_apply(game, resign, NULL));
        check_position(game);
    }
    hex_game_free(game);
}

/* Whether the person who holds this colour now wins, with every swap tried. */
static bool wins_with_pie(hex_game *game, int colour, hex_moves *winning)
{
    if (hex_game_move_count(game) >= 2 || hex_game_is_over(game)) {
        return wins_by_minimax(game, hex_game_sides_swapped(game) ? 1 - colour : colour);
    }
    hex_cell cells = hex_board_cells(hex_game_board(game));
    int mover = hex_game_to_move(game);
    size_t wins = 0;
    size_t tried = 0;
    for (hex_cell cell = 0; cell < cells + 2; cell++) {
        hex_action move = {HEX_MOVE_PLACE, mover, cell};
        if (cell >= cells) {
            move.kind = cell == cells ? HEX_MOVE_SWAP_SIDES : HEX_MOVE_SWAP_PIECES;
            move.cell = HEX_NO_CELL;
        }
        if (hex_game_apply(game, move, NULL) == HEX_OK) {
            bool won = wins_with_pie(game, colour, NULL);
            hex_game_undo(game);
            require(!winning || won == is_listed(winning, move.kind, move.cell), "move %d:%s",
                    (int)cell, moves_of(game).text);
            wins += won;
            tried++;
        }
    }
    return mover == colour ? wins > 0 : wins == tried;
}

static void check_pie(hex_game *game)
{
    hex_solution solution = solve_all(game);
    for (int colour = 0; colour < 2; colour++) {
        hex_moves *winning = colour == hex_game_to_move(game) ? &solution.winning : NULL;
        require(wins_with_pie(game, colour, winning) == (solution.winner == colour), "pie:%s",
                moves_of(game).text);
    }
    size_t start = hex_game_action_count(game);
    for (size_t i = 0; i < solution.line.count; i++) {
        assert_ok(hex_game_apply(game, solution.line.moves[i], NULL));
    }
    if (solution.winner != HEX_NO_PLAYER) {
        assert_int_equal(hex_game_winner(game), solution.winner ^ hex_game_sides_swapped(game));
    }
    hex_game_rewind(game, start);
    hex_solution_free(&solution);
}

static void the_pie_rule_equals_minimax(void **state)
{
    (void)state;
    static const game_variant variants[] = {
        {.kind = "lattice", .size = "3x3"},
        {.kind = "lattice", .size = "2x3"},
        {.kind = "lattice", .size = "3x1"},
        {.kind = "lattice", .size = "3x3", .turns = "1,2,2"},
        {.kind = "gale", .size = "2x2x2", .players = 2},
        {.kind = "1,0 0,1", .size = "3x2"},
        {.kind = "1,0 0,1", .size = "2x2"},
    };
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        hex_game *game = make_variant(variants[i], true);
        check_pie(game);
        for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
            assert_ok(hex_game_play(game, cell, NULL));
            check_pie(game);
            hex_game_undo(game);
        }
        hex_game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exclusive_games_equal_minimax),
        cmocka_unit_test(races_equal_minimax),
        cmocka_unit_test(uneven_turns_equal_minimax),
        cmocka_unit_test(a_player_who_resigned_only_blocks),
        cmocka_unit_test(the_pie_rule_equals_minimax),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
