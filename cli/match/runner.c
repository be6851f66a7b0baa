#include "cli/match/runner.h"

#include <inttypes.h>
#include <math.h>
#include <omp.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include <ndhex/solve.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/match/folder.h"
#include "cli/progress.h"
#include "cli/seats/error.h"

typedef struct {
    const match_plan *plan;
    const match_running *how;
    uint64_t *waiting; /* The numbers of the games to play. */
    size_t waiting_count;
    atomic_size_t next;
    atomic_bool failed;

    /* Guarded by the critical section. */
    match_score *score;
    cli_progress bar;

    /* Written by the first table that fails. */
    hex_status status;
    hex_error *err;
} tournament;

/* Where one game after another is played. Outside programs stay running between them. */
typedef struct {
    tournament *whole;
    cli_seat *entries[HEX_MAX_PLAYERS];
} table;

static bool is_called_off(tournament *whole)
{
    return cli_interrupted() || atomic_load(&whole->failed);
}

static bool keep_thinking(void *context, double done)
{
    (void)done;
    tournament *whole = context;
#pragma omp critical(match)
    cli_progress_update(&whole->bar, (double)whole->score->games / (double)whole->plan->games);
    return !is_called_off(whole);
}

static hex_status take_seats(table *at, const match_game *played, hex_error *err)
{
    const match_plan *plan = at->whole->plan;
    for (size_t entry = 0; entry < plan->entries.count; entry++) {
        uint64_t seed = match_seed(plan, played->number, entry);
        CLI_TRY(at->entries[entry] ? cli_seat_new_game(at->entries[entry], played->game, seed, err)
                                   : cli_seat_open(&plan->entries.specs[entry], played->game, seed,
                                                   &at->entries[entry], err));
    }
    return HEX_OK;
}

static hex_status play_move(table *at, match_game *played, hex_error *err)
{
    hex_game *game = played->game;
    int seat = cli_seat_of(game, hex_game_to_move(game));
    int entry = match_entry_in_seat(at->whole->plan, played->number, seat);
    cli_choice choice;
    CLI_TRY(cli_seat_choose(at->entries[entry], game, keep_thinking, at->whole, &choice, err));
    uint64_t microseconds = (uint64_t)llround(1e6 * choice.seconds);
    match_cost *cost = &played->costs[seat];
    match_cost_add(cost, &(match_cost){1, microseconds, microseconds, choice.playouts});
    if (choice.move.kind == HEX_MOVE_PASS && cost->moves > hex_board_cells(hex_game_board(game))) {
        choice.move.kind = HEX_MOVE_FORFEIT;
        cli_error_set(&choice.fault, "%s keeps passing",
                      at->whole->plan->entries.specs[entry].label);
    }
    if (choice.fault.message[0]) {
        played->fault = choice.fault;
    }
    return hex_game_apply(game, choice.move, err);
}

/* When the solver proves a winner, the others resign. */
static hex_status adjudicate(tournament *whole, hex_game *game, hex_error *err)
{
    if (!whole->plan->adjudication || hex_game_is_over(game) ||
        hex_game_empty_count(game) > HEX_MAX_SOLVE_CELLS) {
        return HEX_OK;
    }
    hex_solve_options options = {.struct_size = sizeof options,
                                 .skip_line = true,
                                 .threads = 1,
                                 .nodes = whole->plan->adjudication,
                                 .progress = keep_thinking,
                                 .context = whole};
    hex_solution solution = HEX_INIT(hex_solution);
    CLI_TRY(hex_solve(game, &options, &solution, err));
    int winner = solution.winner;
    hex_solution_free(&solution);
    for (int player = 0; winner != HEX_NO_PLAYER && player < hex_game_players(game); player++) {
        if (player != winner && !(hex_game_resigned(game) >> player & 1)) {
            CLI_TRY(hex_game_apply(game, (hex_action){HEX_MOVE_RESIGN, player, HEX_NO_CELL}, err));
        }
    }
    return HEX_OK;
}

