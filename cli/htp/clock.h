/* HTP's time control: main time, then periods in which a number of stones must be played. */
#ifndef CLI_HTP_CLOCK_H
#define CLI_HTP_CLOCK_H

#include <ndhex/engine.h>

typedef struct {
    bool running;
    double seconds;
    int stones; /* Still to play in this period; 0 during main time. */
} htp_clock;

/* {0} sets no limit. */
typedef struct {
    double main_time, period;
    int period_stones;
    htp_clock players[HEX_MAX_PLAYERS];
} htp_clocks;

/* Gives every player the full time again. */
void htp_clocks_reset(htp_clocks *clocks);

/* Tightens `limits` so that the player's next move keeps to the clock. */
void htp_clocks_limit(const htp_clocks *clocks, int player, hex_engine_limits *limits);
void htp_clocks_spend(htp_clocks *clocks, int player, double seconds);

#endif
