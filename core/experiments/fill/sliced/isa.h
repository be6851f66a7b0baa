/* The part of the fast methods that is compiled once for each instruction set, from kernel.inc.
 * A vector holds one cell of many fills: lane i is fill first + i. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_ISA_H
#define CORE_EXPERIMENTS_FILL_SLICED_ISA_H

#include "core/experiments/fill/colours/colours.h"
#include "core/experiments/fill/sliced/padded_layout.h"

enum { HEX_MAX_LANES = 512 };

/* Where one player's stones go: a vector for each cell of a layout. */
typedef struct {
    const hex_padded_layout *layout;
    void *stones;
} hex_plane;

typedef struct {
    const char *name;
    size_t lanes;

    /* Colours planes[from] .. planes[to - 1], whose layouts list the same cells. `first` is a
     * multiple of `lanes`. */
    void (*generate)(const hex_colours *colours, uint64_t first, const hex_plane *planes, int from,
                     int to);

    /* Sets in `won` the lanes in which the stones join the ends of the layout, and returns whether
     * all are set. It spends no time on lanes that were set already. `reach` is a plane whose
     * padding and last layer are clear, and `marks` has a word for each cell; both are scratch. */
    bool (*flood)(const hex_plane *plane, void *reach, uint64_t *marks, uint64_t *won);

    /* hex_colours_of_tile, for a board that is coloured by tile. */
    uint64_t (*generate_tile)(const hex_colours *colours, uint64_t index, uint64_t tile,
                              int player);
} hex_isa;

extern const hex_isa hex_isa_vaes512;
extern const hex_isa hex_isa_avx512;
extern const hex_isa hex_isa_vaes256;
extern const hex_isa hex_isa_avx2;
extern const hex_isa hex_isa_neon;
extern const hex_isa hex_isa_portable;

/* The instruction sets that run on this machine, fastest first; NULL past the last. */
const hex_isa *hex_isa_at(size_t index);

#endif
