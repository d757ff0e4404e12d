/* What a reader must know before trusting a run's numbers. */
#ifndef BENCH_REPORT_NOTICES_H
#define BENCH_REPORT_NOTICES_H

#include "bench/analysis/study.h"
#include "bench/report/page.h"

/* That the run is partial, skipped a measurement, has too few rounds, may have seen one layout, or
 * lacks the baseline or was noisy on a workload that is shown. */
void notices_put_warnings(const struct page *page, const struct study *study);

/* What the plan left out, and which workloads were not timed or are not typical. */
void notices_put_limits(const struct page *page, const struct study *study);

#endif
