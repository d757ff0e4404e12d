#include <math.h>
#include <string.h>

#include "bench/harness/analysis/gate.h"
#include "bench/harness/report/decision.h"
#include "tests/support/synthetic.h"
#include "tests/support/testing.h"

/* As `ab editorial control` would store it, with `control` as the new side. */
static struct run ab_run(struct synthetic model, double slowdown, size_t workloads) {
    struct run run = synthetic_run(&model);
    struct plan *plan = &run.manifest.plan;
    plan->variants.items += 16;
    plan->variants.count = 2;
    plan->factors.count = 0;
    for (size_t index = 0; index < workloads; index++)
        synthetic_add_workload(&run, &model, "random", 20 + (int32_t)index);
    synthetic_scale(&run, "control", slowdown);
    return run;
}

struct outcome {
    bool passed;
    const char *text;
};

/* The text ends with the error, if there is one. */
static struct outcome tell(const struct decision *decision, bool csv) {
    struct text_stream text, log;
    struct error error = {0};
    const struct page page = {.stream = text_open(csv ? &log : &text)};
    if (csv)
        decision_put_csv_of_ab(text_open(&text), decision);
    else
        decision_put_table(&page, decision);
    decision_put_findings(&page, decision);
    const bool passed = decision_conclude(&page, decision, &error);
    fputs(error.message, page.stream);
    if (csv)
        text_close(&log);
    return (struct outcome){passed, text_close(&text)};
}

static struct outcome decide(struct run run, double threshold, bool strict, bool csv) {
    struct decision decision = {{"old.c", "new.c"}, threshold, strict, .is_pair = true};
    decision.overall = decision_compare_sides(&run);
    decision_judge(&decision);
    return tell(&decision, csv);
}

static struct outcome verdict(struct run run, double threshold, bool csv) {
    return decide(run, threshold, false, csv);
}

static void assert_opens(struct run run, const char *sentence) {
    const char *text = verdict(run, 10, false).text;
    if (strncmp(text, sentence, strlen(sentence)) != 0)
        fail_msg("%s", text);
}

static void it_opens_with_one_sentence(void **state) {
    (void)state;
    const struct synthetic exact = {.rounds = 10};
    assert_opens(ab_run(exact, 1.021, 1), "new.c is 2.1% slower than old.c (2.1% to 2.1%).\n");
    assert_opens(ab_run(exact, 0.8, 1), "new.c is 25% faster than old.c");
    assert_opens(ab_run(exact, 0.25, 1), "new.c is 4.00 times as fast as old.c");
    assert_opens(ab_run(exact, 1.00125, 1), "new.c and old.c are the same to within 0.2%");
    assert_opens(ab_run((struct synthetic){.rounds = 10, .noise = 0.1}, 1, 1),
                 "It is too noisy to tell new.c from old.c");
}

static void the_last_row_of_the_csv_is_the_overall_one(void **state) {
    (void)state;
    assert_string_equal(verdict(ab_run((struct synthetic){.rounds = 10}, 1.25, 2), 10, true).text,
                        "family,size,speedup,speedup_low,speedup_high,verdict\n"
                        "random,20,0.8,0.8,0.8,slower\nrandom,21,0.8,0.8,0.8,slower\n"
                        "all,,0.8,0.8,0.8,slower\n");
}

static void only_a_resolved_slowdown_beyond_the_threshold_fails(void **state) {
    (void)state;
    const struct synthetic exact = {.rounds = 10};
    assert_true(verdict(ab_run(exact, 1.08, 1), 10, false).passed);
    assert_false(verdict(ab_run(exact, 1.08, 1), 5, false).passed);
    assert_true(verdict(ab_run(exact, 0.5, 1), 5, false).passed);
    const struct run noisy = ab_run((struct synthetic){.rounds = 10, .noise = 0.2}, 1.08, 1);
    assert_true(verdict(noisy, 5, false).passed);
    assert_non_null(
        strstr(verdict(noisy, 5, false).text, "\nNot decided: nothing could be judged"));
    assert_false(decide(noisy, 5, true, false).passed);
}

