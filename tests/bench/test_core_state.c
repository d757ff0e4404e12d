#include <gsl/gsl_randist.h>
#include <math.h>

#include "bench/analysis/comparison.h"
#include "bench/measure/probe.h"
#include "bench/report/report.h"
#include "bench/report/sections.h"
#include "tests/support/synthetic.h"
#include "tests/support/testing.h"

static double level_of(double alone_share, double shared_least, double shared_most) {
    struct probe_readings readings = {0};
    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    for (int count = 0; count < 5000; count++)
        probe_add(&readings, count % 100 == 0 ? gsl_ran_flat(random, 0.05, 0.6) /* an interrupt */
                             : gsl_rng_uniform(random) < alone_share
                                 ? 0.6 + gsl_ran_gaussian(random, 0.002)
                                 : gsl_ran_flat(random, shared_least, shared_most));
    gsl_rng_free(random);
    return probe_level(&readings);
}

static void the_level_is_the_lowest_sharp_reading(void **state) {
    (void)state;
    assert_float_equal(level_of(0.9, 0.62, 1.1), 0.6, 0.006);
    assert_float_equal(level_of(0.15, 0.62, 1.1), 0.6, 0.006);
    assert_float_equal(level_of(0.1, 0.9, 0.91), 0.6, 0.006);
    assert_true(isnan(level_of(0, 0.6, 1.5)));
}

/* Each round has four turns. On a shared core all take 1.5 times as long, and `tuned` 2.25 times.
 */
static struct run run_with_spells(uint64_t seed, uint32_t rounds, double alone_share) {
    const struct synthetic model = {.seed = seed, .rounds = rounds};
    struct run run = synthetic_run(&model);
    synthetic_add_workload(&run, &model, "random", 100);
    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_rng_set(random, seed);
    double *alone = arena_allocate(rounds, sizeof *alone);
    for (uint32_t round = 0; round < rounds; round++)
        alone[round] = gsl_ran_binomial(random, alone_share, 4);
    FOR_EACH_MUTABLE (row, run.tables[TABLE_TIMINGS]) {
        const double ns = row->values[TIMING_NS],
                     turns[] = {alone[row->key.number - 1], 4 - alone[row->key.number - 1]};
        const double slowdown[] = {
            1, run.manifest.plan.variants.items[row->key.variant].role == ROLE_TUNED ? 2.25 : 1.5};
        row->values[TIMING_NS] = 0;
        for (int core = CORE_ALONE; core <= CORE_SHARED; core++) {
            const double own =
                turns[core]
                    ? ns * slowdown[core] * exp(gsl_ran_gaussian(random, 0.03 / sqrt(turns[core])))
                    : NAN;
            row->values[TIMING_STATE_TURNS + core] = turns[core];
            row->values[TIMING_STATE_NS + core] = own;
            row->values[TIMING_NS] += turns[core] ? own * turns[core] / 4 : 0;
        }
        row->values[TIMING_PROBE] = turns[CORE_ALONE] ? 0.6 : NAN;
    }
    gsl_rng_free(random);
    return run;
}

static const struct ranking *ranking_of(const struct run *run, enum core_state core) {
    return study_in_state(run, 0, core).problems.items->rankings.items;
}

static struct estimate tuned_in(const struct run *run, enum core_state core) {
    return ranking_find_role(ranking_of(run, core), ROLE_TUNED)->speedup;
}

static void each_state_is_covered_by_its_own_interval(void **state) {
    (void)state;
    int covered[2] = {0}, estimated[2] = {0};
    for (uint64_t seed = 1; seed <= 200; seed++) {
        const struct run run = run_with_spells(seed, 12, 0.35);
        for (enum core_state core = CORE_ALONE; core <= CORE_SHARED; core++) {
            const struct ranking *ranking = ranking_of(&run, core);
            const struct estimate speedup = ranking_find_role(ranking, ROLE_TUNED)->speedup;
            const double truth = core == CORE_ALONE ? 20 : 20 / 1.5;
            estimated[core] += ranking->core == core;
            covered[core] += ranking->core == core && speedup.low < truth && truth < speedup.high;
            assert_true(ranking->core != core || speedup.high / speedup.low < 1.2);
        }
    }
    for (int core = CORE_ALONE; core <= CORE_SHARED; core++) {
        assert_true(estimated[core] > 190);
        assert_in_range(100 * covered[core] / estimated[core], 91, 99);
    }
}

