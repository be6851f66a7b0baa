/* Wavefront OBJ. The colours follow each vertex, which keeps the mesh to one file. */
#include "render/formats/mesh.h"
#include "render/formats/number.h"

void hex_obj_write(const hex_model *model, const hex_board *board, hex_buffer *out)
{
    const hex_polyhedron *shape = &model->shape;
    hex_buffer_printf(out, "# ndhex: %s %s\n", hex_board_kind(board), hex_size_name(board).text);
    for (size_t i = 0; i < model->body_count; i++) {
        const hex_body *body = &model->bodies[i];
        hex_buffer_printf(out, "o %s", hex_body_name(body, board).text);
        hex_buffer_printf(out, body->cell == HEX_NO_CELL ? "%zu\n" : "\n", i);
        for (size_t j = 0; j < shape->vertex_count; j++) {
            hex_vector vertex = hex_vector_along(body->centre, shape->vertices[j], 1);
            hex_buffer_number(out, "v ", vertex.x, 6);
            hex_buffer_number(out, " ", vertex.y, 6);
            hex_buffer_number(out, " ", vertex.z, 6);
            hex_buffer_number(out, " ", body->colour.red / 255.0, 3);
            hex_buffer_number(out, " ", body->colour.green / 255.0, 3);
            hex_buffer_number(out, " ", body->colour.blue / 255.0, 3);
            hex_buffer_text(out, "\n");
        }
        for (size_t j = 0; j < shape->facet_count; j++) {
            const hex_facet *facet = &shape->facets[j];
            for (size_t k = 0; k < facet->corner_count; k++) {
                size_t vertex = i * shape->vertex_count + facet->corners[k] + 1;
                hex_buffer_number(out, k ? " " : "f ", (double)vertex, 0);
            }
            hex_buffer_text(out, "\n");
        }
    }
}
