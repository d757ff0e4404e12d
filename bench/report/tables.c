#include "bench/report/tables.h"

#include <math.h>
#include <string.h>

#include "bench/report/words.h"
#include "bench/support/arena.h"

static bool is_user(const struct result *result) {
    return result->variant->role == ROLE_USER;
}

static const char *ranking_note(const struct standings *standings, const struct result *result) {
    static const char *const by_role[ROLE_COUNT] = {[ROLE_BASELINE] = "baseline",
                                                    [ROLE_CONTROL] = "copy of the baseline",
                                                    [ROLE_YARDSTICK] = "not a solver"};
    if (by_role[result->variant->role])
        return by_role[result->variant->role];
    const enum verdict verdict = estimate_verdict(result->speedup, standings->noise_floor);
    return words_join(is_user(result) ? "yours" : "", "; ",
                      verdict_is_resolved(verdict) ? "" : verdict_name(verdict));
}

void tables_put_ranking(const struct page *page, const struct standings *standings) {
    struct table table = {.alignment = "rlrrrrl"};
    TABLE_ADD(table, .cells = {"rank", "variant", "time/solve", "board cells/s", "speed-up",
                               "95% interval", "note"});
    for (size_t i = 0; i < standings->timed_count; i++) {
        const struct result *result = standings->timed[i];
        const bool is_baseline = result->variant->role == ROLE_BASELINE;
        TABLE_ADD(table, .highlighted = is_user(result),
                  .cells = {result->rank ? text_format("%zu", result->rank) : "",
                            words_short(result->variant->name),
                            words_time(result->ns_per_solve.value),
                            words_rate(standings_throughput(standings, result).value),
                            words_ratio(result->speedup.value),
                            is_baseline ? "" : words_interval(result->speedup),
                            ranking_note(standings, result)});
    }
    page_table(page, &table);
}

void tables_put_effects(const struct page *page, const struct standings *standings) {
    struct table table = {.alignment = "llrrrl"};
    TABLE_ADD(table,
              .cells = {"choice", "switching", "speed-up", "95% interval", "pairs", "verdict"});
    for (enum factor factor = 0; factor < FACTOR_COUNT; factor++) {
        const struct effect effect = effect_of(standings, factor);
        const char *const *levels = factor_names[factor].levels;
        if (!effect.speedup.samples)
            continue;
        TABLE_ADD(
            table,
            .cells = {factor_names[factor].name, text_format("%s to %s", levels[0], levels[1]),
                      words_ratio(effect.speedup.value), words_interval(effect.speedup),
                      text_format("%zu", effect.pairs),
                      verdict_is_resolved(effect.verdict)
                          ? text_format("%s is faster", levels[effect.verdict == VERDICT_FASTER])
                          : verdict_name(effect.verdict)});
    }
    page_table(page, &table);
}

void tables_put_process(const struct page *page, const struct standings *standings) {
    struct table table = {.alignment = "lrrr"};
    TABLE_ADD(table, .cells = {"variant", "whole process", "95% from", "to"});
    const struct result **sorted = results_by_process_time(standings);
    for (size_t i = 0; i < standings->process_count; i++) {
        const struct estimate seconds = sorted[i]->process_seconds;
        TABLE_ADD(table, .cells = {words_short(run_process_name(sorted[i]->variant)),
                                   words_time(1e9 * seconds.value), words_time(1e9 * seconds.low),
                                   words_time(1e9 * seconds.high)});
    }
    page_table(page, &table);
}

void tables_put_counts(const struct page *page, const struct standings *standings) {
    struct table table = {.alignment = "lrrrrrr"};
    TABLE_ADD(table, .cells = {"variant", "ns", "instructions", "L1 misses", "last-level misses",
                               "branch misses", "peak heap"});
    for (size_t v = 0; v < standings->result_count; v++) {
        const struct result *result = &standings->results[v];
        const struct count *count = result->count;
        if (!count || result->variant->role == ROLE_CONTROL)
            continue;
        TABLE_ADD(table, .highlighted = is_user(result),
                  .cells = {words_short(result->variant->name),
                            words_number(result->ns_per_solve.value / standings_cells(standings)),
                            words_number(count->instructions_per_cell),
                            text_format("%.4f", count->l1_misses_per_cell),
                            text_format("%.4f", count->last_level_misses_per_cell),
                            text_format("%.4f", count->branch_misses_per_cell),
                            words_bytes(count->peak_bytes)});
    }
    page_table(page, &table);
}

