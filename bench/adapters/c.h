/* Goes in front of a C solution. It includes what LeetCode does, and builds the input as LeetCode
 * does, a block for each row. SNAKEBENCH_CALL goes behind the solution. */
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

#include "module.h"

struct snakebench_input {
    int size;
    int *column_sizes;
    int **rows;  /* what the solution gets, and may reorder */
    int **owned; /* the same rows in their true order */
};

static int32_t snakebench_call(int **rows, int size, int *column_sizes);

/* The solution's macros are in force here, so every name is one that it will not have taken. */
typedef int snakebench_int;
#define SNAKEBENCH_CALL(function)                                                                  \
    static int32_t snakebench_call(snakebench_int **snakebench_rows,                               \
                                   snakebench_int snakebench_size,                                 \
                                   snakebench_int *snakebench_sizes) {                             \
        return function(snakebench_rows, snakebench_size, snakebench_sizes);                       \
    }

static void *snakebench_allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block)
        abort();
    return block;
}

bool snakebench_select(const char *problem, const char *name) {
    (void)problem, (void)name;
    return true;
}

void *snakebench_load(void *earlier, const void *bytes, int32_t size) {
    const int32_t *cells = bytes;
    const size_t count = (size_t)size;
    struct snakebench_input *input = earlier;
    if (!input) {
        input = snakebench_allocate(1, sizeof *input);
        input->size = size;
        input->column_sizes = snakebench_allocate(count, sizeof(int));
        input->rows = snakebench_allocate(count, sizeof(int *));
        input->owned = snakebench_allocate(count, sizeof(int *));
        for (size_t row = 0; row < count; row++)
            input->owned[row] = snakebench_allocate(count, sizeof(int));
    }
    for (size_t row = 0; row < count; row++) {
        input->column_sizes[row] = size;
        input->rows[row] = memcpy(input->owned[row], cells + row * count, count * sizeof(int));
    }
    return input;
}

int32_t snakebench_run(void *loaded) {
    const struct snakebench_input *input = loaded;
    return snakebench_call(input->rows, input->size, input->column_sizes);
}
