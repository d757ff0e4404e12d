/* The parts of the puzzles' report hooks, which report.c gathers. */
#ifndef BENCH_PUZZLES_REPORT_H
#define BENCH_PUZZLES_REPORT_H

#include "bench/harness/report/sections.h"

/* cli/suites.c adds the judge's two hooks for solutions. */
extern const struct report_hooks puzzle_report;

/* In report_choices.c: for each choice, the lines of C that differ, and what they cost. */
bool choices_put(const struct page *page, const struct study *study, struct error *error);

/* In report_chapter.c: one puzzle's part. */
struct chapter {
    const struct page *page;
    const struct study *study;
    const struct problem_study *problem;
    struct plotter *plotter;
};

void chapter_put(const struct chapter *chapter);

/* The part of a chapter that the terminal shows, if the run has no report. */
void chapter_put_in_terminal(const struct page *page, const struct study *study,
                             const struct problem_study *problem);

/* "3", or "3–6" for a variant that cannot be told apart from others. "" if it has no rank. */
const char *words_rank(const struct result *result);

/* As ranking_find_role, but returns NULL for the baseline, which a table shows anyway. */
const struct result *ranking_find_beside_base(const struct ranking *ranking, enum role role);

/* The states that the plain search expands for each cell, or NAN without a survey. */
double states_per_cell(const struct ranking *ranking);

/* In picture.c: a small board of each family in the run, with its best path. This comes from the
 * program, not from the run, so a family that the program does not know is left out. */
void picture_put(const struct chapter *chapter);

/* In report_density.c: every sweep with its figure, or the headline's as a table. */
void density_put(const struct chapter *chapter);
void density_put_table(const struct page *page, const struct problem_study *problem);

#endif
