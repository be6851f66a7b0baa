#include "cli/train/curriculum.h"

#include "base/error.h"

static const struct {
    const char *kind;
    const char *size;
    const char *turns;
    hex_goal goal;
    uint64_t games; /* In each turn through the list. */
} settings[SETTINGS] = {
    {"lattice", "7x7", "1,2", HEX_GOAL_AXIS, 1},
    {"lattice", "8x8", "1,2", HEX_GOAL_AXIS, 2},
    {"lattice", "9x9", "1,2", HEX_GOAL_AXIS, 9},
    {"lattice", "10x10", "1,2", HEX_GOAL_AXIS, 4},
    {"lattice", "11x11", "1,2", HEX_GOAL_AXIS, 8},
    {"lattice", "5x5x5", "1,2,3", HEX_GOAL_AXIS, 1},
    {"lattice", "4x4x4", "1,2,3,3,2,1", HEX_GOAL_AXIS, 1},
    {"lattice", "6x6x2", "1,2", HEX_GOAL_AXIS, 1},
    {"lattice", "3x3x3x3", "1,2,3,4", HEX_GOAL_AXIS, 1},
    {"lattice", "2x7x3", "1,2,2", HEX_GOAL_WALL, 1},
    {"lattice-facet", "4x4x4", "1,2,3", HEX_GOAL_AXIS, 1},
    {"lattice-facet", "5x5x5", "1,2,3", HEX_GOAL_AXIS, 1},
    {"lattice-facet", "5x5x5", "1,2,2,1", HEX_GOAL_AXIS, 1},
    {"lattice-facet", "6x6x3", "1,2", HEX_GOAL_AXIS, 1},
    {"lattice-facet", "7x7x2", "1,2", HEX_GOAL_AXIS, 1},
    {"lattice-facet", "3x3x3x3", "1,2,3,4", HEX_GOAL_AXIS, 1},
    {"lattice-facet", "4x4x4x2", "1,2,3", HEX_GOAL_AXIS, 1},
    {"lattice-facet", "3x8x2", "1,2", HEX_GOAL_WALL, 1},
    {"gale", "5x5x5", "1,2,3", HEX_GOAL_AXIS, 1},
    {"gale", "6x6x2", "1,2", HEX_GOAL_AXIS, 1},
    {"gale", "3x6x3", "1,2,2", HEX_GOAL_WALL, 1},
};

int curriculum_setting(uint64_t game)
{
    uint64_t total = 0;
    for (int setting = 0; setting < SETTINGS; setting++) {
        total += settings[setting].games;
    }
    int setting = 0;
    for (game %= total; game >= settings[setting].games; setting++) {
        game -= settings[setting].games;
    }
    return setting;
}

hex_status curriculum_game(int setting, hex_game **out, hex_error *err)
{
    hex_board_options shape = {.struct_size = sizeof shape, .kind = settings[setting].kind};
    hex_rules rules = {.struct_size = sizeof rules, .goal = settings[setting].goal};
    HEX_TRY(hex_size_parse(settings[setting].size, 0, &shape, err));
    HEX_TRY(hex_turns_parse(settings[setting].turns, &rules, err));
    for (size_t turn = 0; turn < rules.turn_count; turn++) {
        rules.players = rules.turns[turn] >= rules.players ? rules.turns[turn] + 1 : rules.players;
    }
    hex_board *board;
    HEX_TRY(hex_board_create(&shape, &board, err));
    hex_status status = hex_game_create(board, &rules, out, err);
    hex_board_free(board);
    return status;
}
