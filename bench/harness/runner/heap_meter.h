/* Meters the heap of a whole process, its shared libraries included. The meter is a library of its
 * own, which is preloaded for the counting pass alone and hands each call on to the allocator. */
#ifndef BENCH_HARNESS_RUNNER_HEAP_METER_H
#define BENCH_HARNESS_RUNNER_HEAP_METER_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Each is beyond what there was at the start. */
struct heap_use {
    int64_t peak_bytes, held_bytes, allocations;
};

#pragma GCC visibility push(default)

/* False if the program defines its own `malloc` or `new`, which come before any library's. */
bool heap_meter_start(void);

struct heap_use heap_meter_stop(void);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
