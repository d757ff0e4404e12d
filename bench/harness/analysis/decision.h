/* Whether a new side is slower than an old one by more than a threshold. `ab`, `ab --ref` and
 * `compare` each gather their comparisons here, so that one rule judges them all. */
#ifndef BENCH_HARNESS_ANALYSIS_DECISION_H
#define BENCH_HARNESS_ANALYSIS_DECISION_H

#include "bench/harness/analysis/comparison.h"
#include "bench/harness/model/suite.h"
#include "bench/harness/store/run.h"

/* From the mildest to the gravest. */
enum finding {
    /* These pass. */
    FINDING_REFERENCE, /* others are compared with it, so it is not judged */
    FINDING_OK,
    FINDING_FASTER,
    FINDING_CURED, /* the old side was wrong, and the oracle shows that the new one is right */
    /* These leave the decision open. */
    FINDING_TOO_FEW_ROUNDS,
    FINDING_SUSPECT, /* the gate has yet to time it again */
    FINDING_NOISY,
    FINDING_OLD_STOPS,
    /* These fail. */
    FINDING_OTHER_ANSWER,
    FINDING_SLOWER,
    FINDING_STOPS,
    FINDING_KINDS
};

static inline bool finding_is_open(enum finding finding) {
    return finding > FINDING_CURED && finding < FINDING_OTHER_ANSWER;
}

/* What was found of one variant, on one workload or on all. */
struct change {
    size_t variant;                  /* an index into the parts of `overall` */
    const struct workload *workload; /* or NULL */
    struct comparison comparison;    /* that the finding rests on, if it rests on times */
    enum finding finding;
    const char *cause; /* of a stop or another answer; it completes "it ..." */
    uint32_t retimed;  /* how often the gate has timed it again */
    size_t outlay; /* the column of the timings, if it is about a set-up or a `prepare`; else 0 */
    double raw_slowdown; /* between two runs: the new time over the old, as they were measured */
};

struct decision {
    const char *sides[2]; /* what the old and the new side are called */
    double threshold_percent;
    bool strict;  /* each workload is judged by itself, and none may be left open */
    bool is_pair; /* the sides are two variants, not two versions of each variant */

    struct comparison overall; /* its parts are the variants, and theirs the workloads */
    VECTOR(struct change) changes;
    struct variant_codes unchanged, added, removed; /* against a revision */
    struct names warnings;
};

/* For a run that `ab` planned: the `overall` of its two sides. */
struct comparison decision_compare_sides(const struct run *run);

/* `raw_slowdown` is the new time over the old as they were measured, or NAN within one run. */
enum finding finding_of(struct comparison comparison, double threshold_percent,
                        double raw_slowdown);

/* Adds the changes of each variant of `overall`. */
void decision_judge(struct decision *decision);

/* The gravest finding of a variant: on one workload, or on any if that is NULL. */
enum finding decision_finding(const struct decision *decision, size_t variant,
                              const struct workload *workload);

size_t decision_count(const struct decision *decision, enum finding finding);

#endif
