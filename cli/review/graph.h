/* Each player's chance over the game, for a terminal and as a picture. */
#ifndef CLI_REVIEW_GRAPH_H
#define CLI_REVIEW_GRAPH_H

#include <ndhex/picture.h>
#include <ndhex/review.h>

#include "cli/screen/styled.h"

typedef struct {
    int width;
    int height; /* Of each player's band. One more line marks the mistakes and the proofs. */
    bool unicode;
    size_t pointer; /* The move to point at, or SIZE_MAX. */
} cli_graph_layout;

void cli_review_graph(cli_styled *out, const hex_review *review, cli_graph_layout layout);

hex_status cli_review_plot(const hex_review *review, const hex_record *record,
                           const hex_picture_options *picture, hex_bytes *out, hex_error *err);

#endif
