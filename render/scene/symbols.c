/* One shape for each player, so that colour is never the only cue. */
#include "render/scene/scene.h"

enum { ROUND = HEX_SYMBOL_CORNERS };

typedef enum { DISC, REGULAR, STAR, CROSS, RING, BAR } symbol_kind;

typedef struct {
    symbol_kind kind;
    int corners;
    double turn; /* Degrees from a corner at the top. */
    double reach;
} symbol;

static const symbol symbols[HEX_MAX_PLAYERS] = {
    {DISC, ROUND, 0, 0.9},  {REGULAR, 3, 0, 1.3},   {REGULAR, 4, 45, 1.18}, {REGULAR, 4, 0, 1.25},
    {CROSS, 12, 0, 1.15},   {REGULAR, 3, 180, 1.3}, {STAR, 10, 0, 1.35},    {CROSS, 12, 45, 1.15},
    {RING, ROUND, 0, 0.88}, {BAR, 4, 0, 1.15},
};

/* A corner of the symbol at reach 1, before it is turned. */
static hex_point corner_of(symbol shape, int corner)
{
    static const hex_point arm[] = {{-0.33, -1}, {0.33, -1}, {0.33, -0.33}};
    static const hex_point bar[] = {{-1, -0.36}, {1, -0.36}, {1, 0.36}, {-1, 0.36}};
    if (shape.kind == CROSS) {
        int quarter = corner / 3;
        return hex_point_rotate(arm[corner % 3], 90.0 * quarter);
    }
    if (shape.kind == BAR) {
        return bar[corner % 4];
    }
    double distance = shape.kind == STAR && corner % 2 ? 0.45 : 1;
    return hex_point_rotate((hex_point){0, -distance}, 360.0 * corner / shape.corners);
}

size_t hex_symbol_outline(int index, hex_point points[HEX_SYMBOL_CORNERS])
{
    symbol shape = symbols[index];
    for (int i = 0; i < shape.corners; i++) {
        hex_point corner = hex_point_rotate(corner_of(shape, i), shape.turn);
        points[i] = hex_point_along((hex_point){0}, corner, shape.reach);
    }
    return (size_t)shape.corners;
}

void hex_scene_slanted_symbol(hex_scene *scene, int index, hex_point centre, hex_point right,
                              hex_point down, hex_paint paint)
{
    if (symbols[index].kind == RING && paint.fill.alpha) {
        paint = (hex_paint){.stroke = paint.fill, .width = 0.45 * hex_point_length(right)};
    }
    hex_point points[HEX_SYMBOL_CORNERS];
    size_t count = hex_symbol_outline(index, points);
    for (size_t i = 0; i < count; i++) {
        points[i] = hex_point_along(hex_point_along(centre, right, points[i].x), down, points[i].y);
    }
    hex_scene_polygon(scene, points, count, paint);
}

void hex_scene_symbol(hex_scene *scene, int index, hex_point centre, double radius, hex_paint paint)
{
    if (symbols[index].kind == DISC) {
        hex_scene_circle(scene, centre, radius * symbols[index].reach, paint);
    } else {
        hex_scene_slanted_symbol(scene, index, centre, (hex_point){radius, 0},
                                 (hex_point){0, radius}, paint);
    }
}
