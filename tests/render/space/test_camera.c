#include "base/random.h"
#include "render/space/camera.h"
#include "tests/support/check.h"

/* The plain twin of painting in order: how near the viewer a ray leaves a body, or -INFINITY. */
static double cast_ray(const hex_polyhedron *shape, const hex_body *body, hex_vector through,
                       hex_vector towards)
{
    hex_vector start = hex_vector_along(through, body->centre, -1);
    double enters = -INFINITY;
    double leaves = INFINITY;
    for (size_t i = 0; i < shape->facet_count; i++) {
        const hex_facet *facet = &shape->facets[i];
        hex_vector corner = shape->vertices[facet->corners[0]];
        double speed = hex_vector_dot(facet->normal, towards);
        double time = hex_vector_dot(facet->normal, hex_vector_along(corner, start, -1)) / speed;
        enters = speed < 0 ? fmax(enters, time) : enters;
        leaves = speed > 0 ? fmin(leaves, time) : leaves;
    }
    return enters + 1e-6 < leaves ? leaves : -INFINITY;
}

static size_t count_hidden_bodies(const hex_game *game, const hex_draw_options *options,
                                  hex_random *random)
{
    hex_picture_options picture = HEX_INIT(hex_picture_options);
    hex_diagram diagram;
    hex_model model;
    assert_ok(hex_diagram_open(&diagram, game, NULL, options, &picture, NULL));
    assert_ok(hex_model_build(&diagram, &model, NULL));
    hex_camera camera = hex_camera_make(&diagram, 0, 0, 1);
    assert_true(hex_camera_sort(&camera, &model));
    size_t hidden = 0;
    for (size_t ray = 0; ray < model.body_count; ray++) {
        hex_vector through =
            hex_vector_along(model.bodies[ray].centre, camera.right, hex_random_unit(random) - 0.5);
        through = hex_vector_along(through, camera.up, hex_random_unit(random) - 0.5);
        double nearest = -INFINITY;
        for (size_t i = 0; i < model.body_count; i++) {
            double depth = cast_ray(&model.shape, &model.bodies[i], through, camera.towards);
            require(isinf(depth) || depth > nearest,
                    "camera %g,%g: a body covers one in front of it", options->azimuth,
                    options->elevation);
            hidden += !isinf(depth) && !isinf(nearest);
            nearest = fmax(nearest, depth);
        }
    }
    hex_model_free(&model);
    hex_diagram_close(&diagram);
    return hidden;
}

static void each_body_is_painted_after_all_that_it_hides(void **state)
{
    (void)state;
    static const char *const boards[][2] = {
        {"lattice", "3x4x3"}, {"gale", "4x3x3"}, {"lattice", "5x4"}};
    hex_random random = {1};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        hex_game *game = make_game(boards[i][0], boards[i][1], 2);
        size_t hidden = 0;
        for (int trial = 0; trial < 40; trial++) {
            hex_draw_options options = HEX_INIT(hex_draw_options);
            options.view = trial % 5 == 4 && i < 2 ? HEX_VIEW_CELL : HEX_VIEW_SOLID;
            options.with_neighbours = true;
            options.set_camera = true;
            options.azimuth = 360 * hex_random_unit(&random);
            options.elevation = 180 * hex_random_unit(&random) - 90;
            options.explode = trial % 2 ? 3 * hex_random_unit(&random) : 0;
            hidden += count_hidden_bodies(game, &options, &random);
        }
        assert_true(hidden > 100);
        hex_game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_body_is_painted_after_all_that_it_hides)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
