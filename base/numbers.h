/* Numbers as people type and read them, whatever the host's locale. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <ndhex/api.h>

/* Reads a count: 1000000, 1_000_000, 1,000,000, 1e6 or 2.5e6. */
bool hex_parse_count(const char *text, uint64_t *out);

/* Reads the finite number at *text, and moves past it. */
bool hex_read_real(const char **text, double *out);

/* The same, when the number is the whole text. */
bool hex_parse_real(const char *text, double *out);

/* Reads a time: 90, 0.5, 500ms, 5m, 2h. */
bool hex_parse_seconds(const char *text, double *out);

typedef struct {
    char text[40];
} hex_number_text;

/* The fewest digits that read back exactly: 0.1, not 0.10000000000000001. */
hex_number_text hex_real_text(double value);

#endif
