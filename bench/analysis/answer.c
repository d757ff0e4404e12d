#include "bench/analysis/answer.h"

#include <math.h>
#include <stdlib.h>

static struct answer answer_at(const struct study *study, const struct factors *factors,
                               size_t level) {
    struct answer answer = {.level = level, .least = INFINITY};
    struct comparisons gains = {0};
    FOR_EACH (problem, study->problems) {
        const struct selection all = selection_main(problem);
        FOR_EACH (ranking, all)
            FOR_EACH (factor, *factors) {
                const struct comparison gain = effect_of_level(*ranking, *factor, level);
                if (gain.timed)
                    PUSH(gains, gain);
                answer.least = fmin(answer.least, gain.speedup.value);
                answer.most = fmax(answer.most, gain.speedup.value);
            }
    }
    answer.gain = comparison_mean(gains);
    answer.gain.factor = factors->items[0];
    return answer;
}

static struct answer answer_over(const struct study *study, const struct factors *factors) {
    const struct answer second = answer_at(study, factors, 1);
    return second.gain.speedup.value < 1 ? answer_at(study, factors, 0) : second;
}

struct answer answer_of(const struct study *study, const struct plan_factor *factor) {
    return answer_over(study, &(struct factors){.items = &factor, .count = 1});
}

static int by_size(const void *left, const void *right) {
    const struct answer *a = left, *b = right;
    if (a->gain.speedup.value != b->gain.speedup.value)
        return a->gain.speedup.value > b->gain.speedup.value ? -1 : 1;
    return (a->gain.factor > b->gain.factor) - (a->gain.factor < b->gain.factor);
}

struct answers answers_of(const struct study *study) {
    struct answers answers = {0};
    FOR_EACH (factor, study->plan->factors) {
        struct factors alike = {0};
        FOR_EACH (other, study->plan->factors)
            if (factors_are_alike(other, factor))
                PUSH(alike, other);
        if (alike.count == 0 || alike.items[0] != factor)
            continue;
        const struct answer answer = answer_over(study, &alike);
        if (answer.gain.speedup.samples)
            PUSH(answers, answer);
    }
    if (answers.count)
        qsort(answers.items, answers.count, sizeof *answers.items, by_size);
    return answers;
}

struct answer answer_on_algorithm(const struct study *study) {
    const struct plan *plan = study->plan;
    struct plan_factor *factor = arena_allocate(1, sizeof *factor);
    FOR_EACH (textbook, plan->variants)
        FOR_EACH (better, plan->variants) {
            if (textbook->role != ROLE_BASELINE || better->role != ROLE_TUNED ||
                strcmp(textbook->problem, better->problem) != 0)
                continue;
            factor->words =
                (struct factor){.name = "algorithm",
                                .levels = {textbook->name, better->name},
                                .words = {text_format("the textbook (%s)", textbook->name),
                                          text_format("a better algorithm (%s)", better->name)}};
            PUSH(factor->pairs, (struct pair){{(size_t)(textbook - plan->variants.items),
                                               (size_t)(better - plan->variants.items)}});
        }
    return answer_of(study, factor);
}

static bool agrees(const char *wanted, const char *name) {
    return !wanted || strcmp(wanted, name) == 0;
}

static bool holds(struct scope scope, const struct workload *workload) {
    return agrees(scope.problem, workload->problem) && agrees(scope.family, workload->family) &&
           workload->size >= scope.least_size &&
           (!scope.greatest_size || workload->size <= scope.greatest_size);
}

static size_t count_within(const struct comparisons *gains, struct scope scope) {
    size_t count = 0;
    FOR_EACH (gain, *gains)
        count += holds(scope, gain->where->workload);
    return count;
}

static struct scope widened(struct scope scope, const struct workload *workload) {
    return (struct scope){agrees(scope.problem, workload->problem) ? scope.problem : NULL,
                          agrees(scope.family, workload->family) ? scope.family : NULL,
                          workload->size < scope.least_size ? workload->size : scope.least_size,
                          workload->size > scope.greatest_size ? workload->size
                                                               : scope.greatest_size};
}

static struct scope wider_if_same(const struct comparisons *gains, struct scope scope,
                                  struct scope wider) {
    return count_within(gains, wider) == count_within(gains, scope) ? wider : scope;
}

/* Drops each part that lets no further workload in, but keeps a single size whole. */
static struct scope plainest(const struct comparisons *gains, struct scope scope) {
    const struct scope narrow = scope;
    scope = wider_if_same(gains, scope,
                          (struct scope){scope.problem, scope.family, scope.least_size, 0});
    scope = wider_if_same(gains, scope,
                          (struct scope){scope.problem, scope.family, 0, scope.greatest_size});
    scope = wider_if_same(
        gains, scope, (struct scope){scope.problem, NULL, scope.least_size, scope.greatest_size});
    scope = wider_if_same(
        gains, scope, (struct scope){NULL, scope.family, scope.least_size, scope.greatest_size});
    if (scope.greatest_size && narrow.least_size == narrow.greatest_size)
        scope.least_size = narrow.least_size;
    return scope;
}

/* A problem on which, as a whole, the other level is resolved to be faster. The gains of each lie
 * together. */
static const char *reversed_problem(const struct comparisons *gains) {
    for (size_t first = 0, end = 0; first < gains->count; first = end) {
        const char *problem = gains->items[first].where->workload->problem;
        while (end < gains->count && agrees(problem, gains->items[end].where->workload->problem))
            end++;
        const struct comparisons own = {.items = gains->items + first, .count = end - first};
        if (comparison_mean(own).verdict == VERDICT_SLOWER)
            return problem;
    }
    return NULL;
}

struct reversal reversal_of(const struct comparisons *gains) {
    struct reversal reversal = {.problem = reversed_problem(gains)};
    FOR_EACH (gain, *gains) {
        const struct workload *own = gain->where->workload;
        if (gain->verdict != VERDICT_SLOWER)
            continue;
        reversal.scope = reversal.count++
                             ? widened(reversal.scope, own)
                             : (struct scope){own->problem, own->family, own->size, own->size};
        if (!reversal.worst || gain->speedup.value < reversal.worst->speedup.value)
            reversal.worst = gain;
    }
    reversal.scope = plainest(gains, reversal.scope);
    reversal.in_scope = count_within(gains, reversal.scope);
    FOR_EACH (gain, *gains) {
        const struct workload *own = gain->where->workload;
        double *bytes =
            own->size < reversal.scope.least_size ? &reversal.bytes_below : &reversal.least_bytes;
        if (own->size <= reversal.scope.least_size)
            *bytes = fmax(*bytes, own->bytes);
    }
    return reversal;
}
