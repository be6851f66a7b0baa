#include "cli/serve/connections.h"

#include <string.h>
#include <sys/socket.h>

_Static_assert(SERVE_MAX_WATCHERS + SERVE_WATCH * SERVE_MAX_PAGES < SERVE_MAX_CONNECTIONS,
               "the streams alone must not fill the server");

static void forget(serve_connections *connections, size_t index)
{
    connections->count--;
    memmove(&connections->open[index], &connections->open[index + 1],
            (connections->count - index) * sizeof(struct MHD_Connection *));
}

static void close_oldest(serve_connections *connections)
{
    size_t oldest = 0;
    while (serve_streams_use(connections->streams, connections->open[oldest])) {
        oldest++;
    }
    /* The library then finds it closed, and releases it. */
    const union MHD_ConnectionInfo *info = connections->streams->http->MHD_get_connection_info(
        connections->open[oldest], MHD_CONNECTION_INFO_CONNECTION_FD);
    shutdown(info->connect_fd, SHUT_RDWR);
    forget(connections, oldest);
}

void serve_count_connection(void *context, struct MHD_Connection *connection, void **state,
                            enum MHD_ConnectionNotificationCode code)
{
    (void)state;
    serve_connections *connections = context;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        connections->open[connections->count++] = connection;
        if (connections->count > SERVE_MAX_CONNECTIONS) {
            close_oldest(connections);
        }
        return;
    }
    for (size_t i = 0; i < connections->count; i++) {
        if (connections->open[i] == connection) {
            forget(connections, i);
            return;
        }
    }
}
