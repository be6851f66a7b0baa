#include <stdlib.h>

#include "base/random.h"
#include "render/formats/paint.h"
#include "tests/support/check.h"

enum { SIDE = 300, TOP = 40 };

static cairo_surface_t *paint(const hex_page *page, hex_sprite_cache *sprites)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE - TOP);
    assert_ok(hex_page_paint(page, sprites, image, TOP, SIDE, NULL));
    cairo_surface_flush(image);
    return image;
}

/* Few sizes and colours, so that sprites are used again, and by shapes that differ in one way. */
static hex_scene *scatter_symbols(hex_random *random)
{
    hex_scene *scene = NULL;
    assert_ok(hex_scene_create(NULL, &scene, NULL));
    const hex_colour *colours = hex_scene_palette(scene)->players;
    for (int i = 0; i < 400; i++) {
        int row = i / 20;
        hex_point at = {5 + 10 * (i % 20) + hex_random_unit(random),
                        5 + 10 * row + hex_random_unit(random)};
        hex_paint style = {colours[hex_random_below(random, 2)], colours[7],
                           hex_random_below(random, 2), 0};
        hex_scene_symbol(scene, (int)hex_random_below(random, 3), at,
                         2 + hex_random_below(random, 2), style);
    }
    return scene;
}

static void sprites_match_plain_painting_to_an_eighth_of_a_pixel(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        hex_random random = {seed};
        hex_scene *scene = scatter_symbols(&random);
        hex_page page = {.scene = scene, .box = {-1, -1, 199, 199}, .scale = SIDE / 200.0};
        hex_sprite_cache *sprites = hex_sprite_cache_create(&page);
        cairo_surface_t *fast = paint(&page, sprites);
        cairo_surface_t *plain = paint(&page, NULL);
        const unsigned char *a = cairo_image_surface_get_data(fast);
        const unsigned char *b = cairo_image_surface_get_data(plain);
        int most = 0;
        for (int i = 0; i < 4 * SIDE * (SIDE - TOP); i++) {
            most = abs(a[i] - b[i]) > most ? abs(a[i] - b[i]) : most;
        }
        /* An eighth both ways uncovers a quarter of a pixel, and cairo's own steps add to that. */
        require(most > 0 && most <= 80, "seed %d: a pixel is off by %d", (int)seed, most);
        cairo_surface_destroy(fast);
        cairo_surface_destroy(plain);
        hex_sprite_cache_free(sprites);
        hex_scene_free(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprites_match_plain_painting_to_an_eighth_of_a_pixel)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
