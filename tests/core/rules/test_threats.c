/* Threats, walls and cuts against trying every stone and every set, on random positions. */
#include <limits.h>

#include <ndhex/threats.h>

#include "base/random.h"
#include "core/rules/cut.h"
#include "tests/support/check.h"

enum { MOST_CELLS = 64 };

static const struct {
    const char *kind, *size;
} boards[] = {
    {"lattice", "4x4"},           {"gale", "3x5"},
    {"1,0 0,1", "4x4"},           {"lattice", "2x3x2"},
    {"lattice-facet", "3x3x3"},   {"gale", "2x5x2"},
    {"1,1 1,-1 1,0", "3x5"},      {"lattice", "3x1x3"},
    {"lattice-facet", "2x3x2x2"}, {"1,0,0 0,0,1", "2x2x2"},
};

static hex_game *random_position(uint64_t seed, hex_goal goal, uint32_t empty_in_six)
{
    hex_random random = hex_random_stream(seed, 0);
    hex_rules rules = HEX_INIT(hex_rules);
    rules.goal = goal;
    hex_game *game = make_game_with(boards[seed % COUNT_OF(boards)].kind,
                                    boards[seed % COUNT_OF(boards)].size, &rules);
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_random_below(&random, 6) >= empty_in_six) {
            int player = (int)hex_random_below(&random, (uint32_t)hex_game_players(game));
            assert_ok(hex_game_set_up(game, player, cell, NULL));
        }
    }
    return game;
}

static uint64_t set_of(hex_cells *list)
{
    uint64_t set = 0;
    for (size_t i = 0; i < list->count; i++) {
        set |= UINT64_C(1) << list->cells[i];
    }
    hex_cells_free(list);
    return set;
}

static uint64_t owned_by(const hex_game *game, int owner)
{
    uint64_t set = 0;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        set |= (uint64_t)(hex_game_stone(game, cell) == owner) << cell;
    }
    return set;
}

/* What the low face reaches through `open`, and whether that includes the high face. */
static bool crosses(const hex_board *board, int axis, uint64_t open, uint64_t *reached)
{
    bool crossed = false;
    uint64_t set = 0;
    for (uint64_t before = 1; set != before;) {
        before = set;
        for (hex_cell cell = 0; cell < hex_board_cells(board); cell++) {
            hex_cell next[MOST_CELLS];
            bool joined = hex_board_faces(board, cell).low >> axis & 1;
            for (size_t i = hex_board_neighbours(board, cell, next); i-- > 0;) {
                joined |= set >> next[i] & 1;
            }
            if (joined && open >> cell & 1) {
                set |= UINT64_C(1) << cell;
                crossed |= hex_board_faces(board, cell).high >> axis & 1;
            }
        }
    }
    if (reached) {
        *reached = set;
    }
    return crossed;
}

static void winning_cells_are_those_that_win(void **state)
{
    (void)state;
    int found[2] = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        hex_goal goal = seed / COUNT_OF(boards) % 2 ? HEX_GOAL_WALL : HEX_GOAL_AXIS;
        hex_game *game = random_position(seed, goal, 3);
        size_t actions = hex_game_action_count(game);
        for (int player = 0; player < hex_game_players(game); player++) {
            uint64_t wanted = 0;
            for (hex_cell cell = 0; cell < MOST_CELLS && !hex_game_is_over(game); cell++) {
                if (hex_game_set_up(game, player, cell, NULL) == HEX_OK) {
                    wanted |= (uint64_t)(hex_game_winner(game) == player) << cell;
                    hex_game_rewind(game, actions);
                }
            }
            hex_cells cells;
            assert_ok(hex_game_winning_cells(game, player, &cells, NULL));
            require(set_of(&cells) == wanted, "seed %d, player %d", (int)seed, player);
            found[player == 1 && hex_game_has_wall(game)] += wanted != 0;
        }
        hex_game_free(game);
    }
    assert_true(found[0] > 100 && found[1] > 100);
}

static bool some_set_cuts(const hex_board *board, uint64_t open, uint64_t choices, int size)
{
    if (size == 0) {
        return !crosses(board, 0, open, NULL);
    }
    for (; choices != 0; choices &= choices - 1) {
        if (some_set_cuts(board, open & ~(choices & -choices), choices & (choices - 1), size - 1)) {
            return true;
        }
    }
    return false;
}

