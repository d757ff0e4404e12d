#include "bench/harness/measure/provenance.h"

#include <ctype.h>

#include "bench/harness/measure/cachegrind.h"
#include "bench/harness/measure/input_pool.h"
#include "bench/harness/measure/step.h"
#include "bench/harness/support/interrupt.h"
#include "bench/harness/support/path.h"

enum { SMALL_SIZE = 20, MOST_REASON_BYTES = 300 };

static const double longest_simulated_seconds = 0.02;

static const char *const foreign_instructions =
    "valgrind cannot run some instructions of this build, such as the AVX-512 of -march=native";

/* Whether snakebench itself was compiled for AVX-512, which valgrind cannot run. The compiler may
 * have put those instructions anywhere, so a trial would not be sure to meet one. */
#ifdef __AVX512F__
static const bool own_build_is_foreign = true;
#else
static const bool own_build_is_foreign = false;
#endif

/* A problem that has no sizes of its own is tried at a small size, with the baseline, the tuned
 * variant and the yardstick, which have both plain and vector code. */
static bool try_step(const struct run *run, struct plan_step step, step_function *measure,
                     const struct contenders *contenders, struct error *error) {
    struct plan plan = run->manifest.plan;
    plan.process_runs = 1;
    const bool insisted = plan_steps(&plan).items->measurement == step.measurement;
    struct input_pool pool;
    struct host_pool hosts = {0};
    struct step trial = {.plan = &plan, .planned = step, .pool = &pool, .hosts = &hosts};
    const struct entries entries = plan_entries(&plan, step);
    const struct problem *problem = contenders->items[entries.items->variant].problem;
    FOR_EACH (entry, entries) {
        const struct contender *contender = &contenders->items[plan_entry_index(&plan, *entry)];
        if (run_stop(run, step.workload, *entry))
            continue;
        if (roles[contender->role].reference || contender->role == ROLE_TUNED)
            PUSH(trial.states,
                 (struct contender_state){.entry = *entry,
                                          .contender = contender,
                                          .pace = arena_allocate(1, sizeof(struct pace))});
    }
    struct workload small = plan.workloads.items[step.workload];
    if (!problem->sizes.count && !small.by_name)
        small = problem_workload(problem, problem_featured_family(problem), SMALL_SIZE);
    double survey[ROW_MOST_VALUES];
    const bool ok =
        problem->methods->size_up(problem, &small, error) &&
        pool_open(&pool, problem, &small, (struct inputs){0}, plan.seed, survey, error) &&
        (insisted || pool.call_seconds < longest_simulated_seconds ||
         failure(error, ERROR_FAILED,
                 "a call takes too long to be simulated; --only counts takes them all the same")) &&
        measure(&trial, error);
    host_pool_close(&hosts);
    return ok;
}

/* Cuts a message down to one short line of ASCII without paths, because the run stores it. */
static const char *reason_of(const char *message) {
    if (cachegrind_met_foreign_instruction(message))
        return foreign_instructions;
    char *line = text_format("%s", message);
    for (char *warning; (warning = strstr(line, "-- warning:"));) {
        while (warning > line && !isspace((unsigned char)warning[-1]))
            warning--;
        memset(warning, ' ', strcspn(warning, "\n"));
    }
    for (char *at = line; *at; at++)
        *at = (char)(isgraph((unsigned char)*at) ? *at : ' ');
    return text_format("%.*s", MOST_REASON_BYTES, path_free_words(line));
}

bool tools_check(struct run *run, const struct contenders *contenders, FILE *log,
                 struct error *error) {
    static step_function *const with_tool[MEASUREMENT_KINDS] = {
        [MEASURE_PROCESS] = step_time_processes, [MEASURE_COUNTS] = step_count};
    struct manifest *manifest = &run->manifest;
    const char **skipped = manifest->provenance.skipped;
    const struct plan_steps steps = plan_steps(&manifest->plan);
    bool tried[MEASUREMENT_KINDS] = {false}, any_left = steps.count == 0;
    FOR_EACH (step, steps) {
        const enum measurement kind = step->measurement;
        if (kind == MEASURE_COUNTS && own_build_is_foreign && !manifest->plan.builds.items->command)
            skipped[kind] = foreign_instructions;
        else if (with_tool[kind] && !tried[kind] &&
                 !try_step(run, *step, with_tool[kind], contenders, error))
            skipped[kind] = reason_of(error->message);
        if (!interrupt_check(error))
            return false;
        tried[kind] = true;
        any_left |= !skipped[kind];
    }
    for (enum measurement kind = 0; kind < MEASUREMENT_KINDS; kind++)
        if (skipped[kind] && !any_left)
            return failure(error, ERROR_FAILED, "cannot take the %s: %s", measurement_words[kind],
                           skipped[kind]);
        else if (skipped[kind])
            fprintf(log, "Skipping the %s: %s\n", measurement_words[kind], skipped[kind]);
    return true;
}
