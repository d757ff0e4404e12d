/* What one choice buys over all workloads, and where that changes. */
#ifndef BENCH_ANALYSIS_ANSWER_H
#define BENCH_ANALYSIS_ANSWER_H

#include "bench/analysis/effect.h"
#include "bench/analysis/selection.h"

struct answer {
    size_t level;           /* the one that is ahead on average */
    struct comparison gain; /* of that level. Its parts are the workloads on which it was timed. */
    double least, most;     /* of their speed-ups */
};

struct answers {
    VECTOR_OF(struct answer);
};

/* For each choice that was timed, over every problem that has it; the largest first. */
struct answers answers_of(const struct study *study);

/* The same for one problem's factor. */
struct answer answer_of(const struct study *study, const struct plan_factor *factor);

/* The same for the optimised variants against the baselines, as if that were a choice. */
struct answer answer_on_algorithm(const struct study *study);

/* The narrowest plain description of some workloads. What is NULL or 0 narrows nothing. */
struct scope {
    const char *problem, *family;
    int64_t least_size, greatest_size;
};

/* The workloads on which the other level is resolved to be faster. */
struct reversal {
    const char *problem; /* on which it is so as a whole, or NULL */
    size_t count;
    struct scope scope;
    size_t in_scope;                /* workloads that it holds, reversed or not */
    const struct comparison *worst; /* NULL if there is none */
    double bytes_below,
        least_bytes; /* of an input: just below the scope's sizes, and at their start */
};

struct reversal reversal_of(const struct comparisons *gains);

#endif
