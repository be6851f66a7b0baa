#include "core/search/evaluation/network/arithmetic.h"

#include <string.h>

#include "base/cpu.h"

static void multiply_row(const hex_net_product *product, const int16_t *inputs, int16_t *outputs)
{
    uint32_t sums[HEX_NET_CHANNELS] = {0};
    for (int input = 0; input < product->input_count; input += 2) {
        int16_t pairs[HEX_NET_CHANNELS][2];
        memcpy(pairs, &product->matrix[input], sizeof pairs);
        for (int place = 0; place < HEX_NET_CHANNELS; place++) {
            sums[place] += (uint32_t)(pairs[place][0] * inputs[input]) +
                           (uint32_t)(pairs[place][1] * inputs[input + 1]);
        }
    }
    for (int output = 0; output < HEX_NET_CHANNELS; output++) {
        uint32_t sum = sums[hex_net_place_of(output)] + (1U << (HEX_NET_WEIGHT_BITS - 1));
        int32_t value = hex_net_saturate(hex_net_saturate((int32_t)sum >> HEX_NET_WEIGHT_BITS) +
                                         product->bias->of[output]);
        value = product->rectifies && value < 0 ? 0 : value;
        outputs[output] = hex_net_saturate(value + (product->adds ? outputs[output] : 0));
    }
}

static void multiply(const hex_net_product *product, size_t rows)
{
    for (size_t row = 0; row < rows; row++) {
        const int16_t *inputs = product->inputs;
        multiply_row(product, inputs + row * 2 * HEX_NET_CHANNELS, product->outputs[2 * row].of);
    }
}

static void pass_messages(hex_net_row *rows, size_t cells, const uint32_t *starts,
                          const hex_net_link *links, const hex_channels *step_weights)
{
    for (size_t cell = 0; cell < cells; cell++) {
        hex_channels halves = {0};
        for (uint32_t at = starts[cell]; at < starts[cell + 1]; at++) {
            const int16_t *state = rows[links[at].cell].state.of;
            const int16_t *weights = step_weights[links[at].step].of;
            for (int channel = 0; channel < HEX_NET_CHANNELS; channel++) {
                int16_t half = (int16_t)((state[channel] * weights[channel] + (1 << 14)) >> 15);
                halves.of[channel] = hex_net_saturate(halves.of[channel] + half);
            }
        }
        for (int channel = 0; channel < HEX_NET_CHANNELS; channel++) {
            rows[cell].messages.of[channel] = hex_net_saturate(2 * halves.of[channel]);
        }
    }
}

static void pool(const hex_net_row *rows, size_t cells, int32_t *sums, hex_channels *maxima)
{
    int32_t totals[HEX_NET_CHANNELS] = {0};
    hex_channels highest = rows[0].state;
    for (size_t cell = 0; cell < cells; cell++) {
        for (int channel = 0; channel < HEX_NET_CHANNELS; channel++) {
            int16_t value = rows[cell].state.of[channel];
            totals[channel] += value;
            highest.of[channel] =
                (int16_t)(value > highest.of[channel] ? value : highest.of[channel]);
        }
    }
    memcpy(sums, totals, sizeof totals);
    *maxima = highest;
}

const hex_net_arithmetic hex_net_arithmetic_plain = {multiply, pass_messages, pool};

const hex_net_arithmetic *hex_net_arithmetic_at(size_t index)
{
    const hex_net_arithmetic *usable[3];
    size_t count = 0;
#if defined(__x86_64__)
    unsigned features = hex_cpu_features();
    if (features & HEX_CPU_AVX512 && __builtin_cpu_supports("avx512bw")) {
        usable[count++] = &hex_net_arithmetic_avx512;
    }
    if (features & HEX_CPU_AVX2) {
        usable[count++] = &hex_net_arithmetic_avx2;
    }
#endif
    usable[count++] = &hex_net_arithmetic_plain;
    return index < count ? usable[index] : NULL;
}
