#include "bench/host/memory.h"

#include <link.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <ucontext.h>

enum { PAGE_BYTES = 4096, MOST_STATIC_BYTES = 16 << 20 };

/* Inaccessible, and wide: a solution may write far past the end of an array, and a function with
 * large arrays would step over a single page. */
static const size_t margin = (size_t)64 << 20;

/* Address space only: a page counts once it is touched. */
static char *reserve(size_t bytes) {
    char *region = mmap(NULL, bytes + 2 * margin, PROT_NONE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return region == MAP_FAILED ? NULL : region + margin;
}

struct exchange *memory_map_exchange(int descriptor) {
    struct stat status;
    char *region = fstat(descriptor, &status) == 0 ? reserve((size_t)status.st_size) : NULL;
    if (!region ||
        mmap(region, (size_t)status.st_size, PROT_READ, MAP_SHARED | MAP_FIXED, descriptor, 0) ==
            MAP_FAILED ||
        mprotect(region, EXCHANGE_BYTES, PROT_READ | PROT_WRITE) != 0)
        return NULL;
    return (struct exchange *)region;
}

void memory_fault_inputs(const struct exchange *exchange, uint32_t first, uint32_t end) {
    const volatile char *inputs = (const char *)exchange + EXCHANGE_BYTES;
    for (uint64_t at = exchange->starts[first] / PAGE_BYTES * PAGE_BYTES;
         at < exchange->starts[end]; at += PAGE_BYTES)
        (void)inputs[at];
}

/* A page of a module may start in the margin that AddressSanitizer keeps around a global. */
#define ANY_BYTE __attribute__((no_sanitize_address))

ANY_BYTE static void touch(volatile char *block, size_t bytes) {
    for (size_t at = 0; block && at < bytes; at += PAGE_BYTES)
        __atomic_fetch_or(block + at, 0, __ATOMIC_RELAXED); /* one fault, and no change */
}

/* Its code and constants are read, and the static arrays that start as zeros are written. */
ANY_BYTE static int touch_module(struct dl_phdr_info *object, size_t size, void *module) {
    (void)size;
    for (size_t index = 0; index < object->dlpi_phnum; index++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[index];
        if (segment->p_type != PT_LOAD || strcmp(object->dlpi_name, module) != 0)
            continue;
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        volatile char *start = (char *)(object->dlpi_addr + segment->p_vaddr);
        const size_t zeroed = segment->p_flags & PF_W ? segment->p_memsz - segment->p_filesz : 0;
        for (size_t at = 0; at < segment->p_filesz && segment->p_flags & PF_R; at += PAGE_BYTES)
            (void)start[at];
        touch(start + segment->p_filesz, zeroed < MOST_STATIC_BYTES ? zeroed : MOST_STATIC_BYTES);
    }
    return 0;
}

/* Whether a call takes page faults would otherwise depend on what was freed before it. So freed
 * memory stays mapped, and the most that any contender needs is touched before the first is timed.
 */
static void settle_heap(struct host_setup setup) {
    static void *volatile offset;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    offset = setup.heap_offset ? malloc(setup.heap_offset) : offset;
    char *block = setup.heap_bytes ? malloc(setup.heap_bytes) : NULL;
    touch(block, setup.heap_bytes);
    free(block);
}

/* A thread could have a stack of any size too, but would put malloc on its locking path. */
bool memory_enter(struct host_setup setup, char *module, void (*work)(void)) {
    settle_heap(setup);
    if (setup.heap_bytes)
        dl_iterate_phdr(touch_module, module);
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
