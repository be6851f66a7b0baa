/* Fixed searches, each boiled down to one number. A change that is meant to leave the engine's
 * behaviour alone must leave these alone. After any other, copy in the numbers that are printed. */
#include <ndhex/engine.h>

#include "base/random.h"
#include "tests/core/search/engine/setting.h"

/* The highest level whose moves owe nothing to the solver, which has tests of its own. */
enum { LEVEL = 7, MOVES = 5 };

static const struct {
    const char *engine, *board, *size, *turns;
    hex_goal goal;
    bool swap;
    uint32_t signature;
} searches[] = {
    {"engine", "lattice", "9x9", "1,2", HEX_GOAL_AXIS, true, 0x2297aa90},
    {"engine", "gale", "6x5", "1,2,2,1", HEX_GOAL_AXIS, false, 0xaa2e4a34},
    {"engine", "lattice", "5x5x2", "1,2", HEX_GOAL_AXIS, false, 0x1d870a96},
    {"engine", "lattice-facet", "5x5x5", "1,2,3", HEX_GOAL_AXIS, false, 0xfaa327cc},
    {"engine", "lattice-facet", "4x4x4x2", "1,2,3,3,2,1", HEX_GOAL_AXIS, false, 0x62a2205f},
    {"engine", "gale", "3x6x3", "1,2,2", HEX_GOAL_WALL, false, 0x02c859c4},
    {"engine", "lattice-facet", "5x5x5", "1,2,2", HEX_GOAL_WALL, true, 0x9d44086e},
    {"uct", "gale", "3x3x3", "1,2,3", HEX_GOAL_AXIS, false, 0x661f816a},
};

/* Of every move played, and of every candidate with its visits. */
static uint32_t signature_of(size_t index)
{
    hex_game *game =
        make_setting(searches[index].board, searches[index].size, searches[index].turns,
                     searches[index].goal, searches[index].swap);
    hex_engine_options options = {sizeof options, LEVEL, .threads = 1, .seed = 1};
    hex_engine_limits limits = {sizeof limits, .simulations = 300};
    hex_engine *engine = NULL;
    assert_ok(hex_engine_create(searches[index].engine, &options, &engine, NULL));
    uint64_t hash = 0;
    for (int move = 0; move < MOVES; move++) {
        hex_choice choice = HEX_INIT(hex_choice);
        assert_ok(hex_engine_choose(engine, game, &limits, &choice, NULL));
        assert_ok(hex_game_apply(game, choice.move, NULL));
        hash = hex_mix(hash + choice.move.cell);
        for (size_t rank = 0; hex_engine_candidate(engine, rank, &choice); rank++) {
            hash = hex_mix(hex_mix(hash + choice.move.cell) + choice.visits);
        }
    }
    hex_engine_free(engine);
    hex_game_free(game);
    return (uint32_t)hash;
}

static void fixed_searches_keep_their_signatures(void **unused)
{
    (void)unused;
    int changed = 0;
    for (size_t index = 0; index < COUNT_OF(searches); index++) {
        uint32_t signature = signature_of(index);
        if (signature != searches[index].signature) {
            print_error("search %zu, on %s %s: 0x%08x\n", index, searches[index].board,
                        searches[index].size, signature);
            changed++;
        }
    }
    assert_int_equal(changed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(fixed_searches_keep_their_signatures)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
