/* Carries out one request, in a process that runs no other. */
#ifndef BENCH_HARNESS_RUNNER_WORKER_H
#define BENCH_HARNESS_RUNNER_WORKER_H

#include "bench/harness/runner/protocol.h"

/* Does once, before any fork, what each worker would otherwise do at its start. */
void worker_rehearse(void);

/* The adapter has selected the request's contender. */
void worker_serve(const struct snakebench_adapter *adapter, struct exchange *exchange);

#endif
