/* Writes core/learn/puzzles.txt. The engine plays itself, and the solver looks in each game for a
 * position with few right moves. The seeds are fixed, so one engine gives one set. */
#include <stdio.h>
#include <stdlib.h>

#include <ndhex/engine.h>
#include <ndhex/learn.h>
#include <ndhex/record.h>
#include <ndhex/threats.h>

#include "base/buffer.h"
#include "core/learn/lines.h"
#include "tests/support/check.h"
#include "tests/support/perfect.h"

enum {
    MOST_IN_GRADE = 32,
    ALIKE_IN_GRADE = 2,
    MOST_SOLUTIONS = 4,
    FEWEST_EMPTY = 14,
    MOST_TURNS = 6,
    MOST_NODES = 2500, /* To settle every move, so that each answer is judged in a moment. */
    ROUNDS = 300
};

typedef struct {
    game_variant
        game; /* `empty` is the most that a puzzle may have, and `seeds` how many to find. */
    const char *title;
    const char *say;
    int player; /* Or HEX_NO_PLAYER for any. */
    bool save;  /* The task is not to lose, and not to win. */
} theme;

static const char CHAIN[] = "Get your chain through, against two stones a turn.";
static const char WALL[] =
    "Close your wall, with two stones a turn, before the chain gets through.";
static const char EVEN[] = "Wall off the chain, with only one stone a turn.";
static const char RACE[] = "Both of you can connect here: be the first.";
static const char ALONE[] = "Force a win, although the others work together against you.";
static const char SAVE[] = "Find a stone after which no other player can force a win.";
static const char FLAT[] = "Force a win, whatever the other player does.";

static const theme themes[] = {
    {{"gale", "4x4x3", 2, HEX_GOAL_WALL, "1,2,2", 38, 7}, "Break through", CHAIN, 0, false},
    {{"gale", "3x4x3", 2, HEX_GOAL_WALL, "1,2,2", 30, 6}, "Close the wall", WALL, 1, false},
    {{"lattice-facet", "4x4x4", 3, 0, NULL, 64, 8}, "One against two", ALONE, -1, false},
    {{"lattice", "6x6", 2, 0, NULL, 36, 8}, "Classic Hex", FLAT, -1, false},
    {{"lattice-facet", "3x5x3", 2, HEX_GOAL_WALL, "1,2,2", 38, 6}, "Find the gap", CHAIN, 0, false},
    {{"lattice-facet", "4x4x4", 3, 0, NULL, 64, 5}, "Stay in the game", SAVE, -1, true},
    {{"lattice-facet", "5x5x2", 2, 0, NULL, 50, 8}, "The race", RACE, -1, false},
    {{"gale", "3x6x2", 2, HEX_GOAL_WALL, NULL, 36, 8}, "Seal it off", EVEN, 1, false},
    {{"lattice-facet", "3x3x3x3", 4, 0, NULL, 81, 2}, "Four dimensions", ALONE, -1, false},
};

typedef struct {
    int grade; /* 0 for a position that makes no puzzle. */
    bool unsettled;
    size_t solutions;
    hex_cell cells[MOST_SOLUTIONS];
} puzzle;

static hex_cell engine_move(const hex_game *game, int level, uint64_t seed)
{
    hex_engine_options options = {sizeof options, level, .threads = 1, .mebibytes = 4,
                                  .seed = seed};
    hex_engine_limits limits = {.struct_size = sizeof limits, .simulations = 100};
    hex_choice choice = HEX_INIT(hex_choice);
    hex_engine *engine;
    assert_ok(hex_engine_create(NULL, &options, &engine, NULL));
    assert_ok(hex_engine_choose(engine, game, &limits, &choice, NULL));
    hex_engine_free(engine);
    return choice.move.cell;
}

/* False when the nodes run out. */
static bool settle(const hex_game *game, uint64_t *nodes, int *winner)
{
    hex_solve_options options = {sizeof options, .threads = 1, .nodes = *nodes, .skip_best = true};
    hex_solution solution = HEX_INIT(hex_solution);
    assert_ok(hex_solve(game, &options, &solution, NULL));
    hex_solution_free(&solution);
    *winner = solution.winner;
    *nodes -= solution.nodes < *nodes ? solution.nodes : *nodes - 1;
    return solution.settled;
}

