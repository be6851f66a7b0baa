/* What the pages gather round: one game in progress, its links, and what its people ask of each
 * other. It knows no HTTP. */
#ifndef CLI_SERVE_TABLE_H
#define CLI_SERVE_TABLE_H

#include <ndhex/play.h>

#include "cli/serve/address.h"
#include "cli/serve/journal.h"
#include "cli/serve/learner.h"
#include "cli/serve/links.h"
#include "cli/serve/reviewer.h"

typedef enum { SERVE_NO_OFFER, SERVE_TAKE_BACK, SERVE_REMATCH } serve_offer_kind;

typedef struct {
    serve_offer_kind kind;
    uint64_t version;
    int seat;         /* That made it. */
    unsigned waiting; /* Bit s: seat s has yet to agree. */
} serve_offer;

/* Starts from {0}, with the first two fields set. */
typedef struct {
    serve_address address;
    hex_seat_limits limits; /* For the games that a page sets up. */
    serve_link links[SERVE_LINKS];

    hex_session *session; /* NULL until a game is set up. */
    serve_journal journal;
    uint64_t changes; /* Grows with whatever a page would show differently. */
    uint64_t version; /* Of the position. No other position of any run is likely to have it. */
    uint64_t session_version;
    bool stalled; /* A computer cannot play on. */

    serve_offer offer;
    char hint[600];
    hex_action hinted;
    char notice[300]; /* Such as why a computer forfeits. */

    serve_reviewer *reviewer;
    int review_percent;
    bool reviewed;
    serve_learner learners[SERVE_WATCH];
} serve_table;

void serve_table_free(serve_table *table);

/* The `notify` of the table's sessions, with the table as its context. */
void serve_table_notify(void *context, const hex_event *event);

/* Takes over a session, also on failure, in place of the one before. Its seats get the links that
 * were kept with it, or new ones. With NULL, it only makes the host's and the watchers' links. */
hex_status serve_table_open(serve_table *table, hex_session *session, hex_error *err);

/* Does what is due. Call it after every action, and when the session asks for it. */
hex_status serve_table_advance(serve_table *table, hex_error *err);

/* Bit s: a person has seat s. */
unsigned serve_table_people(const serve_table *table);

typedef struct {
    char text[SERVE_URL_BYTES + SERVE_TOKEN_LENGTH];
} serve_link_text;

/* Empty for a link that is not in use. */
serve_link_text serve_table_link(const serve_table *table, int link);

#endif
