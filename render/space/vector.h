/* Space as glTF has it: x to the right, y up, and z towards the viewer. */
#ifndef RENDER_SPACE_VECTOR_H
#define RENDER_SPACE_VECTOR_H

#include <math.h>

typedef struct {
    double x, y, z;
} hex_vector;

/* `start`, moved by `times` the vector `step`. */
static inline hex_vector hex_vector_along(hex_vector start, hex_vector step, double times)
{
    return (hex_vector){start.x + step.x * times, start.y + step.y * times,
                        start.z + step.z * times};
}

static inline double hex_vector_dot(hex_vector a, hex_vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline hex_vector hex_vector_cross(hex_vector a, hex_vector b)
{
    return (hex_vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline hex_vector hex_vector_unit(hex_vector vector)
{
    return hex_vector_along((hex_vector){0}, vector, 1 / sqrt(hex_vector_dot(vector, vector)));
}

#endif
