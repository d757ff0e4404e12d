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

/* A sentence on how `result` compares with `base`, which may be NULL. */
const char *finding_against(const struct ranking *ranking, const struct result *result,
                            const struct result *base);

/* In findings_winner.c: over all workloads. */
struct statement finding_winner(const struct problem_study *problem,
                                const struct ranking *headline);

/* In findings_effects.c. */

/* "tree is 1.30x (1.25 to 1.34) as fast as sorted", or why nothing can be said. The effect is the
 * speed-up of this level. */
const char *finding_outcome(struct comparison effect, size_t level);

/* Which choice matters most on each problem, the algorithm apart. */
const char *finding_main_choices(const struct study *study);

void findings_put_interactions(const struct page *page, const struct ranking *headline);

#endif
