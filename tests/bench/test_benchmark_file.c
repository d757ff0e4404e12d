/* The files of Google Benchmark's versions, cut down to the fields that differ or matter. */
#include <math.h>

#include "bench/harness/external/benchmark_file.h"
#include "tests/support/testing.h"

#define SINGLE "\"run_type\": \"iteration\", "
#define AGGREGATE(name) "\"run_type\": \"aggregate\", \"aggregate_name\": \"" name "\", "
#define TIME(value, unit) "\"real_time\": " #value ", \"cpu_time\": 1, \"time_unit\": \"" unit "\""

static struct benchmark_results parse(const char *objects, size_t count) {
    const struct benchmark_results results = benchmark_file_parse(
        text_format("{\"context\": {\"executable\": \"\\\"benchmarks\\\": [{\", \"caches\": "
                    "[{\"level\": 1}]},\n\"benchmarks\": [%s",
                    objects));
    assert_int_equal(results.count, count);
    return results;
}

static void assert_seconds(struct benchmark_result result, double seconds) {
    assert_null(result.stop);
    assert_true(fabs(result.seconds / seconds - 1) < 1e-12);
}

static void each_unit_gives_seconds(void **state) {
    (void)state;
    const struct benchmark_results results =
        parse("{" SINGLE TIME(2, "ns") "}, {" SINGLE TIME(2.0e+00, "us") "}, {" SINGLE TIME(
                  2, "ms") "}, {" SINGLE TIME(2, "s") "}]}",
              4);
    for (size_t index = 0; index < 4; index++)
        assert_seconds(results.items[index], 2e-9 * pow(1000, (double)index));
}

static void version_1_5_counts_no_repetitions(void **state) {
    (void)state;
    const struct benchmark_results results = parse(
        "{\"run_name\": \"a\\\"}\\n\", " SINGLE "\"repetitions\": 0, \"repetition_index\": 0, "
        "\"threads\": 2, \"iterations\": 80, " TIME(
            5, "ns") ", \"threads\": NaN, \"real_time\": Infinity},"
                     "{" AGGREGATE("BigO") "\"cpu_coefficient\": 3}, {" AGGREGATE(
                         "RMS") "\"rms\": 0.1}]}",
        1);
    assert_string_equal(results.items->name, "a\"}\n");
    assert_true(results.items->iterations == 80 && results.items->threads == 2);
    assert_seconds(results.items[0], 5e-9);
}

#define REPETITION(index)                                                                          \
    SINGLE "\"repetitions\": 2, \"repetition_index\": " #index ", \"iterations\": 9, "

static void repetitions_give_their_mean(void **state) {
    (void)state;
    const struct benchmark_results results = parse(
        "{" REPETITION(0) TIME(1, "s") "}, {" REPETITION(1) TIME(
            3, "s") "},"
                    "{" AGGREGATE("mean") "\"iterations\": 2, " TIME(2, "s") "}, {" AGGREGATE("cv")
                        TIME(0.7, "s") "},"
                                       "{" AGGREGATE("mean") "\"iterations\": 2, " TIME(7,
                                                                                        "s") "}]}",
        2);
    assert_seconds(results.items[0], 2);
    assert_true(results.items[0].iterations == 9);
    assert_seconds(results.items[1], 7); /* a namesake that reports only aggregates */
    assert_true(results.items[1].iterations == 0);
}

static void an_error_in_any_repetition_counts(void **state) {
    (void)state;
    const struct benchmark_results results =
        parse("{" REPETITION(0) TIME(1, "s") "}, {" REPETITION(
                  1) "\"error_occurred\": true, "
                     "\"error_message\": \"full\", " TIME(0, "s") "}, {" AGGREGATE("mean")
                         TIME(1, "s") "}]}",
              1);
    assert_string_equal(results.items->stop, "reported the error \"full\"");
    assert_false(results.items->is_skipped);
}

static void version_1_8_can_skip(void **state) {
    (void)state;
    const struct benchmark_results results = parse(
        "{" SINGLE "\"skipped\": true, \"skip_message\": \"no GPU\", " TIME(0, "ns") "}]}", 1);
    assert_string_equal(results.items->stop, "was skipped (no GPU)");
    assert_true(results.items->is_skipped);
}

static void what_is_not_a_time_is_never_taken_for_one(void **state) {
    (void)state;
    const struct benchmark_results results = parse(
        "{" SINGLE TIME(NaN, "ns") "}, {" SINGLE TIME(1, "h") "}, {" SINGLE "\"run_name\": \"cut\\",
        2);
    FOR_EACH (result, results)
        assert_string_equal(result->stop, "reported no time");
    assert_int_equal(benchmark_file_parse("").count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_unit_gives_seconds),
        cmocka_unit_test(version_1_5_counts_no_repetitions),
        cmocka_unit_test(repetitions_give_their_mean),
        cmocka_unit_test(an_error_in_any_repetition_counts),
        cmocka_unit_test(version_1_8_can_skip),
        cmocka_unit_test(what_is_not_a_time_is_never_taken_for_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
