/* Meters the heap that contenders ask for. The linker's --wrap sends their calls through here, at
 * the cost of one predictable branch while the meter is off. */
#ifndef BENCH_HOST_HEAP_METER_H
#define BENCH_HOST_HEAP_METER_H

#include <stdint.h>

struct heap_usage {
    int64_t peak_bytes, live_bytes;
    int64_t allocations;
};

/* For tests of running out of memory, allocation number `refuse` (from 1) fails; 0 for none. */
void heap_meter_start(int64_t refuse);
struct heap_usage heap_meter_stop(void);

#endif
