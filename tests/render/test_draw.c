#include <math.h>
#include <string.h>

#include "render/diagram/legend.h"
#include "render/scene/shapes.h"
#include "render/views/views.h"
#include "tests/support/check.h"

static void draw_slices(hex_diagram *diagram, const hex_game *game, const hex_draw_options *options)
{
    hex_picture_options picture = HEX_INIT(hex_picture_options);
    assert_ok(hex_diagram_open(diagram, game, NULL, options, &picture, NULL));
    assert_ok(hex_scene_create(&picture, &diagram->scene, NULL));
    assert_ok(hex_view_slices(diagram, NULL));
    hex_draw_legend(diagram);
}

static bool overlap(hex_box a, hex_box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static void check_texts_stand_clear(const hex_diagram *diagram, const char *size)
{
    const hex_scene *scene = diagram->scene;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const hex_shape *text = &scene->shapes[i];
        for (size_t j = 0; text->kind == HEX_SHAPE_TEXT && j < i; j++) {
            require(scene->shapes[j].kind != HEX_SHAPE_TEXT ||
                        !overlap(text->box, scene->shapes[j].box),
                    "%s: '%s' overlaps '%s'", size, scene->texts.data + text->text,
                    scene->texts.data + scene->shapes[j].text);
        }
        for (size_t j = 0; text->kind == HEX_SHAPE_TEXT && j < diagram->cell_count; j++) {
            hex_box cell = hex_box_around(diagram->states[diagram->cells[j]].place.at,
                                          HEX_STONE_RADIUS, HEX_STONE_RADIUS);
            require(!overlap(text->box, cell), "%s: '%s' overlaps a cell", size,
                    scene->texts.data + text->text);
        }
    }
}

static void no_text_overlaps_a_text_or_a_cell(void **state)
{
    (void)state;
    static const char *const sizes[] = {
        "1x1",   "53x53", "1x30",    "120x2",     "2x2x2",
        "1x1x7", "9x9x9", "3x2x1x4", "4x4x4x4x4", "1x1x1x1x2x1x2x1x1x2"};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        hex_game *game = make_game(i % 3 ? "lattice" : "gale", sizes[i / 2], 0);
        hex_draw_options options = HEX_INIT(hex_draw_options);
        options.title = "A title that is a good deal wider than the smaller of these boards are";
        options.diamond = i % 2;
        hex_diagram diagram;
        draw_slices(&diagram, game, &options);
        check_texts_stand_clear(&diagram, sizes[i / 2]);
        hex_diagram_close(&diagram);
        hex_game_free(game);
    }
}

static void check_touching(const hex_game *game, const hex_draw_options *options)
{
    hex_diagram diagram;
    draw_slices(&diagram, game, options);
    for (hex_cell a = 0; a < diagram.cell_count; a++) {
        for (hex_cell b = 0; b < a; b++) {
            double apart = hex_point_length(
                hex_point_from(diagram.states[a].place.at, diagram.states[b].place.at));
            bool together = hex_slice_of(diagram.board, options->slicing, a) ==
                            hex_slice_of(diagram.board, options->slicing, b);
            assert_true(apart > HEX_PITCH - 1e-6);
            assert_int_equal(apart < HEX_PITCH + 1e-6,
                             together && hex_board_adjacent(diagram.board, a, b));
            assert_int_equal(diagram.states[a].place.panel == diagram.states[b].place.panel,
                             together);
        }
    }
    hex_diagram_close(&diagram);
}

static void hexagons_touch_exactly_where_cells_of_a_slice_are_neighbours(void **state)
{
    (void)state;
    for (int trial = 0; trial < 24; trial++) {
        hex_game *game = make_game(trial < 12 ? "lattice" : "gale", "3x2x4x2x2", 0);
        hex_draw_options options = HEX_INIT(hex_draw_options);
        options.slicing = (hex_slicing){trial % 4, (trial % 4 + 1 + trial / 4 % 3) % 4};
        options.rotation = 15.0 * trial;
        options.mirror = trial % 3 == 0;
        check_touching(game, &options);
        hex_game_free(game);
    }
}

