/* The one place where an instruction set is chosen. A back end is the hot loops of both puzzles,
 * compiled for one set by a file in backends/. */
#ifndef SOLVERS_BACKEND_H
#define SOLVERS_BACKEND_H

#include "solvers/variant.h"

/* What a file named *_avx2.c or *_avx512.c may use; mk/build.mk has the flags. Those files are only
 * built where __x86_64__ is defined. */
enum feature {
    FEATURE_AVX2 = 1 << 0,  /* with BMI1, BMI2 and POPCNT */
    FEATURE_AVX512 = 1 << 1 /* F, BW, DQ, VL and VBMI2 */
};

struct backend {
    const char *name;
    uint32_t needs; /* features */
    solve_function *read;
    /* The index of the first cell that is neither blank nor 1 to `highest`; else the cell count. */
    size_t (*find_invalid)(const struct board *board, int32_t blank, int32_t highest);
    const struct ladders_kernels *ladders;
    const struct rotations_methods *rotations;
};

extern const struct backend backend_portable, backend_avx2, backend_avx512;
extern const struct rotations_methods rotations_avx2; /* serves two of them */
extern const struct backend *const backends[];        /* the fastest first; ends with NULL */

bool cpu_has(uint32_t features);

/* The first that this CPU can run. */
const struct backend *backend_best(void);

#endif
