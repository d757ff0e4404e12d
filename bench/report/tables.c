#include "bench/report/tables.h"

#include <math.h>
#include <string.h>

#include "bench/analysis/cost.h"
#include "bench/report/words.h"
#include "bench/support/arena.h"

static bool is_user(const struct result *result) {
    return roles[result->variant->role].solution;
}

static const char *ranking_note(const struct ranking *ranking, const struct result *result) {
    const struct role_traits *traits = &roles[result->variant->role];
    if (result == ranking->base)
        return "baseline";
    return words_join(traits->note ? traits->note : "", "; ",
                      words_reason(ranking, result->speedup));
}

/* The winner, the baseline, and the fastest of a role, unless that is a minor one. */
static bool is_landmark(const struct ranking *ranking, const struct result *result) {
    const enum role role = result->variant->role;
    return result == ranking->base || result->rank == 1 ||
           (result == ranking_find_role(ranking, role) && role != ROLE_CONTROL &&
            role != ROLE_BLOCK && role != ROLE_OTHER);
}

void tables_put_ranking(const struct page *page, const struct ranking *ranking, bool brief) {
    struct table table = {.alignment = "rlrrrrl"};
    TABLE_ADD(table, .cells = {"rank", "variant", "time/solve", "board cells/s", "speed-up",
                               "95% interval", "note"});
    for (size_t i = 0; i < ranking->timed.count; i++) {
        const struct result *result = ranking->timed.items[i];
        const bool is_baseline = result == ranking->base;
        if (brief && !is_landmark(ranking, result))
            continue;
        TABLE_ADD(table, .highlighted = is_user(result),
                  .cells = {words_rank(result), words_short(result->variant->name),
                            words_time(result->ns_per_call.value),
                            words_rate(ranking_throughput(ranking, result).value),
                            words_ratio(result->speedup.value),
                            is_baseline ? "" : words_interval(result->speedup),
                            ranking_note(ranking, result)});
    }
    page_table(page, &table);
}

void tables_put_effects(const struct page *page, const struct ranking *ranking) {
    struct table table = {.alignment = "llrrrl"};
    TABLE_ADD(table,
              .cells = {"choice", "switching", "speed-up", "95% interval", "pairs", "verdict"});
    const struct effects effects = effects_of(ranking);
    FOR_EACH (effect, effects) {
        const char *const *levels = effect->factor->words.levels;
        const char *verdict =
            verdict_is_resolved(effect->verdict)
                ? text_format("%s is faster", levels[effect->verdict == VERDICT_FASTER])
                : words_reason(ranking, effect->speedup);
        TABLE_ADD(table,
                  .cells = {effect->factor->words.name,
                            text_format("%s to %s", levels[0], levels[1]),
                            words_ratio(effect->speedup.value), words_interval(effect->speedup),
                            text_format("%zu", effect->pairs),
                            words_join(verdict, "; ",
                                       effect->changes_sign ? "changes sign with layout" : "")});
    }
    page_table(page, &table);
}

