/* One player's clock, for games here and over HTP. */
#ifndef CORE_PLAY_CLOCK_H
#define CORE_PLAY_CLOCK_H

#include <ndhex/engine.h>

/* Main time, with an increment for each turn, or followed by periods in which a number of stones
 * must be played. {0} sets no limit. */
typedef struct {
    double main_time, increment, period;
    int period_stones;
} hex_time_control;

typedef struct {
    hex_time_control control;
    bool limited;
    double seconds;
    int stones; /* Still to play in this period; 0 during main time. */
} hex_clock;

/* Reads "5+3", which is minutes and seconds, "5", "30s+0.5" or "none". */
hex_status hex_time_control_parse(const char *text, hex_time_control *out, hex_error *err);
hex_name hex_time_control_name(hex_time_control control);

/* With the full time. */
hex_clock hex_clock_start(hex_time_control control);

/* Charges one move. The increment comes with the last move of a turn. */
void hex_clock_spend(hex_clock *clock, double seconds, bool ends_turn);

/* The time that a limited clock can spare for the next move of the player to move. */
double hex_clock_share(const hex_clock *clock, const hex_game *game);

/* Tightens `limits` so that this move keeps to the clock. */
void hex_clock_limit(const hex_clock *clock, const hex_game *game, hex_engine_limits *limits);

#endif
