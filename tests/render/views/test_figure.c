#include "base/random.h"
#include "render/scene/shapes.h"
#include "render/views/figure.h"
#include "tests/support/check.h"

static void draw(hex_diagram *diagram, const hex_game *game, const hex_overlay *overlay,
                 hex_draw_options options, double width_points)
{
    hex_picture_options picture = {sizeof picture, .width_points = width_points};
    options.struct_size = sizeof options;
    assert_ok(hex_diagram_open(diagram, game, overlay, &options, &picture, NULL));
    assert_ok(hex_scene_create(&picture, &diagram->scene, NULL));
    assert_ok(hex_draw_figure(diagram, NULL));
}

static hex_cell random_cell(const hex_game *game, hex_random *random)
{
    return (hex_cell)(hex_random_unit(random) * (double)hex_board_cells(hex_game_board(game)));
}

static hex_game *random_game(const char *kind, const char *size, hex_random *random)
{
    hex_game *game = make_game(kind, size, 0);
    while (!hex_game_is_over(game)) {
        hex_cell cell = random_cell(game, random);
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            assert_ok(hex_game_play(game, cell, NULL));
        }
    }
    return game;
}

static double distance(hex_point a, hex_point b)
{
    return hex_point_length(hex_point_from(a, b));
}

static bool overlap(hex_box a, hex_box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static void check_point_is_clear(const hex_diagram *diagram, hex_point at, const hex_point ends[2],
                                 int trial)
{
    const hex_scene *scene = diagram->scene;
    for (size_t i = 0; i < diagram->cell_count; i++) {
        hex_point centre = diagram->states[i].place.at;
        bool own = distance(centre, ends[0]) == 0 || distance(centre, ends[1]) == 0;
        require(own || hex_game_stone(diagram->game, i) == HEX_NO_PLAYER ||
                    distance(at, centre) > HEX_STONE_RADIUS,
                "trial %d: a line crosses %s", trial, hex_cell_name(diagram->board, i).text);
    }
    for (size_t i = 0; i < scene->shape_count; i++) {
        const hex_shape *text = &scene->shapes[i];
        /* The corners of a label's box stand out past its stone, but its letters do not. */
        require(text->kind != HEX_SHAPE_TEXT || text->part == HEX_PART_LABEL ||
                    !overlap(text->box, hex_box_around(at, 0, 0)),
                "trial %d: a line crosses '%s'", trial, scene->texts.data + text->text);
    }
}

/* Returns the number of lines. Each comes after its halo. */
static int check_lines_are_clear(const hex_diagram *diagram, int trial)
{
    const hex_scene *scene = diagram->scene;
    int count = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const hex_shape *line = &scene->shapes[i];
        require(line->kind != HEX_SHAPE_CURVE, "trial %d: an arc remains", trial);
        if (line->part != HEX_PART_LINK || line->kind != HEX_SHAPE_POLYLINE || count++ % 2 == 0) {
            continue;
        }
        const hex_overlay_arc *link = &diagram->overlay->links[count / 2 - 1];
        hex_point ends[] = {diagram->states[link->from].place.at,
                            diagram->states[link->to].place.at};
        const hex_point *points = scene->points + line->first;
        assert_true(distance(points[0], ends[0]) < HEX_PITCH / 2);
        assert_true(distance(points[line->count - 1], ends[1]) < HEX_PITCH / 2);
        for (size_t j = 1; j < line->count; j++) {
            int samples = (int)(distance(points[j - 1], points[j]) / 1.5) + 1;
            for (int k = 0; k < samples; k++) {
                check_point_is_clear(
                    diagram, hex_point_between(points[j - 1], points[j], (double)k / samples), ends,
                    trial);
            }
        }
    }
    return count / 2;
}

