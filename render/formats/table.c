/* The picture formats. A new one is an entry here and a file with its writer. */
#include <string.h>

#include "base/text.h"
#include "render/formats/page.h"

enum { LARGEST_PAGE_SIDE = 14400 }; /* What PDF allows, and a little less than TeX does. */

static const hex_page_format formats[] = {
    [HEX_PICTURE_PNG] = {"png", hex_png_write, .raster = true},
    [HEX_PICTURE_SVG] = {"svg", hex_svg_write, .units_per_inch = 96},
    [HEX_PICTURE_PDF] = {"pdf", hex_pdf_write, .units_per_inch = 72, .largest = LARGEST_PAGE_SIDE},
    [HEX_PICTURE_OBJ] = {.extension = "obj"},
    [HEX_PICTURE_GLB] = {.extension = "glb"},
    [HEX_PICTURE_TIKZ] = {"tex", hex_tikz_write, .units_per_inch = 72,
                          .largest = LARGEST_PAGE_SIDE},
    [HEX_PICTURE_GIF] = {"gif", hex_gif_write, .raster = true},
};

enum { FORMAT_COUNT = sizeof formats / sizeof formats[0] };

const hex_page_format *hex_page_format_of(hex_picture_format format)
{
    return &formats[format];
}

const char *hex_picture_format_name(size_t index)
{
    return index < FORMAT_COUNT ? formats[index].extension : NULL;
}

bool hex_picture_is_mesh(hex_picture_format format)
{
    return (size_t)format < FORMAT_COUNT && !formats[format].write;
}

hex_status hex_picture_format_of(const char *path, hex_picture_format *out, hex_error *err)
{
    const char *dot = strrchr(path, '.');
    hex_buffer known = {0};
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (dot && hex_same_word(dot + 1, formats[i].extension)) {
            hex_buffer_free(&known);
            *out = (hex_picture_format)i;
            return HEX_OK;
        }
        const char *joint = i + 1 < FORMAT_COUNT ? ", " : " or ";
        hex_buffer_printf(&known, "%s.%s", i ? joint : "", formats[i].extension);
    }
    hex_status status =
        known.failed ? HEX_FAIL_MEMORY(err)
                     : HEX_FAIL(err, HEX_ERR_ARGUMENT,
                                "a picture's name must end in %s, unlike '%s'", known.data, path);
    hex_buffer_free(&known);
    return status;
}
