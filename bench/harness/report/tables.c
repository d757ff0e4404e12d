#include "bench/harness/analysis/cost.h"
#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"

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
    page_text(page, ranking->machine->avx512 ? words_or(ranking->hooks->remarks.avx512, "") : "");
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
