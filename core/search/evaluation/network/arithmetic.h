/* The hot loops of the network: plain, and for each instruction set. All give the same
 * results, bit for bit. Sums of products wrap, and everything else saturates. */
#ifndef CORE_SEARCH_EVALUATION_NETWORK_ARITHMETIC_H
#define CORE_SEARCH_EVALUATION_NETWORK_ARITHMETIC_H

#include <stdbool.h>
#include <stddef.h>

#include "core/search/evaluation/network/weights.h"

/* Every row here is two hex_channels wide: a cell's state, then room for its messages. */
typedef struct {
    hex_channels state, messages;
} hex_net_row;

/* Matrix times inputs, plus bias, for each of `rows` rows of inputs and of outputs. */
typedef struct {
    const hex_channels *matrix;
    const hex_channels *bias;
    const void *inputs; /* Of int16_t. */
    int input_count;    /* Even. */
    hex_channels *outputs;
    bool rectifies; /* Negative results become zero. */
    bool adds;      /* Results are added to the outputs. */
} hex_net_product;

/* A cell's neighbour, and the step that leads there. */
typedef struct {
    uint16_t cell, step;
} hex_net_link;

typedef struct {
    /* Rows of inputs and of outputs are a hex_net_row apart. */
    void (*multiply)(const hex_net_product *product, size_t rows);
    /* Sets a cell's messages to the sum of its neighbours' states, each times its step's weights.
     * Its links are those from starts[cell] up to starts[cell + 1]. */
    void (*pass_messages)(hex_net_row *rows, size_t cells, const uint32_t *starts,
                          const hex_net_link *links, const hex_channels *step_weights);
    /* The sum and the maximum of each channel of the states. */
    void (*pool)(const hex_net_row *rows, size_t cells, int32_t *sums, hex_channels *maxima);
} hex_net_arithmetic;

extern const hex_net_arithmetic hex_net_arithmetic_plain;
extern const hex_net_arithmetic hex_net_arithmetic_avx2;
extern const hex_net_arithmetic hex_net_arithmetic_avx512;

/* Those that this machine runs, the fastest first and the plain one last; then NULL. */
const hex_net_arithmetic *hex_net_arithmetic_at(size_t index);

#endif
