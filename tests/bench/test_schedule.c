/* How long a run takes. The functions that are defined here take the place of timing, and move the
 * clock. */
#include <time.h>

#include "bench/harness/measure/machine.h"
#include "bench/harness/measure/progress.h"
#include "bench/harness/measure/provenance.h"
#include "bench/harness/measure/schedule.h"
#include "bench/harness/measure/timing.h"
#include "bench/harness/plan/planner.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"
#include "tests/support/testing.h"
#include "tests/support/toy_problem.h"

static time_t now, step_seconds;

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *time) {
    (void)clock;
    *time = (struct timespec){now, 0};
    return 0;
}

bool timing_begin(struct step *step, struct error *error) {
    (void)error;
    step->sequence.seconds = (double)step_seconds;
    return true;
}

bool timing_replay(struct step *step, struct error *error) {
    (void)error;
    now += step->replays == 1 ? step_seconds : 0;
    return true;
}

void timing_end(struct step *step) {
    FOR_EACH (state, step->states) {
        struct row row = step_row(step, state);
        for (size_t index = 0; index < COUNT_OF(row.values); index++)
            row.values[index] = 1;
        PUSH(step->rows, row);
    }
}

/* Of a run of one workload, with 24 rounds, a limit of 200 s and 16 rounds at least. */
static uint32_t stored_rounds(time_t seconds, uint32_t chosen_rounds) {
    struct error error;
    struct profile profile = *toy_suite()->profiles;
    profile.rounds = 24;
    profile.limit = (struct time_limit){200, 16};
    struct request request = {.suite = toy_suite(),
                              .profile = &profile,
                              .families = names_split("sorted", ","),
                              .rounds = chosen_rounds};
    PUSH(request.sizes, 10);
    struct run run = {.folder = text_format("%s/%ld", folder_scratch(&error), (long)now)};
    struct run stored = {0};
    struct plan *plan = &run.manifest.plan;
    assert_true(folder_create(run.folder, &error) && plan_make(&request, plan, stderr, &error));
    run.manifest.machine = machine_describe();
    run.manifest.provenance = provenance_describe(request.suite, plan);
    assert_true(manifest_write(path_join(run.folder, "run.json"), &run.manifest, &error));

    static const char *const runtime[] = {"none", NULL};
    static const struct program never_started = {.runtime = runtime};
    struct contenders contenders = {0};
    FOR_EACH (variant, plan->variants)
        PUSH(contenders, (struct contender){variant->name, request.suite->problems.items,
                                            variant->role, &never_started, 0, ""});
    step_seconds = seconds;
    struct text_stream log;
    if (!schedule_finish(&run, &contenders, WRONG_ENDS_RUN, text_open(&log), &error) ||
        !run_load(run.folder, &stored, &error))
        fail_msg("%s", error.message);
    const uint32_t rounds = stored.manifest.plan.rounds;
    assert_int_equal(run_steps_left(&stored).count, 0);
    assert_int_equal(stored.tables[TABLE_TIMINGS].count, rounds * contenders.count);
    assert_int_equal(strstr(text_close(&log), "Time is up") != NULL, rounds < 24);

    struct plan asked;
    assert_true(plan_make(&request, &asked, stderr, &error));
    assert_true(manifest_same_plan(&stored.manifest.plan, asked));
    request.rounds = 24;
    assert_true(plan_make(&request, &asked, stderr, &error));
    assert_int_equal(manifest_same_plan(&stored.manifest.plan, asked), rounds == 24);
    return rounds;
}

static void a_slow_machine_gets_a_whole_run_of_fewer_rounds(void **state) {
    (void)state;
    assert_int_equal(stored_rounds(8, 0), 24);
    assert_int_equal(stored_rounds(11, 0), 20);
    assert_int_equal(stored_rounds(100, 0), 16);
}

static void chosen_rounds_are_all_taken(void **state) {
    (void)state;
    assert_int_equal(stored_rounds(100, 24), 24);
}

/* What it says halfway through round 9 of 24, if each half is planned to take 5 s. */
static long seconds_said_to_be_left(time_t half_round_seconds, struct time_limit limit) {
    struct plan plan = {.rounds = 24, .limit = limit};
    PUSH(plan.workloads, (struct workload){.problem = "sort", .family = "sorted", .seconds = 5});
    struct plan_steps steps = {0};
    for (uint32_t half = 0; half < 48; half++)
        PUSH(steps, (struct plan_step){MEASURE_SOLVE, 0, half / 2 + 1});
    struct text_stream log;
    struct progress progress = progress_start(text_open(&log), &plan, &steps);
    for (size_t half = 0; half < 18; half++, now += half_round_seconds)
        progress_show(&progress, &steps.items[half], 1);
    char *colon = NULL;
    const long minutes = strtol(strrchr(text_close(&log), '%') + 2, &colon, 10);
    return 60 * minutes + strtol(colon + 1, NULL, 10);
}

static void the_time_left_has_no_round_that_the_limit_cuts(void **state) {
    (void)state;
    assert_int_equal(seconds_said_to_be_left(5, (struct time_limit){0}), 31 * 5);
    assert_int_equal(seconds_said_to_be_left(5, (struct time_limit){185, 16}), 23 * 5);
    assert_in_range(seconds_said_to_be_left(20, (struct time_limit){195, 16}), 14 * 20, 15 * 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_machine_gets_a_whole_run_of_fewer_rounds),
        cmocka_unit_test(chosen_rounds_are_all_taken),
        cmocka_unit_test(the_time_left_has_no_round_that_the_limit_cuts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
