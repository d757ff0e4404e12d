// Replaces the C++ library's `new` for the whole process, so that a solution's goes through the
// heap meter even from inside a shared libstdc++. The forms for arrays and nothrow call these.
#include <cstdlib>
#include <new>

// AddressSanitizer replaces every form itself, and would take a mix with ours for an error.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif
#if !defined(SANITIZED) && !defined(__SANITIZE_ADDRESS__)

static void *required(void *block) {
    if (!block)
        throw std::bad_alloc();
    return block;
}

void *operator new(std::size_t size) {
    return required(std::malloc(size));
}

void *operator new(std::size_t size, std::align_val_t alignment) {
    const auto step = static_cast<std::size_t>(alignment);
    return required(std::aligned_alloc(step, (size + step - 1) / step * step));
}

void operator delete(void *block) noexcept {
    std::free(block);
}

void operator delete(void *block, std::size_t) noexcept {
    std::free(block);
}

void operator delete(void *block, std::align_val_t) noexcept {
    std::free(block);
}

void operator delete(void *block, std::size_t, std::align_val_t) noexcept {
    std::free(block);
}

#endif
