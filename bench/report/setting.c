#include "bench/report/setting.h"

#include <string.h>

#include "bench/report/notices.h"
#include "bench/report/words.h"

static const char *labelled(const char *label, const char *value) {
    return *value ? text_format("%s %s", label, value) : "";
}

static const char *cache(const char *label, int64_t bytes) {
    return labelled(label, bytes ? words_bytes((double)bytes) : "unknown");
}

static const char *describe_counts(const struct run *run) {
    const struct provenance *origin = &run->manifest.provenance;
    if (run->tables[TABLE_COUNTS].count == 0)
        return run->tables[TABLE_HARDWARE].count ? "from the CPU's own counters."
                                                 : "none were taken.";
    const char *simulated =
        origin->simulated_caches
            ? text_format("cachegrind was given the caches %s.", origin->simulated_caches)
            : "cachegrind chose its own cache sizes.";
    if (run->tables[TABLE_HARDWARE].count)
        return text_format("from the CPU's own counters, but for those called simulated. %s",
                           simulated);
    return text_format("the misses are simulated, as there are no hardware counters: %s. %s",
                       origin->no_hardware ? origin->no_hardware : "this run did not read them",
                       simulated);
}

static const char *describe_backends(const struct provenance *origin, bool counted) {
    if (!origin->timed_backend)
        return "the run does not say.";
    const bool differs = counted && origin->counted_backend &&
                         strcmp(origin->counted_backend, origin->timed_backend) != 0;
    return text_format("the vector variants ran their %s code%s.", origin->timed_backend,
                       differs ? text_format(", but their %s code under valgrind, for the counts",
                                             origin->counted_backend)
                               : "");
}

void setting_put_machine(const struct page *page, const struct run *run) {
    const struct machine *machine = &run->manifest.machine;
    const struct provenance *origin = &run->manifest.provenance;
    const char *tools = words_join(labelled("Google Benchmark", origin->benchmark), ", ",
                                   words_join(labelled("hyperfine", origin->hyperfine), ", ",
                                              labelled("valgrind", origin->valgrind)));
    const char *compilers = "";
    FOR_EACH (build, run->manifest.plan.builds)
        compilers = words_join(compilers, "; ", words_join(build->compiler, ", ", build->flags));
    const struct statement items[] = {
        {"CPU:",
         text_format("%s, %s, %s AVX2", machine->cpu, words_count((size_t)machine->cores, "core"),
                     machine->avx2 ? "with" : "without")},
        {"Memory:", text_format("%s, %s, %s, %s", cache("L1 data", machine->l1_bytes),
                                cache("L2", machine->l2_bytes), cache("L3", machine->l3_bytes),
                                cache("main", machine->memory_bytes))},
        {"System:", text_format("%s, load %.2f at the start", machine->system, origin->load)},
        {"Compiler:", compilers},
        {"Program:", words_join(text_format("snakebench %s (%s)", origin->version, origin->commit),
                                ", ", tools)},
        {"Back end:", describe_backends(origin, run->tables[TABLE_COUNTS].count > 0)},
        {"Counts:", describe_counts(run)},
        {"Plan:", text_format("%s, started %s", words_plan(&run->manifest.plan), origin->started)},
    };
    page_heading(page, 2, "Machine");
    page_list(page, items, COUNT_OF(items));
}

void setting_put_method(const struct page *page, const struct study *study) {
    const struct statement items[] = {
        {"Timing.",
         text_format("%s Every answer is checked. Allocating and converting the board count as "
                     "part of the solve.",
                     study->plan->layouts > 1
                         ? "Each round has fresh processes and fresh boards. On one core, the "
                           "variants take short turns on the same boards, in shuffled order, "
                           "evenly over four alignments of their code."
                         : "Each round is a fresh process that times a workload's variants back to "
                           "back, in shuffled order, on one pool of boards.")},
        {"Intervals.",
         "A time is the geometric mean over rounds, and ranks and speed-ups follow from those "
         "times. The range in brackets is Student's 95% interval on the ratios within rounds."},
        {"Noise floor.",
         "The variant control is a second compiled copy of editorial. A difference "
         "is resolved only if its interval excludes 1 and it exceeds the typical distance between "
         "those two. Verdicts are not corrected for their number, so give little weight to a "
         "lone one."},
        {"Effects.", "The factorial variants visit the same states in the same order. An effect "
                     "is the geometric mean speed-up over the pairs that differ in one choice. The "
                     "answer at the top is its geometric mean over all workloads, each with the "
                     "same weight."},
        {"Data.", "Every variant on every workload is in summary.csv, every effect and interaction "
                  "in effects.csv, and every growth exponent in growth.csv."},
    };
    page_heading(page, 2, "Method");
    page_list(page, items, COUNT_OF(items));
    notices_put_limits(page, study);
}
