/* hexworld.org and trmph links. */
#include "tests/fuzz/round_trip.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_round_trip("https://", data, size);
    return 0;
}