/* With a mark where the difference is not resolved. */
static const char *marked_speedup(const struct standings *standings, const struct result *result,
                                  enum role base) {
    const struct estimate speedup =
        standings_speedup(standings, result, standings_find_role(standings, base));
    if (!speedup.samples)
        return "";
    const bool resolved = verdict_is_resolved(estimate_verdict(speedup, standings->noise_floor));
    return text_format("%s%s", resolved ? "" : "≈ ", words_estimate(speedup));
}

static const char *time_of_role(const struct standings *standings, enum role role) {
    const struct result *result = standings_find_role(standings, role);
    return result ? words_time(result->ns_per_solve.value) : "";
}

void tables_put_workloads(const struct page *page, const struct puzzle_study *puzzle) {
    struct table table = {.alignment = "lrrrrrrr"};
    TABLE_ADD(table, .cells = {"workload", "boards", "states per cell", "editorial", "tuned",
                               "read", "tuned over editorial", "noise floor"});
    const struct selection all = selection_main(puzzle);
    for (size_t i = 0; i < all.count; i++) {
        const struct standings *standings = all.items[i];
        const struct workload *workload = standings->workload;
        TABLE_ADD(table,
                  .cells = {words_workload(workload), text_format("%u", workload->boards),
                            words_number(workload->states_expanded / standings_cells(standings)),
                            time_of_role(standings, ROLE_BASELINE),
                            time_of_role(standings, ROLE_TUNED),
                            time_of_role(standings, ROLE_YARDSTICK),
                            marked_speedup(standings, standings_find_role(standings, ROLE_TUNED),
                                           ROLE_BASELINE),
                            words_distance(standings->noise_floor)});
    }
    page_table(page, &table);
}

void tables_put_sweep(const struct page *page, struct selection sweep) {
    struct table table = {.alignment = "lrrr"};
    TABLE_ADD(table, .cells = {"workload", "boards with a path", "editorial", "tuned"});
    for (size_t i = 0; i < sweep.count; i++) {
        const struct workload *workload = sweep.items[i]->workload;
        const double share = workload->solvable_share;
        TABLE_ADD(table, .cells = {words_workload(workload),
                                   isnan(share) ? "" : text_format("%.0f%%", 100 * share),
                                   time_of_role(sweep.items[i], ROLE_BASELINE),
                                   time_of_role(sweep.items[i], ROLE_TUNED)});
    }
    page_table(page, &table);
}

void tables_put_user(const struct page *page, const struct puzzle_study *puzzle,
                     const struct run_variant *user) {
    struct table table = {.alignment = "lrrrrl"};
    TABLE_ADD(table, .cells = {"workload", "rank", "time/solve", "speed over editorial",
                               "speed over tuned", "stopped"});
    for (size_t w = 0; w < puzzle->workload_count; w++) {
        const struct standings *standings = puzzle->workloads[w];
        const struct result *result = standings_result(standings, user);
        if (!result->log_ns && !result->stop)
            continue;
        TABLE_ADD(table, .cells = {words_workload(standings->workload),
                                   result->rank ? text_format("%zu of %zu", result->rank,
                                                              standings->solver_count)
                                                : "",
                                   words_time(result->ns_per_solve.value),
                                   marked_speedup(standings, result, ROLE_BASELINE),
                                   marked_speedup(standings, result, ROLE_TUNED),
                                   result->stop ? result->stop->cause : ""});
    }
    if (table.row_count > 1)
        page_text(page, text_format("Your solver %s on each workload (≈ marks a difference that is "
                                    "not resolved):",
                                    user->name));
    page_table(page, &table);
}
