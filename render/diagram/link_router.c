/* A* on a raster of the picture, then pulled straight and rounded. */
#include "render/diagram/link_router.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "render/diagram/pieces.h"

enum { MOST_NODES = 1 << 21, MOST_WORK = 1 << 22, MOST_CORNERS = 1024, CURVE_POINTS = 7 };

/* What it costs to pass a node. */
enum {
    GUTTER = 2,
    NEAR_TEXT = 3,
    OVER_CELL = 7,
    OVER_ROUTE = 13,
    OVER_HEADING = 60,
    BLOCKED = 255
};

/* Narrower than the gap between two stones, less a line's width. */
static const double mesh = 2;
static const double stone_reach = HEX_STONE_RADIUS + 1.6;

typedef struct {
    float estimate;
    int node;
} open_node;

struct hex_link_router {
    hex_point origin;
    int columns, rows;
    uint8_t *costs;
    float *distances;
    int *parents;
    open_node *heap;
    size_t heap_count, heap_capacity;
    size_t work;
    hex_scene *scene;
    hex_point ends[2];
    hex_point corners[MOST_CORNERS];
    hex_point rounded[MOST_CORNERS * CURVE_POINTS];
};

static hex_point point_of(const hex_link_router *router, int node)
{
    int row = node / router->columns;
    return hex_point_along(router->origin, (hex_point){node % router->columns, row}, mesh);
}

static int index_at(double offset, int count)
{
    return (int)fmin(fmax(round(offset / mesh), 0), count - 1);
}

static int node_at(const hex_link_router *router, hex_point at)
{
    return index_at(at.y - router->origin.y, router->rows) * router->columns +
           index_at(at.x - router->origin.x, router->columns);
}

static double distance(hex_point a, hex_point b)
{
    return hex_point_length(hex_point_from(a, b));
}

/* Raises the cost of all within `reach` of a box to at least `cost`. */
static void raise_cost(hex_link_router *router, hex_box box, double reach, double tilt, int cost)
{
    hex_box all =
        hex_box_moved(hex_box_grown(box, reach), hex_point_from(router->origin, (hex_point){0}));
    for (int row = index_at(all.top, router->rows); row <= index_at(all.bottom, router->rows);
         row++) {
        for (int column = index_at(all.left, router->columns);
             column <= index_at(all.right, router->columns); column++) {
            int node = row * router->columns + column;
            hex_point at = point_of(router, node);
            hex_point apart = {fmax(fmax(box.left - at.x, at.x - box.right), 0),
                               fmax(fmax(box.top - at.y, at.y - box.bottom), 0) / tilt};
            if (hex_point_length(apart) <= reach && router->costs[node] < cost) {
                router->costs[node] = (uint8_t)cost;
            }
        }
    }
}

static void add_obstacles(hex_link_router *router, const hex_diagram *diagram)
{
    memset(router->costs, GUTTER, (size_t)router->rows * (size_t)router->columns);
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_box centre = hex_box_around(diagram->states[diagram->cells[i]].place.at, 0, 0);
        raise_cost(router, centre, 0.85 * HEX_PITCH, diagram->tilt, OVER_CELL);
        if (hex_cell_is_taken(diagram, diagram->cells[i])) {
            raise_cost(router, centre, stone_reach, diagram->tilt, BLOCKED);
        }
    }
    hex_box bar;
    for (size_t cursor = 0;
         hex_scene_next_of_part(diagram->scene, HEX_PART_HEADING, &cursor, &bar);) {
        raise_cost(router, bar, mesh, 1, OVER_HEADING);
    }
    hex_box text;
    for (size_t cursor = 0; hex_scene_next_text(diagram->scene, &cursor, &text);) {
        /* Text on a stone is guarded by the stone. */
        if (router->costs[node_at(router, hex_box_centre(text))] != BLOCKED ||
            hex_box_width(text) > 2.1 * HEX_STONE_RADIUS) {
            raise_cost(router, text, 6, 1, NEAR_TEXT);
            raise_cost(router, text, mesh, 1, BLOCKED);
        }
    }
}

hex_link_router *hex_link_router_create(const hex_diagram *diagram)
{
    hex_box area = hex_box_grown(hex_scene_bounds(diagram->scene), -2);
    double columns = floor(hex_box_width(area) / mesh) + 1;
    double rows = floor(hex_box_height(area) / mesh) + 1;
    if (!(columns * rows <= MOST_NODES && columns > 0 && rows > 0)) {
        return NULL;
    }
    size_t nodes = (size_t)(columns * rows);
    hex_link_router *router = calloc(1, sizeof *router);
    if (router) {
        router->origin = (hex_point){area.left, area.top};
        router->columns = (int)columns;
        router->rows = (int)rows;
        router->scene = diagram->scene;
        router->costs = malloc(nodes);
        router->distances = malloc(nodes * sizeof *router->distances);
        router->parents = malloc(nodes * sizeof *router->parents);
    }
    if (!router || !router->costs || !router->distances || !router->parents) {
        hex_link_router_free(router);
        hex_scene_out_of_memory(diagram->scene);
        return NULL;
    }
    add_obstacles(router, diagram);
    return router;
}

void hex_link_router_free(hex_link_router *router)
{
    if (router) {
        free(router->costs);
        free(router->distances);
        free(router->parents);
        free(router->heap);
        free(router);
    }
}

/* The stones at the two ends do not block. */
static double cost_of(const hex_link_router *router, int node)
{
    if (router->costs[node] != BLOCKED) {
        return router->costs[node];
    }
    hex_point at = point_of(router, node);
    double nearest = fmin(distance(at, router->ends[0]), distance(at, router->ends[1]));
    return nearest <= stone_reach ? OVER_CELL : INFINITY;
}

