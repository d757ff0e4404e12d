/* Describes the machine that a run is measured on. No host name or user name goes in. */
#ifndef BENCH_MEASURE_MACHINE_H
#define BENCH_MEASURE_MACHINE_H

#include "bench/results/manifest.h"

struct machine machine_describe(void);

/* The least of physical memory, the control group's limit and the limit on address space. */
uint64_t machine_usable_bytes(void);

#endif
