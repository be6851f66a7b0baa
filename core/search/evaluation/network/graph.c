#include "core/search/evaluation/network/graph.h"

#include <stdlib.h>
#include <string.h>

enum {
    LENGTHS = 3,
    FIRST_LENGTH = 1,
    FIRST_SLOPE = FIRST_LENGTH + LENGTHS,
    FIRST_DIRECTION = FIRST_SLOPE + 2
};

/* An inner cell's messages add up to about this many times their mean, on any board. */
enum { MESSAGE_GAIN = 3, FEWEST_STEPS = 6 };

bool hex_net_fits(const hex_board *board, const hex_rules *rules)
{
    return rules->players <= HEX_NET_ROLES && hex_board_cells(board) <= HEX_NET_MOST_CELLS &&
           hex_board_step_count(board) <= HEX_NET_MOST_STEPS &&
           hex_board_edges(board) <= HEX_NET_MOST_EDGES;
}

static void describe_step(const hex_net_graph *graph, const hex_net_view *view, hex_step step,
                          int16_t *inputs)
{
    int steps = graph->steps > FEWEST_STEPS ? (int)graph->steps : FEWEST_STEPS;
    int16_t present = (int16_t)((MESSAGE_GAIN << HEX_NET_STEP_BITS) / steps);
    int length = __builtin_popcount(step.up | step.down);
    inputs[0] = present;
    inputs[FIRST_LENGTH + (length < LENGTHS ? length : LENGTHS) - 1] = present;
    int slope = __builtin_popcount(step.up) - __builtin_popcount(step.down);
    inputs[FIRST_SLOPE] = (int16_t)(present * (slope > 0));
    inputs[FIRST_SLOPE + 1] = (int16_t)(present * (slope < 0));
    for (int role = 0; role < (graph->family == HEX_FAMILY_WALL ? 1 : graph->players); role++) {
        int axis = view->players[role];
        inputs[FIRST_DIRECTION + 2 * role] = (int16_t)(present * (step.up >> axis & 1));
        inputs[FIRST_DIRECTION + 2 * role + 1] = (int16_t)(present * (step.down >> axis & 1));
    }
}

static void weigh_step(const hex_channels *lines, const int16_t *inputs, hex_channels *weights)
{
    for (int channel = 0; channel < HEX_NET_CHANNELS; channel++) {
        int64_t sum = 1 << (HEX_NET_STORED_BITS - 1);
        for (int input = 0; input < HEX_NET_STEP_INPUTS; input++) {
            sum += inputs[input] * lines[input].of[channel];
        }
        weights->of[channel] = hex_net_saturate((int32_t)(sum >> HEX_NET_STORED_BITS));
    }
}

/* The step in the mirror image that reverses an axis. */
static hex_step mirror(hex_step step, int axis)
{
    int moved = (step.up | step.down) & 1 << axis;
    step.up = (uint16_t)(step.up ^ moved);
    step.down = (uint16_t)(step.down ^ moved);
    return step;
}

/* 2D Hex always looks as it does in its usual coordinates, like the games of planar.h. */
static void set_up_view(hex_net_graph *graph, const hex_board *board, int mover)
{
    const hex_net_embedding *embedding = &graph->net->embeddings[graph->family];
    const bool mirrored =
        graph->family == HEX_FAMILY_PLANAR && hex_board_classic(board) == HEX_CLASSIC_MIRRORED;
    hex_net_view *view = &graph->views[mover];
    for (int role = 0; role < graph->players; role++) {
        view->players[role] = (mover + role) % graph->players;
    }
    for (size_t index = 0; index < graph->steps; index++) {
        hex_step step = hex_board_steps(board)[index];
        describe_step(graph, view, mirrored ? mirror(step, !mover) : step,
                      view->step_inputs[index]);
        for (int layer = 0; layer < HEX_NET_LAYERS; layer++) {
            weigh_step(embedding->steps[layer], view->step_inputs[index],
                       &view->step_weights[layer][index]);
        }
    }
}

static void link_cell(hex_net_graph *graph, const hex_board *board, uint32_t cell)
{
    const hex_step *steps = hex_board_steps(board);
    const hex_faces faces = hex_board_faces(board, cell);
    uint32_t used = graph->starts[cell];
    for (size_t step = 0; step < graph->steps; step++) {
        if (hex_step_fits(steps[step], faces)) {
            graph->links[used++] =
                (hex_net_link){(uint16_t)(cell + steps[step].offset), (uint16_t)step};
        }
    }
    graph->starts[cell + 1] = used;

    hex_net_place *place = &graph->places[cell];
    int degree = (int)(used - graph->starts[cell]);
    place->degree = (int16_t)(3 * HEX_NET_ONE * degree / (int)(graph->steps + 1) - 2 * HEX_NET_ONE);
    place->sides = (int16_t)(HEX_NET_ONE / 2 * __builtin_popcount((faces.low | faces.high) >> 1));
    int coordinates[HEX_MAX_DIMENSIONS];
    hex_board_coordinates(board, cell, coordinates);
    for (int axis = 0; axis < graph->players; axis++) {
        int extent = hex_board_extent(board, axis);
        place->heights[axis] =
            (int16_t)(HEX_NET_ONE * (2 * coordinates[axis] + 1 - extent) / extent);
    }
}

hex_net_graph *hex_net_graph_create(const hex_board *board, const hex_rules *rules,
                                    hex_family family, const hex_net *net)
{
    hex_net_graph *graph = aligned_alloc(_Alignof(hex_net_graph), sizeof *graph);
    if (!graph) {
        return NULL;
    }
    memset(graph, 0, sizeof *graph);
    graph->net = net;
    graph->family = family;
    graph->players = rules->players;
    graph->cells = (uint32_t)hex_board_cells(board);
    graph->steps = hex_board_step_count(board);
    graph->starts = calloc(graph->cells + 1, sizeof *graph->starts);
    graph->links = calloc(2 * hex_board_edges(board) + 1, sizeof *graph->links);
    graph->places = calloc(graph->cells, sizeof *graph->places);
    if (!graph->starts || !graph->links || !graph->places) {
        hex_net_graph_free(graph);
        return NULL;
    }
    for (uint32_t cell = 0; cell < graph->cells; cell++) {
        link_cell(graph, board, cell);
    }
    for (int mover = 0; mover < (family == HEX_FAMILY_WALL ? 1 : graph->players); mover++) {
        set_up_view(graph, board, mover);
    }
    return graph;
}

void hex_net_graph_free(hex_net_graph *graph)
{
    if (graph) {
        free(graph->starts);
        free(graph->links);
        free(graph->places);
        free(graph);
    }
}
