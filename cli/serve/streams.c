#include "cli/serve/streams.h"

#include <stdlib.h>
#include <string.h>

#include "base/deadline.h"
#include "cli/serve/bounds.h"
#include "cli/serve/report.h"

#define NOTHING_YET UINT64_MAX

enum { BLOCK_BYTES = 16384 };

struct serve_stream {
    serve_streams *streams;
    serve_stream *next;
    struct MHD_Connection *connection;
    bool suspended;
    int link;
    serve_token token;

    /* What it has been sent. */
    bool welcomed;
    uint64_t stamp;
    uint64_t changes;
    double spoke_at;

    /* What is on its way. More is written only when this has gone, so a slow page costs little. */
    hex_buffer text;
    size_t sent;
};

static bool must_end(const serve_stream *stream)
{
    const serve_token *token = &stream->streams->table->links[stream->link].token;
    return stream->streams->closing || strcmp(stream->token.text, token->text) != 0;
}

static bool has_news(const serve_stream *stream, double now)
{
    return stream->changes != stream->streams->table->changes ||
           now >= stream->spoke_at + SERVE_BEAT_SECONDS;
}

static hex_status write_table(serve_stream *stream)
{
    serve_streams *streams = stream->streams;
    const serve_table *table = streams->table;
    /* A newcomer needs the clocks as they stand now. */
    if (stream->link != SERVE_WATCH || stream->changes == NOTHING_YET) {
        return serve_write_table(&stream->text, table, stream->link, NULL);
    }
    if (streams->watched.size == 0 || streams->watched_changes != table->changes) {
        hex_buffer_free(&streams->watched);
        HEX_TRY(serve_write_table(&streams->watched, table, SERVE_WATCH, NULL));
        streams->watched_changes = table->changes;
    }
    hex_buffer_add(&stream->text, streams->watched.data, streams->watched.size);
    return HEX_OK;
}

static hex_status write_news(serve_stream *stream)
{
    const serve_table *table = stream->streams->table;
    hex_buffer *text = &stream->text;
    if (!stream->welcomed) {
        HEX_TRY(serve_write_welcome(text, stream->link, NULL));
        stream->welcomed = true;
    }
    const serve_event *event = serve_journal_after(&table->journal, stream->stamp);
    for (; event && text->size < BLOCK_BYTES;
         event = serve_journal_after(&table->journal, stream->stamp)) {
        if (event == table->journal.events && stream->link == SERVE_HOST) {
            HEX_TRY(serve_write_invitations(text, table, NULL));
        }
        hex_buffer_add(text, event->text.data, event->text.size);
        stream->stamp = event->stamp;
    }
    if (!event && stream->changes != table->changes) {
        HEX_TRY(write_table(stream));
        stream->changes = table->changes;
    }
    if (text->size == 0) {
        hex_buffer_text(text, "event: beat\ndata: {}\n\n");
    }
    return text->failed ? HEX_ERR_MEMORY : HEX_OK;
}

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t room)
{
    (void)position;
    serve_stream *stream = context;
    if (must_end(stream)) {
        return MHD_CONTENT_READER_END_OF_STREAM;
    }
    if (stream->sent == stream->text.size) {
        hex_buffer_free(&stream->text);
        stream->sent = 0;
        double now = hex_seconds();
        if (!has_news(stream, now)) {
            stream->suspended = true;
            stream->streams->http->MHD_suspend_connection(stream->connection);
            return 0;
        }
        stream->spoke_at = now;
        if (write_news(stream) != HEX_OK) {
            return MHD_CONTENT_READER_END_WITH_ERROR;
        }
    }
    size_t left = stream->text.size - stream->sent;
    size_t size = left < room ? left : room;
    memcpy(out, stream->text.data + stream->sent, size);
    stream->sent += size;
    return (ssize_t)size;
}

/* Pages show who of the players is there. */
static void count_page(serve_table *table, int link, int change)
{
    table->links[link].pages += change;
    table->changes += link < SERVE_HOST;
}

static void close_stream(void *context)
{
    serve_stream *stream = context;
    serve_stream **place = &stream->streams->first;
    while (*place != stream) {
        place = &(*place)->next;
    }
    *place = stream->next;
    count_page(stream->streams->table, stream->link, -1);
    hex_buffer_free(&stream->text);
    free(stream);
}

bool serve_streams_have_room(const serve_streams *streams, int link)
{
    int most = link == SERVE_WATCH ? SERVE_MAX_WATCHERS : SERVE_MAX_PAGES;
    return streams->table->links[link].pages < most;
}

bool serve_streams_use(const serve_streams *streams, const struct MHD_Connection *connection)
{
    const serve_stream *stream = streams->first;
    while (stream && stream->connection != connection) {
        stream = stream->next;
    }
    return stream != NULL;
}

struct MHD_Response *serve_streams_open(serve_streams *streams, struct MHD_Connection *connection,
                                        int link)
{
    serve_stream *stream = malloc(sizeof *stream);
    struct MHD_Response *response =
        stream ? streams->http->MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES,
                                                                  read_stream, stream, close_stream)
               : NULL;
    if (!response) {
        free(stream);
        return NULL;
    }
    *stream = (serve_stream){.streams = streams,
                             .next = streams->first,
                             .connection = connection,
                             .link = link,
                             .token = streams->table->links[link].token,
                             .changes = NOTHING_YET};
    streams->first = stream;
    count_page(streams->table, link, 1);
    return response;
}

bool serve_streams_wake(serve_streams *streams)
{
    bool woken = false;
    double now = hex_seconds();
    for (serve_stream *stream = streams->first; stream; stream = stream->next) {
        if (stream->suspended && (must_end(stream) || has_news(stream, now))) {
            stream->suspended = false;
            streams->http->MHD_resume_connection(stream->connection);
            woken = true;
        }
    }
    return woken;
}
