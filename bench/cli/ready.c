#include "bench/cli/ready.h"

#include "bench/cli/gate.h"
#include "bench/cli/launch.h"
#include "bench/cli/request.h"
#include "bench/harness/plan/ab_plan.h"

/* More would each get too little time, so they are screened as the gate does it. */
enum { MOST_UNSCREENED_WORKLOADS = 40 };

/* Screening changes where the time goes, and not the rule that decides. And the sentence on a
 * single workload must agree with that workload's last timing. */
static void conclude_screening(struct decision *decision) {
    const struct comparisons *workloads = &decision->overall.parts.items->parts;
    if (!decision->strict && !decision_count(decision, FINDING_STOPS)) {
        decision->changes.count = 0;
        decision_judge(decision);
    }
    if (workloads->count == 1) {
        decision->overall.speedup = workloads->items->speedup;
        decision->overall.verdict = workloads->items->verdict;
    }
}

static bool measure(const struct request *request, bool is_gate, bool is_unchanged, double seconds,
                    struct run *run, struct decision *decision, struct error *error) {
    const size_t workloads = request->suite->problems.items->families.count;
    const bool screens = is_gate || workloads > MOST_UNSCREENED_WORKLOADS;
    if (!ab_plan_ready(screens, seconds, *request, &run->manifest.plan, error) ||
        !(screens ? gate_judge(request, is_unchanged, seconds, run, decision, error)
                  : launch_pair(run, request, decision, error)))
        return false;
    if (is_unchanged)
        return true;
    if (screens)
        conclude_screening(decision);
    PUSH(decision->warnings, "The result holds for these two builds. Linking the same code in "
                             "another order can change its speed by several percent.");
    return true;
}

bool ready_run(const struct arguments *arguments, double seconds, struct run *run,
               struct decision *decision, struct error *error) {
    struct checkouts *checkouts = arena_allocate(1, sizeof *checkouts);
    const bool is_gate = arguments->options[OPTION_REF].count > 0;
    struct request request;
    const bool ok = (!is_gate || gate_check_out(arguments, ".", checkouts, error)) &&
                    request_parse(arguments, is_gate ? checkouts : NULL, &request, error);
    names_append(&decision->warnings, checkouts->warnings);
    if (!ok)
        return false;
    const struct problem *problem = request.suite->problems.items;
    names_append(&decision->warnings, request.suite->warnings);
    decision->strict |= is_gate;
    decision->is_pair = !checkouts->are_same;
    if (checkouts->are_same)
        PUSH(decision->unchanged, (struct variant_code){problem->name, decision->sides[1], NULL});
    return (checkouts->are_same && !arguments->options[OPTION_OUT].count) ||
           measure(&request, is_gate, checkouts->are_same, seconds, run, decision, error);
}
