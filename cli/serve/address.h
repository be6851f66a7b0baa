/* Where the server listens, and the names under which a request may reach it. */
#ifndef CLI_SERVE_ADDRESS_H
#define CLI_SERVE_ADDRESS_H

#include <ndhex/status.h>

enum { SERVE_DEFAULT_PORT = 8439, SERVE_URL_BYTES = 320 };

typedef struct {
    char text[SERVE_URL_BYTES];
} serve_url;

typedef struct {
    int socket; /* Or -1. */
    int port;
    bool loopback;
    serve_url host, url;  /* As they were given, or empty. */
    serve_url base;       /* What links begin with. It ends in a slash. */
    serve_url origins[4]; /* As in "http://127.0.0.1:8439". The rest are empty. */
} serve_address;

/* `host` may be NULL for loopback, and port 0 is any free one. A port that is taken is
 * HEX_ERR_BUSY. */
hex_status serve_listen(serve_address *address, const char *host, int port, hex_error *err);

/* Makes links begin with `url`, at which a proxy or a tunnel leads to the server. */
hex_status serve_set_url(serve_address *address, const char *url, hex_error *err);

/* Whether a request's Host, and its Origin unless that is NULL, are the server's own. */
bool serve_is_own(const serve_address *address, const char *host, const char *origin);

#endif
