/* What each choice gains, on each problem. */
#ifndef BENCH_HARNESS_ANALYSIS_ANSWER_H
#define BENCH_HARNESS_ANALYSIS_ANSWER_H

#include "bench/harness/analysis/effect.h"
#include "bench/harness/analysis/study.h"

/* One choice on one problem. */
struct answer {
    const struct plan_factor *factor;
    size_t level;                  /* of the factor: the one whose speed-up is given */
    struct comparisons by_size;    /* on the headline's family */
    struct comparisons everywhere; /* on each workload on which it was timed */
};

/* One choice on every problem that timed it. All use the level that is faster on average. */
struct answers {
    VECTOR_OF(struct answer);
};

struct answer_rows {
    VECTOR_OF(struct answers);
};

/* Rows are sorted by gain. The main choices are those of the factorial (the variants that cover
 * every mix of some choices), or all choices if the run has no factorial. */
struct study_answers {
    struct answer_rows main, further;
    bool has_factorial; /* enough of a factorial was timed to base the answer on it */
};

struct study_answers answers_of(const struct study *study);

/* NULL if the problem has not timed the choice. */
const struct answer *answer_on(const struct answers *row, const char *problem);

/* The level of this choice that every table and figure names first. */
size_t answers_level_ahead(const struct study_answers *answers, const struct plan_factor *factor);

/* The choice's speed-up on one workload. It has no samples if it was not timed there. */
struct comparison answers_gain(const struct answers *row, const struct ranking *where);

/* The choice that clearly gains more than any other on most of these workloads, or NULL. */
const struct answers *answers_find_largest(const struct answer_rows *rows, struct selection where);

#endif
