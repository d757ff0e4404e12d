/* Describes where and with what a run is measured. No host name, user name or path goes in. */
#ifndef BENCH_MEASURE_MACHINE_H
#define BENCH_MEASURE_MACHINE_H

#include "bench/results/run.h"

struct machine machine_describe(void);

/* All that must match for two timings to count as from one machine. */
const char *machine_identity(const struct machine *machine);

/* Asks the tools that the plan needs for their versions, so a missing one fails before any timing.
 */
bool provenance_describe(const struct run *run, struct provenance *provenance, struct error *error);

/* The least of physical memory, the control group's limit and the limit on address space. */
uint64_t machine_usable_bytes(void);

#endif
