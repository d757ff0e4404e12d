/* What became of a user's variant or solution. */
#ifndef BENCH_HARNESS_MODEL_STATUS_H
#define BENCH_HARNESS_MODEL_STATUS_H

#include <stdbool.h>

enum status {
    STATUS_RIGHT,
    STATUS_WRONG,
    STATUS_MEMORY_ERROR,
    STATUS_CRASHES,
    STATUS_HANGS,
    STATUS_OUT_OF_MEMORY,
    STATUS_DOES_NOT_COMPILE,
    STATUS_REFUSED, /* it cannot be called as the judge would call it */
    STATUS_SKIPPED, /* found in a folder, but no solution: a test driver, say */
    STATUS_KINDS
};
static inline bool status_is_failure(enum status status) {
    return status != STATUS_RIGHT && status != STATUS_SKIPPED;
}

#endif