void tables_put_sign_changes(const struct page *page, const struct problem_study *problem) {
    struct table table = {.alignment = "llrrrrr"};
    struct table_row header = {.cells = {"workload", "switching", "average"}};
    for (int32_t layout = 0; layout < LAYOUT_COUNT; layout++)
        header.cells[3 + layout] = text_format("+%d bytes", layout * LAYOUT_STEP);
    PUSH(table, header);
    const struct selection all = selection_factorial(problem);
    FOR_EACH (ranking, all) {
        const struct effects effects = effects_of(*ranking);
        FOR_EACH (effect, effects) {
            const char *const *levels = effect->factor->words.levels;
            struct table_row row = {.cells = {words_workload((*ranking)->workload),
                                              text_format("%s to %s", levels[0], levels[1]),
                                              words_estimate(effect->speedup)}};
            for (size_t layout = 0; layout < LAYOUT_COUNT; layout++)
                row.cells[3 + layout] = words_ratio(effect->layouts[layout].value);
            if (effect->changes_sign)
                PUSH(table, row);
        }
    }
    page_text(page, table.count > 1
                        ? "These effects change sign when the same code is moved by a few bytes. A "
                          "build has one layout, so yours may show either sign."
                        : "No effect was seen to change sign between the layouts of the code.");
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
        if (!result->count && !result->hardware)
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

/* With a mark where the difference is not resolved. */
static const char *marked_speedup(const struct ranking *ranking, const struct result *result,
                                  const struct result *base) {
    const struct estimate speedup = ranking_speedup(ranking, result, base == result ? NULL : base);
    return words_marked(speedup, ranking_verdict(ranking, speedup));
}

static const char *time_of(const struct result *result) {
    return result ? words_time(result->ns_per_call.value) : "";
}

/* NULL for the baseline, which has a column of its own. */
static const struct result *beside_base(const struct ranking *ranking, enum role role) {
    const struct result *result = ranking_find_role(ranking, role);
    return result == ranking->base ? NULL : result;
}

void tables_put_workloads(const struct page *page, const struct problem_study *problem) {
    const char *base = words_base(problem->rankings.items);
    struct table table = {.alignment = "lrrrrrr"};
    TABLE_ADD(table, .cells = {"workload", "states per cell", base, "tuned", "read",
                               text_format("tuned over %s", base), "noise floor"});
    const struct selection all = selection_main(problem);
    for (size_t i = 0; i < all.count; i++) {
        const struct ranking *ranking = all.items[i];
        const struct result *tuned = beside_base(ranking, ROLE_TUNED);
        TABLE_ADD(table, .cells = {words_workload(ranking->workload),
                                   words_number(ranking_survey(ranking, SURVEY_STATES) /
                                                ranking->workload->units),
                                   time_of(ranking->base), time_of(tuned),
                                   time_of(beside_base(ranking, ROLE_YARDSTICK)),
                                   marked_speedup(ranking, tuned, ranking->base),
                                   words_distance(ranking->noise_floor)});
    }
    page_table(page, &table);
}

void tables_put_sweep(const struct page *page, struct selection sweep) {
    struct table table = {.alignment = "lrrr"};
    TABLE_ADD(table, .cells = {"workload", "boards with a path", "editorial", "tuned"});
    for (size_t i = 0; i < sweep.count; i++) {
        const struct workload *workload = sweep.items[i]->workload;
        const double share = ranking_survey(sweep.items[i], SURVEY_SOLVABLE);
        TABLE_ADD(table, .cells = {words_workload(workload),
                                   isnan(share) ? "" : text_format("%.0f%%", 100 * share),
                                   time_of(ranking_find_role(sweep.items[i], ROLE_BASELINE)),
                                   time_of(ranking_find_role(sweep.items[i], ROLE_TUNED))});
    }
    page_table(page, &table);
}

void tables_put_user(const struct page *page, const struct problem_study *problem,
                     const struct plan_variant *user) {
    struct table table = {.alignment = "lrrrrl"};
    TABLE_ADD(table, .cells = {"workload", "rank", "time/solve",
                               text_format("speed over %s", words_base(problem->rankings.items)),
                               "speed over tuned", "stopped"});
    FOR_EACH (ranking, problem->rankings) {
        const struct result *result = ranking_result(ranking, user);
        if (!result->log_ns && !result->stop)
            continue;
        TABLE_ADD(table,
                  .cells = {words_workload(ranking->workload),
                            result->rank ? text_format("%s of %zu", words_rank(result),
                                                       ranking->ranked_count)
                                         : "",
                            words_time(result->ns_per_call.value),
                            marked_speedup(ranking, result, ranking->base),
                            marked_speedup(ranking, result, beside_base(ranking, ROLE_TUNED)),
                            result->stop});
    }
    if (table.count > 1)
        page_text(page, text_format("Your solver %s on each workload (≈ marks a difference that is "
                                    "not resolved):",
                                    user->name));
    page_table(page, &table);
}
