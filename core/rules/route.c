#include "core/rules/route.h"

#include <stdlib.h>
#include <string.h>

enum { WALL_PLAYER = 1 };
#define NONE UINT32_MAX

bool hex_route_init(hex_route *route, const hex_board *board)
{
    size_t cells = (size_t)hex_board_cells(board);
    *route = (hex_route){
        .board = board,
        .on_route = calloc(cells, sizeof *route->on_route),
        .route = calloc(cells, sizeof *route->route),
        .came_from = malloc(cells * sizeof *route->came_from),
        .next_waiting = calloc(cells, sizeof *route->next_waiting),
        .row_stacks = calloc((size_t)hex_board_extent(board, 0), sizeof *route->row_stacks),
        .seen = calloc(cells, sizeof *route->seen),
    };
    if (route->came_from) {
        memset(route->came_from, 0xff, cells * sizeof *route->came_from);
    }
    return route->on_route && route->route && route->came_from && route->next_waiting &&
           route->row_stacks && route->seen;
}

void hex_route_release(hex_route *route)
{
    free(route->on_route);
    free(route->route);
    free(route->came_from);
    free(route->next_waiting);
    free(route->row_stacks);
    free(route->seen);
}

void hex_route_block(hex_route *route, hex_cell cell)
{
    route->intact &= !route->on_route[cell];
}

/* Queues a cell if it is open and new, and returns its row; else 0. */
static uint32_t reach(hex_route *route, const int8_t *stones, uint32_t cell, uint32_t from)
{
    if (stones[cell] == WALL_PLAYER || route->came_from[cell] != NONE) {
        return 0;
    }
    uint32_t row = cell % (uint32_t)hex_board_extent(route->board, 0);
    route->came_from[cell] = from;
    route->seen[route->seen_count++] = cell;
    route->next_waiting[cell] = route->row_stacks[row];
    route->row_stacks[row] = cell;
    return row;
}

/* Always goes on from the furthest row, so an open board costs little more than the route.
 * Returns a cell of the last row, or NONE with every stack empty. */
static uint32_t search_from(hex_route *route, const int8_t *stones, uint32_t start)
{
    const hex_step *steps = hex_board_steps(route->board);
    size_t step_count = hex_board_step_count(route->board);
    for (int64_t row = reach(route, stones, start, start); row >= 0;) {
        uint32_t cell = route->row_stacks[row];
        if (cell == NONE) {
            row--;
            continue;
        }
        route->row_stacks[row] = route->next_waiting[cell];
        hex_faces faces = hex_board_faces(route->board, cell);
        if (faces.high & 1) {
            return cell;
        }
        for (size_t i = 0; i < step_count; i++) {
            if (hex_step_fits(steps[i], faces)) {
                uint32_t reached = reach(route, stones, (uint32_t)(cell + steps[i].offset), cell);
                row = reached > row ? reached : row;
            }
        }
    }
    return NONE;
}

static void keep_route(hex_route *route, uint32_t end)
{
    while (route->length > 0) {
        route->on_route[route->route[--route->length]] = false;
    }
    for (uint32_t cell = end; !route->on_route[cell]; cell = route->came_from[cell]) {
        route->on_route[cell] = true;
        route->route[route->length++] = cell;
    }
    route->intact = true;
}

bool hex_route_exists(hex_route *route, const int8_t *stones)
{
    if (route->intact) {
        return true;
    }
    uint32_t rows = (uint32_t)hex_board_extent(route->board, 0);
    uint32_t cells = (uint32_t)hex_board_cells(route->board);
    memset(route->row_stacks, 0xff, rows * sizeof *route->row_stacks);
    /* Start where the last route did: the cells before it are likely to be blocked still. */
    uint32_t first = route->length > 0 ? route->route[route->length - 1] : 0;
    for (uint32_t i = 0; i < cells && !route->intact; i += rows) {
        uint32_t end = search_from(route, stones, (first + i) % cells);
        if (end != NONE) {
            keep_route(route, end);
        }
    }
    while (route->seen_count > 0) {
        route->came_from[route->seen[--route->seen_count]] = NONE;
    }
    return route->intact;
}
