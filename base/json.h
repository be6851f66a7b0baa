/* Writes one JSON object. A failed allocation sticks, and is reported at the end.
 * `key` is NULL for an item of an array. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <ndhex/file.h>

enum { HEX_JSON_DEPTH = 16 };

typedef struct {
    struct json_object *open[HEX_JSON_DEPTH];
    int depth;
    bool failed;
} hex_json;

hex_json hex_json_start(void);

/* Gives the object as one line, and releases it. Control characters and '<' are escaped, so the
 * text is safe on a terminal and inside a script element. */
hex_status hex_json_finish(hex_json *json, hex_bytes *out, hex_error *err);
void hex_json_discard(hex_json *json);

void hex_json_object(hex_json *json, const char *key);
void hex_json_array(hex_json *json, const char *key);
void hex_json_end(hex_json *json); /* Closes the innermost object or array. */

void hex_json_null(hex_json *json, const char *key);
void hex_json_bool(hex_json *json, const char *key, bool value);
void hex_json_int(hex_json *json, const char *key, int64_t value);
void hex_json_count(hex_json *json, const char *key, uint64_t value);
void hex_json_real(hex_json *json, const char *key, double value);      /* null unless finite */
void hex_json_text(hex_json *json, const char *key, const char *value); /* null for NULL */
void hex_json_counts(hex_json *json, const char *key, const uint64_t *values, size_t count);

#endif
