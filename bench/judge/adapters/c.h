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

#include "solution.h"

static struct snakebench_input {
    int size;
    int *column_sizes;
    int **rows;  /* what the solution gets, and may reorder */
    int **owned; /* the same rows in their true order */
} snakebench_inputs[SNAKEBENCH_SLOTS];

static int32_t snakebench_solve(int **rows, int size, int *column_sizes);

/* The solution's macros are in force here, so every name is one that it will not have taken. */
typedef int snakebench_int;
#define SNAKEBENCH_CALL(function)                                                                  \
    static int32_t snakebench_solve(snakebench_int **snakebench_rows,                              \
                                    snakebench_int snakebench_size,                                \
                                    snakebench_int *snakebench_sizes) {                            \
        return function(snakebench_rows, snakebench_size, snakebench_sizes);                       \
    }

static void *snakebench_allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block)
        abort();
    return block;
}

/* The rows come from malloc, as the solution may rely on what LeetCode does. */
static void snakebench_load(uint32_t slot, const void *bytes, int32_t size) {
    const int32_t *cells = bytes;
    const size_t count = (size_t)size;
    struct snakebench_input *input = &snakebench_inputs[slot];
    if (input->size != size) {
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
}

static int32_t snakebench_call(uint32_t slot) {
    const struct snakebench_input *input = &snakebench_inputs[slot];
    return snakebench_solve(input->rows, input->size, input->column_sizes);
}
