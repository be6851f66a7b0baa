#include "cli/serve/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/message.h"
#include "cli/play/phrases.h"
#include "cli/serve/request.h"

static void close_game(serve_table *table)
{
    serve_reviewer_free(table->reviewer);
    table->reviewer = NULL;
    if (table->session) {
        hex_session_finish(table->session);
    }
    hex_session_free(table->session);
    table->session = NULL;
    serve_journal_clear(&table->journal);
}

void serve_table_free(serve_table *table)
{
    close_game(table);
    for (int link = 0; link < SERVE_WATCH; link++) {
        serve_learner_free(&table->learners[link]);
    }
}

void serve_table_notify(void *context, const hex_event *event)
{
    serve_table *table = context;
    table->changes++;
    if (event->kind == HEX_EVENT_HINT) {
        snprintf(table->hint, sizeof table->hint, "%s", event->text);
        table->hinted = event->move;
    } else if (event->kind == HEX_EVENT_WARNING) {
        /* It may name files, which are no business of the pages. */
        cli_note("%s", event->text);
    } else {
        snprintf(table->notice, sizeof table->notice, "%s", event->text);
    }
}

unsigned serve_table_people(const serve_table *table)
{
    unsigned people = 0;
    for (int seat = 0; seat < HEX_MAX_PLAYERS; seat++) {
        people |= (table->links[seat].token.text[0] ? 1U : 0U) << seat;
    }
    return people;
}

serve_link_text serve_table_link(const serve_table *table, int link)
{
    serve_link_text url = {""};
    if (table->links[link].token.text[0]) {
        snprintf(url.text, sizeof url.text, "%s%s", table->address.base.text,
                 table->links[link].token.text);
    }
    return url;
}

static serve_word key_of(int link)
{
    serve_word key;
    snprintf(key.text, sizeof key.text, "link%d", link + 1);
    return key;
}

/* The host and the watchers keep their links from game to game. */
static hex_status make_link(serve_table *table, int link, hex_error *err)
{
    const hex_session *session = table->session;
    serve_token *token = &table->links[link].token;
    if (link < SERVE_HOST) {
        *token = (serve_token){""};
        serve_learner_free(&table->learners[link]);
        const hex_seats *seats = session ? hex_session_seats(session) : NULL;
        if (!seats || link >= hex_seats_count(seats) ||
            hex_seats_at(seats, link)->kind != HEX_SEAT_HUMAN) {
            return HEX_OK;
        }
    }
    const char *kept = session ? hex_session_kept(session, key_of(link).text) : NULL;
    return token->text[0] ? HEX_OK : serve_token_make(kept, token, err);
}

static hex_status keep_links(serve_table *table, hex_error *err)
{
    for (int link = 0; link < SERVE_STRANGER; link++) {
        const char *token = table->links[link].token.text;
        HEX_TRY(*token ? hex_session_keep(table->session, key_of(link).text, token, err) : HEX_OK);
    }
    char port[16];
    snprintf(port, sizeof port, "%d", table->address.port);
    const char *host = table->address.host.text;
    const char *url = table->address.url.text;
    HEX_TRY(hex_session_keep(table->session, "port", port, err));
    HEX_TRY(hex_session_keep(table->session, "listen", *host ? host : NULL, err));
    return hex_session_keep(table->session, "url", *url ? url : NULL, err);
}

static hex_status follow_game(serve_table *table, hex_error *err)
{
    serve_reviewer_free(table->reviewer);
    table->reviewer = NULL;
    table->reviewed = table->stalled = false;
    table->hint[0] = '\0';
    table->session_version = play_state(table->session).version;
    table->version++;
    table->changes++;
    return serve_journal_follow(&table->journal, hex_session_game(table->session), err);
}

hex_status serve_table_open(serve_table *table, hex_session *session, hex_error *err)
{
    const hex_board *board = session ? hex_game_board(hex_session_game(session)) : NULL;
    if (board && hex_board_cells(board) > SERVE_MAX_CELLS) {
        hex_error_set(err, "serve takes boards of at most %d cells, and %s has more",
                      SERVE_MAX_CELLS, hex_size_name(board).text);
        hex_session_free(session);
        return HEX_ERR_TOO_LARGE;
    }
    close_game(table);
    table->session = session;
    table->offer = (serve_offer){0};
    table->notice[0] = '\0';
    for (int link = 0; link < SERVE_STRANGER; link++) {
        HEX_TRY(make_link(table, link, err));
    }
    if (!session) {
        return HEX_OK;
    }
    serve_token random;
    HEX_TRY(serve_token_make(NULL, &random, err));
    table->version = strtoull(random.text + SERVE_TOKEN_LENGTH - 12, NULL, 16);
    hex_session_pause(session, play_state(table->session).clock != NULL);
    hex_error failure;
    if (keep_links(table, &failure) != HEX_OK) {
        cli_note("the links will not outlast the server: %s", failure.message);
    }
    return follow_game(table, err);
}

/* The clocks start once everybody has come. */
static void start_clocks(serve_table *table)
{
    bool waiting = false;
    for (int seat = 0; seat < HEX_MAX_PLAYERS; seat++) {
        waiting |= table->links[seat].token.text[0] && table->links[seat].pages == 0;
    }
    if (!waiting && play_state(table->session).paused) {
        hex_session_pause(table->session, false);
        table->changes++;
    }
}

/* People agree on the next game of a series. Computers alone just go on. */
static hex_status continue_series(serve_table *table, hex_error *err)
{
    hex_session_state state = play_state(table->session);
    bool due = !serve_table_people(table) && state.round < state.games &&
               hex_game_is_over(hex_session_game(table->session));
    return due ? hex_session_rematch(table->session, err) : HEX_OK;
}

static void report_failure(serve_table *table, const char *what, const hex_error *err)
{
    cli_note("%s: %s", what, err->message);
    snprintf(table->notice, sizeof table->notice, "%s; the server's terminal says why.", what);
    table->changes++;
}

static void follow_review(serve_table *table)
{
    int percent = serve_reviewer_percent(table->reviewer);
    table->changes += percent / 5 != table->review_percent / 5;
    table->review_percent = percent;
    if (!serve_reviewer_finished(table->reviewer)) {
        return;
    }
    hex_error err;
    hex_json json = hex_json_start();
    hex_status status = serve_reviewer_report(table->reviewer, &json, &err);
    table->reviewed = serve_journal_add(&table->journal, "review", &json, status, &err) == HEX_OK;
    if (!table->reviewed) {
        report_failure(table, "The review failed", &err);
    }
    serve_reviewer_free(table->reviewer);
    table->reviewer = NULL;
    table->changes++;
}

hex_status serve_table_advance(serve_table *table, hex_error *err)
{
    if (!table->session) {
        return HEX_OK;
    }
    start_clocks(table);
    HEX_TRY(continue_series(table, err));
    /* Before the session advances too, since that may bring a hint for the new position. */
    if (play_state(table->session).version != table->session_version) {
        HEX_TRY(follow_game(table, err));
    }
    hex_session_state before = play_state(table->session);
    hex_error failure;
    if (!table->stalled && hex_session_advance(table->session, &failure) != HEX_OK) {
        report_failure(table, "A computer cannot play on", &failure);
        table->stalled = true;
    }
    hex_session_state after = play_state(table->session);
    table->changes += after.search != before.search || after.save_failed != before.save_failed;
    if (after.version != table->session_version) {
        HEX_TRY(follow_game(table, err));
    }
    if (table->reviewer) {
        follow_review(table);
    }
    return HEX_OK;
}
