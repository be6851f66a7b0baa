/* Diagrams of a position, as pictures or meshes.
 *
 *     hex_draw_file(game, NULL, NULL, NULL, "game.png", &err);
 *
 * Threads may draw at the same time, and share the game and the overlay while they do. */
#ifndef NDHEX_DRAW_H
#define NDHEX_DRAW_H

#include <ndhex/overlay.h>
#include <ndhex/picture.h>
#include <ndhex/slice.h>

HEX_BEGIN_DECLS

#define HEX_MAX_DRAWN_CELLS (1 << 16) /* Cells in the part of the board that is drawn. */
#define HEX_MAX_TITLE_BYTES 1024

typedef enum {
    HEX_VIEW_DEFAULT, /* Slices; the graph for a board without cell shapes; solid for a mesh. */
    HEX_VIEW_SLICES,  /* Every 2D slice, side by side. */
    HEX_VIEW_SOLID,   /* Three axes as polyhedra, or a 2D lattice board as stacked cubes. */
    HEX_VIEW_GRAPH,   /* Stones on the vertices of the grid and its diagonals. */
    HEX_VIEW_CELL,    /* The shape of one cell. */
    HEX_VIEW_STACK    /* The layers as tilted sheets, one above another. */
} hex_view;

typedef enum {
    HEX_SHOW_DEFAULT, /* The stones, or all cells while there are none. */
    HEX_SHOW_ALL,
    HEX_SHOW_STONES,
    HEX_SHOW_CHAIN /* Or the wall. */
} hex_show;

typedef enum {
    HEX_SYMBOLS_DEFAULT, /* With three players or more. */
    HEX_SYMBOLS_ON,
    HEX_SYMBOLS_OFF
} hex_symbols;

/* What changes from one frame to the next. */
typedef enum {
    HEX_MOTION_NONE,
    HEX_MOTION_MOVES, /* Frame n is the position after n moves. */
    HEX_MOTION_TURN,  /* Frame n is the solid, turned by n degrees. */
    HEX_MOTION_WALK   /* Frame n is the overlay's walk after n steps. */
} hex_motion;

typedef struct {
    size_t struct_size;
    hex_view view;
    const char *title;                  /* UTF-8, in any script. */
    const char *names[HEX_MAX_PLAYERS]; /* For the legend. Default: "Player 1" and so on. */
    const char *record; /* The native record that a PNG carries. Default: that of the game. */

    bool hide_coordinates;
    bool hide_legend;
    bool hide_chain;
    bool hide_last_move;
    bool move_numbers;
    hex_symbols symbols; /* Each player's symbol on the stones. */

    /* The part of the board that is drawn: along axis i, the cells from first[i] to last[i],
     * counted from 1. Zero stands for the edge of the board. */
    int first[HEX_MAX_DIMENSIONS];
    int last[HEX_MAX_DIMENSIONS];

    /* The slices view. */
    hex_slicing slicing; /* Default: columns across and rows down. */
    int wrap;            /* Slices in a row, where only one axis tells them apart. */
    bool diamond;        /* The long diagonal lies level, instead of the rows. */
    bool mirror;         /* Left and right change places, after the rotation. */
    double rotation;     /* Degrees, clockwise. */

    /* Views of space, and meshes. */
    bool set_camera;  /* Use the next two instead of the view's own angle. */
    double azimuth;   /* Degrees around the vertical. */
    double elevation; /* Degrees above the horizon, from -90 to 90. */
    double explode;   /* From 0 to 10: 1 doubles the distance between layers. */
    hex_show show;
    bool with_neighbours; /* The cell view adds the cells around the cell. */

    size_t first_number, last_number; /* The moves that move_numbers shows. 0 is no limit. */
    const char *caption;              /* In place of the outcome; as long as a title may be. */
    bool set_focus;                   /* Fade all players but `focus`, and letter its groups. */
    int focus;
    bool explain; /* Show what each face reaches, or the wall's two sides. */

    /* One frame of a sequence. All have the size, layout and camera of the last. */
    hex_motion motion;
    size_t frame;
} hex_draw_options;

/* `overlay`, `options` and `picture` may be NULL. Release *out with hex_bytes_free. */
hex_status hex_draw(const hex_game *game, const hex_overlay *overlay,
                    const hex_draw_options *options, const hex_picture_options *picture,
                    hex_bytes *out, hex_error *err);

/* The same, written with hex_file_write. The extension of `path` picks the format. */
hex_status hex_draw_file(const hex_game *game, const hex_overlay *overlay,
                         const hex_draw_options *options, const hex_picture_options *picture,
                         const char *path, hex_error *err);

HEX_END_DECLS

#endif
