#include "tests/support/check.h"

#include "base/json.h"
#include "base/numbers.h"
#include "base/tex.h"
#include "base/text.h"

static void every_separator_parts_a_list(void **state)
{
    (void)state;
    const char *list = " 1,2;3:4 \t5x5,, layer=1:3;";
    hex_buffer items = {0};
    for (hex_list_item item; hex_list_next(&list, &item);) {
        hex_buffer_printf(&items, "[%s]", item.text);
    }
    assert_string_equal(items.data, "[1][2][3][4][5x5][layer=1:3]");
    hex_buffer_free(&items);
}

static void nothing_that_drives_a_terminal_is_printable(void **state)
{
    (void)state;
    char text[] = "a\033[2J\xc2\x9b"
                  "é\xef\xb7\x90\xff\x7f";
    hex_text_make_printable(text);
    assert_string_equal(text, "a?[2J??é?????");
}

static void json_escapes_controls_and_tags(void **state)
{
    (void)state;
    hex_json json = hex_json_start();
    hex_json_text(&json, "name", "é\xc2\x9b\x7f</script>\xff\n");
    hex_json_real(&json, "chance", 0.1);
    hex_bytes text;
    assert_ok(hex_json_finish(&json, &text, NULL));
    assert_string_equal(text.data,
                        "{\"name\":\"é\\u009b\\u007f\\u003c/script>\\ufffd\\n\",\"chance\":0.1}");
    hex_bytes_free(&text);
}

static void tex_runs_nothing(void **state)
{
    (void)state;
    hex_buffer tex = {0};
    hex_buffer_tex(&tex, "\\input{a}% ^^5c --3×10⁻¹⁴\n");
    assert_string_equal(tex.data, "\\textbackslash{}input\\{a\\}\\% \\textasciicircum{}"
                                  "\\textasciicircum{}5c -\\/-3\\ensuremath{\\times}10"
                                  "\\ensuremath{^{-14}}?");
    hex_buffer_free(&tex);
}

static void numbers_are_finite_and_whole_texts(void **state)
{
    (void)state;
    double value = 0;
    assert_true(hex_parse_seconds("1.5 min", &value) && value == 90);
    assert_false(hex_parse_real("nan", &value) || hex_parse_real("1e999", &value) ||
                 hex_parse_real("1x", &value) || hex_parse_seconds("-1", &value));
    assert_string_equal(hex_real_text(-2.5e-30).text, "-2.5e-30");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_separator_parts_a_list),
        cmocka_unit_test(nothing_that_drives_a_terminal_is_printable),
        cmocka_unit_test(json_escapes_controls_and_tags),
        cmocka_unit_test(tex_runs_nothing),
        cmocka_unit_test(numbers_are_finite_and_whole_texts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
