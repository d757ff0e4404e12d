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

/* Verifies the variants among the contenders, and prints each verdict. A built-in one that is wrong
 * fails this. Each of a user's problem gets a row in the roster instead. Those of an earlier
 * revision are passed over, as a commit may be the cure of their faults. */
bool verify_variants(const struct variant_check *check, const struct contenders *contenders,
                     struct roster *roster, struct error *error);

#endif
