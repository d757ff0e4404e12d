#include <math.h>

#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"
#include "bench/harness/runner/events.h"

static const char *labelled(const char *label, const char *value) {
    return *value ? text_format("%s %s", label, value) : "";
}

static const char *cache(const char *label, int64_t bytes) {
    return labelled(label, bytes ? words_bytes((double)bytes) : "unknown");
}

static const char *describe_counts(const struct run *run) {
    const struct provenance *origin = &run->manifest.provenance;
    bool was_read = false;
    FOR_EACH (row, run->tables[TABLE_HARDWARE])
        for (enum event event = 0; event < EVENT_KINDS; event++)
            was_read |= !isnan(row->values[event]);
    if (run->tables[TABLE_COUNTS].count == 0)
        return was_read ? "from the CPU's own counters." : "none were taken.";
    const char *simulated =
        origin->simulated_caches
            ? text_format("cachegrind was given the caches %s.", origin->simulated_caches)
            : "cachegrind chose its own cache sizes.";
    if (was_read)
        return text_format("from the CPU's own counters, but for those called simulated. %s",
                           simulated);
    return text_format("the misses are simulated, as there are no hardware counters: %s. %s",
                       origin->no_hardware                 ? origin->no_hardware
                       : run->tables[TABLE_HARDWARE].count ? "they were never scheduled"
                                                           : "this run did not read them",
                       simulated);
}

static void put_machine(const struct page *page, const struct study *study) {
    const struct run *run = study->run;
    const struct machine *machine = &run->manifest.machine;
    const struct provenance *origin = &run->manifest.provenance;
    const char *tools = words_join(labelled("Google Benchmark", origin->benchmark), ", ",
                                   words_join(labelled("hyperfine", origin->hyperfine), ", ",
                                              labelled("valgrind", origin->valgrind)));
    const char *compilers = "";
    FOR_EACH (build, run->manifest.plan.builds)
        compilers = words_join(compilers, "; ", words_join(build->compiler, ", ", build->flags));
    struct statement items[] = {
        {"CPU:",
         text_format("%s, %s, %s AVX2", machine->cpu, words_count((size_t)machine->cores, "core"),
                     machine->avx2 ? "with" : "without")},
        {"Memory:", text_format("%s, %s, %s, %s", cache("L1 data", machine->l1_bytes),
                                cache("L2", machine->l2_bytes), cache("L3", machine->l3_bytes),
                                cache("main", machine->memory_bytes))},
        {"System:", text_format("%s, load %.2f at the start", machine->system, origin->load)},
        {"Compiler:", compilers},
        {"Environment:", origin->environment && *origin->environment ? origin->environment : NULL},
        {"Program:", words_join(text_format("snakebench %s (%s)", origin->version, origin->commit),
                                ", ", tools)},
        {"Back end:",
         study->hooks->describe_backends ? study->hooks->describe_backends(run) : NULL},
        {"Counts:", describe_counts(run)},
        {"Plan:", text_format("%s, started %s", words_plan(&run->manifest.plan), origin->started)},
    };
    page_heading(page, 3, "The machine");
    page_list(page, (struct statements){.items = items, .count = COUNT_OF(items)});
}

static const char *describe_rounds(const struct plan *plan, const char *inputs) {
    if (plan->format >= FORMAT_REPLAYED)
        return text_format("The code is linked as an ordinary program, and each variant runs in a "
                           "process of its own. "
                           "A round has fresh %s, and the code at other addresses. It is replayed "
                           "up to five times, with the variants in a "
                           "shuffled order. Each short slice of it counts with its best time, "
                           "which leaves out what the machine "
                           "added, unless this report says that times are means.",
                           inputs);
    if (plan->layouts > 1)
        return text_format(
            "Each round has fresh processes and fresh %s. On one core, the variants take short "
            "turns on the same %s, in shuffled order, evenly over four alignments of their code.",
            inputs, inputs);
    return text_format("Each round is a fresh process that times a workload's variants back to "
                       "back, in shuffled order, on one pool of %s.",
                       inputs);
}

void method_put(const struct page *page, const struct study *study) {
    put_machine(page, study);
    if (!study->run->tables[TABLE_TIMINGS].count)
        return;
    const char *round = describe_rounds(study->plan, words_plural(study->terms->input));
    const bool is_compared = !study->plan->variants.items->check;
    const char *timed = words_or(study->hooks->remarks.timing, "");
    const char *control = study->hooks->describe_control ? study->hooks->describe_control(study)
                                                         : "The baseline is timed twice";
    const char *effects =
        words_join(words_or(study->hooks->remarks.effects, ""), " ",
                   "What a choice gains is the geometric mean of the speed-ups within the pairs of "
                   "variants that differ in that choice alone.");
    struct statement items[] = {
        {"Timing.",
         text_format("%s%s %s", round, is_compared ? " Every answer is checked." : "", timed)},
        {"Intervals.",
         text_format(
             "A time is the %smean over rounds, and ranks and speed-ups follow from those times. "
             "The range in brackets is Student's 95%% interval on the ratios within rounds.",
             study->plan->format >= FORMAT_REPLAYED ? "" : "geometric ")},
        {"Same and unclear.",
         text_format(
             "%s, and the usual distance between the two is the noise floor. A ratio is given "
             "only if it lies beyond that, and its interval excludes 1. \"Same\" means that the "
             "whole interval is within 2%% of 1, and \"unclear\" that more rounds are needed. "
             "Among hundreds of verdicts a few will be wrong.",
             control)},
        {"Choices.", study->plan->factors.count ? effects : NULL},
        {"Data.", "Every variant on every workload is in summary.csv, every choice "
                  "in effects.csv, and every growth exponent in growth.csv."},
    };
    page_heading(page, 3, "The method");
    page_list(page, (struct statements){.items = items, .count = COUNT_OF(items)});
    page_list(page, notices_of_limits(study));
}
