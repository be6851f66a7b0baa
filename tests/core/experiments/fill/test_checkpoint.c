#include "tests/core/experiments/fill/twins.h"

enum { FIRST = 10, COUNT = 9000, DONE = 3000 };

typedef struct {
    hex_fill *fill;
    hex_fill_counts counts;
    hex_bytes text;
} saved;

static saved save_a_run(void)
{
    saved run = {make_fill(&(fill_case){"lattice-facet", "3x3x3", .players = 3}, 4, NULL, 1),
                 .counts = HEX_INIT(hex_fill_counts)};
    assert_ok(hex_fill_run(run.fill, FIRST, DONE, NULL, NULL, &run.counts, NULL));
    assert_true(run.counts.winner_counts[0] > 0);
    assert_ok(hex_fill_checkpoint_write(run.fill, FIRST, COUNT, &run.counts, &run.text, NULL));
    return run;
}

static void release(saved *run)
{
    hex_bytes_free(&run->text);
    hex_fill_free(run->fill);
}

static hex_status read_back(const saved *run, size_t size, hex_error *err)
{
    hex_fill_counts counts = HEX_INIT(hex_fill_counts);
    hex_status status =
        hex_fill_checkpoint_read(run->fill, FIRST, COUNT, run->text.data, size, &counts, err);
    if (status == HEX_OK) {
        assert_memory_equal(&counts, &run->counts, sizeof counts);
    }
    return status;
}

static void any_cut_or_changed_byte_is_noticed(void **state)
{
    (void)state;
    saved run = save_a_run();
    assert_ok(read_back(&run, run.text.size, NULL));
    assert_ok(read_back(&run, run.text.size - 1, NULL));
    for (size_t at = 0; at + 1 < run.text.size; at++) {
        assert_int_equal(read_back(&run, at, NULL), HEX_ERR_FORMAT);
        run.text.data[at] ^= 1;
        assert_int_equal(read_back(&run, run.text.size, NULL), HEX_ERR_FORMAT);
        run.text.data[at] ^= 1;
    }
    release(&run);
}

static void counts_that_do_not_add_up_are_refused(void **state)
{
    (void)state;
    for (size_t i = 0; i < 4; i++) {
        saved run = save_a_run();
        uint64_t *fields[] = {&run.counts.fills, &run.counts.crossings[1],
                              &run.counts.winner_counts[2], &run.counts.first_draw};
        *fields[i] += DONE;
        hex_bytes_free(&run.text);
        assert_ok(hex_fill_checkpoint_write(run.fill, FIRST, COUNT, &run.counts, &run.text, NULL));
        hex_error err;
        assert_int_equal(read_back(&run, run.text.size, &err), HEX_ERR_FORMAT);
        assert_contains(err.message, "do not add up");
        release(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_cut_or_changed_byte_is_noticed),
                                       cmocka_unit_test(counts_that_do_not_add_up_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
