/* The data behind each figure. Each function returns the names of the files that it drew: none if
 * the run lacks the data or the gallery has failed. */
#ifndef BENCH_REPORT_FIGURES_H
#define BENCH_REPORT_FIGURES_H

#include "bench/analysis/answer.h"
#include "bench/report/gnuplot.h"

/* In figures_rows.c: a row for each solver. */
struct names figure_ranking(struct gallery *gallery, const struct standings *standings,
                            const char *suffix);
struct names figure_process(struct gallery *gallery, const struct standings *standings);
struct names figure_families(struct gallery *gallery, const struct problem_study *puzzle,
                             const struct standings *headline);

/* In figures_series.c: a line or a point for each solver. */
struct names figure_memory(struct gallery *gallery, const struct standings *standings);
struct names figure_size(struct gallery *gallery, const struct problem_study *puzzle,
                         const struct standings *headline);
struct names figure_density(struct gallery *gallery, struct selection sweep, const char *suffix);

/* In figures_effects.c: the choices. The first `algorithms` answers get an axis of their own. */
struct names figure_answer(struct gallery *gallery, const struct answers *answers,
                           size_t algorithms);
struct names figure_effects(struct gallery *gallery, const struct problem_study *puzzle);
struct names figure_effects_by_size(struct gallery *gallery, const struct problem_study *puzzle,
                                    const struct standings *headline,
                                    const struct machine *machine);

#endif
