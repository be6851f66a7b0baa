/* Answers the requests. Every path begins with a link's token:
 *
 *     GET  /TOKEN          the page; its scripts and style lie under it
 *     GET  /TOKEN/events   the game, as server-sent events
 *     GET  /TOKEN/record   the game's record
 *     POST /TOKEN/act      a request, as in request.h */
#ifndef CLI_SERVE_ROUTES_H
#define CLI_SERVE_ROUTES_H

#include "cli/serve/streams.h"

/* libmicrohttpd's two callbacks, whose context is a serve_streams. */
enum MHD_Result serve_answer(void *streams, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *upload,
                             size_t *upload_size, void **state);
void serve_answered(void *streams, struct MHD_Connection *connection, void **state,
                    enum MHD_RequestTerminationCode code);

#endif
