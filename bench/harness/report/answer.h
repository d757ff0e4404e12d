/* The answer, with which a run ends and its report begins: each variant's throughput, what each
 * choice gains, and the finding. It is the same for every kind of problem. */
#ifndef BENCH_HARNESS_REPORT_ANSWER_H
#define BENCH_HARNESS_REPORT_ANSWER_H

#include "bench/harness/analysis/answer.h"
#include "bench/harness/report/page.h"

/* In answer.c. It writes nothing if no call was timed. */
void answer_put(const struct page *page, const struct study *study);

/* A copy that has only the families and ranks that the answer shows. */
struct study answer_narrow(const struct study *study);

/* The variants that the answer shows on a workload, fastest first. Among very many, those are the
 * factorial, the baseline, the optimised variant and the user's solutions. */
struct results answer_results(const struct ranking *ranking);

/* In answer_tables.c. Each has a column for each of the workloads. */
struct table answer_table(struct selection columns, const char *corner); /* its header alone */
void answer_put_throughput(const struct page *page, struct selection columns, struct results rows);
void answer_put_gains(const struct page *page, struct selection columns,
                      const struct answer_rows *rows);
void answer_put_speedups(const struct page *page, struct selection columns, struct results rows);

/* The variants of all these workloads, one for each name, with the fastest on average first. */
struct results answer_rows_of(struct selection columns);

/* In answer_findings.c: sentences on these workloads, or "" if there is nothing to say. */
struct statement finding_on_choices(const struct study *study, const struct answer_rows *rows,
                                    struct selection columns);
const char *finding_on_algorithm(struct selection columns);
const char *finding_on_precision(const struct answer_rows *rows, struct selection columns);

/* "a linear index is 1.2 to 2.3 times as fast as a 2D index", over these gains of one answer. */
const char *finding_on_gains(const struct answer *answer, const struct comparisons *gains);

#endif
