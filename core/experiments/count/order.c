#include "core/experiments/count/order.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/notation.h>

#include "base/error.h"

/* The states grow about so many times with each further cell of the frontier. */
#define GROWTH 3.0

/* An order sorts the cells by so many directions in turn. */
enum { DIRECTIONS = 3 };

/* The search takes about this many steps between cells, or a tenth of a second. */
#define MOST_WORK 2e7

typedef struct {
    int along[DIRECTIONS][HEX_MAX_DIMENSIONS];
} sweep_directions;

typedef struct {
    int64_t key;
    uint32_t cell;
} ranked_cell;

typedef struct {
    const hex_board *board;
    size_t cells;
    ranked_cell *ranked;
    uint32_t *places;  /* Of each cell in the order. */
    int (*changes)[2]; /* At each place, in the size of the frontier and of the cells it touches. */
    hex_cell *neighbours;
    double *costs; /* Up to and with each place. */
    int widest;
} order_search;

static int by_key(const void *a, const void *b)
{
    int64_t first = ((const ranked_cell *)a)->key;
    int64_t second = ((const ranked_cell *)b)->key;
    return (first > second) - (first < second);
}

static void sort_cells(order_search *search, const sweep_directions *sweep)
{
    for (uint32_t cell = 0; cell < search->cells; cell++) {
        int at[HEX_MAX_DIMENSIONS] = {0};
        hex_board_coordinates(search->board, cell, at);
        int64_t key = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            key *= 2 * HEX_MAX_COUNT_CELLS;
            for (int axis = 0; axis < HEX_MAX_DIMENSIONS; axis++) {
                key += (int64_t)sweep->along[direction][axis] * at[axis];
            }
        }
        search->ranked[cell] = (ranked_cell){key * HEX_MAX_COUNT_CELLS + cell, cell};
    }
    qsort(search->ranked, search->cells, sizeof *search->ranked, by_key);
    for (uint32_t place = 0; place < search->cells; place++) {
        search->places[search->ranked[place].cell] = place;
    }
}

/* What passes from the cells taken to the rest is limited by both sides of the cut. */
static double cost_of(order_search *search, const sweep_directions *sweep)
{
    sort_cells(search, sweep);
    memset(search->changes, 0, search->cells * sizeof *search->changes);
    for (size_t cell = 0; cell < search->cells; cell++) {
        uint32_t own = search->places[cell];
        uint32_t first = own;
        uint32_t last = own;
        for (size_t i = hex_board_neighbours(search->board, cell, search->neighbours); i-- > 0;) {
            uint32_t place = search->places[search->neighbours[i]];
            first = place < first ? place : first;
            last = place > last ? place : last;
        }
        search->changes[first][0]++;
        search->changes[own][0]--;
        search->changes[own][1]++;
        search->changes[last][1]--;
    }
    double cost = 0;
    int ahead = 0;
    int behind = 0;
    search->widest = 0;
    for (size_t place = 0; place < search->cells; place++) {
        ahead += search->changes[place][0];
        behind += search->changes[place][1];
        search->widest = ahead > search->widest ? ahead : search->widest;
        search->costs[place] = cost += pow(GROWTH, (ahead + behind) / 2.0);
    }
    return search->widest > HEX_MAX_COUNT_FRONTIER ? INFINITY : cost;
}

/* The axes come first, and then every vector of 1, 0 and -1. False past the last. */
static bool set_direction(int *along, int dimensions, int number)
{
    int digits = number - dimensions;
    for (int axis = 0; axis < dimensions; axis++, digits /= 3) {
        along[axis] = number < dimensions ? axis == number : 1 - digits % 3;
    }
    return digits <= 0;
}

static sweep_directions find_directions(order_search *search)
{
    int dimensions = hex_board_dimensions(search->board);
    double work = (double)search->cells * (double)(hex_board_step_count(search->board) + 50);
    int tries = (int)fmin(MOST_WORK / DIRECTIONS / work, INT16_MAX);
    sweep_directions best = {0};
    double least = cost_of(search, &best);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        sweep_directions sweep = best;
        for (int number = 0;
             number < tries && set_direction(sweep.along[direction], dimensions, number);
             number++) {
            double cost = cost_of(search, &sweep);
            if (cost < least) {
                least = cost;
                best = sweep;
            }
        }
    }
    return best;
}

