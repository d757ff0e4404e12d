/* Describes with what a run is measured. No path goes in. */
#ifndef BENCH_HARNESS_MEASURE_PROVENANCE_H
#define BENCH_HARNESS_MEASURE_PROVENANCE_H

#include "bench/harness/model/suite.h"
#include "bench/harness/store/manifest.h"

/* Asks the tools that the plan needs for their versions, so a missing one fails before any timing.
 */
struct provenance provenance_describe(const struct suite *suite, const struct plan *plan);

/* The settings of the environment that change what an allocator or a library of threads does, as
 * NAME=VALUE with spaces between; "" if there are none. */
const char *provenance_environment(void);

#endif