static void intervals_cover_the_true_slowdown(void **state) {
    (void)state;
    enum { TRIALS = 1000 };
    size_t invented = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        const struct synthetic model = {.seed = seed, .rounds = 10, .noise = 0.03, .drift = 0.3};
        invented += !strstr(verdict(ab_run(model, 1, 1), 10, true).text, "no difference");
    }
    assert_in_range(invented, 1, TRIALS / 20);
}

static void strict_fails_on_one_workload(void **state) {
    (void)state;
    const struct run run = ab_run((struct synthetic){.rounds = 10, .noise = 0.002}, 1, 4);
    const struct rows *rows = &run.tables[TABLE_TIMINGS];
    for (struct row *row = rows->items; row < rows->items + rows->count; row++)
        if (row->key.workload == 0 && row->key.variant == 1)
            synthetic_scale_row(row, 1.2);
    assert_true(verdict(run, 10, false).passed);
    assert_false(decide(run, 10, true, false).passed);
}

static void a_stop_of_the_new_side_fails_and_comes_first(void **state) {
    (void)state;
    struct run run = ab_run((struct synthetic){.rounds = 10}, 1, 2);
    PUSH(run.tables[TABLE_STOPS], (struct row){.key = {1, 0, 0, 0}, .text = "hung"});
    run_settle(&run);
    assert_true(verdict(run, 10, false).passed);
    PUSH(run.tables[TABLE_STOPS], (struct row){.key = {1, 1, 0, 0}, .text = "answered 3"});
    run_settle(&run);
    assert_false(verdict(run, 10, false).passed);
    assert_opens(run, "new.c answered 3 on maze random, n=21.");
    assert_non_null(
        strstr(verdict(run, 10, true).text, "random,21,,,,stopped\nall,,1,1,1,stopped"));
}

enum { GATE_WORKLOADS = 20 };

/* As `ab --ref` would store one changed variant, which is slower on the first `slowed` workloads.
 */
static struct run *gate_run(struct synthetic model, double slowdown, size_t slowed) {
    struct run *run = arena_allocate(1, sizeof *run);
    *run = synthetic_run(&model);
    struct plan *plan = &run->manifest.plan;
    plan->variants.items += 16;
    plan->variants.count = 1;
    plan->factors.count = 0;
    PUSH(plan->builds, (struct plan_build){"new", "cc", "-O2"});
    for (int32_t index = 0; index < GATE_WORKLOADS; index++)
        synthetic_add_workload(run, &model, "random", 20 + index);
    FOR_EACH_MUTABLE (row, run->tables[TABLE_TIMINGS])
        if (row->key.build == 1 && row->key.workload < slowed)
            synthetic_scale_row(row, slowdown);
    return run;
}

static struct gate screened(const struct run *screening, bool has_oracle) {
    struct gate gate = {arena_allocate(1, sizeof(struct decision)), screening, has_oracle};
    *gate.decision = (struct decision){{"main", "the working tree"}, 10, .strict = true};
    gate_screen(&gate);
    return gate;
}

static bool gate_passes(const struct gate *gate) {
    return tell(gate->decision, false).passed;
}

static void only_fresh_rounds_decide_on_a_suspect(void **state) {
    (void)state;
    const struct synthetic exact = {.rounds = 10};
    for (int32_t again = 0; again < 2; again++) {
        struct gate gate = screened(gate_run(exact, 1.5, 1), false);
        struct plan plan = gate.screening->manifest.plan;
        assert_int_equal(gate.suspects, 1);
        assert_true(gate_choose_suspects(&gate, 0, &plan));
        assert_int_equal(plan_steps(&plan).count, exact.rounds);
        gate_confirm(&gate, gate_run((struct synthetic){.rounds = 3}, 1, 0));
        assert_false(gate_passes(&gate)); /* the time ran out */
        assert_true(gate_choose_suspects(&gate, 1, &plan));
        gate_confirm(&gate, gate_run(exact, again ? 1.5 : 1, 1));
        assert_false(gate_choose_suspects(&gate, 2, &plan));
        assert_int_equal(gate_passes(&gate), !again);
    }
}

