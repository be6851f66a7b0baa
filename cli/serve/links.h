/* The links to the server. Whoever has a link's token may do what the link may. */
#ifndef CLI_SERVE_LINKS_H
#define CLI_SERVE_LINKS_H

#include <ndhex/limits.h>
#include <ndhex/status.h>

/* A link is a seat's number, from 0, or one of these. */
enum {
    SERVE_HOST = HEX_MAX_PLAYERS, /* Sets games up, and hands out the other links. */
    SERVE_WATCH,
    SERVE_STRANGER, /* Has no token: it counts the requests that show none. */
    SERVE_LINKS
};

enum { SERVE_TOKEN_LENGTH = 32 }; /* Hexadecimal digits: 128 bits. */

typedef struct {
    char text[SERVE_TOKEN_LENGTH + 1]; /* Empty for a link that is not in use. */
} serve_token;

typedef struct {
    serve_token token;
    int pages;      /* That are open now. */
    double owed_to; /* The time until which its requests so far use up its rate. */
} serve_link;

/* Takes `kept` if that is a token, and else a new one from the system's random source. */
hex_status serve_token_make(const char *kept, serve_token *out, hex_error *err);

/* The link of a path "/TOKEN" or "/TOKEN/REST", or SERVE_STRANGER. *rest is "" or "/REST". */
int serve_link_find(const serve_link links[SERVE_LINKS], const char *path, const char **rest);

/* Counts a request at time `now`. False when it is over the link's rate. */
bool serve_link_admit(serve_link links[SERVE_LINKS], int link, double now);

#endif
