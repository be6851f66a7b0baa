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
        hex_axis axis = hex_axis_over(cases[i].low, cases[i].high, 5);
        assert_int_equal(hex_axis_tick_count(axis), cases[i].count);
        assert_string_equal(hex_axis_label(axis, 0).text, cases[i].first);
        assert_string_equal(hex_axis_label(axis, cases[i].count - 1).text, cases[i].last);
    }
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
        cmocka_unit_test(what_cannot_be_plotted_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
