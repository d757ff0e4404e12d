#include <string.h>

#include "bench/harness/analysis/sides.h"
#include "bench/harness/report/decision.h"
#include "bench/harness/support/arena.h"
#include "tests/support/synthetic.h"
#include "tests/support/testing.h"

static struct run noisy_run(uint64_t seed) {
    return synthetic_quick_run(
        &(struct synthetic){.seed = seed, .rounds = 7, .noise = 0.03, .drift = 0.05});
}

struct outcome {
    int status;
    const char *text;
};

static struct outcome compare_with(struct run before, struct run after, struct decision decision) {
    struct text_stream text;
    struct error error;
    const struct run runs[] = {before, after};
    const struct page page = {.stream = text_open(&text)};
    bool ok = compare_runs(runs, &(struct names){0}, &decision, &error);
    if (ok) {
        decision_put_table(&page, &decision);
        compare_put_differences(&page, runs);
        ok = decision_conclude(&page, &decision, &error);
    }
    return (struct outcome){ok ? 0 : (int)error.kind, text_close(&text)};
}

static struct outcome compare(struct run before, struct run after, double threshold) {
    return compare_with(before, after, (struct decision){.threshold_percent = threshold});
}

static size_t alarms(struct outcome outcome) {
    size_t count = 0;
    for (const char *at = outcome.text; (at = strstr(at, "  slower")); at++)
        count++;
    assert_int_equal(outcome.status, count ? ERROR_FAILED : 0);
    return count;
}

static void planted_slowdowns_are_caught_and_drift_is_not(void **state) {
    (void)state;
    size_t false_alarms = 0, found = 0;
    for (uint64_t pair = 0; pair < 10; pair++) {
        const struct run before = noisy_run(2 * pair);
        struct run after = noisy_run(2 * pair + 1);
        synthetic_scale(&after, "", pair % 2 ? 1.4 : 1);
        false_alarms += alarms(compare(before, after, 10)) > 0;
        synthetic_scale(&after, "tuned", 1.3);
        const struct outcome one = compare(before, after, 10);
        assert_non_null(strstr(one.text, "> maze tuned"));
        synthetic_scale(&after, "-", 1.3);
        found += alarms(compare(before, after, 10));
    }
    assert_in_range(found, 165, 170);
    assert_in_range(false_alarms, 0, 1);
}

/* As when a busy neighbour had slowed the baseline alone, or the baseline itself was improved. */
static void a_verdict_needs_the_raw_change_too(void **state) {
    (void)state;
    struct run after = noisy_run(2);
    synthetic_scale(&after, "editorial", 0.7);
    struct outcome outcome = compare(noisy_run(1), after, 10);
    assert_int_equal(alarms(outcome), 0);
    assert_non_null(strstr(outcome.text, "Not decided: nothing could be judged"));
    after = noisy_run(2);
    synthetic_scale(&after, "", 1.5);
    outcome = compare(noisy_run(1), after, 10);
    assert_null(strstr(outcome.text, "  ok\n"));
    assert_null(strstr(outcome.text, "  faster\n"));
}

static void intervals_cover_the_true_change(void **state) {
    (void)state;
    size_t covered = 0, count = 0;
    for (uint64_t pair = 0; pair < 20; pair++) {
        const struct run before = noisy_run(100 + pair), after = noisy_run(200 + pair);
        const struct study old_study = study_of(&before, 0), new_study = study_of(&after, 0);
        for (size_t v = 0; v < old_study.plan->variants.count; v++) {
            const struct comparison change =
                variants_compare(&old_study, &old_study.plan->variants.items[v], &new_study,
                                 &new_study.plan->variants.items[v]);
            const bool judged = !roles[change.variant->role].reference;
            count += judged;
            covered += judged && change.speedup.low <= 1 && change.speedup.high >= 1;
        }
    }
    assert_in_range(100 * covered / count, 95, 100);
}

static void the_threshold_decides(void **state) {
    (void)state;
    const struct synthetic exact = {.rounds = 7};
    struct run after = synthetic_quick_run(&exact);
    synthetic_scale(&after, "tuned", 1.08);
    assert_int_equal(alarms(compare(synthetic_quick_run(&exact), after, 10)), 0);
    assert_int_equal(alarms(compare(synthetic_quick_run(&exact), after, 5)), 1);
    assert_non_null(strstr(compare(after, synthetic_quick_run(&exact), 5).text, "faster"));
}

