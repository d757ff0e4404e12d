/* How hyperfine is called, and what it leaves. */
#ifndef BENCH_HARNESS_MEASURE_HYPERFINE_H
#define BENCH_HARNESS_MEASURE_HYPERFINE_H

#include <stdint.h>

#include "bench/harness/support/names.h"
#include "common/error.h"

/* Returns "" if hyperfine does not run. */
const char *hyperfine_version(void);

/* The arguments that come before the commands, which hyperfine splits itself. Before 1.13 it gives
 * them to a shell, whose time it takes off, and makes two runs at least. */
struct names hyperfine_arguments(uint32_t runs, const char *export);

/* The argument that gives a command hyperfine's own stdout and stderr. "" before 1.14. */
const char *hyperfine_shows_output(void);

/* The times of one command. */
struct hyperfine_result {
    double first_seconds, mean_seconds, mean_cpu_seconds;
    size_t runs;
    int status; /* with --ignore-failure: the last exit status other than 0 */
};

/* Reads the results of so many commands, and removes the file. */
bool hyperfine_read(const char *export, size_t count, struct hyperfine_result *results,
                    struct error *error);

#endif
