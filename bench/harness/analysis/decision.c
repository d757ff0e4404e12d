#include "bench/harness/analysis/decision.h"

#include <math.h>
#include <stdlib.h>

#include "bench/harness/analysis/sides.h"

/* The layouts do not average out all the luck of placement: see docs/ab.md. */
static const double NOISE_FLOOR = 1.005;

static int by_plan(const void *left, const void *right) {
    const struct comparison *a = left, *b = right;
    return (a->where->workload > b->where->workload) - (a->where->workload < b->where->workload);
}

/* The sides are two builds of each variant, or else the variants two by two. */
struct comparison decision_compare_sides(const struct run *run) {
    const struct studies studies = studies_of(run);
    FOR_EACH (study, studies)
        FOR_EACH (problem, study->problems)
            FOR_EACH_MUTABLE (ranking, problem->rankings)
                ranking->noise_floor = NOISE_FLOOR;
    const struct study *old = studies.items, *new = &studies.items[studies.count - 1];
    const struct plan_variant *variants = old->plan->variants.items;
    const size_t apart = studies.count == 1;
    struct comparisons parts = {0};
    for (size_t v = 0; v + apart < old->plan->variants.count; v += 1 + apart) {
        const struct comparison part =
            variants_compare(old, &variants[v], new, &variants[v + apart]);
        SORT(part.parts, by_plan);
        PUSH(parts, part);
    }
    return comparison_mean(parts);
}

/* Between two runs, the machine's drift may have hit a variant as it hit the baseline, or not at
 * all. So the true change lies between the relative one and the raw one, and a finding needs both.
 * Within one run `raw_slowdown` is NAN, which these tests never let block a finding. */
enum finding finding_of(struct comparison comparison, double threshold_percent,
                        double raw_slowdown) {
    const double limit = 1 + threshold_percent / 100;
    const enum verdict verdict = comparison_beyond(comparison, threshold_percent);
    if (verdict == VERDICT_TOO_FEW_ROUNDS)
        return FINDING_TOO_FEW_ROUNDS;
    if (verdict == VERDICT_SLOWER && !(raw_slowdown <= limit))
        return FINDING_SLOWER;
    if (verdict == VERDICT_FASTER && !(1 / raw_slowdown <= limit))
        return FINDING_FASTER;
    return 1 / comparison.speedup.low > limit || raw_slowdown > limit ? FINDING_NOISY : FINDING_OK;
}

static double greatest_raw_slowdown(const struct comparison *variant) {
    double slowdown = NAN;
    FOR_EACH (part, variant->parts)
        if (!variant->paired && part->speedup.samples)
            slowdown = fmax(slowdown, part->results[1]->ns_per_call.value /
                                          part->results[0]->ns_per_call.value);
    return slowdown;
}

static struct change judge_times(const struct decision *decision, size_t index) {
    const struct comparison *variant = &decision->overall.parts.items[index];
    const double threshold = decision->threshold_percent;
    struct change whole = {index, .comparison = *variant, .finding = FINDING_REFERENCE};
    if (!variant->paired && roles[variant->variant->role].reference)
        return whole;
    whole.raw_slowdown = variant->paired ? NAN : 1 / comparison_raw_speedup(*variant);
    whole.finding = finding_of(*variant, threshold, whole.raw_slowdown);
    struct change worst = {index, .comparison = comparison_worst(variant->parts)};
    worst.workload = worst.comparison.where->workload;
    worst.raw_slowdown = greatest_raw_slowdown(variant);
    worst.finding = finding_of(worst.comparison, threshold, worst.raw_slowdown);
    return decision->strict && worst.finding > whole.finding ? worst : whole;
}

/* Between two runs, a stop counts only if the old run has a time for that workload. */
static void judge_stops(struct decision *decision, size_t index, const struct comparison *part) {
    const struct result *old = part->results[0], *new = part->results[1];
    const struct workload *workload = part->where->workload;
    if (new->stop && (part->paired || old->log_ns))
        PUSH(decision->changes,
             (struct change){index, workload, .finding = FINDING_STOPS, .cause = new->stop});
    else if (old->stop && part->paired)
        PUSH(decision->changes,
             (struct change){index, workload, .finding = FINDING_OLD_STOPS, .cause = old->stop});
}

void decision_judge(struct decision *decision) {
    for (size_t index = 0; index < decision->overall.parts.count; index++) {
        const struct comparison *variant = &decision->overall.parts.items[index];
        if (variant->timed)
            PUSH(decision->changes, judge_times(decision, index));
        FOR_EACH (part, variant->parts)
            judge_stops(decision, index, part);
    }
}

enum finding decision_finding(const struct decision *decision, size_t variant,
                              const struct workload *workload) {
    enum finding gravest = FINDING_REFERENCE;
    FOR_EACH (change, decision->changes)
        if (change->variant == variant && (!workload || change->workload == workload) &&
            change->finding > gravest)
            gravest = change->finding;
    return gravest;
}

size_t decision_count(const struct decision *decision, enum finding finding) {
    size_t count = 0;
    FOR_EACH (change, decision->changes)
        count += change->finding == finding;
    return count;
}
