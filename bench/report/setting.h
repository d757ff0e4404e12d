/* The end of the report: where the run was measured, and how. */
#ifndef BENCH_REPORT_SETTING_H
#define BENCH_REPORT_SETTING_H

#include "bench/analysis/study.h"
#include "bench/report/page.h"

void setting_put_machine(const struct page *page, const struct run *run);
void setting_put_method(const struct page *page, const struct study *study);

#endif
