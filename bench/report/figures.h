/* The data behind each figure. Each function returns the name of the file that it drew, or NULL if
 * the run lacks the data or the gallery has failed. */
#ifndef BENCH_REPORT_FIGURES_H
#define BENCH_REPORT_FIGURES_H

#include "bench/analysis/selection.h"
#include "bench/report/gnuplot.h"

const char *figure_ranking(struct gallery *gallery, const struct standings *standings,
                           const char *suffix);
const char *figure_process(struct gallery *gallery, const struct standings *standings);
const char *figure_memory(struct gallery *gallery, const struct standings *standings);
const char *figure_size(struct gallery *gallery, struct selection curve);
const char *figure_density(struct gallery *gallery, struct selection sweep, const char *suffix);
const char *figure_families(struct gallery *gallery, const struct puzzle_study *puzzle,
                            const struct standings *headline);
const char *figure_effects(struct gallery *gallery, const struct puzzle_study *puzzle);
const char *figure_effects_by_size(struct gallery *gallery, const struct puzzle_study *puzzle,
                                   const struct standings *headline, const struct machine *machine);

#endif
