#include <gsl/gsl_randist.h>
#include <math.h>

#include "bench/harness/analysis/estimate.h"
#include "tests/support/testing.h"

static void the_interval_is_that_of_the_sign_test(void **state) {
    (void)state;
    const double samples[] = {9, 1, 8, 2, NAN, 7, 3, 6, 4, 5};
    const struct estimate nine = estimate_median(samples, 10);
    assert_int_equal(nine.samples, 9);
    assert_true(nine.value == 5 && nine.low == 2 && nine.high == 8);
    const struct estimate six = estimate_median(samples, 7);
    assert_int_equal(six.samples, ESTIMATE_LEAST_SAMPLES);
    assert_true(six.value == 5 && six.low == 1 && six.high == 9);
    const struct estimate five = estimate_median(samples, 6);
    assert_true(five.value == 7 && isnan(five.low) && isnan(five.high));
    assert_true(isnan(estimate_median(NULL, 0).value));
}

static void intervals_cover_the_median_of_skewed_samples(void **state) {
    (void)state;
    enum { TRIALS = 10000, MOST = 30 };
    static const size_t counts[] = {6, 7, 9, 15, MOST};
    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    for (size_t c = 0; c < sizeof counts / sizeof *counts; c++) {
        int covered = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            double samples[MOST];
            for (size_t i = 0; i < counts[c]; i++)
                samples[i] = gsl_ran_exponential(random, 1);
            const struct estimate estimate = estimate_median(samples, counts[c]);
            covered += estimate.low <= M_LN2 && M_LN2 <= estimate.high;
        }
        assert_in_range(covered, 0.95 * TRIALS, 0.99 * TRIALS);
    }
    gsl_rng_free(random);
}

static void the_interval_of_a_mean_is_students(void **state) {
    (void)state;
    const double samples[] = {1, 2, 3, NAN, 4, 5, 6};
    const struct estimate six = estimate_mean(samples, 7);
    assert_float_equal(six.value, 3.5, 1e-6);
    assert_float_equal(six.high, 3.5 + 2.5706 * sqrt(3.5 / 6), 1e-3);
    assert_true(isnan(estimate_mean(samples, 6).low));
}

static void a_verdict_needs_both_the_interval_and_the_noise_floor(void **state) {
    (void)state;
    const struct estimate clear = {1.10, 1.05, 1.15, 9};
    assert_int_equal(estimate_verdict(clear, 1.02), VERDICT_FASTER);
    assert_int_equal(estimate_verdict(estimate_inverse(clear), 1.02), VERDICT_SLOWER);
    assert_int_equal(estimate_verdict(clear, 1.12), VERDICT_UNRESOLVED);
    assert_int_equal(estimate_verdict(estimate_inverse(clear), 1.12), VERDICT_UNRESOLVED);
    assert_int_equal(estimate_verdict((struct estimate){1.5, 0.99, 2, 9}, 1), VERDICT_UNRESOLVED);
    assert_int_equal(estimate_verdict((struct estimate){9, NAN, NAN, 5}, 1),
                     VERDICT_TOO_FEW_ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_is_that_of_the_sign_test),
        cmocka_unit_test(intervals_cover_the_median_of_skewed_samples),
        cmocka_unit_test(the_interval_of_a_mean_is_students),
        cmocka_unit_test(a_verdict_needs_both_the_interval_and_the_noise_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
