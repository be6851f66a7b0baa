/* Binary glTF 2.0. The polyhedron is stored once; each colour is a mesh, and each body a node. */
#include <stdlib.h>
#include <string.h>

#include "render/formats/mesh.h"
#include "render/formats/number.h"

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

static void add_triple(hex_buffer *json, const char *before, hex_vector vector)
{
    hex_buffer_text(json, before);
    hex_buffer_number(json, "[", vector.x, 9);
    hex_buffer_number(json, ",", vector.y, 9);
    hex_buffer_number(json, ",", vector.z, 9);
    hex_buffer_text(json, "]");
}

/* Without normals a viewer must shade each facet flat, which is right for a polyhedron. */
static void add_shape(const hex_polyhedron *shape, hex_buffer *json, hex_buffer *binary)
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
    hex_buffer_printf(json,
                      "\"buffers\":[{\"byteLength\":%zu}],\"bufferViews\":["
                      "{\"buffer\":0,\"byteLength\":%zu,\"target\":%d},"
                      "{\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu,\"target\":%d}],",
                      binary->size, vertex_bytes, GLTF_ARRAY_BUFFER, vertex_bytes, index_bytes,
                      GLTF_ELEMENT_ARRAY_BUFFER);
    hex_buffer_printf(json,
                      "\"accessors\":[{\"bufferView\":0,\"componentType\":%d,\"count\":%zu,"
                      "\"type\":\"VEC3\"",
                      GLTF_FLOAT, shape->vertex_count);
    add_triple(json, ",\"min\":", (hex_vector){least[0], least[1], least[2]});
    add_triple(json, ",\"max\":", (hex_vector){most[0], most[1], most[2]});
    hex_buffer_printf(
        json, "},{\"bufferView\":1,\"componentType\":%d,\"count\":%zu,\"type\":\"SCALAR\"}],",
        GLTF_UNSIGNED_INT, index_bytes / 4);
}

/* Gathers the different colours on the way, and returns their number. */
static size_t add_nodes(const hex_model *model, const hex_board *board, hex_colour *colours,
                        hex_buffer *json)
{
    size_t count = 0;
    hex_buffer_text(json, "\"nodes\":[");
    for (size_t i = 0; i < model->body_count; i++) {
        const hex_body *body = &model->bodies[i];
        size_t mesh = 0;
        while (mesh < count && memcmp(&colours[mesh], &body->colour, sizeof *colours) != 0) {
            mesh++;
        }
        colours[mesh] = body->colour;
        count += mesh == count;
        hex_buffer_printf(json, "%s{\"name\":\"%s\",\"mesh\":%zu", i ? "," : "",
                          hex_body_name(body, board).text, mesh);
        add_triple(json, ",\"translation\":", body->centre);
        hex_buffer_text(json, "}");
    }
    hex_buffer_text(json, "],\"scene\":0,\"scenes\":[{\"nodes\":[");
    for (size_t i = 0; i < model->body_count; i++) {
        hex_buffer_number(json, i ? "," : "", (double)i, 0);
    }
    hex_buffer_text(json, "]}],");
    return count;
}

static void add_meshes(const hex_colour *colours, size_t count, hex_buffer *json)
{
    hex_buffer_text(json, "\"meshes\":[");
    for (size_t i = 0; i < count; i++) {
        hex_buffer_printf(
            json,
            "%s{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"indices\":1,\"material\":%zu}]}",
            i ? "," : "", i);
    }
    hex_buffer_text(json, "],\"materials\":[");
    for (size_t i = 0; i < count; i++) {
        hex_colour colour = colours[i];
        hex_buffer_printf(json, "%s{\"name\":\"#%02x%02x%02x\",\"pbrMetallicRoughness\":{",
                          i ? "," : "", colour.red, colour.green, colour.blue);
        hex_buffer_number(json, "\"baseColorFactor\":[", hex_colour_linear(colour.red), 5);
        hex_buffer_number(json, ",", hex_colour_linear(colour.green), 5);
        hex_buffer_number(json, ",", hex_colour_linear(colour.blue), 5);
        hex_buffer_text(json, ",1],\"metallicFactor\":0,\"roughnessFactor\":0.6}}");
    }
    hex_buffer_text(json, "]");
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
    hex_buffer json = {0};
    hex_buffer binary = {0};
    hex_buffer_text(&json, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"ndhex\"},");
    add_shape(&model->shape, &json, &binary);
    add_meshes(colours, add_nodes(model, board, colours, &json), &json);
    /* A chunk is a whole number of words. */
    hex_buffer_add(&json, "}   ", 4 - json.size % 4);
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
