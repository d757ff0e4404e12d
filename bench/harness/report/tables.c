/* The tables that the report and the terminal summary share. */
#include <inttypes.h>
#include <math.h>

#include "bench/harness/analysis/cost.h"
#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"

static const char *ranking_note(const struct ranking *ranking, const struct result *result) {
    if (result == ranking->base)
        return "baseline";
    const char *note = words_or(roles[result->variant->role].note, "");
    FOR_EACH (other, ranking->plan->variants)
        if (result->variant->role == ROLE_CONTROL && other->role == ROLE_BASELINE)
            note = text_format("copy of %s", other->name);
    return words_join(note, "; ", words_reason(comparison_to_base(ranking, result)));
}

void tables_put_ranking(const struct page *page, const struct ranking *ranking) {
    struct table table = {.alignment = "rlrrrrl"};
    TABLE_ADD(table, .cells = {"rank", "variant", text_format("time of a %s", ranking->terms->call),
                               text_format("%s a second", words_plural(ranking->terms->unit)),
                               "speed-up", "95% interval", "note"});
    FOR_EACH (item, ranking->timed) {
        const struct result *result = *item;
        TABLE_ADD(table, .highlighted = roles[result->variant->role].solution,
                  .cells = {words_rank(result), words_short(result->variant->name),
                            words_time_of(result),
                            words_rate(ranking_throughput(ranking, result).value),
                            words_ratio(result->speedup.value),
                            result == ranking->base ? "" : words_interval(result->speedup),
                            ranking_note(ranking, result)});
    }
    page_table(page, &table);
}

static double outlay_of(const struct ranking *ranking, const struct result *result) {
    return fmax(0, ranking_mean(ranking, result, TIMING_PREPARE_NS));
}

/* When a `prepare` has paid for itself, against the fastest of the variants that spend least on
 * one.
 */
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

void tables_put_times(const struct page *page, struct selection workloads, bool with_speedups) {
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

static const char *describe_effect(const struct comparison *effect, size_t level) {
    const char *winner = effect->factor->words.levels[level ^ (effect->verdict == VERDICT_SLOWER)];
    return words_join(
        verdict_is_resolved(effect->verdict) ? text_format("%s is faster", words_short(winner))
                                             : words_reason(*effect),
        "; ", effect_by_layout(effect).changes_sign ? "depends on where the code lies" : "");
}

void tables_put_effects(const struct page *page, const struct study *study,
                        struct selection workloads) {
    const struct study_answers answers = answers_of(study);
    const struct answer_rows both[] = {answers.main, answers.further};
    struct table table = {.alignment = "llrrrl"};
    TABLE_ADD(table, .cells = {"choice", "on", "speed-up", "95% interval", "pairs", "verdict"});
    for (size_t index = 0; index < COUNT_OF(both); index++)
        FOR_EACH (row, both[index])
            FOR_EACH (ranking, workloads) {
                const struct comparison gain = answers_gain(row, *ranking);
                const size_t level = row->items->level;
                if (gain.timed)
                    TABLE_ADD(
                        table,
                        .cells = {words_choice(&gain.factor->words, level),
                                  workloads.count > 1 ? words_workload((*ranking)->workload) : "",
                                  words_ratio(gain.speedup.value), words_interval(gain.speedup),
                                  text_format("%zu", gain.timed), describe_effect(&gain, level)});
            }
    page_table(page, &table);
}

void tables_put_process(const struct page *page, const struct ranking *ranking) {
    struct table table = {.alignment = "lrrr"};
    TABLE_ADD(table, .cells = {"variant", "whole process", "95% from", "to"});
    FOR_EACH (result, ranking->processes) {
        const struct estimate seconds = (*result)->process_seconds;
        TABLE_ADD(table,
                  .cells = {words_short(plan_variant_name((*result)->variant, MEASURE_PROCESS)),
                            words_time(1e9 * seconds.value), words_time(1e9 * seconds.low),
                            words_time(1e9 * seconds.high)});
    }
    page_table(page, &table);
}

void tables_put_counts(const struct page *page, const struct ranking *ranking) {
    const struct costs costs = costs_of(ranking);
    struct table table = {.alignment = table_alignment(1, costs.count + 2)};
    struct table_row header = {.cells = {"variant", "ns"}};
    for (size_t index = 0; index < costs.count; index++)
        header.cells[2 + index] = costs.items[index].words;
    header.cells[2 + costs.count] = "peak heap";
    PUSH(table, header);
    FOR_EACH (result, ranking->results) {
        if ((!result->count && !result->hardware) || !ranking_shows(ranking, result->variant))
            continue;
        struct table_row row = {
            .highlighted = roles[result->variant->role].solution,
            .cells = {words_short(result->variant->name),
                      words_number(result->ns_per_call.value / ranking->workload->units)}};
        for (size_t index = 0; index < costs.count; index++)
            row.cells[2 + index] = words_cost(cost_of(ranking, result, costs.items[index]));
        row.cells[2 + costs.count] =
            result->count ? words_bytes(result->count->values[COUNT_PEAK_BYTES]) : "";
        PUSH(table, row);
    }
    page_table(page, &table);
    if (ranking->machine->avx512 && ranking->users_problem)
        page_text(page,
                  "This CPU has AVX-512, and valgrind hides that. Code that picks its instructions "
                  "at run time was therefore counted on another path than the one that was timed.");
}

void tables_put_counts_section(const struct page *page, const struct problem_study *problem) {
    const struct ranking *counted = problem->counts_headline;
    if (!counted)
        return;
    page_heading_of_table(page, counted->timed.count,
                          "Instructions, misses and memory of each variant");
    page_format(page,
                "Per %s on %s, but for the heap, which is per %s. What is called "
                "simulated comes from cachegrind, not from the hardware.",
                words_unit(counted), words_workload(counted->workload), counted->terms->call);
    tables_put_counts(page, counted);
}
