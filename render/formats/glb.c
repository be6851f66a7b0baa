/* Binary glTF 2.0. The polyhedron is stored once; each colour is a mesh, and each body a node. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "render/formats/mesh.h"

enum {
    GLTF_UNSIGNED_INT = 5125,
    GLTF_FLOAT = 5126,
    GLTF_ARRAY_BUFFER = 34962,
    GLTF_ELEMENT_ARRAY_BUFFER = 34963,
    HEADER_BYTES = 12,
    CHUNK_HEADER_BYTES = 8
};

static void add_word(hex_buffer *out, uint32_t word)
{
    uint8_t bytes[] = {(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16),
                       (uint8_t)(word >> 24)};
    hex_buffer_add(out, bytes, sizeof bytes);
}

static void add_triple(hex_json *json, const char *key, hex_vector vector)
{
    hex_json_array(json, key);
    hex_json_real(json, NULL, vector.x);
    hex_json_real(json, NULL, vector.y);
    hex_json_real(json, NULL, vector.z);
    hex_json_end(json);
}

static void add_view(hex_json *json, size_t offset, size_t bytes, int target)
{
    hex_json_object(json, NULL);
    hex_json_int(json, "buffer", 0);
    hex_json_count(json, "byteOffset", offset);
    hex_json_count(json, "byteLength", bytes);
    hex_json_int(json, "target", target);
    hex_json_end(json);
}

static void open_accessor(hex_json *json, int view, int component, size_t count, const char *type)
{
    hex_json_object(json, NULL);
    hex_json_int(json, "bufferView", view);
    hex_json_int(json, "componentType", component);
    hex_json_count(json, "count", count);
    hex_json_text(json, "type", type);
}

/* An array of one object, which close_single ends. */
static void open_single(hex_json *json, const char *key)
{
    hex_json_array(json, key);
    hex_json_object(json, NULL);
}

static void close_single(hex_json *json)
{
    hex_json_end(json);
    hex_json_end(json);
}

/* Without normals a viewer must shade each facet flat, which is right for a polyhedron. */
static void add_shape(const hex_polyhedron *shape, hex_json *json, hex_buffer *binary)
{
    float least[3] = {0};
    float most[3] = {0};
    for (size_t i = 0; i < shape->vertex_count; i++) {
        hex_vector vertex = shape->vertices[i];
        float parts[] = {(float)vertex.x, (float)vertex.y, (float)vertex.z};
        for (int j = 0; j < 3; j++) {
            uint32_t bits;
            memcpy(&bits, &parts[j], sizeof bits);
            add_word(binary, bits);
            least[j] = fminf(least[j], parts[j]);
            most[j] = fmaxf(most[j], parts[j]);
        }
    }
    size_t vertex_bytes = binary->size;
    for (size_t i = 0; i < shape->facet_count; i++) {
        const size_t *corners = shape->facets[i].corners;
        for (size_t j = 2; j < shape->facets[i].corner_count; j++) {
            add_word(binary, (uint32_t)corners[0]);
            add_word(binary, (uint32_t)corners[j - 1]);
            add_word(binary, (uint32_t)corners[j]);
        }
    }
    size_t index_bytes = binary->size - vertex_bytes;
    open_single(json, "buffers");
    hex_json_count(json, "byteLength", binary->size);
    close_single(json);
    hex_json_array(json, "bufferViews");
    add_view(json, 0, vertex_bytes, GLTF_ARRAY_BUFFER);
    add_view(json, vertex_bytes, index_bytes, GLTF_ELEMENT_ARRAY_BUFFER);
    hex_json_end(json);
    hex_json_array(json, "accessors");
    open_accessor(json, 0, GLTF_FLOAT, shape->vertex_count, "VEC3");
    add_triple(json, "min", (hex_vector){least[0], least[1], least[2]});
    add_triple(json, "max", (hex_vector){most[0], most[1], most[2]});
    hex_json_end(json);
    open_accessor(json, 1, GLTF_UNSIGNED_INT, index_bytes / 4, "SCALAR");
    hex_json_end(json);
    hex_json_end(json);
}

