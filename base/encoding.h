/* Text encodings, for readers whose files name their own. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include <ndhex/file.h>

/* Like hex_text_decode. Text that is neither UTF-8 nor UTF-16 is read as `fallback`, an iconv name,
 * before Windows-1252 is tried. */
hex_status hex_text_decode_or(const void *data, size_t size, const char *fallback, hex_bytes *out,
                              hex_error *err);

#endif
