/* What `snakebench compare` prints. */
#include <math.h>

#include "bench/analysis/change.h"
#include "bench/report/notices.h"
#include "bench/report/report.h"
#include "bench/report/sides.h"
#include "bench/report/words.h"
#include "bench/results/csv.h"

/* One build in both runs. */
struct comparison {
    struct study studies[2];
    struct changes changes;
};

struct comparisons {
    VECTOR_OF(struct comparison);
};

/* Builds are matched by name, but runs of one build each are compared whatever those are. */
static struct comparisons comparisons_of(const struct run *old_run, const struct run *new_run,
                                         const struct comparison_options *options) {
    const struct plan *old_plan = &old_run->manifest.plan, *new_plan = &new_run->manifest.plan;
    struct comparisons comparisons = {0};
    for (size_t build = 0; build < new_plan->builds.count; build++) {
        const size_t counterpart =
            old_plan->builds.count + new_plan->builds.count == 2
                ? 0
                : plan_build_index(old_plan, new_plan->builds.items[build].name);
        if (counterpart == old_plan->builds.count)
            continue;
        struct comparison comparison = {
            .studies = {study_of(old_run, counterpart), study_of(new_run, build)}};
        const struct changes all = changes_between(&comparison.studies[0], &comparison.studies[1],
                                                   options->threshold_percent);
        FOR_EACH (change, all)
            if (names_allow(&options->variants, change->variant->name))
                PUSH(comparison.changes, *change);
        if (comparison.changes.count)
            PUSH(comparisons, comparison);
    }
    return comparisons;
}

static bool is_slower(const struct change *change, const struct comparison_options *options) {
    return change->judged && (change->verdict == VERDICT_SLOWER ||
                              (options->strict && change->worst_verdict == VERDICT_SLOWER));
}

static bool is_in_doubt(const struct change *change, const struct comparison_options *options) {
    const struct estimate gated = options->strict ? change->worst : change->relative;
    return change->judged && !change->stop && !is_slower(change, options) &&
           !(gated.high <= 1 + options->threshold_percent / 100);
}

static const char *describe_verdict(const struct change *change,
                                    const struct comparison_options *options) {
    if (change->stop)
        return "STOPS";
    if (!change->judged)
        return change->variant->role == ROLE_BASELINE ? "baseline" : "not judged";
    if (is_slower(change, options))
        return "SLOWER";
    if (change->verdict == VERDICT_UNRESOLVED)
        return is_in_doubt(change, options) ? "too noisy to tell" : "ok";
    return verdict_name(change->verdict);
}

static const char *percent(double ratio) {
    return isnan(ratio) ? "" : text_format("%+.1f%%", 100 * (ratio - 1));
}

static void put_changes(const struct page *page, const char *problem, const struct changes *changes,
                        const struct comparison_options *options) {
    struct table table = {.alignment = "lrrrrrl"};
    TABLE_ADD(table, .cells = {problem, "change", "95% interval", "raw change", "workloads",
                               "on the worst", "verdict"});
    FOR_EACH (change, *changes) {
        if (strcmp(change->variant->problem, problem) != 0)
            continue;
        const struct estimate relative = change->relative;
        const bool is_baseline = change->variant->role == ROLE_BASELINE;
        TABLE_ADD(table, .highlighted = change->stop || is_slower(change, options),
                  .cells = {words_short(change->variant->name),
                            is_baseline ? "" : percent(relative.value),
                            is_baseline
                                ? ""
                                : words_join(percent(relative.low), " to ", percent(relative.high)),
                            percent(change->raw), text_format("%zu", change->workloads),
                            is_baseline ? "" : percent(change->worst.value),
                            describe_verdict(change, options)});
    }
    page_table(page, &table);
}

