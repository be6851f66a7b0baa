/* The engine plays itself, with enough chance in its moves to see all kinds of position. It uses
 * the library's public interface alone. */
#ifndef CLI_TRAIN_SELF_PLAY_H
#define CLI_TRAIN_SELF_PLAY_H

#include <ndhex/engine.h>

#include "cli/train/training_game.h"

/* Empties the board of `game`, and plays on it. The seed of `options` decides the game. */
hex_status self_play(hex_game *game, const hex_engine_options *options, uint64_t simulations,
                     training_game *out, hex_error *err);

#endif
