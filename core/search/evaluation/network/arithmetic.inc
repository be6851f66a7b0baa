/* The vector arithmetic. Define ARITHMETIC as its name, `lanes` as the type of a vector, OP(name) as
 * the intrinsic for it and BLOCK as the rows that fit the registers, and include this once. */
#include <string.h>

#define UNROLLED _Pragma("GCC unroll 16")

/* In a loop, gcc copies a sum at every step unless it has the type of its additions. */
typedef uint32_t sum_lanes __attribute__((vector_size(sizeof(lanes))));

enum { PARTS = sizeof(hex_channels) / sizeof(lanes) };

static inline lanes *parts_of(hex_channels *channels)
{
    return (lanes *)channels->of;
}

static inline lanes part_of(const hex_channels *channels, int part)
{
    return ((const lanes *)channels->of)[part];
}

static inline __attribute__((always_inline)) void multiply_block(const hex_net_product *product,
                                                                 size_t first, const int rows)
{
    const char *inputs = (const char *)product->inputs + first * sizeof(hex_net_row);
    sum_lanes sums[BLOCK][2 * PARTS];
    UNROLLED
    for (int at = 0; at < rows * 2 * PARTS; at++) {
        sums[at / (2 * PARTS)][at % (2 * PARTS)] = (sum_lanes){0} + (1U << (HEX_NET_WEIGHT_BITS - 1));
    }
    const hex_channels *end = product->matrix + product->input_count;
    for (const hex_channels *lines = product->matrix; lines < end; lines += 2, inputs += 4) {
        lanes pairs[BLOCK];
        UNROLLED
        for (int row = 0; row < rows; row++) {
            int32_t pair;
            memcpy(&pair, inputs + (size_t)row * sizeof(hex_net_row), sizeof pair);
            pairs[row] = OP(set1_epi32)(pair);
        }
        UNROLLED
        for (int at = 0; at < 2 * PARTS; at++) {
            lanes weights = ((const lanes *)lines)[at];
            __asm__("" : "+v"(weights)); /* Loaded once, and not for each row. */
            UNROLLED
            for (int row = 0; row < rows; row++) {
                sums[row][at] += (sum_lanes)OP(madd_epi16)(pairs[row], weights);
            }
        }
    }
    const lanes least = OP(set1_epi16)(product->rectifies ? 0 : INT16_MIN);
    UNROLLED
    for (int row = 0; row < rows; row++) {
        lanes *outputs = parts_of(&product->outputs[2 * (first + (size_t)row)]);
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            lanes value = OP(packs_epi32)(OP(srai_epi32)((lanes)sums[row][part], HEX_NET_WEIGHT_BITS),
                                          OP(srai_epi32)((lanes)sums[row][PARTS + part], HEX_NET_WEIGHT_BITS));
            value = OP(max_epi16)(OP(adds_epi16)(value, part_of(product->bias, part)), least);
            outputs[part] = product->adds ? OP(adds_epi16)(outputs[part], value) : value;
        }
    }
}

static void multiply(const hex_net_product *product, size_t rows)
{
    const hex_net_product own = *product; /* The outputs cannot alias a copy. */
    size_t row = 0;
    for (; row + BLOCK <= rows; row += BLOCK) {
        multiply_block(&own, row, BLOCK);
    }
    for (; row < rows; row++) {
        multiply_block(&own, row, 1);
    }
}

static void pass_messages(hex_net_row *rows, size_t cells, const uint32_t *starts,
                          const hex_net_link *links, const hex_channels *step_weights)
{
    for (size_t cell = 0; cell < cells; cell++) {
        lanes halves[PARTS] = {0};
        const hex_net_link *end = links + starts[cell + 1];
        for (const hex_net_link *link = links + starts[cell]; link < end; link++) {
            UNROLLED
            for (int part = 0; part < PARTS; part++) {
                lanes half = OP(mulhrs_epi16)(part_of(&rows[link->cell].state, part),
                                              part_of(&step_weights[link->step], part));
                halves[part] = OP(adds_epi16)(halves[part], half);
            }
        }
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            parts_of(&rows[cell].messages)[part] = OP(adds_epi16)(halves[part], halves[part]);
        }
    }
}

static void pool(const hex_net_row *rows, size_t cells, int32_t *sums, hex_channels *maxima)
{
    enum { PAIRS = sizeof(lanes) / sizeof(int32_t) };
    for (int part = 0; part < PARTS; part++) {
        lanes even = {0};
        lanes odd = {0};
        lanes highest = part_of(&rows[0].state, part);
        for (size_t cell = 0; cell < cells; cell++) {
            lanes state = part_of(&rows[cell].state, part);
            even = OP(add_epi32)(even, OP(madd_epi16)(state, OP(set1_epi32)(1)));
            odd = OP(add_epi32)(odd, OP(srai_epi32)(state, 16));
            highest = OP(max_epi16)(highest, state);
        }
        parts_of(maxima)[part] = highest;
        int32_t totals[2][PAIRS];
        memcpy(totals[0], &even, sizeof even);
        memcpy(totals[1], &odd, sizeof odd);
        for (int pair = 0; pair < PAIRS; pair++) {
            sums[2 * (part * PAIRS + pair)] = totals[0][pair];
            sums[2 * (part * PAIRS + pair) + 1] = totals[1][pair];
        }
    }
}

const hex_net_arithmetic ARITHMETIC = {multiply, pass_messages, pool};
