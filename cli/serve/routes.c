#include "cli/serve/routes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/message.h"
#include "cli/serve/actions.h"
#include "render/web/data.h"

/* Built in by serve.mk. */
extern const char serve_script[];
extern const char serve_style[];

#define JSON_TYPE "application/json"

typedef struct {
    serve_streams *streams;
    struct MHD_Connection *connection;
    int link;
    size_t size;
    char body[SERVE_MAX_BODY_BYTES];
} exchange;

static const char *header(const exchange *call, const char *name)
{
    return call->streams->http->MHD_lookup_connection_value(call->connection, MHD_HEADER_KIND,
                                                            name);
}

static enum MHD_Result send_text(const exchange *call, unsigned code, const char *type,
                                 const char *text, enum MHD_ResponseMemoryMode mode)
{
    const serve_http *http = call->streams->http;
    /* The library only reads it, though it asks for a plain pointer. */
    union {
        const char *given;
        void *taken;
    } buffer = {text};
    return serve_http_send(http, call->connection, code, type,
                           http->MHD_create_response_from_buffer(strlen(text), buffer.taken, mode));
}

static enum MHD_Result send_bytes(const exchange *call, const char *type, hex_bytes *bytes)
{
    enum MHD_Result result = send_text(call, MHD_HTTP_OK, type, bytes->data, MHD_RESPMEM_MUST_COPY);
    hex_bytes_free(bytes);
    return result;
}

/* In plain text, since a person who follows a bad link reads it too. */
static enum MHD_Result refuse(const exchange *call, unsigned code, const char *reason)
{
    return send_text(call, code, "text/plain; charset=utf-8", reason, MHD_RESPMEM_MUST_COPY);
}

static enum MHD_Result report_failure(const exchange *call, hex_status status, const hex_error *err)
{
    switch (status) {
    case HEX_ERR_ARGUMENT:
    case HEX_ERR_FORMAT:
    case HEX_ERR_TOO_LARGE:
        return refuse(call, MHD_HTTP_BAD_REQUEST, err->message);
    case HEX_ERR_UNSUPPORTED:
        return refuse(call, MHD_HTTP_FORBIDDEN, err->message);
    case HEX_ERR_ILLEGAL:
        return refuse(call, MHD_HTTP_CONFLICT, err->message);
    default:
        cli_note("%s", err->message);
        return refuse(call, MHD_HTTP_INTERNAL_SERVER_ERROR,
                      "the server failed; its terminal says why");
    }
}

static enum MHD_Result send_page(const exchange *call)
{
    const char *token = call->streams->table->links[call->link].token.text;
    char page[1024];
    snprintf(page, sizeof page,
             "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
             "<title>ndhex</title>\n<link rel=\"icon\" href=\"data:,\">\n"
             "<link rel=\"stylesheet\" href=\"%s/board.css\">\n"
             "<link rel=\"stylesheet\" href=\"%s/page.css\">\n"
             "<script defer src=\"%s/three.js\"></script>\n"
             "<script type=\"module\" src=\"%s/page.js\"></script>\n"
             "<body><noscript>This page needs JavaScript to draw the board.</noscript>\n",
             token, token, token, token);
    return send_text(call, MHD_HTTP_OK, "text/html; charset=utf-8", page, MHD_RESPMEM_MUST_COPY);
}

static enum MHD_Result send_events(const exchange *call)
{
    if (!serve_streams_have_room(call->streams, call->link)) {
        return refuse(call, MHD_HTTP_SERVICE_UNAVAILABLE, "this link is open in too many pages");
    }
    return serve_http_send(call->streams->http, call->connection, MHD_HTTP_OK, "text/event-stream",
                           serve_streams_open(call->streams, call->connection, call->link));
}

static enum MHD_Result send_record(const exchange *call)
{
    const hex_session *session = call->streams->table->session;
    if (!session) {
        return refuse(call, MHD_HTTP_NOT_FOUND, "no game has been set up");
    }
    hex_error err;
    hex_bytes text;
    hex_record *record = NULL;
    hex_status status = hex_record_copy(hex_session_record(session), &record, &err);
    /* The seats may hold the command line of an outside program. */
    status = status ? status : hex_record_set_info(record, "seats", NULL, &err);
    status = status ? status : hex_record_write(record, HEX_RECORD_NATIVE, &text, NULL, &err);
    hex_record_free(record);
    return status ? report_failure(call, status, &err)
                  : send_bytes(call, "text/plain; charset=utf-8", &text);
}

