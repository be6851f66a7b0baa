/* Gale's constructive proof of the no-draw theorem, as an algorithm.
 *
 * The board is padded with a layer of each player's colour on that player's two faces, and cut into
 * simplices. From a corner, the walk pivots through facets whose vertices hold every colour. It
 * never repeats a simplex, so it comes out at the far face of some player, whose stones along the
 * way form a chain. With fewer players than axes it keeps to the first cell of each spare axis. */
#ifndef NDHEX_WALK_H
#define NDHEX_WALK_H

#include <ndhex/game.h>

HEX_BEGIN_DECLS

/* A longer walk still finds its winner, but leaves the chain, the path or the simplices empty. */
#define HEX_MAX_WALK_CHAIN_STEPS (1 << 23)
#define HEX_MAX_WALK_PATH_STEPS (1 << 20)
#define HEX_MAX_WALK_SIMPLEX_STEPS (1 << 16)

typedef struct {
    size_t struct_size;
    int players;          /* Default: one for each axis. */
    const int8_t *stones; /* The owner of every cell, as from hex_game_stones; none may be empty.
                             Default: the random board that hex_walk_stone describes. */
    uint64_t seed;
    bool keep_chain; /* A walk that keeps nothing takes no memory from the heap. */
    bool keep_path;
    hex_progress_fn progress;
    void *context;
    bool keep_simplices;
} hex_walk_options;

typedef struct {
    int at[HEX_MAX_DIMENSIONS]; /* Board coordinates. The padding lies at -1 and at the extent. */
    int player;                 /* Its colour. */
    hex_cell cell;              /* HEX_NO_CELL in the padding. */
} hex_walk_vertex;

/* Release it with hex_walk_result_free. */
typedef struct {
    size_t struct_size;
    int winner;      /* HEX_NO_PLAYER when `progress` stopped the walk. */
    uint64_t steps;  /* The simplices that it passed through. */
    hex_cells chain; /* From the winner's low face to the high, with no cell twice. */
    double *path;    /* The centre of each simplex: one board coordinate for every axis. */
    size_t path_count;
    /* players + 1 vertices for each simplex. First comes the door by which the walk entered it, in
     * the order of the colours, and last the new vertex. The pivot drops the door's vertex of the
     * new one's colour, and the rest are the next door. The walk ends with a new vertex in the
     * winner's far padding. */
    hex_walk_vertex *simplices;
    size_t simplex_count;
} hex_walk_result;

/* Serves a board whose steps hold a triangulation of the box, which is where hex_board_never_drawn
 * is true. Others get HEX_ERR_UNSUPPORTED, with a message that names a missing edge at which the
 * proof fails. `options` may be NULL. */
hex_status hex_walk(const hex_board *board, const hex_walk_options *options,
                    hex_walk_result *result, hex_error *err);
void hex_walk_result_free(hex_walk_result *result);

/* The owner of a cell on the random board of this seed, for at least one player. */
int hex_walk_stone(uint64_t seed, int players, hex_cell cell);

HEX_END_DECLS

#endif
