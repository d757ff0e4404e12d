#include "bench/harness/analysis/gate.h"

#include <math.h>
#include <stdlib.h>

#include "bench/harness/support/numbers.h"

/* The most workloads in one fresh run. If a slowdown is everywhere, this many fail the gate. */
enum { MOST_SUSPECT_WORKLOADS = 4 };

/* A set-up is one cold call, whose time a few page faults change by many microseconds. */
static const double least_outlay_gap_ns = 100e3;

static size_t workload_index(const struct gate *gate, const struct change *change) {
    return (size_t)(change->workload - gate->screening->manifest.plan.workloads.items);
}

/* The sides of one of the decision's variants, as decision_compare_sides takes them. */
static struct entry entry_of(const struct plan *plan, size_t variant, size_t side) {
    return plan->builds.count == 1 ? (struct entry){2 * variant + side, 0}
                                   : (struct entry){variant, side};
}

/* NULL if the run has neither a time nor a stop for it. */
static struct comparison *find(const struct comparison *overall, size_t variant, size_t workload) {
    FOR_EACH_MUTABLE (part, overall->parts.items[variant].parts)
        if (part->where->workload == &part->where->plan->workloads.items[workload])
            return part;
    return NULL;
}

enum finding gate_finding_of_answer(const struct gate *gate, const char *cause) {
    return gate->has_oracle ||
                   (gate->proof_of_wrong && text_starts_with(cause, gate->proof_of_wrong))
               ? FINDING_CURED
               : FINDING_OTHER_ANSWER;
}

/* If a side stopped in the run, or the old one answered differently, sets the change's finding and
 * returns true. The old side's time is then no fair standard for the new code. */
static bool judge_faults(const struct gate *gate, const struct run *run, struct change *change) {
    const struct entry old = entry_of(&run->manifest.plan, change->variant, 0),
                       new = entry_of(&run->manifest.plan, change->variant, 1);
    const struct row *fault = run_stop(run, workload_index(gate, change), new);
    if (fault) {
        change->cause = fault->text;
        change->finding = FINDING_STOPS;
        return true;
    }
    const struct row *stop = run_stop(run, workload_index(gate, change), old),
                     *other =
                         run_remark(run, TABLE_OTHER_ANSWERS, workload_index(gate, change), old);
    if (!stop && !other)
        return false;
    change->cause = (other ? other : stop)->text;
    change->finding = other              ? gate_finding_of_answer(gate, other->text)
                      : gate->has_oracle ? FINDING_CURED
                                         : FINDING_OLD_STOPS;
    return true;
}

static int by_speedup(const void *left, const void *right) {
    const struct change *one = left, *other = right;
    return numbers_compare(&one->comparison.speedup.value, &other->comparison.speedup.value);
}

/* A gain is claimed only if it still holds after a Bonferroni correction for `tries`. */
static enum finding screen(struct comparison comparison, double threshold_percent, size_t tries) {
    if (comparison.speedup.samples < 2)
        return FINDING_TOO_FEW_ROUNDS;
    if (finding_of(comparison_among(comparison, tries), threshold_percent, NAN) == FINDING_FASTER)
        return FINDING_FASTER;
    return comparison_rules_out(comparison, threshold_percent) ? FINDING_OK : FINDING_SUSPECT;
}

/* A set-up or a `prepare` is timed apart from the calls, but is part of the variant. Gives the
 * change its comparison in `part`, and returns whether the gap is wide enough to matter. */
static bool compare_outlay(const struct comparison *part, struct change *change) {
    const struct ranking *where = part->where;
    const double old = ranking_average(where, part->results[0], change->outlay),
                 new = ranking_average(where, part->results[1], change->outlay);
    if (!(new - old > least_outlay_gap_ns))
        return false;
    change->comparison =
        comparison_of_logs(where, ranking_logs(where, part->results[0], change->outlay),
                           ranking_logs(where, part->results[1], change->outlay));
    change->cause =
        text_format("has a `%s` that is %.2f times as fast",
                    change->outlay == TIMING_SET_UP_NS ? "set_up" : "prepare", new / old);
    return true;
}

static void screen_outlay(struct decision *decision, size_t variant, const struct comparison *part,
                          size_t column) {
    struct change change = {variant, part->where->workload, .finding = FINDING_SUSPECT,
                            .outlay = column};
    if (compare_outlay(part, &change) &&
        !comparison_rules_out(change.comparison, decision->threshold_percent))
        PUSH(decision->changes, change);
}

