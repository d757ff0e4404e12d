/* Which variants and workloads a figure shows when it cannot hold them all. Each function keeps
 * the order, and puts a note below the figure if it leaves something out. */
#ifndef BENCH_REPORT_SHORTLIST_H
#define BENCH_REPORT_SHORTLIST_H

#include "bench/analysis/selection.h"
#include "bench/report/gnuplot.h"

/* The ranking's base, the optimised variant and the yardstick; then the user's solutions, and then
 * the others, each spread from the first to the last. */
struct results shortlist_results(struct figure *figure, const struct results *given,
                                 const struct ranking *ranking, size_t most);

/* Those that `vital` has, and then others, spread from the first to the last. */
struct selection shortlist_workloads(struct figure *figure, struct selection all,
                                     struct selection vital, size_t most);

/* The label of a variant, in the colour of its role. */
double shortlist_label(struct figure *figure, const struct plan_variant *variant);

#endif
