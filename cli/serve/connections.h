/* Keeps room for new connections, so that idle ones cannot shut the players out. */
#ifndef CLI_SERVE_CONNECTIONS_H
#define CLI_SERVE_CONNECTIONS_H

#include "cli/serve/bounds.h"
#include "cli/serve/streams.h"

/* Starts from {0}, with `streams` set. */
typedef struct {
    const serve_streams *streams;
    struct MHD_Connection *open[SERVE_MAX_CONNECTIONS + 1]; /* The oldest first. */
    size_t count;
} serve_connections;

/* libmicrohttpd's callback. Past the limit it closes the oldest that is no page's stream. */
void serve_count_connection(void *context, struct MHD_Connection *connection, void **state,
                            enum MHD_ConnectionNotificationCode code);

#endif
