/* Boards: a box of cells, and which cells are neighbours.
 *
 * Axes and coordinates count from 0. Axis 0 numbers the rows and axis 1 the columns; only the
 * notation (notation.h) writes the column first. Cells are numbered with axis 0 running fastest. */
#ifndef NDHEX_BOARD_H
#define NDHEX_BOARD_H

#include <ndhex/limits.h>
#include <ndhex/status.h>

HEX_BEGIN_DECLS

typedef uint64_t hex_cell;
#define HEX_NO_CELL UINT64_MAX

/* Cells and their adjacency. Never changes once created, so threads may share it. */
typedef struct hex_board hex_board;

/* The difference between a cell and one of its neighbours. */
typedef struct {
    uint16_t up;    /* Bit i: the step adds 1 to coordinate i. */
    uint16_t down;  /* Bit i: it subtracts 1. */
    int64_t offset; /* What it adds to a cell's number. */
} hex_step;

/* The faces of the box that a cell lies on. Bit i stands for axis i. */
typedef struct {
    uint16_t low;
    uint16_t high;
} hex_faces;

typedef enum {
    HEX_TILING_NONE,            /* A graph without cell shapes. */
    HEX_TILING_PROJECTED_CUBES, /* Centred on the lattice A_d. */
    HEX_TILING_PERMUTOHEDRA     /* Centred on the lattice A_d*. */
} hex_tiling;

typedef struct {
    size_t struct_size;
    const char *kind; /* "lattice" (the default), "lattice-facet", "gale" or "dual", "custom". */
    int dimensions;
    int extents[HEX_MAX_DIMENSIONS]; /* Cells along each axis. */
    const char *steps; /* For "custom" only, as in "1,0,0 0,1,0": columns first, as users write
                          them. The opposite of each step is added. */
} hex_board_options;

/* The name and a one-line description of kind `index`, or NULL past the last. */
const char *hex_board_kind_name(size_t index);
const char *hex_board_kind_summary(size_t index);

/* Takes memory for the steps alone, however many cells there are. */
hex_status hex_board_create(const hex_board_options *options, hex_board **out, hex_error *err);

/* A board with the adjacency of `model` and other extents, one for each of its axes. */
hex_status hex_board_create_resized(const hex_board *model, const int *extents, hex_board **out,
                                    hex_error *err);

/* The board of the same cells on which all that touch are neighbours: lattice for lattice-facet,
 * and for other kinds an equal board. */
hex_status hex_board_create_touching(const hex_board *model, hex_board **out, hex_error *err);

/* Takes one more reference, to be released with hex_board_free. Safe from any thread. */
hex_board *hex_board_retain(const hex_board *board);
void hex_board_free(hex_board *board);

const char *hex_board_kind(const hex_board *board); /* Never an alias. */
hex_tiling hex_board_tiling(const hex_board *board);
int hex_board_dimensions(const hex_board *board);
int hex_board_extent(const hex_board *board, int axis);
uint64_t hex_board_stride(const hex_board *board, int axis);
uint64_t hex_board_cells(const hex_board *board);

/* The number of pairs of neighbours, or UINT64_MAX when it does not fit. */
uint64_t hex_board_edges(const hex_board *board);

/* True when both have the same kind, extents and steps. */
bool hex_board_equal(const hex_board *a, const hex_board *b);

/* True when the no-draw theorem covers the board for this many players. When it is false, draws
 * may or may not exist. */
bool hex_board_never_drawn(const hex_board *board, int players);

typedef enum {
    HEX_CLASSIC_NOT,
    HEX_CLASSIC_USUAL,   /* b1 touches a2. */
    HEX_CLASSIC_MIRRORED /* a1 touches b2. */
} hex_classic;

/* Whether the graph is that of classic Hex, whatever its kind. Further axes of one cell do not
 * count. */
hex_classic hex_board_classic(const hex_board *board);

/* True when exchanging the two axes takes the board to itself. */
bool hex_board_axes_alike(const hex_board *board, int a, int b);

/* The steps from an inner cell to its neighbours. The last is the opposite of the first, the last
 * but one of the second, and so on. Where they fit, those in the first half lower a cell's number.
 * The array lives as long as the board. */
size_t hex_board_step_count(const hex_board *board);
const hex_step *hex_board_steps(const hex_board *board);
bool hex_board_has_step(const hex_board *board, unsigned up, unsigned down);

/* The cell at these coordinates, or HEX_NO_CELL outside the box. */
hex_cell hex_board_cell_at(const hex_board *board, const int *coordinates);

/* The functions below take cells of the board only. */
void hex_board_coordinates(const hex_board *board, hex_cell cell, int *coordinates);
hex_faces hex_board_faces(const hex_board *board, hex_cell cell);
bool hex_board_adjacent(const hex_board *board, hex_cell a, hex_cell b);

/* Writes the neighbours and returns their number. `out` holds hex_board_step_count cells. */
size_t hex_board_neighbours(const hex_board *board, hex_cell cell, hex_cell *out);

/* True when the step stays on the board, from a cell on these faces. */
static inline bool hex_step_fits(hex_step step, hex_faces faces)
{
    return ((step.up & faces.high) | (step.down & faces.low)) == 0;
}

HEX_END_DECLS

#endif
