/* 128 games of 2D Hex played out at once from one position, one in each bit of a vector.
 *
 * The board is turned so that the mover, OWN, joins the rows and OTHER the columns. A margin of
 * their stones surrounds it, so edges need no special case. Each empty cell goes to either side by
 * a coin toss, but the two cells of a pair go to different sides: an intrusion on a bridge is
 * always answered. Half the games take the opposite tosses of the other half, to cancel luck. */
#ifndef CORE_SEARCH_EVALUATION_PLAYOUTS_H
#define CORE_SEARCH_EVALUATION_PLAYOUTS_H

#include <stdbool.h>
#include <stdint.h>

enum { HEX_LANES = 128, HEX_MARGIN = 3 };
enum { HEX_OWN, HEX_OTHER, HEX_VACANT };

/* Two lanes are not random, and settle who wins at once: in lane s, side s gets no empty cell. */
#define HEX_STARVED_LANE(side) (UINT64_C(1) << (side))

typedef uint64_t hex_lanes __attribute__((vector_size(HEX_LANES / 8), aligned(HEX_LANES / 8)));

/* Whose coin decides an empty cell. */
typedef struct {
    uint16_t site;
    bool opposite;
} hex_coin;

/* For one cell, in how many games each thing was so. */
typedef struct {
    uint16_t touches[2][2]; /* It touches a side's chain from its low edge, or its high edge. */
    uint16_t saves[2];      /* The side lost, and a stone here would have joined its two chains. */
    uint16_t carries[2];    /* The side won, and its winning group touches the cell. */
    bool wins[2];           /* A stone here joins the side's edges now. */
} hex_playout_tally;

/* Arrays are indexed by site: origin + row * stride + column. */
typedef struct {
    int rows, columns, stride, origin;
    int ring[6];   /* From a site to its neighbours, in order round it. */
    uint8_t *grid; /* HEX_OWN, HEX_OTHER or HEX_VACANT. */
    hex_coin *coins;
    uint16_t *empty; /* The empty sites. */
    int empty_count;

    hex_lanes *stones[2];
    hex_lanes *reach[2][2]; /* A side's stones that are joined to its low edge, or its high edge. */
    hex_playout_tally *tallies;
    int own_wins;
    bool connected[2]; /* Before any stone was added. */
} hex_playouts;

#endif
