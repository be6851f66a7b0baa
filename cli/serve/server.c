#include "cli/serve/server.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>

#include "cli/progress.h"
#include "cli/serve/connections.h"
#include "cli/serve/routes.h"

/* Beats, the review's progress and Ctrl-C are looked at this often. */
enum { LONGEST_WAIT_MS = 200 };

/* Those that were closed to make room still count for a moment. */
enum { CLOSING_CONNECTIONS = 50 };

static hex_status serve_once(struct MHD_Daemon *daemon, serve_streams *streams, hex_error *err)
{
    const serve_http *http = streams->http;
    serve_table *table = streams->table;
    HEX_TRY(serve_table_advance(table, err));
    long wait = serve_streams_wake(streams) ? 0 : LONGEST_WAIT_MS;

    fd_set readable;
    fd_set writable;
    fd_set failed;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&failed);
    int highest = -1;
    if (table->session && !table->stalled) {
        highest = hex_session_descriptor(table->session);
        FD_SET(highest, &readable);
        int due = hex_session_timeout(table->session);
        wait = due >= 0 && due < wait ? due : wait;
    }
    MHD_UNSIGNED_LONG_LONG due = 0;
    if (http->MHD_get_timeout(daemon, &due) == MHD_YES && due < (unsigned long)wait) {
        wait = (long)due;
    }
    http->MHD_get_fdset2(daemon, &readable, &writable, &failed, &highest, FD_SETSIZE);
    struct timeval timeout = {.tv_usec = wait * 1000};
    if (select(highest + 1, &readable, &writable, &failed, &timeout) < 0) {
        return errno == EINTR
                   ? HEX_OK
                   : HEX_FAIL(err, HEX_ERR_IO, "cannot wait for requests: %s", strerror(errno));
    }
    http->MHD_run_from_select(daemon, &readable, &writable, &failed);
    return HEX_OK;
}

hex_status serve_run(const serve_http *http, serve_table *table, hex_error *err)
{
    signal(SIGPIPE, SIG_IGN);
    serve_streams streams = {.http = http, .table = table};
    serve_connections connections = {.streams = &streams};
    /* On loopback, every page has the same address. */
    unsigned per_address = table->address.loopback ? 0 : SERVE_MAX_ADDRESS_CONNECTIONS;
    /* clang-format off */
    struct MHD_Daemon *daemon = http->MHD_start_daemon(
        MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, serve_answer, &streams,
        MHD_OPTION_LISTEN_SOCKET, table->address.socket,
        MHD_OPTION_NOTIFY_COMPLETED, serve_answered, &streams,
        MHD_OPTION_NOTIFY_CONNECTION, serve_count_connection, &connections,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(SERVE_MAX_CONNECTIONS + CLOSING_CONNECTIONS),
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, per_address,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SERVE_IDLE_SECONDS,
        MHD_OPTION_END);
    /* clang-format on */
    table->address.socket = -1;
    if (!daemon) {
        return HEX_FAIL(err, HEX_ERR_IO, "cannot start the server");
    }
    hex_status status = HEX_OK;
    while (status == HEX_OK && !cli_interrupted()) {
        status = serve_once(daemon, &streams, err);
    }
    /* The library cannot stop while a connection is suspended. */
    streams.closing = true;
    serve_streams_wake(&streams);
    http->MHD_stop_daemon(daemon);
    hex_buffer_free(&streams.watched);
    return status;
}
