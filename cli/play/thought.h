/* A search on a thread of its own, so that the keyboard stays alive meanwhile. */
#ifndef CLI_PLAY_THOUGHT_H
#define CLI_PLAY_THOUGHT_H

#include "cli/seats/seats.h"

typedef struct play_thought play_thought;

typedef struct {
    cli_choice choice;
    char reason[200]; /* What the move does, if that was asked for; may be empty. */
} play_idea;

/* Until the thought ends, the seat is its own and the game must not change. */
hex_status play_thought_start(cli_seat *seat, const hex_game *game, bool explain,
                              play_thought **out, hex_error *err);

/* Becomes readable when the thought is ready. */
int play_thought_descriptor(const play_thought *thought);
bool play_thought_is_ready(const play_thought *thought);

double play_thought_progress(const play_thought *thought); /* 0 to 1, or negative. */
double play_thought_seconds(const play_thought *thought);
void play_thought_hurry(play_thought *thought);

/* Each waits for the thought, and releases it. */
hex_status play_thought_finish(play_thought *thought, play_idea *out, hex_error *err);
void play_thought_abandon(play_thought *thought); /* Accepts NULL. */

#endif