/* Lists the right moves. `rival` gets the player who wins after some wrong one, and `wrong` that
 * move. */
static bool find_solutions(hex_game *game, bool save, puzzle *found, hex_cell *wrong, int *rival)
{
    int player = hex_game_to_move(game);
    uint64_t nodes = MOST_NODES / 10;
    int winner;
    found->unsettled = !settle(game, &nodes, &winner);
    if (found->unsettled || winner != (save ? HEX_NO_PLAYER : player)) {
        return false;
    }
    nodes = MOST_NODES;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_game_play(game, cell, NULL) != HEX_OK) {
            continue;
        }
        bool settled = settle(game, &nodes, &winner);
        hex_game_undo(game);
        bool right = winner == (save ? HEX_NO_PLAYER : player);
        if (!settled || (right && found->solutions == MOST_SOLUTIONS)) {
            return false;
        }
        if (right) {
            found->cells[found->solutions++] = cell;
        } else {
            *wrong = cell;
            *rival = winner;
        }
    }
    return found->solutions > 0;
}

/* The turns that the attacker takes to win, against the defence that a learner meets. */
static int count_turns(hex_game *game, int attacker)
{
    size_t start = hex_game_action_count(game);
    int turns = 0;
    assert_ok(hex_play_out(game, (hex_attacker){attacker, true}, NULL));
    for (size_t i = start; i < hex_game_action_count(game); i++) {
        turns += hex_game_action(game, i).player == attacker &&
                 (i == start || hex_game_action(game, i - 1).player != attacker);
    }
    turns = hex_game_winner(game) == attacker ? turns : MOST_TURNS + 1;
    hex_game_rewind(game, start);
    return turns;
}

/* Whether every move that a learner could try along the way is judged in a moment. */
static bool stays_quick(hex_game *game)
{
    int player = hex_game_to_move(game);
    size_t start = hex_game_action_count(game);
    uint64_t nodes = UINT64_C(2) * MOST_NODES;
    bool quick = true;
    assert_ok(hex_play_out(game, (hex_attacker){player, true}, NULL));
    while (quick && hex_game_action_count(game) > start + 1) {
        hex_game_undo(game);
        hex_cell cells =
            hex_game_to_move(game) == player ? hex_board_cells(hex_game_board(game)) : 0;
        for (hex_cell cell = 0; cell < cells && quick; cell++) {
            if (hex_game_play(game, cell, NULL) == HEX_OK) {
                int winner;
                quick = settle(game, &nodes, &winner);
                hex_game_undo(game);
            }
        }
    }
    hex_game_rewind(game, start);
    return quick;
}

static bool is_solution(const puzzle *found, hex_cell cell)
{
    size_t i = 0;
    while (i < found->solutions && found->cells[i] != cell) {
        i++;
    }
    return i < found->solutions;
}

/* The player can win with one stone, or must spend the whole turn on blocks. */
static bool plays_itself(const hex_game *game)
{
    size_t threats = 0;
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_cells cells;
        assert_ok(hex_game_winning_cells(game, player, &cells, NULL));
        threats += cells.count * (player == hex_game_to_move(game) ? HEX_MAX_TURNS : 1);
        hex_cells_free(&cells);
    }
    return threats >= (size_t)hex_game_turn(game).left;
}

/* The grade is the number of turns to look ahead. It is one more if a long win has just one first
 * move, and one more if a weak engine goes wrong. */
