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
struct statement finding_user(const struct problem_study *problem, const struct ranking *headline,
                              const struct plan_variant *user);
struct statement finding_growth(const struct problem_study *problem,
                                const struct ranking *headline);
struct statement finding_density(struct selection sweep);
struct statement finding_process(const struct ranking *ranking);

/* In findings_effects.c. */
const char *finding_main_choice(const struct answers *answers);
struct statement finding_choice(const struct answer *answer); /* of one problem */
void findings_put_interactions(const struct page *page, const struct ranking *headline);

#endif
