#include "bench/host/heap_meter.h"

#include <errno.h>
#include <malloc.h>
#include <stdbool.h>

/* Exported, because the modules that hold the contenders are linked with --wrap too. */
#pragma GCC visibility push(default)
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void *__wrap_reallocarray(void *block, size_t count, size_t size);
void __real_free(void *block), __wrap_free(void *block);
int __real_posix_memalign(void **block, size_t alignment, size_t size);
int __wrap_posix_memalign(void **block, size_t alignment, size_t size);
#pragma GCC visibility pop

static bool metering;
static int64_t refused;
static struct heap_usage usage;

void heap_meter_start(int64_t refuse) {
    usage = (struct heap_usage){0};
    refused = refuse;
    metering = true;
}

struct heap_usage heap_meter_stop(void) {
    metering = false;
    return usage;
}

static bool allowed(void) {
    return ++usage.allocations != refused;
}

static void *added(void *block) {
    usage.live_bytes += (int64_t)malloc_usable_size(block);
    if (usage.live_bytes > usage.peak_bytes)
        usage.peak_bytes = usage.live_bytes;
    return block;
}

/* Wraps a function that returns a new block. */
#define METER(function, parameters, arguments)                                                     \
    void *__real_##function parameters;                                                            \
    __attribute__((visibility("default"))) void *__wrap_##function parameters;                     \
    void *__wrap_##function parameters {                                                           \
        if (!metering)                                                                             \
            return __real_##function arguments;                                                    \
        return allowed() ? added(__real_##function arguments) : NULL;                              \
    }

METER(malloc, (size_t size), (size))
METER(calloc, (size_t count, size_t size), (count, size))
METER(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
METER(memalign, (size_t alignment, size_t size), (alignment, size))
METER(valloc, (size_t size), (size))
METER(pvalloc, (size_t size), (size))
METER(strdup, (const char *text), (text))
METER(strndup, (const char *text, size_t length), (text, length))

int __wrap_posix_memalign(void **block, size_t alignment, size_t size) {
    const int code =
        !metering || allowed() ? __real_posix_memalign(block, alignment, size) : ENOMEM;
    if (metering && code == 0)
        added(*block);
    return code;
}

void *__wrap_realloc(void *block, size_t size) {
    if (!metering)
        return __real_realloc(block, size);
    const int64_t before = (int64_t)malloc_usable_size(block);
    if (!allowed())
        return NULL;
    void *moved = __real_realloc(block, size);
    if (moved || size == 0) /* which frees the block */
        usage.live_bytes -= before;
    return added(moved);
}

void *__wrap_reallocarray(void *block, size_t count, size_t size) {
    size_t bytes = 0;
    if (!__builtin_mul_overflow(count, size, &bytes))
        return __wrap_realloc(block, bytes);
    errno = ENOMEM;
    return NULL;
}

void __wrap_free(void *block) {
    if (metering)
        usage.live_bytes -= (int64_t)malloc_usable_size(block);
    __real_free(block);
}
