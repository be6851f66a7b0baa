/* A search on a thread of its own, so that a front stays alive meanwhile. */
#ifndef CORE_PLAY_BACKGROUND_SEARCH_H
#define CORE_PLAY_BACKGROUND_SEARCH_H

#include <ndhex/hint.h>

#include "core/play/computer.h"

/* Either a computer's move, or an adviser's hint within `limits`. Until the search ends, they are
 * its own and the game must not change. */
typedef struct {
    const hex_game *game;
    hex_computer *computer;
    hex_clock clock;
    hex_engine *adviser;
    hex_seat_limits limits;
    int wake; /* An eventfd, which is written when the search ends. */
} hex_background_job;

typedef struct {
    hex_move_reply reply;
    hex_hint hint;
} hex_background_result;

typedef struct hex_background hex_background;

hex_status hex_background_start(const hex_background_job *job, hex_background **out,
                                hex_error *err);

bool hex_background_is_hint(const hex_background *search);
bool hex_background_is_ready(const hex_background *search);
double hex_background_progress(const hex_background *search); /* 0 to 1, or negative. */
void hex_background_hurry(hex_background *search);

/* Each waits for the search, and releases it. */
hex_status hex_background_finish(hex_background *search, hex_background_result *out,
                                 hex_error *err);
void hex_background_abandon(hex_background *search); /* Accepts NULL. */

#endif
