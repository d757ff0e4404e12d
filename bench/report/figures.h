/* The data behind each figure. Each function returns the names of the files that it drew: none if
 * the run lacks the data or the plotter has failed. */
#ifndef BENCH_REPORT_FIGURES_H
#define BENCH_REPORT_FIGURES_H

#include "bench/analysis/answer.h"
#include "bench/report/gnuplot.h"

/* In figures_rows.c: a row for each variant. */
struct names figure_ranking(struct plotter *plotter, const struct ranking *ranking,
                            const char *suffix);

struct names figure_families(struct plotter *plotter, const struct problem_study *problem,
                             const struct ranking *headline);

/* In figures_series.c: a line for each variant. */

struct names figure_size(struct plotter *plotter, const struct problem_study *problem,
                         const struct ranking *headline, const char *suffix);

#define SERIES_COLUMNS "label\tx\ty\tlow\thigh"

struct series {
    struct figure *figure;
    struct selection points;
    const struct ranking *guide; /* the point that orders the key, and tells which choice matters */
    double (*x)(const struct ranking *point, const struct result *result); /* or NAN for none */
};

void figure_add_series(const struct series *series);

/* In figures_effects.c: the choices. */
struct names figure_answer(struct plotter *plotter, const struct answer_rows *rows);
struct names figure_effects_by_size(struct plotter *plotter, const struct problem_study *problem,
                                    const struct ranking *headline);

#endif
