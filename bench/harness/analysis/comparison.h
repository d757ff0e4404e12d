/* How much faster a second side is than a first, and the verdict on that. An effect, `ab`,
 * `compare` and runs side by side all come down to these. */
#ifndef BENCH_HARNESS_ANALYSIS_COMPARISON_H
#define BENCH_HARNESS_ANALYSIS_COMPARISON_H

#include "bench/harness/analysis/ranking.h"

struct comparisons {
    VECTOR_OF(struct comparison);
};

struct comparison {
    struct estimate speedup; /* the first side's time over the second's; no samples if untimed */
    double noise_floor;
    enum verdict verdict;
    bool paired; /* both sides were timed in the same rounds */

    /* What is compared. A summary of several comparisons copies these from its first part. */
    const struct ranking *where; /* the second side's workload */
    const struct result *results[2];
    const struct plan_variant *variant; /* the second side's */
    const struct plan_factor *factor;   /* set only for the effect of a choice */

    struct comparisons parts; /* the comparisons that this one sums up */
    size_t timed;             /* how many of the parts were timed */

    const double *logs; /* if it is paired, each round's log speed-up */
    struct mean log;    /* of the speed-up */
};

/* Two results of one run, on one workload. Either may be NULL. */
struct comparison comparison_paired(const struct ranking *where, const struct result *first,
                                    const struct result *second);

/* The same for any two series of logarithms by round. */
struct comparison comparison_of_logs(const struct ranking *where, const double *first,
                                     const double *second);

/* A result against the base of its ranking. */
struct comparison comparison_to_base(const struct ranking *where, const struct result *result);

/* Results of two runs, each already compared with a baseline in its own run, so that the drift of
 * the machine cancels. The interval is Welch's. */
struct comparison comparison_unpaired(struct comparison first, struct comparison second);

/* Widens the interval (Bonferroni), so that `count` such intervals all hold 95% of the time. */
struct comparison comparison_among(struct comparison comparison, size_t count);

/* These sum up the parts that were timed, and judge the result by their median noise floor. The
 * mean is geometric, needs paired parts, and uses the rounds that all of them have. The worst is
 * the part with the least speed-up, and `where` is set to that part's workload. */
struct comparison comparison_mean(struct comparisons parts);
struct comparison comparison_median(struct comparisons parts);
struct comparison comparison_worst(struct comparisons parts);

/* The median speed-up of the parts' times as they were measured, drift and all. */
double comparison_raw_speedup(struct comparison comparison);

size_t comparisons_count(const struct comparisons *all, enum verdict verdict);

/* Whether its whole interval is within 2% of 1. */
bool comparison_is_same(struct comparison comparison);

/* The verdict, but unresolved unless the sides differ by more than this. */
enum verdict comparison_beyond(struct comparison comparison, double threshold_percent);

/* For one workload: are we 90% sure that there is no slowdown beyond the threshold, or 97.5% sure
 * that there is one? Two rounds are enough, as these only pick what to time again. */
bool comparison_rules_out(struct comparison comparison, double threshold_percent);
bool comparison_looks_slower(struct comparison comparison, double threshold_percent);

#endif
