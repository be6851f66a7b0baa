/* Where each slice and cell sits in a grid of characters. All of it is arithmetic, so a board of a
 * million cells costs no more than a small one.
 *
 * Slices lie in bands. Within a band they lean together, so the lean is paid for once:
 *
 *     layer 1      layer 2          the title
 *    -a-b-c-      -a-b-c-           line 0, the top edge; longer column names stack above it
 *   1\ . . . \   1\ . . . \         line 1
 *    2\ . . . \   2\ . . . \
 *       -------      -------        the bottom edge */
#ifndef RENDER_TERMINAL_LAYOUT_H
#define RENDER_TERMINAL_LAYOUT_H

#include <ndhex/slice.h>

typedef struct {
    const hex_board *board;
    int rows, columns;
    int skew;
    int scale;  /* 1, or 2 for double size. */
    bool tight; /* Titles are short and stand in the bottom edges, which saves a line a band. */
    int label_width; /* Of the row numbers. */
    int letters;     /* In the longest column name. */
    int inside;      /* Width between a slice's left and right edges. */
    int above;       /* Lines of a band above its top edge. */
    int last_line;   /* The bottom edge. */
    int title_x;     /* Negative when a long title starts above the row numbers. */
    int slice_pitch, band_pitch;

    /* A strip is the slices along the third axis, and a block the strips along the fourth. */
    int layers, strips, blocks;
    int per_band; /* Slices of one strip in a band; fewer than `layers` when strips wrap. */
    int blocks_across;
    int block_pitch_x, block_pitch_y;
    int width, height;
} hex_text_layout;

/* A slice's place among the slices. */
typedef struct {
    int across, band;
} hex_text_slot;

/* A character's place in a slice, with the lean taken out. x is 0 just inside the left edge. */
typedef struct {
    uint64_t slice;
    int x, line;
} hex_text_place;

hex_text_layout hex_text_lay_out(const hex_board *board, int width, int height);

/* "layer 2" or "layer 2.1": the numbers that end the names of the slice's cells. */
enum { HEX_TEXT_TITLE_BYTES = 96 };
int hex_text_title(const hex_text_layout *layout, uint64_t slice, char *text);

hex_text_slot hex_text_slot_of(const hex_text_layout *layout, uint64_t slice);
bool hex_text_slice_at(const hex_text_layout *layout, hex_text_slot slot, uint64_t *slice);

bool hex_text_place_at(const hex_text_layout *layout, int x, int y, hex_text_place *place);
void hex_text_locate(const hex_text_layout *layout, hex_cell cell, int *x, int *y);
hex_cell hex_text_step(const hex_text_layout *layout, hex_cell cell, int right, int down);

#endif
