/* Tries the measurements that need an outside tool on a small board, before anything is timed. */
#ifndef BENCH_MEASURE_PROBE_H
#define BENCH_MEASURE_PROBE_H

#include <stdio.h>

#include "bench/measure/materials.h"
#include "bench/results/manifest.h"

/* One that cannot be taken gets its reason in provenance.skipped, and in `log`. Fails if that
 * leaves nothing to measure. */
bool probe_tools(struct manifest *manifest, const struct materials *materials, FILE *log,
                 struct error *error);

#endif
