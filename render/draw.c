#include <ndhex/draw.h>
#include <ndhex/record.h>

#include "render/diagram/emphasis.h"
#include "render/formats/mesh.h"
#include "render/scene/shapes.h"
#include "render/views/figure.h"

static hex_status write_mesh(const hex_diagram *diagram, const hex_model *model,
                             hex_picture_format format, hex_bytes *out, hex_error *err)
{
    if (model->body_count == 0) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "the mesh would be empty, as there is no %s to show; --show all shows "
                        "every cell",
                        diagram->options.show == HEX_SHOW_CHAIN ? "chain" : "stone");
    }
    hex_buffer buffer = {0};
    (format == HEX_PICTURE_OBJ ? hex_obj_write : hex_glb_write)(model, diagram->board, &buffer);
    return hex_buffer_finish(&buffer, out, err);
}

static hex_status draw_mesh(hex_diagram *diagram, hex_picture_format format, hex_bytes *out,
                            hex_error *err)
{
    if (hex_diagram_is_earlier_frame(diagram)) {
        HEX_TRY(hex_diagram_rewind(diagram, err));
    }
    HEX_TRY(hex_diagram_emphasise(diagram, err));
    hex_model model;
    hex_status status = hex_model_build(diagram, &model, err);
    if (status == HEX_OK) {
        status = write_mesh(diagram, &model, format, out, err);
    }
    hex_model_free(&model);
    return status;
}

static hex_status draw_picture(hex_diagram *diagram, const hex_picture_options *picture,
                               hex_bytes *out, hex_error *err)
{
    const hex_draw_options *options = &diagram->options;
    HEX_TRY(hex_scene_create(picture, &diagram->scene, err));
    HEX_TRY(hex_draw_figure(diagram, err));
    hex_bytes record = {0};
    if (picture->format == HEX_PICTURE_PNG && !options->record) {
        HEX_TRY(hex_game_write(diagram->game, &record, err));
    }
    hex_status status = hex_scene_write(diagram->scene, options->title,
                                        options->record ? options->record : record.data, out, err);
    hex_bytes_free(&record);
    return status;
}

hex_status hex_draw(const hex_game *game, const hex_overlay *overlay,
                    const hex_draw_options *options, const hex_picture_options *picture,
                    hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_picture_options own;
    HEX_TRY(hex_picture_read(picture, &own, err));
    own.struct_size = sizeof own;
    hex_diagram diagram;
    hex_status status = hex_diagram_open(&diagram, game, overlay, options, &own, err);
    if (status == HEX_OK) {
        status = hex_picture_is_mesh(own.format) ? draw_mesh(&diagram, own.format, out, err)
                                                 : draw_picture(&diagram, &own, out, err);
    }
    hex_diagram_close(&diagram);
    return status;
}

hex_status hex_draw_file(const hex_game *game, const hex_overlay *overlay,
                         const hex_draw_options *options, const hex_picture_options *picture,
                         const char *path, hex_error *err)
{
    hex_picture_options own;
    HEX_TRY(hex_struct_read(&own, sizeof own, picture, err));
    own.struct_size = sizeof own;
    HEX_TRY(hex_picture_format_of(path, &own.format, err));
    HEX_TRY(hex_file_check_writable(path, err));
    hex_bytes bytes;
    HEX_TRY(hex_draw(game, overlay, options, &own, &bytes, err));
    hex_status status = hex_file_write(path, bytes.data, bytes.size, err);
    hex_bytes_free(&bytes);
    return status;
}
