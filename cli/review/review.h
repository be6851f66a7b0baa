/* A review on the screen: step through the game, see its mistakes refuted, and try other moves. */
#ifndef CLI_REVIEW_REVIEW_H
#define CLI_REVIEW_REVIEW_H

#include <ndhex/review.h>

#include "cli/screen/screen.h"

/* The people, as hex_review_options takes them, when the record says that they played computers.
 * Else 0, for everybody. */
hex_status cli_review_people(const hex_record *record, const hex_game *game, unsigned *out,
                             hex_error *err);

/* Both return when the user leaves. *play_on is then NULL, or a position to play on from, which the
 * caller frees. */
cli_exit cli_review_browse(cli_screen *screen, const hex_review *review, hex_game **play_on);

/* First reviews the game that the record shows, in the default time. */
cli_exit cli_review(cli_screen *screen, const hex_record *record, hex_game **play_on);

#endif
