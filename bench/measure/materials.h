/* What a plan names, ready to be measured. */
#ifndef BENCH_MEASURE_MATERIALS_H
#define BENCH_MEASURE_MATERIALS_H

#include "bench/contender/contender.h"

struct boards {
    VECTOR_OF(struct board);
};

struct materials {
    struct contenders *builds; /* for each build, a contender for each variant */
    struct boards *boards;     /* for each workload, those of the user's file; else none */
};

#endif
