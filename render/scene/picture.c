#include <string.h>

#include "base/text.h"
#include "render/scene/shapes.h"

hex_status hex_picture_format_of(const char *path, hex_picture_format *out, hex_error *err)
{
    static const char *const extensions[] = {".png", ".svg", ".pdf", ".obj", ".glb"};
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < sizeof extensions / sizeof extensions[0]; i++) {
        if (hex_same_word(extension, extensions[i])) {
            *out = (hex_picture_format)i;
            return HEX_OK;
        }
    }
    return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                    "a picture's name must end in .png, .svg, .pdf, .obj or .glb, unlike '%s'",
                    path);
}

bool hex_picture_is_mesh(hex_picture_format format)
{
    return format == HEX_PICTURE_OBJ || format == HEX_PICTURE_GLB;
}

hex_status hex_picture_read(const hex_picture_options *given, hex_picture_options *own,
                            hex_error *err)
{
    HEX_TRY(hex_struct_read(own, sizeof *own, given, err));
    if ((unsigned)own->format > HEX_PICTURE_GLB) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no picture format %d", (int)own->format);
    }
    if (!hex_palette_of(own->theme)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no theme %d", (int)own->theme);
    }
    if (own->width < 0 || own->height < 0 || own->dpi < 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a width, height or dpi cannot be negative");
    }
    if (own->dpi > HEX_MAX_DPI) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%d dpi is more than the limit of %d", own->dpi,
                        HEX_MAX_DPI);
    }
    if (own->font && strlen(own->font) >= HEX_FAMILY_BYTES) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a font's name has at most %d bytes",
                        HEX_FAMILY_BYTES - 1);
    }
    return HEX_OK;
}