static enum MHD_Result act(const exchange *call)
{
    hex_error err;
    serve_request request;
    hex_json answer = hex_json_start();
    hex_bytes text;
    hex_status status = serve_request_parse(call->body, call->size, &request, &err);
    status = status ? status : serve_act(call->streams->table, call->link, &request, &answer, &err);
    status = status ? status : hex_json_finish(&answer, &text, &err);
    hex_json_discard(&answer);
    return status ? report_failure(call, status, &err) : send_bytes(call, JSON_TYPE, &text);
}

typedef struct {
    const char *path;
    const char *method;
    enum MHD_Result (*send)(const exchange *call);
    const char *type, *text; /* Of a file that is built in, instead. */
} route;

static const route routes[] = {
    {"", "GET", .send = send_page},
    {"/events", "GET", .send = send_events},
    {"/record", "GET", .send = send_record},
    {"/act", "POST", .send = act},
    {"/three.js", "GET", .type = "text/javascript; charset=utf-8", .text = hex_web_three},
    {"/page.js", "GET", .type = "text/javascript; charset=utf-8", .text = serve_script},
    {"/board.css", "GET", .type = "text/css", .text = hex_web_style},
    {"/page.css", "GET", .type = "text/css", .text = serve_style},
};

/* Sets the exchange's link too. It is looked up again when the body has come, since a new game may
 * have given the seat to somebody else by then. */
static const route *find_route(exchange *call, const char *path)
{
    const char *rest = NULL;
    call->link = serve_link_find(call->streams->table->links, path, &rest);
    for (size_t i = 0; call->link != SERVE_STRANGER && i < sizeof routes / sizeof routes[0]; i++) {
        if (strcmp(rest, routes[i].path) == 0) {
            return &routes[i];
        }
    }
    return NULL;
}

#define NOT_FOUND "This link leads to no game. Ask whoever started the server for a new one."

/* All that the headers alone can rule out. False when it has refused the request. */
static bool admit(exchange *call, const char *path, const char *method, enum MHD_Result *result)
{
    serve_table *table = call->streams->table;
    const route *found = find_route(call, path);
    const char *type = header(call, "Content-Type");
    const char *length = header(call, "Content-Length");
    uint64_t size = 0;
    if (!serve_is_own(&table->address, header(call, "Host"), header(call, "Origin"))) {
        *result = refuse(call, MHD_HTTP_FORBIDDEN,
                         "The server does not go by this name. Behind a proxy or a tunnel, give "
                         "its address to `ndhex serve --url`.");
    } else if (!serve_link_admit(table->links, call->link, hex_seconds())) {
        *result = refuse(call, MHD_HTTP_TOO_MANY_REQUESTS, "too many requests; wait a moment");
    } else if (!found) {
        *result = refuse(call, MHD_HTTP_NOT_FOUND, NOT_FOUND);
    } else if (strcmp(method, found->method) != 0) {
        *result = refuse(call, MHD_HTTP_METHOD_NOT_ALLOWED, "this path takes another method");
    } else if (header(call, "Transfer-Encoding")) {
        *result = refuse(call, MHD_HTTP_LENGTH_REQUIRED, "a request must state its length");
    } else if (length && hex_read_number(&length, &size) && size > SERVE_MAX_BODY_BYTES) {
        *result = refuse(call, MHD_HTTP_CONTENT_TOO_LARGE, "the request is too large");
    } else if (found->send == act && !(type && hex_starts_with(type, JSON_TYPE))) {
        *result = refuse(call, MHD_HTTP_UNSUPPORTED_MEDIA_TYPE, "a request is " JSON_TYPE);
    } else {
        return true;
    }
    return false;
}

enum MHD_Result serve_answer(void *streams, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *upload,
                             size_t *upload_size, void **state)
{
    (void)version;
    exchange *call = *state;
    if (!call) {
        enum MHD_Result result = MHD_NO;
        *state = call = calloc(1, sizeof *call);
        if (!call) {
            return MHD_NO;
        }
        call->streams = streams;
        call->connection = connection;
        return admit(call, path, method, &result) ? MHD_YES : result;
    }
    if (*upload_size > sizeof call->body - call->size) {
        return MHD_NO;
    }
    if (*upload_size > 0) {
        memcpy(call->body + call->size, upload, *upload_size);
        call->size += *upload_size;
        *upload_size = 0;
        return MHD_YES;
    }
    const route *found = find_route(call, path);
    if (!found) {
        return refuse(call, MHD_HTTP_NOT_FOUND, NOT_FOUND);
    }
    return found->send
               ? found->send(call)
               : send_text(call, MHD_HTTP_OK, found->type, found->text, MHD_RESPMEM_PERSISTENT);
}

void serve_answered(void *streams, struct MHD_Connection *connection, void **state,
                    enum MHD_RequestTerminationCode code)
{
    (void)streams;
    (void)connection;
    (void)code;
    free(*state);
    *state = NULL;
}
