/* The mesh formats. Each appends a model to a buffer, as one closed polyhedron for each body. */
#ifndef RENDER_FORMATS_MESH_H
#define RENDER_FORMATS_MESH_H

#include "base/buffer.h"
#include "render/space/model.h"

void hex_obj_write(const hex_model *model, const hex_board *board, hex_buffer *out);
void hex_glb_write(const hex_model *model, const hex_board *board, hex_buffer *out);

static inline hex_name hex_body_name(const hex_body *body, const hex_board *board)
{
    return body->cell == HEX_NO_CELL ? (hex_name){"cell"} : hex_cell_name(board, body->cell);
}

#endif
