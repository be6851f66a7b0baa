/* Annotations to lay over a diagram (draw.h): marks, labels, arrows, shading and a heat map. */
#ifndef NDHEX_OVERLAY_H
#define NDHEX_OVERLAY_H

#include <ndhex/game.h>

HEX_BEGIN_DECLS

#define HEX_MAX_ANNOTATIONS (1 << 20) /* In one overlay. Each point of a path counts as one. */
#define HEX_MAX_LABEL_BYTES 63
#define HEX_MAX_HEAT_FIELDS (1 << 22) /* In a CSV file. */

/* Holds its own reference to the board, and a copy of all that it is given. */
typedef struct hex_overlay hex_overlay;

typedef enum {
    HEX_MARK_DOT,
    HEX_MARK_CIRCLE,
    HEX_MARK_SQUARE,
    HEX_MARK_TRIANGLE,
    HEX_MARK_CROSS,
    HEX_MARK_STAR
} hex_mark;

typedef enum { HEX_LINK_ARROW, HEX_LINK_LINE, HEX_LINK_DASHED } hex_link_style;

/* The board has at most HEX_MAX_GAME_CELLS cells. */
hex_status hex_overlay_create(const hex_board *board, hex_overlay **out, hex_error *err);
void hex_overlay_free(hex_overlay *overlay);

/* Below, `player` picks the colour; HEX_NO_PLAYER gives a neutral one. A cell holds one mark or
 * label, and one shade: a later one replaces the earlier. */
hex_status hex_overlay_mark(hex_overlay *overlay, hex_cell cell, hex_mark mark, int player,
                            hex_error *err);
hex_status hex_overlay_label(hex_overlay *overlay, hex_cell cell, const char *text, int player,
                             hex_error *err);
hex_status hex_overlay_shade(hex_overlay *overlay, hex_cell cell, int player, hex_error *err);
hex_status hex_overlay_link(hex_overlay *overlay, hex_cell from, hex_cell to, hex_link_style link,
                            int player, hex_error *err);

/* Outlines the cell, and shades its neighbours in every slice: paler where they share no facet. */
hex_status hex_overlay_neighbours(hex_overlay *overlay, hex_cell cell, hex_error *err);

/* A stone that is not on the board yet, drawn paler, as in a numbered line of play. `text` may be
 * NULL. It does not show on a cell that holds a stone. */
hex_status hex_overlay_stone(hex_overlay *overlay, hex_cell cell, int player, const char *text,
                             hex_error *err);

/* A line through `count` points. Each is one board coordinate for every axis, counted from 0; they
 * may be fractions, and lie up to one step outside the box. It ends in an arrowhead. */
hex_status hex_overlay_path(hex_overlay *overlay, const double *coordinates, size_t count,
                            int player, hex_error *err);

/* Gale's walk, as the `count` vertices that it meets: for each, one board coordinate for every
 * axis, up to one step outside the box, and a colour. The first door comes first, with one vertex
 * for each of `players`. Every later vertex completes a simplex, and takes the place of its own
 * colour in the door. `chain` belongs to the last colour, and is shown instead of the game's
 * chains. An overlay holds one walk. */
hex_status hex_overlay_walk(hex_overlay *overlay, int players, const int *coordinates,
                            const int8_t *colours, size_t count, const hex_cells *chain,
                            hex_error *err);

/* Colours the cells by value. `values` holds one for every cell, and NAN leaves a cell plain.
 * `caption`, which may be NULL, names the scale. The scale spans the values, unless `low` is below
 * `high`. */
hex_status hex_overlay_heat(hex_overlay *overlay, const double *values, const char *caption,
                            double low, double high, hex_error *err);

/* Reads a heat map from the content of a CSV file, as spreadsheets save it: rows of a cell and a
 * value, or a grid of values shaped like the board. `values` has room for every cell, and gets NAN
 * where the file has none. `caption`, which may be NULL, receives the heading of the values.
 * Errors name the line. */
hex_status hex_heat_parse(const hex_board *board, const void *data, size_t size, double *values,
                          hex_name *caption, hex_error *err);

HEX_END_DECLS

#endif
