/* The core that a run is measured on. */
#ifndef BENCH_HARNESS_MEASURE_CORE_H
#define BENCH_HARNESS_MEASURE_CORE_H

#include <sched.h>

#include "bench/harness/support/names.h"

/* Of these cores, those that are like the fastest in speed and in their largest cache. `root` is
 * where sysfs describes them. */
cpu_set_t core_fastest_kind(const cpu_set_t *cores, const char *root);

/* The same at every call: one of the fastest kind that no other run holds, if there is one. */
size_t core_in_use(void);

/* Pins this process, and the tools that it starts, to that core. Adds what a reader must know of
 * it. */
void core_pin(struct names *warnings);

#endif
