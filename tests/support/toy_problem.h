/* A problem that is no puzzle, for testing what must not know one. An input has 4 bytes and 2 units
 * for each step of its size. Its answer is the low bits of its seed. */
#ifndef TESTS_SUPPORT_TOY_PROBLEM_H
#define TESTS_SUPPORT_TOY_PROBLEM_H

#include "bench/harness/model/request.h"

/* One problem, "toy": the families `random` (density 0.1), `sorted` and `large` (from n=50); the
 * variants plain (the baseline), control, rows-loop, rows-table, columns-loop, columns-table
 * (slow), unrolled (the twin of rows-loop) and elsewhere (which does not run here). */
const struct suite *toy_suite(void);

#endif
