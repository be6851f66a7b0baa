/* What a record says of the session that saved it. Lists are in the order of the places. A place
 * is named by the player that it is when the game begins. */
#ifndef CORE_PLAY_FACTS_H
#define CORE_PLAY_FACTS_H

#include <time.h>

#include <ndhex/record.h>

#define HEX_FACT_SEATS "seats"
#define HEX_FACT_CLOCK "clock"   /* "5+3" */
#define HEX_FACT_CLOCKS "clocks" /* The seconds left, and then those used on the current move. */
#define HEX_FACT_SERIES "series" /* The game's number, of how many, and the seats' rotation. */
#define HEX_FACT_SCORE "score"   /* The wins before this game, and the draws. */
#define HEX_FACT_RESULT "result"
#define HEX_FACT_DATE "date"

/* The place that holds a player. The same call turns a place into its player. */
static inline int hex_place_of(const hex_game *game, int player)
{
    return hex_game_sides_swapped(game) ? 1 - player : player;
}

/* The key for a place: "name1", "name2", ... */
hex_name hex_fact_key(const char *word, int place);

/* A fact that is a list of `count` numbers, none negative. False when it is absent or another. */
bool hex_fact_numbers(const hex_record *record, const char *key, double *out, int count);
hex_status hex_fact_set_numbers(hex_record *record, const char *key, const double *values,
                                int count, hex_error *err);

hex_name hex_date_name(time_t when); /* "2025-03-14", in local time. */

/* Gives today's date to a record that has none. */
hex_status hex_fact_set_date(hex_record *record, hex_error *err);

#endif
