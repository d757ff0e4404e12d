/* A workload's basis says whether its times are the best of their replays or the mean. The best
 * time leaves out the machine's noise, but suits only code whose replays all do the same work. */
#ifndef BENCH_HARNESS_STORE_BASIS_H
#define BENCH_HARNESS_STORE_BASIS_H

#include "bench/harness/store/run.h"

enum basis_kind {
    BASIS_BEST,

    /* The other kinds use the mean, because of what one contender does. */
    BASIS_PARALLEL, /* it starts threads or processes; which one does is not stored */
    BASIS_RUNTIME,
    BASIS_SLEEPS,
    BASIS_VARIES /* its replays differ more than the machine explains */
};

struct basis {
    enum basis_kind kind;
    const struct plan_variant *variant; /* the contender that is the cause, or NULL */
};

/* Decides the basis from all timings that the run has of the workload. */
struct basis basis_of(const struct run *run, size_t workload);

/* Adds a round's timings to the run, decides the workload's basis anew, and applies it to all of
 * the workload's rows. If an earlier row changes, sets `*is_stale`: the caller must rewrite the
 * file. */
bool basis_append(struct run *run, size_t workload, struct rows *rows, bool *is_stale,
                  struct error *error);

#endif
