/* One diagram while it is being drawn: what the views share. */
#ifndef RENDER_DIAGRAM_DIAGRAM_H
#define RENDER_DIAGRAM_DIAGRAM_H

#include <ndhex/draw.h>

#include "base/error.h"
#include "render/overlay/overlay.h"
#include "render/scene/scene.h"

/* Points between neighbouring hexagons. Every other size is chosen to suit it. */
#define HEX_PITCH 28.0
#define HEX_STONE_RADIUS (0.39 * HEX_PITCH)
#define HEX_COORDINATE_SIZE 10.5

/* A place in the picture. Lines run straight within a panel, and arch from one to another. */
typedef struct {
    hex_point at;
    uint32_t panel;
} hex_place;

typedef struct {
    hex_place place;
    uint32_t move; /* The number of the move that put its stone there, or 0. */
    bool drawn;
    bool in_chain;
} hex_cell_state;

/* Where a view puts a point of the board, whose coordinates may be fractions. */
typedef hex_place (*hex_locate_fn)(const void *view, const double *coordinates);

typedef struct {
    const hex_game *game;
    const hex_board *board;
    const hex_overlay *overlay; /* Never NULL, but it may have no notes. */
    const hex_palette *palette;
    hex_draw_options options; /* With the defaults filled in. */
    hex_scene *scene;         /* NULL for a mesh. */

    int dimensions;
    int first[HEX_MAX_DIMENSIONS]; /* The part that is drawn, counted from 0. */
    int count[HEX_MAX_DIMENSIONS];
    hex_cell *cells; /* The cells of that part, in order. */
    size_t cell_count;

    hex_cell_state *states; /* One for every cell of the board. */
    hex_cells chains[HEX_MAX_PLAYERS];

    char remark[320]; /* What the view has to say under the legend. */
} hex_diagram;

/* Checks the arguments, and works out all but the scene and the places. Close it in either case. */
hex_status hex_diagram_open(hex_diagram *diagram, const hex_game *game, const hex_overlay *overlay,
                            const hex_draw_options *options, const hex_picture_options *picture,
                            hex_error *err);
void hex_diagram_close(hex_diagram *diagram);

/* Gives every drawn cell its place. */
void hex_diagram_place(hex_diagram *diagram, hex_locate_fn locate, const void *view);

const hex_note *hex_diagram_note(const hex_diagram *diagram, hex_cell cell);

/* The player who must join the faces of this axis, or HEX_NO_PLAYER. */
int hex_diagram_face_owner(const hex_diagram *diagram, int axis);

/* The drawn cell that a step leads to, or HEX_NO_CELL. */
hex_cell hex_diagram_step(const hex_diagram *diagram, hex_cell cell, hex_faces faces,
                          hex_step step);

/* "c" for a column, and "3" along any other axis. */
hex_name hex_coordinate_name(int axis, int coordinate);

#endif
