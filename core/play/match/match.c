/* Plays the games of a match, several at once. Each table is a session. */
#include <ndhex/match.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/solve.h>

#include "base/text.h"
#include "base/threads.h"
#include "core/play/facts.h"
#include "core/play/match/folder.h"
#include "core/play/match/forced_stones.h"
#include "core/play/seats.h"
#include "core/play/session.h"

static const double SECONDS_BETWEEN_POLLS = 0.05;

struct hex_match {
    hex_match_plan plan;
    hex_match_options options; /* Of its texts, only the folder is kept. */
    hex_file_path folder;
    hex_lock *lock;
    bool *counted; /* By game. */
    double last_start;
    hex_deadline deadline;

    pthread_mutex_t mutex; /* For the rest. */
    uint64_t next;
    hex_match_tally tally;
    hex_error warnings[HEX_MAX_PLAYERS]; /* By entry. */
    hex_buffer notes;                    /* Lines that wait for the thread that runs the match. */
    hex_status status;                   /* Of the first table that failed. */
    hex_error failure;
};

/* Where one game after another is played. Outside programs stay running between them. */
typedef struct {
    hex_match *match;
    hex_session *session;
    hex_match_game played;
} match_table;

static bool goes_on(void *context, double done)
{
    (void)done;
    const match_table *table = context;
    return !hex_deadline_cancelled(&table->match->deadline);
}

static void take_event(void *context, const hex_event *event)
{
    match_table *table = context;
    hex_match *match = table->match;
    if (event->kind == HEX_EVENT_WARNING) {
        pthread_mutex_lock(&match->mutex);
        if (!*match->warnings[event->seat].message) {
            hex_error_set(&match->warnings[event->seat], "%s", event->text);
            hex_buffer_printf(&match->notes, "%s\n", event->text);
        }
        pthread_mutex_unlock(&match->mutex);
        return;
    }
    uint64_t microseconds = (uint64_t)llround(1e6 * event->seconds);
    int seat = hex_series_place(&table->session->series, event->seat);
    hex_match_cost_add(&table->played.costs[seat],
                       &(hex_match_cost){1, microseconds, microseconds, event->playouts});
    if (*event->text) {
        hex_error_set(&table->played.fault, "%s", event->text);
    }
}

/* When the solver proves a winner, the others resign. */
static hex_status adjudicate(match_table *table, hex_error *err)
{
    hex_session *session = table->session;
    const hex_game *game = session->game;
    uint64_t nodes = table->match->plan.adjudication;
    if (!nodes || hex_game_is_over(game) || hex_game_empty_count(game) > HEX_MAX_SOLVE_CELLS) {
        return HEX_OK;
    }
    hex_solve_options options = {.struct_size = sizeof options,
                                 .skip_best = true,
                                 .threads = 1,
                                 .nodes = nodes,
                                 .progress = goes_on,
                                 .context = table};
    hex_solution solution = HEX_INIT(hex_solution);
    hex_session_pause(session, true);
    HEX_TRY(hex_solve(game, &options, &solution, err));
    int winner = solution.winner;
    hex_solution_free(&solution);
    hex_match_game chosen = table->played; /* These resignations cost the entries nothing. */
    for (int player = 0; winner != HEX_NO_PLAYER && player < hex_game_players(game); player++) {
        if (player != winner && !(hex_game_resigned(game) >> player & 1)) {
            hex_action resign = {HEX_MOVE_RESIGN, player, HEX_NO_CELL};
            HEX_TRY(hex_session_apply(session, resign, NULL, err));
        }
    }
    table->played = chosen;
    hex_session_pause(session, false);
    return HEX_OK;
}

static hex_status count_game(hex_match *match, const hex_match_game *played, const hex_game *game,
                             hex_error *err)
{
    uint64_t forced = 0;
    HEX_TRY(hex_count_forced_stones(game, &forced, err));
    pthread_mutex_lock(&match->mutex);
    hex_match_tally_add(&match->tally, &match->plan, played, game, forced);
    match->counted[played->number] = true;
    if (*played->fault.message) {
        hex_buffer_printf(&match->notes, "game %" PRIu64 ": a forfeit: %s\n", played->number + 1,
                          played->fault.message);
    }
    pthread_mutex_unlock(&match->mutex);
    return HEX_OK;
}

