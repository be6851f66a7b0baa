/* The game as server-sent events: its board, then each position, then its review. Each is written
 * once, however many pages read it. Stamps only grow, so a page catches up by reading the events
 * whose stamps are above the last that it had. */
#ifndef CLI_SERVE_JOURNAL_H
#define CLI_SERVE_JOURNAL_H

#include "base/buffer.h"
#include "core/rules/json.h"

typedef struct {
    hex_bytes text;
    uint64_t stamp;
    size_t actions; /* Of the game that it speaks of. */
} serve_event;

/* Starts from {0}. */
typedef struct {
    hex_game *game; /* As far as it is written. */
    serve_event *events;
    size_t count, capacity;
    size_t positions;
    uint64_t stamp; /* The latest. */
} serve_journal;

/* Forgets the game, and keeps the stamp. */
void serve_journal_clear(serve_journal *journal);

/* Drops what speaks of moves that the game has taken back, and adds its new positions. */
hex_status serve_journal_follow(serve_journal *journal, const hex_game *game, hex_error *err);

/* Adds an event, which lasts until the game changes. It releases `json`; `status` is that of
 * writing it. */
hex_status serve_journal_add(serve_journal *journal, const char *name, hex_json *json,
                             hex_status status, hex_error *err);

/* The first event after that stamp, or NULL. */
const serve_event *serve_journal_after(const serve_journal *journal, uint64_t stamp);

/* Writes one event, with `json` and `status` as above. */
hex_status serve_event_write(hex_buffer *out, const char *name, hex_json *json, hex_status status,
                             hex_error *err);

#endif
