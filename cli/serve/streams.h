/* The open pages. Each holds one response open, down which the server sends events. */
#ifndef CLI_SERVE_STREAMS_H
#define CLI_SERVE_STREAMS_H

#include "cli/serve/http.h"
#include "cli/serve/table.h"

/* A page that hears nothing for a few of these connects again. */
#define SERVE_BEAT_SECONDS 2.0

typedef struct serve_stream serve_stream;

/* Starts from {0}, with the first two fields set. Release `watched` at the end. */
typedef struct {
    const serve_http *http;
    serve_table *table;
    serve_stream *first;
    bool closing;

    /* Every watcher gets the same table, so it is written once for each change. */
    hex_buffer watched;
    uint64_t watched_changes;
} serve_streams;

bool serve_streams_have_room(const serve_streams *streams, int link);

/* Whether the connection carries a stream. */
bool serve_streams_use(const serve_streams *streams, const struct MHD_Connection *connection);

/* The response of a new stream, or NULL when memory runs out. */
struct MHD_Response *serve_streams_open(serve_streams *streams, struct MHD_Connection *connection,
                                        int link);

/* Wakes the streams that have something to send, and says whether there were any. */
bool serve_streams_wake(serve_streams *streams);

#endif
