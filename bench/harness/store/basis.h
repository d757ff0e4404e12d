/* Whether a workload's times are the best of their replays or the mean. The best leaves out what
 * the machine added, but is true only of code that does the same in every replay. */
#ifndef BENCH_HARNESS_STORE_BASIS_H
#define BENCH_HARNESS_STORE_BASIS_H

#include "bench/harness/store/run.h"

enum basis_kind {
    BASIS_BEST,

    /* The mean, because of one contender. */
    BASIS_PARALLEL, /* it starts threads or processes; which one does is not stored */
    BASIS_RUNTIME,
    BASIS_SLEEPS,
    BASIS_VARIES /* its replays differ more than the machine explains */
};

struct basis {
    enum basis_kind kind;
    const struct plan_variant *variant; /* that contender, or NULL */
};

/* From all the timings that the run has of the workload. */
struct basis basis_of(const struct run *run, size_t workload);

/* Adds a round's timings to the run. They and the workload's earlier ones get the times of the
 * basis that they have together. If that changes an earlier one, `*is_stale` is set, and the caller
 * is to rewrite the table's file. */
bool basis_append(struct run *run, size_t workload, struct rows *rows, bool *is_stale,
                  struct error *error);

#endif