static bool push(hex_link_router *router, open_node entry)
{
    open_node *heap =
        hex_grow(router->heap, &router->heap_capacity, router->heap_count + 1, sizeof *heap);
    if (!heap) {
        hex_scene_out_of_memory(router->scene);
        return false;
    }
    router->heap = heap;
    size_t at = router->heap_count++;
    for (; at > 0 && heap[(at - 1) / 2].estimate > entry.estimate; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
    return true;
}

static int pop(hex_link_router *router)
{
    open_node *heap = router->heap;
    int node = heap[0].node;
    open_node last = heap[--router->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < router->heap_count; at = child, child = 2 * at + 1) {
        child += child + 1 < router->heap_count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= last.estimate) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return node;
}

static bool expand(hex_link_router *router, int node)
{
    for (int way = 0; way < 9; way++) {
        int column = node % router->columns + way % 3 - 1;
        int row = node / router->columns + way / 3 - 1;
        if (way == 4 || column < 0 || column >= router->columns || row < 0 || row >= router->rows) {
            continue;
        }
        int next = row * router->columns + column;
        double step = cost_of(router, next) * mesh * (way % 2 ? 1 : M_SQRT2);
        float through = router->distances[node] + (float)step;
        if (through < router->distances[next]) {
            router->distances[next] = through;
            router->parents[next] = node;
            /* Overestimating a little saves most of the search. */
            double left = 1.2 * GUTTER * distance(point_of(router, next), router->ends[0]);
            if (!push(router, (open_node){through + (float)left, next})) {
                return false;
            }
        }
    }
    return true;
}

/* Searches from the last end, so that parents lead on from the first. */
static bool search(hex_link_router *router)
{
    size_t nodes = (size_t)router->rows * (size_t)router->columns;
    for (size_t i = 0; i < nodes; i++) {
        router->distances[i] = INFINITY;
    }
    router->work += nodes / 64;
    router->heap_count = 0;
    int node = node_at(router, router->ends[1]);
    router->distances[node] = 0;
    router->parents[node] = -1;
    for (int goal = node_at(router, router->ends[0]); node != goal; node = pop(router)) {
        if (!expand(router, node) || router->heap_count == 0 || router->work++ > MOST_WORK) {
            return false;
        }
    }
    return true;
}

static double cost_along(const hex_link_router *router, hex_point from, hex_point to)
{
    double length = distance(from, to);
    int samples = (int)(2 * length / mesh) + 1;
    double sum = 0;
    for (int i = 0; i < samples && sum < INFINITY; i++) {
        sum += cost_of(router, node_at(router, hex_point_between(from, to, (i + 0.5) / samples)));
    }
    return sum * length / samples;
}

/* Leaves out every node that a straight line passes at little more cost. */
static size_t straighten(hex_link_router *router)
{
    size_t count = 0;
    int node = node_at(router, router->ends[0]);
    router->corners[count++] = router->ends[0];
    while (router->parents[node] >= 0 && count < MOST_CORNERS) {
        int best = router->parents[node];
        int misses = 0;
        for (int next = best; next >= 0 && misses < 24; next = router->parents[next]) {
            double direct = cost_along(router, point_of(router, node), point_of(router, next));
            bool good = direct <= 1.04 * (router->distances[node] - router->distances[next]) + 6;
            best = good ? next : best;
            misses = good ? 0 : misses + 1;
        }
        node = best;
        router->corners[count++] =
            router->parents[node] < 0 ? router->ends[1] : point_of(router, node);
    }
    return router->parents[node] < 0 ? count : 0;
}

/* Writes the widest curve round a corner that is not blocked, and returns its points. */
static size_t round_corner(const hex_link_router *router, const hex_point *corner, hex_point *out)
{
    for (int reach = 32; reach >= 2; reach /= 2) {
        hex_point in = hex_point_between(*corner, corner[-1],
                                         fmin(0.5, reach / distance(*corner, corner[-1])));
        hex_point on =
            hex_point_between(*corner, corner[1], fmin(0.5, reach / distance(*corner, corner[1])));
        double cost = 0;
        for (int i = 0; i < CURVE_POINTS; i++) {
            double share = i / (CURVE_POINTS - 1.0);
            out[i] = hex_point_between(hex_point_between(in, *corner, share),
                                       hex_point_between(*corner, on, share), share);
            cost += i ? cost_along(router, out[i - 1], out[i]) : 0;
        }
        if (cost < INFINITY) {
            return CURVE_POINTS;
        }
    }
    *out = *corner;
    return 1;
}

/* Later routes keep away from this one. */
static void wear(hex_link_router *router, const hex_point *points, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        int samples = (int)(distance(points[i - 1], points[i]) / mesh) + 1;
        for (int j = 0; j < samples; j++) {
            hex_point at = hex_point_between(points[i - 1], points[i], (double)j / samples);
            raise_cost(router, hex_box_around(at, 0, 0), 3.5, 1, OVER_ROUTE);
        }
    }
}

size_t hex_link_router_find(hex_link_router *router, hex_point from, hex_point to,
                            hex_point **corners)
{
    if (!router || router->work > MOST_WORK) {
        return 0;
    }
    router->ends[0] = from;
    router->ends[1] = to;
    size_t count = search(router) ? straighten(router) : 0;
    if (count < 2) {
        return 0;
    }
    size_t used = 0;
    router->rounded[used++] = from;
    for (size_t i = 1; i + 1 < count; i++) {
        used += round_corner(router, &router->corners[i], &router->rounded[used]);
    }
    router->rounded[used++] = to;
    wear(router, router->rounded, used);
    *corners = router->rounded;
    return used;
}
