/* A session's clocks. Each belongs to a seat, and so follows a person through swap-sides. */
#include "core/play/session.h"

#include <math.h>
#include <string.h>

#include "base/deadline.h"
#include "core/play/facts.h"

void hex_session_set_control(hex_session *session, hex_time_control control)
{
    session->control = control;
    session->control_name = hex_time_control_name(control);
}

double hex_session_elapsed(const hex_session *session)
{
    return session->used + (session->since > 0 ? hex_seconds() - session->since : 0);
}

void hex_session_wind(hex_session *session)
{
    session->used = hex_session_elapsed(session);
    bool stands =
        session->paused || hex_game_is_over(session->game) || hex_session_looks_back(session);
    session->since = stands ? 0 : hex_seconds();
}

static void clocks_from_moves(const hex_session *session, hex_clock *out)
{
    for (int seat = 0; seat < session->series.seats; seat++) {
        out[seat] = hex_clock_start(session->control);
    }
    /* Each seat has what its last move left. */
    unsigned open = (1U << session->series.seats) - 1;
    bool swapped = hex_game_sides_swapped(session->game);
    for (hex_record_node node = session->node; open && node != HEX_RECORD_ROOT;
         node = hex_record_parent(session->record, node)) {
        hex_action move = hex_record_action(session->record, node);
        double left = hex_record_time(session->record, node).left;
        swapped = swapped && move.kind != HEX_MOVE_SWAP_SIDES;
        if (move.kind < HEX_EDIT_STONE && left >= 0) {
            int seat = hex_series_seat(&session->series, swapped ? 1 - move.player : move.player);
            out[seat].seconds = open >> seat & 1 ? left : out[seat].seconds;
            open &= ~(1U << seat);
        }
    }
}

void hex_session_clocks(const hex_session *session, hex_clock *out)
{
    memcpy(out, session->clocks, sizeof session->clocks);
    if (session->control.main_time > 0 && hex_session_looks_back(session)) {
        clocks_from_moves(session, out);
    }
}

double hex_session_time_left(const hex_session *session)
{
    if (session->control.main_time == 0 || session->since == 0) {
        return INFINITY;
    }
    int seat = hex_session_seat_of(session, hex_game_to_move(session->game));
    return session->clocks[seat].seconds - hex_session_elapsed(session);
}

hex_status hex_session_write_clocks(hex_session *session, hex_error *err)
{
    hex_record *record = session->record;
    if (session->control.main_time == 0) {
        HEX_TRY(hex_record_set_info(record, HEX_FACT_CLOCK, NULL, err));
        return hex_record_set_info(record, HEX_FACT_CLOCKS, NULL, err);
    }
    int seats = session->series.seats;
    double values[HEX_MAX_PLAYERS + 1];
    for (int place = 0; place < seats; place++) {
        values[place] = session->clocks[hex_series_seat(&session->series, place)].seconds;
    }
    values[seats] = hex_session_elapsed(session);
    HEX_TRY(hex_record_set_info(record, HEX_FACT_CLOCK, session->control_name.text, err));
    return hex_fact_set_numbers(record, HEX_FACT_CLOCKS, values, seats + 1, err);
}

void hex_session_read_clocks(hex_session *session)
{
    int seats = session->series.seats;
    double values[HEX_MAX_PLAYERS + 1];
    const char *control = hex_record_info(session->record, HEX_FACT_CLOCK);
    if (!control || strcmp(control, session->control_name.text) != 0 ||
        !hex_fact_numbers(session->record, HEX_FACT_CLOCKS, values, seats + 1)) {
        return;
    }
    if (hex_record_child(session->record, session->node) != HEX_RECORD_ROOT) {
        /* The fact may speak of a later position, so the moves' own times are taken. */
        clocks_from_moves(session, session->clocks);
        return;
    }
    for (int place = 0; place < seats; place++) {
        session->clocks[hex_series_seat(&session->series, place)].seconds = values[place];
    }
    session->used = values[seats];
}
