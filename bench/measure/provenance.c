#include "bench/measure/provenance.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/measure/cachegrind.h"
#include "bench/measure/hardware.h"
#include "bench/support/arena.h"
#include "bench/support/build.h"
#include "bench/support/child.h"
#include "bench/support/path.h"
#include "solvers/backend.h"

/* "" if it is not needed, or does not run: the probe then says why. */
static const char *tool_version(const struct plan *plan, enum measurement measurement,
                                const char *tool) {
    bool needed = false;
    FOR_EACH (workload, plan->workloads)
        needed |= workload->planned[measurement].count > 0;
    return needed ? child_version(tool) : "";
}

/* valgrind hides from a program the instructions that it cannot run, so this asks under it. If that
 * fails the counts fail too, and say why. */
static const char *backend_under_valgrind(void) {
    struct error ignored;
    struct child_result result;
    const char *program = path_of_program(&ignored);
    const char *const arguments[] = {"valgrind", "--quiet", "--vgdb=no", "--tool=none",
                                     program,    "list",    NULL};
    if (!program || !child_run(&(struct child){.arguments = arguments}, &result, &ignored))
        return NULL;
    const char *name = strstr(result.output, BACKEND_LABEL);
    if (!name)
        return NULL;
    name += strlen(BACKEND_LABEL);
    return text_format("%.*s", (int)strcspn(name, "\n"), name);
}

struct provenance provenance_describe(const struct plan *plan) {
    char started[32];
    const time_t now = time(NULL);
    strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    struct provenance provenance = {.version = this_build.version,
                                    .commit = this_build.commit,
                                    .compiler = path_free_words(this_build.compiler),
                                    .flags = path_free_words(this_build.flags),
                                    .build_id = this_build.id,
                                    .benchmark = this_build.benchmark_version,
                                    .hyperfine = tool_version(plan, MEASURE_PROCESS, "hyperfine"),
                                    .valgrind = tool_version(plan, MEASURE_COUNTS, "valgrind"),
                                    .started = text_format("%s", started),
                                    .simulated_caches = cachegrind_caches(),
                                    .no_hardware = hardware_missing(),
                                    .timed_backend = backend_best()->name};
    provenance.counted_backend = *provenance.valgrind ? backend_under_valgrind() : NULL;
    getloadavg(&provenance.load, 1);
    return provenance;
}
