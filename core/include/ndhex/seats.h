/* Who plays: people, built-in engines and outside programs.
 *
 * A list of seats is written "human:name=Ada,engine:level=3,htp:time=1:mohex --quiet". Each entry
 * is a kind, then settings, each after a colon; an `htp` entry ends with its command. Quotes and
 * backslashes protect commas, colons and spaces. An `htp` entry starts a program, so take a list
 * only from somebody who may do that. */
#ifndef NDHEX_SEATS_H
#define NDHEX_SEATS_H

#include <ndhex/engine.h>

HEX_BEGIN_DECLS

#define HEX_MAX_SEAT_TEXT 4096                   /* Bytes in a list of seats. */
#define HEX_MAX_NAME_BYTES 200                   /* Of a name that is given apart from its seat. */
#define HEX_MAX_PLAYOUTS UINT64_C(1000000000000) /* For one move. */

/* How hard a computer thinks. Zero leaves a field to its own default. */
typedef struct {
    int level;
    int threads;
    double seconds; /* For each move. */
    uint64_t playouts;
} hex_seat_limits;

typedef enum {
    HEX_SEAT_HUMAN,
    HEX_SEAT_ENGINE, /* Any of hex_engine_kind_name. */
    HEX_SEAT_HTP     /* Another program, spoken to in HTP. */
} hex_seat_kind;

/* Owned by its list, and may gain fields at its end. */
typedef struct {
    hex_seat_kind kind;
    const char *word;  /* The kind as it is written: "human", "engine", "random", "htp", ... */
    const char *text;  /* The entry as it was typed. */
    const char *name;  /* Safe to print, or NULL. */
    const char *label; /* Safe to print: the name, else the entry. */
    hex_seat_limits limits;
} hex_seat;

/* Never changes once read, so threads may share it. */
typedef struct hex_seats hex_seats;

/* `defaults`, which may be NULL, gives the level and the threads of an entry that lacks them, and
 * the time and playouts of one that sets neither. A bad list is HEX_ERR_ARGUMENT. */
hex_status hex_seats_parse(const char *text, const hex_seat_limits *defaults, hex_seats **out,
                           hex_error *err);
void hex_seats_free(hex_seats *seats);

int hex_seats_count(const hex_seats *seats);
const hex_seat *hex_seats_at(const hex_seats *seats, int index);

/* The words that begin an entry, "human" first and "htp:" last, and then NULL. */
const char *hex_seat_word(size_t index);

HEX_END_DECLS

#endif
