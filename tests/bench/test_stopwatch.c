/* The clocks that are defined here take the place of the C library's. */
#include <sys/resource.h>
#include <time.h>

#include "bench/harness/runner/stopwatch.h"
#include "tests/support/testing.h"

static long wall_ns, cpu_ns, children_ns, sleeps, displacements, faults;

static void spend(long nanoseconds) {
    wall_ns += nanoseconds;
    cpu_ns += nanoseconds;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *time) {
    (void)clock;
    spend(30);
    *time = (struct timespec){wall_ns / 1000000000, wall_ns % 1000000000};
    return 0;
}

int getrusage(__rusage_who_t who, struct rusage *usage) {
    spend(700);
    *usage = who == RUSAGE_CHILDREN
                 ? (struct rusage){.ru_utime = {0, children_ns / 1000}, .ru_minflt = children_ns}
                 : (struct rusage){.ru_utime = {0, cpu_ns / 1000},
                                   .ru_minflt = faults,
                                   .ru_nvcsw = sleeps,
                                   .ru_nivcsw = displacements};
    return 0;
}

static void work(void) {
    spend(200000);
    faults += 3;
}

static void work_displaced(void) {
    work();
    wall_ns += 3000000;
    displacements++;
}

static void work_and_sleep(void) {
    work();
    wall_ns += 3000000;
    sleeps++;
}

static void work_beside_a_child(void) {
    work_displaced();
    children_ns += 3000000;
}

static struct usage usage;

static double microseconds_of(void (*timed)(void)) {
    usage = (struct usage){0};
    stopwatch_calibrate();
    return 1e6 * stopwatch_time(timed, &usage);
}

static void the_stopwatch_itself_is_not_charged(void **state) {
    (void)state;
    assert_float_equal(microseconds_of(work), 200, 1e-3);
    assert_int_equal(usage.page_faults, 3);
}

static void another_process_on_the_core_is_not_charged(void **state) {
    (void)state;
    assert_float_equal(microseconds_of(work_displaced), 202, 2);
}

static void sleep_is_charged(void **state) {
    (void)state;
    assert_float_equal(microseconds_of(work_and_sleep), 3200, 1e-3);
    assert_int_equal(usage.waits, 1);
}

static void a_child_is_charged_by_both_clocks(void **state) {
    (void)state;
    assert_float_equal(microseconds_of(work_beside_a_child), 3200, 1e-3);
    assert_float_equal(1e6 * usage.cpu_seconds, 3200, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stopwatch_itself_is_not_charged),
        cmocka_unit_test(another_process_on_the_core_is_not_charged),
        cmocka_unit_test(sleep_is_charged),
        cmocka_unit_test(a_child_is_charged_by_both_clocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