static void count_game(tournament *whole, const match_game *played)
{
    match_score_add(whole->score, whole->plan, played);
    if (played->fault.message[0]) {
        cli_progress_finish(&whole->bar);
        cli_note("game %" PRIu64 ": a forfeit: %s", played->number + 1, played->fault.message);
    }
    char *text = whole->bar.detail;
    size_t used = 0;
    for (size_t entry = 0; entry < whole->plan->entries.count; entry++) {
        used += (size_t)snprintf(text + used, sizeof whole->bar.detail - used, "%s%" PRIu64,
                                 entry ? "-" : "wins ", whole->score->wins[entry]);
    }
}

static hex_status play_game(table *at, uint64_t number, hex_error *err)
{
    tournament *whole = at->whole;
    match_game played = {.number = number};
    CLI_TRY(match_opening(whole->plan, number, &played.game, err));
    hex_status status = take_seats(at, &played, err);
    while (status == HEX_OK && !hex_game_is_over(played.game) && keep_thinking(whole, 0)) {
        status = play_move(at, &played, err);
        status = status == HEX_OK ? adjudicate(whole, played.game, err) : status;
    }
    /* A last move that was hurried, or an outside program that Ctrl-C ended, would not be fair. */
    if (status == HEX_OK && !is_called_off(whole)) {
        if (whole->how->folder) {
            status = match_folder_save(whole->how->folder, whole->plan, &played, err);
        }
#pragma omp critical(match)
        count_game(whole, &played);
    }
    hex_game_free(played.game);
    return status;
}

static void run_table(tournament *whole, double deadline)
{
    table at = {.whole = whole};
    hex_error err;
    hex_status status = HEX_OK;
    while (status == HEX_OK && !is_called_off(whole) && hex_seconds() < deadline) {
        size_t index = atomic_fetch_add(&whole->next, 1);
        if (index >= whole->waiting_count) {
            break;
        }
        status = play_game(&at, whole->waiting[index], &err);
    }
    if (status != HEX_OK && !cli_interrupted() && !atomic_exchange(&whole->failed, true)) {
        whole->status = status;
        *whole->err = err;
    }
    for (size_t entry = 0; entry < whole->plan->entries.count; entry++) {
        cli_seat_close(at.entries[entry]);
    }
}

static hex_status find_waiting_games(tournament *whole, hex_error *err)
{
    const char *folder = whole->how->folder;
    if (folder) {
        CLI_TRY(match_folder_open(folder, whole->plan, err));
    }
    for (uint64_t number = 0; number < whole->plan->games; number++) {
        match_game played = {0};
        if (folder) {
            CLI_TRY(match_folder_load(folder, whole->plan, number, &played, err));
        }
        if (played.game) {
            count_game(whole, &played);
            hex_game_free(played.game);
        } else {
            whole->waiting[whole->waiting_count++] = number;
        }
    }
    return folder && whole->waiting_count > 0
               ? match_folder_check_writable(folder, whole->waiting[0], err)
               : HEX_OK;
}

hex_status match_run(const match_plan *plan, const match_running *how, match_score *score,
                     hex_error *err)
{
    *score = (match_score){0};
    tournament whole = {.plan = plan,
                        .how = how,
                        .waiting = calloc(plan->games, sizeof(uint64_t)),
                        .score = score,
                        .bar = cli_progress_start("match"),
                        .err = err};
    whole.status = whole.waiting ? find_waiting_games(&whole, err) : CLI_ERROR_MEMORY(err);
    if (whole.status == HEX_OK && whole.waiting_count > 0) {
        if (score->games > 0) {
            cli_note("resuming after %s game%s in %s", cli_grouped(score->games).text,
                     hex_plural(score->games), how->folder);
        }
        whole.bar.first_done = (double)score->games / (double)plan->games;
        double deadline = how->stop_after > 0 ? hex_seconds() + how->stop_after : INFINITY;
        omp_set_max_active_levels(2); /* An engine at a table may have threads of its own. */
#pragma omp parallel num_threads((int)fmin(how->jobs, (double)whole.waiting_count))
        run_table(&whole, deadline);
    }
    cli_progress_finish(&whole.bar);
    free(whole.waiting);
    return whole.status;
}
