#include "bench/analysis/answer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/support/names.h"

static void favour_first_level(struct estimate *speedup, enum verdict *verdict) {
    *speedup = estimate_inverse(*speedup);
    if (verdict_is_resolved(*verdict))
        *verdict = *verdict == VERDICT_FASTER ? VERDICT_SLOWER : VERDICT_FASTER;
}

static struct answer answer_over(const struct study *study, const struct factors *factors) {
    struct answer answer = {.factor = factors->count ? factors->items[0] : NULL, .least = INFINITY};
    struct showings showings = {0};
    FOR_EACH (problem, study->problems) {
        const struct selection all = selection_main(problem);
        FOR_EACH (ranking, all)
            FOR_EACH (factor, *factors) {
                const struct effect effect = effect_of(*ranking, *factor);
                if (!effect.speedup.samples)
                    continue;
                PUSH(showings, (struct showing){*ranking, *factor});
                PUSH(answer.gains, (struct gain){*ranking, *factor, effect.speedup, effect.verdict,
                                                 effect.changes_sign});
            }
    }
    answer.speedup = effect_over(&showings, &answer.noise_floor);
    answer.verdict = estimate_verdict(answer.speedup, answer.noise_floor);
    answer.level = !(answer.speedup.value < 1);
    if (answer.level == 0)
        favour_first_level(&answer.speedup, &answer.verdict);
    for (size_t index = 0; index < answer.gains.count; index++) {
        struct gain *gain = &answer.gains.items[index];
        if (answer.level == 0)
            favour_first_level(&gain->speedup, &gain->verdict);
        answer.least = fmin(answer.least, gain->speedup.value);
        answer.most = fmax(answer.most, gain->speedup.value);
    }
    return answer;
}

struct answer answer_of(const struct study *study, const struct plan_factor *factor) {
    return answer_over(study, &(struct factors){.items = &factor, .count = 1});
}

static int by_size(const void *left, const void *right) {
    const struct answer *a = left, *b = right;
    if (a->speedup.value != b->speedup.value)
        return a->speedup.value > b->speedup.value ? -1 : 1;
    return (a->factor > b->factor) - (a->factor < b->factor);
}

struct answers answers_of(const struct study *study) {
    struct answers answers = {0};
    FOR_EACH (factor, study->plan->factors) {
        struct factors alike = {0};
        FOR_EACH (other, study->plan->factors)
            if (strcmp(other->words.name, factor->words.name) == 0)
                PUSH(alike, other);
        if (alike.count == 0 || alike.items[0] != factor)
            continue;
        const struct answer answer = answer_over(study, &alike);
        if (answer.speedup.samples)
            PUSH(answers, answer);
    }
    if (answers.count)
        qsort(answers.items, answers.count, sizeof *answers.items, by_size);
    return answers;
}

struct answer answer_on_algorithm(const struct study *study) {
    const struct plan *plan = study->plan;
    struct plan_factor *factor = arena_allocate(1, sizeof *factor);
    factor->words =
        (struct factor){.name = "algorithm",
                        .levels = {"editorial", "tuned"},
                        .words = {"the textbook (editorial)", "a better algorithm (tuned)"}};
    FOR_EACH (textbook, plan->variants)
        FOR_EACH (tuned, plan->variants)
            if (textbook->role == ROLE_BASELINE && tuned->role == ROLE_TUNED &&
                strcmp(textbook->problem, tuned->problem) == 0)
                PUSH(factor->pairs, (struct pair){{(size_t)(textbook - plan->variants.items),
                                                   (size_t)(tuned - plan->variants.items)}});
    return answer_of(study, factor);
}

static bool is_sparse(const struct ranking *ranking) {
    return 100 * ranking_survey(ranking, SURVEY_STATES) < SPARSE_PERCENT * ranking->workload->units;
}

struct answer answer_narrowed(const struct answer *answer, bool sparse) {
    struct answer part = *answer;
    memset(&part.gains, 0, sizeof part.gains);
    FOR_EACH (gain, answer->gains)
        if (is_sparse(gain->where) == sparse)
            PUSH(part.gains, *gain);
    return part;
}

static bool agrees(const char *wanted, const char *name) {
    return !wanted || strcmp(wanted, name) == 0;
}

static bool holds(struct scope scope, const struct workload *workload) {
    return agrees(scope.problem, workload->problem) && agrees(scope.family, workload->family) &&
           workload->size >= scope.least_size &&
           (!scope.greatest_size || workload->size <= scope.greatest_size);
}

static size_t count_within(const struct answer *answer, struct scope scope) {
    size_t count = 0;
    FOR_EACH (gain, answer->gains)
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

static struct scope wider_if_same(const struct answer *answer, struct scope scope,
                                  struct scope wider) {
    return count_within(answer, wider) == count_within(answer, scope) ? wider : scope;
}

/* Drops each part that lets no further workload in, but keeps a single size whole. */
static struct scope plainest(const struct answer *answer, struct scope scope) {
    const struct scope narrow = scope;
    scope = wider_if_same(answer, scope,
                          (struct scope){scope.problem, scope.family, scope.least_size, 0});
    scope = wider_if_same(answer, scope,
                          (struct scope){scope.problem, scope.family, 0, scope.greatest_size});
    scope = wider_if_same(
        answer, scope, (struct scope){scope.problem, NULL, scope.least_size, scope.greatest_size});
    scope = wider_if_same(
        answer, scope, (struct scope){NULL, scope.family, scope.least_size, scope.greatest_size});
    if (scope.greatest_size && narrow.least_size == narrow.greatest_size)
        scope.least_size = narrow.least_size;
    return scope;
}

/* A problem on which, as a whole, the other level is resolved to be faster. */
static const char *reversed_problem(const struct answer *answer) {
    struct names tried = {0};
    FOR_EACH (gain, answer->gains) {
        const char *problem = gain->where->workload->problem;
        if (names_have(&tried, problem))
            continue;
        PUSH(tried, problem);
        struct showings showings = {0};
        FOR_EACH (other, answer->gains)
            if (strcmp(other->where->workload->problem, problem) == 0)
                PUSH(showings, (struct showing){other->where, other->factor});
        double noise_floor = 1;
        const struct estimate speedup = effect_over(&showings, &noise_floor);
        if (estimate_verdict(speedup, noise_floor) ==
            (answer->level ? VERDICT_SLOWER : VERDICT_FASTER))
            return problem;
    }
    return NULL;
}

struct reversal answer_reversal(const struct answer *answer) {
    struct reversal reversal = {.problem = reversed_problem(answer)};
    FOR_EACH (gain, answer->gains) {
        const struct workload *own = gain->where->workload;
        if (gain->verdict != VERDICT_SLOWER)
            continue;
        reversal.scope = reversal.count++
                             ? widened(reversal.scope, own)
                             : (struct scope){own->problem, own->family, own->size, own->size};
        if (!reversal.worst || gain->speedup.value < reversal.worst->speedup.value)
            reversal.worst = gain;
    }
    reversal.scope = plainest(answer, reversal.scope);
    reversal.in_scope = count_within(answer, reversal.scope);
    FOR_EACH (gain, answer->gains) {
        const int64_t size = gain->where->workload->size;
        if (size < reversal.scope.least_size && size > reversal.size_below)
            reversal.size_below = size;
    }
    return reversal;
}
