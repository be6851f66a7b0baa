/* A seat that is not a person, at work: a built-in engine or an outside program. Sessions, matches
 * and the HTP server all get their moves here. It belongs to one thread at a time, and may be asked
 * about any position, in any colour. */
#ifndef CORE_PLAY_COMPUTER_H
#define CORE_PLAY_COMPUTER_H

#include <ndhex/seats.h>

#include "core/play/clock.h"
#include "core/play/move_request.h"

typedef struct hex_computer hex_computer;

/* `seat` must outlive it. For a built-in engine, `kind`, `word` and `limits` are enough. The time
 * and the playouts are read at each move, the level and the threads at each new game. */
hex_status hex_computer_create(const hex_seat *seat, hex_computer **out, hex_error *err);
void hex_computer_free(hex_computer *computer);

/* Gets ready for a game with this board and these rules, and forgets what earlier ones taught it.
 * Fails if an outside program cannot be started, or refuses the rules; one that dies or hangs
 * meanwhile forfeits at its first turn. `warning`, which may be NULL, receives the settings that it
 * did not take, or "". */
hex_status hex_computer_new_game(hex_computer *computer, const hex_move_request *request,
                                 uint64_t seed, hex_error *warning, hex_error *err);

/* Chooses for the player to move, within the seat's limits and the clock. An outside program that
 * hangs, dies or plays illegally gives HEX_OK and a forfeit. */
hex_status hex_computer_choose(hex_computer *computer, const hex_move_request *request,
                               hex_move_reply *out, hex_error *err);

/* A built-in engine's settings, from a seat's. */
hex_engine_options hex_seat_engine_options(const hex_seat_limits *limits, uint64_t seed);
hex_engine_limits hex_seat_engine_limits(const hex_seat_limits *limits,
                                         const hex_move_request *request);

/* Another for each run, so that an opponent does not repeat itself. */
uint64_t hex_fresh_seed(void);

/* For hex_engine_candidate. NULL for an outside program. */
hex_engine *hex_computer_engine(const hex_computer *computer);

#endif
