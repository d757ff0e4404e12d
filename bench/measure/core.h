#ifndef BENCH_MEASURE_CORE_H
#define BENCH_MEASURE_CORE_H

#include <stdbool.h>

/* Pins this process, and all that it starts, to one core of its affinity mask. Returns false if
 * other runs hold them all, so that it has to share one. */
bool core_claim(void);

#endif
