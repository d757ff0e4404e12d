/* Meters and refuses the solvers' allocations. The linker's --wrap sends their calls through here.
 */
#ifndef TESTS_SUPPORT_HEAP_METER_H
#define TESTS_SUPPORT_HEAP_METER_H

#include <stdint.h>

struct heap_usage {
    int64_t peak_bytes, live_bytes;
    int64_t allocations;
};

/* Allocation number `refuse` (from 1) fails; 0 for none. */
void heap_meter_start(int64_t refuse);
struct heap_usage heap_meter_stop(void);

#endif
