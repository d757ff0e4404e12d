/* Describes with what a run is measured. No path goes in. */
#ifndef BENCH_MEASURE_PROVENANCE_H
#define BENCH_MEASURE_PROVENANCE_H

#include "bench/problem/suite.h"

/* Asks the tools that the plan needs for their versions, so a missing one fails before any timing.
 */
struct provenance provenance_describe(const struct suite *suite, const struct plan *plan);

#endif
