#include <math.h>
#include <string.h>

#include <ndhex/overlay.h>

#include "render/overlay/decimal.h"
#include "tests/support/check.h"

enum { MOST_CELLS = 12 };

static hex_status parse(const char *size, const char *text, double *values, hex_name *caption,
                        hex_error *err)
{
    hex_board *board = make_board("lattice", size);
    hex_status status = hex_heat_parse(board, text, strlen(text), values, caption, err);
    hex_board_free(board);
    return status;
}

/* `expected` is in the order of cell numbers: down each column in turn. */
static void expect(const char *size, const char *text, const double *expected, size_t count)
{
    double values[MOST_CELLS];
    hex_error err;
    require(parse(size, text, values, NULL, &err) == HEX_OK, "%s\n%s", text, err.message);
    for (size_t i = 0; i < count; i++) {
        require(values[i] == expected[i] || (isnan(values[i]) && isnan(expected[i])),
                "%s\ncell %zu is %g, not %g", text, i, values[i], expected[i]);
    }
}

static void every_way_to_save_a_table_reads_alike(void **state)
{
    (void)state;
    static const char *const files[] = {
        "a1,0.5\nb1,-2\nc1,1250.5\na2,0\nc2,0.25\n",
        "cell,value\r\nA1,.5\r\nB1,-2\r\nC1,1250.5\r\nA2,0\r\nB2,\r\nC2,25%",
        "\ufeffsep=;\nLauf 3, neu;\n;\nFeld;Wert\na1;0,5\nb1;-2\nc1;1.250,5\na2;0\nc2;0,25\n;\n",
        "\"a1\",\"0,5\"\n\"b1\",\"\u22122\"\n\"c1\",\"1 250,5\"\na2,0\nc2,\"0,25\"\n",
        "# made up\na1\t5e-1\nb1\t-2\nc1\t1,250.5\na2\t0\nb2\tNA\nc2\t0.25\nTotal\t1249.25\n",
        "a1   0.5\nb1   -2\nc1   1250.5\na2   0\nc2   0.25\n",
        "rate,cell\n0.5,a1\n-2,b1\n1250.5,c1\n0,a2\n0.25,c2\n",
        ",cell,visits,value\n0,a1,7,0.5\n1,b1,7,-2\n2,c1,7,1250.5\n3,a2,7,0\n4,c2,7,0.25\n",
        "0.5,-2,1250.5\n0,,0.25\n",
        "0,5;-2;1250,5\n0;-;0,25\n",
        "0,5 -2 1250,5\n 0 nan 0,25\n",
        "My values,,,\n,a,b,c\n1,0.5,-2,1250.5\n2,0,,0.25\n,,,\n",
        ",0,1,2\n0,0.5,-2,1250.5\n1,0,,0.25\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        expect("3x2", files[i], (double[]){0.5, 0, -2, NAN, 1250.5, 0.25}, 6);
    }
}

static void a_grid_runs_layer_after_layer(void **state)
{
    (void)state;
    static const double expected[] = {1, 4, 2, 5, 3, 6, 7, 10, 8, 11, 9, 12};
    expect("3x2x2", "layer 1\n1,2,3\n4,5,6\n,,\nlayer 2\n7,8,9\n10,11,12\n", expected, 12);
    expect("3x2x2", "layer 1\n1 2 3\n4 5 6\n\nlayer 2\n7 8 9\n10 11 12\n", expected, 12);
    expect("2x2", ",\n3,4\n", (double[]){NAN, 3, NAN, 4}, 4);
    expect("2x2", ",a,b\n1,5,\n2,6,\n", (double[]){5, 6, NAN, NAN}, 4);
    expect("1x2", "0,5\n2\n", (double[]){0.5, 2}, 2);
}

static void other_values_settle_a_doubtful_mark(void **state)
{
    (void)state;
    expect("1x2", "a1;1.234\na2;0,5\n", (double[]){1234, 0.5}, 2);
    expect("1x2", "a1;1.234\na2;0.5\n", (double[]){1.234, 0.5}, 2);
    expect("1x2", "a1\t1,234\na2\t0.5\n", (double[]){1234, 0.5}, 2);
    expect("1x2", "a1,1.234\n", (double[]){1.234, NAN}, 2);
}

static void faults_name_the_cause_and_the_line(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {"", "no values found"},
        {"cell,value\na1,\n", "no cell has a value"},
        {"a1,1\nz9,2\n", "line 2: "},
        {"z9,1\na1,2\n", "line 1: "},
        {"1a,1\na1,2\n", "line 1: "},
        {"a1,1\n\nb1,high\n", "line 3: 'high' is not a number"},
        {"a1,1\nb1,1e999\n", "line 2: '1e999' is not a number"},
        {"a1,1\na1,2\n", "line 2: a1 has a value on line 1"},
        {"a1,0,5\n", "line 1: '0,5' may be one number or two"},
        {"a1;1.234\n", "line 1: '1.234' may hold thousands or decimals"},
        {"a1,\"1,234\"\n", "line 1: '1,234' may hold thousands or decimals"},
        {"a1,1\nb1,\"2\n", "line 2: a quote is never closed"},
        {"1,2,3\n", "the grid has 1 row, and a 3x2 board needs 2"},
        {"1,2,3\n4,5\n", "line 2: every row of the grid needs 3 values"},
        {"9,2,3,4\n9,5,6,7\n", "line 1: every row of the grid needs 3 values"},
        {"#DIV/0!,2,3\n4,5,6\n", "line 1: '#DIV/0!' is not a number"},
        {"1,2,3\n4,x,6\n", "line 2: 'x' is not a number"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        double values[MOST_CELLS];
        hex_error err;
        hex_status status = parse("3x2", faults[i][0], values, NULL, &err);
        require(status == HEX_ERR_FORMAT, "status %d for\n%s", (int)status, faults[i][0]);
        assert_contains(err.message, faults[i][1]);
    }
}

static void the_heading_of_the_values_is_the_caption(void **state)
{
    (void)state;
    double values[MOST_CELLS];
    hex_name caption;
    assert_ok(
        parse("2x2", "Title\ncell,\"win \"\"rate\"\"\",visits\na1,1,2\n", values, &caption, NULL));
    assert_string_equal(caption.text, "win \"rate\"");
    assert_true(values[0] == 1);
}

static void malformed_numbers_are_refused(void **state)
{
    (void)state;
    static const char *const texts[] = {"",        "-",    "e5",  "1e",  "1..2",
                                        "12,34.5", "0x10", "inf", "1 2", "--1"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        require(!hex_is_decimal(texts[i]), "'%s' passed", texts[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_to_save_a_table_reads_alike),
        cmocka_unit_test(a_grid_runs_layer_after_layer),
        cmocka_unit_test(other_values_settle_a_doubtful_mark),
        cmocka_unit_test(faults_name_the_cause_and_the_line),
        cmocka_unit_test(the_heading_of_the_values_is_the_caption),
        cmocka_unit_test(malformed_numbers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
