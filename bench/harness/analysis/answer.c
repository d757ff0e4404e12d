#include "bench/harness/analysis/answer.h"

#include <math.h>

/* A choice's levels are swapped only if the second loses by more than this, and not for noise. */
static const double least_turn = 1.01;

static struct comparisons gains_on(struct selection workloads, const struct plan_factor *factor,
                                   size_t level) {
    struct comparisons gains = {0};
    FOR_EACH (ranking, workloads) {
        const struct comparison gain = effect_of_level(*ranking, factor, level);
        if (gain.timed)
            PUSH(gains, gain);
    }
    return gains;
}

static struct answer answer_at(const struct problem_study *problem,
                               const struct plan_factor *factor, size_t level) {
    return (struct answer){factor, level,
                           gains_on(selection_curve(problem, problem->headline), factor, level),
                           gains_on(problem->main, factor, level)};
}

const struct answer *answer_on(const struct answers *row, const char *problem) {
    FOR_EACH (answer, *row)
        if (strcmp(answer->factor->problem, problem) == 0)
            return answer;
    return NULL;
}

struct comparison answers_gain(const struct answers *row, const struct ranking *where) {
    const struct answer *answer = answer_on(row, where->workload->problem);
    return answer ? effect_of_level(where, answer->factor, answer->level) : (struct comparison){0};
}

static double mean_log_gain(const struct answers *row) {
    double sum = 0, count = 0;
    FOR_EACH (answer, *row)
        FOR_EACH (gain, answer->by_size) {
            sum += log(gain->speedup.value);
            count++;
        }
    return count > 0 ? sum / count : 0;
}

static int by_gain(const void *left, const void *right) {
    const struct answers *one = left, *other = right;
    const double gap = fabs(mean_log_gain(other)) - fabs(mean_log_gain(one));
    return gap != 0 ? (gap > 0) - (gap < 0)
                    : strcmp(one->items->factor->words.name, other->items->factor->words.name);
}

/* Returns an empty row unless `first` is the plan's first timed factor with these two levels. */
static struct answers row_of(const struct study *study, const struct plan_factor *first,
                             size_t level) {
    struct answers row = {0};
    FOR_EACH (factor, study->plan->factors)
        FOR_EACH (problem, study->problems)
            if (problem->headline && factors_are_alike(factor, first) &&
                effect_is_listed(problem->headline, factor))
                PUSH(row, answer_at(problem, factor, level));
    return row.count && row.items->factor == first ? row : (struct answers){0};
}

static bool is_factorial(const struct plan *plan, const struct plan_factor *factor) {
    const size_t *pair = factor->pairs.items->variants;
    return plan->variants.items[pair[0]].role == ROLE_FACTORIAL &&
           plan->variants.items[pair[1]].role == ROLE_FACTORIAL;
}

static bool spans_several_pairs(const struct answer_rows *rows) {
    FOR_EACH (row, *rows)
        if (row->items->by_size.count && row->items->by_size.items->timed > 1 &&
            row->items->by_size.items->variant->role == ROLE_FACTORIAL)
            return true;
    return false;
}

struct study_answers answers_of(const struct study *study) {
    struct study_answers answers = {0};
    FOR_EACH (factor, study->plan->factors) {
        const struct answers row = row_of(study, factor, 1);
        struct answer_rows *rows =
            row.count && is_factorial(study->plan, factor) ? &answers.main : &answers.further;
        if (row.count)
            PUSH(*rows, mean_log_gain(&row) < -log(least_turn) ? row_of(study, factor, 0) : row);
    }
    SORT(answers.main, by_gain);
    SORT(answers.further, by_gain);
    answers.has_factorial = spans_several_pairs(&answers.main);
    return answers.main.count ? answers : (struct study_answers){.main = answers.further};
}

size_t answers_level_ahead(const struct study_answers *answers, const struct plan_factor *factor) {
    const struct answer_rows both[] = {answers->main, answers->further};
    for (size_t index = 0; index < COUNT_OF(both); index++)
        FOR_EACH (row, both[index])
            if (factors_are_alike(row->items->factor, factor))
                return row->items->level;
    return 1;
}

static bool is_largest(const struct answer_rows *rows, const struct answers *row,
                       const struct ranking *where) {
    const struct comparison gain = answers_gain(row, where);
    bool is_clear = gain.verdict == VERDICT_FASTER;
    FOR_EACH (other, *rows) {
        const struct estimate rival = answers_gain(other, where).speedup;
        is_clear &= other == row || !rival.samples || gain.speedup.low > estimate_reach(rival);
    }
    return is_clear;
}

const struct answers *answers_find_largest(const struct answer_rows *rows, struct selection where) {
    FOR_EACH (row, *rows) {
        size_t wins = 0;
        FOR_EACH (ranking, where)
            wins += is_largest(rows, row, *ranking);
        if (2 * wins > where.count)
            return row;
    }
    return NULL;
}
