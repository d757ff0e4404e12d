/* What one choice buys on one problem. */
#ifndef BENCH_ANALYSIS_ANSWER_H
#define BENCH_ANALYSIS_ANSWER_H

#include "bench/analysis/effect.h"
#include "bench/analysis/study.h"

struct answer {
    size_t level;           /* of the factor: the one whose speed-up is given */
    struct comparison gain; /* over the standard workloads, or over all if it has none of those */
    struct comparisons everywhere; /* on each workload on which it was timed */
};

/* One choice on each problem that has timed it, all at one level. */
struct answers {
    VECTOR_OF(struct answer);
};

struct answer_rows {
    VECTOR_OF(struct answers);
};

/* At the level that is ahead. */
struct answer answer_of(const struct study *study, const struct plan_factor *factor);

/* The largest first, and each at the level that is ahead over the problems together. If asked, the
 * optimised variants against the baselines count as a choice too. */
struct answer_rows answers_of(const struct study *study, bool with_algorithm);

/* NULL if the problem has not timed the choice. */
const struct answer *answer_on(const struct answers *row, const struct problem_study *problem);

#endif
