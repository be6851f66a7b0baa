/* One reader or writer for each format. Readers take decoded text, which they may overwrite. */
#ifndef CORE_RECORDS_FORMATS_H
#define CORE_RECORDS_FORMATS_H

#include "core/records/builder.h"

enum { HEX_NATIVE_VERSION = 1, HEX_CLASSIC_SIDE = 11 };

bool hex_native_detect(const char *text);
hex_status hex_native_read(char *text, hex_builder *builder, hex_error *err);
void hex_native_write(const hex_record *record, hex_buffer *out);

/* Moves alone, into a builder that has been started. */
hex_status hex_bare_list_read(char *text, hex_builder *builder, hex_error *err);

bool hex_sgf_detect(const char *text);
hex_status hex_sgf_read(const char *text, hex_builder *builder, hex_error *err);
hex_status hex_sgf_write(const hex_record *record, hex_buffer *out, hex_name *dropped,
                         hex_error *err);

/* The encoding that an SGF file names, found in its raw bytes; else "". */
hex_name hex_sgf_encoding(const char *data, size_t size);

bool hex_link_detect(const char *text);
hex_status hex_link_read(char *text, hex_builder *builder, hex_error *err);
hex_status hex_hexworld_write(const hex_record *record, hex_buffer *out, hex_name *dropped,
                              hex_error *err);

bool hex_png_detect(const void *data, size_t size);

/* The text of the chunk that holds the record. */
hex_status hex_png_record_text(const void *data, size_t size, hex_bytes *out, hex_error *err);

#endif
