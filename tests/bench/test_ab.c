#include <math.h>
#include <string.h>

#include "bench/harness/report/ab.h"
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

static struct outcome verdict(struct run run, double threshold, bool csv) {
    struct text_stream text;
    struct error error;
    const struct comparison_options options = {threshold, csv, .sides = {"old.c", "new.c"}};
    const bool passed =
        report_print_ab(&(struct page){.stream = text_open(&text)}, &run, &options, &error);
    return (struct outcome){passed, text_close(&text)};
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
    assert_true(
        verdict(ab_run((struct synthetic){.rounds = 10, .noise = 0.2}, 1.08, 1), 5, false).passed);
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
    struct text_stream text;
    struct error error;
    const struct comparison_options strict = {10, .strict = true, .sides = {"old.c", "new.c"}};
    assert_false(
        report_print_ab(&(struct page){.stream = text_open(&text)}, &run, &strict, &error));
    text_close(&text);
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

static bool gate_passes(const struct gate *gate) {
    struct text_stream text;
    const struct comparison_options options = {.sides = {"main", "the working tree"}};
    const bool passed = report_print_gate(&(struct page){.stream = text_open(&text)}, gate,
                                          &(struct changes){0}, &options, &(struct error){0});
    text_close(&text);
    return passed;
}

static void only_fresh_rounds_decide_on_a_suspect(void **state) {
    (void)state;
    const struct synthetic exact = {.rounds = 10};
    for (int32_t again = 0; again < 2; again++) {
        struct gate gate = gate_screen(gate_run(exact, 1.5, 1), 10);
        struct plan plan = gate.screening->manifest.plan;
        assert_int_equal(gate.suspects, 1);
        assert_true(gate_choose_suspects(&gate, &plan));
        assert_int_equal(plan_steps(&plan).count, exact.rounds);
        gate_confirm(&gate, gate_run((struct synthetic){.rounds = 3}, 1, 0));
        assert_false(gate_passes(&gate)); /* the time ran out */
        gate_confirm(&gate, gate_run(exact, again ? 1.5 : 1, 1));
        assert_false(gate_choose_suspects(&gate, &plan));
        assert_int_equal(gate_passes(&gate), !again);
    }
}

/* As when the first changed variant is no suspect, and so gets no fresh rounds. */
static void a_mean_passes_over_a_variant_that_was_not_timed(void **state) {
    (void)state;
    const struct comparison timed =
        ab_compare(gate_run((struct synthetic){.rounds = 10}, 2, GATE_WORKLOADS));
    struct comparisons parts = {0};
    PUSH(parts, comparison_mean((struct comparisons){0}));
    PUSH(parts, timed);
    const struct comparison mean = comparison_mean(parts);
    assert_float_equal(mean.speedup.value, 0.5, 1e-6);
    assert_int_equal(mean.timed, 1);
}

/* The hardest case: every workload is slower by just the threshold. */
static void many_suspects_raise_few_false_alarms(void **state) {
    (void)state;
    enum { TRIALS = 100 };
    size_t alarms = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        const struct synthetic first = {.seed = seed, .rounds = 6, .noise = 0.03},
                               second = {.seed = TRIALS + seed, .rounds = 10, .noise = 0.03};
        struct gate gate = gate_screen(gate_run(first, 1.1, GATE_WORKLOADS), 10);
        gate_confirm(&gate, gate_run(second, 1.1, GATE_WORKLOADS));
        alarms += gate_count(&gate, 0, FINDING_SLOWER) > 0;
    }
    assert_in_range(alarms, 0, TRIALS / 20);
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
        cmocka_unit_test(many_suspects_raise_few_false_alarms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
