#include "core/search/connections/tactics.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/vc_analysis.h"

struct hex_tactics {
    hex_reduced_graph *reduced;
    const hex_vc_width *width;
    hex_static_analyser *analyser;
    size_t cell_count;
    int8_t *filled;
    int8_t owners[HEX_VC_VERTICES];
    hex_cell moves[HEX_VC_VERTICES];
};

bool hex_tactics_apply(const hex_game *root)
{
    return !hex_game_is_over(root) && hex_game_empty_count(root) <= HEX_VC_VERTICES &&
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
    if (hex_reduced_graph_create(root, NULL, &tactics->reduced, err) == HEX_OK) {
        tactics->width = hex_vc_width_for(tactics->reduced);
        tactics->analyser = tactics->width->create(tactics->reduced, false);
        tactics->cell_count = (size_t)hex_board_cells(hex_game_board(root));
        tactics->filled = malloc(tactics->cell_count);
    }
    if (!tactics->analyser || !tactics->filled) {
        hex_tactics_free(tactics);
        return HEX_FAIL_MEMORY(err);
    }
    *out = tactics;
    return HEX_OK;
}

void hex_tactics_free(hex_tactics *tactics)
{
    if (tactics) {
        hex_static_analyser_free(tactics->analyser);
        hex_reduced_graph_free(tactics->reduced);
        free(tactics->filled);
        free(tactics);
    }
}

static const hex_findings *examine(hex_tactics *tactics, const int8_t *stones, int to_move,
                                   hex_filling fill)
{
    for (size_t vertex = 0; vertex < tactics->reduced->count; vertex++) {
        tactics->owners[vertex] = stones[tactics->reduced->cells[vertex]];
    }
    tactics->width->set(tactics->analyser, tactics->owners, to_move, fill);
    return tactics->analyser->methods->examine(tactics->analyser, 1, true);
}

hex_tactics_result hex_tactics_examine(hex_tactics *tactics, const int8_t *stones, int to_move)
{
    const hex_reduced_graph *reduced = tactics->reduced;
    const hex_findings *found = examine(tactics, stones, to_move, HEX_FILL_CAPTURED_TOO);
    hex_tactics_result result = {found->winner, tactics->moves, 0, tactics->filled};
    memcpy(tactics->filled, stones, tactics->cell_count);
    for (size_t vertex = 0; vertex < reduced->count; vertex++) {
        int8_t owner = tactics->owners[vertex];
        tactics->filled[reduced->cells[vertex]] =
            (int8_t)(owner == HEX_OWNER_DEAD ? to_move : owner);
    }
    if (found->count == 0) {
        /* Captured cells finish the chain, so any move keeps the result. Those that the unfilled
         * position suggests also make progress. */
        found = examine(tactics, stones, to_move, HEX_FILL_NOTHING);
    }
    for (; result.move_count < found->count; result.move_count++) {
        tactics->moves[result.move_count] = reduced->cells[found->moves[result.move_count].vertex];
    }
    for (size_t vertex = 0; vertex < reduced->count && result.move_count == 0; vertex++) {
        if (stones[reduced->cells[vertex]] == HEX_NO_PLAYER) {
            tactics->moves[result.move_count++] = reduced->cells[vertex];
        }
    }
    return result;
}
