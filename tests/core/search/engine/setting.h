/* A game whose players are those of its turn order. */
#ifndef TESTS_CORE_SEARCH_ENGINE_SETTING_H
#define TESTS_CORE_SEARCH_ENGINE_SETTING_H

#include "tests/support/check.h"

static inline hex_game *make_setting(const char *kind, const char *size, const char *turns,
                                     hex_goal goal, bool swap)
{
    hex_rules rules = {.struct_size = sizeof rules, .goal = goal, .swap = swap};
    assert_ok(hex_turns_parse(turns, &rules, NULL));
    for (size_t turn = 0; turn < rules.turn_count; turn++) {
        rules.players = rules.turns[turn] >= rules.players ? rules.turns[turn] + 1 : rules.players;
    }
    return make_game_with(kind, size, &rules);
}

#endif
