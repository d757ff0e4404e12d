#include "bench/support/arena.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/error.h"

/* Keeps every block reachable, so that leak checkers see only real leaks. */
static void **blocks;
static size_t block_count;

static void *required(void *pointer) {
    if (!pointer) {
        fputs("snakebench: out of memory\n", stderr);
        exit(ERROR_FAILED);
    }
    return pointer;
}

/* An array's capacity is its count rounded up to a power of two. */
static bool is_full(size_t count) {
    return (count & (count - 1)) == 0;
}

static void *keep(void *block) {
    if (is_full(block_count))
        blocks = required(reallocarray(blocks, 2 * block_count + 1, sizeof *blocks));
    return blocks[block_count++] = required(block);
}

void *arena_allocate(size_t count, size_t size) {
    return keep(calloc(count + 1, size));
}

void *arena_grow(void *items, size_t count, size_t size) {
    if (!is_full(count))
        return items;
    void *larger = arena_allocate(2 * count, size);
    return count ? memcpy(larger, items, count * size) : larger;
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
