#include "bench/harness/measure/pace.h"
#include "bench/harness/measure/sequence.h"
#include "tests/support/testing.h"

static const struct sequence_terms usual = {
    .seconds = 0.1, .bytes = 1600, .draw_seconds = 1e-6, .stretch = 1};

/* Beside two rivals that take 10 microseconds a call. */
static struct sequence beside(struct pace pace, struct sequence_terms terms) {
    struct pace all[] = {{1e-5}, {1e-5}, pace};
    return sequence_choose(&(struct paces){.items = all, .count = 3}, terms);
}

static struct share share_of(struct pace pace) {
    const struct sequence sequence = beside(pace, usual);
    return sequence_share(&sequence, pace);
}

static void a_batch_is_small_and_short(void **state) {
    (void)state;
    assert_int_equal(sequence_batch(16, 1e-8), 256);
    assert_int_equal(sequence_batch(1600, 1e-8), 100);
    assert_int_equal(sequence_batch(8e7, 1e-8), 1);
    assert_int_equal(sequence_batch(16, 1.9e-5), 10);
    assert_int_equal(sequence_batch(16, 1), 1);
}

static void a_round_fills_its_time_and_keeps_its_limits(void **state) {
    (void)state;
    struct random random = random_stream(1, 0);
    for (int tried = 0; tried < 500; tried++) {
        const double call = 1e-9 * (double)(1 << random_next(&random) % 30);
        struct sequence_terms terms = usual;
        terms.bytes = (double)(1 << random_next(&random) % 30);
        terms.draw_seconds = 1e-10 * terms.bytes;
        struct pace both[] = {{call}, {2 * call}};
        const struct sequence sequence =
            sequence_choose(&(struct paces){.items = both, .count = 2}, terms);
        const struct share share = sequence_share(&sequence, both[1]);
        assert_in_range(sequence.inputs, 1, SEQUENCE_MOST_INPUTS);
        assert_true(sequence.inputs == 1 || sequence.inputs * terms.bytes <= SEQUENCE_MOST_BYTES);
        assert_true(share.calls >= 1 && share.replays >= 1 && share.warm_calls >= 1);
        assert_true(share.calls <= (uint64_t)share.slice * EXCHANGE_MOST_SLICES);
        assert_true(sequence.seconds <= terms.seconds || sequence.calls <= 2);
    }
    assert_float_equal(beside((struct pace){1e-5}, usual).seconds, 0.095, 0.005);
}

static void long_calls_get_fewer_replays(void **state) {
    (void)state;
    static const struct {
        double seconds;
        uint32_t replays;
    } expected[] = {{1e-4, 5}, {7e-3, 3}, {0.05, 2}, {2, 1}};
    for (size_t index = 0; index < COUNT_OF(expected); index++) {
        struct pace pace = {expected[index].seconds};
        const struct sequence sequence =
            sequence_choose(&(struct paces){.items = &pace, .count = 1}, usual);
        assert_int_equal(sequence_share(&sequence, pace).replays, expected[index].replays);
    }
}

static void a_crawling_contender_makes_one_call(void **state) {
    (void)state;
    const struct share cold = share_of((struct pace){2}),
                       warm = share_of((struct pace){2, .starts_warm = true});
    assert_int_equal(cold.calls * cold.replays, 1);
    assert_int_equal(cold.warm_calls, 1);
    assert_int_equal(warm.warm_calls, 0);
}

static void an_uneven_contender_meets_its_slow_calls_often(void **state) {
    (void)state;
    const struct pace uneven = {1e-5, .period = 1000};
    assert_int_equal(share_of(uneven).calls, 8000);
    assert_int_equal(beside(uneven, usual).inputs, 8000);
    assert_true(beside(uneven, usual).calls >= beside((struct pace){1e-5}, usual).calls);
}

static void inputs_come_round_only_for_slow_calls_that_were_seen(void **state) {
    (void)state;
    struct sequence_terms terms = usual;
    terms.bytes = 4e6;
    const struct pace even = {1e-5, .period = 20}, uneven = {1e-5, .period = 20, .is_uneven = true};
    const struct sequence sequence = beside(uneven, terms);
    assert_int_equal(sequence_share(&sequence, even).calls, sequence.inputs);
    assert_int_equal(sequence_share(&sequence, uneven).calls, 160);
}

static void a_slow_contender_starves_no_rival(void **state) {
    (void)state;
    assert_true(beside((struct pace){0.1}, usual).calls > 400);
    assert_true(beside((struct pace){1e-5, .start_seconds = 0.3}, usual).calls > 400);
}

static void a_file_is_timed_in_whole_passes(void **state) {
    (void)state;
    struct sequence_terms terms = usual;
    terms.listed = 130;
    const struct sequence sequence = beside((struct pace){1e-3}, terms);
    assert_int_equal(sequence.inputs % 130, 0);
    assert_int_equal(sequence_share(&sequence, (struct pace){1e-3}).calls, 130);
}

static double period_of(size_t every, double slow) {
    double slices[400];
    for (size_t index = 0; index < COUNT_OF(slices); index++)
        slices[index] = index % every == 7 ? slow : 1 + 0.1 * (double)(index % 3);
    return pace_period(slices, COUNT_OF(slices), 0.02);
}

static void slow_slices_give_their_period_if_they_matter(void **state) {
    (void)state;
    assert_float_equal(period_of(20, 40), 20, 1e-6);
    assert_float_equal(period_of(400, 40), 400, 1e-6);
    assert_float_equal(period_of(400, 3), 0, 0);
    assert_float_equal(period_of(20, 1.3), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_is_small_and_short),
        cmocka_unit_test(a_round_fills_its_time_and_keeps_its_limits),
        cmocka_unit_test(long_calls_get_fewer_replays),
        cmocka_unit_test(a_crawling_contender_makes_one_call),
        cmocka_unit_test(an_uneven_contender_meets_its_slow_calls_often),
        cmocka_unit_test(inputs_come_round_only_for_slow_calls_that_were_seen),
        cmocka_unit_test(a_slow_contender_starves_no_rival),
        cmocka_unit_test(a_file_is_timed_in_whole_passes),
        cmocka_unit_test(slow_slices_give_their_period_if_they_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
