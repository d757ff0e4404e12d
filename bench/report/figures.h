/* The data behind each figure. Each function returns the names of the files that it drew: none if
 * the run lacks the data or the plotter has failed. */
#ifndef BENCH_REPORT_FIGURES_H
#define BENCH_REPORT_FIGURES_H

#include "bench/analysis/answer.h"
#include "bench/report/gnuplot.h"

/* In figures_variants.c: a row or a line for each variant. */
struct names figure_ranking(struct plotter *plotter, const struct ranking *ranking,
                            const char *suffix);
struct names figure_families(struct plotter *plotter, const struct problem_study *problem);
struct names figure_size(struct plotter *plotter, const struct problem_study *problem,
                         const struct ranking *member, const char *suffix);

#define SERIES_COLUMNS "label\tx\ty\tlow\thigh"

struct series {
    struct figure *figure;
    struct selection points;
    const struct ranking *guide; /* the point that orders the key, and tells which choice matters */
    bool by_density;             /* and not by size */
};

void figure_add_series(const struct series *series);

/* In figures_effects.c: the choices. */
struct names figure_answer(struct plotter *plotter, const struct answer_rows *rows);
struct names figure_effects_by_size(struct plotter *plotter, const struct problem_study *problem);

/* In shortlist.c: what a figure shows when it cannot hold all. Both keep the order, and put a note
 * below the figure if they leave something out. */

/* The ranking's base, the optimised variant and the yardstick; then the user's solutions, and then
 * the others, each spread from the first to the last. */
struct results shortlist_results(struct figure *figure, const struct results *given,
                                 const struct ranking *ranking, size_t most);

/* The headline, and then others, spread from the first to the last. */
struct selection shortlist_workloads(struct figure *figure, struct selection all,
                                     const struct ranking *headline, size_t most);

#endif
