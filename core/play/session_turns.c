/* The one game loop: people's moves, computers' moves, hints and losses on time. */
#include "core/play/session.h"

#include <math.h>
#include <string.h>
#include <sys/eventfd.h>

#include "base/deadline.h"
#include "core/play/facts.h"
#include "core/records/tree.h"

static int seat_to_move(const hex_session *session)
{
    return hex_session_seat_of(session, hex_game_to_move(session->game));
}

/* NULL unless a computer may move now. */
static hex_computer *computer_to_move(const hex_session *session)
{
    int seat = seat_to_move(session);
    return seat == HEX_ANY_SEAT || session->paused ? NULL : session->computers[seat];
}

/* The result belongs to the main line, so it stays with that line when another takes over. */
static hex_status retire_result(hex_record *record, hex_record_node former, hex_error *err)
{
    const char *result = hex_record_info(record, HEX_FACT_RESULT);
    if (!result) {
        return HEX_OK;
    }
    while (hex_record_child(record, former) != HEX_RECORD_ROOT) {
        former = hex_record_child(record, former);
    }
    hex_error note;
    hex_error_set(&note, "Result: %s", result);
    HEX_TRY(hex_record_comment(record, former)
                ? HEX_OK
                : hex_record_set_comment(record, former, note.message, err));
    return hex_record_set_info(record, HEX_FACT_RESULT, NULL, err);
}

/* Adds the game's last move to the record. Once the move is there, only notes can be missing. */
static hex_status record_move(hex_session *session, hex_move_time time, bool on_time,
                              hex_error *err)
{
    hex_record *record = session->record;
    hex_record_node latest = hex_record_shown(record);
    hex_record_node parent = session->node;
    hex_record_node former = hex_record_child(record, parent);
    if (parent != latest) {
        hex_record_select(record, parent);
    }
    hex_status status = hex_record_append(record, session->game, err);
    if (status != HEX_OK) {
        hex_record_select(record, latest);
        return status;
    }
    hex_record_node node = session->node = hex_record_shown(record);
    HEX_TRY(hex_fact_set_date(record, err));
    if (node != former && former != HEX_RECORD_ROOT) {
        HEX_TRY(retire_result(record, former, err));
    }
    if (isnan(hex_record_time(record, node).spent)) {
        HEX_TRY(hex_record_set_time(record, node, time, err));
    }
    return hex_game_is_over(session->game)
               ? hex_record_set_result(record, session->game, on_time, err)
               : HEX_OK;
}

static double in_milliseconds(double seconds)
{
    return round(1000 * seconds) / 1000;
}

static hex_status make_move(hex_session *session, hex_event *event, bool on_time, hex_error *err)
{
    hex_game *game = session->game;
    hex_clock clocks[HEX_MAX_PLAYERS];
    hex_session_clocks(session, clocks);
    double used = hex_session_looks_back(session) ? 0 : hex_session_elapsed(session);
    int mover = seat_to_move(session);
    bool in_turn = event->seat == mover;
    bool ends_turn = in_turn && !on_time && hex_game_turn(game).left == 1;
    size_t before = hex_game_action_count(game);
    HEX_TRY(hex_game_apply(game, event->move, err));
    event->move = hex_game_action(game, before);
    /* After swap-sides another seat moves, whatever the turn order says. */
    hex_clock_spend(&clocks[mover], used, ends_turn || event->move.kind == HEX_MOVE_SWAP_SIDES);
    const hex_clock *own = &clocks[event->seat];
    hex_move_time time = {in_turn ? in_milliseconds(used) : 0,
                          own->limited ? in_milliseconds(own->seconds) : NAN};
    hex_record_node parent = session->node;
    hex_status status = record_move(session, time, on_time, err);
    if (session->node == parent) {
        hex_game_rewind(game, before);
        return status;
    }
    memcpy(session->clocks, clocks, sizeof clocks);
    event->seconds = event->seconds > 0 ? event->seconds : time.spent;
    session->used = session->since = 0;
    session->version++;
    session->standing = session->series;
    hex_series_count(&session->standing, game);
    session->unsaved = true;
    if (!session->computers[event->seat] || !computer_to_move(session) ||
        hex_seconds() >= session->next_save) {
        hex_session_autosave(session);
    }
    if (session->notify) {
        session->notify(session->context, event);
    }
    hex_session_wind(session);
    return status;
}

hex_status hex_session_apply(hex_session *session, hex_action move, const hex_move_reply *reply,
                             hex_error *err)
{
    hex_session_stop_search(session);
    hex_event event = {HEX_EVENT_MOVE, "", move, hex_session_seat_of(session, move.player),
                       .chance = -1};
    if (reply) {
        event.text = reply->fault.message;
        event.seconds = reply->choice.seconds;
        event.chance = reply->choice.chance;
        event.playouts = reply->choice.simulations;
    }
    return make_move(session, &event, false, err);
}

