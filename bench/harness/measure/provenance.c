#include "bench/harness/measure/provenance.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "bench/harness/measure/cachegrind.h"
#include "bench/harness/measure/machine.h"
#include "bench/harness/runner/events.h"
#include "bench/harness/support/arena.h"
#include "bench/harness/support/build.h"
#include "bench/harness/support/child.h"
#include "bench/harness/support/path.h"

/* Returns "" if the tool is not needed or does not run. tools_check reports the latter. */
static const char *tool_version(const struct plan *plan, enum measurement measurement,
                                const char *tool) {
    bool needed = false;
    FOR_EACH (workload, plan->workloads)
        needed |= workload->planned[measurement].count > 0;
    return needed ? child_version(tool) : "";
}

static int by_text(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* A preloaded library is named without its folder. */
const char *provenance_environment(void) {
    static const char *const prefixes[] = {"MALLOC_", "GLIBC_TUNABLES=", "OMP_NUM_THREADS="};
    const char *preloaded = getenv("LD_PRELOAD"), *text = "";
    const struct names libraries = names_split(preloaded ? preloaded : "", " :");
    struct names settings = {0};
    FOR_EACH (library, libraries)
        text = text_format("%s%s%s", text, *text ? ":" : "LD_PRELOAD=", path_name(*library));
    PUSH(settings, text);
    for (char **entry = environ; *entry; entry++)
        for (size_t index = 0; index < COUNT_OF(prefixes); index++)
            if (text_starts_with(*entry, prefixes[index]))
                PUSH(settings, *entry);
    SORT(settings, by_text);
    FOR_EACH_MUTABLE (setting, settings)
        *setting = plan_name_is_valid(*setting) ? *setting : "(one that is not UTF-8)";
    return names_join(settings, " ");
}

struct provenance provenance_describe(const struct suite *suite, const struct plan *plan) {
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
                                    .no_hardware = events_missing(),
                                    .environment = provenance_environment(),
                                    .page_fault_ns = machine_page_fault_ns()};
    if (suite->add_provenance)
        suite->add_provenance(&provenance);
    getloadavg(&provenance.load, 1);
    return provenance;
}