static void a_workload_that_stays_open_is_no_pass(void **state) {
    (void)state;
    struct gate gate = screened(gate_run((struct synthetic){.rounds = 6}, 1.2, 1), false);
    gate_confirm(&gate, gate_run((struct synthetic){.rounds = 8, .noise = 0.2}, 1.1, 1));
    const struct outcome outcome = tell(gate.decision, false);
    assert_false(outcome.passed);
    assert_non_null(strstr(outcome.text, "1 of 20 comparisons were left open"));
}

static void another_answer_fails_unless_the_oracle_shows_a_cure(void **state) {
    (void)state;
    struct run *run = gate_run((struct synthetic){.rounds = 6}, 3, 1);
    PUSH(run->tables[TABLE_OTHER_ANSWERS], (struct row){.text = "answered 3"});
    for (int32_t has_oracle = 0; has_oracle < 2; has_oracle++) {
        const struct outcome outcome = tell(screened(run, has_oracle).decision, false);
        assert_int_equal(outcome.passed, has_oracle);
        assert_non_null(strstr(outcome.text, "answered 3"));
        assert_non_null(strstr(outcome.text, "0.333x"));
    }
}

/* As when the first changed variant is no suspect, and so gets no fresh rounds. */
static void a_mean_passes_over_a_variant_that_was_not_timed(void **state) {
    (void)state;
    const struct comparison timed =
        decision_compare_sides(gate_run((struct synthetic){.rounds = 10}, 2, GATE_WORKLOADS));
    struct comparisons parts = {0};
    PUSH(parts, comparison_mean((struct comparisons){0}));
    PUSH(parts, timed);
    const struct comparison mean = comparison_mean(parts);
    assert_float_equal(mean.speedup.value, 0.5, 1e-6);
    assert_int_equal(mean.timed, 1);
}

/* The hardest case: every workload is slower by just the threshold, so nearly all are suspects, and
 * are timed again as often as the gate allows. In 95% of the runs, no interval may miss. */
static void the_intervals_of_all_suspects_hold_together(void **state) {
    (void)state;
    enum { TRIALS = 200 };
    size_t alarms = 0, misses = 0, retimed = 0;
    for (uint64_t trial = 0, seed = 0; trial < TRIALS; trial++) {
        struct synthetic model = {.seed = seed++, .rounds = 6, .noise = 0.03};
        struct gate gate = screened(gate_run(model, 1.1, GATE_WORKLOADS), false);
        for (uint32_t again = 0; again < GATE_MOST_RETIMINGS; again++) {
            model = (struct synthetic){.seed = seed++, .rounds = 16U << again, .noise = 0.03};
            gate_confirm(&gate, gate_run(model, 1.1, GATE_WORKLOADS));
        }
        bool missed = false;
        FOR_EACH (change, gate.decision->changes) {
            const struct estimate speedup = change->comparison.speedup;
            retimed += change->retimed > 0;
            missed |= change->retimed && (speedup.low > 1 / 1.1 || speedup.high < 1 / 1.1);
        }
        misses += missed;
        alarms += decision_count(gate.decision, FINDING_SLOWER) > 0;
    }
    assert_true(retimed > TRIALS * GATE_WORKLOADS / 2);
    assert_in_range(misses, 0, TRIALS / 20);
    assert_in_range(alarms, 0, misses);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_with_one_sentence),
        cmocka_unit_test(a_mean_passes_over_a_variant_that_was_not_timed),
        cmocka_unit_test(the_last_row_of_the_csv_is_the_overall_one),
        cmocka_unit_test(only_a_resolved_slowdown_beyond_the_threshold_fails),
        cmocka_unit_test(intervals_cover_the_true_slowdown),
        cmocka_unit_test(strict_fails_on_one_workload),
        cmocka_unit_test(a_stop_of_the_new_side_fails_and_comes_first),
        cmocka_unit_test(only_fresh_rounds_decide_on_a_suspect),
        cmocka_unit_test(a_workload_that_stays_open_is_no_pass),
        cmocka_unit_test(another_answer_fails_unless_the_oracle_shows_a_cure),
        cmocka_unit_test(the_intervals_of_all_suspects_hold_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