static hex_status lose_on_time(hex_session *session, hex_error *err)
{
    hex_session_stop_search(session);
    hex_action forfeit = {HEX_MOVE_FORFEIT, hex_game_to_move(session->game), HEX_NO_CELL};
    hex_event event = {HEX_EVENT_MOVE, "time ran out", forfeit, seat_to_move(session),
                       .chance = -1};
    return make_move(session, &event, true, err);
}

/* A program that only passes would go on for ever. */
static bool has_passed_enough(const hex_game *game, int player)
{
    uint64_t passes = 0;
    for (size_t index = 0; index < hex_game_action_count(game); index++) {
        hex_action move = hex_game_action(game, index);
        passes += move.kind == HEX_MOVE_PASS && move.player == player;
    }
    return passes >= hex_board_cells(hex_game_board(game));
}

static hex_status take_reply(hex_session *session, hex_move_reply *reply, hex_error *err)
{
    hex_action *move = &reply->choice.move;
    if (move->kind == HEX_MOVE_PASS && has_passed_enough(session->game, move->player)) {
        move->kind = HEX_MOVE_FORFEIT;
        hex_error_set(&reply->fault, "%s keeps passing",
                      hex_seats_at(session->seats, seat_to_move(session))->label);
    }
    return hex_session_apply(session, *move, reply, err);
}

/* Outside a match there is no score to settle, so such a game is only stopped. */
static hex_status check_stalled(const hex_session *session, hex_error *err)
{
    size_t count = hex_game_action_count(session->game);
    size_t enough = 2 * hex_game_rules(session->game)->turn_count;
    for (size_t back = 1; back <= enough; back++) {
        if (back > count) {
            return HEX_OK;
        }
        hex_action move = hex_game_action(session->game, count - back);
        if (move.kind != HEX_MOVE_PASS || hex_session_is_human(session, move.player)) {
            return HEX_OK;
        }
    }
    return HEX_FAIL(err, HEX_ERR_ILLEGAL, "every player keeps passing, so the game stops here");
}

static hex_clock clock_to_move(const hex_session *session)
{
    hex_clock clocks[HEX_MAX_PLAYERS];
    hex_session_clocks(session, clocks);
    hex_clock clock = clocks[seat_to_move(session)];
    clock.seconds = fmin(clock.seconds, hex_session_time_left(session));
    return clock;
}

static hex_status take_search(hex_session *session, hex_error *err)
{
    bool is_hint = hex_background_is_hint(session->search);
    hex_background_result result;
    hex_error cause;
    hex_status status = hex_background_finish(session->search, &result, is_hint ? &cause : err);
    session->search = NULL;
    if (!is_hint) {
        HEX_TRY(status == HEX_OK ? take_reply(session, &result.reply, err) : status);
        return check_stalled(session, err);
    }
    hex_event event = {HEX_EVENT_HINT, result.hint.text, result.hint.move, seat_to_move(session),
                       .chance = result.hint.chance};
    event.move.player = hex_game_to_move(session->game);
    if (status != HEX_OK) {
        hex_session_warn(session, "there is no hint: %s", cause.message);
    } else if (session->notify) {
        session->notify(session->context, &event);
    }
    return HEX_OK;
}

hex_status hex_session_advance(hex_session *session, hex_error *err)
{
    eventfd_t wakes = 0;
    eventfd_read(session->wake, &wakes);
    if (hex_session_time_left(session) <= 0) {
        HEX_TRY(lose_on_time(session, err));
    } else if (session->search && hex_background_is_ready(session->search)) {
        HEX_TRY(take_search(session, err));
    }
    if (hex_seconds() >= session->next_save) {
        hex_session_autosave(session);
    }
    if (session->search || !computer_to_move(session)) {
        return HEX_OK;
    }
    hex_background_job job = {.game = session->game,
                              .computer = computer_to_move(session),
                              .clock = clock_to_move(session),
                              .wake = session->wake};
    return hex_background_start(&job, &session->search, err);
}

int hex_session_descriptor(const hex_session *session)
{
    return session->wake;
}

int hex_session_timeout(const hex_session *session)
{
    double seconds = hex_session_time_left(session);
    if (session->unsaved && session->next_save > 0) {
        seconds = fmin(seconds, session->next_save - hex_seconds());
    }
    return isinf(seconds) ? -1 : (int)fmin(ceil(1000 * fmax(seconds, 0)), INT32_MAX);
}

