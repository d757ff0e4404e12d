#include "bench/harness/runner/memory.h"

#include <errno.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench/harness/runner/last_words.h"

enum { BUFFER_ALIGNMENT = 64, LEAST_REGION_BYTES = 1 << 20, MOST_STATIC_BYTES = 16 << 20 };

/* Inaccessible, and wide, as a solution may write far past the end of an array. */
static const size_t margin = (size_t)64 << 20;

__attribute__((weak)) int __asan_address_is_poisoned(const volatile void *address);

struct exchange *memory_map_exchange(int descriptor) {
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return NULL;
    const size_t bytes = (size_t)status.st_size;
    char *region = mmap(NULL, bytes + 2 * margin, PROT_NONE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (region == MAP_FAILED ||
        mmap(region + margin, bytes, PROT_READ, MAP_SHARED | MAP_FIXED, descriptor, 0) ==
            MAP_FAILED ||
        mprotect(region + margin, EXCHANGE_BYTES, PROT_READ | PROT_WRITE) != 0)
        return NULL;
    return (struct exchange *)(region + margin);
}

/* Nothing is ever given back, as a worker does not live long. NULL if there is no memory. */
static char *take(size_t bytes) {
    static char *next;
    static size_t left;
    if (!next || bytes > left) {
        left = bytes > LEAST_REGION_BYTES ? bytes : LEAST_REGION_BYTES;
        next = mmap(NULL, left, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE,
                    -1, 0);
        if (next == MAP_FAILED)
            return NULL;
    }
    left -= bytes;
    next += bytes;
    return next - bytes;
}

/* AddressSanitizer sees the first byte beyond a buffer only if that is a block of its exact size.
 * Without it, a buffer that grows is doubled, so that what it leaves behind stays small. */
void *snakebench_resize(struct snakebench_buffer *buffer, size_t length) {
    if (__asan_address_is_poisoned && (!buffer->bytes || length != buffer->length)) {
        void *block = NULL;
        free(buffer->bytes);
        errno = posix_memalign(&block, BUFFER_ALIGNMENT, length);
        buffer->bytes = block;
    } else if (!__asan_address_is_poisoned && (!buffer->bytes || length > buffer->capacity)) {
        const size_t wanted = length > 2 * buffer->capacity ? length : 2 * buffer->capacity;
        buffer->capacity = (wanted + BUFFER_ALIGNMENT - 1) / BUFFER_ALIGNMENT * BUFFER_ALIGNMENT;
        buffer->bytes = take(buffer->capacity);
    }
    if (!buffer->bytes)
        last_words_give_up("There is no memory for a buffer", strerror(errno));
    buffer->length = length;
    return buffer->bytes;
}

/* This is only advice, so it does no harm on a page that may not be written. */
static void populate(uintptr_t start, size_t bytes, int advice) {
    const size_t before = start % (size_t)getpagesize();
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    madvise((void *)(start - before), before + bytes, advice);
}

/* The program itself is the first object. Its static arrays that start as zeros lie behind what
 * each segment has from the file. */
static int fault_in_program(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size, (void)unused;
    for (size_t index = 0; index < object->dlpi_phnum; index++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[index];
        const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        const size_t zeros = segment->p_memsz - segment->p_filesz;
        if (segment->p_type != PT_LOAD)
            continue;
        populate(start, segment->p_filesz, MADV_POPULATE_READ);
        if (zeros)
            populate(start + segment->p_filesz,
                     zeros < MOST_STATIC_BYTES ? zeros : MOST_STATIC_BYTES, MADV_POPULATE_WRITE);
    }
    return 1;
}

void memory_fault_in(struct exchange *exchange, uint32_t first, uint32_t end, uint32_t slices) {
    dl_iterate_phdr(fault_in_program, NULL);
    populate((uintptr_t)exchange + EXCHANGE_BYTES + exchange->starts[first],
             exchange->starts[end] - exchange->starts[first], MADV_POPULATE_READ);
    memset(exchange->answers + first, 0, (end - first) * sizeof *exchange->answers);
    memset(exchange->slices, 0, slices * sizeof *exchange->slices);
}

uintptr_t memory_heap_end(void) {
    return (uintptr_t)sbrk(0);
}

void memory_fault_in_kept_heap(uintptr_t earlier_end) {
    enum { SPARE_BYTES = 128 << 10 }; /* that glibc takes beyond what was asked for */
    if (memory_heap_end() > earlier_end)
        populate(earlier_end - SPARE_BYTES, memory_heap_end() - earlier_end, MADV_POPULATE_WRITE);
}

bool memory_is_sanitized(void) {
    char *block = calloc(1, 1);
    const bool is_watched =
        block && __asan_address_is_poisoned && __asan_address_is_poisoned(block + 1);
    free(block);
    return is_watched;
}