/* A workload that has no inputs has nothing to judge. */
void gate_screen(struct gate *gate) {
    struct decision *decision = gate->decision;
    const struct plan *plan = &gate->screening->manifest.plan;
    decision->overall = decision_compare_sides(gate->screening);
    for (size_t index = 0; index < plan->workloads.count; index++) {
        const struct row *survey = run_survey(gate->screening, index);
        for (size_t variant = 0; variant < decision->overall.parts.count; variant++) {
            if (!indices_have(&plan->workloads.items[index].planned[MEASURE_SOLVE],
                              entry_of(plan, variant, 0).variant))
                continue;
            const struct comparison *timed = find(&decision->overall, variant, index);
            struct change change = {variant, .workload = &plan->workloads.items[index]};
            if (timed && timed->speedup.samples)
                change.comparison = *timed;
            if (!survey || survey->values[SURVEY_INPUTS] > 0)
                PUSH(decision->changes, change);
        }
    }
    FOR_EACH_MUTABLE (change, decision->changes)
        if (!judge_faults(gate, gate->screening, change))
            change->finding =
                screen(change->comparison, decision->threshold_percent, decision->changes.count);
    for (size_t variant = 0; variant < decision->overall.parts.count; variant++)
        FOR_EACH (part, decision->overall.parts.items[variant].parts) {
            screen_outlay(decision, variant, part, TIMING_SET_UP_NS);
            screen_outlay(decision, variant, part, TIMING_PREPARE_NS);
        }
    gate->suspects = decision_count(decision, FINDING_SUSPECT);
    SORT(decision->changes, by_speedup);
}

static bool is_worth_retiming(const struct decision *decision, const struct change *change,
                              bool has_failed) {
    return (change->finding == FINDING_SUSPECT || change->finding == FINDING_NOISY) &&
           (!has_failed ||
            (decision_finding(decision, change->variant, NULL) != FINDING_SLOWER &&
             comparison_looks_slower(change->comparison, decision->threshold_percent)));
}

bool gate_choose_suspects(const struct gate *gate, uint32_t retimed, struct plan *plan) {
    const struct decision *decision = gate->decision;
    const struct plan *whole = &gate->screening->manifest.plan;
    plan->workloads.items = arena_allocate(whole->workloads.count, sizeof(struct workload));
    for (size_t index = 0; index < whole->workloads.count; index++) {
        plan->workloads.items[index] = whole->workloads.items[index];
        plan->workloads.items[index].planned[MEASURE_SOLVE] = (struct indices){0};
    }
    const bool has_failed = decision->strict && (decision_count(decision, FINDING_SLOWER) ||
                                                 decision_count(decision, FINDING_OTHER_ANSWER));
    size_t chosen = 0;
    FOR_EACH (change, decision->changes) {
        if (change->retimed != retimed || !is_worth_retiming(decision, change, has_failed))
            continue;
        struct indices *variants =
            &plan->workloads.items[workload_index(gate, change)].planned[MEASURE_SOLVE];
        if (chosen == MOST_SUSPECT_WORKLOADS && variants->count == 0)
            continue;
        chosen += variants->count == 0;
        for (size_t side = 0; side < 2; side++)
            if (!indices_have(variants, entry_of(whole, change->variant, side).variant))
                PUSH(*variants, entry_of(whole, change->variant, side).variant);
    }
    return chosen > 0;
}

/* The 5% that the intervals may miss are shared among the suspects (Bonferroni). Each suspect
 * spends half of its share on the first fresh run, a quarter on the second, and so on. A run that
 * the time has cut too short changes no finding. */
void gate_confirm(struct gate *gate, const struct run *run) {
    struct decision *decision = gate->decision;
    const struct comparison overall = decision_compare_sides(run);
    FOR_EACH_MUTABLE (change, decision->changes) {
        const size_t workload = change->workload ? workload_index(gate, change) : 0;
        const struct comparison *fresh = find(&overall, change->variant, workload);
        if (!fresh || (change->finding != FINDING_SUSPECT && change->finding != FINDING_NOISY))
            continue;
        change->retimed++;
        if (judge_faults(gate, run, change) || fresh->verdict == VERDICT_TOO_FEW_ROUNDS)
            continue;
        const size_t tries = gate->suspects << change->retimed;
        if (change->outlay) {
            change->finding = compare_outlay(fresh, change)
                                  ? finding_of(comparison_among(change->comparison, tries),
                                               decision->threshold_percent, NAN)
                                  : FINDING_OK;
            continue;
        }
        change->comparison = comparison_among(*fresh, tries);
        change->comparison.where = find(&decision->overall, change->variant, workload)->where;
        *find(&decision->overall, change->variant, workload) = change->comparison;
        change->finding = finding_of(change->comparison, decision->threshold_percent, NAN);
    }
    SORT(decision->changes, by_speedup);
}
