/* The table of each variant's time, with its CPU time and what `prepare` costs. */
#include "bench/harness/user_problem/report.h"

#include <inttypes.h>
#include <math.h>

#include "bench/harness/report/words.h"

static double outlay_of(const struct ranking *ranking, const struct result *result) {
    return fmax(0, ranking_mean(ranking, result, TIMING_PREPARE_NS));
}

/* Says after how many calls `prepare` has paid for itself, compared with the fastest of the
 * variants that spend least on preparing. */
static const char *describe_payback(const struct ranking *ranking, const struct result *result) {
    const struct result *rival = result;
    FOR_EACH (other, ranking->ranked)
        if (outlay_of(ranking, *other) < outlay_of(ranking, rival))
            rival = *other;
    if (rival == result)
        return "";
    const enum verdict verdict = comparison_paired(ranking, rival, result).verdict;
    if (verdict != VERDICT_FASTER)
        return verdict == VERDICT_SLOWER ? "never" : "unclear";
    const double outlay = outlay_of(ranking, result) - outlay_of(ranking, rival);
    const double saving = rival->ns_per_call.value - result->ns_per_call.value;
    return words_count((size_t)ceil(outlay / saving), "call");
}

void times_put(const struct page *page, struct selection workloads, bool with_speedups) {
    const struct ranking *first = workloads.items[0];
    const bool one_family = selection_is_one_family(workloads);
    bool has_prepare = false;
    struct table table = {.alignment = "lrlrrrrrr"};
    TABLE_ADD(table, .cells = {"family", "n", "variant", "time of a call", "CPU time",
                               text_format("time per %s", words_unit(first)),
                               text_format("speed over %s (95%% interval)", words_base(first)),
                               "prepare", "pays after"});
    FOR_EACH (item, workloads)
        FOR_EACH (each, (*item)->ranked) {
            const struct ranking *ranking = *item;
            const struct result *result = *each;
            const struct workload *workload = ranking->workload;
            const bool is_first = each == ranking->ranked.items;
            has_prepare |= outlay_of(ranking, result) > 0;
            TABLE_ADD(table, .cells = {!is_first || one_family ? "" : words_family(workload),
                                       is_first ? text_format("%" PRId64, workload->size) : "",
                                       words_short(result->variant->name), words_time_of(result),
                                       words_time(ranking_average(ranking, result, TIMING_CPU_NS)),
                                       with_speedups
                                           ? words_time(result->ns_per_call.value / workload->units)
                                           : "",
                                       with_speedups && result != ranking->base
                                           ? words_marked(comparison_to_base(ranking, result))
                                           : "",
                                       words_time(ranking_mean(ranking, result, TIMING_PREPARE_NS)),
                                       describe_payback(ranking, result)});
        }
    page_table(page, &table);
    page_text(page, has_prepare
                        ? "prepare is timed apart. It pays after so many calls on one input, "
                          "against the fastest of the variants that spend least on it."
                        : "");
}

static bool has_more_than_times(struct selection columns) {
    FOR_EACH (ranking, columns)
        FOR_EACH (result, (*ranking)->ranked)
            if (!isnan(ranking_average(*ranking, *result, TIMING_CPU_NS)) ||
                !isnan(ranking_average(*ranking, *result, TIMING_PREPARE_NS)))
                return true;
    return false;
}

void times_put_if_telling(const struct page *page, const struct selection *columns) {
    if (has_more_than_times(*columns))
        times_put(page, *columns, false);
}