typedef struct {
    const hex_session *session;
    hex_progress_fn progress;
    void *context;
    bool stopped;
    atomic_bool abandoned;
} move_watch;

static bool keep_thinking(void *context, double done)
{
    move_watch *watch = context;
    watch->stopped = watch->stopped || (watch->progress && !watch->progress(watch->context, done));
    watch->abandoned = watch->stopped || hex_session_time_left(watch->session) <= 0;
    return !watch->abandoned;
}

hex_status hex_session_think(hex_session *session, hex_progress_fn progress, void *context,
                             bool *stopped, hex_error *err)
{
    move_watch watch = {.session = session, .progress = progress, .context = context};
    hex_move_request request = {.game = session->game,
                                .clock = clock_to_move(session),
                                .progress = keep_thinking,
                                .context = &watch,
                                .abandoned = &watch.abandoned};
    hex_move_reply reply = {0};
    if (keep_thinking(&watch, 0)) {
        HEX_TRY(hex_computer_choose(computer_to_move(session), &request, &reply, err));
    }
    *stopped = watch.stopped;
    if (watch.stopped) {
        return HEX_OK;
    }
    return hex_session_time_left(session) <= 0 ? lose_on_time(session, err)
                                               : take_reply(session, &reply, err);
}

hex_status hex_session_run(hex_session *session, hex_progress_fn progress, void *context,
                           hex_error *err)
{
    hex_session_stop_search(session);
    hex_status status = HEX_OK;
    for (bool stopped = false; status == HEX_OK && !stopped && computer_to_move(session);) {
        status = hex_session_think(session, progress, context, &stopped, err);
        status = status == HEX_OK ? check_stalled(session, err) : status;
    }
    hex_session_autosave(session);
    return status;
}

/* Whom a move that names no player is for. A lone person may resign while a computer thinks. */
static int player_meant(const hex_session *session, int seat, hex_action move)
{
    int mover = hex_game_to_move(session->game);
    if (move.kind != HEX_MOVE_RESIGN && move.kind != HEX_MOVE_FORFEIT) {
        return mover;
    }
    int people = 0;
    int last = mover;
    for (int player = 0; player < session->series.seats; player++) {
        if (hex_session_is_human(session, player) &&
            (seat == HEX_ANY_SEAT || seat == hex_session_seat_of(session, player))) {
            people++;
            last = player;
        }
    }
    return people == 1 ? last : mover;
}

hex_status hex_session_move(hex_session *session, int seat, hex_action move, hex_error *err)
{
    if (move.kind >= HEX_EDIT_STONE) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a session takes moves, and no set-up edits");
    }
    if (hex_session_time_left(session) <= 0) {
        HEX_TRY(lose_on_time(session, err));
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "time ran out before that move");
    }
    move.player = move.player == HEX_NO_PLAYER ? player_meant(session, seat, move) : move.player;
    int owner = hex_session_seat_of(session, move.player);
    if (!hex_game_is_over(session->game) && owner != HEX_ANY_SEAT &&
        (session->computers[owner] || (seat != HEX_ANY_SEAT && seat != owner))) {
        const hex_seat *other = hex_seats_at(session->seats, owner);
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "that move would be for player %d (%s)",
                        move.player + 1, other->name ? other->name : other->word);
    }
    HEX_TRY(hex_game_check(session->game, move, err));
    if (session->paused && move.kind != HEX_MOVE_RESIGN) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "the game is paused");
    }
    return hex_session_apply(session, move, NULL, err);
}

hex_status hex_session_hint(hex_session *session, hex_error *err)
{
    if (!hex_session_is_human(session, hex_game_to_move(session->game))) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "a hint is for your own turn");
    }
    if (!session->adviser) {
        hex_engine_options options = hex_seat_engine_options(&session->limits, session->seed);
        options.level = HEX_MAX_LEVEL;
        HEX_TRY(hex_engine_create(NULL, &options, &session->adviser, err));
    }
    hex_background_job job = {.game = session->game,
                              .adviser = session->adviser,
                              .limits = session->limits,
                              .wake = session->wake};
    return session->search ? HEX_OK : hex_background_start(&job, &session->search, err);
}

void hex_session_hurry(hex_session *session)
{
    if (session->search) {
        hex_background_hurry(session->search);
    }
}

void hex_session_pause(hex_session *session, bool paused)
{
    bool stops_a_clock = paused && isfinite(hex_session_time_left(session));
    if (paused) {
        hex_session_stop_search(session);
    }
    session->paused = paused;
    hex_session_wind(session);
    /* A game that nobody has begun gets no file for this. */
    session->unsaved |= stops_a_clock && *session->store.latest.text;
    hex_session_autosave(session);
}
