#include "bench/harness/plan/planner.h"
#include "tests/support/testing.h"
#include "tests/support/toy_problem.h"

static struct error error;

static struct request request_for(const char *variants, const char *families, double size) {
    const struct suite *suite = toy_suite();
    struct request request = {.suite = suite,
                              .profile = suite->profiles,
                              .variants = names_split(variants, ","),
                              .families = names_split(families, ","),
                              .only = MEASURE_ALL};
    if (size)
        PUSH(request.sizes, size);
    return request;
}

static struct plan planned(struct request request) {
    struct plan plan;
    if (!plan_make(&request, &plan, stderr, &error))
        fail_msg("%s", error.message);
    return plan;
}

static const char *refusal(struct request request) {
    struct plan plan;
    assert_false(plan_make(&request, &plan, stderr, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    return error.message;
}

static const char *workloads_with(const struct plan *plan, enum measurement measurement) {
    const char *text = "";
    FOR_EACH (workload, plan->workloads)
        if (workload->planned[measurement].count)
            text = text_format("%s%s:%d ", text, workload->family, (int)workload->size);
    return text;
}

static const char *variants_on(const struct plan *plan, size_t workload,
                               enum measurement measurement) {
    const char *text = "";
    FOR_EACH (variant, plan->workloads.items[workload].planned[measurement])
        text = text_format("%s%s ", text, plan->variants.items[*variant].name);
    return text;
}

static void the_profile_gives_the_workloads(void **state) {
    (void)state;
    const struct plan plan = planned(request_for("", "", 0));
    assert_string_equal(workloads_with(&plan, MEASURE_SOLVE),
                        "random:10 random:100 random:1000 sorted:10 sorted:100 large:100 ");
    assert_string_equal(workloads_with(&plan, MEASURE_COUNTS), "random:100 ");
    assert_string_equal(variants_on(&plan, 0, MEASURE_SOLVE),
                        "plain control rows-loop rows-table columns-loop columns-table unrolled ");
    assert_string_equal(variants_on(&plan, 2, MEASURE_SOLVE),
                        "plain control rows-loop rows-table columns-loop unrolled ");
    assert_null(strstr(variants_on(&plan, 1, MEASURE_COUNTS), "control"));
    assert_float_equal(plan.workloads.items[0].seconds, 7 * 0.005, 1e-9);
    assert_float_equal(plan.workloads.items[1].units, 200, 0);
    assert_string_equal(plan.problems.items->terms.unit, "item");
}

static void each_round_visits_the_workloads_that_are_due(void **state) {
    (void)state;
    const struct plan plan = planned(request_for("", "random", 0));
    const struct plan_steps steps = plan_steps(&plan);
    const char *text = "";
    FOR_EACH (step, steps)
        if (step->round >= 1 && step->round <= 3)
            text = text_format("%s%u/%zu ", text, step->round, step->workload);
    assert_string_equal(text, "1/0 1/1 1/2 2/0 2/1 3/0 3/1 3/2 ");
}

static void a_chosen_variant_brings_its_twin_and_the_references(void **state) {
    (void)state;
    struct request request = request_for("unrolled", "sorted", 7);
    request.baseline = "columns-table";
    const struct plan plan = planned(request);
    assert_string_equal(workloads_with(&plan, MEASURE_SOLVE), "sorted:7 ");
    assert_string_equal(variants_on(&plan, 0, MEASURE_SOLVE),
                        "plain control rows-loop columns-table unrolled ");
}

static void pairs_differ_in_one_choice_alone(void **state) {
    (void)state;
    const struct plan plan =
        planned(request_for("rows-loop,rows-table,columns-table,unrolled", "", 0));
    const char *text = "";
    FOR_EACH (factor, plan.factors)
        FOR_EACH (pair, factor->pairs)
            text = text_format("%s%s:%s>%s ", text, factor->words.name,
                               plan.variants.items[pair->variants[0]].name,
                               plan.variants.items[pair->variants[1]].name);
    assert_string_equal(
        text,
        "order:rows-table>columns-table means:rows-loop>rows-table unroll:rows-loop>unrolled ");
}

static void densities_sweep_the_featured_family(void **state) {
    (void)state;
    struct request request = request_for("", "", 20);
    PUSH(request.densities, 0.1);
    PUSH(request.densities, 0.5);
    request.only = MEASURE_SOLVE;
    const struct plan plan = planned(request);
    assert_string_equal(workloads_with(&plan, MEASURE_SOLVE), "random:20 random:20 ");
    assert_string_equal(workloads_with(&plan, MEASURE_COUNTS), "");
    assert_false(plan.workloads.items[0].sweep);
    assert_true(plan.workloads.items[1].sweep);
}

static void what_was_named_is_never_dropped(void **state) {
    (void)state;
    assert_non_null(strstr(refusal(request_for("plain,tabel", "", 0)), "unknown variant 'tabel'"));
    assert_non_null(strstr(refusal(request_for("elsewhere", "", 0)), "'elsewhere' does not run"));
    assert_non_null(strstr(refusal(request_for("", "sotred", 0)), "are: random sorted large"));
    assert_string_equal(refusal(request_for("", "", 13)), "13 cannot be drawn");
    struct request request = request_for("", "sorted", 0);
    PUSH(request.densities, 0.5);
    assert_non_null(strstr(refusal(request), "takes a density"));
    request = request_for("", "", 0);
    request.baseline = "nobody";
    assert_non_null(strstr(refusal(request), "--baseline"));
}

static void a_row_of_four_sizes_gives_four_workloads(void **state) {
    (void)state;
    const struct profile_row rows[] = {
        {MEASURE_SOLVE, FAMILIES_FEATURED, {10, 20, 30, 40}, VARIANTS_FAST, .milliseconds = 1},
        {0},
    };
    struct request request = request_for("", "", 0);
    request.profile = &(struct profile){.name = "four", .rounds = 1, .rows = rows};
    const struct plan plan = planned(request);
    assert_string_equal(workloads_with(&plan, MEASURE_SOLVE),
                        "random:10 random:20 random:30 random:40 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_profile_gives_the_workloads),
        cmocka_unit_test(a_row_of_four_sizes_gives_four_workloads),
        cmocka_unit_test(each_round_visits_the_workloads_that_are_due),
        cmocka_unit_test(a_chosen_variant_brings_its_twin_and_the_references),
        cmocka_unit_test(pairs_differ_in_one_choice_alone),
        cmocka_unit_test(densities_sweep_the_featured_family),
        cmocka_unit_test(what_was_named_is_never_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
