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

static bool tool_version(const struct plan *plan, enum measurement measurement, const char *tool,
                         const char **version, struct error *error) {
    bool needed = false;
    FOR_EACH (workload, plan->workloads)
        needed |= workload->planned[measurement].count > 0;
    const char *const arguments[] = {tool, "--version", NULL};
    struct child_result result = {.output = ""};
    if (needed && !child_run(&(struct child){.arguments = arguments}, &result, error))
        return false;
    const char *number = result.output + strcspn(result.output, "0123456789");
    *version = text_format("%.*s", (int)strcspn(number, "\n"), number);
    return true;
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

bool provenance_describe(const struct plan *plan, struct provenance *provenance,
                         struct error *error) {
    char started[32];
    const time_t now = time(NULL);
    strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    *provenance = (struct provenance){.version = this_build.version,
                                      .commit = this_build.commit,
                                      .compiler = path_free_words(this_build.compiler),
                                      .flags = path_free_words(this_build.flags),
                                      .build_id = this_build.id,
                                      .benchmark = this_build.benchmark_version,
                                      .started = text_format("%s", started),
                                      .simulated_caches = cachegrind_caches(),
                                      .no_hardware = hardware_missing(),
                                      .timed_backend = backend_best()->name};
    getloadavg(&provenance->load, 1);
    if (!tool_version(plan, MEASURE_PROCESS, "hyperfine", &provenance->hyperfine, error) ||
        !tool_version(plan, MEASURE_COUNTS, "valgrind", &provenance->valgrind, error))
        return false;
    provenance->counted_backend = *provenance->valgrind ? backend_under_valgrind() : NULL;
    return true;
}
