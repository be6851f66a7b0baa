/* Text encodings, for readers whose files name their own. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include <ndhex/file.h>

/* Copies a file's content, of at most HEX_MAX_FILE_BYTES. */
hex_status hex_bytes_copy(const void *data, size_t size, hex_bytes *out, hex_error *err);

/* Like hex_text_decode, but UTF-8 takes no further memory. Text that is neither UTF-8 nor UTF-16 is
 * read as `fallback`, an iconv name or NULL, before Windows-1252 is tried. The caller releases the
 * bytes, also after a failure. */
hex_status hex_text_decode_in_place(hex_bytes *text, const char *fallback, hex_error *err);

#endif
