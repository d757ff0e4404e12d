/* The memory of a factorial search: one block from malloc, cut into its arrays.
 *
 * glibc gives the free top of its heap back to the kernel once that is twice the largest block
 * that it has unmapped. With a block for each array, a choice that splits or adds an array would
 * thus also decide whether every call takes page faults. */
#ifndef SOLVERS_ARRAYS_H
#define SOLVERS_ARRAYS_H

#include <stdlib.h>

#include "solvers/variant.h"

/* A file may make this true before it includes a search, like the switches of frontier.h. */
#ifndef TWIN_SEPARATE_BLOCKS
#define TWIN_SEPARATE_BLOCKS false
#endif

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define ARRAYS_SANITIZED
#endif
#endif

/* AddressSanitizer knows only where a block ends, so it gets a poisoned gap behind each array. */
#if defined(ARRAYS_SANITIZED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { ARRAY_GAP = 64 };
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes) ((void)0)
enum { ARRAY_GAP = 0 };
#endif

enum array {
    ARRAY_BOARD, /* its copy, or its row pointers */
    ARRAY_VISITED,
    ARRAY_VISITED_ROWS,
    ARRAY_DISTANCES,
    ARRAY_DISTANCE_ROWS,
    ARRAY_RECORDS,
    ARRAY_ATS,
    ARRAY_ROWS,
    ARRAY_ORIENTATIONS,
    ARRAY_COUNT
};

/* Unrolled, so that an array which a search does not have costs it no instruction. */
#define FOR_EACH_ARRAY(array)                                                                      \
    _Pragma("GCC unroll 16") for (size_t array = 0; (array) < ARRAY_COUNT; (array)++)

struct arrays {
    size_t bytes[ARRAY_COUNT]; /* 0 for one that the search does not have */
    void *starts[ARRAY_COUNT];
    char *block;
};

/* The room for an array in the block, which leaves the next one aligned as malloc would. */
ALWAYS_INLINE size_t array_room(size_t bytes) {
    const size_t alignment = _Alignof(max_align_t);
    return (bytes + ARRAY_GAP + alignment - 1) / alignment * alignment;
}

/* Sets `starts` from `bytes`, and clears nothing. Free the arrays whether or not this succeeds. */
ALWAYS_INLINE bool arrays_allocate(struct arrays *arrays) {
    if (TWIN_SEPARATE_BLOCKS) {
        /* blocks=separate */
        FOR_EACH_ARRAY (array) {
            if (arrays->bytes[array] == 0)
                continue;
            /* Without `volatile`, a compiler may merge this and a later memset into calloc. */
            void *volatile block = malloc(arrays->bytes[array]);
            arrays->starts[array] = block;
            if (!arrays->starts[array])
                return false;
        }

        return true;
    }
    /* blocks=one */
    size_t offsets[ARRAY_COUNT + 1] = {0};
    FOR_EACH_ARRAY (array)
        offsets[array + 1] = offsets[array] + array_room(arrays->bytes[array]);
    arrays->block = malloc(offsets[ARRAY_COUNT]);
    if (!arrays->block)
        return false;
    FOR_EACH_ARRAY (array)
        arrays->starts[array] = arrays->block + offsets[array];

    FOR_EACH_ARRAY (array)
        ASAN_POISON_MEMORY_REGION(arrays->block + offsets[array] + arrays->bytes[array], ARRAY_GAP);
    return true;
}

ALWAYS_INLINE void arrays_free(struct arrays *arrays) {
    if (TWIN_SEPARATE_BLOCKS)
        FOR_EACH_ARRAY (array)
            free(arrays->starts[array]);
    else
        free(arrays->block);
}

#endif
