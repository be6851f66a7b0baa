/* The incremental referee against a plain one, through random moves, edits and undos. */
#include "base/random.h"
#include "tests/support/check.h"

enum { MOST_CELLS = 64, FAR = 1000 };

/* The cheapest crossing by repeated relaxation, or FAR. */
static int plain_cost(const hex_game *game, int player, int own_price, int empty_price)
{
    const hex_board *board = hex_game_board(game);
    int cost[MOST_CELLS];
    int best = FAR;
    for (size_t i = 0; i < MOST_CELLS; i++) {
        cost[i] = FAR;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
            int owner = hex_game_stone(game, cell);
            int price = owner == HEX_NO_PLAYER ? empty_price : FAR;
            price = owner == player ? own_price : price;
            hex_cell next[50];
            int before = hex_board_faces(board, cell).low >> player & 1 ? 0 : FAR;
            for (size_t i = hex_board_neighbours(board, cell, next); i-- > 0;) {
                before = cost[next[i]] < before ? cost[next[i]] : before;
            }
            if (before + price < cost[cell]) {
                cost[cell] = before + price;
                changed = true;
            }
            if (hex_board_faces(board, cell).high >> player & 1 && cost[cell] < best) {
                best = cost[cell];
            }
        }
    }
    return best;
}

static bool chain_is_true_and_shortest(const hex_game *game, int player, int length)
{
    const hex_board *board = hex_game_board(game);
    hex_cells chain;
    assert_ok(hex_game_chain(game, player, &chain, NULL));
    bool right = chain.count == (size_t)(length == FAR ? 0 : length);
    for (size_t i = 0; right && i < chain.count; i++) {
        hex_faces faces = hex_board_faces(board, chain.cells[i]);
        right = hex_game_stone(game, chain.cells[i]) == player &&
                hex_game_group(game, chain.cells[i]) == hex_game_group(game, chain.cells[0]) &&
                (i == 0 ? faces.low >> player & 1
                        : hex_board_adjacent(board, chain.cells[i - 1], chain.cells[i])) &&
                (i + 1 < chain.count || faces.high >> player & 1);
    }
    hex_cells_free(&chain);
    return right;
}

static bool agrees_with_plain_referee(const hex_game *game)
{
    bool wall = hex_game_rules(game)->goal == HEX_GOAL_WALL;
    unsigned reached = 0;
    for (int player = 0; player < (wall ? 1 : hex_game_players(game)); player++) {
        int length = plain_cost(game, player, 1, FAR);
        int missing = plain_cost(game, player, 0, 1);
        int distance = 0;
        assert_ok(hex_game_distance(game, player, &distance, NULL));
        if (distance != (missing == FAR ? HEX_CUT_OFF : missing) ||
            (length < FAR) != (hex_game_connected(game) >> player & 1) ||
            !chain_is_true_and_shortest(game, player, length)) {
            return false;
        }
        reached |= (unsigned)(length < FAR) << player | (unsigned)(wall && missing == FAR) << 1;
    }
    int winner = __builtin_popcount(reached) == 1 ? __builtin_ctz(reached) : HEX_NO_PLAYER;
    return hex_game_winner(game) == winner &&
           hex_game_is_over(game) == (reached || hex_game_empty_count(game) == 0);
}

/* Many of these are illegal, and must then change nothing. */
static void act_at_random(hex_game **game, hex_random *random)
{
    static const hex_action_kind kinds[] = {HEX_MOVE_PLACE, HEX_MOVE_PLACE, HEX_MOVE_PLACE,
                                            HEX_MOVE_PLACE, HEX_EDIT_STONE, HEX_EDIT_STONE,
                                            HEX_EDIT_STONE, HEX_EDIT_CLEAR, HEX_MOVE_SWAP_PIECES};
    uint32_t choice = hex_random_below(random, COUNT_OF(kinds) + 2);
    hex_cell cell = hex_random_below(random, (uint32_t)hex_board_cells(hex_game_board(*game)));
    int player = (int)hex_random_below(random, (uint32_t)hex_game_players(*game));
    if (choice < COUNT_OF(kinds)) {
        player = kinds[choice] == HEX_EDIT_STONE ? player : HEX_NO_PLAYER;
        hex_game_replay(*game, (hex_action){kinds[choice], player, cell}, NULL);
    } else if (choice == COUNT_OF(kinds)) {
        hex_game_undo(*game);
    } else {
        hex_game *original = *game;
        assert_ok(hex_game_copy(original, game, NULL));
        hex_game_free(original);
    }
}

static void the_referee_matches_a_plain_one_after_every_action(void **state)
{
    (void)state;
    const struct {
        const char *kind, *size;
        hex_goal goal;
    } boards[] = {
        {"lattice", "4x4", HEX_GOAL_AXIS},   {"gale", "5x2", HEX_GOAL_AXIS},
        {"lattice", "1x5", HEX_GOAL_AXIS},   {"lattice-facet", "3x2x3", HEX_GOAL_AXIS},
        {"gale", "2x2x2x2", HEX_GOAL_AXIS},  {"lattice", "4x4", HEX_GOAL_WALL},
        {"lattice", "2x5x2", HEX_GOAL_WALL}, {"gale", "3x3x2", HEX_GOAL_WALL},
        {"1,0 0,1", "4x4", HEX_GOAL_WALL},   {"1,0", "3x2", HEX_GOAL_WALL},
    };
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        hex_rules rules = HEX_INIT(hex_rules);
        rules.goal = boards[i].goal;
        hex_game *game = make_game_with(boards[i].kind, boards[i].size, &rules);
        for (uint64_t seed = 1; seed <= 15; seed++) {
            hex_random random = hex_random_stream(seed, i);
            for (int step = 0; step < 60; step++) {
                require(agrees_with_plain_referee(game), "board %zu, seed %d, step %d", i,
                        (int)seed, step);
                act_at_random(&game, &random);
            }
            hex_game_reset(game);
            assert_int_equal(hex_game_empty_count(game), hex_board_cells(hex_game_board(game)));
        }
        hex_game_free(game);
    }
}

/* Counts by the referee alone, as a check on the experiments that is independent of them. */
static void thirty_fills_of_the_smallest_facet_cube_are_drawn(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice-facet", "2x2x2", 3);
    int with_connected[4] = {0};
    for (int fill = 0; fill < 6561; fill++) {
        hex_game_reset(game);
        for (int cell = 0, rest = fill; cell < 8; cell++, rest /= 3) {
            assert_ok(hex_game_set_up(game, rest % 3, (hex_cell)cell, NULL));
        }
        with_connected[__builtin_popcount(hex_game_connected(game))]++;
    }
    assert_memory_equal(with_connected, ((int[]){30, 3393, 2820, 318}), sizeof with_connected);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_referee_matches_a_plain_one_after_every_action),
        cmocka_unit_test(thirty_fills_of_the_smallest_facet_cube_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
