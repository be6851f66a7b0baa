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

/* Past this many points of the scene to a printed point, numbers on stones are under 6 pt. */
#define HEX_LEGIBLE_UNIT 2.1

/* A place in the picture. Lines run straight within a panel, which is one slice or one stack. */
typedef struct {
    hex_point at;
    uint32_t panel;
} hex_place;

typedef enum { HEX_REACH_NONE, HEX_REACH_FIRST_FACE, HEX_REACH_LAST_FACE } hex_reach_side;

typedef struct {
    hex_place place;
    uint32_t move;  /* The number of the move that put its stone there, or 0. */
    uint32_t order; /* Its place in a chain that is numbered, from 1, or 0. */
    uint32_t group; /* Among the groups of the player in focus, from 1, or 0. */
    uint8_t side;   /* A hex_reach_side. */
    bool drawn;
    bool in_chain; /* Or in the wall. */
    bool faded;
    bool crossed; /* A stone that stops the explained player, or a hole in the wall. */
} hex_cell_state;

typedef enum { HEX_EXPLAIN_NOTHING, HEX_EXPLAIN_REACH, HEX_EXPLAIN_WALL } hex_explanation;

/* What is settled when a diagram is first drawn, and then holds for every frame. */
typedef struct {
    double page_width;  /* In printed points; 0 for a picture of natural size. */
    double font_points; /* 0 lets the legend's text grow with the picture. */
    double unit;        /* Points of the scene to a printed point. */
    int wrap;
    int panel_columns; /* Copies of the board side by side. */
    int tag_lines;     /* Under each slice. */
    bool stones_bear_text;
    bool has_camera;
    double azimuth, elevation;
    hex_explanation explanation;
    bool chain_alone;       /* A solid shrinks the stones around its chain. */
    hex_box board_box, box; /* Of the board, and of the whole picture. */
} hex_figure_layout;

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
    hex_cells wall;
    hex_cells contacts;   /* Pairs of stones that touch, but are not neighbours. */
    bool has_contacts;    /* For any player. */
    uint32_t group_count; /* Of the player in focus. */
    bool chain_is_group;  /* The first of them holds a chain, and needs no letter. */
    int explained;        /* The player whose reach is being drawn, or HEX_NO_PLAYER. */
    bool continues_row;   /* An earlier copy of the board has the labels that they share. */
    size_t walk_steps;    /* How much of the overlay's walk is shown. */
    hex_game *rewound;    /* Owns `game` in an earlier frame. */

    hex_figure_layout layout;
    bool settled;   /* The layout is that of the last frame, and stays. */
    bool measuring; /* Only the size matters, so lines need no routes. */
    double tilt;    /* The height of a stone over its width. */

    char remark[320]; /* What the view has to say under the legend. */
} hex_diagram;

/* Checks the arguments, and works out all but the scene and the places. Close it in either case. */
hex_status hex_diagram_open(hex_diagram *diagram, const hex_game *game, const hex_overlay *overlay,
                            const hex_draw_options *options, const hex_picture_options *picture,
                            hex_error *err);
void hex_diagram_close(hex_diagram *diagram);

/* Whether the options name a frame before the last, and the way back to it. */
bool hex_diagram_is_earlier_frame(const hex_diagram *diagram);
hex_status hex_diagram_rewind(hex_diagram *diagram, hex_error *err);

/* The size of the legend's text on a page, and of coordinates and other small text anywhere. */
double hex_diagram_text_size(const hex_diagram *diagram);
double hex_diagram_small_size(const hex_diagram *diagram);

/* The width in the scene that a page holds while the stones can be read; or INFINITY. */
double hex_diagram_room(const hex_diagram *diagram);

void hex_diagram_remark(hex_diagram *diagram, const char *format, ...) HEX_PRINTF(2, 3);

void hex_diagram_coordinates(const hex_diagram *diagram, hex_cell cell,
                             double coordinates[HEX_MAX_DIMENSIONS]);

/* Gives every drawn cell its place. */
void hex_diagram_place(hex_diagram *diagram, hex_locate_fn locate, const void *view);

const hex_note *hex_diagram_note(const hex_diagram *diagram, hex_cell cell);

/* True when the overlay's walk is drawn as tetrahedra, and not as a line over the cells. */
bool hex_diagram_shows_simplices(const hex_diagram *diagram);

/* The player who must join the faces of this axis, or HEX_NO_PLAYER. */
int hex_diagram_face_owner(const hex_diagram *diagram, int axis);

/* The drawn cell that a step leads to, or HEX_NO_CELL. */
hex_cell hex_diagram_step(const hex_diagram *diagram, hex_cell cell, hex_faces faces,
                          hex_step step);

/* "c" for a column, and "3" along any other axis. */
hex_name hex_coordinate_name(int axis, int coordinate);

#endif
