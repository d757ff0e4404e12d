/* Google Benchmark behind a C interface. */
#ifndef BENCH_MEASURE_SHIM_H
#define BENCH_MEASURE_SHIM_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct shim_task {
    void (*prepare)(void *context); /* optional; runs before each pass, with the timer stopped */
    bool (*pass)(void *context);    /* solves the whole pool once; false at a wrong answer */
    void *context;
    int64_t solves_per_pass;
    double min_seconds;
};

struct shim_result {
    uint64_t solves;
    double seconds; /* by the wall clock */
};

/* Times whole passes. False if one failed, or Google Benchmark reported nothing. */
bool shim_measure(const struct shim_task *task, struct shim_result *result);

#ifdef __cplusplus
}
#endif

#endif
