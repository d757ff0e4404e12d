#include <math.h>

#include "bench/harness/analysis/cost.h"
#include "bench/harness/analysis/effect.h"
#include "bench/harness/support/arena.h"
#include "tests/support/synthetic.h"
#include "tests/support/testing.h"

static struct problem_study *problem_of(struct run run) {
    struct run *kept = arena_allocate(1, sizeof *kept);
    *kept = run;
    return study_of(kept, 0).problems.items;
}

static const struct ranking *headline_of(struct run run) {
    return problem_of(run)->headline;
}

static struct comparison effect_at(const struct ranking *ranking, size_t factor) {
    return effect_of(ranking, &ranking->plan->factors.items[factor]);
}

/* It has no samples if there is none. */
static struct interaction interaction_of(const struct ranking *ranking, size_t factor,
                                         size_t other) {
    const struct plan_factor *factors = ranking->plan->factors.items;
    const struct interactions all = interactions_of(ranking);
    FOR_EACH (each, all)
        if (each->given->factor == &factors[factor] && each->other == &factors[other])
            return *each;
    return (struct interaction){0};
}

static void rank_time_and_speedup_always_agree(void **state) {
    (void)state;
    struct run run =
        synthetic_quick_run(&(struct synthetic){.rounds = 9, .noise = 0.1, .drift = 0.5});
    run.tables[TABLE_TIMINGS].count--; /* one round lacks a variant */
    const struct ranking *ranking = headline_of(run);
    const double base = ranking_find_role(ranking, ROLE_BASELINE)->ns_per_call.value;
    for (size_t i = 0; i < ranking->timed.count; i++) {
        const struct result *result = ranking->timed.items[i];
        assert_true(fabs(result->speedup.value * result->ns_per_call.value / base - 1) < 1e-12);
        assert_true(i == 0 || result->speedup.value <= ranking->timed.items[i - 1]->speedup.value);
    }
}

static void solvers_that_cannot_be_told_apart_share_a_group(void **state) {
    (void)state;
    const struct ranking *ranking =
        headline_of(synthetic_quick_run(&(struct synthetic){.rounds = 9, .gains[COORDS] = 1.5}));
    static const size_t groups[][3] = {{1, 1, 1}, {2, 2, 9}, {9, 2, 9}, {10, 10, 17}, {18, 18, 18}};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        assert_memory_equal(ranking_find_rank(ranking, groups[i][0])->group, &groups[i][1],
                            2 * sizeof(size_t));
}

static void an_accident_of_alignment_is_averaged_and_shown(void **state) {
    (void)state;
    struct run run =
        synthetic_quick_run(&(struct synthetic){.rounds = 9, .gains[COORDS] = 1.5, .noise = 0.002});
    synthetic_scale_layout(&run, "soa", 0, 1.1);
    synthetic_scale_layout(&run, "soa", 3, 0.9);
    const struct comparison queue = effect_at(headline_of(run), QUEUE);
    assert_true(effect_by_layout(&queue).changes_sign);
    assert_float_equal(queue.speedup.value, 1, 0.003);
    assert_float_equal(effect_by_layout(&queue).speedups[0].value, 1 / 1.1, 0.003);
    const struct comparison coords = effect_at(headline_of(run), COORDS);
    assert_false(effect_by_layout(&coords).changes_sign);
}

static void a_rare_slow_round_is_charged_in_full(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 10});
    FOR_EACH_MUTABLE (row, run.tables[TABLE_TIMINGS])
        if (run.manifest.plan.variants.items[row->key.variant].role == ROLE_TUNED &&
            row->key.number == 4)
            synthetic_scale_row(row, 11);
    assert_float_equal(ranking_find_role(headline_of(run), ROLE_TUNED)->speedup.value, 10, 1e-6);
}

/* Each round has one alignment, and tuned takes 30% longer at the first of the four. */
static void an_interval_is_for_the_mean_over_the_alignments(void **state) {
    (void)state;
    enum { TRIALS = 400 };
    const struct synthetic model = {.rounds = 16, .noise = 0.005};
    struct run run = synthetic_run(&model);
    for (int32_t trial = 0; trial < TRIALS; trial++)
        synthetic_add_workload(&run, &model, "random", 10 + trial);
    FOR_EACH_MUTABLE (row, run.tables[TABLE_TIMINGS])
        if (run.manifest.plan.variants.items[row->key.variant].role == ROLE_TUNED &&
            row->key.number % LAYOUT_COUNT == 1)
            synthetic_scale_row(row, 1.3);
    const struct problem_study *problem = problem_of(run);
    int covered = 0, narrow = 0;
    FOR_EACH (ranking, problem->rankings) {
        const struct estimate speedup = ranking_find_role(ranking, ROLE_TUNED)->speedup;
        covered += speedup.low < 20 / 1.075 && 20 / 1.075 < speedup.high;
        narrow += speedup.high < 1.03 * speedup.value;
    }
    assert_in_range(covered, 0.92 * TRIALS, 0.99 * TRIALS);
    assert_int_equal(narrow, TRIALS);
}

