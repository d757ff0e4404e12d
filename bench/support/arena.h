/* Memory that lives until the program ends, for plans, names and tables. Boards, which are large,
 * do not come from here. Without memory these print a message and exit with status 1. */
#ifndef BENCH_SUPPORT_ARENA_H
#define BENCH_SUPPORT_ARENA_H

#include <stddef.h>
#include <stdio.h>

/* Zeroed. */
__attribute__((returns_nonnull)) void *arena_allocate(size_t count, size_t size);

/* Returns an array with room for one item more than `count`, moved if need be. */
__attribute__((returns_nonnull)) void *arena_grow(void *items, size_t count, size_t size);

/* Adds an item to an array that started as NULL and has grown only this way. */
#define APPEND(items, count, ...)                                                                  \
    ((items) = arena_grow(items, count, sizeof(__typeof__(*(items)))),                             \
     (items)[count] = (__VA_ARGS__), (void)(count)++)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

__attribute__((format(printf, 1, 2), returns_nonnull)) char *text_format(const char *format, ...);

/* A stream that collects text in memory. The struct must not move while it is open. */
struct text_stream {
    FILE *stream;
    char *data;
    size_t length;
};

FILE *text_open(struct text_stream *text);

/* Closes the stream and returns what was written. */
__attribute__((returns_nonnull)) char *text_close(struct text_stream *text);

#endif
