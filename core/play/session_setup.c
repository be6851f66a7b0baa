/* From options and a record to a session, and from one game of a series to the next. */
#include "core/play/session.h"

#include <string.h>
#include <unistd.h>

#include "core/play/facts.h"
#include "core/play/seating.h"

static hex_status begin(hex_session *session, hex_record *record, const hex_series *series,
                        hex_error *err)
{
    uint64_t seeds[HEX_MAX_PLAYERS];
    for (int seat = 0; seat < series->seats; seat++) {
        /* An odd step, so that no two seats of nearby seeds play alike. */
        uint64_t step = session->games_begun * HEX_MAX_PLAYERS + (uint64_t)seat;
        seeds[seat] = session->seed + step * UINT64_C(0x2545f4914f6cdd1d);
    }
    return hex_session_begin(session, record, series, seeds, err);
}

static hex_status write_facts(const hex_session *session, const hex_series *series, bool rename,
                              hex_record *record, hex_error *err)
{
    HEX_TRY(hex_seating_write(session->seats, series, rename, record, err));
    return hex_series_write(series, record, err);
}

/* The latest game of these seats and rules in the session's folder, if its series is not over. */
static hex_status find_series(hex_session *session, const hex_game *start, int games,
                              hex_record **out, hex_error *err)
{
    uint64_t number = 0;
    HEX_TRY(hex_folder_last_number(session->folder.text, &number, err));
    for (bool ours = false; number > 0 && !ours; number--) {
        hex_file_path path;
        hex_record *record = NULL;
        hex_game *game = NULL;
        HEX_TRY(hex_folder_game_path(session->folder.text, number, &path, err));
        hex_status status = hex_folder_read_record(path.text, &record, err);
        status = status == HEX_OK ? hex_record_game(record, HEX_RECORD_END, &game, err) : status;
        if (status == HEX_OK && hex_board_equal(hex_game_board(game), hex_game_board(start)) &&
            hex_rules_equal(hex_game_rules(game), hex_game_rules(start))) {
            status = hex_seating_matches(session->seats, record, &ours, err);
        }
        /* A game that was asked for by its file gives way to no other. */
        const char *source = session->store.source.text;
        if (ours && (!*source || hex_file_same(source, path.text))) {
            hex_series series = hex_series_read(record, hex_game_players(game));
            if (!hex_game_is_over(game) || series.round < (games ? games : series.games)) {
                session->store.source = path;
                *out = record;
                record = NULL;
            }
        }
        hex_game_free(game);
        hex_record_free(record);
        HEX_TRY(status == HEX_ERR_MEMORY ? status : HEX_OK);
    }
    return HEX_OK;
}

static hex_status open_folder(hex_session *session, const char *path, hex_error *err)
{
    struct stat about;
    const char *dot = strrchr(path, '.');
    hex_record_format format = HEX_RECORD_NATIVE;
    bool is_file = stat(path, &about) == 0
                       ? !S_ISDIR(about.st_mode)
                       : dot && (strcmp(dot, ".txt") == 0 || hex_record_format_of(path, &format));
    if (is_file) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "%.120s is one file, and a series needs a folder, such as club/", path);
    }
    hex_file_path match;
    HEX_TRY(hex_folder_path(path, HEX_MATCH_FILE, &match, err));
    if (access(match.text, F_OK) == 0) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "%.120s belongs to a match; use another folder", path);
    }
    HEX_TRY(hex_folder_create(path, err));
    return hex_folder_path("", path, &session->folder, err);
}

static bool wants_folder(const hex_session_options *options)
{
    struct stat about;
    const char *path = options->save;
    return path && *path && !hex_file_is_stream(path) &&
           (options->games > 1 || path[strlen(path) - 1] == '/' ||
            (stat(path, &about) == 0 && S_ISDIR(about.st_mode)));
}

/* A game that was resumed from a folder of games leaves its successors there too. */
static void stay_in_folder(hex_session *session)
{
    hex_file_path file;
    if (*session->store.chosen.path.text &&
        hex_path_follow(session->store.chosen.path.text, &file) == 0 &&
        hex_folder_game_number(file.text + file.folder_length) > 0) {
        open_folder(session, hex_path_folder(&file).text, NULL);
    }
}

static hex_status choose_file(hex_session *session, const hex_session_options *options,
                              const hex_record *record, bool resumed, bool played_here,
                              hex_error *err)
{
    hex_store *store = &session->store;
    if (resumed) {
        HEX_TRY(hex_store_choose(store, store->source.text, record, false, err));
    } else if (*session->folder.text) {
        HEX_TRY(hex_store_choose_next(store, session->folder.text, err));
    } else if (options->save) {
        HEX_TRY(hex_store_choose(store, options->save, record, options->force, err));
    } else if (*store->source.text) {
        HEX_TRY(hex_store_choose_source(store, record, played_here, err));
        stay_in_folder(session);
    }
    session->unsaved = store->behind;
    bool in_place = *store->source.text && *store->chosen.path.text &&
                    hex_file_same(store->source.text, store->chosen.path.text);
    return in_place ? hex_kept_load(&session->kept, store->source.text, err) : HEX_OK;
}

static hex_status choose_control(hex_session *session, const char *given, const hex_record *record,
                                 hex_error *err)
{
    hex_time_control control = {0};
    const char *noted = hex_record_info(record, HEX_FACT_CLOCK);
    if (given) {
        HEX_TRY(hex_time_control_parse(given, &control, err));
    } else if (noted && hex_time_control_parse(noted, &control, NULL) != HEX_OK) {
        control = (hex_time_control){0};
    }
    hex_session_set_control(session, control);
    return HEX_OK;
}

