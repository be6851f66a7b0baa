/* The methods for boards with millions of edges against their plain twins. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/threats.h>

#include "base/random.h"
#include "core/rules/cut.h"
#include "core/rules/distance.h"
#include "core/rules/flood.h"
#include "tests/support/check.h"

static const struct {
    const char *kind, *size;
} boards[] = {
    {"lattice", "9x9"},       {"gale", "70x3"},           {"1,1 1,-1", "6x7"},
    {"lattice", "5x4x6"},     {"lattice-facet", "8x8x5"}, {"gale", "3x5x1x4"},
    {"lattice", "3x4x2x3x2"}, {"1,0,0 0,0,1", "4x3x4"},   {"1,1,0 0,1,1 -1,1,1", "3x5x3"},
};

/* Each cell is the first player's, the second's or empty, in shares that vary with the seed. */
static hex_game *random_position(uint64_t seed)
{
    hex_random random = hex_random_stream(seed, 0);
    size_t board = seed % COUNT_OF(boards);
    hex_game *game = make_game(boards[board].kind, boards[board].size, 2);
    uint32_t first = hex_random_below(&random, 300) >> hex_random_below(&random, 4);
    uint32_t second = hex_random_below(&random, 600);
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        uint32_t draw = hex_random_below(&random, 1000);
        if (draw < first + second) {
            assert_ok(hex_game_set_up(game, draw >= first, cell, NULL));
        }
    }
    return game;
}

static void a_wave_gives_each_neighbour_once(void **state)
{
    (void)state;
    enum { MOST_CELLS = 320 };
    for (uint64_t seed = 0; seed < 300; seed++) {
        hex_random random = hex_random_stream(seed, 0);
        hex_board *board =
            make_board(boards[seed % COUNT_OF(boards)].kind, boards[seed % COUNT_OF(boards)].size);
        uint32_t total = (uint32_t)hex_board_cells(board);
        hex_wave *wave = hex_wave_create(board);
        assert_non_null(wave);
        bool wanted[MOST_CELLS] = {0};
        bool given[MOST_CELLS] = {0};
        for (int round = 0; round < 3; round++) {
            uint32_t cells[MOST_CELLS];
            size_t count = hex_random_below(&random, 24);
            for (size_t i = 0; i < count; i++) {
                cells[i] = hex_random_below(&random, total);
                for (uint32_t cell = 0; cell < total; cell++) {
                    wanted[cell] |= hex_board_adjacent(board, cells[i], cell);
                }
            }
            const uint32_t *found = NULL;
            for (size_t i = hex_wave_advance(wave, cells, count, &found); i-- > 0;) {
                require(found[i] < total && !given[found[i]], "seed %d", (int)seed);
                given[found[i]] = true;
            }
            require(memcmp(given, wanted, sizeof given) == 0, "seed %d", (int)seed);
        }
        hex_wave_free(wave);
        hex_board_free(board);
    }
}

/* Checks the path too. -1 when there is none. */
static int cost_within(const hex_game *game, int player, int paid_owner, uint64_t steps)
{
    const hex_board *board = hex_game_board(game);
    hex_cells path;
    assert_ok(hex_cheapest_path_within(board, hex_game_stones(game), player, paid_owner, steps,
                                       &path, NULL));
    int cost = path.count > 0 ? 0 : -1;
    for (size_t i = 0; i < path.count; i++) {
        int owner = hex_game_stone(game, path.cells[i]);
        hex_faces faces = hex_board_faces(board, path.cells[i]);
        assert_true(owner == player || owner == paid_owner);
        assert_true(i > 0 ? hex_board_adjacent(board, path.cells[i - 1], path.cells[i])
                          : faces.low >> player & 1);
        assert_true(i + 1 < path.count || faces.high >> player & 1);
        cost += owner == paid_owner;
    }
    hex_cells_free(&path);
    return cost;
}

static void waves_find_a_path_as_cheap_as_a_star(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 900; seed++) {
        hex_game *game = random_position(seed);
        for (int choice = 0; choice < 4; choice++) {
            int player = choice % 2;
            int paid = choice < 2 ? player : HEX_NO_PLAYER;
            require(cost_within(game, player, paid, seed % 20) ==
                        cost_within(game, player, paid, UINT64_MAX),
                    "seed %d, choice %d", (int)seed, choice);
        }
        hex_game_free(game);
    }
}

static void phases_find_the_same_cut(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        hex_game *game = random_position(seed);
        const hex_board *board = hex_game_board(game);
        hex_cut *plain = hex_cut_create(board, NULL);
        hex_cut *phased = hex_cut_create_phased(board);
        assert_true(plain && phased);
        int most = seed % 10 == 0 ? 2 : INT_MAX;
        int size = hex_cut_measure(plain, hex_game_stones(game), INT_MAX);
        int got = hex_cut_measure(phased, hex_game_stones(game), most);
        require(got == size || (got == most && (size > most || size == HEX_CUT_OFF)), "seed %d",
                (int)seed);
        for (uint32_t cell = 0; got != HEX_CUT_OFF && got < most && cell < hex_board_cells(board);
             cell++) {
            require(hex_cut_holds(plain, cell) == hex_cut_holds(phased, cell), "seed %d",
                    (int)seed);
        }
        hex_cut_free(plain);
        hex_cut_free(phased);
        hex_game_free(game);
    }
}

