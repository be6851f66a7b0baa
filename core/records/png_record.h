/* The native record inside a picture that ndhex drew. */
#ifndef CORE_RECORDS_PNG_RECORD_H
#define CORE_RECORDS_PNG_RECORD_H

#include <ndhex/file.h>

bool hex_png_detect(const void *data, size_t size);

/* The text of the chunk that holds the record. */
hex_status hex_png_record_text(const void *data, size_t size, hex_bytes *out, hex_error *err);

#endif
