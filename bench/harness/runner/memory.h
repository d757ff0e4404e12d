/* The memory that the runner itself needs. None of it comes from the contender's heap. */
#ifndef BENCH_HARNESS_RUNNER_MEMORY_H
#define BENCH_HARNESS_RUNNER_MEMORY_H

#include "bench/harness/runner/protocol.h"

/* Maps the shared file, with the inputs read-only. NULL on failure, with errno. */
struct exchange *memory_map_exchange(int descriptor);

/* Takes some page faults now: those of the program's code and static arrays, of the inputs from
 * `first` up to `end`, and of the places for their answers and for the times of so many slices. */
void memory_fault_in(struct exchange *exchange, uint32_t first, uint32_t end, uint32_t slices);

/* Where glibc's heap ends now. */
uintptr_t memory_heap_end(void);

/* Touches the pages that the heap has gained and kept since `earlier_end`. A block that one call
 * frees and the next reuses is then as warm as after a long run. Memory that the allocator returns
 * to the system, or has yet to hand out, still faults in the timed calls. */
void memory_fault_in_kept_heap(uintptr_t earlier_end);

/* Whether `malloc` is AddressSanitizer's, which it is not if the program defines its own. */
bool memory_is_sanitized(void);

#endif
