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

/* A longer walk still finds its winner, but leaves the chain or the path empty. */
#define HEX_MAX_WALK_CHAIN_STEPS (1 << 23)
#define HEX_MAX_WALK_PATH_STEPS (1 << 20)

typedef struct {
    size_t struct_size;
    int players;          /* Default: one for each axis. */
    const int8_t *stones; /* The owner of every cell, as from hex_game_stones; none may be empty.
                             Default: the random board that hex_walk_stone describes. */
    uint64_t seed;
    bool keep_chain; /* Without these two, the walk takes no memory from the heap. */
    bool keep_path;
    hex_progress_fn progress;
    void *context;
} hex_walk_options;

/* Release it with hex_walk_result_free. */
typedef struct {
    size_t struct_size;
    int winner;      /* HEX_NO_PLAYER when `progress` stopped the walk. */
    uint64_t steps;  /* The simplices that it passed through. */
    hex_cells chain; /* From the winner's low face to the high, with no cell twice. */
    double *path;    /* The centre of each simplex: one board coordinate for every axis. */
    size_t path_count;
} hex_walk_result;

/* Serves a board that has all the steps of Gale's graph, once some axes are mirrored: "gale" in any
 * dimension and every 2D Hex board. Others get HEX_ERR_UNSUPPORTED. `options` may be NULL. */
hex_status hex_walk(const hex_board *board, const hex_walk_options *options,
                    hex_walk_result *result, hex_error *err);
void hex_walk_result_free(hex_walk_result *result);

/* The owner of a cell on the random board of this seed, for at least one player. */
int hex_walk_stone(uint64_t seed, int players, hex_cell cell);

HEX_END_DECLS

#endif
