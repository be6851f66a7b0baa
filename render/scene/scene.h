/* A picture as a list of shapes, which each format only writes out.
 *
 * Lengths are in points, and y grows downwards. Shapes may lie anywhere: the picture is their
 * bounding box and a margin, so nothing is ever clipped. Later shapes cover earlier ones.
 * A failed allocation sticks, so callers check once, in hex_scene_write. */
#ifndef RENDER_SCENE_SCENE_H
#define RENDER_SCENE_SCENE_H

#include <ndhex/picture.h>

#include "render/scene/palette.h"
#include "render/scene/point.h"

typedef struct hex_scene hex_scene;

/* A colour that is left out is not painted. Lines have round ends and joins. */
typedef struct {
    hex_colour fill;
    hex_colour stroke;
    double width;
    double dash; /* The length of a dash and of a gap; 0 for a solid line. */
} hex_paint;

typedef enum { HEX_ALIGN_CENTRE, HEX_ALIGN_LEFT, HEX_ALIGN_RIGHT } hex_align;

/* Text is placed by a point halfway up its capitals and digits. */
typedef struct {
    double size;
    hex_colour colour;
    hex_align align;
    bool bold;
    double angle;   /* Degrees, clockwise: -90 reads upwards. */
    bool from_user; /* A title, name or label as the user typed it, which may be TeX. */
} hex_type;

/* What a shape belongs to, for the formats that can be restyled. */
typedef enum {
    HEX_PART_BOARD,
    HEX_PART_FACE,
    HEX_PART_COORDINATE,
    HEX_PART_HEADING,
    HEX_PART_STONE,
    HEX_PART_CHAIN,
    HEX_PART_LABEL,
    HEX_PART_LINK,
    HEX_PART_WALK,
    HEX_PART_AXIS,
    HEX_PART_SERIES,
    HEX_PART_LEGEND,
    HEX_PART_CAPTION,
    HEX_PART_TITLE,
    HEX_PARTS
} hex_part;

/* One word in lower case: "board", "stone". */
const char *hex_part_name(hex_part part);

/* Checks `picture`, which may be NULL. The format must not be a mesh. */
hex_status hex_scene_create(const hex_picture_options *picture, hex_scene **out, hex_error *err);
void hex_scene_free(hex_scene *scene);

const hex_palette *hex_scene_palette(const hex_scene *scene);

/* The shapes that follow belong to this part, and to this player unless that is negative. */
void hex_scene_begin(hex_scene *scene, hex_part part, int player);

/* Names a point, such as the centre of a cell. The name, which is copied, holds only letters,
 * digits, full stops and hyphens, and is used once. */
void hex_scene_name_point(hex_scene *scene, const char *name, hex_point at);

void hex_scene_polygon(hex_scene *scene, const hex_point *points, size_t count, hex_paint paint);
void hex_scene_polyline(hex_scene *scene, const hex_point *points, size_t count, hex_paint paint);
void hex_scene_line(hex_scene *scene, hex_point from, hex_point to, hex_paint paint);
void hex_scene_rectangle(hex_scene *scene, hex_box box, hex_paint paint);
void hex_scene_circle(hex_scene *scene, hex_point centre, double radius, hex_paint paint);

/* A circle on a tilted surface, whose height is `tilt` times its width. */
void hex_scene_ellipse(hex_scene *scene, hex_point centre, double radius, double tilt,
                       hex_paint paint);
void hex_scene_rounded(hex_scene *scene, hex_box box, double radius, hex_paint paint);

/* A cubic Bézier curve. */
void hex_scene_curve(hex_scene *scene, const hex_point points[4], hex_paint paint);

/* One line of UTF-8 in any script, which is copied. Control characters become '?'. */
void hex_scene_text(hex_scene *scene, hex_point at, const char *text, hex_type type);
double hex_scene_text_width(hex_scene *scene, const char *text, hex_type type);

/* The bytes at the start of a text that no line break may part: a character, or in TeX a whole
 * formula, group or command. */
size_t hex_scene_unbroken_length(const hex_scene *scene, const char *text, hex_type type);

/* Symbol `index`, below HEX_MAX_PLAYERS. All look about as large as a circle of this radius. */
void hex_scene_symbol(hex_scene *scene, int index, hex_point centre, double radius,
                      hex_paint paint);

enum { HEX_SYMBOL_CORNERS = 24 }; /* Enough to pass for a circle. */

/* Writes the corners of that symbol at radius 1, and returns their number. */
size_t hex_symbol_outline(int index, hex_point points[HEX_SYMBOL_CORNERS]);

/* A symbol on a slanted surface, where `right` and `down` are the images of two radii. */
void hex_scene_slanted_symbol(hex_scene *scene, int index, hex_point centre, hex_point right,
                              hex_point down, hex_paint paint);

/* The box around all shapes so far, which hex_scene_include widens without drawing. */
hex_box hex_scene_bounds(const hex_scene *scene);
void hex_scene_include(hex_scene *scene, hex_box box);

/* Makes this the picture's box, whatever it holds. */
void hex_scene_set_bounds(hex_scene *scene, hex_box box);

/* Takes every shape and named point away. */
void hex_scene_clear(hex_scene *scene);

/* Starts a group of shapes. Until it is placed, the bounds and hex_scene_next_text know no others.
 * Groups do not nest. */
void hex_scene_open_group(hex_scene *scene);
void hex_scene_place_group(hex_scene *scene, hex_point offset);

/* The size of the smallest text, or INFINITY when there is none. */
double hex_scene_smallest_text(const hex_scene *scene);

/* The box of the next text from `*cursor` on, which starts at 0. False after the last. */
bool hex_scene_next_text(const hex_scene *scene, size_t *cursor, hex_box *box);

/* The same for the shapes of one part. */
bool hex_scene_next_of_part(const hex_scene *scene, hex_part part, size_t *cursor, hex_box *box);

/* Makes the scene fail with HEX_ERR_MEMORY, for a caller whose own allocation failed. */
void hex_scene_out_of_memory(hex_scene *scene);

/* Encodes the picture. `title` goes in the file's metadata, and `record` in a PNG's text chunk;
 * both may be NULL. */
hex_status hex_scene_write(hex_scene *scene, const char *title, const char *record, hex_bytes *out,
                           hex_error *err);

#endif
