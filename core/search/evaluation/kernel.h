/* The playouts of 2D Hex, compiled once for each instruction set. All builds give the
 * same results, bit for bit. */
#ifndef CORE_SEARCH_EVALUATION_KERNEL_H
#define CORE_SEARCH_EVALUATION_KERNEL_H

#include "core/search/evaluation/playouts.h"

typedef struct {
    /* Plays the games that `playouts` describes, and fills in its results. */
    void (*play_out)(hex_playouts *playouts, uint64_t seed);
} hex_search_kernel;

extern const hex_search_kernel hex_search_kernel_portable;
extern const hex_search_kernel hex_search_kernel_avx2;

/* The fastest that this machine runs. */
const hex_search_kernel *hex_search_kernel_best(void);

#endif
