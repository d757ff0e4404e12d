/* Checks the answers of contenders on their problem's trials. */
#ifndef BENCH_HARNESS_CHECK_VERIFY_H
#define BENCH_HARNESS_CHECK_VERIFY_H

#include "bench/harness/contender/host.h"

enum { VERIFY_SECONDS_PER_CALL = 2 };

/* `contender` is set, and the rest start zeroed. */
struct trial_host {
    const struct contender *contender;
    struct shared_buffer buffer;
    struct host host;
    struct outcome outcome; /* of the last attempt; its `input` is the number of trials passed */
    uint32_t heap_offset;   /* of its questions */
};

/* Each is 0 for no limit. */
struct attempt_limits {
    double seconds_per_call;
    double stop_after; /* as in struct calls */
};

/* Tries as many of the trials as one process should get, and stops at the first fault. Each attempt
 * gets a fresh process, except that a runtime is slow to start and so stays until host_stop. Fails
 * only if the attempt could not be made. */
bool trial_host_try(struct trial_host *host, const struct trial *trials, size_t count,
                    struct attempt_limits limits, struct error *error);
void trial_host_close(struct trial_host *host);

struct verification {
    const struct contender *contender; /* set by the caller */
    struct trial_choice choice;
    size_t passed;  /* trials */
    size_t untried; /* trials skipped because a user's code was too slow */
    double seconds; /* spent on the trials, by host_clock */

    const struct contender *wrong; /* NULL if it passed; else the fields below are set */
    struct trial counterexample;   /* the caller frees its bytes */
    struct outcome mistake;
    int64_t first_size; /* before shrinking */
    bool right_alone;   /* it gets this input right when no call came before */
};

struct verifications {
    VECTOR_OF(struct verification *);
};

/* The contenders are of one problem and one program, and the trials are drawn once for them all.
 * Users' solutions are tried only up to the size that they answer for. Fails if the check could not
 * be made; a wrong contender is a finding, not an error. */
bool verify(const struct verifications *all, struct trial_choice choice, struct error *error);

/* Prints the line of code at fault, unless `quoted` is NULL, and then what the host said. */
void mistake_print_details(FILE *stream, const struct outcome *mistake, const char *quoted);

/* "random, n=30, seed 1". */
const char *trial_title(const struct trial *trial);

#endif
