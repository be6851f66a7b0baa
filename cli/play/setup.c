#include "cli/play/setup.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/play/faces.h"
#include "cli/play/folder.h"
#include "cli/position.h"
#include "cli/presets.h"
#include "cli/seats/error.h"

static void write_seat(FILE *out, const cli_seat_spec *spec)
{
    if (spec->kind == CLI_SEAT_HTP) {
        fputs(spec->text, out);
        return;
    }
    fputs(cli_seat_kinds[spec->kind], out);
    bool thinks = spec->kind == CLI_SEAT_ENGINE || spec->kind == CLI_SEAT_UCT;
    if (spec->kind == CLI_SEAT_ENGINE && spec->effort.level) {
        fprintf(out, ":level=%d", spec->effort.level);
    }
    if (thinks && spec->effort.seconds > 0) {
        fprintf(out, ":time=%g", spec->effort.seconds);
    }
    if (thinks && spec->effort.playouts) {
        fprintf(out, ":playouts=%" PRIu64, spec->effort.playouts);
    }
    fputs(spec->name ? ":name=" : "", out);
    for (const char *c = spec->name; c && *c; c++) {
        fprintf(out, "%s%c", strchr(":,'\"\\", *c) ? "\\" : "", *c);
    }
}

hex_status play_note_seats(const cli_seat_list *specs, hex_record *record, hex_error *err)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        return CLI_ERROR_MEMORY(err);
    }
    hex_status status = HEX_OK;
    for (size_t seat = 0; seat < specs->count && status == HEX_OK; seat++) {
        fputs(seat ? "," : "", out);
        write_seat(out, &specs->specs[seat]);
        char key[32];
        snprintf(key, sizeof key, "name%zu", seat + 1);
        if (specs->specs[seat].name && !hex_record_info(record, key)) {
            status = hex_record_set_info(record, key, specs->specs[seat].name, err);
        }
    }
    if (fclose(out) != 0 || !text) {
        status = CLI_ERROR_MEMORY(err);
    }
    status = status == HEX_OK ? hex_record_set_info(record, PLAY_SEATS_KEY, text, err) : status;
    free(text);
    return status;
}

/* You have the move, and the engine has the other seats. */
static hex_status default_seats(const play_args *args, play_session *session, hex_error *err)
{
    const hex_game *game = session->game;
    bool begun = hex_game_action_count(game) > 0 && !hex_game_is_over(game);
    int human = begun ? cli_seat_of(game, hex_game_to_move(game)) : 0;
    char text[sizeof ",engine" * HEX_MAX_PLAYERS];
    char *end = text;
    for (int seat = 0; seat < hex_game_players(game); seat++) {
        end = stpcpy(end, seat == human ? ",human" : ",engine");
    }
    return cli_seats_parse(text + 1, &args->effort, &session->specs, err);
}

static cli_exit recorded_seats(const play_args *args, const char *text, play_session *session)
{
    hex_error err;
    if (cli_seats_parse(text, NULL, &session->specs, &err) != HEX_OK) {
        return CLI_FAIL("the game's seats cannot be read (%s); give --seats", err.message);
    }
    if (session->specs.count != (size_t)hex_game_players(session->game)) {
        return CLI_FAIL("the game's seats are not one for each player; give --seats");
    }
    for (size_t seat = 0; seat < session->specs.count; seat++) {
        cli_seat_spec *spec = &session->specs.specs[seat];
        if (spec->kind == CLI_SEAT_HTP) {
            return CLI_FAIL("a game file may not start a program, so name the seats again with "
                            "--seats; they were: %s",
                            text);
        }
        /* What the command line says now outranks what was noted then. */
        cli_effort noted = spec->effort;
        spec->effort = args->effort;
        cli_effort_fill(&spec->effort, &noted);
    }
    return CLI_EXIT_OK;
}

static cli_exit read_seats(const cli_call *call, const play_args *args, const hex_record *record,
                           play_session *session)
{
    hex_error err;
    const char *noted = hex_record_info(record, PLAY_SEATS_KEY);
    if (!args->seats) {
        return noted ? recorded_seats(args, noted, session)
                     : cli_report(default_seats(args, session, &err), &err);
    }
    hex_status status = cli_seats_parse(args->seats, &args->effort, &session->specs, &err);
    if (status != HEX_OK) {
        return status == HEX_ERR_ARGUMENT ? CLI_USAGE(call, "--seats: %s", err.message)
                                          : cli_report(status, &err);
    }
    int players = hex_game_players(session->game);
    int seats = (int)session->specs.count;
    if (seats == players) {
        return CLI_EXIT_OK;
    }
    char advice[40] = "";
    if (!call->shared.position && seats >= 2 && seats < players) {
        snprintf(advice, sizeof advice, ", or add --players %d", seats);
    }
    return CLI_USAGE(call, "the game has %d players but --seats names %d; give one for each%s",
                     players, seats, advice);
}

