/* VAES speeds up the colours alone, so the flood is that of the avx512 kernel. */
#include "core/experiments/fill/sliced/isa.h"

#ifdef __x86_64__
#define VECTOR_BYTES 64
#include "core/experiments/fill/sliced/deal.h"

static bool flood(const hex_plane *plane, void *reach, uint64_t *marks, uint64_t *won)
{
    return hex_isa_avx512.flood(plane, reach, marks, won);
}

const hex_isa hex_isa_vaes512 = {
    .name = "vaes512", .lanes = LANES, .deal = deal, .flood = flood, .deal_tile = deal_tile};
#endif
