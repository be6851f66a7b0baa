#include "core/search/connections/tactics.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/duel.h"

struct hex_tactics {
    hex_field *field;
    const hex_duel_width *width;
    hex_judge *judge;
    size_t cell_count;
    int8_t *filled;
    int8_t owners[HEX_DUEL_SPOTS];
    hex_cell moves[HEX_DUEL_SPOTS];
};

bool hex_tactics_apply(const hex_game *root)
{
    return !hex_game_is_over(root) && hex_game_empty_count(root) <= HEX_DUEL_SPOTS &&
           hex_rules_exclusive(root) && hex_game_alternates(root);
}

hex_status hex_tactics_create(const hex_game *root, hex_tactics **out, hex_error *err)
{
    *out = NULL;
    if (!hex_tactics_apply(root)) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED, "virtual connections do not decide this game");
    }
    hex_tactics *tactics = calloc(1, sizeof *tactics);
    if (!tactics) {
        return HEX_FAIL_MEMORY(err);
    }
    if (hex_field_create(root, &tactics->field, err) == HEX_OK) {
        tactics->width = hex_duel_width_for(tactics->field);
        tactics->judge = tactics->width->create(tactics->field, false);
        tactics->cell_count = (size_t)hex_board_cells(hex_game_board(root));
        tactics->filled = malloc(tactics->cell_count);
    }
    if (!tactics->judge || !tactics->filled) {
        hex_tactics_free(tactics);
        return HEX_FAIL_MEMORY(err);
    }
    *out = tactics;
    return HEX_OK;
}

void hex_tactics_free(hex_tactics *tactics)
{
    if (tactics) {
        hex_judge_free(tactics->judge);
        hex_field_free(tactics->field);
        free(tactics->filled);
        free(tactics);
    }
}

static const hex_findings *examine(hex_tactics *tactics, const int8_t *stones, int to_move,
                                   hex_filling fill)
{
    for (size_t spot = 0; spot < tactics->field->count; spot++) {
        tactics->owners[spot] = stones[tactics->field->cells[spot]];
    }
    tactics->width->set(tactics->judge, tactics->owners, to_move, fill);
    return tactics->judge->methods->examine(tactics->judge, 1, true);
}

hex_tactics_result hex_tactics_examine(hex_tactics *tactics, const int8_t *stones, int to_move)
{
    const hex_field *field = tactics->field;
    const hex_findings *found = examine(tactics, stones, to_move, HEX_FILL_CAPTURED_TOO);
    hex_tactics_result result = {found->winner, tactics->moves, 0, tactics->filled};
    memcpy(tactics->filled, stones, tactics->cell_count);
    for (size_t spot = 0; spot < field->count; spot++) {
        int8_t owner = tactics->owners[spot];
        tactics->filled[field->cells[spot]] = (int8_t)(owner == HEX_SPOT_DEAD ? to_move : owner);
    }
    if (found->count == 0) {
        /* Captured cells finish the chain, so any move keeps the result. Those that the unfilled
         * position suggests also make progress. */
        found = examine(tactics, stones, to_move, HEX_FILL_NOTHING);
    }
    for (; result.move_count < found->count; result.move_count++) {
        tactics->moves[result.move_count] = field->cells[found->moves[result.move_count].spot];
    }
    for (size_t spot = 0; spot < field->count && result.move_count == 0; spot++) {
        if (stones[field->cells[spot]] == HEX_NO_PLAYER) {
            tactics->moves[result.move_count++] = field->cells[spot];
        }
    }
    return result;
}
