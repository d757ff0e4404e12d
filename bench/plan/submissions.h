/* The files that the user hands in as solvers, and what has become of each so far. */
#ifndef BENCH_PLAN_SUBMISSIONS_H
#define BENCH_PLAN_SUBMISSIONS_H

#include "bench/contender/solution.h"
#include "bench/plan/request.h"

struct submission {
    struct solution solution;
    struct roster_row row; /* STATUS_RIGHT until something is found against it */
    const char *complaint; /* the whole message, if it cannot even be examined; else NULL */
    size_t depth;          /* below the folder that it was found in; 0 if it was named */
};

struct submissions {
    VECTOR_OF(struct submission);
    bool is_class; /* as in the request */
};

/* Finds, reads, examines and names the request's solvers. A file that cannot be taken gets its
 * status, which the caller must look at. */
bool submissions_gather(const struct request *request, const struct toolchain *toolchain,
                        struct submissions *submissions, struct error *error);

/* Fails with the first complaint, unless they are a class. */
bool submissions_check(const struct submissions *submissions, struct error *error);

struct roster submissions_roster(const struct submissions *submissions);

#endif
