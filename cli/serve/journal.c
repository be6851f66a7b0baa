#include "cli/serve/journal.h"

#include <stdlib.h>

#include "render/web/data.h"

hex_status serve_event_write(hex_buffer *out, const char *name, hex_json *json, hex_status status,
                             hex_error *err)
{
    if (status != HEX_OK) {
        hex_json_discard(json);
        return status;
    }
    hex_bytes data;
    HEX_TRY(hex_json_finish(json, &data, err));
    hex_buffer_printf(out, "event: %s\ndata: %s\n\n", name, data.data);
    hex_bytes_free(&data);
    return out->failed ? HEX_FAIL_MEMORY(err) : HEX_OK;
}

hex_status serve_journal_add(serve_journal *journal, const char *name, hex_json *json,
                             hex_status status, hex_error *err)
{
    serve_event *events =
        hex_grow(journal->events, &journal->capacity, journal->count + 1, sizeof *events);
    journal->events = events ? events : journal->events;
    hex_buffer text = {0};
    serve_event event = {.actions = hex_game_action_count(journal->game)};
    status = serve_event_write(&text, name, json, events ? status : HEX_FAIL_MEMORY(err), err);
    status = status ? status : hex_buffer_finish(&text, &event.text, err);
    hex_buffer_free(&text);
    if (status == HEX_OK) {
        event.stamp = ++journal->stamp;
        journal->events[journal->count++] = event;
    }
    return status;
}

static void drop_last(serve_journal *journal)
{
    hex_bytes_free(&journal->events[--journal->count].text);
}

void serve_journal_clear(serve_journal *journal)
{
    while (journal->count > 0) {
        drop_last(journal);
    }
    free(journal->events);
    hex_game_free(journal->game);
    *journal = (serve_journal){.stamp = journal->stamp};
}

static size_t shared_actions(const hex_game *a, const hex_game *b)
{
    size_t count = 0;
    for (; count < hex_game_action_count(a) && count < hex_game_action_count(b); count++) {
        hex_action one = hex_game_action(a, count);
        hex_action other = hex_game_action(b, count);
        if (one.kind != other.kind || one.player != other.player || one.cell != other.cell) {
            break;
        }
    }
    return count;
}

/* Set-up edits in a row make one position. */
static bool is_position(const hex_game *game, size_t actions)
{
    return actions == hex_game_action_count(game) ||
           !hex_web_is_edit(hex_game_action(game, actions)) ||
           (actions > 0 && !hex_web_is_edit(hex_game_action(game, actions - 1)));
}

static hex_status add_position(serve_journal *journal, hex_error *err)
{
    hex_json json = hex_json_start();
    hex_json_count(&json, "index", journal->positions);
    HEX_TRY(serve_journal_add(journal, "position", &json,
                              hex_web_position(&json, journal->game, err), err));
    journal->positions++;
    return HEX_OK;
}

hex_status serve_journal_follow(serve_journal *journal, const hex_game *game, hex_error *err)
{
    if (!journal->game) {
        HEX_TRY(hex_game_copy(game, &journal->game, err));
        hex_game_rewind(journal->game, 0);
        hex_json json = hex_json_start();
        HEX_TRY(serve_journal_add(journal, "board", &json, hex_web_board(&json, game, err), err));
    }
    size_t shared = shared_actions(journal->game, game);
    while (journal->count > 1 + journal->positions ||
           (journal->count > 1 && journal->events[journal->count - 1].actions > shared)) {
        drop_last(journal);
    }
    journal->positions = journal->count - 1;
    size_t actions = journal->events[journal->count - 1].actions;
    hex_game_rewind(journal->game, actions);
    if (journal->positions == 0 && is_position(game, 0)) {
        HEX_TRY(add_position(journal, err));
    }
    while (actions < hex_game_action_count(game)) {
        HEX_TRY(hex_game_replay(journal->game, hex_game_action(game, actions++), err));
        HEX_TRY(is_position(game, actions) ? add_position(journal, err) : HEX_OK);
    }
    return HEX_OK;
}

const serve_event *serve_journal_after(const serve_journal *journal, uint64_t stamp)
{
    size_t first = journal->count;
    while (first > 0 && journal->events[first - 1].stamp > stamp) {
        first--;
    }
    return first < journal->count ? &journal->events[first] : NULL;
}
