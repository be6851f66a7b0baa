/* A game as one HTML file, in which the board can be turned and the moves stepped through. The file
 * works offline, and loads nothing. */
#ifndef NDHEX_PAGE_H
#define NDHEX_PAGE_H

#include <ndhex/draw.h>
#include <ndhex/record.h>

HEX_BEGIN_DECLS

#define HEX_MAX_PAGE_CELLS 4096
#define HEX_MAX_PAGE_SIZE (1 << 23) /* The board's cells times the record's positions. */

/* The page holds every line of `record`, and opens at `game`, which has the record's board and
 * rules. `source` is the record's file name, for the `ndhex draw` command that the page offers.
 * Of the options it reads the title, the camera, `explode`, the focus and the theme. All but the
 * record may be NULL. Release *out with hex_bytes_free. */
hex_status hex_draw_page(const hex_record *record, const hex_game *game, const char *source,
                         const hex_draw_options *options, const hex_picture_options *picture,
                         hex_bytes *out, hex_error *err);

HEX_END_DECLS

#endif
