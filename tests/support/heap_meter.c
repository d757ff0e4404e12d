#include "tests/support/heap_meter.h"

#include <malloc.h>
#include <stdbool.h>

void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), __real_free(void *block);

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

void *__wrap_malloc(size_t size) {
    if (!metering)
        return __real_malloc(size);
    return allowed() ? added(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    if (!metering)
        return __real_calloc(count, size);
    return allowed() ? added(__real_calloc(count, size)) : NULL;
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

void __wrap_free(void *block) {
    if (metering)
        usage.live_bytes -= (int64_t)malloc_usable_size(block);
    __real_free(block);
}
