/* Ties the cells' shapes to the boards' graphs. */
#include <math.h>
#include <string.h>

#include <ndhex/geometry.h>

#include "base/random.h"
#include "tests/support/check.h"

enum { MOST_VERTICES = 720, MOST_FACETS = 62 };
static const double TINY = 1e-9;
static const char *const sizes[] = {[2] = "5x5", "5x5x5", "5x5x5x5", "5x5x5x5x5"};

typedef struct {
    double x[HEX_MAX_DIMENSIONS];
} vector;

typedef struct {
    int d;
    hex_board *board;
    hex_geometry *geometry;
    size_t vertex_count, facet_count;
    vector vertices[MOST_VERTICES];
    vector normals[MOST_FACETS];
    double distances[MOST_FACETS];
} shape;

static void open_shape(shape *s, const char *kind, int d)
{
    memset(s, 0, sizeof *s);
    s->d = d;
    s->board = make_board(kind, sizes[d]);
    assert_ok(hex_geometry_create(s->board, &s->geometry, NULL));
    s->vertex_count = hex_geometry_vertex_count(s->geometry);
    s->facet_count = hex_geometry_facet_count(s->geometry);
    for (size_t i = 0; i < s->vertex_count; i++) {
        hex_geometry_vertex(s->geometry, i, s->vertices[i].x);
    }
    for (size_t i = 0; i < s->facet_count; i++) {
        s->distances[i] = hex_geometry_facet_plane(s->geometry, i, s->normals[i].x);
    }
}

static void close_shape(shape *s)
{
    hex_geometry_free(s->geometry);
    hex_board_free(s->board);
}

static double dot(const vector *a, const vector *b)
{
    double sum = 0;
    for (int i = 0; i < 5; i++) {
        sum += a->x[i] * b->x[i];
    }
    return sum;
}

static vector minus(vector a, double times, const vector *b)
{
    for (int i = 0; i < 5; i++) {
        a.x[i] -= times * b->x[i];
    }
    return a;
}

static bool contains(const shape *s, const vector *point)
{
    size_t i = 0;
    while (i < s->facet_count && dot(&s->normals[i], point) <= s->distances[i] + TINY) {
        i++;
    }
    return i == s->facet_count;
}

/* The dimension of what the cell shares with its translate, or -1. Cells meet face to face, so that
 * is the span of the vertices that lie in both. */
static int shared_dimension(const shape *s, const vector *shift)
{
    const vector *first = NULL;
    vector basis[HEX_MAX_DIMENSIONS];
    int rank = 0;
    for (const vector *vertex = s->vertices; vertex < s->vertices + s->vertex_count; vertex++) {
        vector in_translate = minus(*vertex, 1, shift);
        if (!contains(s, &in_translate)) {
            continue;
        }
        first = first ? first : vertex;
        vector edge = minus(*vertex, 1, first);
        for (int i = 0; i < rank; i++) {
            edge = minus(edge, dot(&edge, &basis[i]) / dot(&basis[i], &basis[i]), &basis[i]);
        }
        if (dot(&edge, &edge) > TINY) {
            basis[rank++] = edge;
        }
    }
    return first ? rank : -1;
}

static void check_contacts(const char *kind, int d, int least_shared)
{
    shape s;
    open_shape(&s, kind, d);
    hex_cell middle = hex_board_cells(s.board) / 2;
    vector origin = {{0}};
    hex_geometry_centre(s.geometry, middle, origin.x);
    for (hex_cell cell = 0; cell < middle; cell++) {
        vector shift = {{0}};
        hex_geometry_centre(s.geometry, cell, shift.x);
        shift = minus(shift, 1, &origin);
        int shared = shared_dimension(&s, &shift);
        require(shared < d && (shared >= least_shared) == hex_board_adjacent(s.board, middle, cell),
                "%s: %s shares dimension %d", kind, hex_cell_name(s.board, cell).text, shared);
    }
    close_shape(&s);
}

static void cells_touch_or_share_a_facet_exactly_when_the_adjacency_says_so(void **state)
{
    (void)state;
    for (int d = 2; d <= 5; d++) {
        check_contacts("lattice", d, 0);
        check_contacts("lattice-facet", d, d - 1);
    }
    for (int d = 2; d <= 4; d++) {
        check_contacts("gale", d, 0);
        check_contacts("gale", d, d - 1);
    }
}

static double sampled_volume(const shape *s)
{
    enum { SAMPLES = 60000 };
    double reach = 0;
    for (size_t i = 0; i < s->vertex_count; i++) {
        reach = fmax(reach, sqrt(dot(&s->vertices[i], &s->vertices[i])));
    }
    hex_random random = {1};
    int inside = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        vector point = {{0}};
        for (int i = 0; i < s->d; i++) {
            point.x[i] = (2 * hex_random_unit(&random) - 1) * reach;
        }
        inside += contains(s, &point);
    }
    return pow(2 * reach, s->d) * inside / SAMPLES;
}