static void the_holes_cut_and_no_fewer_do(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        hex_game *game = random_position(seed, HEX_GOAL_WALL, 3);
        const hex_board *board = hex_game_board(game);
        uint64_t empty = owned_by(game, HEX_NO_PLAYER);
        uint64_t open = empty | owned_by(game, 0);
        int needs = 0;
        hex_cells list;
        assert_ok(hex_game_needs(game, 1, &needs, NULL));
        assert_ok(hex_game_wall_holes(game, &list, NULL));
        uint64_t holes = set_of(&list);
        require((needs == HEX_CUT_OFF) == (hex_game_connected(game) & 1), "seed %d", (int)seed);
        require(needs == HEX_CUT_OFF ||
                    (__builtin_popcountll(holes) == needs && (holes & ~empty) == 0 &&
                     !crosses(board, 0, open & ~holes, NULL) &&
                     (needs == 0 || !some_set_cuts(board, open, empty, needs - 1))),
                "seed %d", (int)seed);

        hex_adjacency lists;
        assert_true(hex_adjacency_build(&lists, board));
        hex_cut *cut = hex_cut_create(board, &lists);
        assert_non_null(cut);
        assert_int_equal(hex_cut_measure(cut, hex_game_stones(game), INT_MAX), needs);
        hex_cut_free(cut);
        hex_adjacency_free(&lists);
        hex_game_free(game);
    }
}

static void the_cut_has_no_limit(void **state)
{
    (void)state;
    hex_rules rules = HEX_INIT(hex_rules);
    rules.goal = HEX_GOAL_WALL;
    hex_game *game = make_game_with("gale", "9x4x9", &rules);
    play_moves(game, "e2.5 e3.5");
    int needs = 0;
    assert_ok(hex_game_needs(game, 1, &needs, NULL));
    assert_int_equal(needs, 80);
    hex_game_free(game);
}

static void a_wall_suffices_and_has_none_to_spare(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        hex_game *game = random_position(seed, HEX_GOAL_WALL, 1);
        const hex_board *board = hex_game_board(game);
        hex_cells list;
        assert_ok(hex_game_wall(game, &list, NULL));
        uint64_t wall = set_of(&list);
        bool open = crosses(board, 0, ~owned_by(game, 1), NULL);
        bool right =
            open ? wall == 0 : (wall & ~owned_by(game, 1)) == 0 && !crosses(board, 0, ~wall, NULL);
        for (uint64_t rest = wall; rest != 0; rest &= rest - 1) {
            right &= crosses(board, 0, ~wall | (rest & -rest), NULL);
        }
        require(right, "seed %d", (int)seed);

        uint64_t reached = 0;
        crosses(board, 0, ~owned_by(game, 1), &reached);
        assert_ok(hex_game_reach(game, 0, HEX_FACE_LOW, &list, NULL, NULL));
        require(set_of(&list) == reached, "seed %d", (int)seed);
        hex_game_free(game);
    }
}

static void contacts_are_missed_just_where_the_lattice_crosses(void **state)
{
    (void)state;
    hex_board *lattice = make_board("lattice", "3x3x3");
    int missed = 0;
    for (uint64_t seed = 4; seed < 4000; seed += COUNT_OF(boards)) {
        hex_game *game = random_position(seed, HEX_GOAL_AXIS, 0);
        hex_game *judged = NULL;
        assert_ok(hex_game_copy_to_board(game, lattice, &judged, NULL));
        for (int player = 0; player < 3; player++) {
            hex_cells pairs;
            assert_ok(hex_game_missed_contacts(game, player, &pairs, NULL));
            unsigned gained = hex_game_connected(judged) & ~hex_game_connected(game);
            require((pairs.count > 0) == (gained >> player & 1), "seed %d", (int)seed);
            for (size_t i = 0; i < pairs.count; i += 2) {
                assert_true(hex_board_adjacent(lattice, pairs.cells[i], pairs.cells[i + 1]));
                assert_int_not_equal(hex_game_group(game, pairs.cells[i]),
                                     hex_game_group(game, pairs.cells[i + 1]));
                missed++;
            }
            assert_int_equal(set_of(&pairs) & ~owned_by(game, player), 0);
        }
        hex_game_free(judged);
        hex_game_free(game);
    }
    assert_true(missed > 50);
    hex_board_free(lattice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(winning_cells_are_those_that_win),
        cmocka_unit_test(the_holes_cut_and_no_fewer_do),
        cmocka_unit_test(the_cut_has_no_limit),
        cmocka_unit_test(a_wall_suffices_and_has_none_to_spare),
        cmocka_unit_test(contacts_are_missed_just_where_the_lattice_crosses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
