#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "render/scene/shapes.h"

enum { ELLIPSE_CORNERS = 32, CORNER_POINTS = 5 };

hex_status hex_scene_create(const hex_picture_options *picture, hex_scene **out, hex_error *err)
{
    *out = NULL;
    hex_picture_options own;
    HEX_TRY(hex_picture_read(picture, &own, err));
    if (hex_picture_is_mesh(own.format)) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "this picture is flat, so it can be PNG, SVG or PDF but not a mesh");
    }
    hex_scene *scene = malloc(sizeof *scene);
    hex_font *font = hex_font_create(own.font && *own.font ? own.font : HEX_DEFAULT_FONT);
    if (!scene || !font) {
        free(scene);
        hex_font_free(font);
        return HEX_FAIL_MEMORY(err);
    }
    own.font = hex_font_family(font);
    *scene = (hex_scene){.picture = own, .font = font, .player = -1, .bounds = HEX_EMPTY_BOX};
    *out = scene;
    return HEX_OK;
}

void hex_scene_free(hex_scene *scene)
{
    if (scene) {
        hex_font_free(scene->font);
        hex_buffer_free(&scene->texts);
        free(scene->shapes);
        free(scene->points);
        free(scene->named);
        free(scene);
    }
}

const hex_palette *hex_scene_palette(const hex_scene *scene)
{
    return hex_palette_of(scene->picture.theme);
}

hex_box hex_scene_bounds(const hex_scene *scene)
{
    return scene->bounds.left <= scene->bounds.right ? scene->bounds : (hex_box){0};
}

void hex_scene_include(hex_scene *scene, hex_box box)
{
    scene->bounds = hex_box_union(scene->bounds, box);
}

void hex_scene_set_bounds(hex_scene *scene, hex_box box)
{
    scene->bounds = box;
}

void hex_scene_clear(hex_scene *scene)
{
    scene->shape_count = scene->point_count = scene->named_count = scene->texts.size = 0;
    scene->bounds = HEX_EMPTY_BOX;
}

void hex_scene_open_group(hex_scene *scene)
{
    scene->group_shape = scene->shape_count;
    scene->group_named = scene->named_count;
    scene->outer_bounds = scene->bounds;
    scene->bounds = HEX_EMPTY_BOX;
}

void hex_scene_place_group(hex_scene *scene, hex_point offset)
{
    for (size_t i = scene->group_shape; i < scene->shape_count; i++) {
        hex_shape *shape = &scene->shapes[i];
        shape->box = hex_box_moved(shape->box, offset);
        for (size_t j = shape->first; j < shape->first + shape->count; j++) {
            scene->points[j] = hex_point_add(scene->points[j], offset);
        }
    }
    for (size_t i = scene->group_named; i < scene->named_count; i++) {
        scene->named[i].at = hex_point_add(scene->named[i].at, offset);
    }
    scene->bounds = hex_box_union(scene->outer_bounds, hex_box_moved(scene->bounds, offset));
    scene->group_shape = scene->group_named = 0;
}

const char *hex_part_name(hex_part part)
{
    static const char *const names[HEX_PARTS] = {
        "board", "face", "coordinate", "heading", "stone",  "chain",   "label",
        "link",  "walk", "axis",       "series",  "legend", "caption", "title"};
    return names[part];
}

void hex_scene_begin(hex_scene *scene, hex_part part, int player)
{
    scene->part = part;
    scene->player = player;
}

void hex_scene_name_point(hex_scene *scene, const char *name, hex_point at)
{
    hex_named_point *named =
        hex_grow(scene->named, &scene->named_capacity, scene->named_count + 1, sizeof *named);
    if (!named) {
        scene->failed = true;
        return;
    }
    scene->named = named;
    named[scene->named_count++] = (hex_named_point){scene->texts.size, at};
    hex_buffer_add(&scene->texts, name, strlen(name) + 1);
}

double hex_scene_smallest_text(const hex_scene *scene)
{
    double smallest = INFINITY;
    for (size_t i = 0; i < scene->shape_count; i++) {
        if (scene->shapes[i].kind == HEX_SHAPE_TEXT) {
            smallest = fmin(smallest, scene->shapes[i].type.size);
        }
    }
    return smallest;
}

bool hex_scene_next_text(const hex_scene *scene, size_t *cursor, hex_box *box)
{
    while (scene->group_shape + *cursor < scene->shape_count) {
        const hex_shape *shape = &scene->shapes[scene->group_shape + (*cursor)++];
        if (shape->kind == HEX_SHAPE_TEXT) {
            *box = shape->box;
            return true;
        }
    }
    return false;
}

