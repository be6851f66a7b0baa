/* The weights of the network, which passes messages along a board's own steps.
 * python/trainer/network.py is the same network in PyTorch.
 *
 * It works in 16-bit fixed point, which gives one result on every machine, and twice the speed of
 * floating point. */
#ifndef CORE_SEARCH_EVALUATION_NETWORK_WEIGHTS_H
#define CORE_SEARCH_EVALUATION_NETWORK_WEIGHTS_H

#include <stdint.h>

enum {
    HEX_NET_CHANNELS = 32,
    HEX_NET_GROUP_CHANNELS = 16, /* The first of them, whose messages a group shares. */
    HEX_NET_LAYERS = 5,
    HEX_NET_ROLES = 4,
    HEX_NET_CELL_INPUTS = 44,
    HEX_NET_BOARD_INPUTS = 64,
    HEX_NET_STEP_INPUTS = 14
};

/* Each kind of game has its own inputs: 2D Hex, chains that race, and a chain against a wall. */
typedef enum { HEX_FAMILY_PLANAR, HEX_FAMILY_RACE, HEX_FAMILY_WALL, HEX_FAMILIES } hex_family;

/* Bits after the point. */
enum {
    HEX_NET_STORED_BITS = 9,  /* Of every weight as the trainer writes it. */
    HEX_NET_VALUE_BITS = 9,   /* Of inputs, biases and all that is computed. */
    HEX_NET_WEIGHT_BITS = 12, /* Of a matrix. */
    HEX_NET_STEP_BITS = 14    /* Of the weights of one step. */
};

enum { HEX_NET_ONE = 1 << HEX_NET_VALUE_BITS };

typedef struct {
    _Alignas(64) int16_t of[HEX_NET_CHANNELS];
} hex_channels;

/* What the whole board keeps, followed by what it learns from its cells. */
enum { HEX_POOL_STATE, HEX_POOL_MEAN, HEX_POOL_MAX, HEX_POOLS };

/* A matrix has a line for each input. One with a line more ends with its bias. */
typedef struct {
    hex_channels cells[HEX_NET_CELL_INPUTS];
    hex_channels board[HEX_NET_BOARD_INPUTS + 1];
    hex_channels board_to_cells[HEX_NET_CHANNELS + 1];
    hex_channels steps[HEX_NET_LAYERS][HEX_NET_STEP_INPUTS];
} hex_net_embedding;

typedef struct {
    hex_channels board[HEX_POOLS * HEX_NET_CHANNELS + 1];
    hex_channels board_to_cells[HEX_NET_CHANNELS + 1];
    hex_channels hidden[2 * HEX_NET_CHANNELS]; /* From a cell's state, and its messages. */
    hex_channels update[HEX_NET_CHANNELS + 1];
} hex_net_layer;

typedef struct {
    hex_net_embedding embeddings[HEX_FAMILIES];
    hex_net_layer layers[HEX_NET_LAYERS];
    hex_channels board[HEX_POOLS * HEX_NET_CHANNELS + 1];
    hex_channels value[HEX_NET_CHANNELS + 1];  /* Gives a logit for each role. */
    hex_channels policy[HEX_NET_CHANNELS + 1]; /* Gives the weights of a cell's logit. */
} hex_net;

/* A network that is ready to run, from its lines as the trainer writes them, or from the built-in
 * ones for NULL. Release it with free. NULL when memory runs out. */
hex_net *hex_net_load(const void *stored);

/* A loaded matrix holds two lines at a time, as a pair of weights for each output. The outputs lie
 * in the order that packing two vectors of sums puts right. */
static inline int hex_net_place_of(int output)
{
    return (output & 4) * 4 + output / 8 * 4 + output % 4;
}

static inline int16_t hex_net_saturate(int32_t value)
{
    value = value < INT16_MIN ? INT16_MIN : value;
    return (int16_t)(value > INT16_MAX ? INT16_MAX : value);
}

#endif
