#include "bench/cli/gate.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/harness/analysis/gate.h"
#include "bench/harness/check/verify.h"
#include "bench/harness/check/verify_variants.h"
#include "bench/harness/plan/ab_plan.h"
#include "bench/harness/plan/prepare.h"
#include "bench/harness/report/decision.h"
#include "bench/harness/support/clock.h"
#include "bench/harness/support/path.h"
#include "bench/harness/support/scratch.h"

/* The least time that --seconds can give, and the share of it that the screening may use. */
static const double least_seconds = 10, screening_share = 0.6;

/* The puzzles are always built by each tree's Makefile, so today's tree is copied for them too. */
static bool check_out(const struct arguments *arguments, struct checkouts *checkouts,
                      struct error *error) {
    const char *problem = argument_text(arguments, OPTION_PROBLEM, NULL);
    const struct checkout_request request = {.revision = argument_text(arguments, OPTION_REF, NULL),
                                             .folder = problem ? path_folder(problem)
                                                               : path_of_data("solvers", error),
                                             .own_file = problem,
                                             .setup = argument_text(arguments, OPTION_SETUP, NULL),
                                             .copies_today = !problem};
    fprintf(stderr, "Checking out %s\n", request.revision);
    return request.folder && plan_check_storable(request.revision, "--ref", error) &&
           checkouts_make(&request, checkouts, error);
}

/* The last lines of a log must say which variant failed, and on what. */
static bool name_failures(const struct roster *roster, struct error *error) {
    FOR_EACH (row, *roster)
        if (status_is_failure(row->status) && !strstr(error->message, row->cause))
            error_append(error, "\n%s %s", row->variant, row->cause);
    return false;
}

static bool verify_added(const struct suite *suite, const struct revision *revision,
                         struct error *error) {
    struct variant_check check = {suite, toolchain_own(), .choice.seed = 1,
                                  .streams = {.passes = stderr, .failures = stdout}};
    struct contenders contenders = {0};
    struct roster roster = {0};
    check.toolchain.tree = &revision->checkouts->new;
    FOR_EACH (added, revision->added) {
        const struct problem *problem = suite_find(suite, added->problem, error);
        PUSH(contenders, contender_of_variant(problem, problem_variant_named(problem, added->name),
                                              revision->programs[1]));
    }
    return (verify_variants(&check, &contenders, &roster, error) &&
            roster_conclude(&roster, "variant", error)) ||
           name_failures(&roster, error);
}

/* The timed inputs have only a few sizes, and an answer may have changed at any other. The
 * revision's contenders are the first half of them all. */
static bool compare_answers(const struct contenders *contenders, struct decision *decision,
                            struct error *error) {
    struct verifications all = {0};
    for (size_t variant = 0; variant < contenders->count / 2; variant++) {
        PUSH(all, arena_allocate(1, sizeof(struct verification)));
        all.items[variant]->contender = &contenders->items[variant];
    }
    const bool ok = verify(&all, (struct trial_choice){.seed = 1}, error);
    for (size_t variant = 0; variant < all.count; variant++) {
        const struct verification *found = all.items[variant];
        if (found->wrong && found->mistake.fault == FAULT_WRONG &&
            decision_finding(decision, variant, NULL) != FINDING_OTHER_ANSWER)
            PUSH(decision->changes,
                 (struct change){variant, .finding = FINDING_OTHER_ANSWER,
                                 .cause = text_format("%s on %s", found->mistake.what,
                                                      trial_title(&found->counterexample))});
        free(found->counterexample.input.bytes);
    }
    return ok;
}

/* A suspect may just have been unlucky, so it is timed again with other inputs and layouts. */
static bool confirm(const struct suite *suite, struct gate *gate, double seconds, double deadline,
                    struct error *error) {
    struct manifest manifest = gate->screening->manifest;
    for (uint32_t retimed = 0; retimed < GATE_MOST_RETIMINGS; retimed++)
        for (struct contenders contenders = {0};
             clock_seconds() < deadline && gate_choose_suspects(gate, retimed, &manifest.plan);) {
            ab_plan_confirmation(retimed, seconds, &manifest.plan);
            struct run *run = arena_allocate(1, sizeof *run);
            *run = (struct run){
                text_format("%s/suspects-%" PRIu64, folder_scratch(error), manifest.plan.seed),
                manifest, .roster = gate->screening->roster, .hooks = suite->report};
            fprintf(stderr, "Timing suspects again, for %u rounds\n", manifest.plan.rounds);
            sched_setaffinity(0, sizeof(cpu_set_t),
                              child_allowed_cores()); /* to link on every core */
            if ((!contenders.count &&
                 !plan_prepare(suite, &manifest.plan, &contenders, stderr, error)) ||
                !folder_create(run->folder, error) ||
                !schedule_until(run, &contenders, WRONG_ENDS_RUN, deadline, stderr, error))
                return false;
            gate_confirm(gate, run);
            FOR_EACH (warning, run->warnings)
                names_add(&gate->decision->warnings, *warning);
            if (run_steps_left(run).count)
                return true;
        }
    return true;
}

static bool measure(const struct request *request, const struct revision *revision, double seconds,
                    struct run *run, struct decision *decision, struct error *error) {
    struct contenders contenders;
    if (!ab_plan_screening(revision, seconds, *request, &run->manifest.plan, error) ||
        !launch_run(run, request, WRONG_ENDS_RUN, &contenders, error))
        return name_failures(&run->roster, error);
    const double started = clock_seconds(),
                 limit = seconds > 0 ? fmax(seconds, least_seconds) : INFINITY;
    if (!schedule_until(run, &contenders, WRONG_ENDS_RUN, started + screening_share * limit, stderr,
                        error))
        return false;
    if (revision->changed.count == 0)
        return true;
    struct gate gate = {decision, run, .has_oracle = contenders.items->problem->has_oracle};
    gate_screen(&gate);
    decision_add_conditions(decision, run);
    return confirm(request->suite, &gate, seconds, started + limit, error) &&
           (gate.has_oracle || compare_answers(&contenders, decision, error));
}

bool gate_run(const struct arguments *arguments, double seconds, struct run *run,
              struct decision *decision, struct error *error) {
    struct checkouts *checkouts = arena_allocate(1, sizeof *checkouts);
    struct revision revision = {decision->sides[0], .checkouts = checkouts};
    struct request request;
    const bool ok = check_out(arguments, checkouts, error) &&
                    request_parse(arguments, &checkouts->new, &request, error) &&
                    ab_find_changes(&request, &revision, error) &&
                    verify_added(request.suite, &revision, error);
    names_append(&decision->warnings, checkouts->warnings);
    decision->strict = true;
    decision->unchanged = revision.unchanged;
    decision->removed = revision.removed;
    decision->added = ok ? revision.added : decision->added;
    const bool keeps_run = arguments->options[OPTION_OUT].count && revision.unchanged.count;
    return ok && (!(revision.changed.count || keeps_run) ||
                  measure(&request, &revision, seconds, run, decision, error));
}
