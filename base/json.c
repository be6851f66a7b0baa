#include "base/json.h"

#include <math.h>

#include <json.h>

#include "base/buffer.h"
#include "base/numbers.h"
#include "base/text.h"

/* Gives `value` to the innermost container. json-c writes null as a NULL value. */
static bool attach(hex_json *json, const char *key, json_object *value)
{
    if (!json->failed) {
        json_object *container = json->open[json->depth - 1];
        json->failed = (key ? json_object_object_add(container, key, value)
                            : json_object_array_add(container, value)) != 0;
    }
    if (json->failed) {
        json_object_put(value);
    }
    return !json->failed;
}

static bool add(hex_json *json, const char *key, json_object *value)
{
    json->failed |= value == NULL;
    return attach(json, key, value);
}

static void open_container(hex_json *json, const char *key, json_object *container)
{
    json->failed |= json->depth == HEX_JSON_DEPTH;
    if (add(json, key, container)) {
        json->open[json->depth++] = container;
    }
}

hex_json hex_json_start(void)
{
    json_object *top = json_object_new_object();
    return (hex_json){.open = {top}, .depth = 1, .failed = top == NULL};
}

void hex_json_discard(hex_json *json)
{
    json_object_put(json->open[0]);
    *json = (hex_json){.failed = true};
}

/* json-c escapes only what JSON requires. All that this changes lies inside strings. */
static void add_escaped(hex_buffer *buffer, const char *text)
{
    while (*text) {
        const char *start = text;
        uint32_t code = 0;
        size_t length = 0;
        while ((length = hex_utf8_read(text, &code)) > 0 && !hex_is_control(code) && code != '<') {
            text += length;
        }
        hex_buffer_add(buffer, start, (size_t)(text - start));
        if (*text) {
            hex_buffer_printf(buffer, "\\u%04x", length ? code : 0xfffd);
            text += length ? length : 1;
        }
    }
}

hex_status hex_json_finish(hex_json *json, hex_bytes *out, hex_error *err)
{
    int style = JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE;
    const char *text = json->failed ? NULL : json_object_to_json_string_ext(json->open[0], style);
    hex_buffer buffer = {.failed = text == NULL};
    add_escaped(&buffer, text ? text : "");
    hex_json_discard(json);
    return hex_buffer_finish(&buffer, out, err);
}

void hex_json_object(hex_json *json, const char *key)
{
    open_container(json, key, json_object_new_object());
}

void hex_json_array(hex_json *json, const char *key)
{
    open_container(json, key, json_object_new_array());
}

void hex_json_end(hex_json *json)
{
    json->depth -= json->depth > 1;
}

void hex_json_null(hex_json *json, const char *key)
{
    attach(json, key, NULL);
}

void hex_json_bool(hex_json *json, const char *key, bool value)
{
    add(json, key, json_object_new_boolean(value));
}

void hex_json_int(hex_json *json, const char *key, int64_t value)
{
    add(json, key, json_object_new_int64(value));
}

void hex_json_count(hex_json *json, const char *key, uint64_t value)
{
    add(json, key, json_object_new_uint64(value));
}

void hex_json_real(hex_json *json, const char *key, double value)
{
    if (!isfinite(value)) {
        hex_json_null(json, key);
        return;
    }
    add(json, key, json_object_new_double_s(value, hex_real_text(value).text));
}

void hex_json_text(hex_json *json, const char *key, const char *value)
{
    if (value) {
        add(json, key, json_object_new_string(value));
    } else {
        hex_json_null(json, key);
    }
}

void hex_json_counts(hex_json *json, const char *key, const uint64_t *values, size_t count)
{
    hex_json_array(json, key);
    for (size_t i = 0; i < count; i++) {
        hex_json_count(json, NULL, values[i]);
    }
    hex_json_end(json);
}
