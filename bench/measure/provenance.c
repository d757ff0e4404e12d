#include "bench/measure/provenance.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/host/events.h"
#include "bench/measure/cachegrind.h"
#include "bench/support/arena.h"
#include "bench/support/build.h"
#include "bench/support/child.h"
#include "bench/support/path.h"

/* "" if it is not needed, or does not run: the tool check then says why. */
static const char *tool_version(const struct plan *plan, enum measurement measurement,
                                const char *tool) {
    bool needed = false;
    FOR_EACH (workload, plan->workloads)
        needed |= workload->planned[measurement].count > 0;
    return needed ? child_version(tool) : "";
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
                                    .no_hardware = events_missing()};
    if (suite->add_provenance)
        suite->add_provenance(&provenance);
    getloadavg(&provenance.load, 1);
    return provenance;
}
