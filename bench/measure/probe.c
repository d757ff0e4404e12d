#include "bench/measure/probe.h"

#include <ctype.h>

#include "bench/measure/stage.h"
#include "bench/measure/step.h"
#include "bench/support/interrupt.h"
#include "bench/support/path.h"
#include "gen/family.h"

enum { PROBE_SIZE = 20, MOST_REASON_BYTES = 300 };

static const char *const foreign_instructions =
    "valgrind cannot run some instructions of this build, such as the AVX-512 of -march=native";

/* The compiler may have put them anywhere, so no trial would be sure to meet one. */
static bool has_foreign_instructions(const struct plan *plan) {
#ifdef __AVX512F__
    return !plan->builds.items->command;
#else
    (void)plan;
    return false;
#endif
}

/* The baseline, `tuned` and the yardstick, which between them have plain and vector code. */
static void add_players(struct step_context *context, const struct materials *materials) {
    const struct entries entries = plan_entries(context->plan, context->step);
    context->players = arena_allocate(entries.count, sizeof(struct player));
    FOR_EACH (entry, entries) {
        const struct contender *contender = &materials->builds[entry->build].items[entry->variant];
        if (roles[contender->role].reference || contender->role == ROLE_TUNED)
            context->players[context->player_count++] = (struct player){
                .entry = *entry, .contender = contender, .pace = arena_allocate(1, sizeof(double))};
    }
}

static bool try_step(const struct plan *whole, struct plan_step step, step_function *measure,
                     const struct materials *materials, struct error *error) {
    struct plan plan = *whole;
    plan.process_runs = 1;
    const struct puzzle *puzzle =
        materials->builds
            ->items[plan.workloads.items[step.workload].planned[step.measurement].items[0]]
            .puzzle;
    const struct family *family = family_find(puzzle, FEATURED_FAMILY, error);
    if (!family)
        return false;
    const struct workload small = {.problem = puzzle->name,
                                   .family = family->name,
                                   .size = PROBE_SIZE,
                                   .density = family->density};
    struct pool pool = {0};
    struct step_context context = {.plan = &plan,
                                   .step = step,
                                   .workload = &small,
                                   .pool = &pool,
                                   .stage = &(struct stage){0}};
    add_players(&context, materials);
    return pool_prepare(&pool, &small, &(struct boards){0}, plan.seed, &(struct row){0}, error) &&
           measure(&context, error);
}

/* One short line of ASCII that holds no path, as it is stored. */
static const char *reason_of(const char *message) {
    if (strstr(message, "unhandled instruction") || strstr(message, "Illegal instruction"))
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

bool probe_tools(struct manifest *manifest, const struct materials *materials, FILE *log,
                 struct error *error) {
    static step_function *const with_tool[MEASUREMENT_KINDS] = {
        [MEASURE_PROCESS] = step_time_processes, [MEASURE_COUNTS] = step_count};
    const char **skipped = manifest->provenance.skipped;
    const struct plan_steps steps = plan_steps(&manifest->plan);
    bool tried[MEASUREMENT_KINDS] = {false}, any_left = steps.count == 0;
    FOR_EACH (step, steps) {
        const enum measurement kind = step->measurement;
        if (kind == MEASURE_COUNTS && has_foreign_instructions(&manifest->plan))
            skipped[kind] = foreign_instructions;
        else if (with_tool[kind] && !tried[kind] &&
                 !try_step(&manifest->plan, *step, with_tool[kind], materials, error))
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
