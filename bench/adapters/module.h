/* The one interface to a solver. A module is a shared object that exports these three functions. */
#ifndef BENCH_ADAPTERS_MODULE_H
#define BENCH_ADAPTERS_MODULE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Chooses the solver that `run` calls. False if the module has none of this name. */
bool snakebench_select(const char *puzzle, const char *name);

/* Untimed: copies a board into an earlier input of the same size, or into a new one if that is
 * NULL. Inputs last as long as the process. */
void *snakebench_load(void *earlier, const int32_t *cells, int32_t size);

/* Timed. */
int32_t snakebench_run(void *loaded);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
