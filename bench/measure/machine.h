/* Describes the machine that a run is measured on. No host name or user name goes in. */
#ifndef BENCH_MEASURE_MACHINE_H
#define BENCH_MEASURE_MACHINE_H

#include "bench/results/manifest.h"

struct machine machine_describe(void);

/* Each is 0 if it is unknown. */
struct cache {
    int64_t bytes, ways, line_bytes;
};

struct cache machine_cache(int32_t level, bool of_code);

/* The least of physical memory, the control group's limit and the limit on address space. */
uint64_t machine_usable_bytes(void);

#endif
