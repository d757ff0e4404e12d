#include "bench/cli/gate.h"

#include "bench/check/verify_variants.h"
#include "bench/cli/launch.h"
#include "bench/measure/core.h"
#include "bench/measure/runner.h"
#include "bench/plan/prepare.h"
#include "bench/support/clock.h"
#include "bench/support/file.h"
#include "bench/support/scratch.h"

/* Of the time. The rest is kept for the suspects. */
static const double screening_share = 0.6;

/* The last lines of a log must say which variant failed, and on what. */
static bool name_failures(const struct roster *roster, struct error *error) {
    FOR_EACH (row, *roster)
        if (status_is_failure(row->status) && !strstr(error->message, row->cause))
            error_append(error, "\n%s %s", row->variant, row->cause);
    return false;
}

static bool verify_added(const struct suite *suite, const struct changes *changes,
                         struct error *error) {
    const struct variant_check check = {suite, toolchain_own(), .choice.seed = 1,
                                        .streams = {.passes = stderr, .failures = stdout}};
    struct contenders contenders = {0};
    struct roster roster = {0};
    FOR_EACH (added, changes->added) {
        const struct problem *problem = suite_find(suite, added->problem, error);
        PUSH(contenders, contender_of_variant(problem, problem_variant_named(problem, added->name),
                                              changes->module));
    }
    return (verify_variants(&check, &contenders, &roster, error) &&
            roster_conclude(&roster, "variant", error)) ||
           name_failures(&roster, error);
}

/* The suspects were picked for their bad luck too, so they get other inputs and other layouts. */
static bool confirm(const struct ab_request *ab, const struct suite *suite, struct gate *gate,
                    double deadline, struct error *error) {
    struct contenders contenders = {0};
    struct manifest manifest = gate->screening->manifest;
    sched_setaffinity(0, sizeof(cpu_set_t), core_allowed()); /* to link them on every core */
    for (uint32_t number = 1;
         clock_seconds() < deadline && gate_choose_suspects(gate, &manifest.plan); number++) {
        ab_plan_confirmation(ab, &manifest.plan);
        struct run *run = arena_allocate(1, sizeof *run);
        *run = (struct run){text_format("%s/confirmation-%u", folder_scratch(error), number),
                            manifest, .roster = gate->screening->roster};
        fprintf(stderr, "Timing suspects afresh\n");
        if ((!contenders.count &&
             !plan_prepare(suite, &manifest.plan, &contenders, stderr, error)) ||
            !folder_create(run->folder, error) ||
            !runner_until(run, &contenders, WRONG_ENDS_RUN, deadline, stderr, error))
            return false;
        gate_confirm(gate, run);
    }
    return true;
}

bool gate_run(const struct ab_request *ab, const struct request *request, struct run *run,
              struct changes *changes, struct gate *gate, struct error *error) {
    struct contenders contenders;
    fprintf(stderr, "Compiling both sides\n");
    if (!ab_find_changes(ab->revision, request, changes, error) ||
        !verify_added(request->suite, changes, error))
        return false;
    if (!changes->changed.count && !(ab->keeps_run && changes->same.count))
        return true;
    if (!ab_plan_screening(ab, *request, changes, &run->manifest.plan, error) ||
        !launch_run(run, request, WRONG_ENDS_RUN, &contenders, error))
        return name_failures(&run->roster, error);
    const double started = clock_seconds(), seconds = ab_gate_seconds(ab);
    if (!runner_until(run, &contenders, WRONG_ENDS_RUN, started + screening_share * seconds, stderr,
                      error))
        return false;
    if (changes->changed.count)
        *gate = gate_screen(run, gate->threshold_percent);
    return !gate->suspects || confirm(ab, request->suite, gate, started + seconds, error);
}
