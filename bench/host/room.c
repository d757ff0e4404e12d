#include "bench/host/room.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <ucontext.h>

/* Inaccessible, and wide: a solution may write far past the end of an array, and a function with
 * large arrays would step over a single page. */
static const size_t margin = (size_t)64 << 20;

/* Address space only: a page counts once it is touched. */
static char *reserve(size_t bytes) {
    char *region = mmap(NULL, bytes + 2 * margin, PROT_NONE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return region == MAP_FAILED ? NULL : region + margin;
}

struct exchange *room_map_exchange(int descriptor) {
    struct stat status;
    char *region = fstat(descriptor, &status) == 0 ? reserve((size_t)status.st_size) : NULL;
    if (!region ||
        mmap(region, (size_t)status.st_size, PROT_READ, MAP_SHARED | MAP_FIXED, descriptor, 0) ==
            MAP_FAILED ||
        mprotect(region, EXCHANGE_BYTES, PROT_READ | PROT_WRITE) != 0)
        return NULL;
    return (struct exchange *)region;
}

/* Whether a solve takes page faults would otherwise depend on what was freed before it. So freed
 * memory stays mapped, and the most that any solver needs is touched before the first is timed. */
static void settle_heap(struct host_setup setup) {
    static void *volatile offset;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    offset = setup.heap_offset ? malloc(setup.heap_offset) : offset;
    volatile char *block = setup.heap_bytes ? malloc(setup.heap_bytes) : NULL;
    for (size_t at = 0; block && at < setup.heap_bytes; at += 4096)
        block[at] = 0;
    free((void *)block);
}

/* A thread could have a stack of any size too, but would put malloc on its locking path. */
bool room_enter(struct host_setup setup, void (*work)(void)) {
    settle_heap(setup);
    if (setup.stack_bytes == 0) {
        work();
        return true;
    }
    char *stack = reserve(setup.stack_bytes);
    ucontext_t caller, callee;
    if (!stack || mprotect(stack, setup.stack_bytes, PROT_READ | PROT_WRITE) != 0 ||
        getcontext(&callee) != 0)
        return false;
    callee.uc_stack = (stack_t){.ss_sp = stack, .ss_size = setup.stack_bytes};
    callee.uc_link = &caller;
    makecontext(&callee, work, 0);
    return swapcontext(&caller, &callee) == 0;
}