static void noise_is_judged_on_each_workload(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 9, .noise = 0.002});
    synthetic_add_workload(&run, &(struct synthetic){.noise = 0.1}, "random", 1000);
    assert_true(ranking_is_noisy(headline_of(run)));
    assert_false(ranking_is_noisy(problem_of(run)->rankings.items));
}

static void speedups_are_paired_so_drift_cancels(void **state) {
    (void)state;
    const struct ranking *ranking =
        headline_of(synthetic_quick_run(&(struct synthetic){.rounds = 9, .drift = 0.5}));
    const struct result *tuned = ranking_find_role(ranking, ROLE_TUNED);
    assert_true(tuned->ns_per_call.high > 1.2 * tuned->ns_per_call.low);
    assert_float_equal(tuned->speedup.low, 20, 1e-4);
    assert_float_equal(tuned->speedup.high, 20, 1e-4);
}

static void only_solvers_are_ranked(void **state) {
    (void)state;
    const struct ranking *ranking =
        headline_of(synthetic_quick_run(&(struct synthetic){.rounds = 6, .user = "mine"}));
    assert_string_equal(ranking->timed.items[0]->variant->name, "read");
    assert_string_equal(ranking_find_rank(ranking, 1)->variant->name, "tuned");
    assert_int_equal(ranking_find_role(ranking, ROLE_CONTROL)->rank, 0);
    assert_int_equal(ranking_find_role(ranking, ROLE_USER)->rank, 19);
    assert_int_equal(ranking->ranked.count, 19);
}

static void a_planted_effect_is_found_and_no_other(void **state) {
    (void)state;
    enum { TRIALS = 600 };
    const struct synthetic model = {
        .rounds = 9, .gains[VISITED] = 1.05, .noise = 0.01, .drift = 0.2};
    struct run run = synthetic_run(&model);
    for (int32_t trial = 0; trial < TRIALS; trial++)
        synthetic_add_workload(&run, &model, "random", 10 + trial);
    const struct problem_study *problem = problem_of(run);
    int found = 0, invented = 0, covered = 0;
    for (size_t w = 0; w < TRIALS; w++) {
        const struct ranking *ranking = &problem->rankings.items[w];
        found += effect_at(ranking, VISITED).verdict == VERDICT_FASTER;
        invented += verdict_is_resolved(effect_at(ranking, DEPTH).verdict);
        for (size_t v = 0; v < 16; v++) {
            const struct result *result = &ranking->results.items[v];
            const double truth = v >> VISITED & 1 ? 1.25 * 1.05 : 1.25;
            covered += result->speedup.low <= truth && truth <= result->speedup.high;
        }
    }
    assert_in_range(found, 0.97 * TRIALS, TRIALS);
    assert_in_range(invented, 0, TRIALS / 20);
    assert_in_range(covered, 0.95 * 16 * TRIALS, 16 * TRIALS);
}

static void the_control_sets_the_noise_floor(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 9, .gains = {1.05, 1.2}});
    assert_false(ranking_is_noisy(headline_of(run)));
    assert_int_equal(effect_at(headline_of(run), DEPTH).verdict, VERDICT_FASTER);
    synthetic_scale(&run, "control", 1 / 1.08);
    assert_true(ranking_is_noisy(headline_of(run)));
    assert_float_equal(headline_of(run)->noise_floor, 1.08, 1e-6);
    assert_int_equal(effect_at(headline_of(run), DEPTH).verdict, VERDICT_UNRESOLVED);
    assert_int_equal(effect_at(headline_of(run), COORDS).verdict, VERDICT_FASTER);
}