static void no_line_between_slices_crosses_text_or_another_stone(void **state)
{
    (void)state;
    static const char *const sizes[] = {"5x5x5", "3x3x3", "3x3x2x2", "4x2x6"};
    hex_random random = {1};
    for (int trial = 0; trial < 24; trial++) {
        hex_game *game = random_game(trial % 3 ? "lattice" : "gale", sizes[trial % 4], &random);
        const hex_board *board = hex_game_board(game);
        hex_overlay *overlay = NULL;
        assert_ok(hex_overlay_create(board, &overlay, NULL));
        for (int links = 0; links < 3;) {
            hex_cell from = random_cell(game, &random);
            hex_cell to = random_cell(game, &random);
            if (hex_slice_of(board, hex_slicing_usual(), from) !=
                hex_slice_of(board, hex_slicing_usual(), to)) {
                assert_ok(hex_overlay_link(overlay, from, to, HEX_LINK_LINE, HEX_NO_PLAYER, NULL));
                links++;
            }
        }
        hex_diagram diagram;
        draw(&diagram, game, overlay, (hex_draw_options){.move_numbers = trial % 5 == 0},
             trial < 12 ? 0 : 244);
        assert_int_equal(check_lines_are_clear(&diagram, trial), 3);
        hex_diagram_close(&diagram);
        hex_overlay_free(overlay);
        hex_game_free(game);
    }
}

static void the_sheets_of_a_stack_never_overlap(void **state)
{
    (void)state;
    static const char *const sizes[] = {"5x5x5", "2x7x3", "9x2x4", "3x3x3x3"};
    for (int trial = 0; trial < 16; trial++) {
        hex_game *game = make_game(trial / 4 % 2 ? "lattice" : "gale", sizes[trial % 4], 0);
        hex_diagram diagram;
        draw(&diagram, game, NULL,
             (hex_draw_options){.view = HEX_VIEW_STACK, .diamond = trial >= 8}, 0);
        hex_box sheets[9];
        for (size_t i = 0; i < COUNT_OF(sheets); i++) {
            sheets[i] = HEX_EMPTY_BOX;
        }
        for (hex_cell cell = 0; cell < diagram.cell_count; cell++) {
            hex_box *sheet = &sheets[hex_slice_of(diagram.board, hex_slicing_usual(), cell)];
            *sheet = hex_box_union(*sheet,
                                   hex_box_around(diagram.states[cell].place.at, 0.58 * HEX_PITCH,
                                                  0.58 * HEX_PITCH * diagram.tilt));
        }
        for (size_t i = 0; i < COUNT_OF(sheets); i++) {
            for (size_t j = 0; j < i; j++) {
                require(!overlap(sheets[i], sheets[j]), "trial %d: sheets %zu and %zu overlap",
                        trial, j, i);
            }
        }
        hex_diagram_close(&diagram);
        hex_game_free(game);
    }
}

static void text_on_a_page_keeps_its_size_and_stands_clear(void **state)
{
    (void)state;
    static const struct {
        const char *size;
        hex_view view;
    } cases[] = {
        {"3x3", HEX_VIEW_SLICES},    {"19x19", HEX_VIEW_SLICES}, {"60x60", HEX_VIEW_SLICES},
        {"5x5x5", HEX_VIEW_SLICES},  {"5x5x5", HEX_VIEW_STACK},  {"3x3x3x3", HEX_VIEW_SLICES},
        {"3x3x3x3", HEX_VIEW_STACK}, {"4x4x4", HEX_VIEW_SOLID},  {"3x3x3", HEX_VIEW_GRAPH}};
    hex_random random = {2};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_game *game = random_game("lattice", cases[i].size, &random);
        hex_diagram diagram;
        draw(&diagram, game, NULL, (hex_draw_options){.view = cases[i].view, .title = "A title"},
             244);
        const hex_scene *scene = diagram.scene;
        double scale = 244 / (1.02 * hex_box_width(hex_scene_bounds(scene)));
        require(hex_scene_smallest_text(scene) * scale >= 6, "case %zu: text of %.1f pt", i,
                hex_scene_smallest_text(scene) * scale);
        for (size_t a = 0; a < scene->shape_count; a++) {
            const hex_shape *text = &scene->shapes[a];
            if (text->kind != HEX_SHAPE_TEXT || text->part == HEX_PART_LABEL) {
                continue;
            }
            assert_true(text->part != HEX_PART_CAPTION || fabs(text->type.size * scale - 8) < 0.01);
            for (size_t b = 0; b < a; b++) {
                const hex_shape *other = &scene->shapes[b];
                double slack = -0.15 * text->type.size; /* Boxes are higher than their digits. */
                require(other->kind != HEX_SHAPE_TEXT || !overlap(hex_box_grown(text->box, slack),
                                                                  hex_box_grown(other->box, slack)),
                        "case %zu: '%s' overlaps '%s'", i, scene->texts.data + text->text,
                        scene->texts.data + other->text);
            }
        }
        hex_diagram_close(&diagram);
        hex_game_free(game);
    }
}

