#include "bench/harness/plan/prepare.h"

#include <math.h>

#include "bench/harness/contender/layouts.h"
#include "bench/harness/measure/input_pool.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/measure/sequence.h"
#include "bench/harness/plan/builds.h"

/* What the runtime of another language holds, whatever the input: about what a JVM takes. */
enum { RUNTIME_BYTES = 96 << 20 };

static bool add_contender(const struct suite *suite, const struct plan_variant *row,
                          const struct program *program, const struct contenders *solutions,
                          struct contenders *contenders, struct error *error) {
    FOR_EACH (solution, *solutions)
        if (row->file && strcmp(solution->name, row->name) == 0) {
            PUSH(*contenders, *solution);
            return true;
        }
    const struct problem *problem = suite_find(suite, row->problem, error);
    const struct problem_variant *variant =
        problem ? problem_variant_named(problem, row->name) : NULL;
    if (!variant)
        return failure(error, ERROR_INPUT, "this program has no variant '%s'", row->name);
    PUSH(*contenders, contender_of_variant(problem, variant, program));
    return true;
}

static bool prepare_build(const struct suite *suite, const struct plan *plan,
                          const struct plan_build *build, struct contenders *contenders, FILE *log,
                          struct error *error) {
    struct toolchain toolchain;
    struct contenders solutions = {0};
    if (!build_toolchain(build, &toolchain, error))
        return false;
    if (build->command)
        fprintf(log, "Preparing %s\n", build->name);
    const struct program *program = suite->compile(suite, &toolchain, error);
    if (!program || (suite->solutions &&
                     !suite->solutions->compile(&plan->solutions, &toolchain, &solutions, error)))
        return *build->name && failure_within(error, "the build '%s'", build->name);
    FOR_EACH (row, plan->variants) {
        if (!add_contender(suite, row, program, &solutions, contenders, error))
            return false;
        contenders->items[contenders->count - 1].build = build->name;
    }
    return true;
}

/* Estimates a step's peak memory. The shared buffer holds the inputs. On top of that, either
 * snakebench draws and solves one more, or the hungriest contender works on a copy of a batch.
 * Runtimes and the inputs of a user's file stay in memory throughout. */
static double bytes_needed(const struct plan *plan, struct plan_step step,
                           const struct contenders *contenders) {
    const struct workload *workload = &plan->workloads.items[step.workload];
    const struct inputs listed = plan_listed_inputs(plan, workload);
    const struct entries entries = plan_entries(plan, step);
    const bool timing = step.measurement == MEASURE_SOLVE;
    const double batch = timing ? sequence_batch(workload->bytes, 0) : pool_survey_size(workload);
    double beside = 1 + contenders->items[entries.items->variant].problem->scratch_per_byte,
           fixed = 0;
    FOR_EACH (entry, entries) {
        const struct contender *contender = &contenders->items[plan_entry_index(plan, *entry)];
        const double own = batch + contender->heap_per_byte;
        beside = contender->program->runtime ? beside : fmax(beside, own);
        fixed += contender->program->runtime ? RUNTIME_BYTES + own * workload->bytes : 0;
    }
    const double inputs = batch + 1 + beside;
    FOR_EACH (input, listed)
        fixed += (double)input->length;
    return inputs * workload->bytes + fixed;
}

static bool check_memory(const struct plan *plan, const struct contenders *contenders,
                         struct error *error) {
    const double usable = (double)machine_usable_bytes(), mebibyte = 1 << 20;
    const struct plan_steps steps = plan_steps(plan);
    FOR_EACH (step, steps) {
        const struct workload *workload = &plan->workloads.items[step->workload];
        const double needed = step->round > 1 ? 0 : bytes_needed(plan, *step, contenders);
        if (needed > usable)
            return failure(error, ERROR_INPUT,
                           "%s needs %.0f MiB of memory, and there are %.0f MiB; choose a smaller "
                           "size or fewer %ss",
                           workload_title(workload), floor(needed / mebibyte),
                           floor(usable / mebibyte),
                           plan_problem(plan, workload->problem)->terms.variant);
    }
    return true;
}

bool plan_prepare(const struct suite *suite, const struct plan *plan, struct contenders *contenders,
                  FILE *log, struct error *error) {
    *contenders = (struct contenders){0};
    FOR_EACH (build, plan->builds)
        if (!prepare_build(suite, plan, build, contenders, log, error))
            return false;
    bool moved = false;
    FOR_EACH (workload, plan->workloads)
        moved |=
            workload->planned[MEASURE_SOLVE].count || workload->planned[MEASURE_HARDWARE].count;
    return check_memory(plan, contenders, error) &&
           (!moved || layouts_link(contenders, plan->seed, plan->rounds, error));
}
