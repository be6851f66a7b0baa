#include "tests/support/check.h"

#include <math.h>
#include <string.h>

#include <ndhex/plot.h>

#include "render/plot/axis.h"

static void ticks_are_round_and_labelled_to_the_step(void **state)
{
    (void)state;
    static const struct {
        double low, high;
        int count;
        const char *first, *last;
    } cases[] = {
        {0, 1, 6, "0.0", "1.0"},
        {-0.03, 1.03, 6, "0.0", "1.0"},
        {0.13, 0.19, 7, "0.13", "0.19"},
        {-250, 260, 5, "\u2212200", "200"},
        {0.49995, 0.50005, 5, "0.49996", "0.50004"},
        {0, 0, 5, "\u22121.0", "1.0"},
        {1e12, 1e12, 5, "960000000000", "1040000000000"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hex_axis axis = hex_axis_over(cases[i].low, cases[i].high, 5, 0);
        assert_int_equal(axis.tick_count, cases[i].count);
        assert_string_equal(axis.ticks[0].label, cases[i].first);
        assert_string_equal(axis.ticks[cases[i].count - 1].label, cases[i].last);
    }
    assert_int_equal(hex_axis_over(0, 2, 5, 1).tick_count, 3);
}

static void logarithmic_ticks_are_powers_of_ten_or_plain_numbers(void **state)
{
    (void)state;
    hex_axis odds = hex_axis_logarithmic(4.7e-14, 4.6e-3, 5);
    assert_string_equal(odds.ticks[0].label, "10⁻¹⁴");
    assert_string_equal(odds.ticks[odds.tick_count - 1].label, "10⁻²");
    assert_true(fabs(hex_axis_share(&odds, 1e-6) + hex_axis_share(&odds, 1e-10) -
                     2 * hex_axis_share(&odds, 1e-8)) < 1e-9);
    assert_true(hex_axis_share(&odds, 0) == 0);
    hex_axis sizes = hex_axis_logarithmic(2, 20, 5);
    assert_int_equal(sizes.tick_count, 4);
    assert_string_equal(sizes.ticks[1].label, "5");
}

static const double xs[] = {0, 0.5, 1};
static const double ys[] = {0, 0.4, 1};

static void text_stays_text_in_a_full_plot(void **state)
{
    (void)state;
    hex_plot_options options = HEX_INIT(hex_plot_options);
    options.title = "<b>&";
    hex_plot *plot = NULL;
    assert_ok(hex_plot_create(&options, &plot, NULL));
    for (int i = 0; i < HEX_MAX_PLOT_CURVES; i++) {
        assert_ok(hex_plot_curve(plot, "<curve>", xs, ys, ys, xs, 3, NULL));
    }
    assert_int_equal(hex_plot_curve(plot, NULL, xs, ys, NULL, NULL, 3, NULL), HEX_ERR_TOO_LARGE);
    assert_ok(hex_plot_marker(plot, "beyond", 2, 0.1, NULL));
    hex_picture_options picture = HEX_INIT(hex_picture_options);
    picture.format = HEX_PICTURE_SVG;
    picture.theme = HEX_THEME_PRINT;
    hex_bytes svg;
    assert_ok(hex_plot_write(plot, &picture, &svg, NULL));
    assert_contains(svg.data, "&#60;b&#62;&#38;</text>");
    assert_contains(svg.data, "&#60;curve&#62;</text>");
    assert_null(strstr(svg.data, "beyond"));
    hex_bytes_free(&svg);
    hex_plot_free(plot);
}

static void a_plot_for_a_column_keeps_its_type_size(void **state)
{
    (void)state;
    hex_plot_options options = HEX_INIT(hex_plot_options);
    options.x_label = "Side";
    options.y_label = "Chance of a draw";
    options.log_y = true;
    hex_plot *plot = NULL;
    assert_ok(hex_plot_create(&options, &plot, NULL));
    assert_int_equal(hex_plot_points(plot, NULL, xs, ys, NULL, NULL, 3, NULL), HEX_ERR_ARGUMENT);
    for (int i = 0; i < 6; i++) {
        assert_ok(hex_plot_points(plot, "by splitting", xs, ys + 1, xs, xs + 1, 2, NULL));
    }
    assert_ok(hex_plot_label(plot, "here", 0.5, 1, NULL));
    double smallest = 0;
    hex_picture_options picture = HEX_INIT(hex_picture_options);
    picture.format = HEX_PICTURE_SVG;
    picture.width_points = 200;
    picture.font_points = 7;
    picture.smallest_text = &smallest;
    hex_bytes svg;
    assert_ok(hex_plot_write(plot, &picture, &svg, NULL));
    assert_contains(svg.data, "width=\"200pt\"");
    assert_contains(svg.data, "<g class=\"series player-6\">");
    assert_true(fabs(smallest - 7) < 0.05);
    hex_bytes_free(&svg);
    hex_plot_free(plot);
}

static void what_cannot_be_plotted_is_refused(void **state)
{
    (void)state;
    hex_plot *plot = NULL;
    hex_bytes bytes;
    hex_error err;
    assert_ok(hex_plot_create(NULL, &plot, NULL));
    assert_int_equal(hex_plot_write(plot, NULL, &bytes, &err), HEX_ERR_ARGUMENT);
    assert_int_equal(hex_plot_curve(plot, NULL, xs, ys, NULL, NULL, 1, &err), HEX_ERR_ARGUMENT);
    assert_int_equal(hex_plot_curve(plot, NULL, xs, ys, ys, NULL, 3, &err), HEX_ERR_ARGUMENT);
    assert_int_equal(hex_plot_curve(plot, NULL, xs, (double[]){0, NAN, 1}, NULL, NULL, 3, &err),
                     HEX_ERR_ARGUMENT);
    assert_contains(err.message, "point 2");
    assert_int_equal(hex_plot_marker(plot, NULL, 0.5, -1, &err), HEX_ERR_ARGUMENT);
    char name[HEX_MAX_PLOT_TEXT_BYTES + 2] = "";
    memset(name, 'x', sizeof name - 1);
    assert_int_equal(hex_plot_marker(plot, name, 0.5, 0, &err), HEX_ERR_TOO_LARGE);
    hex_plot_free(plot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_are_round_and_labelled_to_the_step),
        cmocka_unit_test(text_stays_text_in_a_full_plot),
        cmocka_unit_test(logarithmic_ticks_are_powers_of_ten_or_plain_numbers),
        cmocka_unit_test(a_plot_for_a_column_keeps_its_type_size),
        cmocka_unit_test(what_cannot_be_plotted_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
