/* `snakebench compare`, in the terminal. */
#include <math.h>
#include <string.h>

#include "bench/analysis/change.h"
#include "bench/report/notices.h"
#include "bench/report/report.h"
#include "bench/report/words.h"
#include "bench/support/arena.h"

static const char *describe_compiler(const struct study *study) {
    return words_join(study_build(study)->compiler, " with ", study_build(study)->flags);
}

static void note_difference(struct statements *differences, const char *lead, const char *before,
                            const char *after) {
    if (strcmp(before, after) != 0)
        PUSH(*differences,
             (struct statement){lead, text_format("Old: %s. New: %s.", *before ? before : "none",
                                                  *after ? after : "none")});
}

/* The workloads and variants that `study` has and `other` lacks. */
static const char *describe_extras(const struct study *study, const struct study *other) {
    struct names extras = {0};
    FOR_EACH (workload, study->plan->workloads)
        if (!study_find_twin(other, workload))
            PUSH(extras, workload_title(workload));
    FOR_EACH (variant, study->plan->variants)
        if (!plan_find_twin(other->plan, variant))
            PUSH(extras, text_format("%s %s", variant->puzzle, variant->name));
    return words_some(&extras, "; ");
}

static void put_differences(const struct page *page, const struct study *before,
                            const struct study *after) {
    struct statements differences = {0};
    note_difference(&differences, "The machines differ.",
                    machine_identity(&before->run->manifest.machine),
                    machine_identity(&after->run->manifest.machine));
    note_difference(&differences, "The compilers differ.", describe_compiler(before),
                    describe_compiler(after));
    note_difference(&differences, "The plans differ.", words_plan(before->plan),
                    words_plan(after->plan));
    note_difference(&differences, "The plans differ, and what only one has is not compared.",
                    describe_extras(before, after), describe_extras(after, before));
    page_list(page, differences.items, differences.count);
}

static void put_warnings(const struct page *page, const char *heading, const struct study *study) {
    struct text_stream warnings;
    notices_put_warnings(&(struct page){.stream = text_open(&warnings)}, study);
    const char *text = text_close(&warnings);
    if (*text)
        fprintf(page->stream, "%s\n%s", heading, text);
}

static const char *percent(double ratio) {
    return text_format("%+.1f%%", 100 * (ratio - 1));
}

static bool is_alarm(const struct change *change) {
    return change->judged && change->verdict == VERDICT_SLOWER;
}

static bool is_in_doubt(const struct change *change, double threshold_percent) {
    return change->judged && !is_alarm(change) &&
           !(change->relative.high <= 1 + threshold_percent / 100);
}

static const char *describe_verdict(const struct change *change, double threshold_percent) {
    if (!change->judged)
        return change->variant->role == ROLE_BASELINE ? "baseline" : "not judged";
    if (change->verdict == VERDICT_UNRESOLVED)
        return is_in_doubt(change, threshold_percent) ? "too noisy to tell" : "ok";
    return is_alarm(change) ? "SLOWER" : verdict_name(change->verdict);
}

static void put_changes(const struct page *page, const char *puzzle, struct changes changes,
                        double threshold_percent) {
    struct table table = {.alignment = "lrrrrrl"};
    TABLE_ADD(table, .cells = {puzzle, "change", "95% interval", "raw change", "workloads",
                               "on the worst", "verdict"});
    for (const struct change *change = changes.items; change < changes.items + changes.count;
         change++) {
        if (strcmp(change->variant->puzzle, puzzle) != 0)
            continue;
        const struct estimate relative = change->relative;
        const bool is_baseline = change->variant->role == ROLE_BASELINE;
        TABLE_ADD(table, .highlighted = is_alarm(change),
                  .cells = {words_short(change->variant->name),
                            is_baseline ? "" : percent(relative.value),
                            is_baseline || isnan(relative.low)
                                ? ""
                                : words_join(percent(relative.low), " to ", percent(relative.high)),
                            percent(change->raw), text_format("%zu", change->workloads),
                            is_baseline ? "" : percent(change->worst.value),
                            describe_verdict(change, threshold_percent)});
    }
    page_table(page, &table);
}

bool report_print_comparison(FILE *stream, const struct run *old_run, const struct run *new_run,
                             double threshold_percent, struct error *error) {
    const struct study before = study_of(old_run, 0), after = study_of(new_run, 0);
    const struct changes changes = changes_between(&before, &after, threshold_percent);
    if (changes.count == 0)
        return failure(error, ERROR_INPUT, "the two runs have no timed workload in common");

    const struct page page = {.stream = stream};
    page_text(&page, "Change in time per solve, from the old run to the new; + is slower. Each "
                     "variant is judged by its ratio to editorial within its own run. The raw "
                     "change includes the drift of the machine.");
    for (size_t p = 0; p < after.puzzles.count; p++)
        put_changes(&page, after.puzzles.items[p].name, changes, threshold_percent);
    put_differences(&page, &before, &after);
    put_warnings(&page, "The old run:", &before);
    put_warnings(&page, "The new run:", &after);

    const char *slower = "";
    size_t slower_count = 0, undecided = 0, judged = 0;
    for (const struct change *change = changes.items; change < changes.items + changes.count;
         change++) {
        judged += change->judged && change->verdict != VERDICT_TOO_FEW_ROUNDS;
        undecided += is_in_doubt(change, threshold_percent);
        if (is_alarm(change) && slower_count++ == 0)
            slower =
                text_format("%s %s", change->variant->puzzle, words_short(change->variant->name));
    }
    if (slower_count > 0)
        return failure(error, ERROR_FAILED, "%s slowed down by more than %g%%: %s%s",
                       words_count(slower_count, "variant"), threshold_percent, slower,
                       slower_count > 1 ? " and the others marked SLOWER" : "");
    if (judged == 0) {
        fputs("Nothing could be judged: there are too few rounds, or no variant in common.\n",
              stream);
        return true;
    }
    fprintf(stream, "No slowdown beyond %g%% is resolved%s.\n", threshold_percent,
            undecided ? text_format(", but noise or too few rounds leave it open for %s",
                                    words_count(undecided, "variant"))
                      : "");
    return true;
}
