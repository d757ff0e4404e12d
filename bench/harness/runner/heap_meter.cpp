// This is C++ because it also replaces `new`, which an allocator such as jemalloc would serve by
// itself.
#include "bench/harness/runner/heap_meter.h"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <dlfcn.h>
#include <malloc.h>
#include <new>

namespace {

std::atomic<std::int64_t> live_bytes, peak_bytes, allocations;

std::int64_t size_of(void *block) {
    return static_cast<std::int64_t>(malloc_usable_size(block));
}

void *added(void *block) {
    const std::int64_t live = live_bytes += size_of(block);
    allocations += block ? 1 : 0;
    std::int64_t peak = peak_bytes;
    while (live > peak && !peak_bytes.compare_exchange_weak(peak, live)) {
    }
    return block;
}

void *required(void *block) {
    if (!block)
        throw std::bad_alloc();
    return block;
}

bool is_seen(void *(*volatile allocate)(std::size_t), void (*volatile release)(void *)) {
    const std::int64_t before = live_bytes;
    void *block = allocate(1);
    const bool seen = live_bytes != before;
    release(block);
    return seen;
}

} // namespace

// The allocator's own function of this name.
#define NEXT(function)                                                                             \
    [] {                                                                                           \
        static const auto next =                                                                   \
            reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function));                  \
        return next;                                                                               \
    }()

#pragma GCC visibility push(default)
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

void *malloc(std::size_t size) noexcept {
    return added(NEXT(malloc)(size));
}

void *calloc(std::size_t count, std::size_t size) noexcept {
    return added(NEXT(calloc)(count, size));
}

void *aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
    return added(NEXT(aligned_alloc)(alignment, size));
}

void *memalign(std::size_t alignment, std::size_t size) noexcept {
    return added(NEXT(memalign)(alignment, size));
}

void *valloc(std::size_t size) noexcept {
    return added(NEXT(valloc)(size));
}

void *pvalloc(std::size_t size) noexcept {
    return added(NEXT(pvalloc)(size));
}

int posix_memalign(void **block, std::size_t alignment, std::size_t size) noexcept {
    const int code = NEXT(posix_memalign)(block, alignment, size);
    added(code == 0 ? *block : nullptr);
    return code;
}

void *realloc(void *block, std::size_t size) noexcept {
    const std::int64_t before = size_of(block);
    void *moved = NEXT(realloc)(block, size);
    if (moved || size == 0) // which frees the block
        live_bytes -= before;
    return added(moved);
}

void free(void *block) noexcept {
    live_bytes -= size_of(block);
    NEXT(free)(block);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

void *operator new(std::size_t size) {
    return required(std::malloc(size));
}

void *operator new[](std::size_t size) {
    return operator new(size);
}

void *operator new(std::size_t size, std::align_val_t alignment) {
    const auto step = static_cast<std::size_t>(alignment);
    return required(std::aligned_alloc(step, (size + step - 1) / step * step));
}

void operator delete(void *block) noexcept {
    std::free(block);
}

void operator delete[](void *block) noexcept {
    operator delete(block);
}

void operator delete(void *block, std::size_t) noexcept {
    operator delete(block);
}

void operator delete[](void *block, std::size_t) noexcept {
    operator delete[](block);
}

void operator delete(void *block, std::align_val_t) noexcept {
    std::free(block);
}

void operator delete(void *block, std::size_t, std::align_val_t) noexcept {
    std::free(block);
}
#pragma GCC visibility pop

bool heap_meter_start() {
    const bool sees_all = is_seen(std::malloc, std::free) && is_seen(operator new, operator delete);
    live_bytes = peak_bytes = allocations = 0;
    return sees_all;
}

heap_use heap_meter_stop() {
    return {peak_bytes, live_bytes, allocations};
}
