/* The one interface to a contender. A module is a shared object that exports these functions. The
 * last three are optional.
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

/* Where the chosen code lies, if that is not beside `run`. */
uintptr_t snakebench_address(void);

/* Readies inputs that have just been loaded for their calls, and gives the seconds that this took;
 * 0 if it takes nothing. */
double snakebench_prepare(void *const *loaded, uint32_t count);

/* Untimed, after the call: gives the answer, in place of what `run` returned. It may say what is
 * wrong, in words that complete "NAME ...", unless there is a complaint already. */
int32_t snakebench_check(void *loaded, char *complaint, uint32_t room);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
