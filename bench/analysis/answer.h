/* What one choice buys on one problem, and where that changes. */
#ifndef BENCH_ANALYSIS_ANSWER_H
#define BENCH_ANALYSIS_ANSWER_H

#include "bench/analysis/effect.h"
#include "bench/analysis/selection.h"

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

struct answer answer_at(const struct study *study, const struct plan_factor *factor, size_t level);

/* At the level that is ahead. */
struct answer answer_of(const struct study *study, const struct plan_factor *factor);

/* The largest first, and each at the level that is ahead over the problems together. If asked, the
 * optimised variants against the baselines count as a choice too. */
struct answer_rows answers_of(const struct study *study, bool with_algorithm);

/* The narrowest plain description of some workloads. What is NULL or 0 narrows nothing. */
struct scope {
    const char *family;
    int64_t least_size, greatest_size;
};

/* The workloads on which the other level is resolved to be faster. */
struct reversal {
    size_t count;
    struct names families;
    struct scope scope;
    size_t in_scope;                /* workloads that it holds, reversed or not */
    const struct comparison *worst; /* NULL if there is none */
    double bytes_below,
        least_bytes; /* of an input: just below the scope's sizes, and at their start */
};

struct reversal reversal_of(const struct comparisons *gains);

#endif