static void describe_frontier(const hex_board *board, const hex_cell *holders, uint32_t used,
                              hex_count_cell *out)
{
    for (uint32_t rest = used; rest; rest &= rest - 1) {
        int slot = __builtin_ctz(rest);
        hex_faces faces = hex_board_faces(board, holders[slot]);
        out->width = slot + 1;
        for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
            out->low[player] |= (uint32_t)(faces.low >> player & 1) << slot;
            out->high[player] |= (uint32_t)(faces.high >> player & 1) << slot;
        }
        for (uint32_t others = used; others; others &= others - 1) {
            int other = __builtin_ctz(others);
            out->edges[slot] |= (uint32_t)hex_board_adjacent(board, holders[slot], holders[other])
                                << other;
        }
    }
}

static uint32_t slot_of(const hex_cell *holders, uint32_t used, hex_cell cell)
{
    while (used && holders[__builtin_ctz(used)] != cell) {
        used &= used - 1;
    }
    return used & (0 - used);
}

/* For each place, `to_come` first holds the faces of the cells that come into view there. */
static void give_slots(const order_search *search, hex_count_cell *cells)
{
    hex_cell holders[HEX_MAX_COUNT_FRONTIER] = {0};
    uint32_t used = 0;
    for (size_t place = 0; place < search->cells; place++) {
        hex_count_cell *out = &cells[place];
        out->cell = search->ranked[place].cell;
        out->faces = hex_board_faces(search->board, out->cell);
        out->own = slot_of(holders, used, out->cell);
        out->to_come = out->own ? (hex_faces){0} : out->faces;
        out->done = search->costs[place] / search->costs[search->cells - 1];
        used &= ~out->own;
        for (size_t i = hex_board_neighbours(search->board, out->cell, search->neighbours);
             i-- > 0;) {
            hex_cell next = search->neighbours[i];
            if (search->places[next] > place && !slot_of(holders, used, next)) {
                hex_faces faces = hex_board_faces(search->board, next);
                holders[__builtin_ctz(~used)] = next;
                used |= used + 1;
                out->to_come.low |= faces.low;
                out->to_come.high |= faces.high;
            }
            out->later |= slot_of(holders, used, next);
        }
        describe_frontier(search->board, holders, used, out);
    }
    hex_faces beyond = {0};
    for (size_t place = search->cells; place-- > 0;) {
        hex_faces here = cells[place].to_come;
        cells[place].to_come = beyond;
        beyond = (hex_faces){beyond.low | here.low, beyond.high | here.high};
    }
}

static hex_status choose(order_search *search, hex_count_order *out, hex_error *err)
{
    sweep_directions best = find_directions(search);
    if (isinf(cost_of(search, &best))) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE,
                        "%s is too thick to count: no order was found that keeps at most %d cells "
                        "on the frontier",
                        hex_size_name(search->board).text, HEX_MAX_COUNT_FRONTIER);
    }
    *out = (hex_count_order){calloc(search->cells, sizeof *out->cells), search->cells,
                             search->costs[search->cells - 1]};
    if (!out->cells) {
        return HEX_FAIL_MEMORY(err);
    }
    give_slots(search, out->cells);
    return HEX_OK;
}

hex_status hex_count_order_choose(const hex_board *board, hex_count_order *out, hex_error *err)
{
    *out = (hex_count_order){0};
    if (hex_board_cells(board) > HEX_MAX_COUNT_CELLS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%s has %llu cells; a count takes at most %d",
                        hex_size_name(board).text, (unsigned long long)hex_board_cells(board),
                        HEX_MAX_COUNT_CELLS);
    }
    size_t cells = hex_board_cells(board);
    order_search search = {board,
                           cells,
                           calloc(cells, sizeof *search.ranked),
                           calloc(cells, sizeof *search.places),
                           calloc(cells, sizeof *search.changes),
                           calloc(hex_board_step_count(board) + 1, sizeof *search.neighbours),
                           .costs = calloc(cells, sizeof *search.costs)};
    bool ready =
        search.ranked && search.places && search.changes && search.neighbours && search.costs;
    hex_status status = ready ? choose(&search, out, err) : HEX_FAIL_MEMORY(err);
    free(search.ranked);
    free(search.places);
    free(search.changes);
    free(search.neighbours);
    free(search.costs);
    return status;
}
