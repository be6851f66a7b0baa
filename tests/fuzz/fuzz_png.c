/* The PNG text chunk. */
#include <stdlib.h>
#include <string.h>

#include <zlib.h>

#include "tests/fuzz/round_trip.h"
#include "tests/fuzz/target.h"

#define SIGNATURE "\x89PNG\r\n\x1a\n"

static void put_field(uint8_t *bytes, unsigned long value)
{
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_round_trip(SIGNATURE, data, size);

    /* Once more as one chunk with a true length and checksum, which mutation would never find. */
    uint8_t *chunk = size >= 4 ? malloc(size + 8) : NULL;
    if (chunk) {
        put_field(chunk, size - 4);
        memcpy(chunk + 4, data, size);
        put_field(chunk + 4 + size, crc32_z(0, data, size));
        check_round_trip(SIGNATURE, chunk, size + 8);
        free(chunk);
    }
    return 0;
}
