/* What one choice buys over all workloads, and where that changes. */
#ifndef BENCH_ANALYSIS_ANSWER_H
#define BENCH_ANALYSIS_ANSWER_H

#include "bench/analysis/effect.h"
#include "bench/analysis/selection.h"

/* The speed-up of an answer's level over the other, on one workload. */
struct gain {
    const struct ranking *where;
    const struct plan_factor *factor;
    struct estimate speedup;
    enum verdict verdict;
    bool changes_sign; /* between layouts */
};

struct answer {
    const struct plan_factor *factor; /* of the first problem that has the choice */
    size_t level;                     /* the one that is ahead on average */
    struct estimate speedup;          /* its geometric mean over the workloads */
    double noise_floor;
    enum verdict verdict;
    double least, most; /* of the workloads' own speed-ups */
    struct {
        VECTOR_OF(struct gain);
    } gains; /* none if the choice was never timed */
};

struct answers {
    VECTOR_OF(struct answer);
};

/* For each choice that was timed, over every problem that has it; the largest first. */
struct answers answers_of(const struct study *study);

/* The same for one problem's factor. */
struct answer answer_of(const struct study *study, const struct plan_factor *factor);

/* The same for `tuned` against `editorial`, as if that were a choice. */
struct answer answer_on_algorithm(const struct study *study);

/* Where the plain search expands fewer states than this for each 100 cells, its time is mostly that
 * of setting up. */
enum { SPARSE_PERCENT = 5 };

/* The same answer, with the gains of those workloads alone, or of the others. */
struct answer answer_narrowed(const struct answer *answer, bool sparse);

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
    size_t in_scope;          /* workloads that it holds, reversed or not */
    const struct gain *worst; /* NULL if there is none */
    int64_t size_below;       /* the greatest that was timed below the scope, or 0 */
};

struct reversal answer_reversal(const struct answer *answer);

#endif
