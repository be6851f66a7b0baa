/* What the record fuzzers check, beyond the absence of a crash. */
#ifndef TESTS_FUZZ_ROUND_TRIP_H
#define TESTS_FUZZ_ROUND_TRIP_H

#include <stddef.h>
#include <stdint.h>

/* Reads `prefix` followed by the data. Aborts unless a refusal has a message, and unless a record
 * comes back as the same position from every format that accepts it. */
void check_round_trip(const char *prefix, const uint8_t *data, size_t size);

#endif
