/* All that `ndhex analyse` finds, and its three forms. */
#ifndef CLI_ANALYSE_REPORT_H
#define CLI_ANALYSE_REPORT_H

#include <ndhex/hint.h>
#include <ndhex/overlay.h>

#include "cli/message.h"

typedef struct {
    const hex_game *game;
    hex_analysis *analysis;
    int distances[HEX_MAX_PLAYERS];
    hex_rated_move moves[HEX_MAX_RATED_MOVES];
    size_t move_count;
} cli_analysis;

/* The parts of a picture, in the order of cli_layer_names. */
enum {
    CLI_LAYER_HEAT = 1,
    CLI_LAYER_LINKS = 2,
    CLI_LAYER_CELLS = 4,
    CLI_LAYER_MOVES = 8,
    CLI_LAYER_LINE = 16
};

extern const char *const cli_layer_names[];

/* The builder of a wall has no faces to join, and so no distance to go. */
static inline bool cli_has_faces(const hex_game *game, int player)
{
    return player == 0 || !hex_game_has_wall(game);
}

/* An estimate is never rounded to a certainty: "57%", ">99%". */
cli_phrase cli_chance(double chance);

cli_exit cli_analysis_print(const cli_analysis *report);
cli_exit cli_analysis_json(const cli_analysis *report);
hex_status cli_analysis_annotate(const cli_analysis *report, unsigned layers, hex_overlay *overlay,
                                 hex_error *err);

#endif
