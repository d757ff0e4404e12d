/* A median with a distribution-free 95% interval, and what may be claimed from one. */
#ifndef BENCH_ANALYSIS_ESTIMATE_H
#define BENCH_ANALYSIS_ESTIMATE_H

#include <stdbool.h>
#include <stddef.h>

/* With fewer samples, not even their whole range covers the median 95% of the time. */
enum { ESTIMATE_LEAST_SAMPLES = 6 };

struct estimate {
    double value;     /* NAN without samples */
    double low, high; /* NAN with too few */
    size_t samples;
};

/* The median and its sign-test interval. Samples that are NAN are missing, and left out. */
struct estimate estimate_median(const double *samples, size_t count);

/* Turns an estimate of a logarithm into one of the quantity. */
struct estimate estimate_exp(struct estimate logarithm);

/* Turns a speed-up of A over B into that of B over A. */
struct estimate estimate_inverse(struct estimate ratio);

enum verdict { VERDICT_TOO_FEW_ROUNDS, VERDICT_UNRESOLVED, VERDICT_FASTER, VERDICT_SLOWER };

/* `noise_floor` is a ratio of at least 1. */
enum verdict estimate_verdict(struct estimate speedup, double noise_floor);

bool verdict_is_resolved(enum verdict verdict);
const char *verdict_name(enum verdict verdict);

/* How far a ratio is from 1 in either direction, as a ratio of at least 1. */
double ratio_distance(double ratio);

#endif