static void twins_with_one_layout_do_not_dilute_the_queue_effect(void **state) {
    (void)state;
    const struct ranking *ranking = headline_of(synthetic_quick_run(
        &(struct synthetic){.rounds = 9, .gains[QUEUE] = 1.2, .single_field = true}));
    const struct comparison queue = effect_at(ranking, QUEUE);
    assert_int_equal(queue.timed, 4);
    assert_float_equal(queue.speedup.value, 1.2, 1e-6);
    assert_int_equal(effect_at(ranking, DEPTH).timed, 8);
    assert_int_equal(interaction_of(ranking, COORDS, QUEUE).ratio.speedup.samples, 0);
}

static void a_planted_interaction_is_found(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 9, .noise = 0.002});
    synthetic_scale(&run, "linear-bitset", 0.5);
    const struct interaction found = interaction_of(headline_of(run), COORDS, VISITED);
    assert_int_equal(found.ratio.verdict, VERDICT_FASTER);
    assert_float_equal(found.ratio.speedup.value, 2, 0.03);
    assert_float_equal(found.given[0].speedup.value, 1, 0.02);
    assert_float_equal(interaction_of(headline_of(run), DEPTH, QUEUE).ratio.speedup.value, 1, 0.02);
}

static void effects_carry_their_counts(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .gains = {2}});
    synthetic_add_process_and_counts(&run, 2);
    const struct ranking *headline = headline_of(run);
    const struct plan_factor *depth = &run.manifest.plan.factors.items[DEPTH];
    const struct cost instructions = cost_counted(COUNT_INSTRUCTIONS);
    assert_float_equal(cost_at_level(headline, depth, 0, instructions), 24, 1e-4);
    assert_float_equal(cost_at_level(headline, depth, 1, instructions), 12, 1e-4);
}

static void the_growth_exponent_is_recovered(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 9, .noise = 0.01});
    const struct plan *plan = &run.manifest.plan;
    const struct rows *rows = &run.tables[TABLE_TIMINGS];
    for (struct row *row = rows->items; row < rows->items + rows->count; row++)
        if (plan->variants.items[row->key.variant].role == ROLE_TUNED)
            synthetic_scale_row(row, 1.0 / (double)plan->workloads.items[row->key.workload].size);
    const struct problem_study *problem = problem_of(run);
    const struct selection curve = selection_curve(problem, problem->rankings.items);
    const struct plan_variant *tuned = ranking_find_role(curve.items[0], ROLE_TUNED)->variant;
    assert_float_equal(growth_of(curve, tuned).exponent.value, 1, 0.02);
    assert_float_equal(growth_of(curve, run.manifest.plan.variants.items).exponent.value, 2, 0.02);
    assert_int_equal(
        growth_of((struct selection){.items = curve.items, .count = 1}, tuned).exponent.samples, 0);
}

static void the_headline_is_random_near_1000_where_the_user_is_ranked(void **state) {
    (void)state;
    const struct synthetic model = {.rounds = 1, .user = "mine"};
    struct run run = synthetic_quick_run(&model);
    synthetic_add_workload(&run, &model, "empty", 1000);
    synthetic_add_workload(&run, &model, "random", 4000);
    assert_int_equal(headline_of(run)->workload->size, 300);
    synthetic_add_workload(&run, &model, "random", 1000);
    assert_int_equal(headline_of(run)->workload->size, 1000);
    run.tables[TABLE_TIMINGS].count--; /* the user's only timing there */
    assert_int_equal(headline_of(run)->workload->size, 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speedups_are_paired_so_drift_cancels),
        cmocka_unit_test(rank_time_and_speedup_always_agree),
        cmocka_unit_test(solvers_that_cannot_be_told_apart_share_a_group),
        cmocka_unit_test(an_accident_of_alignment_is_averaged_and_shown),
        cmocka_unit_test(a_rare_slow_round_is_charged_in_full),
        cmocka_unit_test(an_interval_is_for_the_mean_over_the_alignments),
        cmocka_unit_test(noise_is_judged_on_each_workload),
        cmocka_unit_test(only_solvers_are_ranked),
        cmocka_unit_test(a_planted_effect_is_found_and_no_other),
        cmocka_unit_test(the_control_sets_the_noise_floor),
        cmocka_unit_test(twins_with_one_layout_do_not_dilute_the_queue_effect),
        cmocka_unit_test(a_planted_interaction_is_found),
        cmocka_unit_test(effects_carry_their_counts),
        cmocka_unit_test(the_growth_exponent_is_recovered),
        cmocka_unit_test(the_headline_is_random_near_1000_where_the_user_is_ranked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