static void cells_have_the_known_counts_and_fill_their_lattice(void **state)
{
    (void)state;
    const size_t vertices[][6] = {{[2] = 6, 14, 30, 62}, {[2] = 6, 24, 120, 720}};
    const size_t facets[][6] = {{[2] = 6, 12, 20, 30}, {[2] = 6, 14, 30, 62}};
    for (int gale = 0; gale < 2; gale++) {
        for (int d = 2; d <= 5; d++) {
            shape s;
            open_shape(&s, gale ? "gale" : "lattice", d);
            assert_int_equal(s.vertex_count, vertices[gale][d]);
            assert_int_equal(s.facet_count, facets[gale][d]);
            double volume = pow(d + 1, gale ? -0.5 : 0.5);
            assert_true(fabs(hex_geometry_cell_volume(s.geometry) - volume) < TINY);
            assert_true(fabs(sampled_volume(&s) / volume - 1) < 0.06);
            close_shape(&s);
        }
    }
}

static double determinant(const vector *a, const vector *b, const vector *c)
{
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += a->x[i] *
               (b->x[(i + 1) % 3] * c->x[(i + 2) % 3] - b->x[(i + 2) % 3] * c->x[(i + 1) % 3]);
    }
    return sum;
}

static double squared_distance(const shape *s, size_t a, size_t b)
{
    vector edge = minus(s->vertices[a], 1, &s->vertices[b]);
    return dot(&edge, &edge);
}

static bool is_edge(const shape *s, size_t a, size_t b)
{
    size_t neighbours[HEX_MAX_DIMENSIONS + 1];
    size_t count = hex_geometry_vertex_neighbours(s->geometry, a, neighbours);
    while (count > 0 && neighbours[count - 1] != b) {
        count--;
    }
    return count > 0;
}

/* Counts the facets by their corners, and returns the volume that their outward order encloses. */
static double survey_solid(const shape *s, double squared_edge, int *with_corners)
{
    double volume = 0;
    for (size_t facet = 0; facet < s->facet_count; facet++) {
        size_t corners[6];
        size_t count = hex_geometry_facet_vertices(s->geometry, facet, corners, 6);
        require(count <= 6, "%zu corners", count);
        with_corners[count]++;
        for (size_t i = 0; i < count; i++) {
            size_t next = corners[(i + 1) % count];
            assert_true(is_edge(s, corners[i], next));
            assert_true(fabs(squared_distance(s, corners[i], next) - squared_edge) < TINY);
            volume += determinant(&s->vertices[corners[0]], &s->vertices[corners[i]],
                                  &s->vertices[next]) /
                      6;
        }
    }
    return volume;
}

static void the_3d_cells_are_the_rhombic_dodecahedron_and_the_truncated_octahedron(void **state)
{
    (void)state;
    shape s;
    int rhombic[7] = {0};
    open_shape(&s, "lattice", 3);
    assert_true(fabs(survey_solid(&s, 0.75, rhombic) - 2) < TINY);
    assert_int_equal(rhombic[4], 12);
    size_t corners[4];
    hex_geometry_facet_vertices(s.geometry, 0, corners, 4);
    double diagonals =
        squared_distance(&s, corners[0], corners[2]) / squared_distance(&s, corners[1], corners[3]);
    assert_true(fabs(fabs(log2(diagonals)) - 1) < TINY);
    close_shape(&s);

    int truncated[7] = {0};
    open_shape(&s, "gale", 3);
    assert_true(fabs(survey_solid(&s, 0.125, truncated) - 0.5) < TINY);
    assert_int_equal(truncated[4], 6);
    assert_int_equal(truncated[6], 8);
    close_shape(&s);
}

static void the_basis_is_gram_schmidt_on_the_simple_roots(void **state)
{
    (void)state;
    hex_board *board = make_board("lattice", "1x1x1x1x1x1x1x1x1x1");
    hex_geometry *geometry = NULL;
    assert_ok(hex_geometry_create(board, &geometry, NULL));
    for (int unit = 0; unit <= 10; unit++) {
        double ambient[11] = {0};
        double point[10];
        ambient[unit] = 1;
        hex_geometry_project(geometry, ambient, point);
        for (int k = 1; k <= 10; k++) {
            double entry = (unit < k) - k * (unit == k);
            assert_true(fabs(point[k - 1] - entry / sqrt(k * (k + 1.0))) < TINY);
        }
    }
    hex_geometry_free(geometry);
    hex_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_touch_or_share_a_facet_exactly_when_the_adjacency_says_so),
        cmocka_unit_test(cells_have_the_known_counts_and_fill_their_lattice),
        cmocka_unit_test(the_3d_cells_are_the_rhombic_dodecahedron_and_the_truncated_octahedron),
        cmocka_unit_test(the_basis_is_gram_schmidt_on_the_simple_roots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
