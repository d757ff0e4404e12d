#include "tests/support/synthetic.h"

#include <gsl/gsl_randist.h>
#include <math.h>
#include <string.h>

#include "bench/cli/suites.h"
#include "solvers/factorial.h"

static void add_variant(struct plan *plan, const char *name, enum role role) {
    PUSH(plan->variants,
         (struct plan_variant){.problem = "maze", .name = name, .description = "", .role = role});
}

static bool is_moot(const struct synthetic *model, size_t factor, size_t corner) {
    return model->single_field && factor == QUEUE && (corner >> COORDS & 1);
}

struct run synthetic_run(const struct synthetic *model) {
    struct run run = {.manifest = {.plan = {.format = FORMAT_CURRENT,
                                            .profile = "quick",
                                            .rounds = model->rounds,
                                            .process_runs = 7,
                                            .layouts = LAYOUT_COUNT,
                                            .stretch = 1},
                                   .machine = {"Model CPU", "Linux x86_64", 2, 32 << 10, 1 << 20,
                                               32 << 20, 1 << 30, true},
                                   .provenance = {"1.0", "abc", "cc 12", "-O2", "id", "1.7", "", "",
                                                  "2020-01-01T00:00:00Z", 0}}};
    struct plan *plan = &run.manifest.plan;
    PUSH(plan->problems, (struct plan_problem){"maze", "", {"board", "cell", "solve", "solver"}});
    PUSH(plan->builds, (struct plan_build){"", "cc 12", "-O2", NULL, NULL});
    for (size_t corner = 0; corner < 1 << FACTORS; corner++) {
        const char *name = "", *choices = "";
        for (size_t factor = 0; factor < FACTORS; factor++) {
            const char *level = factorial_factors[factor].levels[corner >> factor & 1];
            name = text_format("%s%s%s", name, factor ? "-" : "", level);
            choices = text_format("%s%s%s=%s", choices, factor ? " " : "",
                                  factorial_factors[factor].name, level);
        }
        add_variant(plan, name, ROLE_FACTORIAL);
        plan->variants.items[corner].choices = choices;
    }
    for (size_t index = 0; index < FACTORS; index++) {
        struct plan_factor factor = {.problem = "maze", .words = factorial_factors[index]};
        factor.words.moot = model->single_field ? factor.words.moot : NULL;
        for (size_t corner = 0; corner < 1 << FACTORS; corner++)
            if (!(corner >> index & 1) && !is_moot(model, index, corner))
                PUSH(factor.pairs, (struct pair){{corner, corner | (size_t)1 << index}});
        PUSH(plan->factors, factor);
    }
    add_variant(plan, "editorial", ROLE_BASELINE);
    add_variant(plan, "control", ROLE_CONTROL);
    add_variant(plan, "tuned", ROLE_TUNED);
    add_variant(plan, "read", ROLE_YARDSTICK);
    if (model->user)
        add_variant(plan, model->user, ROLE_USER);
    run.hooks = suite_report_of(&run.manifest.plan);
    FOR_EACH_MUTABLE (variant, run.manifest.plan.variants)
        variant->is_users = variant->role == ROLE_USER;
    return run;
}

static double true_ns_per_cell(const struct synthetic *model, const struct plan *plan, size_t v) {
    static const double by_role[ROLE_COUNT] = {
        [ROLE_BASELINE] = 10,   [ROLE_CONTROL] = 10, [ROLE_TUNED] = 0.5,
        [ROLE_YARDSTICK] = 0.1, [ROLE_USER] = 20,    [ROLE_FACTORIAL] = 8};
    double ns = by_role[plan->variants.items[v].role];
    for (size_t factor = 0; v < 1 << FACTORS && factor < FACTORS; factor++)
        if ((v >> factor & 1) && model->gains[factor] > 0 && !is_moot(model, factor, v))
            ns /= model->gains[factor];
    return ns;
}

