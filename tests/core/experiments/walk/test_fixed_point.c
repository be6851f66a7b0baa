#include "tests/support/check.h"

#include <math.h>

#include <ndhex/fixed_point.h>

#include "base/random.h"

static hex_fixed_point_result find(hex_fixed_point_options options)
{
    options.struct_size = sizeof options;
    hex_fixed_point_result result = HEX_INIT(hex_fixed_point_result);
    hex_error err;
    require(hex_fixed_point(&options, &result, &err) == HEX_OK, "%s", err.message);
    return result;
}

/* Each coordinate is a wave across the cube, steep enough that iterating the map does not settle.
 */
typedef struct {
    int dimensions;
    double slopes[HEX_MAX_DIMENSIONS][HEX_MAX_DIMENSIONS];
    double phases[HEX_MAX_DIMENSIONS];
} waves;

static void map_waves(void *context, const double *point, double *image)
{
    const waves *map = context;
    for (int i = 0; i < map->dimensions; i++) {
        double angle = map->phases[i];
        for (int j = 0; j < map->dimensions; j++) {
            assert_true(point[j] >= 0 && point[j] <= 1);
            angle += map->slopes[i][j] * point[j];
        }
        image[i] = 0.5 + 0.5 * sin(angle);
    }
}

static void the_residual_is_within_the_tolerance(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 150; seed++) {
        hex_random random = hex_random_stream(seed, 0);
        waves map = {.dimensions = 1 + (int)(seed % 5)};
        for (int i = 0; i < map.dimensions; i++) {
            map.phases[i] = 7 * hex_random_unit(&random);
            for (int j = 0; j < map.dimensions; j++) {
                map.slopes[i][j] = 16 * hex_random_unit(&random) - 8;
            }
        }
        hex_fixed_point_result result = find((hex_fixed_point_options){
            .dimensions = map.dimensions, .map = map_waves, .context = &map});
        double image[HEX_MAX_DIMENSIONS] = {0};
        double residual = 0;
        map_waves(&map, result.point, image);
        for (int i = 0; i < map.dimensions; i++) {
            residual = fmax(residual, fabs(image[i] - result.point[i]));
        }
        require(result.converged && residual <= 1e-9 && residual == result.residual,
                "seed %d: residual %g after %d evaluations", (int)seed, residual,
                (int)result.evaluations);
    }
}

static void map_cosines(void *context, const double *point, double *image)
{
    (void)context;
    image[0] = cos(point[1]);
    image[1] = cos(point[0]);
    image[2] = 1;
}

static void it_finds_a_known_point_on_a_face(void **state)
{
    (void)state;
    hex_fixed_point_result result =
        find((hex_fixed_point_options){.dimensions = 3, .map = map_cosines, .tolerance = 1e-13});
    assert_true(result.converged);
    assert_true(fabs(result.point[0] - 0.7390851332151607) < 1e-12);
    assert_true(fabs(result.point[1] - 0.7390851332151607) < 1e-12);
    assert_true(fabs(result.point[2] - 1) < 1e-12);
    assert_in_range(result.evaluations, 1, 10000);
}

static void map_jump(void *context, const double *point, double *image)
{
    (void)context;
    image[0] = point[0] < 0.3 ? 1 : 0;
    image[1] = 0.5;
}

static bool stop(void *context, double done)
{
    (void)context;
    (void)done;
    return false;
}

static void a_jump_a_budget_or_progress_ends_it_unconverged(void **state)
{
    (void)state;
    hex_fixed_point_options options = {.dimensions = 2, .map = map_jump};
    hex_fixed_point_result jump = find(options);
    assert_false(jump.converged);
    assert_true(jump.residual >= 0.3);

    options.progress = stop;
    assert_in_range(find(options).evaluations, 1, jump.evaluations - 1);
    options.max_evaluations = 5;
    assert_int_equal(find(options).evaluations, 5);
}

static void map_constant(void *context, const double *point, double *image)
{
    (void)point;
    image[0] = *(const double *)context;
}

static void bad_maps_and_options_are_refused(void **state)
{
    (void)state;
    double outside[] = {1.01, -1, NAN};
    hex_fixed_point_options options = HEX_INIT(hex_fixed_point_options);
    hex_fixed_point_result result = HEX_INIT(hex_fixed_point_result);
    hex_error err;
    options.dimensions = 1;
    assert_int_equal(hex_fixed_point(&options, &result, &err), HEX_ERR_ARGUMENT);
    options.map = map_constant;
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        options.context = &outside[i];
        assert_int_equal(hex_fixed_point(&options, &result, &err), HEX_ERR_ARGUMENT);
        assert_contains(err.message, "leaves the unit cube");
    }
    options.tolerance = -1;
    assert_int_equal(hex_fixed_point(&options, &result, &err), HEX_ERR_ARGUMENT);
    assert_contains(err.message, "tolerance");
    options.dimensions = HEX_MAX_DIMENSIONS + 1;
    assert_int_equal(hex_fixed_point(&options, &result, &err), HEX_ERR_TOO_LARGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_residual_is_within_the_tolerance),
        cmocka_unit_test(it_finds_a_known_point_on_a_face),
        cmocka_unit_test(a_jump_a_budget_or_progress_ends_it_unconverged),
        cmocka_unit_test(bad_maps_and_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
