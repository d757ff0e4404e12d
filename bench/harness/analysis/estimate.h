/* An estimate with a 95% interval, and what may be claimed from one. */
#ifndef BENCH_HARNESS_ANALYSIS_ESTIMATE_H
#define BENCH_HARNESS_ANALYSIS_ESTIMATE_H

#include <stdbool.h>
#include <stddef.h>

/* An interval needs this many samples. With fewer, even their full range covers the median less
 * than 95% of the time. */
enum { ESTIMATE_LEAST_SAMPLES = 6 };

struct estimate {
    double value;     /* NAN without samples */
    double low, high; /* NAN with too few */
    size_t samples;
};

/* A mean with its standard error and its degrees of freedom. */
struct mean {
    double value, error, freedom;
    size_t samples;
};

/* Samples that are NAN are missing, and always left out. */
struct mean mean_of(const double *samples, size_t count);

/* Student's interval leaves out `tail` at each end. mean_half_width needs only two samples. */
struct estimate mean_interval(struct mean mean, double tail);
double mean_half_width(struct mean mean, double tail);

/* The mean with its 95% interval. A difference of means is the mean of the differences, so what is
 * derived from the same rounds always agrees. */
struct estimate estimate_mean(const double *samples, size_t count);

/* The median and its sign-test interval, for samples that are single timings. */
struct estimate estimate_median(const double *samples, size_t count);

/* Turns an estimate of a logarithm into one of the quantity. */
struct estimate estimate_exp(struct estimate logarithm);

/* Turns a speed-up of A over B into that of B over A. */
struct estimate estimate_inverse(struct estimate ratio);

/* The speed-up of whichever is ahead. */
struct estimate estimate_from_one(struct estimate ratio);

enum verdict { VERDICT_TOO_FEW_ROUNDS, VERDICT_UNRESOLVED, VERDICT_FASTER, VERDICT_SLOWER };

/* `noise_floor` is a ratio of at least 1. */
enum verdict estimate_verdict(struct estimate speedup, double noise_floor);

bool estimate_excludes_one(struct estimate ratio);

/* The greatest distance from 1 within the interval, as a ratio of at least 1. */
double estimate_reach(struct estimate ratio);

/* Two times are called the same if the whole interval of their ratio is within this factor of 1. */
#define ESTIMATE_SAME 1.02

bool verdict_is_resolved(enum verdict verdict);
const char *verdict_name(enum verdict verdict);

/* How far a ratio is from 1 in either direction, as a ratio of at least 1. */
double ratio_distance(double ratio);

#endif
