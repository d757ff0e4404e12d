#include "bench/analysis/answer.h"

#include <math.h>
#include <stdlib.h>

struct answer answer_at(const struct study *study, const struct plan_factor *factor, size_t level) {
    struct answer answer = {.level = level};
    struct comparisons standard = {0};
    FOR_EACH (problem, study->problems) {
        const struct selection all = selection_main(problem);
        FOR_EACH (ranking, all) {
            const struct comparison gain = effect_of_level(*ranking, factor, level);
            if (gain.timed)
                PUSH(answer.everywhere, gain);
            if (gain.timed && study->hooks->is_standard &&
                study->hooks->is_standard((*ranking)->workload))
                PUSH(standard, gain);
        }
    }
    answer.gain = comparison_mean(standard.count ? standard : answer.everywhere);
    answer.gain.factor = factor;
    return answer;
}

struct answer answer_of(const struct study *study, const struct plan_factor *factor) {
    const struct answer second = answer_at(study, factor, 1);
    return second.gain.speedup.value < 1 ? answer_at(study, factor, 0) : second;
}

static void add_algorithms(const struct plan *plan, struct factors *factors) {
    FOR_EACH (textbook, plan->variants)
        FOR_EACH (better, plan->variants) {
            if (textbook->role != ROLE_BASELINE || better->role != ROLE_TUNED ||
                strcmp(textbook->problem, better->problem) != 0)
                continue;
            struct plan_factor *factor = arena_allocate(1, sizeof *factor);
            factor->problem = textbook->problem;
            factor->words =
                (struct factor){.name = "algorithm",
                                .levels = {textbook->name, better->name},
                                .words = {text_format("the textbook (%s)", textbook->name),
                                          text_format("a better algorithm (%s)", better->name)}};
            PUSH(factor->pairs, (struct pair){{(size_t)(textbook - plan->variants.items),
                                               (size_t)(better - plan->variants.items)}});
            PUSH(*factors, factor);
        }
}

static double size_of(const struct answers *row) {
    double size = 1;
    FOR_EACH (answer, *row)
        size = fmax(size, ratio_distance(answer->gain.speedup.value));
    return size;
}

static int by_size(const void *left, const void *right) {
    const struct answers *a = left, *b = right;
    return size_of(a) != size_of(b)
               ? (size_of(a) < size_of(b) ? 1 : -1)
               : strcmp(a->items->gain.factor->words.name, b->items->gain.factor->words.name);
}

static struct answers row_of(const struct study *study, const struct factors *alike) {
    struct answers row = {0};
    double product = 1;
    FOR_EACH (factor, *alike) {
        const struct answer second = answer_at(study, *factor, 1);
        if (!second.gain.speedup.samples)
            continue;
        PUSH(row, second);
        product *= second.gain.speedup.value;
    }
    FOR_EACH_MUTABLE (answer, row)
        if (product < 1)
            *answer = answer_at(study, answer->gain.factor, 0);
    return row;
}

struct answer_rows answers_of(const struct study *study, bool with_algorithm) {
    struct factors all = {0};
    if (with_algorithm)
        add_algorithms(study->plan, &all);
    FOR_EACH (factor, study->plan->factors)
        PUSH(all, factor);
    struct answer_rows rows = {0};
    FOR_EACH (factor, all) {
        struct factors alike = {0};
        FOR_EACH (other, all)
            if (factors_are_alike(*other, *factor))
                PUSH(alike, *other);
        const struct answers row =
            alike.count && alike.items[0] == *factor ? row_of(study, &alike) : (struct answers){0};
        if (row.count)
            PUSH(rows, row);
    }
    if (rows.count)
        qsort(rows.items, rows.count, sizeof *rows.items, by_size);
    return rows;
}

static bool agrees(const char *wanted, const char *name) {
    return !wanted || strcmp(wanted, name) == 0;
}

static bool holds(struct scope scope, const struct workload *workload) {
    return agrees(scope.family, workload->family) && workload->size >= scope.least_size &&
           (!scope.greatest_size || workload->size <= scope.greatest_size);
}

static size_t count_within(const struct comparisons *gains, struct scope scope) {
    size_t count = 0;
    FOR_EACH (gain, *gains)
        count += holds(scope, gain->where->workload);
    return count;
}

static struct scope widened(struct scope scope, const struct workload *workload) {
    return (struct scope){agrees(scope.family, workload->family) ? scope.family : NULL,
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
    scope = wider_if_same(gains, scope, (struct scope){scope.family, scope.least_size, 0});
    scope = wider_if_same(gains, scope, (struct scope){scope.family, 0, scope.greatest_size});
    scope =
        wider_if_same(gains, scope, (struct scope){NULL, scope.least_size, scope.greatest_size});
    if (scope.greatest_size && narrow.least_size == narrow.greatest_size)
        scope.least_size = narrow.least_size;
    return scope;
}

struct reversal reversal_of(const struct comparisons *gains) {
    struct reversal reversal = {0};
    FOR_EACH (gain, *gains) {
        const struct workload *own = gain->where->workload;
        if (gain->verdict != VERDICT_SLOWER)
            continue;
        reversal.scope = reversal.count++ ? widened(reversal.scope, own)
                                          : (struct scope){own->family, own->size, own->size};
        if (!names_have(&reversal.families, own->family))
            PUSH(reversal.families, own->family);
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
