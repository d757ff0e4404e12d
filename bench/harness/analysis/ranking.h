/* What was measured on one workload in one build, and what may be asked of it. */
#ifndef BENCH_HARNESS_ANALYSIS_RANKING_H
#define BENCH_HARNESS_ANALYSIS_RANKING_H

#include "bench/harness/analysis/estimate.h"
#include "bench/harness/analysis/hooks.h"
#include "bench/harness/store/schema.h"

/* One variant on one workload. An estimate has no samples where nothing was measured. */
struct result {
    const struct plan_variant *variant;
    const struct row *
        *timings;   /* by round, NULL where one is missing; NULL if it was never timed */
    double *log_ns; /* the same for their times, as ranking_logs gives them */
    struct estimate ns_per_call;
    struct estimate speedup; /* over the baseline */
    size_t rank;             /* from 1; 0 for the control and the yardstick */
    size_t group[2];         /* the range of ranks that it cannot be told apart from */
    struct estimate process_seconds;
    const struct row *count, *hardware; /* or NULL */
    const struct row *memory;           /* or NULL */
    struct rows metrics;                /* each with its name as its text */
    const char *stop;                   /* or NULL */
};

struct results {
    VECTOR_OF(const struct result *);
};

/* NAN if it has none of this name. */
double result_metric(const struct result *result, const char *name);

/* All variants on one workload. */
struct ranking {
    const struct plan *plan;
    const struct plan_build *build;
    const struct machine *machine;
    const struct terms *terms; /* of its problem */
    const struct report_hooks *hooks;
    const struct workload *workload;
    const struct row *survey;        /* or NULL */
    VECTOR(struct result) results;   /* one for each of the run's variants, in their order */
    const struct result *base;       /* the baseline's result, even if it was not timed here */
    struct results timed, processes; /* those with each kind of time, fastest first */
    struct results ranked;           /* the timed ones that have a rank */
    double noise_floor;              /* a ratio of at least 1 */
};

/* `variant` is one of the run's. */
const struct result *ranking_result(const struct ranking *ranking,
                                    const struct plan_variant *variant);

/* The first timed result with this role, which is the fastest, or NULL. */
const struct result *ranking_find_role(const struct ranking *ranking, enum role role);

/* The variant in this place, from 1, or NULL. */
const struct result *ranking_find_rank(const struct ranking *ranking, size_t rank);

/* Whether the report shows the variant. The CSV files have every variant. */
bool ranking_shows(const struct ranking *ranking, const struct plan_variant *variant);

/* ranking_logs gives a column of the timings as one logarithm a round, or NULL if the result was
 * never timed. ranking_mean gives the mean that they stand for. Missing values are NAN. */
double *ranking_logs(const struct ranking *ranking, const struct result *result, size_t column);
double ranking_mean(const struct ranking *ranking, const struct result *result, size_t column);

/* The plain mean of a column that may hold zeros; NAN if it is empty. */
double ranking_average(const struct ranking *ranking, const struct result *result, size_t column);

/* Units of work per second. */
struct estimate ranking_throughput(const struct ranking *ranking, const struct result *result);

/* Whether both hold inputs of one family, or of one file. */
bool rankings_share_family(const struct ranking *a, const struct ranking *b);

/* The median half-width of the speed-ups' intervals, as a ratio of at least 1; NAN without any. */
double ranking_half_width(const struct ranking *ranking);

/* Whether there is too much noise for differences of a few percent to be resolved. */
bool ranking_is_noisy(const struct ranking *ranking);

#endif
