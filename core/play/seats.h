/* What a list of seats holds beyond the public fields. */
#ifndef CORE_PLAY_SEATS_H
#define CORE_PLAY_SEATS_H

#include <ndhex/seats.h>

#include "base/buffer.h"

enum { HEX_MAX_SEAT_SENDS = 16 };

typedef struct {
    hex_seat seat;
    size_t engine; /* The index of a built-in engine's kind. */
    /* For an outside program. */
    const char *const *command; /* Its words, ending in NULL. */
    const char *sends[HEX_MAX_SEAT_SENDS];
    size_t send_count;
    double timeout;
    bool threads_by_default; /* Nobody asked for the number, so a refusal is no news. */
} hex_seat_entry;

/* For a seat of a list. */
static inline const hex_seat_entry *hex_seat_entry_of(const hex_seat *seat)
{
    return (const hex_seat_entry *)seat;
}

hex_seat_entry *hex_seats_entry(hex_seats *seats, int index);

int hex_seats_people(const hex_seats *seats);

/* Takes what `limits` leaves open from `defaults`. Time and playouts go together, so that a seat
 * with a limit of its own gets no second one. */
void hex_seat_limits_fill(hex_seat_limits *limits, const hex_seat_limits *defaults);

hex_status hex_seats_set_name(hex_seats *seats, int index, const char *name, size_t length,
                              hex_error *err);

/* Moves this many entries from the start of the list to its end. */
void hex_seats_turn(hex_seats *seats, int places);

/* Adds an entry that reads back as this seat, but for the threads, which belong to a machine. */
void hex_seat_write(hex_buffer *out, const hex_seat *seat);

#endif
