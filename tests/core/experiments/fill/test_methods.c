#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "tests/core/experiments/fill/twins.h"

/* The 512-lane kernel in whatever vectors this compiler has, so that its logic runs everywhere. */
#define VECTOR_BYTES 64
#define COMPACT_KERNEL
#include "core/experiments/fill/sliced/kernel.inc"

static const hex_isa wide = KERNEL_NAMED("512 lanes");

static void hold_methods_equal(const fill_case *wanted, uint64_t seed)
{
    hex_fill *fill = make_fill(wanted, seed, "reference", 1);
    /* The range starts in the middle of a vector, and past 32 bits. */
    hex_verdicts range = {.base = wanted->all ? 0 : (seed + 1) << 40,
                          .from = wanted->all ? 0 : 500};
    range.to = range.from + wanted->fills;
    hex_verdicts expected = judge_with(fill, &hex_fill_by_union_find, NULL, range, 1);
    bool sliced = hex_can_slice(&fill->colours);
    const hex_fill_method *method = sliced ? &hex_fill_by_slices : &hex_fill_by_tiles;
    method = hex_can_walk_hulls(&fill->colours) ? &hex_fill_by_hulls : method;
    const hex_isa *isa = NULL;
    for (size_t i = 0; isa != &wide; i++) {
        isa = hex_isa_at(i) ? hex_isa_at(i) : &wide;
        hex_verdicts got = judge_with(fill, method, isa, range, i == 0 ? 3 : 1);
        require_same(fill, &got, &expected, isa->name);
    }
    if (method != &hex_fill_by_tiles) {
        range.to = range.from + 1 + wanted->fills / 16;
        hex_verdicts got = judge_with(fill, &hex_fill_by_tiles, &wide, range, 1);
        require_same(fill, &got, &expected, "tiles");
    }
    hex_fill_free(fill);
}

static void hold_each_equal(const fill_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hold_methods_equal(&cases[i], i);
    }
}

static void boards_that_people_use(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"lattice", "11x11", .fills = 2000},
                                      {"lattice", "19x19", .fills = 600},
                                      {"gale", "50x40", .fills = 200},
                                      {"lattice", "5x5x5", .fills = 1000},
                                      {"gale", "5x5x5", .fills = 1000},
                                      {"lattice-facet", "3x3x3", .fills = 3000},
                                      {"gale", "4x4x4x4", .fills = 300},
                                      {"lattice", "6x6x6", 2, .fills = 300},
                                      {"lattice-facet", "3x3x3x3x3", .fills = 300}};
    hold_each_equal(cases, COUNT_OF(cases));
}

static void every_strip_width(void **state)
{
    (void)state;
    for (int side = 1; side <= HEX_MAX_STRIP + 1; side++) {
        char size[32];
        snprintf(size, sizeof size, "%dx%d", side, 2 * side - 1);
        hold_methods_equal(&(fill_case){"lattice", size, .fills = 200}, (uint64_t)side);
        hold_methods_equal(&(fill_case){"gale", size, .fills = 200}, (uint64_t)side);
    }
}

/* Bands of each height, and enough vectors that the floods learn to start blind. */
static void blind_sweeps_and_bands(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"lattice", "9x10", .fills = 12000},
                                      {"gale", "14x13", .fills = 12000},
                                      {"lattice", "15x3", .fills = 300, .weights = {3, 1}},
                                      {"gale", "4x14", .fills = 300, .weights = {1, 3}},
                                      {"lattice", "13x90", .fills = 300}};
    hold_each_equal(cases, COUNT_OF(cases));
}

static void odd_shapes(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"lattice", "1x1", .fills = 100},
                                      {"gale", "1x9x1", .fills = 100},
                                      {"lattice", "900x9", .fills = 40, .weights = {1, 4}},
                                      {"lattice", "2x300", .fills = 100, .weights = {30, 1}},
                                      {"gale", "14x3x27", .fills = 100, .weights = {0.2, 0.2, 0.6}},
                                      {"lattice-facet", "2x2x2x2x2x2x2x2x2x2", .fills = 20},
                                      {"lattice", "3x2x1x2x3x2x2", .fills = 30}};
    hold_each_equal(cases, COUNT_OF(cases));
}

/* Some players cross in a tube, some only in a thicker one, and some not at all. */
static void tubes(void **state)
{
    (void)state;
    static const fill_case cases[] = {
        {"gale", "14x14x14", .fills = 100},
        {"lattice-facet", "12x12x12", .fills = 200, .weights = {0.19, 0.26, 0.55}},
        {"lattice", "30x30", .fills = 300, .weights = {0.4, 0.6}}};
    hold_each_equal(cases, COUNT_OF(cases));
}

/* Enough vectors that the stragglers fill theirs, and are flooded before the end. On the last
 * board the players' planes are of one size, but their steps differ. */
static void stragglers(void **state)
{
    (void)state;
    static const fill_case cases[] = {
        {"lattice-facet", "5x5x4", .fills = 9000},
        {"gale", "4x6x4", 2, .fills = 3000, .weights = {1, 3}},
        {"1,0,0 0,1,0 0,0,1 1,1,0 1,-1,0 1,0,1", "5x5x5", .fills = 3000}};
    hold_each_equal(cases, COUNT_OF(cases));
}

