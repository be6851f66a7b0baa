/* What all pictures share, whether diagrams or plots: the file format, the size and the colours. */
#ifndef NDHEX_PICTURE_H
#define NDHEX_PICTURE_H

#include <ndhex/file.h>

HEX_BEGIN_DECLS

#define HEX_MAX_PICTURE_SIDE 32767       /* Pixels along one side of a PNG. */
#define HEX_MAX_PICTURE_PIXELS (1 << 27) /* Pixels in a PNG. */
#define HEX_MAX_DPI 9600
#define HEX_MAX_PRINTED_POINTS 14400 /* A width or a type size on paper. */
#define HEX_MAX_FRAMES 10000
#define HEX_MAX_FRAME_SECONDS 600
#define HEX_MAX_ANIMATION_PIXELS (1 << 24) /* In one frame. */

typedef enum {
    HEX_PICTURE_PNG,
    HEX_PICTURE_SVG,
    HEX_PICTURE_PDF,
    HEX_PICTURE_OBJ, /* The two meshes are for 3D boards and their cells. */
    HEX_PICTURE_GLB,
    HEX_PICTURE_TIKZ, /* For \input in LaTeX. */
    HEX_PICTURE_GIF   /* One frame. hex_animation joins several. */
} hex_picture_format;

typedef enum {
    HEX_THEME_LIGHT, /* Safe for colour-blind readers. */
    HEX_THEME_RED_BLUE,
    HEX_THEME_PRINT, /* Black, white and grey. */
    HEX_THEME_DARK
} hex_theme;

/* A picture has a natural size in points. It is scaled to fit inside `width` and `height`, of which
 * either may be left out. They count pixels in a PNG, GIF or SVG, and points in a PDF or TikZ.
 * `width_points` takes the place of `width`, and lays the picture out again for that width. */
typedef struct {
    size_t struct_size;
    hex_picture_format format;
    hex_theme theme;
    int width;
    int height;
    int dpi;          /* Of a PNG. Default: 144, or less to keep a large board to a handy size. */
    bool transparent; /* No ground. */
    const char *font; /* A font family. Default: DejaVu Sans. */
    double width_points;   /* On paper, at 72 to the inch. A PNG then has 300 dpi by default. */
    double font_points;    /* The size of ordinary text on paper. Default: 8 with `width_points`. */
    bool tex;              /* In TikZ, users' titles and labels are TeX, and are not escaped. */
    double *smallest_text; /* If set, receives the size on paper of the smallest text, in points. */
} hex_picture_options;

/* The extension of format `index`, without its dot, or NULL past the last. */
const char *hex_picture_format_name(size_t index);

/* The format that a file's extension names. */
hex_status hex_picture_format_of(const char *path, hex_picture_format *out, hex_error *err);

/* False when no installed font has some character of a UTF-8 text, so that a PNG or PDF would show
 * a box in its place. */
bool hex_picture_can_show(const char *text);

/* An animated GIF, which repeats for ever and holds its last frame for at least three seconds. */
typedef struct hex_animation hex_animation;

/* `picture`, which may be NULL, gives the theme. Its ground fills what a frame leaves open. */
hex_status hex_animation_create(const hex_picture_options *picture, hex_animation **out,
                                hex_error *err);
void hex_animation_free(hex_animation *animation);

/* Adds a copy of a PNG, such as hex_draw gives, to be shown for so long. */
hex_status hex_animation_add(hex_animation *animation, const hex_bytes *png, double seconds,
                             hex_error *err);

/* It needs a frame. Release *out with hex_bytes_free. */
hex_status hex_animation_write(const hex_animation *animation, hex_bytes *out, hex_error *err);

HEX_END_DECLS

#endif
