/* What a page asks for, as one JSON object. No field can name a file or a program. */
#ifndef CLI_SERVE_REQUEST_H
#define CLI_SERVE_REQUEST_H

#include <ndhex/file.h>

#include "cli/serve/bounds.h"

typedef struct {
    char text[SERVE_MAX_NAME_BYTES + 1];
} serve_word;

/* A field that was left out is empty or zero. */
typedef struct {
    serve_word action;
    uint64_t version; /* Of the position, or of the offer, that the page saw. */
    serve_word move;
    serve_word name;
    serve_word lesson;

    /* A new game. */
    serve_word preset;
    serve_word clock;
    int seat_count;
    struct {
        int level; /* 0 for a person. */
        serve_word name;
    } seats[HEX_MAX_PLAYERS];
} serve_request;

/* A bad body is HEX_ERR_FORMAT. */
hex_status serve_request_parse(const char *body, size_t size, serve_request *out, hex_error *err);

/* The seats of a new game, as hex_seats_parse reads them: people and the engine, and no others. */
hex_status serve_request_seats(const serve_request *request, hex_bytes *out, hex_error *err);

#endif