static hex_status play_game(match_table *table, uint64_t number, hex_error *err)
{
    hex_match *match = table->match;
    hex_session *session = table->session;
    const hex_match_plan *plan = &match->plan;
    hex_series seating = hex_match_seating(plan, number);
    uint64_t seeds[HEX_MAX_PLAYERS];
    for (int entry = 0; entry < plan->players; entry++) {
        seeds[entry] = hex_match_seed(plan, number, (uint64_t)entry);
    }
    hex_record *opening = NULL;
    table->played = (hex_match_game){.number = number};
    HEX_TRY(hex_match_opening(plan, number, &opening, err));
    HEX_TRY(hex_session_begin(session, opening, &seating, seeds, err));
    while (!hex_game_is_over(session->game)) {
        bool stopped = false;
        HEX_TRY(hex_session_think(session, goes_on, table, &stopped, err));
        if (stopped) {
            return HEX_OK;
        }
        HEX_TRY(adjudicate(table, err));
    }
    if (*match->folder.text) {
        HEX_TRY(
            hex_match_folder_save(match->folder.text, plan, &table->played, session->record, err));
    }
    return count_game(match, &table->played, session->game, err);
}

/* The first game that nobody has taken. Call it with the mutex held, or before the tables start. */
static uint64_t next_missing(hex_match *match)
{
    while (match->next < match->plan.games && match->counted[match->next]) {
        match->next++;
    }
    return match->next;
}

static bool take_game(match_table *table, uint64_t *number)
{
    hex_match *match = table->match;
    pthread_mutex_lock(&match->mutex);
    *number = next_missing(match);
    match->next++;
    pthread_mutex_unlock(&match->mutex);
    return *number < match->plan.games && goes_on(table, 0) && hex_seconds() < match->last_start;
}

static void run_table(void *context, int thread)
{
    (void)thread;
    hex_match *match = context;
    match_table table = {.match = match};
    hex_session_options options = {.notify = take_event, .progress = goes_on, .context = &table};
    hex_error err;
    hex_status status = hex_session_open(match->plan.entries, &options, &table.session, &err);
    if (status == HEX_OK) {
        hex_session_set_control(table.session, match->plan.control);
    }
    for (uint64_t number = 0; status == HEX_OK && take_game(&table, &number);) {
        status = play_game(&table, number, &err);
    }
    pthread_mutex_lock(&match->mutex);
    if (status != HEX_OK && goes_on(&table, 0)) {
        match->status = status;
        match->failure = err;
        hex_deadline_cancel(&match->deadline);
    }
    pthread_mutex_unlock(&match->mutex);
    hex_session_free(table.session);
}

static bool report_progress(hex_match *match)
{
    pthread_mutex_lock(&match->mutex);
    hex_buffer notes = match->notes;
    match->notes = (hex_buffer){0};
    double done = (double)match->tally.whole.games / (double)match->plan.games;
    pthread_mutex_unlock(&match->mutex);
    char *rest = notes.data;
    for (const char *line; match->options.note && (line = strsep(&rest, "\n")) && *line;) {
        match->options.note(match->options.context, line);
    }
    hex_buffer_free(&notes);
    return hex_deadline_poll(&match->deadline, done);
}

static hex_status count_saved_games(hex_match *match, hex_error *err)
{
    const char *folder = match->folder.text;
    uint64_t last = 0;
    HEX_TRY(hex_folder_last_number(folder, &last, err));
    last = last < match->plan.games ? last : match->plan.games;
    for (uint64_t number = 0; number < last && hex_deadline_poll(&match->deadline, -1); number++) {
        hex_match_game played = {.number = number};
        hex_game *game = NULL;
        if (!match->counted[number]) {
            HEX_TRY(hex_match_folder_load(folder, &match->plan, &played, &game, err));
        }
        hex_status status = game ? count_game(match, &played, game, err) : HEX_OK;
        hex_game_free(game);
        HEX_TRY(status);
    }
    uint64_t games = match->tally.whole.games;
    if (games > 0 && games < match->plan.games) {
        hex_error note;
        hex_error_set(&note, "resuming after %" PRIu64 " game%s in %s", games, hex_plural(games),
                      folder);
        hex_buffer_printf(&match->notes, "%s\n", note.message);
    }
    return games < match->plan.games
               ? hex_match_folder_check_writable(folder, next_missing(match), err)
               : HEX_OK;
}

