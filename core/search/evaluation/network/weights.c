#include "core/search/evaluation/network/weights.h"

#include <stdlib.h>
#include <string.h>

static const int16_t learned[] = {
#include "core/search/evaluation/network/weights.inc"
};

_Static_assert(sizeof learned == sizeof(hex_net), "the weights are of this network");
_Static_assert(HEX_NET_STORED_BITS == HEX_NET_VALUE_BITS, "a bias is used as it is stored");

static void pair_lines(hex_channels *matrix, size_t bytes)
{
    const int scale = 1 << (HEX_NET_WEIGHT_BITS - HEX_NET_STORED_BITS);
    for (size_t line = 0; line + 1 < bytes / sizeof *matrix; line += 2) {
        int16_t pairs[HEX_NET_CHANNELS][2];
        for (int output = 0; output < HEX_NET_CHANNELS; output++) {
            int16_t *pair = pairs[hex_net_place_of(output)];
            pair[0] = hex_net_saturate(matrix[line].of[output] * scale);
            pair[1] = hex_net_saturate(matrix[line + 1].of[output] * scale);
        }
        memcpy(&matrix[line], pairs, sizeof pairs);
    }
}

hex_net *hex_net_load(const void *stored)
{
    hex_net *net = aligned_alloc(_Alignof(hex_net), sizeof *net);
    if (!net) {
        return NULL;
    }
    memcpy(net, stored ? stored : learned, sizeof *net);
    for (int family = 0; family < HEX_FAMILIES; family++) {
        hex_net_embedding *embedding = &net->embeddings[family];
        pair_lines(embedding->cells, sizeof embedding->cells);
        pair_lines(embedding->board, sizeof embedding->board);
        pair_lines(embedding->board_to_cells, sizeof embedding->board_to_cells);
    }
    for (hex_net_layer *layer = net->layers; layer < net->layers + HEX_NET_LAYERS; layer++) {
        pair_lines(layer->board, sizeof layer->board);
        pair_lines(layer->board_to_cells, sizeof layer->board_to_cells);
        pair_lines(layer->hidden, sizeof layer->hidden);
        pair_lines(layer->update, sizeof layer->update);
    }
    pair_lines(net->board, sizeof net->board);
    pair_lines(net->value, sizeof net->value);
    pair_lines(net->policy, sizeof net->policy);
    return net;
}
