/* Memory that lives until the program ends, for plans, names and tables, but not for inputs, which
 * are large. If memory runs out, these functions print a message and exit with status 1. */
#ifndef BENCH_HARNESS_SUPPORT_ARENA_H
#define BENCH_HARNESS_SUPPORT_ARENA_H

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

/* Returns a zeroed block of exactly this size. */
__attribute__((returns_nonnull)) void *arena_allocate(size_t count, size_t size);

/* The fields of a vector, which starts zeroed. Growing may move its items, so no pointer to one
 * and no copy of the vector may be used after a PUSH. */
#define VECTOR_OF(type)                                                                            \
    __typeof__(type) *items;                                                                       \
    size_t count;                                                                                  \
    struct vector_room room

/* A vector whose type needs no name. */
#define VECTOR(type)                                                                               \
    struct {                                                                                       \
        VECTOR_OF(type);                                                                           \
    }

struct vector_room {
    size_t capacity, block;
};

/* For PUSH. Returns the vector's array, grown to have room for one item more than `count`. */
__attribute__((returns_nonnull)) void *vector_grow(struct vector_room *room, size_t count,
                                                   size_t size);

#define PUSH(vector, ...)                                                                          \
    ((vector).items =                                                                              \
         vector_grow(&(vector).room, (vector).count, sizeof(__typeof__(*(vector).items))),         \
     (vector).items[(vector).count] = (__VA_ARGS__), (void)(vector).count++)

/* A loop in which `item` points to each of a vector's items. */
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name that is being declared
#define FOR_EACH(item, vector)                                                                     \
    for (const __typeof__(*(vector).items) *item = (vector).items;                                 \
         item && item < (vector).items + (vector).count; item++)
#define FOR_EACH_MUTABLE(item, vector)                                                             \
    for (__typeof__(*(vector).items) *item = (vector).items;                                       \
         item && item < (vector).items + (vector).count; item++)
// NOLINTEND(bugprone-macro-parentheses)

/* An empty vector has no array, which qsort must not be given. */
#define SORT(vector, compare)                                                                      \
    ((vector).count                                                                                \
         ? qsort((vector).items, (vector).count, sizeof(__typeof__(*(vector).items)), compare)     \
         : (void)0)

struct indices {
    VECTOR_OF(size_t);
};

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
