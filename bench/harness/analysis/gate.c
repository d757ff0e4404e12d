#include "bench/harness/analysis/gate.h"

#include <math.h>
#include <stdlib.h>

#include "bench/harness/analysis/sides.h"

/* The layouts do not average out all the luck of placement: see docs/ab.md. */
static const double NOISE_FLOOR = 1.005;

/* Of one fresh run. A slowdown that is everywhere needs no more to fail the gate. */
enum { MOST_SUSPECT_WORKLOADS = 4 };

static int by_plan(const void *left, const void *right) {
    const struct comparison *a = left, *b = right;
    return (a->where->workload > b->where->workload) - (a->where->workload < b->where->workload);
}

/* The sides are two builds of each variant, or else the variants two by two. */
struct comparison ab_compare(const struct run *run) {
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
        if (part.parts.count)
            qsort(part.parts.items, part.parts.count, sizeof part, by_plan);
        PUSH(parts, part);
    }
    return comparison_mean(parts);
}

static struct comparison *find(const struct comparison *overall, const struct gate_case *wanted) {
    FOR_EACH_MUTABLE (part, overall->parts.items[wanted->variant].parts)
        if (part->where->workload == &part->where->plan->workloads.items[wanted->workload])
            return part;
    return NULL;
}

/* A change is claimed only if it holds as one of so many tries. */
static enum finding finding_of(const struct gate *gate, const struct comparison *comparison,
                               size_t tries) {
    if (comparison && comparison->results[0]->stop)
        return FINDING_REVISION_STOPS;
    if (!comparison || comparison->speedup.samples < 2)
        return FINDING_UNTIMED;
    const enum verdict verdict =
        comparison_beyond(comparison_among(*comparison, tries), gate->threshold_percent);
    if (verdict_is_resolved(verdict))
        return verdict == VERDICT_SLOWER ? FINDING_SLOWER : FINDING_FASTER;
    return comparison_rules_out(*comparison, gate->threshold_percent) ? FINDING_OK : FINDING_NOISY;
}

static double speedup_of(const struct gate_case *own) {
    return own->finding == FINDING_UNTIMED || own->finding == FINDING_REVISION_STOPS
               ? INFINITY
               : own->comparison->speedup.value;
}

static int by_speedup(const void *left, const void *right) {
    return (speedup_of(left) > speedup_of(right)) - (speedup_of(left) < speedup_of(right));
}

static void sort_cases(struct gate *gate) {
    if (gate->cases.count)
        qsort(gate->cases.items, gate->cases.count, sizeof *gate->cases.items, by_speedup);
}

/* A workload that has no inputs is no case. */
struct gate gate_screen(const struct run *screening, double threshold_percent) {
    const struct plan *plan = &screening->manifest.plan;
    struct gate gate = {screening, threshold_percent, .overall = ab_compare(screening)};
    for (size_t workload = 0; workload < plan->workloads.count; workload++) {
        const struct row *survey = run_survey(screening, workload);
        FOR_EACH (variant, plan->workloads.items[workload].planned[MEASURE_SOLVE])
            if (!survey || survey->values[SURVEY_INPUTS] > 0)
                PUSH(gate.cases, (struct gate_case){.variant = *variant, .workload = workload});
    }
    FOR_EACH_MUTABLE (each, gate.cases) {
        each->comparison = find(&gate.overall, each);
        each->finding = finding_of(&gate, each->comparison, gate.cases.count);
        if (each->finding == FINDING_SLOWER || each->finding == FINDING_NOISY)
            each->finding = FINDING_SUSPECT;
        gate.suspects += each->finding == FINDING_SUSPECT;
    }
    sort_cases(&gate);
    return gate;
}

bool gate_choose_suspects(const struct gate *gate, struct plan *plan) {
    const struct plan *whole = &gate->screening->manifest.plan;
    plan->workloads.items = arena_allocate(whole->workloads.count, sizeof(struct workload));
    for (size_t index = 0; index < whole->workloads.count; index++) {
        plan->workloads.items[index] = whole->workloads.items[index];
        plan->workloads.items[index].planned[MEASURE_SOLVE] = (struct indices){0};
    }
    size_t chosen = 0;
    bool has_failed = false;
    FOR_EACH (each, gate->cases)
        has_failed |= each->finding == FINDING_SLOWER;
    FOR_EACH (each, gate->cases) {
        struct indices *variants = &plan->workloads.items[each->workload].planned[MEASURE_SOLVE];
        if (each->finding != FINDING_SUSPECT || gate_count(gate, each->variant, FINDING_SLOWER) ||
            (has_failed && !comparison_looks_slower(*each->comparison, gate->threshold_percent)) ||
            (chosen == MOST_SUSPECT_WORKLOADS && variants->count == 0))
            continue;
        chosen += variants->count == 0;
        PUSH(*variants, each->variant);
    }
    return chosen > 0;
}

/* One that the time cut short stays a suspect. */
void gate_confirm(struct gate *gate, const struct run *run) {
    const struct comparison overall = ab_compare(run);
    FOR_EACH_MUTABLE (each, gate->cases) {
        const struct comparison *fresh = find(&overall, each);
        if (each->finding != FINDING_SUSPECT || !fresh ||
            (fresh->verdict == VERDICT_TOO_FEW_ROUNDS && !fresh->results[0]->stop))
            continue;
        *each->comparison = *fresh;
        each->finding = finding_of(gate, fresh, gate->suspects);
    }
    sort_cases(gate);
}

size_t gate_count(const struct gate *gate, size_t variant, enum finding finding) {
    size_t count = 0;
    FOR_EACH (each, gate->cases)
        count += each->variant == variant && each->finding == finding;
    return count;
}