static void the_camera_does_not_look_along_the_chain(void **state)
{
    (void)state;
    hex_random random = {3};
    for (int trial = 0; trial < 20; trial++) {
        hex_game *game = random_game(trial % 2 ? "lattice" : "gale", "4x4x4", &random);
        hex_diagram diagram;
        draw(&diagram, game, NULL, (hex_draw_options){.view = HEX_VIEW_SOLID}, 0);
        const hex_cells *chain = &diagram.chains[hex_game_winner(game)];
        assert_true(chain->count >= 4);
        for (size_t i = 0; i < chain->count; i++) {
            for (size_t j = 0; j < i; j++) {
                double apart = distance(diagram.states[chain->cells[i]].place.at,
                                        diagram.states[chain->cells[j]].place.at);
                require(apart > 2 * HEX_STONE_RADIUS, "trial %d: stones %zu and %zu are %.0f apart",
                        trial, j + 1, i + 1, apart);
            }
        }
        hex_diagram_close(&diagram);
        hex_game_free(game);
    }
}

/* What the key says of a wall: every other cell that it parts is tinted, and the tints never touch.
 */
static void the_sides_of_a_wall_never_touch(void **state)
{
    (void)state;
    hex_random random = {4};
    hex_rules rules = {sizeof rules, .goal = HEX_GOAL_WALL, .turn_count = 6,
                       .turns = {0, 1, 1, 1, 1, 1}};
    int walls = 0;
    for (int trial = 0; trial < 20; trial++) {
        hex_game *game = make_game_with(trial % 2 ? "lattice-facet" : "gale", "4x4x3", &rules);
        while (!hex_game_is_over(game)) {
            hex_cell cell = random_cell(game, &random);
            assert_ok(hex_game_stone(game, cell) == HEX_NO_PLAYER ? hex_game_play(game, cell, NULL)
                                                                  : HEX_OK);
        }
        hex_diagram diagram;
        draw(&diagram, game, NULL, (hex_draw_options){.explain = true}, 0);
        walls += diagram.wall.count > 0;
        for (hex_cell a = 0; diagram.wall.count > 0 && a < diagram.cell_count; a++) {
            const hex_cell_state *own = &diagram.states[a];
            hex_faces faces = hex_board_faces(diagram.board, a);
            assert_true(own->in_chain || !(faces.low & 1) || own->side == HEX_REACH_FIRST_FACE);
            assert_true(own->in_chain || !(faces.high & 1) || own->side == HEX_REACH_LAST_FACE);
            for (hex_cell b = 0; b < a; b++) {
                assert_true(own->in_chain || diagram.states[b].in_chain ||
                            !hex_board_adjacent(diagram.board, a, b) ||
                            own->side == diagram.states[b].side);
            }
        }
        hex_diagram_close(&diagram);
        hex_game_free(game);
    }
    assert_true(walls >= 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_line_between_slices_crosses_text_or_another_stone),
        cmocka_unit_test(the_sheets_of_a_stack_never_overlap),
        cmocka_unit_test(text_on_a_page_keeps_its_size_and_stands_clear),
        cmocka_unit_test(the_camera_does_not_look_along_the_chain),
        cmocka_unit_test(the_sides_of_a_wall_never_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
