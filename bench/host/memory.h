/* The memory in which a host's contenders run. */
#ifndef BENCH_HOST_MEMORY_H
#define BENCH_HOST_MEMORY_H

#include <stdbool.h>

#include "bench/host/protocol.h"

/* Maps the shared file, with the inputs read-only. NULL on failure, with errno. */
struct exchange *memory_map_exchange(int descriptor);

/* Takes the page faults of the inputs from `first` up to `end` now. */
void memory_fault_inputs(const struct exchange *exchange, uint32_t first, uint32_t end);

/* Readies the heap and the loaded module's pages, and calls `work` on the stack that was
 * asked for. False if there is no room for that stack, with errno. */
bool memory_enter(struct host_setup setup, char *module, void (*work)(void));

#endif