bool hex_scene_next_of_part(const hex_scene *scene, hex_part part, size_t *cursor, hex_box *box)
{
    while (scene->group_shape + *cursor < scene->shape_count) {
        const hex_shape *shape = &scene->shapes[scene->group_shape + (*cursor)++];
        if (shape->part == part) {
            *box = shape->box;
            return true;
        }
    }
    return false;
}

void hex_scene_out_of_memory(hex_scene *scene)
{
    scene->failed = true;
}

static void add_shape(hex_scene *scene, hex_shape shape, const hex_point *points, size_t count)
{
    if (scene->failed || count == 0) {
        return;
    }
    hex_shape *shapes =
        hex_grow(scene->shapes, &scene->shape_capacity, scene->shape_count + 1, sizeof *shapes);
    scene->shapes = shapes ? shapes : scene->shapes;
    hex_point *all =
        hex_grow(scene->points, &scene->point_capacity, scene->point_count + count, sizeof *all);
    scene->points = all ? all : scene->points;
    if (!shapes || !all) {
        scene->failed = true;
        return;
    }
    shape.part = scene->part;
    shape.player = scene->player;
    shape.first = scene->point_count;
    shape.count = count;
    memcpy(all + shape.first, points, count * sizeof *points);
    scene->point_count += count;
    shapes[scene->shape_count++] = shape;
    hex_scene_include(scene, shape.box);
}

static hex_shape outline(hex_shape_kind kind, const hex_point *points, size_t count, double radius,
                         hex_paint paint)
{
    hex_shape shape = {.kind = kind, .box = HEX_EMPTY_BOX, .paint = paint, .radius = radius};
    if (paint.width <= 0) {
        shape.paint.stroke.alpha = 0;
    }
    double reach = radius + (shape.paint.stroke.alpha ? paint.width / 2 : 0);
    for (size_t i = 0; i < count; i++) {
        shape.box = hex_box_union(shape.box, hex_box_around(points[i], reach, reach));
    }
    return shape;
}

void hex_scene_polygon(hex_scene *scene, const hex_point *points, size_t count, hex_paint paint)
{
    add_shape(scene, outline(HEX_SHAPE_POLYGON, points, count, 0, paint), points, count);
}

void hex_scene_polyline(hex_scene *scene, const hex_point *points, size_t count, hex_paint paint)
{
    add_shape(scene, outline(HEX_SHAPE_POLYLINE, points, count, 0, paint), points, count);
}

void hex_scene_line(hex_scene *scene, hex_point from, hex_point to, hex_paint paint)
{
    hex_scene_polyline(scene, (hex_point[]){from, to}, 2, paint);
}

void hex_scene_rectangle(hex_scene *scene, hex_box box, hex_paint paint)
{
    hex_point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    hex_scene_polygon(scene, corners, 4, paint);
}

void hex_scene_circle(hex_scene *scene, hex_point centre, double radius, hex_paint paint)
{
    add_shape(scene, outline(HEX_SHAPE_CIRCLE, &centre, 1, radius, paint), &centre, 1);
}

void hex_scene_ellipse(hex_scene *scene, hex_point centre, double radius, double tilt,
                       hex_paint paint)
{
    if (tilt == 1) {
        hex_scene_circle(scene, centre, radius, paint);
        return;
    }
    hex_point points[ELLIPSE_CORNERS];
    for (int i = 0; i < ELLIPSE_CORNERS; i++) {
        hex_point spoke = hex_point_rotate((hex_point){radius, 0}, 360.0 * i / ELLIPSE_CORNERS);
        points[i] = (hex_point){centre.x + spoke.x, centre.y + tilt * spoke.y};
    }
    hex_scene_polygon(scene, points, ELLIPSE_CORNERS, paint);
}

void hex_scene_rounded(hex_scene *scene, hex_box box, double radius, hex_paint paint)
{
    hex_point points[4 * CORNER_POINTS];
    for (int i = 0; i < 4 * CORNER_POINTS; i++) {
        int corner = i / CORNER_POINTS;
        hex_point centre = {corner == 0 || corner == 3 ? box.right - radius : box.left + radius,
                            corner < 2 ? box.bottom - radius : box.top + radius};
        double angle = 90.0 * (corner + i % CORNER_POINTS / (CORNER_POINTS - 1.0));
        points[i] = hex_point_add(centre, hex_point_rotate((hex_point){radius, 0}, angle));
    }
    hex_scene_polygon(scene, points, sizeof points / sizeof points[0], paint);
}

