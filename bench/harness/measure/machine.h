/* Describes the machine that a run is measured on. No host name or user name goes in. */
#ifndef BENCH_HARNESS_MEASURE_MACHINE_H
#define BENCH_HARNESS_MEASURE_MACHINE_H

#include "bench/harness/store/manifest.h"

/* Counts the cores in the affinity mask, and gives the caches of the core in use. */
struct machine machine_describe(void);

/* Takes the text of /proc/cpuinfo. On Arm that has only a part number, so lscpu is asked. */
const char *machine_cpu_name(const char *cpuinfo);

/* What it costs to touch a fresh page and to give it back. */
double machine_page_fault_ns(void);

/* Each is 0 if it is unknown. */
struct cache {
    int64_t bytes, ways, line_bytes;
};

struct cache machine_cache(int32_t level, bool of_code);

/* Returns the lowest memory limit of a process's control groups and their parents, or UINT64_MAX.
 * `membership` is the text of /proc/self/cgroup, and `root` is where the groups are mounted. */
uint64_t machine_group_limit(const char *membership, const char *root);

/* How often a CPU quota has held those groups back so far; and the same for this process. */
int64_t machine_group_throttles(const char *membership, const char *root);
int64_t machine_throttles(void);

/* The least of physical memory, the control group's limit and the limit on address space. */
uint64_t machine_usable_bytes(void);

#endif
