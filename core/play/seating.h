/* Who takes the seats of a session: from its options, else from its record. */
#ifndef CORE_PLAY_SEATING_H
#define CORE_PLAY_SEATING_H

#include <ndhex/play.h>

#include "core/play/seats.h"
#include "core/play/series.h"

/* The seats by place, one for each player of `game`, which the record shows. */
hex_status hex_seating_choose(const hex_record *record, const hex_game *game,
                              const hex_session_options *options, hex_seats **out, hex_error *err);

/* Reads a list of one seat for each player. NULL gives the engine every seat. */
hex_status hex_seating_parse(const char *text, const hex_game *game, const hex_seat_limits *limits,
                             hex_seats **out, hex_error *err);

/* Refuses a name that is empty, too long, or another seat's. */
hex_status hex_seating_name(hex_seats *seats, int seat, const char *name, size_t length,
                            hex_error *err);

/* Notes the seats, so that the game can be resumed as it was. A name that the record has already
 * stays, unless `rename` is set. */
hex_status hex_seating_write(const hex_seats *seats, const hex_series *series, bool rename,
                             hex_record *record, hex_error *err);

/* Whether the record notes seats of the same kinds and names. */
hex_status hex_seating_matches(const hex_seats *seats, const hex_record *record, bool *out,
                               hex_error *err);

#endif
