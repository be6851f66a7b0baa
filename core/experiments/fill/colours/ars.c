#include "core/experiments/fill/colours/ars.h"

/* Multiplies by x in the field of AES. */
static uint8_t doubled(uint8_t value)
{
    return (uint8_t)(value << 1 ^ (value >> 7) * 0x1b);
}

/* The S-box is an affine map of each byte's inverse. The powers of x + 1 give all the inverses. */
static void make_substitution(uint8_t *substitute)
{
    uint8_t power[256] = {1};
    for (int i = 1; i < 256; i++) {
        power[i] = power[i - 1] ^ doubled(power[i - 1]);
    }
    substitute[0] = 0x63;
    for (int i = 0; i < 255; i++) {
        unsigned inverse = power[255 - i];
        unsigned spread = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4;
        substitute[power[i]] = (uint8_t)(spread ^ spread >> 8 ^ 0x63);
    }
}

void hex_ars_start(hex_ars *ars, hex_block key)
{
    const hex_block weyl = {UINT64_C(0x9e3779b97f4a7c15), UINT64_C(0xbb67ae8584caa73b)};
    for (int round = 0; round <= HEX_ARS_ROUNDS; round++, key += weyl) {
        ars->keys[round] = key;
    }
    make_substitution(ars->substitute);
    for (int byte = 0; byte < 256; byte++) {
        uint32_t once = ars->substitute[byte];
        uint32_t twice = doubled(ars->substitute[byte]);
        uint32_t column = twice | once << 8 | once << 16 | (twice ^ once) << 24;
        for (int row = 0; row < 4; row++, column = column << 8 | column >> 24) {
            ars->mixed[row][byte] = column;
        }
    }
}

typedef struct {
    uint32_t a, b, c, d;
} columns;

static inline columns split(hex_block block)
{
    return (columns){(uint32_t)block[0], (uint32_t)(block[0] >> 32), (uint32_t)block[1],
                     (uint32_t)(block[1] >> 32)};
}

static inline hex_block join(columns in)
{
    return (hex_block){in.a | (uint64_t)in.b << 32, in.c | (uint64_t)in.d << 32};
}

static inline uint32_t mix(const hex_ars *ars, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    return ars->mixed[0][a & 255] ^ ars->mixed[1][b >> 8 & 255] ^ ars->mixed[2][c >> 16 & 255] ^
           ars->mixed[3][d >> 24];
}

static inline uint32_t replace(const hex_ars *ars, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint8_t *box = ars->substitute;
    return box[a & 255] | (uint32_t)box[b >> 8 & 255] << 8 | (uint32_t)box[c >> 16 & 255] << 16 |
           (uint32_t)box[d >> 24] << 24;
}

static inline columns with_key(columns in, hex_block round_key)
{
    columns key = split(round_key);
    return (columns){in.a ^ key.a, in.b ^ key.b, in.c ^ key.c, in.d ^ key.d};
}

hex_block hex_ars_rounds(const hex_ars *ars, hex_block state, int from, int to)
{
    columns in = split(state);
    for (int round = from; round <= to; round++) {
        if (round == HEX_ARS_ROUNDS) {
            in = (columns){
                replace(ars, in.a, in.b, in.c, in.d), replace(ars, in.b, in.c, in.d, in.a),
                replace(ars, in.c, in.d, in.a, in.b), replace(ars, in.d, in.a, in.b, in.c)};
        } else if (round > 0) {
            in = (columns){mix(ars, in.a, in.b, in.c, in.d), mix(ars, in.b, in.c, in.d, in.a),
                           mix(ars, in.c, in.d, in.a, in.b), mix(ars, in.d, in.a, in.b, in.c)};
        }
        in = with_key(in, ars->keys[round]);
    }
    return join(in);
}
