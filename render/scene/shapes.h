/* The inside of a scene, for the formats that write it out. */
#ifndef RENDER_SCENE_SHAPES_H
#define RENDER_SCENE_SHAPES_H

#include "base/buffer.h"
#include "render/scene/font.h"
#include "render/scene/scene.h"

typedef enum {
    HEX_SHAPE_POLYGON,
    HEX_SHAPE_POLYLINE,
    HEX_SHAPE_CURVE,
    HEX_SHAPE_CIRCLE,
    HEX_SHAPE_TEXT
} hex_shape_kind;

typedef struct {
    hex_shape_kind kind;
    hex_part part;
    int player;          /* Negative for nobody's. */
    size_t first, count; /* Its points. A text has one, on the baseline, that it is aligned to. */
    hex_box box;
    union {
        struct {
            hex_paint paint;
            double radius;
        };
        struct {
            hex_type type;
            size_t text;   /* Where it starts in the scene's texts. */
            double indent; /* From its point to its left end. */
        };
    };
} hex_shape;

typedef struct {
    size_t name; /* Where it starts in the scene's texts. */
    hex_point at;
} hex_named_point;

struct hex_scene {
    hex_picture_options picture;
    hex_font *font;
    hex_shape *shapes;
    size_t shape_count, shape_capacity;
    hex_point *points;
    size_t point_count, point_capacity;
    hex_named_point *named;
    size_t named_count, named_capacity;
    hex_part part; /* Of the next shape. */
    int player;
    hex_buffer texts; /* C strings, one after another. */
    hex_box bounds;
    size_t group_shape, group_named; /* The first of the open group. */
    hex_box outer_bounds;            /* Of all before it. */
    bool failed;
};

/* Copies a caller's options and checks their ranges. */
hex_status hex_picture_read(const hex_picture_options *given, hex_picture_options *own,
                            hex_error *err);

bool hex_picture_is_mesh(hex_picture_format format);

/* Appends text and a zero byte, with '?' for what XML or cairo would refuse. Returns the copy,
 * which lasts until the buffer next grows, or "" when memory runs out. */
const char *hex_add_clean_text(hex_buffer *buffer, const char *text);

#endif
