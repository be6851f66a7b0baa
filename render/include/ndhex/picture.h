/* What all pictures share, whether diagrams or plots: the file format, the size and the colours. */
#ifndef NDHEX_PICTURE_H
#define NDHEX_PICTURE_H

#include <ndhex/file.h>

HEX_BEGIN_DECLS

#define HEX_MAX_PICTURE_SIDE 32767       /* Pixels along one side of a PNG. */
#define HEX_MAX_PICTURE_PIXELS (1 << 27) /* Pixels in a PNG. */
#define HEX_MAX_DPI 9600

typedef enum {
    HEX_PICTURE_PNG,
    HEX_PICTURE_SVG,
    HEX_PICTURE_PDF,
    HEX_PICTURE_OBJ, /* The two meshes are for 3D boards and their cells. */
    HEX_PICTURE_GLB
} hex_picture_format;

typedef enum {
    HEX_THEME_LIGHT, /* Safe for colour-blind readers. */
    HEX_THEME_RED_BLUE,
    HEX_THEME_PRINT, /* Black, white and grey. */
    HEX_THEME_DARK
} hex_theme;

/* A picture has a natural size in points. It is scaled to fit inside `width` and `height`, of which
 * either may be left out. They count pixels in a PNG or SVG, and points in a PDF. */
typedef struct {
    size_t struct_size;
    hex_picture_format format;
    hex_theme theme;
    int width;
    int height;
    int dpi;          /* Of a PNG. Default: 144, or less to keep a large board to a handy size. */
    bool transparent; /* No ground. */
    const char *font; /* A font family. Default: DejaVu Sans. */
} hex_picture_options;

/* The format that a file's extension names. */
hex_status hex_picture_format_of(const char *path, hex_picture_format *out, hex_error *err);

/* False when no installed font has some character of a UTF-8 text, so that a PNG or PDF would show
 * a box in its place. */
bool hex_picture_can_show(const char *text);

HEX_END_DECLS

#endif
