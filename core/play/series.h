/* Where a game stands in a series: who sits where, and the score. */
#ifndef CORE_PLAY_SERIES_H
#define CORE_PLAY_SERIES_H

#include <ndhex/record.h>

typedef struct {
    int seats;
    int round; /* From 1. */
    int games; /* 0 for no set number. */
    int rotation;
    int wins[HEX_MAX_PLAYERS]; /* By seat, before this game. */
    int draws;
} hex_series;

/* At each rotation, every seat moves on by one place. */
static inline int hex_series_seat(const hex_series *series, int place)
{
    return (place + series->seats - series->rotation) % series->seats;
}

static inline int hex_series_place(const hex_series *series, int seat)
{
    return (seat + series->rotation) % series->seats;
}

/* Adds a game to the score, if it is over. */
void hex_series_count(hex_series *series, const hex_game *game);

/* A record without these facts is the first game. */
hex_series hex_series_read(const hex_record *record, int seats);
hex_status hex_series_write(const hex_series *series, hex_record *record, hex_error *err);

#endif
