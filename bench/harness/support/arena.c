#include "bench/harness/support/arena.h"

#include <stdarg.h>
#include <stdlib.h>

#include "common/error.h"

/* These exist only under AddressSanitizer. They mark a vector's spare room as out of bounds. */
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *start, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);

/* Keeps every block reachable, so that leak checkers see only real leaks. */
static void **blocks;
static size_t block_count, block_capacity;

static void *required(void *pointer) {
    if (!pointer) {
        fputs("snakebench: out of memory\n", stderr);
        exit(ERROR_FAILED);
    }
    return pointer;
}

static void *keep(void *block) {
    if (block_count == block_capacity) {
        block_capacity = 2 * block_capacity + 1;
        blocks = required(reallocarray(blocks, block_capacity, sizeof *blocks));
    }
    return blocks[block_count++] = required(block);
}

void *arena_allocate(size_t count, size_t size) {
    return keep(count ? calloc(count, size) : malloc(1));
}

void *vector_grow(struct vector_room *room, size_t count, size_t size) {
    if (room->capacity == 0) {
        *room = (struct vector_room){.capacity = 1, .block = block_count};
        return arena_allocate(1, size);
    }
    if (count == room->capacity) {
        room->capacity *= 2;
        blocks[room->block] = required(reallocarray(blocks[room->block], room->capacity, size));
        if (__asan_poison_memory_region)
            __asan_poison_memory_region((char *)blocks[room->block] + count * size, count * size);
    }
    if (__asan_unpoison_memory_region)
        __asan_unpoison_memory_region((char *)blocks[room->block] + count * size, size);
    return blocks[room->block];
}

char *text_format(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return keep(length < 0 ? NULL : text);
}

FILE *text_open(struct text_stream *text) {
    return text->stream = required(open_memstream(&text->data, &text->length));
}

char *text_close(struct text_stream *text) {
    const bool failed = ferror(text->stream);
    return keep(fclose(text->stream) != 0 || failed ? NULL : text->data);
}
