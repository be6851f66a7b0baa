#include <ndhex/presets.h>

#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "base/text.h"

/* docs/engine.md gives the share that each seat wins. Measure it again after a change. */
static const hex_preset presets[] = {
    {.name = "classic",
     .summary = "Hex as it is usually played, on a flat board",
     .size = "11x11",
     .swap = true},
    {.name = "trio",
     .summary = "three players in 3D, with an axis each",
     .size = "5x5x5",
     .board = "lattice-facet"},
    {.name = "wall",
     .summary = "a chain against a wall, on a cube",
     .size = "5x5x5",
     .board = "lattice-facet",
     .goal = HEX_GOAL_WALL,
     .turns = "1,2,2",
     .swap = true},
    {.name = "quartet",
     .summary = "four players in 4D, with an axis each",
     .size = "3x3x3x3",
     .board = "lattice-facet"},
    {.name = "wall-4d",
     .summary = "a chain against a wall, in 4D",
     .size = "3x4x3x3",
     .board = "lattice-facet",
     .goal = HEX_GOAL_WALL,
     .turns = "1,2,2,2"},
    {.name = "duel",
     .summary = "two players in 3D: one builds a chain, the other a wall",
     .size = "5x6x3",
     .board = "gale",
     .goal = HEX_GOAL_WALL,
     .turns = "1,2,2",
     .swap = true},
    {.name = "duel-4d",
     .summary = "the chain and the wall of duel, in 4D",
     .size = "3x5x3x2",
     .board = "gale",
     .goal = HEX_GOAL_WALL,
     .turns = "1,2,2,2",
     .swap = true},
    {.name = "three-way",
     .summary = "three players in 3D, who move in the order 1, 2, 3 and back again",
     .size = "5x5x5",
     .board = "lattice-facet",
     .turns = "1,2,3,3,2,1,1,2,3,3,2,1,1,2,3,3,2,1,1,2,3,3,2,1,1,2,3,3,2,1,1,3,2,2,3,1"},
};

const hex_preset *hex_preset_at(size_t index)
{
    return index < sizeof presets / sizeof *presets ? &presets[index] : NULL;
}

const char *hex_preset_name(size_t index)
{
    return hex_preset_at(index) ? presets[index].name : NULL;
}

const hex_preset *hex_preset_named(const char *name)
{
    size_t index = 0;
    while (hex_preset_at(index) && !hex_same_word(presets[index].name, name)) {
        index++;
    }
    return hex_preset_at(index);
}

hex_status hex_preset_game(const hex_preset *preset, const char *size, hex_game **out,
                           hex_error *err)
{
    *out = NULL;
    hex_board_options box = HEX_INIT(hex_board_options);
    box.kind = preset->board;
    HEX_TRY(hex_size_parse(preset->size, 0, &box, err));
    uint64_t side = 0;
    if (size) {
        HEX_TRY(hex_size_parse(size, hex_parse_count(size, &side) ? box.dimensions : 0, &box, err));
    }
    hex_rules rules = HEX_INIT(hex_rules);
    rules.players = preset->players;
    rules.goal = preset->goal;
    rules.swap = preset->swap;
    HEX_TRY(preset->turns ? hex_turns_parse(preset->turns, &rules, err) : HEX_OK);
    hex_board *board = NULL;
    HEX_TRY(hex_board_create(&box, &board, err));
    hex_status status = hex_game_create(board, &rules, out, err);
    hex_board_free(board);
    return status;
}

static bool describes(const hex_preset *preset, const hex_game *game)
{
    const hex_board *board = hex_game_board(game);
    const hex_rules *rules = hex_game_rules(game);
    int usual_players = preset->goal == HEX_GOAL_WALL ? 2 : hex_board_dimensions(board);
    hex_rules own = *rules;
    own.players = preset->players ? preset->players : usual_players;
    own.goal = preset->goal;
    bool has_turns = preset->turns ? hex_turns_parse(preset->turns, &own, NULL) == HEX_OK
                                   : hex_rules_plain_turns(rules);
    return has_turns && hex_rules_equal(&own, rules) && preset->swap == rules->swap &&
           strcmp(preset->size, hex_size_name(board).text) == 0 &&
           strcmp(preset->board ? preset->board : "lattice", hex_board_kind(board)) == 0;
}

const hex_preset *hex_preset_of(const hex_game *game)
{
    size_t index = 0;
    while (hex_preset_at(index) && !describes(&presets[index], game)) {
        index++;
    }
    return hex_preset_at(index);
}
