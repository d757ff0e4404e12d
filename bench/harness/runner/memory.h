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

/* Takes the page faults of what that heap has gained since it ended there, and has kept. A block
 * that a call frees and the next one gets again is then as a long run would have left it. Memory
 * that the allocator gives back, or has yet to hand out, still faults in the timed calls. */
void memory_fault_in_kept_heap(uintptr_t earlier_end);

/* Whether `malloc` is AddressSanitizer's, which it is not if the program defines its own. */
bool memory_is_sanitized(void);

#endif
