#include "core/search/evaluation/network/inference.h"

#include <math.h>
#include <stdlib.h>

_Static_assert(sizeof(hex_net_cell_inputs) == sizeof(hex_net_row), "rows are one width");

typedef struct {
    const hex_net_arithmetic *arithmetic;
    hex_net_row *rows;
    size_t cells;
    hex_channels board[HEX_POOLS];
} forward_pass;

static hex_net_product with_bias(const hex_channels *matrix, const void *inputs, int input_count,
                                 hex_channels *outputs)
{
    return (hex_net_product){.matrix = matrix,
                             .bias = &matrix[input_count],
                             .inputs = inputs,
                             .input_count = input_count,
                             .outputs = outputs};
}

static void read_board(const forward_pass *pass, const hex_channels *matrix, hex_channels *out)
{
    hex_net_product product = with_bias(matrix, pass->board, HEX_NET_CHANNELS, out);
    pass->arithmetic->multiply(&product, 1);
}

static void update_board(forward_pass *pass, const hex_channels *matrix)
{
    int32_t sums[HEX_NET_CHANNELS];
    pass->arithmetic->pool(pass->rows, pass->cells, sums, &pass->board[HEX_POOL_MAX]);
    const float each = 1 / (float)pass->cells;
    for (int channel = 0; channel < HEX_NET_CHANNELS; channel++) {
        pass->board[HEX_POOL_MEAN].of[channel] = (int16_t)((float)sums[channel] * each);
    }
    hex_net_product product =
        with_bias(matrix, pass->board, HEX_POOLS * HEX_NET_CHANNELS, pass->board);
    product.rectifies = product.adds = true;
    pass->arithmetic->multiply(&product, 1);
}

/* Every stone gets the sum of its group's messages, over the square root of their number. */
static void share_in_group(hex_net_row *rows, const uint16_t *members, size_t size)
{
    int32_t sums[HEX_NET_GROUP_CHANNELS] = {0};
    for (size_t member = 0; member < size; member++) {
        for (int channel = 0; channel < HEX_NET_GROUP_CHANNELS; channel++) {
            sums[channel] += rows[members[member]].messages.of[channel];
        }
    }
    const float scale = 1 / sqrtf((float)size);
    int16_t shared[HEX_NET_GROUP_CHANNELS];
    for (int channel = 0; channel < HEX_NET_GROUP_CHANNELS; channel++) {
        shared[channel] = hex_net_saturate((int32_t)((float)sums[channel] * scale));
    }
    for (size_t member = 0; member < size; member++) {
        for (int channel = 0; channel < HEX_NET_GROUP_CHANNELS; channel++) {
            rows[members[member]].messages.of[channel] = shared[channel];
        }
    }
}

static void embed(forward_pass *pass, const hex_net_embedding *embedding,
                  const hex_net_inputs *inputs)
{
    hex_net_product board =
        with_bias(embedding->board, inputs->board, HEX_NET_BOARD_INPUTS, pass->board);
    board.rectifies = true;
    pass->arithmetic->multiply(&board, 1);
    hex_channels bias;
    read_board(pass, embedding->board_to_cells, &bias);
    hex_net_product cells = {.matrix = embedding->cells,
                             .bias = &bias,
                             .inputs = inputs->cells,
                             .input_count = inputs->cell_input_count,
                             .outputs = &pass->rows->state,
                             .rectifies = true};
    pass->arithmetic->multiply(&cells, pass->cells);
}

/* The hidden units take the place of the messages. */
static void update_cells(const forward_pass *pass, const hex_net_layer *layer)
{
    hex_channels bias;
    read_board(pass, layer->board_to_cells, &bias);
    hex_net_product hidden = {.matrix = layer->hidden,
                              .bias = &bias,
                              .inputs = pass->rows,
                              .input_count = 2 * HEX_NET_CHANNELS,
                              .outputs = &pass->rows->messages,
                              .rectifies = true};
    pass->arithmetic->multiply(&hidden, pass->cells);
    hex_net_product update =
        with_bias(layer->update, &pass->rows->messages, HEX_NET_CHANNELS, &pass->rows->state);
    update.adds = true;
    pass->arithmetic->multiply(&update, pass->cells);
}

hex_net_pass *hex_net_pass_create(const hex_net_graph *graph)
{
    return aligned_alloc(_Alignof(hex_net_pass),
                         sizeof(hex_net_pass) + graph->cells * sizeof(hex_net_row));
}

void hex_net_run(hex_net_pass *pass, const hex_net_inputs *inputs,
                 const hex_net_arithmetic *arithmetic)
{
    const hex_net_graph *graph = inputs->graph;
    const hex_net *net = graph->net;
    forward_pass forward = {.arithmetic = arithmetic, .rows = pass->rows, .cells = graph->cells};
    embed(&forward, &net->embeddings[graph->family], inputs);
    for (int layer = 0; layer < HEX_NET_LAYERS; layer++) {
        update_board(&forward, net->layers[layer].board);
        arithmetic->pass_messages(pass->rows, graph->cells, graph->starts, graph->links,
                                  inputs->view->step_weights[layer]);
        for (size_t group = 0, first = 0; group < inputs->group_count; group++) {
            share_in_group(pass->rows, inputs->members + first, inputs->group_ends[group] - first);
            first = inputs->group_ends[group];
        }
        update_cells(&forward, &net->layers[layer]);
    }
    update_board(&forward, net->board);
    read_board(&forward, net->value, &pass->value);
    read_board(&forward, net->policy, &pass->policy);
}

float hex_net_policy_logit(const hex_net_pass *pass, uint32_t cell)
{
    uint32_t sum = 0;
    for (int channel = 0; channel < HEX_NET_CHANNELS; channel++) {
        sum += (uint32_t)(pass->rows[cell].state.of[channel] * pass->policy.of[channel]);
    }
    return (float)(int32_t)sum / (1 << 2 * HEX_NET_VALUE_BITS);
}

float hex_net_value_logit(const hex_net_pass *pass, int role)
{
    return (float)pass->value.of[role] / (1 << HEX_NET_VALUE_BITS);
}
