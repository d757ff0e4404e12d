/* Google Benchmark behind a C interface. */
#ifndef BENCH_HARNESS_RUNNER_SHIM_H
#define BENCH_HARNESS_RUNNER_SHIM_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Runs one benchmark: `warm_up`, and then `count` iterations, each of which is a call of `slice`
 * and takes the seconds that this returns. Gives their sum. False if nothing was reported. */
bool shim_run(void (*warm_up)(void), double (*slice)(void), uint32_t count, double *seconds);

#ifdef __cplusplus
}
#endif

#endif
