/* The data behind each figure. Each function returns the names of the files that it drew: none if
 * the run lacks the data or the plotter has failed. */
#ifndef BENCH_HARNESS_REPORT_FIGURES_H
#define BENCH_HARNESS_REPORT_FIGURES_H

#include "bench/harness/analysis/answer.h"
#include "bench/harness/report/gnuplot.h"

/* A bar for each variant. They are coloured by the choice that gains most, if there are `choices`.
 */
struct names figure_ranking(struct plotter *plotter, const struct ranking *ranking,
                            const struct answer_rows *choices);

/* Throughput against size, on the family of this workload. */
struct names figure_size(struct plotter *plotter, const struct problem_study *problem,
                         const struct ranking *member, const char *suffix);

/* A panel for each choice, with its gain against size on each problem. */
struct names figure_choices(struct plotter *plotter, const struct answer_rows *rows,
                            const char *suffix);

#define SERIES_COLUMNS "label\tx\ty\tlow\thigh"

struct series {
    struct figure *figure;
    struct selection points;
    const struct ranking *guide; /* the point that chooses the lines, and orders the key */
    bool by_density;             /* and not by size */
};

/* A named line for each of a few variants. */
void figure_add_series(const struct series *series);

#endif