/* As many games at once as leave each thinking seat its cores. */
static int usual_jobs(const hex_match_plan *plan)
{
    int threads = 1;
    for (int entry = 0; entry < plan->players; entry++) {
        int own = hex_seats_at(plan->entries, entry)->limits.threads;
        threads = own > threads ? own : threads;
    }
    return hex_cores() > threads ? hex_cores() / threads : 1;
}

hex_status hex_match_run(hex_match *match, hex_error *err)
{
    const hex_match_options *options = &match->options;
    hex_deadline_start(&match->deadline, 0, options->progress, options->context);
    match->next = 0;
    match->status = HEX_OK;
    hex_status status = *match->folder.text ? count_saved_games(match, err) : HEX_OK;
    uint64_t missing = match->plan.games - match->tally.whole.games;
    if (status != HEX_OK || missing == 0 || !report_progress(match)) {
        return status;
    }
    match->last_start = options->stop_after > 0 ? hex_seconds() + options->stop_after : INFINITY;
    int jobs = options->jobs ? options->jobs : usual_jobs(&match->plan);
    hex_pool *tables = NULL;
    HEX_TRY(hex_pool_start((uint64_t)jobs < missing ? jobs : (int)missing, run_table, match,
                           &tables, err));
    while (!hex_pool_finished(tables, SECONDS_BETWEEN_POLLS)) {
        report_progress(match);
    }
    hex_pool_join(tables);
    report_progress(match);
    return match->status == HEX_OK ? HEX_OK
                                   : HEX_FAIL(err, match->status, "%s", match->failure.message);
}

static hex_status set_up(hex_match *match, const hex_game *start, const hex_match_options *given,
                         hex_error *err)
{
    hex_match_options *options = &match->options;
    HEX_TRY(hex_struct_read(options, sizeof *options, given, err));
    int jobs = options->jobs;
    HEX_TRY(hex_resolve_threads(&jobs, err));
    if (options->folder && !*options->folder) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the folder's name is empty");
    }
    HEX_TRY(hex_folder_path("", options->folder ? options->folder : "", &match->folder, err));
    HEX_TRY(hex_match_plan_read(&match->plan, start, options, err));
    match->counted = calloc(match->plan.games, sizeof *match->counted);
    if (!match->counted) {
        return HEX_FAIL_MEMORY(err);
    }
    return options->folder ? hex_match_folder_open(options->folder, &match->plan, &match->lock, err)
                           : HEX_OK;
}

hex_status hex_match_create(const hex_game *start, const hex_match_options *options,
                            hex_match **out, hex_error *err)
{
    *out = NULL;
    hex_match *match = calloc(1, sizeof *match);
    if (!match) {
        return HEX_FAIL_MEMORY(err);
    }
    pthread_mutex_init(&match->mutex, NULL);
    hex_status status = set_up(match, start, options, err);
    if (status != HEX_OK) {
        hex_match_free(match);
        return status;
    }
    *out = match;
    return HEX_OK;
}

void hex_match_free(hex_match *match)
{
    if (match) {
        hex_match_plan_free(&match->plan);
        hex_lock_free(match->lock);
        hex_buffer_free(&match->notes);
        pthread_mutex_destroy(&match->mutex);
        free(match->counted);
        free(match);
    }
}

void hex_match_get_score(hex_match *match, hex_match_score *out)
{
    pthread_mutex_lock(&match->mutex);
    hex_match_score score = hex_match_tally_score(&match->tally, &match->plan);
    pthread_mutex_unlock(&match->mutex);
    if (hex_struct_check(out, NULL) == HEX_OK) {
        hex_struct_write(out, &score, sizeof score);
    }
}

void hex_match_get_entry(hex_match *match, int entry, hex_match_entry *out)
{
    hex_match_entry made = {0};
    if (entry >= 0 && entry < match->plan.players) {
        pthread_mutex_lock(&match->mutex);
        made = hex_match_tally_entry(&match->tally, &match->plan, entry);
        made.warning = *match->warnings[entry].message ? match->warnings[entry].message : NULL;
        pthread_mutex_unlock(&match->mutex);
    }
    if (hex_struct_check(out, NULL) == HEX_OK) {
        hex_struct_write(out, &made, sizeof made);
    }
}
