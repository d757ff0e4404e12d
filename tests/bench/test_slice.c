#include "bench/measure/slice.h"
#include "tests/support/testing.h"

static const struct module built_in = {0}, compiled = {.from_user = true},
                           script = {.from_user = true, .in_runtime = true};
static const struct contender variant = {.module = &built_in},
                              in_c = {.role = ROLE_USER, .module = &compiled},
                              in_python = {.role = ROLE_USER, .module = &script};

static struct slice_shape shape_of(double bytes, uint32_t stretch) {
    return slice_shape_of(&(struct workload){.bytes = bytes}, 0, stretch);
}

static void a_batch_fits_a_small_cache(void **state) {
    (void)state;
    assert_int_equal(shape_of(16, 1).batch, 256);
    assert_int_equal(shape_of(1600, 1).batch, 100);
    assert_int_equal(shape_of(40000, 1).batch, 4);
    assert_int_equal(shape_of(8e7, 1).batch, 1);
    assert_int_equal(shape_of(1600, 10).batch, 100);
    assert_int_equal(shape_of(1600, 10).timed, 6000);
    assert_int_equal(shape_of(4e6, 1).timed, 1);
}

static void slow_calls_get_small_batches(void **state) {
    (void)state;
    const struct workload tiny = {.bytes = 64};
    assert_int_equal(slice_shape_of(&tiny, 1e-8, 1).batch, 256);
    assert_int_equal(slice_shape_of(&tiny, 1e-4, 1).batch, 10);
    assert_int_equal(slice_shape_of(&tiny, 1, 1).timed, 1);
    assert_int_equal(slice_shape_of(&tiny, 1, 1).warm, 0);
}

static uint32_t fitted(double bytes, uint32_t stretch, double seconds) {
    struct slice_shape shape = shape_of(bytes, stretch);
    slice_fit(&shape, seconds, 1e-4);
    return shape.timed;
}

static void a_slice_has_the_batches_that_there_is_time_for(void **state) {
    (void)state;
    assert_int_equal(fitted(1600, 1, 0), 200);
    assert_int_equal(fitted(1600, 1, 0.07), 400);
    assert_int_equal(fitted(1600, 1, 10), 600);
    assert_int_equal(fitted(1600, 10, 0.07), 4000);
    assert_int_equal(fitted(4e6, 1, 10), 1);
}

static void the_warm_up_follows_the_pace(void **state) {
    (void)state;
    const struct slice_shape shape = shape_of(1600, 1);
    assert_int_equal(slice_warm_up(shape, &variant, 0, false).inputs, 100);
    assert_int_equal(slice_warm_up(shape, &variant, 1e-8, false).inputs, shape.warm);
    assert_int_equal(slice_warm_up(shape, &variant, 7e-5, false).inputs, 5);
    assert_int_equal(slice_warm_up(shape, &variant, 1e-3, true).inputs, 1);
    assert_int_equal(slice_warm_up(shape, &variant, 0.1, false).inputs, 1);
    assert_int_equal(slice_warm_up(shape, &variant, 0.1, true).inputs, 0);
    assert_int_equal(slice_warm_up(shape, &in_python, 0.1, false).inputs, 0);
}

static uint32_t rehearsals(double bytes, double pace) {
    return slice_warm_up(shape_of(bytes, 1), &variant, pace, true).rehearsals;
}

static void short_calls_are_rehearsed(void **state) {
    (void)state;
    assert_int_equal(rehearsals(100, 30e-9), 39);
    assert_int_equal(rehearsals(100, 1e-9), 64);
    assert_int_equal(rehearsals(100, 2e-6), 0);
    assert_int_equal(rehearsals(1600, 30e-9), 15);
    assert_int_equal(rehearsals(4e6, 30e-9), 2);
    assert_int_equal(rehearsals(4e6, 1e-3), 0);
}

static void only_a_slow_solution_gets_fewer_inputs(void **state) {
    (void)state;
    const struct slice_shape shape = shape_of(1600, 1);
    assert_int_equal(slice_share(shape, &variant, 100, 0.01), 100);
    assert_int_equal(slice_share(shape, &in_c, 100, 0.002), 100);
    assert_int_equal(slice_share(shape, &in_c, 100, 0.01), 7);
    assert_int_equal(slice_share(shape, &in_python, 100, 0.002), 3);
    assert_int_equal(slice_share(shape, &in_python, 100, 5), 1);
}

static void only_a_crawling_solution_fills_a_round(void **state) {
    (void)state;
    const struct workload featured = {.family = FEATURED_FAMILY, .bytes = 1600, .seconds = 0.1};
    const struct workload other = {.family = "sorted", .bytes = 1600, .seconds = 0.1};
    assert_false(slice_fills_round(&variant, &other, 1));
    assert_false(slice_fills_round(&in_c, &other, 0.01));
    assert_true(slice_fills_round(&in_c, &other, 0.1));
    assert_false(slice_fills_round(&in_c, &featured, 0.1));
    assert_true(slice_fills_round(&in_c, &featured, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_fits_a_small_cache),
        cmocka_unit_test(slow_calls_get_small_batches),
        cmocka_unit_test(a_slice_has_the_batches_that_there_is_time_for),
        cmocka_unit_test(the_warm_up_follows_the_pace),
        cmocka_unit_test(short_calls_are_rehearsed),
        cmocka_unit_test(only_a_slow_solution_gets_fewer_inputs),
        cmocka_unit_test(only_a_crawling_solution_fills_a_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
