#ifndef BENCH_CHECK_VERIFY_VARIANTS_H
#define BENCH_CHECK_VERIFY_VARIANTS_H

#include "bench/contender/contender.h"
#include "bench/problem/suite.h"

/* Verifies the variants among the contenders, prints each verdict, and fails if one is wrong. */
bool verify_variants(const struct contenders *contenders, struct verdict_streams streams,
                     struct error *error);

#endif
