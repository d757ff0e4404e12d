/* Tells whether this process has its core to itself, or shares it with a sibling hyperthread. It
 * never sees a contender, or any contender's time. */
#ifndef BENCH_MEASURE_PROBE_H
#define BENCH_MEASURE_PROBE_H

#include <stdint.h>

/* The time of a loop that is bound by throughput, over that of one that is bound by latency. A busy
 * sibling slows the first and hardly the second, and the clock's speed cancels. */
double probe_read(void);

enum { PROBE_BINS = 1024 };

/* All readings of a run so far. It starts zeroed. */
struct probe_readings {
    uint32_t bins[PROBE_BINS], count;
};

void probe_add(struct probe_readings *readings, double reading);

/* The lowest reading that is both common and sharp: that of a core to itself, unless it never was.
 * NAN if there is none. */
double probe_level(const struct probe_readings *readings);

#endif
