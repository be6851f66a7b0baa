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
        "c,b,a\n1250.5,-2,0.5\n0.25,,0\n",
        ",col_c,Column B,col a\nrow 2,0.25,,0\n1.0,1250.5,-2,0.5\n",
        "y,B,a,c\n2,,0,0.25\n1,-2,0.5,1250.5\n",
        ",3,1,2\n2,0.25,0,\n1,1250.5,0.5,-2\n",
        "  c      b   a\n2 0.25   NA  0\n1 1250.5 -2  0.5\n",
        "1,0,,0.25\n0,0.5,-2,1250.5\n",
        ",2,1\nc,0.25,1250.5\na,0,0.5\nb,NA,-2\n",
        "= a1 0.5 b1 -2 c1 1250.5\na2 0 c2 0.25\n\n",
        "cell,value,cell,value\na1,0.5,a2,0\nb1,-2,,\nc1,1250.5,c2,0.25\n",
        "cell,value,reply,n\na1,0.5,b2,7\nb1,-2,b2,7\nc1,1250.5,b2,7\na2,0,b2,7\nc2,.25,a1,7\n",
        "value,row,col\n0.5,1,a\n-2,1,b\n1250.5,1,c\n0,2,a\n0.25,2,c\n",
        "x;y;rate\n0;0;0,5\n1;0;-2\n2;0;1250,5\n0;1;0\n2;1;0,25\n",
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
    expect("3x2x2", "Layer 2\n7,8,9\n10,11,12\nLayer 1\nc,b,a\n3,2,1\n6,5,4\n", expected, 12);
    expect("3x2x2", "row,layer,a,b,c\n1,2,7,8,9\n1,1,1,2,3\n2,1,4,5,6\n2,2,10,11,12\n", expected,
           12);
    expect("3x2x2", ",a,b,c\n3,10,11,12\n2,7,8,9\n1,4,5,6\n0,1,2,3\n", expected, 12);
    expect("3x2", ",2,3\n4,5,6\n", (double[]){NAN, 4, 2, 5, 3, 6}, 6);
    expect("2x2", ",\n3,4\n", (double[]){NAN, 3, NAN, 4}, 4);
    expect("2x2", ",a,b\n1,5,\n2,6,\n", (double[]){5, 6, NAN, NAN}, 4);
    expect("1x2", "0,5\n2\n", (double[]){0.5, 2}, 2);
}

static void headings_and_pairs_are_honoured(void **state)
{
    (void)state;
    static const double expected[] = {11, 21, 31, 12, 22, 32, 13, 23, 33};
    expect("3x3", "c,b,a\n13,12,11\n23,22,21\n33,32,31\n", expected, 9);
    expect("3x3", ",a,b,c\n3,31,32,33\n2,21,22,23\n1,11,12,13\n", expected, 9);
    expect("2x2", "a1 10 b1 20 a2 30 b2 40\n", (double[]){10, 30, 20, 40}, 4);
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
        {"row,a,b\n1,11,12\n2,21,22\n", "line 1: column c of the 3x2 board is missing"},
        {",1,2\n1,11,12\n2,21,22\n", "the grid has 3 rows"},
        {"a,b,c,d\n1,2,3,4\n2,6,7,8\n", "line 1: the heading 'd' is off the board"},
        {"a,b,b\n1,2,3\n4,5,6\n", "line 1: the heading 'b' is given twice"},
        {",a,b,c\n1,1,2,3\n1,4,5,6\n", "line 3: row 1 was given on line 2"},
        {",a,b,c\n2,1,2,3\n3,4,5,6\n", "line 3: every row"},
        {"row,column,value\n1,1,5\n3,1,6\n", "line 3: the 3x2 board has no row '3'"},
        {"a1 1 d1 2\n", "line 1: d1 is off the board"},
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
        cmocka_unit_test(headings_and_pairs_are_honoured),
        cmocka_unit_test(other_values_settle_a_doubtful_mark),
        cmocka_unit_test(faults_name_the_cause_and_the_line),
        cmocka_unit_test(the_heading_of_the_values_is_the_caption),
        cmocka_unit_test(malformed_numbers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
