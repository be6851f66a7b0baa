#include "render/formats/number.h"
#include "tests/support/check.h"

static void numbers_are_rounded_and_short(void **state)
{
    (void)state;
    static const double values[] = {0, -0.001, 0.05, -0.5, 1.999, 100, 1234.567, -7.1};
    hex_buffer buffer = {0};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hex_buffer_number(&buffer, " ", values[i], 2);
    }
    hex_buffer_number(&buffer, " ", 250, 0);
    assert_string_equal(buffer.data, " 0 0 0.05 -0.5 2 100 1234.57 -7.1 250");
    hex_buffer_free(&buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(numbers_are_rounded_and_short)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
