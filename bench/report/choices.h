/* Each choice in the report: the lines of C that differ, and what they cost. */
#ifndef BENCH_REPORT_CHOICES_H
#define BENCH_REPORT_CHOICES_H

#include "bench/analysis/study.h"
#include "bench/report/page.h"

bool choices_put(const struct page *page, const struct study *study, struct error *error);

#endif
