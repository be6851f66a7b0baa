/* When a session saves, and what it says when it cannot. */
#include "core/play/session.h"

#include <string.h>

#include "base/deadline.h"
#include "core/play/seating.h"

/* A save takes time in proportion to the game. Past this many moves it may be put off between two
 * computers' moves, so that saving takes only its share of the time. */
enum { LONG_GAME_MOVES = 1000 };
static const double SAVE_SHARE = 0.1;

static hex_status save_now(hex_session *session, hex_error *err)
{
    hex_store *store = &session->store;
    hex_file_path before = store->latest;
    double started = hex_seconds();
    hex_status noted = hex_session_write_clocks(session, err);
    hex_status status = hex_store_save(store, session->record, err);
    if (*store->latest.text && strcmp(before.text, store->latest.text) != 0) {
        hex_error cause;
        if (hex_kept_save(&session->kept, store->latest.text, &cause) != HEX_OK) {
            hex_session_warn(session, "%s", cause.message);
        }
    }
    status = status == HEX_OK ? noted : status;
    bool long_game = hex_game_move_count(session->game) > LONG_GAME_MOVES;
    session->next_save = long_game ? started + (hex_seconds() - started) / SAVE_SHARE : 0;
    session->unsaved = false;
    session->save_failed = status != HEX_OK;
    return status;
}

/* A failure is told once, and again only if it gets better or worse. */
static void save_or_warn(hex_session *session)
{
    const char *kept = session->store.latest.text;
    bool was_kept = *kept;
    bool had_failed = session->save_failed;
    hex_error err;
    if (save_now(session, &err) == HEX_OK || (had_failed && was_kept == (*kept != '\0'))) {
        return;
    }
    if (*kept) {
        hex_session_warn(session, "%s; the game is kept in %s instead", err.message, kept);
    } else {
        hex_session_warn(session, "the game is not saved: %s", err.message);
    }
}

void hex_session_autosave(hex_session *session)
{
    const char *chosen = session->store.chosen.path.text;
    if (session->saves && session->unsaved &&
        (!*chosen || hex_game_is_over(session->game) || !hex_file_is_stream(chosen))) {
        save_or_warn(session);
    }
}

hex_status hex_session_save(hex_session *session, const char *path, hex_error *err)
{
    if (path) {
        HEX_TRY(hex_store_choose(&session->store, path, session->record, false, err));
        session->store.latest.text[0] = '\0';
        session->saves = true;
    }
    return session->saves ? save_now(session, err)
                          : HEX_FAIL(err, HEX_ERR_ILLEGAL, "this game has no file; name one");
}

void hex_session_finish(hex_session *session)
{
    hex_session_pause(session, true);
    if (session->saves && (session->unsaved || session->save_failed)) {
        save_or_warn(session);
    }
}

hex_status hex_session_set_name(hex_session *session, int seat, const char *name, hex_error *err)
{
    if (!hex_seats_at(session->seats, seat)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no seat %d", seat + 1);
    }
    HEX_TRY(hex_seating_name(session->seats, seat, name, strlen(name), err));
    HEX_TRY(hex_seating_write(session->seats, &session->series, true, session->record, err));
    session->unsaved |= *session->store.latest.text != '\0';
    hex_session_autosave(session);
    return HEX_OK;
}

hex_status hex_session_keep(hex_session *session, const char *key, const char *value,
                            hex_error *err)
{
    HEX_TRY(hex_kept_set(&session->kept, key, value, err));
    if (*session->store.latest.text) {
        return hex_kept_save(&session->kept, session->store.latest.text, err);
    }
    /* They can be found again only through the game's file. */
    session->unsaved = true;
    hex_session_autosave(session);
    return HEX_OK;
}

const char *hex_session_kept(const hex_session *session, const char *key)
{
    return hex_kept_get(&session->kept, key);
}