static bool same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static size_t count_hashes(const char *text)
{
    size_t count = 0;
    for (; text && *text; text++) {
        count += *text == '#';
    }
    return count;
}

/* A file is written to without --save only if `play` made it, it was opened at its end, and nobody
 * has typed # comments into it, which no record keeps. Puzzles and other programs' records are left
 * as they are. */
static bool goes_on_in_place(const cli_call *call, const play_args *args, const hex_record *record)
{
    const char *path = call->shared.position;
    if (args->save || cli_given(call, "at") || !same_file(path, path)) {
        return false;
    }
    bool ours = args->resume || (strcmp(hex_record_source(record), "native") == 0 &&
                                 hex_record_info(record, PLAY_SEATS_KEY));
    hex_bytes file = {0};
    hex_bytes kept = {0};
    ours = ours && hex_file_read(path, &file, NULL) == HEX_OK &&
           hex_record_write(record, HEX_RECORD_NATIVE, &kept, NULL, NULL) == HEX_OK &&
           count_hashes(file.data) <= count_hashes(kept.data);
    hex_bytes_free(&file);
    hex_bytes_free(&kept);
    return ours;
}

static cli_exit open_store(const cli_call *call, const play_args *args, hex_record *record,
                           play_session *session)
{
    play_store *store = &session->store;
    const char *source = call->shared.position;
    bool in_place = goes_on_in_place(call, args, record);
    hex_error err;
    hex_status status = play_note_seats(&session->specs, record, &err);
    status = status == HEX_OK ? play_store_set_origin(store, record, &err) : status;
    if (status != HEX_OK) {
        return cli_report(status, &err);
    }
    if (in_place && play_store_choose(store, source, session->game, true, NULL) == HEX_OK) {
        store->latest = store->chosen;
        play_remember_last_game(source);
    }
    session->unsaved = args->save || (store->latest.text[0] && call->shared.moves);
    if (!args->save) {
        return CLI_EXIT_OK;
    }
    status = play_store_choose(store, args->save, session->game, args->force, &err);
    if (status == HEX_ERR_ILLEGAL && !same_file(source, args->save)) {
        return CLI_FAIL("%s; `ndhex play %s` goes on with it, and --force replaces it", err.message,
                        args->save);
    }
    if (status == HEX_ERR_ILLEGAL) {
        return CLI_FAIL("saving in %s would drop its later moves; choose another file, or --force",
                        args->save);
    }
    return status == HEX_ERR_FORMAT ? CLI_FAIL("%s; --force replaces it", err.message)
                                    : cli_report(status, &err);
}

static cli_exit open_seats(const play_args *args, play_session *session)
{
    session->adviser_spec = (cli_seat_spec){.kind = CLI_SEAT_ENGINE, .effort = args->effort};
    session->adviser_spec.effort.level = 0;
    for (size_t seat = 0; seat < session->specs.count; seat++) {
        hex_error err;
        /* An odd step, so that no two seats of nearby seeds play alike. */
        uint64_t seed = session->seed + seat * UINT64_C(0x2545f4914f6cdd1d);
        if (cli_seat_open(&session->specs.specs[seat], session->game, seed, &session->seats[seat],
                          &err) != HEX_OK) {
            return CLI_FAIL("seat %zu: %s", seat + 1, err.message);
        }
    }
    return CLI_EXIT_OK;
}

cli_exit play_set_up(const cli_call *call, const play_args *args, play_session *session)
{
    *session = (play_session){.seed = cli_given(call, "seed") ? args->seed : cli_fresh_seed(),
                              .hint = HEX_NO_CELL,
                              .requests.focus = HEX_NO_CELL,
                              .tell = play_print_message};
    cli_call named = *call;
    play_path last;
    hex_error err;
    if (args->resume && cli_names_a_game(call)) {
        return CLI_USAGE(call, "--resume takes the game from its file, so name no other");
    }
    if (args->resume && play_find_last_game(&last, &err) != HEX_OK) {
        return CLI_FAIL("%s", err.message);
    }
    if (args->resume) {
        named.shared.position = last.text;
    } else if (!cli_names_a_game(call)) {
        named.shared.preset = CLI_DEFAULT_PRESET;
    }
    hex_record *record = NULL;
    cli_exit result = cli_open_game(&named, &session->game, &record);
    if (result == CLI_EXIT_OK) {
        /* Redo leads on through a record that was opened before its end. */
        size_t moves = hex_record_move_count(record);
        result = cli_report(hex_record_game(record, moves, &session->future, &err), &err);
    }
    result = result == CLI_EXIT_OK ? read_seats(&named, args, record, session) : result;
    result = result == CLI_EXIT_OK ? open_store(&named, args, record, session) : result;
    hex_record_free(record);
    return result == CLI_EXIT_OK ? open_seats(args, session) : result;
}
