/* A session's life, and what can be read of it. */
#include "core/play/session.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "core/play/facts.h"

hex_status hex_session_open(hex_seats *seats, const hex_session_options *options, hex_session **out,
                            hex_error *err)
{
    hex_session *session = calloc(1, sizeof *session);
    *out = NULL;
    if (!session) {
        return HEX_FAIL_MEMORY(err);
    }
    session->seats = seats;
    session->limits = options->limits;
    session->seed = options->seeded ? options->seed : hex_fresh_seed();
    session->paused = options->paused;
    session->notify = options->notify;
    session->progress = options->progress;
    session->context = options->context;
    session->wake = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    hex_status status = session->wake < 0 ? hex_fail_io(err, "open", "an eventfd", errno) : HEX_OK;
    *out = status == HEX_OK ? session : NULL;
    if (status != HEX_OK) {
        hex_session_free(session);
    }
    return status;
}

void hex_session_free(hex_session *session)
{
    if (!session) {
        return;
    }
    hex_session_stop_search(session);
    for (int seat = 0; seat < HEX_MAX_PLAYERS; seat++) {
        hex_computer_free(session->computers[seat]);
    }
    if (session->wake >= 0) {
        close(session->wake);
    }
    hex_engine_free(session->adviser);
    hex_seats_free(session->owns_seats ? session->seats : NULL);
    hex_store_free(&session->store);
    hex_bytes_free(&session->kept);
    hex_game_free(session->game);
    hex_record_free(session->record);
    free(session);
}

void hex_session_warn(hex_session *session, const char *format, ...)
{
    char text[2 * sizeof(hex_error) + PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    hex_text_make_printable(text);
    hex_event event = {.kind = HEX_EVENT_WARNING, .text = text, .seat = HEX_ANY_SEAT, .chance = -1};
    if (session->notify) {
        session->notify(session->context, &event);
    }
}

void hex_session_stop_search(hex_session *session)
{
    hex_background_abandon(session->search);
    session->search = NULL;
}

typedef struct {
    const hex_session *session;
    atomic_bool abandoned;
} start_watch;

static bool keep_waiting(void *context, double done)
{
    start_watch *watch = context;
    const hex_session *session = watch->session;
    watch->abandoned |= session->progress && !session->progress(session->context, done);
    return !watch->abandoned;
}

static hex_status ready_computer(hex_session *session, int seat, const hex_game *game,
                                 uint64_t seed, hex_error *err)
{
    hex_computer **computer = &session->computers[seat];
    HEX_TRY(*computer ? HEX_OK
                      : hex_computer_create(hex_seats_at(session->seats, seat), computer, err));
    start_watch watch = {.session = session};
    hex_move_request request = {.game = game,
                                .clock = hex_clock_start(session->control),
                                .progress = keep_waiting,
                                .context = &watch,
                                .abandoned = &watch.abandoned};
    hex_error warning;
    HEX_TRY(hex_computer_new_game(*computer, &request, seed, &warning, err));
    if (watch.abandoned) {
        return HEX_FAIL(err, HEX_ERR_IO, "its program was stopped before it was ready");
    }
    if (*warning.message && session->notify) {
        hex_event event = {
            .kind = HEX_EVENT_WARNING, .text = warning.message, .seat = seat, .chance = -1};
        session->notify(session->context, &event);
    }
    return HEX_OK;
}

hex_status hex_session_begin(hex_session *session, hex_record *record, const hex_series *series,
                             const uint64_t *seeds, hex_error *err)
{
    hex_session_stop_search(session);
    hex_game *game = NULL;
    hex_status status = hex_record_game(record, HEX_RECORD_END, &game, err);
    for (int seat = 0; status == HEX_OK && seat < series->seats; seat++) {
        if (hex_seats_at(session->seats, seat)->kind != HEX_SEAT_HUMAN &&
            (status = ready_computer(session, seat, game, seeds[seat], err)) != HEX_OK) {
            hex_error_prefix(err, "seat %d", seat + 1);
        }
    }
    if (status != HEX_OK) {
        hex_game_free(game);
        hex_record_free(record);
        return status;
    }
    hex_game_free(session->game);
    hex_record_free(session->record);
    session->game = game;
    session->record = record;
    session->node = hex_record_shown(record);
    session->version++;
    session->games_begun++;
    session->series = session->standing = *series;
    hex_series_count(&session->standing, game);
    for (int seat = 0; seat < series->seats; seat++) {
        session->clocks[seat] = hex_clock_start(session->control);
    }
    session->used = session->since = 0;
    hex_session_wind(session);
    return HEX_OK;
}

const hex_game *hex_session_game(const hex_session *session)
{
    return session->game;
}

const hex_record *hex_session_record(const hex_session *session)
{
    return session->record;
}

const hex_seats *hex_session_seats(const hex_session *session)
{
    return session->seats;
}

int hex_session_seat_of(const hex_session *session, int player)
{
    return player >= 0 && player < session->series.seats
               ? hex_series_seat(&session->series, hex_place_of(session->game, player))
               : HEX_ANY_SEAT;
}

int hex_session_player_of(const hex_session *session, int seat)
{
    return seat >= 0 && seat < session->series.seats
               ? hex_place_of(session->game, hex_series_place(&session->series, seat))
               : HEX_NO_PLAYER;
}

bool hex_session_is_human(const hex_session *session, int player)
{
    const hex_seat *seat = hex_seats_at(session->seats, hex_session_seat_of(session, player));
    return seat && seat->kind == HEX_SEAT_HUMAN;
}

static void describe_clocks(const hex_session *session, hex_session_state *state)
{
    hex_clock clocks[HEX_MAX_PLAYERS];
    hex_session_clocks(session, clocks);
    int mover = hex_session_seat_of(session, hex_game_to_move(session->game));
    state->clock = session->control_name.text;
    state->running = session->since > 0 ? mover : HEX_ANY_SEAT;
    for (int seat = 0; seat < session->series.seats; seat++) {
        bool left = hex_game_resigned(session->game) >> hex_session_player_of(session, seat) & 1;
        state->time_left[seat] =
            fmax(clocks[seat].seconds - (seat == mover ? state->seconds : 0), 0);
        state->out_of_time[seat] = left && clocks[seat].seconds == 0;
    }
}

void hex_session_get_state(const hex_session *session, hex_session_state *out)
{
    const hex_store *store = &session->store;
    hex_session_state state = {
        .version = session->version,
        .can_redo = hex_record_child(session->record, session->node) != HEX_RECORD_ROOT,
        .seconds = hex_session_looks_back(session) ? 0 : hex_session_elapsed(session),
        .paused = session->paused,
        .running = HEX_ANY_SEAT,
        .round = session->series.round,
        .games = session->series.games,
        .draws = session->standing.draws,
        .path = *store->latest.text ? store->latest.text : NULL,
        .save_failed = session->save_failed && *store->chosen.path.text};
    memcpy(state.wins, session->standing.wins, sizeof state.wins);
    if (session->search) {
        state.search = hex_background_is_hint(session->search) ? HEX_SEARCH_HINT : HEX_SEARCH_MOVE;
        state.progress = hex_background_progress(session->search);
    }
    if (session->control.main_time > 0) {
        describe_clocks(session, &state);
    }
    if (hex_struct_check(out, NULL) == HEX_OK) {
        hex_struct_write(out, &state, sizeof state);
    }
}