/* Gathers the different colours on the way, and returns their number. */
static size_t add_nodes(const hex_model *model, const hex_board *board, hex_colour *colours,
                        hex_json *json)
{
    size_t count = 0;
    hex_json_array(json, "nodes");
    for (size_t i = 0; i < model->body_count; i++) {
        const hex_body *body = &model->bodies[i];
        size_t mesh = 0;
        while (mesh < count && memcmp(&colours[mesh], &body->colour, sizeof *colours) != 0) {
            mesh++;
        }
        colours[mesh] = body->colour;
        count += mesh == count;
        hex_json_object(json, NULL);
        hex_json_text(json, "name", hex_body_name(body, board).text);
        hex_json_count(json, "mesh", mesh);
        add_triple(json, "translation", body->centre);
        hex_json_end(json);
    }
    hex_json_end(json);
    hex_json_int(json, "scene", 0);
    open_single(json, "scenes");
    hex_json_array(json, "nodes");
    for (size_t i = 0; i < model->body_count; i++) {
        hex_json_count(json, NULL, i);
    }
    hex_json_end(json);
    close_single(json);
    return count;
}

static void add_material(hex_colour colour, hex_json *json)
{
    char name[8];
    snprintf(name, sizeof name, "#%02x%02x%02x", colour.red, colour.green, colour.blue);
    hex_json_object(json, NULL);
    hex_json_text(json, "name", name);
    hex_json_text(json, "alphaMode", colour.alpha < 255 ? "BLEND" : "OPAQUE");
    hex_json_object(json, "pbrMetallicRoughness");
    hex_json_array(json, "baseColorFactor");
    hex_json_real(json, NULL, hex_colour_linear(colour.red));
    hex_json_real(json, NULL, hex_colour_linear(colour.green));
    hex_json_real(json, NULL, hex_colour_linear(colour.blue));
    hex_json_real(json, NULL, colour.alpha / 255.0);
    hex_json_end(json);
    hex_json_real(json, "metallicFactor", 0);
    hex_json_real(json, "roughnessFactor", 0.6);
    hex_json_end(json);
    hex_json_end(json);
}

static void add_meshes(const hex_colour *colours, size_t count, hex_json *json)
{
    hex_json_array(json, "meshes");
    for (size_t i = 0; i < count; i++) {
        hex_json_object(json, NULL);
        open_single(json, "primitives");
        hex_json_object(json, "attributes");
        hex_json_int(json, "POSITION", 0);
        hex_json_end(json);
        hex_json_int(json, "indices", 1);
        hex_json_count(json, "material", i);
        close_single(json);
        hex_json_end(json);
    }
    hex_json_end(json);
    hex_json_array(json, "materials");
    for (size_t i = 0; i < count; i++) {
        add_material(colours[i], json);
    }
    hex_json_end(json);
}

static void add_chunk(hex_buffer *out, const char type[4], const hex_buffer *content)
{
    add_word(out, (uint32_t)content->size);
    hex_buffer_add(out, type, 4);
    hex_buffer_add(out, content->data, content->size);
}

void hex_glb_write(const hex_model *model, const hex_board *board, hex_buffer *out)
{
    hex_colour *colours = calloc(model->body_count, sizeof *colours);
    if (!colours) {
        out->failed = true;
        return;
    }
    hex_json about = hex_json_start();
    hex_json_object(&about, "asset");
    hex_json_text(&about, "version", "2.0");
    hex_json_text(&about, "generator", "ndhex");
    hex_json_end(&about);
    hex_buffer binary = {0};
    add_shape(&model->shape, &about, &binary);
    add_meshes(colours, add_nodes(model, board, colours, &about), &about);
    hex_bytes text;
    hex_buffer json = {.failed = hex_json_finish(&about, &text, NULL) != HEX_OK};
    hex_buffer_add(&json, text.data, text.size);
    hex_buffer_add(&json, "   ", -text.size % 4); /* A chunk is a whole number of words. */
    hex_bytes_free(&text);
    out->failed |= json.failed || binary.failed;
    hex_buffer_text(out, "glTF");
    add_word(out, 2);
    add_word(out, (uint32_t)(HEADER_BYTES + 2 * CHUNK_HEADER_BYTES + json.size + binary.size));
    add_chunk(out, "JSON", &json);
    add_chunk(out, "BIN", &binary);
    hex_buffer_free(&json);
    hex_buffer_free(&binary);
    free(colours);
}
