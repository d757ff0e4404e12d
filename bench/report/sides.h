/* Studies side by side: the builds of one run, or several runs. */
#ifndef BENCH_REPORT_SIDES_H
#define BENCH_REPORT_SIDES_H

#include "bench/analysis/sides.h"
#include "bench/report/gnuplot.h"
#include "bench/report/page.h"

struct sides {
    struct studies studies;
    struct names names;    /* of the runs; none for the builds of one run */
    struct side_rows rows; /* none with a single side */
};

struct sides sides_of_builds(const struct run *run);

/* Its build; for a run, also its name and CPU. */
const char *sides_label(const struct sides *sides, size_t side);

/* Which findings hold on every side, and which do not. */
void sides_put_findings(const struct page *page, const struct sides *sides, bool with_effects);

/* The findings, a figure and a table. */
void sides_put(const struct page *page, const struct sides *sides, struct plotter *plotter);

/* For builds: how fast each one's code is against the first's. `all` has a row for every variant.
 */
void sides_put_speeds(const struct page *page, const struct sides *sides, bool all);

#endif
