/* Which solvers and workloads a figure shows when it cannot hold them all. Each function keeps
 * the order, and puts a note below the figure if it leaves something out. */
#ifndef BENCH_REPORT_TELLING_H
#define BENCH_REPORT_TELLING_H

#include "bench/analysis/selection.h"
#include "bench/report/gnuplot.h"

struct results {
    VECTOR_OF(const struct result *);
};

/* The baseline, `tuned` and the yardstick; then the user's solvers, and then the others, each
 * spread from the first to the last. */
struct results telling_results(struct figure *figure, const struct results *all,
                               const struct result *base, size_t most);

/* Those that `vital` has, and then others, spread from the first to the last. */
struct selection telling_workloads(struct figure *figure, struct selection all,
                                   struct selection vital, size_t most);

/* The label of a solver, in the colour of its role. */
double telling_label(struct figure *figure, const struct plan_variant *variant);

#endif
