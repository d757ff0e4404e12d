#include <math.h>

#include "bench/analysis/effect.h"
#include "bench/analysis/growth.h"
#include "bench/support/arena.h"
#include "tests/support/synthetic.h"
#include "tests/support/testing.h"

static struct puzzle_study *puzzle_of(struct run run) {
    struct run *kept = arena_allocate(1, sizeof *kept);
    *kept = run;
    return study_of(kept).puzzles;
}

static const struct standings *headline_of(struct run run) {
    return selection_headline(puzzle_of(run), MEASURE_SOLVE);
}

static void speedups_are_paired_so_drift_cancels(void **state) {
    (void)state;
    const struct standings *standings =
        headline_of(synthetic_quick_run(&(struct synthetic){.rounds = 9, .drift = 0.5}));
    const struct result *tuned = standings_find_role(standings, ROLE_TUNED);
    assert_true(tuned->ns_per_solve.high > 1.2 * tuned->ns_per_solve.low);
    assert_float_equal(tuned->speedup.low, 20, 1e-4);
    assert_float_equal(tuned->speedup.high, 20, 1e-4);
}

static void only_solvers_are_ranked(void **state) {
    (void)state;
    const struct standings *standings =
        headline_of(synthetic_quick_run(&(struct synthetic){.rounds = 6, .user = "mine"}));
    assert_string_equal(standings->timed[0]->variant->name, "read");
    assert_string_equal(standings_find_rank(standings, 1)->variant->name, "tuned");
    assert_int_equal(standings_find_role(standings, ROLE_CONTROL)->rank, 0);
    assert_int_equal(standings_find_role(standings, ROLE_USER)->rank, 19);
    assert_int_equal(standings->solver_count, 19);
}

static void a_planted_effect_is_found_and_no_other(void **state) {
    (void)state;
    enum { TRIALS = 600 };
    const struct synthetic model = {
        .rounds = 9, .gains[FACTOR_VISITED] = 1.05, .noise = 0.01, .drift = 0.2};
    struct run run = synthetic_run(&model);
    for (int32_t trial = 0; trial < TRIALS; trial++)
        synthetic_add_workload(&run, &model, "random", 10 + trial);
    const struct puzzle_study *puzzle = puzzle_of(run);
    int found = 0, invented = 0, covered = 0;
    for (size_t w = 0; w < TRIALS; w++) {
        const struct standings *standings = puzzle->workloads[w];
        found += effect_of(standings, FACTOR_VISITED).verdict == VERDICT_FASTER;
        invented += verdict_is_resolved(effect_of(standings, FACTOR_DEPTH).verdict);
        for (size_t v = 0; v < 16; v++) {
            const struct result *result = &standings->results[v];
            const double truth = v >> FACTOR_VISITED & 1 ? 1.25 * 1.05 : 1.25;
            covered += result->speedup.low <= truth && truth <= result->speedup.high;
        }
    }
    assert_in_range(found, 0.97 * TRIALS, TRIALS);
    assert_in_range(invented, 0, 0.02 * TRIALS);
    assert_in_range(covered, 0.95 * 16 * TRIALS, 16 * TRIALS);
}

static void the_control_sets_the_noise_floor(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 9, .gains = {1.05, 1.2}});
    assert_false(puzzle_is_noisy(puzzle_of(run)));
    assert_int_equal(effect_of(headline_of(run), FACTOR_DEPTH).verdict, VERDICT_FASTER);
    synthetic_scale(&run, "control", 1 / 1.08);
    assert_true(puzzle_is_noisy(puzzle_of(run)));
    assert_float_equal(headline_of(run)->noise_floor, 1.08, 1e-6);
    assert_int_equal(effect_of(headline_of(run), FACTOR_DEPTH).verdict, VERDICT_UNRESOLVED);
    assert_int_equal(effect_of(headline_of(run), FACTOR_COORDS).verdict, VERDICT_FASTER);
}

static void twins_with_one_layout_do_not_dilute_the_queue_effect(void **state) {
    (void)state;
    const struct standings *standings = headline_of(synthetic_quick_run(
        &(struct synthetic){.rounds = 9, .gains[FACTOR_QUEUE] = 1.2, .single_field = true}));
    const struct effect queue = effect_of(standings, FACTOR_QUEUE);
    assert_int_equal(queue.pairs, 4);
    assert_float_equal(queue.speedup.value, 1.2, 1e-6);
    assert_int_equal(effect_of(standings, FACTOR_DEPTH).pairs, 8);
    assert_int_equal(interaction_of(standings, FACTOR_COORDS, FACTOR_QUEUE).ratio.samples, 0);
}

static void a_planted_interaction_is_found(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 9, .noise = 0.002});
    synthetic_scale(&run, "linear-bitset", 0.5);
    const struct interaction found =
        interaction_of(headline_of(run), FACTOR_COORDS, FACTOR_VISITED);
    assert_int_equal(found.verdict, VERDICT_FASTER);
    assert_float_equal(found.ratio.value, 2, 0.03);
    assert_float_equal(found.given[0].speedup.value, 1, 0.02);
    assert_float_equal(interaction_of(headline_of(run), FACTOR_DEPTH, FACTOR_QUEUE).ratio.value, 1,
                       0.02);
}

static void effects_carry_their_counts(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 6, .gains = {2}});
    synthetic_add_process_and_counts(&run, 2);
    const struct effect depth = effect_of(headline_of(run), FACTOR_DEPTH);
    assert_float_equal(depth.costs[COST_INSTRUCTIONS][0], 24, 1e-4);
    assert_float_equal(depth.costs[COST_INSTRUCTIONS][1], 12, 1e-4);
}

static void the_growth_exponent_is_recovered(void **state) {
    (void)state;
    struct run run = synthetic_quick_run(&(struct synthetic){.rounds = 9, .noise = 0.01});
    for (struct timing *row = run.timings; row < run.timings + run.timing_count; row++)
        if (run.variants[row->key.variant].role == ROLE_TUNED)
            row->ns_per_solve /= run.workloads[row->key.workload].size;
    const struct puzzle_study *puzzle = puzzle_of(run);
    const struct selection curve = selection_curve(puzzle, puzzle->workloads[0]);
    const struct run_variant *tuned = standings_find_role(curve.items[0], ROLE_TUNED)->variant;
    assert_float_equal(growth_of(curve, tuned).exponent.value, 1, 0.02);
    assert_float_equal(growth_of(curve, &run.variants[0]).exponent.value, 2, 0.02);
    assert_int_equal(growth_of((struct selection){curve.items, 1}, tuned).exponent.samples, 0);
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
    run.timing_count--; /* the user's only timing there */
    assert_int_equal(headline_of(run)->workload->size, 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speedups_are_paired_so_drift_cancels),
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
