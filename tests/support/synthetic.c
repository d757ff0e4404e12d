#include "tests/support/synthetic.h"

#include <gsl/gsl_randist.h>
#include <math.h>
#include <string.h>

#include "bench/support/arena.h"

static void add_variant(struct run *run, const char *name, enum role role) {
    APPEND(run->variants, run->variant_count,
           (struct run_variant){.puzzle = "maze", .name = name, .description = "", .role = role});
}

struct run synthetic_run(const struct synthetic *model) {
    struct run run = {
        .machine = {"Model CPU", "Linux x86_64", 2, 32 << 10, 1 << 20, 32 << 20, 1 << 30, true},
        .provenance = {"1.0", "abc", "cc 12", "-O2", "id", "1.7", "", "", "2020-01-01T00:00:00Z",
                       0},
        .profile = "quick",
        .rounds = model->rounds,
        .process_runs = 7,
        .min_seconds = 0.01};
    for (unsigned corner = 0; corner < 1 << FACTOR_COUNT; corner++) {
        add_variant(&run, "", ROLE_FACTORIAL);
        struct run_variant *variant = &run.variants[corner];
        for (unsigned factor = 0; factor < FACTOR_COUNT; factor++) {
            variant->levels[factor] = factor_names[factor].levels[corner >> factor & 1];
            variant->name =
                text_format("%s%s%s", variant->name, factor ? "-" : "", variant->levels[factor]);
        }
        variant->single_field = model->single_field && (corner >> FACTOR_COORDS & 1);
    }
    add_variant(&run, "editorial", ROLE_BASELINE);
    add_variant(&run, "control", ROLE_CONTROL);
    add_variant(&run, "tuned", ROLE_TUNED);
    add_variant(&run, "read", ROLE_YARDSTICK);
    if (model->user)
        add_variant(&run, model->user, ROLE_USER);
    return run;
}

static double true_ns_per_cell(const struct synthetic *model, const struct run_variant *variant) {
    static const double by_role[ROLE_COUNT] = {
        [ROLE_BASELINE] = 10,   [ROLE_CONTROL] = 10, [ROLE_TUNED] = 0.5,
        [ROLE_YARDSTICK] = 0.1, [ROLE_USER] = 20,    [ROLE_FACTORIAL] = 8};
    double ns = by_role[variant->role];
    for (enum factor factor = 0; factor < FACTOR_COUNT; factor++)
        if (variant->levels[factor] == factor_names[factor].levels[1] && model->gains[factor] > 0 &&
            !(factor == FACTOR_QUEUE && variant->single_field))
            ns /= model->gains[factor];
    return ns;
}

size_t synthetic_add_workload(struct run *run, const struct synthetic *model, const char *family,
                              int32_t size) {
    const size_t index = run->workload_count;
    struct workload workload = {.puzzle = "maze",
                                .family = family,
                                .size = size,
                                .density = 0.1,
                                .surveyed = true,
                                .boards = 4,
                                .states_expanded = 0.9 * size * size,
                                .solvable_share = 0.9,
                                .sampled = 100};
    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_rng_set(random, 1000 * model->seed + index + 1);
    double *drift = arena_allocate(run->rounds, sizeof *drift);
    for (uint32_t round = 0; round < run->rounds; round++)
        drift[round] = model->drift * gsl_ran_ugaussian(random);
    struct variant_set *planned = &workload.planned[MEASURE_SOLVE];
    for (size_t v = 0; v < run->variant_count; v++) {
        APPEND(planned->items, planned->count, v);
        for (uint32_t round = 0; round < run->rounds; round++) {
            double noise = gsl_ran_ugaussian(random);
            noise += gsl_rng_uniform(random) < 0.1 ? 10 * gsl_rng_uniform(random) : 0;
            const double ns = true_ns_per_cell(model, &run->variants[v]) * size * size *
                              exp(drift[round] + model->noise * noise);
            APPEND(run->timings, run->timing_count, (struct timing){{index, v, round + 1}, 1, ns});
        }
    }
    gsl_rng_free(random);
    APPEND(run->workloads, run->workload_count, workload);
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
    const double cells = pow(run->workloads[workload].size, 2);
    for (const struct timing *row = run->timings; row < run->timings + run->timing_count; row++) {
        if (row->key.workload != workload || row->key.number != 1)
            continue;
        const size_t v = row->key.variant;
        for (uint32_t number = 1; number <= run->process_runs; number++)
            APPEND(run->process_times, run->process_time_count,
                   (struct process_time){{workload, v, number},
                                         1e-3 + 1e-5 * number + 1e-9 * row->ns_per_solve});
        const double ns = row->ns_per_solve / cells;
        APPEND(run->counts, run->count_count,
               (struct count){{workload, v, 0}, floor(ns) * cells, 3 * ns, ns / 50, 0, ns / 100});
    }
}

void synthetic_scale(struct run *run, const char *name_part, double factor) {
    for (size_t i = 0; i < run->timing_count; i++)
        if (strstr(run->variants[run->timings[i].key.variant].name, name_part))
            run->timings[i].ns_per_solve *= factor;
}
