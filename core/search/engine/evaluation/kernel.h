/* The two hot loops of the evaluation, compiled once for each instruction set. All builds give the
 * same results, bit for bit. */
#ifndef CORE_SEARCH_ENGINE_EVALUATION_KERNEL_H
#define CORE_SEARCH_ENGINE_EVALUATION_KERNEL_H

#include "core/search/engine/evaluation/network.h"
#include "core/search/engine/evaluation/playouts.h"

typedef struct {
    /* Plays the games that `playouts` describes, and fills in its results. */
    void (*play_out)(hex_playouts *playouts, uint64_t seed);
    void (*run_net)(const hex_net *net, const hex_net_input *inputs, size_t count,
                    hex_net_output *outputs);
} hex_search_kernel;

extern const hex_search_kernel hex_search_kernel_portable;
extern const hex_search_kernel hex_search_kernel_avx2;

/* The fastest that this machine runs. */
const hex_search_kernel *hex_search_kernel_best(void);

#endif
