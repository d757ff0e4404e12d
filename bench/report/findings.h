/* Sentences generated from the data. None names a winner that its verdict does not support. */
#ifndef BENCH_REPORT_FINDINGS_H
#define BENCH_REPORT_FINDINGS_H

#include "bench/analysis/answer.h"
#include "bench/report/page.h"

/* `headline` is a timed workload of the problem. A statement is empty if there is nothing to say.
 */

/* In findings_speed.c. */
struct statement finding_fastest(const struct problem_study *problem,
                                 const struct ranking *headline);

struct statement finding_growth(const struct problem_study *problem,
                                const struct ranking *headline);

/* A sentence on how `result` compares with `base`, which may be NULL. */
const char *finding_against(const struct ranking *ranking, const struct result *result,
                            const struct result *base);

/* In findings_effects.c. */
const char *finding_main_choice(const struct study *study, const struct answers *answers);
struct statement finding_choice(const struct answer *answer); /* of one problem */
void findings_put_interactions(const struct page *page, const struct ranking *headline);

#endif
