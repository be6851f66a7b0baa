/* The games that the engine learns from. */
#ifndef CORE_SEARCH_TRAINING_CURRICULUM_H
#define CORE_SEARCH_TRAINING_CURRICULUM_H

#include <ndhex/game.h>

enum { SETTINGS = 32 };

/* The empty board of a setting. A setting that matters more is listed more often. */
hex_status curriculum_game(int setting, hex_game **out, hex_error *err);

#endif
