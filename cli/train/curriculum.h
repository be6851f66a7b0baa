/* The games that the engine learns from. */
#ifndef CLI_TRAIN_CURRICULUM_H
#define CLI_TRAIN_CURRICULUM_H

#include <ndhex/game.h>

enum { SETTINGS = 21 };

/* The setting of a game, by its number. */
int curriculum_setting(uint64_t game);

/* The empty board of a setting. */
hex_status curriculum_game(int setting, hex_game **out, hex_error *err);

#endif
