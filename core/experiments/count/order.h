/* The order in which a count takes the cells. The frontier is the cells still to come that touch
 * one already taken. Each of them holds one of 32 slots meanwhile, and sets of them are masks. */
#ifndef CORE_EXPERIMENTS_COUNT_ORDER_H
#define CORE_EXPERIMENTS_COUNT_ORDER_H

#include <ndhex/count.h>

#include "base/deadline.h"

/* One cell, and the frontier once it is taken. */
typedef struct {
    hex_cell cell;
    hex_faces faces;
    uint32_t own;      /* The slot that it gives up, if it had one. */
    uint32_t later;    /* Its neighbours. */
    int width;         /* No slot from this one on is in use. */
    hex_faces to_come; /* The faces of the cells beyond the frontier. */
    uint32_t low[HEX_MAX_PLAYERS], high[HEX_MAX_PLAYERS]; /* The slots on each player's faces. */
    uint32_t edges[HEX_MAX_COUNT_FRONTIER];               /* Each slot's neighbours. */
    double done; /* About what share of the work is behind. */
} hex_count_cell;

typedef struct {
    hex_count_cell *cells;
    size_t count;
    double work; /* A rough guess at the states, summed over the cells. */
} hex_count_order;

/* Sweeps the board along the direction that keeps the frontier smallest. Release out->cells with
 * free. A board whose frontier cannot be kept within the slots gets HEX_ERR_TOO_LARGE. */
hex_status hex_count_order_choose(const hex_board *board, hex_count_order *out, hex_error *err);

#endif
