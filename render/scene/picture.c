#include <string.h>

#include "render/scene/shapes.h"

hex_status hex_picture_read(const hex_picture_options *given, hex_picture_options *own,
                            hex_error *err)
{
    HEX_TRY(hex_struct_read(own, sizeof *own, given, err));
    if (!hex_picture_format_name((size_t)own->format)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no picture format %d", (int)own->format);
    }
    if (!hex_palette_of(own->theme)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no theme %d", (int)own->theme);
    }
    if (own->width < 0 || own->height < 0 || own->dpi < 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a width, height or dpi cannot be negative");
    }
    if (!(own->width_points >= 0 && own->width_points <= HEX_MAX_PRINTED_POINTS &&
          own->font_points >= 0 && own->font_points <= HEX_MAX_PRINTED_POINTS)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a width or type size on paper is 0 to %d points",
                        HEX_MAX_PRINTED_POINTS);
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
