/* The weakest engine. */
#include <stdlib.h>

#include "core/search/engine/kinds.h"

hex_cell hex_random_empty_cell(const hex_game *game, hex_random *random)
{
    uint32_t cells = (uint32_t)hex_board_cells(hex_game_board(game));
    const int8_t *stones = hex_game_stones(game);
    for (;;) {
        uint32_t cell = hex_random_below(random, cells);
        if (stones[cell] == HEX_NO_PLAYER) {
            return cell;
        }
    }
}

static void *create(const hex_engine_options *options)
{
    hex_random *random = malloc(sizeof *random);
    if (random) {
        *random = hex_random_stream(options->seed, 0);
    }
    return random;
}

static hex_status choose(void *random, const hex_game *game, const hex_engine_limits *limits,
                         hex_choice *out, hex_error *err)
{
    (void)limits;
    (void)err;
    out->move.cell = hex_random_empty_cell(game, random);
    return HEX_OK;
}

const hex_engine_kind hex_random_kind = {
    .name = "random",
    .summary = "any empty cell",
    .create = create,
    .methods = {.struct_size = sizeof(hex_engine_methods), .choose = choose, .release = free},
};