size_t synthetic_add_workload(struct run *run, const struct synthetic *model, const char *family,
                              int32_t size) {
    struct plan *plan = &run->manifest.plan;
    const size_t index = plan->workloads.count;
    struct workload workload = {.problem = "maze",
                                .family = family,
                                .size = size,
                                .units = size * size,
                                .bytes = 4 * size * size,
                                .density = 0.1,
                                .every = 1};
    for (size_t v = 0; v < plan->variants.count; v++)
        PUSH(workload.planned[MEASURE_SOLVE], v);
    for (size_t build = 0; build < plan->builds.count; build++)
        PUSH(workload.builds, build);
    PUSH(plan->workloads, workload);
    PUSH(run->tables[TABLE_SURVEYS],
         (struct row){.key.workload = index, .values = {4, 0.9 * size * size, 0.9, 100}});

    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_rng_set(random, 1000 * model->seed + index + 1);
    double *drift = arena_allocate(plan->rounds, sizeof *drift);
    for (uint32_t round = 0; round < plan->rounds; round++)
        drift[round] = model->drift * gsl_ran_ugaussian(random);
    const struct entries entries = plan_entries(plan, (struct plan_step){MEASURE_SOLVE, index, 1});
    FOR_EACH (entry, entries)
        for (uint32_t round = 0; round < plan->rounds; round++) {
            double noise = gsl_ran_ugaussian(random);
            noise += gsl_rng_uniform(random) < 0.1 ? 10 * gsl_rng_uniform(random) : 0;
            const double ns = true_ns_per_cell(model, plan, entry->variant) * size * size *
                              exp(drift[round] + model->noise * noise);
            PUSH(
                run->tables[TABLE_TIMINGS],
                (struct row){.key = {index, entry->variant, entry->build, round + 1},
                             .values = {4, ns, 1e9 * size * size / ns, ns, ns, ns, ns,
                                        NAN, [TIMING_REPLAYS] = 5, ns, ns, [TIMING_CPU_NS] = NAN}});
        }
    gsl_rng_free(random);
    return index;
}

struct run synthetic_quick_run(const struct synthetic *model) {
    static const int32_t sizes[] = {20, 100, 300};
    struct run run = synthetic_run(model);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        synthetic_add_workload(&run, model, "random", sizes[i]);
    return run;
}

void synthetic_add_process_and_counts(struct run *run, size_t workload) {
    const struct plan *plan = &run->manifest.plan;
    const double cells = plan->workloads.items[workload].units;
    FOR_EACH (row, run->tables[TABLE_TIMINGS]) {
        if (row->key.workload != workload || row->key.number != 1)
            continue;
        const size_t v = row->key.variant;
        for (uint32_t number = 1; number <= plan->process_runs; number++)
            PUSH(run->tables[TABLE_PROCESS],
                 (struct row){.key = {workload, v, 0, number},
                              .values = {1e-3 + 1e-5 * number + 1e-9 * row->values[TIMING_NS]}});
        const double ns = row->values[TIMING_NS] / cells;
        PUSH(run->tables[TABLE_COUNTS],
             (struct row){.key = {workload, v, 0, 0},
                          .values = {floor(ns) * cells, 3 * ns, ns / 50, 0, ns / 100}});
    }
}

static void scale_layout(struct row *row, size_t layout, double factor) {
    double *ns = &row->values[TIMING_LAYOUT_NS + layout];
    row->values[TIMING_NS] += *ns * (factor - 1) / LAYOUT_COUNT;
    *ns *= factor;
}

void synthetic_scale_row(struct row *row, double factor) {
    for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
        scale_layout(row, layout, factor);
}

void synthetic_scale_layout(struct run *run, const char *name_part, size_t layout, double factor) {
    struct rows *rows = &run->tables[TABLE_TIMINGS];
    for (size_t i = 0; i < rows->count; i++)
        if (strstr(run->manifest.plan.variants.items[rows->items[i].key.variant].name, name_part))
            scale_layout(&rows->items[i], layout, factor);
}

void synthetic_scale(struct run *run, const char *name_part, double factor) {
    for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
        synthetic_scale_layout(run, name_part, layout, factor);
}
