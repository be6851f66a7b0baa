/* libmicrohttpd brings GnuTLS with it, and linking them would make every ndhex command half as slow
 * again to start. So `serve` opens the library when it runs. */
#ifndef CLI_SERVE_HTTP_H
#define CLI_SERVE_HTTP_H

#include <microhttpd.h>
#include <ndhex/status.h>

#define SERVE_HTTP_FUNCTIONS(X)          \
    X(MHD_add_response_header)           \
    X(MHD_create_response_from_buffer)   \
    X(MHD_create_response_from_callback) \
    X(MHD_destroy_response)              \
    X(MHD_get_connection_info)           \
    X(MHD_get_fdset2)                    \
    X(MHD_get_timeout)                   \
    X(MHD_lookup_connection_value)       \
    X(MHD_queue_response)                \
    X(MHD_resume_connection)             \
    X(MHD_run_from_select)               \
    X(MHD_start_daemon)                  \
    X(MHD_stop_daemon)                   \
    X(MHD_suspend_connection)

#define SERVE_DECLARE(name) __typeof__(name) *(name);

typedef struct {
    SERVE_HTTP_FUNCTIONS(SERVE_DECLARE)
} serve_http;

hex_status serve_http_open(serve_http *http, hex_error *err);

/* Adds the headers that every answer has, queues the response and releases it. Accepts NULL, which
 * closes the connection. */
enum MHD_Result serve_http_send(const serve_http *http, struct MHD_Connection *connection,
                                unsigned code, const char *type, struct MHD_Response *response);

#endif
