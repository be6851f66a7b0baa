/* Points and boxes in the plane of a picture. */
#ifndef RENDER_SCENE_POINT_H
#define RENDER_SCENE_POINT_H

#include <math.h>

typedef struct {
    double x, y;
} hex_point;

typedef struct {
    double left, top, right, bottom;
} hex_box;

#define HEX_EMPTY_BOX ((hex_box){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline double hex_radians(double degrees)
{
    return degrees * M_PI / 180;
}

static inline hex_point hex_point_add(hex_point a, hex_point b)
{
    return (hex_point){a.x + b.x, a.y + b.y};
}

static inline hex_point hex_point_from(hex_point from, hex_point to)
{
    return (hex_point){to.x - from.x, to.y - from.y};
}

/* `start`, moved by `times` the vector `step`. */
static inline hex_point hex_point_along(hex_point start, hex_point step, double times)
{
    return (hex_point){start.x + step.x * times, start.y + step.y * times};
}

static inline hex_point hex_point_between(hex_point a, hex_point b, double share)
{
    return hex_point_along(a, hex_point_from(a, b), share);
}

static inline double hex_point_dot(hex_point a, hex_point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double hex_point_length(hex_point vector)
{
    return sqrt(hex_point_dot(vector, vector));
}

/* The zero vector stays as it is. */
static inline hex_point hex_point_unit(hex_point vector)
{
    double length = hex_point_length(vector);
    return length > 0 ? (hex_point){vector.x / length, vector.y / length} : vector;
}

/* Clockwise, as y grows downwards. */
static inline hex_point hex_point_rotate(hex_point vector, double degrees)
{
    double cosine = cos(hex_radians(degrees));
    double sine = sin(hex_radians(degrees));
    return (hex_point){vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

static inline hex_point hex_point_normal(hex_point vector)
{
    return (hex_point){-vector.y, vector.x};
}

static inline hex_box hex_box_around(hex_point centre, double half_width, double half_height)
{
    return (hex_box){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                     centre.y + half_height};
}

static inline hex_box hex_box_union(hex_box a, hex_box b)
{
    return (hex_box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                     a.right > b.right ? a.right : b.right,
                     a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline hex_box hex_box_moved(hex_box box, hex_point by)
{
    return (hex_box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline hex_box hex_box_grown(hex_box box, double by)
{
    return (hex_box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline double hex_box_width(hex_box box)
{
    return box.right - box.left;
}

static inline double hex_box_height(hex_box box)
{
    return box.bottom - box.top;
}

static inline hex_point hex_box_centre(hex_box box)
{
    return (hex_point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

#endif
