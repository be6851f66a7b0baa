#include "core/play/clock.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "base/text.h"

/* A period or an increment is not used to the full, since the answer must travel too. */
static const double SAFE_SHARE = 0.9;
static const double SHORTEST_SEARCH = 0.005;

/* About as many turns as one player has in a game of classic Hex. */
static const double TURNS_AHEAD = 20;

hex_status hex_time_control_parse(const char *text, hex_time_control *out, hex_error *err)
{
    *out = (hex_time_control){0};
    if (hex_same_word(text, "none")) {
        return HEX_OK;
    }
    const char *start = hex_skip_spaces(text);
    const char *at = start + strcspn(start, "+");
    int length = (int)(at - start);
    while (length > 0 && hex_is_space(start[length - 1])) {
        length--;
    }
    hex_name main_time;
    snprintf(main_time.text, sizeof main_time.text, "%.*s", length, start);
    bool in_minutes = hex_parse_real(main_time.text, &out->main_time);
    out->main_time *= 60;
    if (!(in_minutes || hex_parse_seconds(main_time.text, &out->main_time)) ||
        (*at && !hex_parse_seconds(hex_skip_spaces(at + 1), &out->increment)) ||
        !(out->main_time >= 0.001 && out->main_time <= HEX_MAX_ENGINE_SECONDS) ||
        !(out->increment >= 0 && out->increment <= HEX_MAX_ENGINE_SECONDS)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "'%.40s' is no clock; write 5+3 for five minutes and three seconds a turn, "
                        "or 30s+1",
                        text);
    }
    out->main_time = round(1000 * out->main_time) / 1000;
    return HEX_OK;
}

hex_name hex_time_control_name(hex_time_control control)
{
    hex_name name;
    bool in_minutes = fmod(control.main_time, 60) == 0;
    snprintf(name.text, sizeof name.text, "%s%s+%s",
             hex_real_text(control.main_time / (in_minutes ? 60 : 1)).text, in_minutes ? "" : "s",
             hex_real_text(control.increment).text);
    return name;
}

static bool has_periods(const hex_clock *clock)
{
    return clock->control.period > 0 && clock->control.period_stones > 0;
}

static void start_period(hex_clock *clock)
{
    clock->seconds = clock->control.period;
    clock->stones = clock->control.period_stones;
}

hex_clock hex_clock_start(hex_time_control control)
{
    /* A period without stones is HTP's way to say "no limit". */
    bool limited = control.period > 0 ? control.period_stones > 0 : control.main_time > 0;
    hex_clock clock = {control, limited, control.main_time, 0};
    if (control.main_time == 0) {
        start_period(&clock);
    }
    return clock;
}

void hex_clock_spend(hex_clock *clock, double seconds, bool ends_turn)
{
    clock->seconds -= seconds;
    if (clock->stones == 0 && clock->seconds <= 0 && has_periods(clock)) {
        double overrun = -clock->seconds;
        start_period(clock);
        clock->seconds -= overrun;
    }
    if (clock->stones > 0 && --clock->stones == 0) {
        start_period(clock);
    }
    clock->seconds = fmax(clock->seconds, 0) + (ends_turn ? clock->control.increment : 0);
}

double hex_clock_share(const hex_clock *clock, const hex_game *game)
{
    double share = clock->seconds / TURNS_AHEAD;
    if (clock->stones > 0) {
        share = clock->seconds / clock->stones;
    } else if (has_periods(clock)) {
        share = fmax(share, clock->control.period / clock->control.period_stones);
    } else {
        /* The increment comes only after the turn. */
        hex_turn turn = hex_game_turn(game);
        share = fmin(share + clock->control.increment, clock->seconds / 2) /
                fmax(turn.made + turn.left, 1);
    }
    return fmax(SAFE_SHARE * share, SHORTEST_SEARCH);
}

void hex_clock_limit(const hex_clock *clock, const hex_game *game, hex_engine_limits *limits)
{
    if (!clock->limited) {
        return;
    }
    if (clock->stones == 0 && !has_periods(clock) && clock->control.increment == 0) {
        limits->clock = fmax(clock->seconds, SHORTEST_SEARCH);
        return;
    }
    double share = hex_clock_share(clock, game);
    limits->seconds = limits->seconds > 0 ? fmin(limits->seconds, share) : share;
}
