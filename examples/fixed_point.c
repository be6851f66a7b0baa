/* Finds fixed points of two maps by playing Hex on ever finer grids.
 *
 *     cc fixed_point.c $(pkg-config --cflags --libs ndhex) -lm */
#include <math.h>
#include <stdio.h>

#include <ndhex/fixed_point.h>

/* Stirs the square about a point off its centre, hardest in the middle. Iterating the map would
 * circle for ever. */
static void stir(void *context, const double *point, double *image)
{
    (void)context;
    double x = point[0] - 0.4;
    double y = point[1] - 0.55;
    double angle = 1 + 2 * exp(-8 * (x * x + y * y));
    image[0] = fmin(fmax(0.45 + x * cos(angle) - y * sin(angle), 0), 1);
    image[1] = fmin(fmax(0.5 + x * sin(angle) + y * cos(angle), 0), 1);
}

/* Three genes in a ring, each repressing the next. The fixed point is their steady state. */
static void repress(void *context, const double *point, double *image)
{
    const double *strengths = context;
    for (int gene = 0; gene < 3; gene++) {
        image[gene] = 1 / (1 + pow(strengths[gene] * point[(gene + 2) % 3], 4));
    }
}

static bool show(const char *name, int dimensions, hex_map_fn map, void *context)
{
    hex_fixed_point_options options = HEX_INIT(hex_fixed_point_options);
    options.dimensions = dimensions;
    options.map = map;
    options.context = context;
    hex_fixed_point_result result = HEX_INIT(hex_fixed_point_result);
    hex_error err;
    if (hex_fixed_point(&options, &result, &err) != HEX_OK) {
        fprintf(stderr, "%s: %s\n", name, err.message);
        return false;
    }
    printf("%s:", name);
    for (int axis = 0; axis < dimensions; axis++) {
        printf(" %.8f", result.point[axis]);
    }
    printf(" moves by %.1e (%llu evaluations)\n", result.residual,
           (unsigned long long)result.evaluations);
    return result.converged;
}

int main(void)
{
    double strengths[] = {3, 4, 5};
    bool found = show("stirred square", 2, stir, NULL);
    found &= show("ring of genes", 3, repress, strengths);
    return found ? 0 : 1;
}