static void bad_options_are_refused(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "3x3", 2);
    const hex_draw_options bad[] = {
        {sizeof bad[0], .view = (hex_view)9},
        {sizeof bad[0], .slicing = {1, 1}},
        {sizeof bad[0], .slicing = {0, 2}},
        {sizeof bad[0], .first = {3}, .last = {2}},
        {sizeof bad[0], .last = {4}},
        {sizeof bad[0], .rotation = NAN},
        {sizeof bad[0], .explode = -1},
        {sizeof bad[0], .wrap = -1},
        {sizeof bad[0], .set_focus = true, .focus = 2},
        {sizeof bad[0], .motion = (hex_motion)9},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        hex_bytes out;
        assert_int_equal(hex_draw(game, NULL, &bad[i], NULL, &out, NULL), HEX_ERR_ARGUMENT);
        assert_null(out.data);
    }
    hex_board *other = make_board("lattice", "3x4");
    hex_overlay *overlay = NULL;
    hex_bytes out;
    assert_ok(hex_overlay_create(other, &overlay, NULL));
    assert_int_equal(hex_draw(game, overlay, NULL, NULL, &out, NULL), HEX_ERR_ARGUMENT);
    assert_int_equal(hex_overlay_shade(overlay, 12, 0, NULL), HEX_ERR_ARGUMENT);
    assert_int_equal(hex_overlay_shade(overlay, 0, HEX_MAX_PLAYERS, NULL), HEX_ERR_ARGUMENT);
    assert_int_equal(hex_overlay_path(overlay, (double[]){-1.5, 0}, 1, 0, NULL), HEX_ERR_ARGUMENT);
    assert_int_equal(hex_overlay_path(overlay, (double[]){NAN, 0}, 1, 0, NULL), HEX_ERR_ARGUMENT);
    assert_int_equal(hex_overlay_path(overlay, NULL, SIZE_MAX, 0, NULL), HEX_ERR_TOO_LARGE);
    const int corners[] = {-1, 0, 0, -1, 0, 0};
    hex_cells none = {0};
    assert_int_equal(hex_overlay_walk(overlay, 2, corners, (int8_t[]){0, 0, 1}, 3, &none, NULL),
                     HEX_ERR_ARGUMENT);
    assert_int_equal(hex_overlay_walk(overlay, 2, corners, (int8_t[]){0, 1, 2}, 3, &none, NULL),
                     HEX_ERR_ARGUMENT);
    assert_int_equal(hex_overlay_walk(overlay, 2, corners, (int8_t[]){0, 1}, 2, &none, NULL),
                     HEX_ERR_ARGUMENT);
    assert_ok(hex_overlay_walk(overlay, 2, corners, (int8_t[]){0, 1, 1}, 3, &none, NULL));
    hex_overlay_free(overlay);
    hex_board_free(other);
    hex_game_free(game);
}

static void a_path_shows_in_every_view_of_the_board(void **state)
{
    (void)state;
    hex_game *game = make_game("gale", "2x2x2", 3);
    hex_overlay *overlay = NULL;
    assert_ok(hex_overlay_create(hex_game_board(game), &overlay, NULL));
    assert_ok(hex_overlay_path(overlay, (double[]){-1, -1, -1, 0.5, 0.25, 0, 1, 1, 1, 2, 2, 2}, 4,
                               HEX_NO_PLAYER, NULL));
    hex_picture_options picture = {sizeof picture, .format = HEX_PICTURE_SVG};
    for (hex_view view = HEX_VIEW_SLICES; view <= HEX_VIEW_GRAPH; view++) {
        hex_draw_options options = {sizeof options, .view = view};
        for (int with = 0; with <= 1; with++) {
            hex_bytes svg;
            assert_ok(hex_draw(game, with ? overlay : NULL, &options, &picture, &svg, NULL));
            assert_int_equal(strstr(svg.data, "stroke=\"#1f2328\" stroke-width=\"2.2\"") != NULL,
                             with);
            hex_bytes_free(&svg);
        }
    }
    hex_overlay_free(overlay);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_overlaps_a_text_or_a_cell),
        cmocka_unit_test(hexagons_touch_exactly_where_cells_of_a_slice_are_neighbours),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(a_path_shows_in_every_view_of_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
