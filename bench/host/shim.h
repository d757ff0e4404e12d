/* Google Benchmark behind a C interface. */
#ifndef BENCH_HOST_SHIM_H
#define BENCH_HOST_SHIM_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Calls `prepare` and `work` in turn, `count` times, and times `work` by the wall clock. The
 * timer's own cost is taken off, and so is any time for which another process had taken the core.
 * False if Google Benchmark reported nothing. */
bool shim_time(void (*prepare)(void), void (*work)(void), uint32_t count, double *seconds);

#ifdef __cplusplus
}
#endif

#endif