/* Both mirror images, odd and even numbers of layers, and rows that the strips overhang. */
static void smoothed_boards(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"lattice", "23x26", .fills = 400},
                                      {"gale", "25x22", .fills = 400},
                                      {"gale", "71x1x80", 2, .fills = 30},
                                      {"lattice", "73x70", .fills = 100}};
    hold_each_equal(cases, COUNT_OF(cases));
}

/* On so small a board, the colour of one cell often decides. */
static void equal_shares_of_five_and_six(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"lattice-facet", "2x2x1x2x2", .fills = 9000},
                                      {"lattice-facet", "2x1x2x1x2x1", .fills = 9000}};
    hold_each_equal(cases, COUNT_OF(cases));
}

/* What the generator keeps of each cell holds for 2^23 fills. */
static void one_worker_judges_fills_far_apart(void **state)
{
    (void)state;
    hex_fill *fill = make_fill(&(fill_case){"lattice", "20x17", .players = 2}, 1, "reference", 1);
    void *plan = hex_fill_by_slices.plan(&fill->colours, hex_isa_at(0));
    void *worker = hex_fill_by_slices.worker(plan);
    require(worker, "no worker");
    for (int bit = 14; bit < 63; bit += bit < 26 ? 1 : 6) {
        hex_verdicts got = {.base = (UINT64_C(1) << bit) - HEX_VERDICT_FILLS, .to = 40};
        hex_verdicts expected = judge_with(fill, &hex_fill_by_union_find, NULL, got, 1);
        assert_true(hex_fill_by_slices.judge(worker, &got));
        require_same(fill, &got, &expected, "slices");
    }
    hex_fill_by_slices.free_worker(worker);
    hex_fill_by_slices.free_plan(plan);
    hex_fill_free(fill);
}

/* Both mirror images, and sides that are and are not whole tiles. */
static void hulls(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"lattice", "261x253", .fills = 24},
                                      {"gale", "256x264", .fills = 13},
                                      {"gale", "283x235", .fills = 24},
                                      {"lattice", "2731x24", .fills = 3},
                                      {"gale", "25x2700", .fills = 3}};
    hold_each_equal(cases, COUNT_OF(cases));
}

static void uneven_shares(void **state)
{
    (void)state;
    static const fill_case cases[] = {
        {"lattice", "7x7", .fills = 600, .weights = {0.47, 0.53}},
        {"gale", "4x4x4", .fills = 600, .weights = {1, 1, 2}},
        {"gale", "4x4x4", .fills = 100, .weights = {0, 1, 0}},
        {"gale", "3x3x3x3", .fills = 600, .weights = {0.1, 0, 0.2, 0.05}}};
    hold_each_equal(cases, COUNT_OF(cases));
}

static void fills_in_order(void **state)
{
    (void)state;
    static const fill_case cases[] = {{"lattice", "4x3", .fills = 4096, .all = true},
                                      {"lattice-facet", "2x2x2", .fills = 4096, .all = true},
                                      {"gale", "2x1x2x1x2", .fills = 4096, .all = true}};
    hold_each_equal(cases, COUNT_OF(cases));
}

/* The weights put a player near the threshold, where a wrong step would change the verdict. */
static void boards_too_large_to_slice(void **state)
{
    (void)state;
    static const fill_case cases[] = {
        {"lattice", "261x253", .fills = 10, .weights = {0.499, 0.501}},
        {"gale", "3x22001", .fills = 2},
        {"gale", "41x42x39", .fills = 5, .weights = {0.176, 0.177, 0.647}},
        {"1,0,0 0,1,0 0,0,1", "43x41x38", .fills = 4},
        {"lattice-facet", "17x16x15x17", .fills = 2, .weights = {0.097, 0.099, 0.1, 0.704}}};
    hold_each_equal(cases, COUNT_OF(cases));
}

static void random_custom_boards(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        hex_random random = hex_random_stream(7, seed);
        uint32_t dimensions = 2 + hex_random_below(&random, 3);
        char size[32] = "";
        char steps[256] = "";
        for (uint32_t axis = 0; axis < dimensions; axis++) {
            uint32_t side = 1 + hex_random_below(&random, axis == seed % 4 ? 16 : 4);
            snprintf(size + strlen(size), 8, "%s%u", axis > 0 ? "x" : "", side);
        }
        for (uint32_t left = 1 + hex_random_below(&random, 4 * dimensions); left > 0; left--) {
            uint32_t moving = hex_random_below(&random, dimensions);
            for (uint32_t axis = 0; axis < dimensions; axis++) {
                int move = axis == moving ? 1 : ((int)hex_random_below(&random, 4) + 1) % 3 - 1;
                snprintf(steps + strlen(steps), 8, "%d%s", move, axis + 1 < dimensions ? "," : " ");
            }
        }
        hold_methods_equal(&(fill_case){steps, size, 2, .fills = 100}, seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(boards_that_people_use),
                                       cmocka_unit_test(every_strip_width),
                                       cmocka_unit_test(blind_sweeps_and_bands),
                                       cmocka_unit_test(odd_shapes),
                                       cmocka_unit_test(tubes),
                                       cmocka_unit_test(stragglers),
                                       cmocka_unit_test(smoothed_boards),
                                       cmocka_unit_test(equal_shares_of_five_and_six),
                                       cmocka_unit_test(one_worker_judges_fills_far_apart),
                                       cmocka_unit_test(hulls),
                                       cmocka_unit_test(uneven_shares),
                                       cmocka_unit_test(fills_in_order),
                                       cmocka_unit_test(boards_too_large_to_slice),
                                       cmocka_unit_test(random_custom_boards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
