#include "cli/serve/request.h"

#include <json.h>
#include <ndhex/engine.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

enum { DEEPEST = 4 }; /* A name, in a seat, in the list of seats, in the request. */

static hex_status read_word(json_object *object, const char *key, serve_word *out, hex_error *err)
{
    json_object *value = json_object_object_get(object, key);
    if (!value) {
        return HEX_OK;
    }
    size_t length = (size_t)json_object_get_string_len(value);
    if (!json_object_is_type(value, json_type_string) || length >= sizeof out->text ||
        strlen(json_object_get_string(value)) != length) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "the %s must be a text of at most %d bytes", key,
                        SERVE_MAX_NAME_BYTES);
    }
    memcpy(out->text, json_object_get_string(value), length + 1);
    hex_text_make_printable(out->text);
    return HEX_OK;
}

static hex_status read_count(json_object *object, const char *key, int64_t most, uint64_t *out,
                             hex_error *err)
{
    json_object *value = json_object_object_get(object, key);
    int64_t count = json_object_is_type(value, json_type_int) ? json_object_get_int64(value) : -1;
    if (value && (count < 0 || count > most)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "the %s must be a whole number from 0 to %lld", key,
                        (long long)most);
    }
    *out = value ? (uint64_t)count : 0;
    return HEX_OK;
}

static hex_status read_seats(json_object *seats, serve_request *out, hex_error *err)
{
    if (!json_object_is_type(seats, json_type_array) ||
        json_object_array_length(seats) > HEX_MAX_PLAYERS) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "the seats must be a list of at most %d",
                        HEX_MAX_PLAYERS);
    }
    out->seat_count = (int)json_object_array_length(seats);
    for (int i = 0; i < out->seat_count; i++) {
        json_object *seat = json_object_array_get_idx(seats, (size_t)i);
        if (!json_object_is_type(seat, json_type_object)) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "seat %d must be an object", i + 1);
        }
        uint64_t level = 0;
        HEX_TRY(read_count(seat, "level", HEX_MAX_LEVEL, &level, err));
        HEX_TRY(read_word(seat, "name", &out->seats[i].name, err));
        out->seats[i].level = (int)level;
    }
    return HEX_OK;
}

static hex_status read_fields(json_object *object, serve_request *out, hex_error *err)
{
    HEX_TRY(read_word(object, "action", &out->action, err));
    HEX_TRY(read_count(object, "version", INT64_C(1) << 53, &out->version, err));
    HEX_TRY(read_word(object, "move", &out->move, err));
    HEX_TRY(read_word(object, "name", &out->name, err));
    HEX_TRY(read_word(object, "lesson", &out->lesson, err));
    HEX_TRY(read_word(object, "preset", &out->preset, err));
    HEX_TRY(read_word(object, "clock", &out->clock, err));
    json_object *seats = json_object_object_get(object, "seats");
    return seats ? read_seats(seats, out, err) : HEX_OK;
}

hex_status serve_request_parse(const char *body, size_t size, serve_request *out, hex_error *err)
{
    *out = (serve_request){0};
    if (size > SERVE_MAX_BODY_BYTES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a request has at most %d bytes",
                        SERVE_MAX_BODY_BYTES);
    }
    json_tokener *reader = json_tokener_new_ex(DEEPEST);
    if (!reader) {
        return HEX_FAIL_MEMORY(err);
    }
    json_tokener_set_flags(reader, JSON_TOKENER_STRICT);
    json_object *object = json_tokener_parse_ex(reader, body, (int)size);
    bool whole =
        json_object_is_type(object, json_type_object) && json_tokener_get_parse_end(reader) == size;
    hex_status status = whole ? read_fields(object, out, err)
                              : HEX_FAIL(err, HEX_ERR_FORMAT, "a request is one JSON object");
    json_object_put(object);
    json_tokener_free(reader);
    return status;
}

hex_status serve_request_seats(const serve_request *request, hex_bytes *out, hex_error *err)
{
    hex_buffer text = {0};
    hex_buffer_text(&text, "");
    for (int i = 0; i < request->seat_count; i++) {
        const char *name = hex_skip_spaces(request->seats[i].name.text);
        hex_buffer_text(&text, i ? "," : "");
        if (request->seats[i].level) {
            hex_buffer_printf(&text, "engine:level=%d", request->seats[i].level);
            continue;
        }
        hex_buffer_text(&text, *name ? "human:name=" : "human");
        for (; *name; name++) {
            bool plain = hex_is_letter(*name) || hex_is_digit(*name) || *name & 0x80;
            hex_buffer_printf(&text, "%s%c", plain ? "" : "\\", *name);
        }
    }
    return hex_buffer_finish(&text, out, err);
}
