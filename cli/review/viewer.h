/* Where the user is in a review: at a move of the game, or on a line that leaves it there. */
#ifndef CLI_REVIEW_VIEWER_H
#define CLI_REVIEW_VIEWER_H

#include <ndhex/engine.h>
#include <ndhex/review.h>

#include "cli/screen/view.h"

enum { CLI_LONGEST_TRIAL = 512 };

typedef enum { CLI_ON_GAME, CLI_ON_REFUTATION, CLI_ON_BETTER, CLI_ON_TRIAL } cli_review_place;

typedef struct {
    const hex_review *review;
    cli_review_place place;
    size_t number; /* The moves of the game that are on the board. */
    size_t rank;   /* Of the mistake that the user was last at. */

    hex_action line[CLI_LONGEST_TRIAL];
    size_t line_length;
    size_t line_shown;

    hex_game *game;     /* As it is shown. */
    hex_engine *engine; /* Made at the first trial. */
    hex_choice opinion; /* Of the position of a trial that is not over. */
} cli_review_viewer;

/* The mistake whose turn holds the move that is shown, or NULL. `rank` is set if there is one. */
const hex_mistake *cli_viewer_mistake(const cli_review_viewer *viewer, size_t *rank);

/* For a cli_view, with the viewer as the context. */
void cli_viewer_panel(void *context, const cli_room *room, cli_styled *out);
void cli_viewer_signs(const cli_review_viewer *viewer, cli_signs *signs);

#endif