/* Leaves in *record the game to play, with the session's facts in it. */
static hex_status prepare(hex_session *session, const hex_session_options *options,
                          const hex_game *start, hex_record **record, hex_series *series,
                          hex_error *err)
{
    HEX_TRY(choose_control(session, options->clock, *record, err));
    HEX_TRY(
        hex_folder_path("", options->source ? options->source : "", &session->store.source, err));
    session->saves = !options->never_save;
    *series = hex_series_read(*record, hex_game_players(start));
    hex_seats_turn(session->seats, series->rotation);
    hex_record *earlier = NULL;
    if (session->saves && wants_folder(options)) {
        HEX_TRY(open_folder(session, options->save, err));
        HEX_TRY(find_series(session, start, options->games, &earlier, err));
    }
    if (earlier) {
        hex_record_free(*record);
        *record = earlier;
        *series = hex_series_read(earlier, series->seats);
        HEX_TRY(choose_control(session, options->clock, earlier, err));
    }
    series->games = options->games ? options->games : series->games;
    bool played_here = hex_record_info(*record, HEX_FACT_SEATS);
    HEX_TRY(write_facts(session, series, options->names, *record, err));
    return session->saves ? choose_file(session, options, *record, earlier, played_here, err)
                          : HEX_OK;
}

static hex_status start(hex_session *session, const hex_session_options *options,
                        const hex_record *given, const hex_game *game, hex_error *err)
{
    hex_record *record = NULL;
    hex_series series;
    HEX_TRY(hex_record_copy(given, &record, err));
    hex_status status = prepare(session, options, game, &record, &series, err);
    if (status != HEX_OK) {
        hex_record_free(record);
        return status;
    }
    HEX_TRY(begin(session, record, &series, err));
    hex_session_read_clocks(session);
    if (options->save && hex_game_is_over(session->game) && series.round < series.games &&
        *session->folder.text) {
        return hex_session_rematch(session, err);
    }
    hex_session_autosave(session);
    return HEX_OK;
}

hex_status hex_session_create(const hex_record *record, const hex_session_options *options,
                              hex_session **out, hex_error *err)
{
    *out = NULL;
    hex_session_options own;
    HEX_TRY(hex_struct_read(&own, sizeof own, options, err));
    if (own.games < 0 || own.games > HEX_MAX_SERIES) {
        return HEX_FAIL(err, own.games < 0 ? HEX_ERR_ARGUMENT : HEX_ERR_TOO_LARGE,
                        "a series has from 1 to %d games", HEX_MAX_SERIES);
    }
    hex_game *game = NULL;
    hex_seats *seats = NULL;
    hex_status status = hex_record_game(record, HEX_RECORD_END, &game, err);
    status = status == HEX_OK ? hex_seating_choose(record, game, &own, &seats, err) : status;
    status = status == HEX_OK ? hex_session_open(seats, &own, out, err) : status;
    if (status == HEX_OK) {
        (*out)->owns_seats = true;
        status = start(*out, &own, record, game, err);
    } else {
        hex_seats_free(seats);
    }
    hex_game_free(game);
    if (status != HEX_OK) {
        hex_session_free(*out);
        *out = NULL;
    }
    return status;
}

static hex_series next_in_series(const hex_session *session, bool rotate)
{
    hex_series next = session->standing;
    bool over = memcmp(&session->series, &next, sizeof next) != 0;
    if (next.games > 0 ? over : rotate) {
        next.rotation = (next.rotation + 1) % next.seats;
    }
    next.round += over;
    if (next.games > 0 && next.round > next.games) {
        next = (hex_series){next.seats, .round = 1, .games = next.games};
    }
    return next;
}

/* The game so far stays in its file, and the new one gets a file of its own. */
static hex_status start_again(hex_session *session, bool rotate, hex_error *err)
{
    hex_series series = next_in_series(session, rotate);
    hex_game *empty = NULL;
    hex_record *record = NULL;
    hex_store store = {0};
    hex_status status = hex_record_game(session->record, 0, &empty, err);
    status = status == HEX_OK ? hex_record_from_game(empty, &record, err) : status;
    hex_game_free(empty);
    status = status == HEX_OK ? write_facts(session, &series, true, record, err) : status;
    if (status == HEX_OK && *session->folder.text) {
        status = hex_store_choose_next(&store, session->folder.text, err);
    }
    if (status == HEX_OK) {
        bool paused = session->paused;
        hex_session_finish(session);
        session->paused = paused;
        status = begin(session, record, &series, err);
    } else {
        hex_record_free(record);
    }
    if (status != HEX_OK) {
        hex_store_free(&store);
        hex_session_wind(session);
        return status;
    }
    hex_store_free(&session->store);
    session->store = store;
    session->save_failed = false;
    session->next_save = 0;
    /* A series, or a front's facts, must be found again before the first move too. */
    session->unsaved = store.behind || series.games > 0 || session->kept.size > 0;
    hex_session_autosave(session);
    return HEX_OK;
}

hex_status hex_session_new_game(hex_session *session, hex_error *err)
{
    return start_again(session, false, err);
}

hex_status hex_session_rematch(hex_session *session, hex_error *err)
{
    return start_again(session, true, err);
}
