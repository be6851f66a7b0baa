#include "render/formats/sprite_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "render/formats/outline.h"

enum { SLOTS = 2048, LARGEST_SIDE = 96, MOST_POINTS = 12, OFFSETS = 4, GRAIN = 64 };

/* All that decides a sprite's pixels. Lengths are in grains of a pixel. It has no padding. */
typedef struct {
    int32_t kind, count, radius, width;
    hex_colour fill, stroke;
    int32_t offset[2]; /* Of the shape's box within its first pixel. */
    int32_t points[MOST_POINTS][2];
} sprite_key;

typedef struct {
    sprite_key key;
    cairo_surface_t *image;
} sprite;

struct hex_sprite_cache {
    const hex_page *page;
    sprite slots[SLOTS];
};

hex_sprite_cache *hex_sprite_cache_create(const hex_page *page)
{
    hex_sprite_cache *sprites = calloc(1, sizeof *sprites);
    if (sprites) {
        sprites->page = page;
    }
    return sprites;
}

void hex_sprite_cache_free(hex_sprite_cache *sprites)
{
    for (size_t i = 0; sprites && i < SLOTS; i++) {
        cairo_surface_destroy(sprites->slots[i].image);
    }
    free(sprites);
}

static int32_t in_grains(const hex_page *page, double length)
{
    return (int32_t)lround(length * page->scale * GRAIN);
}

static sprite_key key_of(const hex_page *page, const hex_shape *shape, long across, long down)
{
    sprite_key key = {.kind = (int32_t)shape->kind,
                      .count = (int32_t)shape->count,
                      .radius = in_grains(page, shape->radius),
                      .width = in_grains(page, shape->paint.width),
                      .fill = shape->paint.fill,
                      .stroke = shape->paint.stroke,
                      .offset = {(int32_t)(across % OFFSETS), (int32_t)(down % OFFSETS)}};
    const hex_point *points = page->scene->points + shape->first;
    for (size_t i = 0; i < shape->count; i++) {
        key.points[i][0] = in_grains(page, points[i].x - shape->box.left);
        key.points[i][1] = in_grains(page, points[i].y - shape->box.top);
    }
    return key;
}

static size_t slot_of(const sprite_key *key)
{
    uint64_t words[sizeof *key / sizeof(uint64_t)];
    memcpy(words, key, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        hash = hex_mix(hash ^ words[i]);
    }
    return (size_t)(hash % SLOTS);
}

static bool render_sprite(sprite *slot, const hex_page *page, const hex_shape *shape,
                          const sprite_key *key)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)(hex_box_width(shape->box) * page->scale) + 2,
        (int)(hex_box_height(shape->box) * page->scale) + 2);
    cairo_t *cairo = cairo_create(image);
    cairo_translate(cairo, (double)key->offset[0] / OFFSETS, (double)key->offset[1] / OFFSETS);
    cairo_scale(cairo, page->scale, page->scale);
    cairo_translate(cairo, -shape->box.left, -shape->box.top);
    hex_paint_outline(cairo, shape, page->scene->points + shape->first);
    bool done = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cairo);
    cairo_surface_destroy(done ? slot->image : image);
    if (done) {
        *slot = (sprite){*key, image};
    }
    return done;
}

bool hex_sprite_cache_paint(hex_sprite_cache *sprites, cairo_t *cairo, double top,
                            const hex_shape *shape)
{
    const hex_page *page = sprites->page;
    double side = fmax(hex_box_width(shape->box), hex_box_height(shape->box)) * page->scale;
    if ((shape->kind != HEX_SHAPE_POLYGON && shape->kind != HEX_SHAPE_CIRCLE) ||
        shape->count > MOST_POINTS || shape->paint.dash > 0 || side > LARGEST_SIDE) {
        return false;
    }
    long across = lround((shape->box.left - page->box.left) * page->scale * OFFSETS);
    long down = lround((shape->box.top - page->box.top) * page->scale * OFFSETS);
    sprite_key key = key_of(page, shape, across, down);
    sprite *slot = &sprites->slots[slot_of(&key)];
    bool known = slot->image && memcmp(&slot->key, &key, sizeof key) == 0;
    if (!known && !render_sprite(slot, page, shape, &key)) {
        return false;
    }
    long column = across / OFFSETS;
    long row = down / OFFSETS;
    cairo_save(cairo);
    cairo_identity_matrix(cairo);
    cairo_set_source_surface(cairo, slot->image, (double)column, (double)row - top);
    cairo_paint(cairo);
    cairo_restore(cairo);
    return true;
}
