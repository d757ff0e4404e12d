#ifndef BENCH_HARNESS_CHECK_VERIFY_VARIANTS_H
#define BENCH_HARNESS_CHECK_VERIFY_VARIANTS_H

#include "bench/harness/contender/toolchain.h"
#include "bench/harness/model/suite.h"
#include "bench/harness/store/roster.h"

struct variant_check {
    const struct suite *suite;
    struct toolchain toolchain; /* of the first build */
    struct trial_choice choice;
    struct verdict_streams streams;
};

/* Verifies the variants among the contenders, and prints each verdict. A wrong built-in variant
 * makes this fail. A user's variants get a row each in the roster instead. An earlier revision's
 * variants are skipped, because the change under test may be the fix for their faults. */
bool verify_variants(const struct variant_check *check, const struct contenders *contenders,
                     struct roster *roster, struct error *error);

#endif
