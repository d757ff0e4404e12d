#include "bench/report/tables.h"

#include <inttypes.h>
#include <math.h>
#include <strings.h>

#include "bench/analysis/cost.h"
#include "bench/analysis/effect.h"
#include "bench/analysis/winner.h"
#include "bench/report/comparison_table.h"
#include "bench/report/words.h"

static bool is_user(const struct result *result) {
    return roles[result->variant->role].solution;
}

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
    TABLE_ADD(table, .cells = {"rank", "variant", text_format("time/%s", ranking->terms->call),
                               text_format("%s/s", words_plural(words_unit(ranking))), "speed-up",
                               "95% interval", "note"});
    for (size_t i = 0; i < ranking->timed.count; i++) {
        const struct result *result = ranking->timed.items[i];
        const bool is_baseline = result == ranking->base;

        TABLE_ADD(table, .highlighted = is_user(result),
                  .cells = {words_rank(result), words_short(result->variant->name),
                            words_time_of(result),
                            words_rate(ranking_throughput(ranking, result).value),
                            words_ratio(result->speedup.value),
                            is_baseline ? "" : words_interval(result->speedup),
                            ranking_note(ranking, result)});
    }
    page_table(page, &table);
}

static const char *describe_payback(struct payback payback) {
    if (payback.gain.verdict == VERDICT_FASTER)
        return words_count((size_t)payback.calls, "call");
    return payback.gain.verdict == VERDICT_SLOWER ? "never"
           : payback.gain.speedup.samples         ? "unclear"
                                                  : "";
}

/* "1.25 GB/s", or "" for another unit. */
static const char *describe_byte_rate(const struct ranking *ranking, const struct result *result) {
    const double rate = ranking_throughput(ranking, result).value;
    if (strcasecmp(words_plural(ranking->terms->unit), "bytes") != 0)
        return "";
    return rate >= 999.5 && rate < 1e14 ? text_format("%sB/s", words_rate(rate))
                                        : text_format("%.3g B/s", rate);
}

void tables_put_times(const struct page *page, struct selection workloads, size_t ranks) {
    const struct ranking *first = workloads.items[0];
    bool one_family = true;
    FOR_EACH (workload, first->plan->workloads)
        one_family &= strcmp(workload->family, first->workload->family) == 0;
    struct table table = {.alignment = "lrlrrrrrr"};
    TABLE_ADD(table, .cells = {"family", "n", ranks == 1 ? "fastest" : "variant",
                               text_format("time/%s", words_unit(first)), "throughput",
                               text_format("over %s", words_base(first)), "time/call", "prepare",
                               "pays after"});
    FOR_EACH (item, workloads)
        for (size_t rank = 1; rank <= (*item)->ranked_count && rank <= ranks; rank++) {
            const struct ranking *ranking = *item;
            const struct result *result = ranking_find_rank(ranking, rank);
            const struct workload *workload = ranking->workload;
            TABLE_ADD(table,
                      .cells = {rank > 1 || one_family ? "" : words_family(workload),
                                rank > 1 ? "" : text_format("%" PRId64, workload->size),
                                words_short(result->variant->name),
                                words_time(result->ns_per_call.value / workload->units),
                                describe_byte_rate(ranking, result),
                                result == ranking->base
                                    ? (ranking->ranked_count > 1 ? "baseline" : "")
                                    : words_marked_briefly(comparison_to_base(ranking, result)),
                                page->markdown ? words_time_of(result) : "",
                                words_time(ranking_mean(ranking, result, TIMING_PREPARE_NS)),
                                describe_payback(payback_of(ranking, result))});
        }
    page_table(page, &table);
}

static const char *describe_effect(const struct comparison *effect) {
    const char *winner = effect->factor->words.levels[effect->verdict == VERDICT_FASTER];
    return words_join(
        verdict_is_resolved(effect->verdict) ? text_format("%s is faster", words_short(winner))
                                             : words_reason(*effect),
        "; ", effect_by_layout(effect).changes_sign ? "changes sign with layout" : "");
}

void tables_put_effects(const struct page *page, struct selection workloads) {
    struct comparison_table table = {.columns = {{FIELD_NAME, "choice"},
                                                 {FIELD_DETAIL, "switching"},
                                                 {FIELD_SPEEDUP, "speed-up"},
                                                 {FIELD_INTERVAL, "95% interval"},
                                                 {FIELD_TIMED_PARTS, "pairs"},
                                                 {FIELD_VERDICT, "verdict"}}};
    FOR_EACH (factor, workloads.items[0]->plan->factors)
        FOR_EACH (ranking, workloads) {
            if (!effect_is_listed(*ranking, factor))
                continue;
            const struct comparison effect = effect_of(*ranking, factor);
            const char *where = workloads.count > 1 ? words_workload((*ranking)->workload) : "";
            comparison_table_add(
                &table,
                (struct comparison_row){&effect, .name = words_short(factor->words.name),
                                        .detail = words_join(words_switch(factor), " on ", where),
                                        .verdict = describe_effect(&effect)});
        }
    page_table(page, &table.text);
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
            .highlighted = is_user(result),
            .cells = {words_short(result->variant->name),
                      words_number(result->ns_per_call.value / ranking->workload->units)}};
        for (size_t index = 0; index < costs.count; index++)
            row.cells[2 + index] = words_cost(cost_of(ranking, result, costs.items[index]));
        row.cells[2 + costs.count] =
            result->count ? words_bytes(result->count->values[COUNT_PEAK_BYTES]) : "";
        PUSH(table, row);
    }
    page_table(page, &table);
}

void tables_put_workloads(const struct page *page, const struct study *study,
                          const struct problem_study *problem) {
    const char *base = words_base(problem->rankings.items), *best = words_role(study, ROLE_TUNED);
    const struct report_hooks *hooks = problem->rankings.items->hooks;
    struct table table = {.alignment = "lrrrrrr"};
    TABLE_ADD(table, .cells = {"workload", hooks->column.heading, base, best,
                               words_role(study, ROLE_YARDSTICK),
                               text_format("%s over %s", best, base), "noise floor"});
    const struct selection all = selection_main(problem);
    FOR_EACH (item, all) {
        const struct ranking *ranking = *item;
        const struct result *result = ranking_find_beside_base(ranking, ROLE_TUNED);
        TABLE_ADD(table,
                  .cells = {words_workload(ranking->workload),
                            hooks->column.value ? words_number(hooks->column.value(ranking)) : "",
                            words_time_of(ranking->base), words_time_of(result),
                            words_time_of(ranking_find_beside_base(ranking, ROLE_YARDSTICK)),
                            words_marked(comparison_to_base(ranking, result)),
                            words_distance(ranking->noise_floor)});
    }
    page_table(page, &table);
}