static void put_text(const struct page *page, const struct comparisons *comparisons,
                     const struct comparison_options *options) {
    page_text(page, "Change in time per solve, from the old run to the new; + is slower. Each "
                    "variant is judged by its ratio to editorial within its own run. The raw "
                    "change includes the drift of the machine.");
    FOR_EACH (comparison, *comparisons) {
        if (comparisons->count > 1)
            page_text(page, text_format("Built with %s:",
                                        words_build(study_build(&comparison->studies[1]))));
        FOR_EACH (problem, comparison->studies[1].problems)
            put_changes(page, problem->name, &comparison->changes, options);
    }
    struct sides sides = {0};
    for (size_t side = 0; side < 2; side++) {
        PUSH(sides.studies, comparisons->items->studies[side]);
        PUSH(sides.names, side ? "New" : "Old");
    }
    sides_put_differences(page, &sides);
    sides_put_warnings(page, &sides);
}

static void put_csv(FILE *stream, const struct comparisons *comparisons,
                    const struct comparison_options *options) {
    fputs("puzzle,variant,workloads,change,change_low,change_high,raw_change,worst,worst_low,worst_"
          "high,verdict,stopped,build\n",
          stream);
    FOR_EACH (comparison, *comparisons)
        FOR_EACH (change, comparison->changes) {
            const double ratios[] = {
                change->relative.value, change->relative.low, change->relative.high, change->raw,
                change->worst.value,    change->worst.low,    change->worst.high};
            csv_put_text(stream, change->variant->problem);
            csv_add_text(stream, change->variant->name);
            fprintf(stream, ",%zu", change->workloads);
            for (size_t index = 0; index < COUNT_OF(ratios); index++)
                csv_add_number(stream, "%.5g", ratios[index]);
            csv_add_text(stream, describe_verdict(change, options));
            csv_add_text(stream, change->stop ? change->stop : "");
            csv_add_text(stream, study_build(&comparison->studies[1])->name);
            fputc('\n', stream);
        }
}

/* The closing sentence goes to `stream`, unless that is NULL. */
static bool conclude(FILE *stream, const struct comparisons *comparisons,
                     const struct comparison_options *options, struct error *error) {
    struct names slower = {0}, stopped = {0};
    size_t undecided = 0, judged = 0;
    FOR_EACH (comparison, *comparisons)
        FOR_EACH (change, comparison->changes) {
            const char *name = words_short(change->variant->name);
            if (change->stop)
                PUSH(stopped, text_format("%s now stops: it %s", name, change->stop));
            judged += change->judged && change->verdict != VERDICT_TOO_FEW_ROUNDS;
            undecided += is_in_doubt(change, options);
            if (is_slower(change, options))
                PUSH(slower, text_format("%s %s", change->variant->problem, name));
        }
    if (stopped.count > 0)
        return failure(error, ERROR_FAILED, "%s%s", words_some(&stopped, "; "),
                       slower.count ? text_format("; and slower: %s", words_some(&slower, ", "))
                                    : "");
    if (slower.count > 0)
        return failure(error, ERROR_FAILED, "%s slowed down by more than %g%%: %s",
                       words_count(slower.count, "variant"), options->threshold_percent,
                       words_some(&slower, ", "));
    static const char nothing[] =
        "Nothing could be judged: there are too few rounds, or no variant in common.";
    if (judged == 0 && options->strict)
        return failure(error, ERROR_FAILED, "%s", nothing);
    if (stream && judged == 0)
        fprintf(stream, "%s\n", nothing);
    else if (stream)
        fprintf(stream, "No slowdown beyond %g%% is resolved%s.\n", options->threshold_percent,
                undecided ? text_format(", but noise or too few rounds leave it open for %s",
                                        words_count(undecided, "variant"))
                          : "");
    return true;
}

bool report_print_comparison(FILE *stream, const struct run *old_run, const struct run *new_run,
                             const struct comparison_options *options, struct error *error) {
    FOR_EACH (name, options->variants)
        if (!plan_check_name(&old_run->manifest.plan, "--variant", *name, error) ||
            !plan_check_name(&new_run->manifest.plan, "--variant", *name, error))
            return false;
    const struct comparisons comparisons = comparisons_of(old_run, new_run, options);
    if (comparisons.count == 0)
        return failure(error, ERROR_INPUT,
                       "the two runs have no timed workload in common: that takes the same boards, "
                       "and editorial in the same build");
    if (options->csv)
        put_csv(stream, &comparisons, options);
    else
        put_text(&(struct page){.stream = stream}, &comparisons, options);
    return conclude(options->csv ? NULL : stream, &comparisons, options, error);
}
