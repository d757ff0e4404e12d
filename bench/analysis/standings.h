/* What was measured on one workload in one build, and what may be asked of it. */
#ifndef BENCH_ANALYSIS_STANDINGS_H
#define BENCH_ANALYSIS_STANDINGS_H

#include "bench/analysis/estimate.h"
#include "bench/results/schema.h"

/* One variant on one workload. An estimate has no samples where nothing was measured. */
struct result {
    const struct plan_variant *variant;
    double *log_ns; /* by round, NAN where one is missing; NULL if it was never timed */
    double *layout_log_ns[LAYOUT_COUNT]; /* the same in each layout */
    struct estimate ns_per_solve;
    struct estimate speedup; /* over the baseline */
    size_t rank;             /* among the solvers, from 1; 0 for the control and the yardstick */
    size_t group[2];         /* the first and last rank of those that it is not told apart from */
    struct estimate process_seconds;
    const struct row *count, *hardware; /* or NULL */
    const char *stop;                   /* or NULL */
};

/* All variants on one workload. */
struct standings {
    const struct plan *plan;
    const struct workload *workload;
    const struct row *survey; /* or NULL */
    uint32_t rounds;          /* planned: the length of each log_ns */
    struct result *results;   /* one for each of the run's variants, in their order */
    size_t result_count;
    const struct result *base; /* of the speed-ups: the baseline's, even if it was not timed here */
    struct result **timed;     /* fastest first */
    size_t timed_count, solver_count;
    size_t process_count; /* results with process times */
    double noise_floor;   /* a ratio of at least 1 */
};

/* How many times as fast `result` is as `base`, paired within rounds. Either may be NULL. */
struct estimate standings_speedup(const struct standings *standings, const struct result *result,
                                  const struct result *base);

/* `variant` is one of the run's. */
const struct result *standings_result(const struct standings *standings,
                                      const struct plan_variant *variant);

/* The first timed result with this role, which is the fastest, or NULL. */
const struct result *standings_find_role(const struct standings *standings, enum role role);

/* The solver in this place, from 1, or NULL. */
const struct result *standings_find_rank(const struct standings *standings, size_t rank);

/* A value of the survey, such as SURVEY_STATES; NAN without one. */
double standings_survey(const struct standings *standings, size_t value);

double standings_cells(const struct standings *standings);

/* Board cells per second. */
struct estimate standings_throughput(const struct standings *standings,
                                     const struct result *result);

/* Whether both hold boards of one family, or of one file. */
bool standings_share_family(const struct standings *a, const struct standings *b);

/* The median half-width of the speed-ups' intervals, as a ratio of at least 1; NAN without any. */
double standings_half_width(const struct standings *standings);

/* Whether there is too much noise for differences of a few percent to be resolved. */
bool standings_are_noisy(const struct standings *standings);

enum verdict standings_verdict(const struct standings *standings, struct estimate speedup);

/* The results with process times, fastest first; there are standings->process_count. */
const struct result **results_by_process_time(const struct standings *standings);

#endif
