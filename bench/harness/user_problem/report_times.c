/* The table of each variant's time, beside what else a call costs and what comes before it. */
#include "bench/harness/user_problem/report.h"

#include <inttypes.h>
#include <math.h>

#include "bench/harness/report/words.h"
#include "bench/harness/support/numbers.h"

enum { FIXED_COLUMNS = 12 };

static double set_up_of(const struct ranking *ranking, const struct result *result) {
    return fmax(0, ranking_average(ranking, result, TIMING_SET_UP_NS));
}

/* Says after how many calls `set_up` has paid for itself, compared with the fastest of the variants
 * that spend least on one. A call right after a `prepare` is cold, and says nothing of many calls
 * in a row. */
static const char *describe_payback(const struct ranking *ranking, const struct result *result) {
    const struct result *rival = result;
    FOR_EACH (other, ranking->ranked) {
        if (!isnan(ranking_average(ranking, *other, TIMING_PREPARE_NS)))
            return "";
        if (set_up_of(ranking, *other) < set_up_of(ranking, rival))
            rival = *other;
    }
    if (rival == result)
        return "";
    const enum verdict verdict = comparison_paired(ranking, rival, result).verdict;
    if (verdict != VERDICT_FASTER)
        return verdict == VERDICT_SLOWER ? "never" : "unclear";
    const double outlay = set_up_of(ranking, result) - set_up_of(ranking, rival);
    const double saving = rival->ns_per_call.value - result->ns_per_call.value;
    return words_count((size_t)ceil(outlay / saving), "call");
}

static double memory_of(const struct result *result, size_t column) {
    return result->memory ? result->memory->values[column] : NAN;
}

static bool has_column(struct selection workloads, size_t column) {
    FOR_EACH (ranking, workloads)
        FOR_EACH (result, (*ranking)->ranked)
            if (!isnan(ranking_average(*ranking, *result, column)))
                return true;
    return false;
}

static struct table_row row_of(const struct ranking *ranking, const struct result *result,
                               bool in_full) {
    const struct comparison speedup = comparison_to_base(ranking, result);
    return (struct table_row){
        .cells = {[2] = words_short(result->variant->name),
                  words_time_of(result),
                  words_time(ranking_average(ranking, result, TIMING_CPU_NS)),
                  in_full ? words_time(result->ns_per_call.value / ranking->workload->units) : "",
                  in_full && result != ranking->base ? words_marked(speedup) : "",
                  words_metric(memory_of(result, MEMORY_ALLOCATIONS)),
                  words_time(ranking_mean(ranking, result, TIMING_PREPARE_NS)),
                  words_time(ranking_average(ranking, result, TIMING_SET_UP_NS)),
                  words_bytes(memory_of(result, MEMORY_SET_UP_BYTES)),
                  describe_payback(ranking, result)}};
}

void times_put(const struct page *page, struct selection workloads, bool in_full) {
    const struct ranking *first = workloads.items[0];
    const bool one_family = selection_is_one_family(workloads) && !first->workload->by_name;
    struct names metrics = in_full ? metrics_of(workloads) : (struct names){0};
    metrics.count = least_of((uint32_t)metrics.count, TABLE_MOST_COLUMNS - FIXED_COLUMNS);
    struct table table = {
        .alignment = text_format("lrl%s", table_alignment(0, FIXED_COLUMNS - 3 + metrics.count))};
    TABLE_ADD(table,
              .cells = {first->workload->by_name ? "file" : "family", "n", "variant",
                        "time of a call", "CPU time", text_format("time per %s", words_unit(first)),
                        text_format("speed over %s (95%% interval)", words_base(first)),
                        "allocations", "prepare", "set-up", "holds", "pays after"});
    for (size_t index = 0; index < metrics.count; index++)
        table.items->cells[FIXED_COLUMNS + index] = words_short(metrics.items[index]);
    FOR_EACH (ranking, workloads)
        FOR_EACH (result, (*ranking)->ranked) {
            struct table_row row = row_of(*ranking, *result, in_full);
            if (result == (*ranking)->ranked.items) {
                row.cells[0] = one_family ? "" : words_family((*ranking)->workload);
                row.cells[1] = text_format("%" PRId64, (*ranking)->workload->size);
            }
            for (size_t index = 0; index < metrics.count; index++)
                row.cells[FIXED_COLUMNS + index] =
                    words_metric(result_metric(*result, metrics.items[index]));
            PUSH(table, row);
        }
    page_table(page, &table);
    page_text(
        page,
        has_column(workloads, TIMING_PREPARE_NS)
            ? "prepare is timed apart. Each call comes right after it, so it meets the caches "
              "as prepare left them. For something that is built once and used often, take set_up."
            : "");
    page_text(page, has_column(workloads, TIMING_SET_UP_NS)
                        ? "The set-up is timed apart. \"Holds\" is the heap that it keeps. \"Pays "
                          "after\" is the number of calls that make up for its time, against the "
                          "variant with the shortest set-up."
                        : "");
}

void times_put_if_telling(const struct page *page, const struct selection *workloads) {
    if (has_column(*workloads, TIMING_CPU_NS) || has_column(*workloads, TIMING_PREPARE_NS) ||
        has_column(*workloads, TIMING_SET_UP_NS))
        times_put(page, *workloads, false);
}
