/* The one interface to a contender. A module is a shared object that exports these three functions.
 */
#ifndef BENCH_ADAPTERS_MODULE_H
#define BENCH_ADAPTERS_MODULE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Chooses the contender that `run` calls. False if the module has none of this name. */
bool snakebench_select(const char *problem, const char *name);

/* Untimed: copies an input over an earlier copy of the same size, or into a new one if that is
 * NULL. Copies last as long as the process. */
void *snakebench_load(void *earlier, const void *bytes, int32_t size);

/* Timed. */
int32_t snakebench_run(void *loaded);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