static puzzle examine(hex_game *game, const theme *kind)
{
    puzzle found = {0};
    int rival = HEX_NO_PLAYER;
    hex_cell wrong = HEX_NO_CELL;
    if (hex_game_turn(game).made > 0 || plays_itself(game) ||
        (kind->player != HEX_NO_PLAYER && kind->player != hex_game_to_move(game)) ||
        !find_solutions(game, kind->save, &found, &wrong, &rival)) {
        return found;
    }
    int turns;
    if (kind->save) {
        assert_ok(hex_game_play(game, wrong, NULL));
        turns = count_turns(game, rival) + 1;
        hex_game_undo(game);
    } else {
        turns = count_turns(game, hex_game_to_move(game));
    }
    int grade = turns - 1 + (turns > 2 && found.solutions == 1) +
                !is_solution(&found, engine_move(game, 4, 1));
    if (grade > 0 && turns <= MOST_TURNS) {
        found.grade = grade < HEX_MAX_GRADE ? grade : HEX_MAX_GRADE;
    }
    return found;
}

typedef struct {
    hex_bytes records[HEX_MAX_GRADE + 1][MOST_IN_GRADE];
    const theme *themes[HEX_MAX_GRADE + 1][MOST_IN_GRADE];
    int counts[HEX_MAX_GRADE + 1];
    uint64_t found[COUNT_OF(themes)];
    int total;
} collection;

/* Walls are what the lessons teach, so they may have one more. */
static bool has_room(const collection *set, const theme *kind, int grade)
{
    int alike = 0;
    for (int i = 0; i < set->counts[grade]; i++) {
        alike += set->themes[grade][i] == kind;
    }
    return grade > 0 && alike < ALIKE_IN_GRADE + (kind->game.goal == HEX_GOAL_WALL);
}

/* Takes at most one puzzle from a game, going back from its end until the positions grow too hard.
 */
static void search_game(collection *set, const theme *kind, uint64_t seed)
{
    hex_game *game = make_variant(kind->game, false);
    hex_random random = {seed};
    play_until_empty(game, hex_game_empty_count(game) - 3, &random);
    while (!hex_game_is_over(game)) {
        int level = 3 + (int)hex_random_below(&random, 3);
        assert_ok(hex_game_play(game, engine_move(game, level, hex_random_next(&random)), NULL));
    }
    for (int misses = 0; misses < 2 && hex_game_move_count(game) > 6;) {
        hex_game_undo(game);
        if (hex_game_empty_count(game) > kind->game.empty) {
            break;
        }
        puzzle found =
            hex_game_empty_count(game) < FEWEST_EMPTY ? (puzzle){0} : examine(game, kind);
        int grade = found.grade;
        misses += found.unsettled;
        if (has_room(set, kind, grade) && (kind->save || stays_quick(game))) {
            set->themes[grade][set->counts[grade]] = kind;
            assert_ok(hex_game_write(game, &set->records[grade][set->counts[grade]++], NULL));
            set->found[kind - themes]++;
            fprintf(stderr, "%d: grade %d, %s\n", ++set->total, grade, kind->title);
            break;
        }
    }
    hex_game_free(game);
}

static void write_puzzles(const collection *set, const char *path)
{
    hex_buffer text = {0};
    int number = 0;
    hex_buffer_text(&text, "\n# Written by `make puzzles`.\n");
    for (int grade = 1; grade <= HEX_MAX_GRADE; grade++) {
        for (int i = 0; i < set->counts[grade]; i++) {
            const theme *kind = set->themes[grade][i];
            hex_buffer_printf(&text, "\nlesson %d %d %s\nstep %s\nsay %s\nright %s\n%s", ++number,
                              grade, kind->title, kind->save ? "save" : "win", kind->say,
                              kind->save ? "Nobody can force a win now." : "You have won.",
                              set->records[grade][i].data);
        }
    }
    require(!text.failed, "out of memory");
    assert_ok(hex_file_write(path, text.data, text.size, NULL));
    hex_buffer_free(&text);
}

int main(int count, char **arguments)
{
    static collection set;
    if (count != 2) {
        fputs("usage: find-puzzles FILE\n", stderr);
        return 2;
    }
    for (size_t round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < COUNT_OF(themes); i++) {
            if (set.found[i] < themes[i].game.seeds) {
                search_game(&set, &themes[i], hex_mix(round * COUNT_OF(themes) + i));
            }
        }
        fprintf(stderr, "round %zu of %d done\n", round + 1, ROUNDS);
        write_puzzles(&set, arguments[1]);
    }
    return 0;
}
