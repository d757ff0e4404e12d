/* The core that a run is measured on. */
#ifndef BENCH_HARNESS_MEASURE_CORE_H
#define BENCH_HARNESS_MEASURE_CORE_H

#include <sched.h>

#include "bench/harness/support/names.h"

/* Returns those of `cores` that match the fastest one in speed and L3 size. `root` is the sysfs
 * folder that describes them. */
cpu_set_t core_fastest_kind(const cpu_set_t *cores, const char *root);

/* Chooses a fast core, if possible one that no other run holds. Every call returns the same
 * core. */
size_t core_in_use(void);

/* Pins this process, and the tools that it starts, to that core. Adds any warnings about it. */
void core_pin(struct names *warnings);

#endif