void hex_scene_curve(hex_scene *scene, const hex_point points[4], hex_paint paint)
{
    /* The control points of the two halves hug the curve more closely than its own do. */
    hex_point start = hex_point_between(points[0], points[1], 0.5);
    hex_point middle = hex_point_between(points[1], points[2], 0.5);
    hex_point end = hex_point_between(points[2], points[3], 0.5);
    hex_point hull[] = {points[0],
                        start,
                        hex_point_between(start, middle, 0.5),
                        hex_point_between(middle, end, 0.5),
                        end,
                        points[3]};
    add_shape(scene, outline(HEX_SHAPE_CURVE, hull, 6, 0, paint), points, 4);
}

const char *hex_add_clean_text(hex_buffer *buffer, const char *text)
{
    size_t start = buffer->size;
    hex_buffer_add(buffer, text, strlen(text) + 1);
    if (buffer->failed) {
        return "";
    }
    char *copy = buffer->data + start;
    hex_text_make_printable(copy);
    for (char *at = copy; *at; at++) {
        uint32_t code = 0;
        size_t length = hex_utf8_read(at, &code);
        if (length && hex_is_noncharacter(code)) {
            memset(at, '?', length);
        }
    }
    return copy;
}

static bool is_tex(const hex_scene *scene, hex_type type)
{
    return type.from_user && scene->picture.tex && scene->picture.format == HEX_PICTURE_TIKZ;
}

/* The length of the character, or of the TeX command, that a text starts with. */
static size_t token_length(const char *text, bool tex)
{
    size_t length = tex && text[0] == '\\' && text[1];
    while (length && hex_is_letter(text[length]) && hex_is_letter(text[length + 1])) {
        length++;
    }
    size_t last = hex_utf8_read(text + length, NULL);
    return length + (last ? last : 1);
}

size_t hex_scene_unbroken_length(const hex_scene *scene, const char *text, hex_type type)
{
    bool tex = is_tex(scene, type);
    size_t length = 0;
    int depth = 0;
    bool formula = false;
    do {
        depth += (text[length] == '{') - (text[length] == '}');
        formula ^= text[length] == '$';
        length += token_length(text + length, tex);
    } while (tex && text[length] && (depth > 0 || formula || text[length] == '{'));
    return length;
}

/* Only TeX knows how wide its text is. Here a command counts as a letter, and syntax as nothing. */
static void reduce_tex(char *text)
{
    char *out = text;
    for (size_t length = 0; *text; text += length) {
        length = token_length(text, true);
        if (*text == '\\') {
            *out = 'x';
            out += text[length] != '{';
        } else if (!strchr("${}^_", *text)) {
            memmove(out, text, length);
            out += length;
        }
    }
    *out = '\0';
}

double hex_scene_text_width(hex_scene *scene, const char *text, hex_type type)
{
    size_t size = scene->texts.size;
    const char *copy = hex_add_clean_text(&scene->texts, text);
    if (is_tex(scene, type) && *copy) {
        reduce_tex(scene->texts.data + size);
    }
    double width = hex_font_width(scene->font, copy, type.bold);
    scene->texts.size = size;
    return width * type.size;
}

void hex_scene_text(hex_scene *scene, hex_point at, const char *text, hex_type type)
{
    if (!*text || !(type.size > 0)) {
        return;
    }
    hex_shape shape = {
        .kind = HEX_SHAPE_TEXT, .box = HEX_EMPTY_BOX, .type = type, .text = scene->texts.size};
    double width = hex_scene_text_width(scene, text, type);
    hex_add_clean_text(&scene->texts, text);
    shape.indent = type.align == HEX_ALIGN_LEFT    ? 0
                   : type.align == HEX_ALIGN_RIGHT ? -width
                                                   : -width / 2;
    for (int corner = 0; corner < 4; corner++) {
        hex_point offset = {shape.indent + (corner & 1 ? width : 0),
                            (corner & 2 ? 0.62 : -0.62) * type.size};
        hex_point point = hex_point_add(at, hex_point_rotate(offset, type.angle));
        shape.box = hex_box_union(shape.box, hex_box_around(point, 0, 0));
    }
    hex_point drop = {0, hex_font_cap_height(scene->font) * type.size / 2};
    hex_point on_baseline = hex_point_add(at, hex_point_rotate(drop, type.angle));
    add_shape(scene, shape, &on_baseline, 1);
}