static void the_control_and_the_yardstick_do_not_gate(void **state) {
    (void)state;
    struct run after = noisy_run(1);
    synthetic_scale(&after, "control", 2);
    synthetic_scale(&after, "read", 2);
    const struct outcome outcome = compare(noisy_run(1), after, 10);
    assert_int_equal(alarms(outcome), 0);
    assert_non_null(strstr(outcome.text, "0.500x"));
}

static void what_differs_between_the_runs_is_said(void **state) {
    (void)state;
    const struct synthetic model = {.rounds = 7, .user = "mine"};
    struct run after = synthetic_quick_run(&model);
    assert_null(strstr(compare(after, after, 10).text, "differ"));
    after.manifest.machine.cpu = "Another CPU";
    after.manifest.plan.builds.items->compiler = "clang 14";
    synthetic_add_workload(&after, &model, "dense", 50);
    const char *text = compare(noisy_run(1), after, 10).text;
    static const char *const phrases[] = {"machines differ", "compilers differ", "plans differ",
                                          "dense", "mine"};
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        assert_non_null(strstr(text, phrases[i]));
}

static void thin_or_unrelated_runs_give_no_verdict(void **state) {
    (void)state;
    const struct synthetic model = {.rounds = 1};
    struct run after = synthetic_quick_run(&model);
    synthetic_scale(&after, "tuned", 2);
    const struct outcome outcome = compare(noisy_run(1), after, 10);
    assert_int_equal(alarms(outcome), 0);
    assert_non_null(strstr(outcome.text, "Not decided: nothing could be judged"));
    struct run other = synthetic_run(&model);
    synthetic_add_workload(&other, &model, "dense", 20);
    assert_int_equal(compare(after, other, 10).status, ERROR_INPUT);
}

static void strict_fails_on_the_worst_workload_and_on_nothing_judged(void **state) {
    (void)state;
    const struct decision strict = {.threshold_percent = 50, .strict = true};
    struct run after = noisy_run(1);
    assert_int_equal(compare_with(noisy_run(2), after, strict).status, 0);
    const struct decision doubting = {.threshold_percent = 1, .strict = true};
    assert_int_equal(compare_with(noisy_run(2), after, doubting).status, ERROR_FAILED);
    const struct rows *rows = &after.tables[TABLE_TIMINGS];
    for (struct row *row = rows->items; row < rows->items + rows->count; row++)
        if (row->key.workload == 0 &&
            after.manifest.plan.variants.items[row->key.variant].role == ROLE_TUNED)
            synthetic_scale_row(row, 3);
    assert_int_equal(alarms(compare(noisy_run(2), after, 10)), 0);
    assert_int_equal(alarms(compare_with(noisy_run(2), after, strict)), 1);
    const struct run thin = synthetic_quick_run(&(struct synthetic){.rounds = 1});
    assert_int_equal(compare_with(thin, thin, strict).status, ERROR_FAILED);
}

static void a_solver_that_now_stops_fails(void **state) {
    (void)state;
    const struct synthetic model = {.rounds = 7, .user = "mine"};
    struct run after = synthetic_quick_run(&model);
    for (size_t stopped = 3; stopped-- > 0;) {
        PUSH(after.tables[TABLE_STOPS],
             (struct row){.key = {stopped, after.manifest.plan.variants.count - 1, 0, 0},
                          .text = "hung"});
        run_settle(&after);
        const struct outcome outcome = compare(synthetic_quick_run(&model), after, 10);
        assert_int_equal(outcome.status, ERROR_FAILED);
        assert_non_null(strstr(outcome.text, "  stopped"));
        assert_int_equal(compare(after, after, 10).status, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_slowdowns_are_caught_and_drift_is_not),
        cmocka_unit_test(a_verdict_needs_the_raw_change_too),
        cmocka_unit_test(intervals_cover_the_true_change),
        cmocka_unit_test(the_threshold_decides),
        cmocka_unit_test(strict_fails_on_the_worst_workload_and_on_nothing_judged),
        cmocka_unit_test(a_solver_that_now_stops_fails),
        cmocka_unit_test(the_control_and_the_yardstick_do_not_gate),
        cmocka_unit_test(what_differs_between_the_runs_is_said),
        cmocka_unit_test(thin_or_unrelated_runs_give_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
