#include "bench/measure/provenance.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/support/arena.h"
#include "bench/support/build.h"
#include "bench/support/child.h"

static const char *without_paths(const char *words) {
    struct text_stream kept;
    text_open(&kept);
    for (const char *word = strtok(text_format("%s", words), " "); word; word = strtok(NULL, " "))
        if (!strchr(word, '/'))
            fprintf(kept.stream, "%s%s", ftell(kept.stream) ? " " : "", word);
    return text_close(&kept);
}

static bool tool_version(const struct run *run, enum measurement measurement, const char *tool,
                         const char **version, struct error *error) {
    bool needed = false;
    for (size_t index = 0; index < run->workload_count; index++)
        needed |= run->workloads[index].planned[measurement].count > 0;
    const char *const arguments[] = {tool, "--version", NULL};
    struct child_result result = {.output = ""};
    if (needed && !child_run(&(struct child){.arguments = arguments}, &result, error))
        return false;
    const char *number = result.output + strcspn(result.output, "0123456789");
    *version = text_format("%.*s", (int)strcspn(number, "\n"), number);
    return true;
}

bool provenance_describe(const struct run *run, struct provenance *provenance,
                         struct error *error) {
    char started[32];
    const time_t now = time(NULL);
    strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    *provenance = (struct provenance){.version = this_build.version,
                                      .commit = this_build.commit,
                                      .compiler = without_paths(this_build.compiler),
                                      .flags = without_paths(this_build.flags),
                                      .build_id = this_build.id,
                                      .benchmark = this_build.benchmark_version,
                                      .started = text_format("%s", started)};
    getloadavg(&provenance->load, 1);
    return tool_version(run, MEASURE_PROCESS, "hyperfine", &provenance->hyperfine, error) &&
           tool_version(run, MEASURE_COUNTS, "valgrind", &provenance->valgrind, error);
}
