/* One thread answers the pages and drives the game. Searches run in the background. */
#ifndef CLI_SERVE_SERVER_H
#define CLI_SERVE_SERVER_H

#include "cli/serve/http.h"
#include "cli/serve/table.h"

/* Serves until Ctrl-C. It takes over the table's socket. */
hex_status serve_run(const serve_http *http, serve_table *table, hex_error *err);

#endif
