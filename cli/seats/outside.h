/* An outside program as a seat. The functions are those of seats.h. */
#ifndef CLI_SEATS_OUTSIDE_H
#define CLI_SEATS_OUTSIDE_H

#include "cli/seats/seats.h"

typedef struct cli_outside cli_outside;

/* The program starts with the first game. NULL when memory runs out. */
cli_outside *cli_outside_create(const cli_seat_spec *spec);
void cli_outside_free(cli_outside *outside);

hex_status cli_outside_new_game(cli_outside *outside, const hex_game *game, uint64_t seed,
                                hex_error *err);
hex_status cli_outside_choose(cli_outside *outside, const hex_game *game, hex_progress_fn progress,
                              void *context, cli_choice *out, hex_error *err);
void cli_outside_abandon(cli_outside *outside);

#endif
