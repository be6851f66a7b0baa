#include "cli/htp/clock.h"

#include <math.h>

/* A period's time is not used to the full, since the answer must travel too. */
static const double SAFE_SHARE = 0.9;
static const double SHORTEST_SEARCH = 0.005;

/* About as many moves as one player makes in a game of classic Hex. */
static const double MOVES_AHEAD = 20;

static void start_period(const htp_clocks *clocks, htp_clock *clock)
{
    clock->seconds = clocks->period;
    clock->stones = clocks->period_stones;
}

void htp_clocks_reset(htp_clocks *clocks)
{
    /* A period without stones is the protocol's way to say "no limit". */
    bool limited = clocks->period > 0 ? clocks->period_stones > 0 : clocks->main_time > 0;
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        clocks->players[player] = (htp_clock){limited, clocks->main_time, 0};
        if (clocks->main_time == 0) {
            start_period(clocks, &clocks->players[player]);
        }
    }
}

static bool has_periods(const htp_clocks *clocks)
{
    return clocks->period > 0 && clocks->period_stones > 0;
}

void htp_clocks_limit(const htp_clocks *clocks, int player, hex_engine_limits *limits)
{
    htp_clock clock = clocks->players[player];
    if (!clock.running) {
        return;
    }
    if (clock.stones == 0 && !has_periods(clocks)) {
        limits->clock = fmax(clock.seconds, SHORTEST_SEARCH);
        return;
    }
    double share = clock.stones > 0
                       ? clock.seconds / clock.stones
                       : fmax(clock.seconds / MOVES_AHEAD, clocks->period / clocks->period_stones);
    share = fmax(SAFE_SHARE * share, SHORTEST_SEARCH);
    limits->seconds = limits->seconds > 0 ? fmin(limits->seconds, share) : share;
}

void htp_clocks_spend(htp_clocks *clocks, int player, double seconds)
{
    htp_clock *clock = &clocks->players[player];
    clock->seconds -= seconds;
    if (clock->stones == 0 && clock->seconds <= 0 && has_periods(clocks)) {
        double overrun = -clock->seconds;
        start_period(clocks, clock);
        clock->seconds -= overrun;
    }
    if (clock->stones > 0 && --clock->stones == 0) {
        start_period(clocks, clock);
    }
    clock->seconds = fmax(clock->seconds, 0);
}
