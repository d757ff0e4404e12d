/* Google Benchmark reads its clocks through the C library, so the ones defined here stand in. */
#include <sys/resource.h>
#include <time.h>

#include "bench/host/shim.h"
#include "tests/support/testing.h"

#define EXPORTED __attribute__((visibility("default")))

static long wall_ns = 1000000, cpu_ns = 1000000, sleeps, preparations, works;

static void spend(long nanoseconds) {
    wall_ns += nanoseconds;
    cpu_ns += nanoseconds;
}

/* The CPU's clock takes a system call, which is dear. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
EXPORTED int clock_gettime(clockid_t clock, struct timespec *time) {
    const bool of_cpu = clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID;
    spend(of_cpu ? 700 : 30);
    const long now = of_cpu ? cpu_ns : wall_ns;
    *time = (struct timespec){now / 1000000000, now % 1000000000};
    return 0;
}

EXPORTED int getrusage(__rusage_who_t who, struct rusage *usage) {
    (void)who;
    *usage = (struct rusage){.ru_nvcsw = sleeps};
    return 0;
}

static void prepare(void) {
    assert_int_equal(preparations++, works);
    spend(50000);
}

static void work(void) {
    works++;
    spend(2000);
}

static void work_displaced(void) {
    work();
    wall_ns += 3000000;
}

static void work_and_sleep(void) {
    work_displaced();
    sleeps++;
}

static double nanoseconds_of(void (*timed)(void), uint32_t count) {
    double seconds = 0;
    preparations = works = 0;
    assert_true(shim_time(prepare, timed, count, &seconds));
    assert_int_equal(works, count);
    return 1e9 * seconds;
}

static void neither_the_set_up_nor_the_stopwatch_is_charged(void **state) {
    (void)state;
    assert_float_equal(nanoseconds_of(work, 1), 2000, 1);
    assert_float_equal(nanoseconds_of(work, 5), 10000, 1);
}

static void another_process_on_the_core_is_not_charged(void **state) {
    (void)state;
    assert_float_equal(nanoseconds_of(work_displaced, 2), 4000, 1);
}

static void sleep_is_charged(void **state) {
    (void)state;
    assert_float_equal(nanoseconds_of(work_and_sleep, 2), 6004000, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_the_set_up_nor_the_stopwatch_is_charged),
        cmocka_unit_test(another_process_on_the_core_is_not_charged),
        cmocka_unit_test(sleep_is_charged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