static void a_flood_in_waves_leaves_the_same_marks(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        hex_game *game = random_position(seed);
        hex_flood floods[2];
        for (int waves = 0; waves <= 1; waves++) {
            assert_ok(hex_flood_init(&floods[waves], game, (int)(seed % 2), NULL));
            assert_null(floods[waves].wave);
            floods[waves].wave = waves ? hex_wave_create(hex_game_board(game)) : NULL;
            hex_flood_add_face(&floods[waves], HEX_FACE_LOW);
            hex_flood_spread(&floods[waves]);
        }
        require(memcmp(floods[0].marks, floods[1].marks, floods[0].cells) == 0, "seed %d",
                (int)seed);
        hex_flood_release(&floods[0]);
        hex_flood_release(&floods[1]);
        hex_game_free(game);
    }
}

static void winning_cells_are_those_that_win_on_a_large_board(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "4x4x3x3x3x3x2x2", 2);
    assert_true(hex_wave_pays(hex_game_board(game)));
    set_up_stones(game, 0, "b1.2.2.2.2.1.1 b2.2.2.2.2.1.1 b4.2.2.2.2.1.1 d1.1.1.1.1.2.2");
    set_up_stones(game, 1, "b3.2.2.2.2.1.1");
    hex_cells wins;
    assert_ok(hex_game_winning_cells(game, 0, &wins, NULL));
    size_t next = 0;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        size_t actions = hex_game_action_count(game);
        if (hex_game_set_up(game, 0, cell, NULL) == HEX_OK && hex_game_winner(game) == 0) {
            assert_true(next < wins.count && wins.cells[next++] == cell);
        }
        hex_game_rewind(game, actions);
    }
    assert_true(next > 0 && next == wins.count);
    hex_cells_free(&wins);
    hex_game_free(game);
}

/* Each group must be what a flood from one of its stones reaches. */
static void assert_groups_are_components(const hex_game *game, uint64_t seed)
{
    const hex_board *board = hex_game_board(game);
    size_t cells = (size_t)hex_board_cells(board);
    hex_cell *queue = calloc(cells + hex_board_step_count(board), sizeof *queue);
    uint8_t *marks = calloc(cells, 1);
    enum { REACHED = 1, NAMES_A_GROUP = 2 };
    require(queue && marks, "out of memory");
    for (hex_cell start = 0; start < cells; start++) {
        int owner = hex_game_stone(game, start);
        if (owner == HEX_NO_PLAYER || marks[start] & REACHED) {
            continue;
        }
        hex_cell group = hex_game_group(game, start);
        require(!(marks[group] & NAMES_A_GROUP), "seed %d: two groups are one", (int)seed);
        marks[group] |= NAMES_A_GROUP;
        marks[start] |= REACHED;
        queue[0] = start;
        for (size_t queued = 1; queued > 0;) {
            hex_cell cell = queue[--queued];
            require(hex_game_group(game, cell) == group, "seed %d: a group is split", (int)seed);
            for (size_t i = hex_board_neighbours(board, cell, queue + cells); i-- > 0;) {
                hex_cell next = queue[cells + i];
                if (hex_game_stone(game, next) == owner && !(marks[next] & REACHED)) {
                    marks[next] |= REACHED;
                    queue[queued++] = next;
                }
            }
        }
    }
    free(queue);
    free(marks);
}

static void groups_are_right_among_hundreds_of_neighbours(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        hex_random random = hex_random_stream(seed, 0);
        hex_game *game = seed % 2 ? make_game("lattice", "5x4x4x4x4x4", 6)
                                  : make_game("gale", "3x3x3x3x3x3x3x2", 8);
        uint32_t cells = (uint32_t)hex_board_cells(hex_game_board(game));
        for (uint32_t i = 1; i <= 2 * cells; i++) {
            hex_cell cell = seed % 3 ? hex_random_below(&random, cells) : i % cells;
            int player = (int)hex_random_below(&random, 2 + (uint32_t)seed % 5);
            if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
                assert_ok(hex_game_set_up(game, player, cell, NULL));
            }
            if (i % 1500 == 0) {
                assert_groups_are_components(game, seed);
                hex_game_rewind(game, hex_game_action_count(game) - (seed % 4 ? 0 : 300));
            }
        }
        hex_game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wave_gives_each_neighbour_once),
        cmocka_unit_test(waves_find_a_path_as_cheap_as_a_star),
        cmocka_unit_test(phases_find_the_same_cut),
        cmocka_unit_test(a_flood_in_waves_leaves_the_same_marks),
        cmocka_unit_test(winning_cells_are_those_that_win_on_a_large_board),
        cmocka_unit_test(groups_are_right_among_hundreds_of_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
