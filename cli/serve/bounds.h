/* What the server refuses. docs/web.md states each of these. */
#ifndef CLI_SERVE_BOUNDS_H
#define CLI_SERVE_BOUNDS_H

enum {
    SERVE_MAX_CELLS = 1024,
    SERVE_MAX_BODY_BYTES = 4096,
    SERVE_MAX_NAME_BYTES = 64,

    SERVE_MAX_CONNECTIONS = 800,         /* Below FD_SETSIZE, with room for the game's files. */
    SERVE_MAX_ADDRESS_CONNECTIONS = 128, /* From one address, unless on loopback. */
    SERVE_IDLE_SECONDS = 10,

    /* Open pages and requests are counted by link, so that watchers cannot crowd out a player. */
    SERVE_MAX_PAGES = 16,
    SERVE_MAX_WATCHERS = 400,
    SERVE_REQUESTS_A_SECOND = 25,
    SERVE_WATCHER_REQUESTS_A_SECOND = 500,
    SERVE_BURST_SECONDS = 4 /* Requests that were not made are saved up for this long. */
};

#endif