static void all_turns_count_without_two_common_states(void **state) {
    (void)state;
    const struct run rare = run_with_spells(1, 30, 0.05), always = run_with_spells(1, 30, 1);
    assert_int_equal(ranking_of(&rare, CORE_ALONE)->core, CORE_EITHER);
    assert_true(tuned_in(&rare, CORE_ALONE).high < 15);
    assert_int_equal(ranking_of(&always, CORE_ALONE)->core, CORE_EITHER);
    const struct run brief = run_with_spells(1, 5, 0.8);
    const struct study studies[] = {study_of(&rare, 0), study_of(&always, 0), study_of(&brief, 0)};
    assert_non_null(strstr(core_describe(&studies[0]), "shared the core. Ratios can differ"));
    assert_non_null(strstr(core_describe(&studies[2]), "lie in under 6 rounds"));
    assert_non_null(strstr(core_describe(&studies[1]), "All turns count: the probe saw one state"));
}

static void the_answer_names_the_turns_that_most_workloads_use(void **state) {
    (void)state;
    const struct run often = run_with_spells(1, 30, 0.5), rare = run_with_spells(1, 30, 0.05);
    const struct study study = study_of(&often, 0);
    PUSH(study.problems.items->rankings, *ranking_of(&rare, CORE_ALONE));
    assert_non_null(strstr(core_describe(&study), "; 1 of 2 workloads use all turns."));
    PUSH(study.problems.items->rankings, *ranking_of(&rare, CORE_ALONE));
    assert_non_null(strstr(core_describe(&study), "All turns count on 2 of 3 workloads"));
}

/* At first the core was always shared, and that passed for the level. */
static void a_level_that_was_too_high_is_taken_back(void **state) {
    (void)state;
    struct run run = run_with_spells(1, 40, 0.5);
    FOR_EACH_MUTABLE (row, run.tables[TABLE_TIMINGS])
        if (row->key.number <= 10 && row->values[TIMING_STATE_TURNS + CORE_SHARED]) {
            row->values[TIMING_NS] = row->values[TIMING_STATE_NS + CORE_ALONE] =
                row->values[TIMING_STATE_NS + CORE_SHARED];
            row->values[TIMING_STATE_TURNS + CORE_ALONE] = 4;
            row->values[TIMING_STATE_TURNS + CORE_SHARED] = 0;
            row->values[TIMING_PROBE] = 0.9;
        }
    assert_float_equal(tuned_in(&run, CORE_ALONE).value, 20, 0.4);
}

static void the_report_names_what_a_shared_core_changes(void **state) {
    (void)state;
    const struct run run = run_with_spells(1, 30, 0.5);
    const struct study study = study_of(&run, 0);
    struct text_stream text;
    core_put_changes(&(struct page){.stream = text_open(&text), .markdown = true}, &study);
    const char *section = text_close(&text);
    assert_non_null(strstr(section, "in 1 place."));
    assert_non_null(strstr(section, "| tuned over editorial | maze random, n=100 |"));
    assert_non_null(strstr(core_describe(&study), "for a core to itself"));
}

static void compare_holds_like_against_like(void **state) {
    (void)state;
    const struct run spells = run_with_spells(1, 24, 0.5);
    struct run earlier = run_with_spells(1, 24, 0.5); /* as a release without a probe stored it */
    FOR_EACH_MUTABLE (row, earlier.tables[TABLE_TIMINGS])
        row->values[TIMING_PROBE] = row->values[TIMING_STATE_TURNS] =
            row->values[TIMING_STATE_TURNS + 1] = NAN;
    struct text_stream text;
    struct error error;
    assert_true(report_print_comparison(text_open(&text), &spells, &earlier,
                                        &(struct comparison_options){.threshold_percent = 5},
                                        &error));
    text_close(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_level_is_the_lowest_sharp_reading),
        cmocka_unit_test(compare_holds_like_against_like),
        cmocka_unit_test(each_state_is_covered_by_its_own_interval),
        cmocka_unit_test(all_turns_count_without_two_common_states),
        cmocka_unit_test(the_answer_names_the_turns_that_most_workloads_use),
        cmocka_unit_test(a_level_that_was_too_high_is_taken_back),
        cmocka_unit_test(the_report_names_what_a_shared_core_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
