/* Studies side by side: the builds of one run, or several runs. */
#ifndef BENCH_REPORT_SIDES_H
#define BENCH_REPORT_SIDES_H

#include "bench/analysis/contrast.h"
#include "bench/report/gnuplot.h"
#include "bench/report/page.h"

struct sides {
    struct studies studies;
    struct names names; /* of the runs; none for the builds of one run */
};

/* Its build; for a run, also its name and CPU. */
const char *sides_label(const struct sides *sides, size_t side);

/* Which findings hold on every side, and which do not. */
void sides_put_findings(const struct page *page, const struct sides *sides,
                        const struct contrasts *contrasts);

void sides_put_table(const struct page *page, const struct sides *sides,
                     const struct contrasts *contrasts);

/* The same as a figure, with how to read it. */
void sides_put_figure(const struct page *page, const struct sides *sides,
                      const struct contrasts *contrasts, struct plotter *plotter);

/* For builds: how fast each one's code is against the first's. `all` has a row for every variant.
 */
void sides_put_speeds(const struct page *page, const struct sides *sides, bool all);

/* In sides_runs.c: how runs differ in machine, compiler and plan, and what each must warn of. */
void sides_put_differences(const struct page *page, const struct sides *sides);
void sides_put_warnings(const struct page *page, const struct sides *sides);

#endif
