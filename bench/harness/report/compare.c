/* What `snakebench compare` prints. */
#include <math.h>

#include "bench/harness/report/report.h"
#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"
#include "bench/harness/store/csv.h"

/* One build in both runs. */
struct build {
    struct study studies[2];
    struct comparisons variants; /* that both timed on some workload, or that now stop */
};

struct builds {
    VECTOR_OF(struct build);
};

/* Why and where it stops, if the old run timed it there; else NULL. */
static const char *new_stop(const struct comparison *variant) {
    FOR_EACH (part, variant->parts)
        if (part->results[1]->stop && part->results[0]->log_ns)
            return text_format("%s on %s", part->results[1]->stop,
                               workload_title(part->where->workload));
    return NULL;
}

static struct comparisons compare_variants(const struct study studies[2],
                                           const struct names *wanted) {
    struct comparisons variants = {0};
    FOR_EACH (problem, studies[1].problems)
        FOR_EACH (variant, studies[1].plan->variants) {
            const struct plan_variant *old = counterpart_variant(studies[0].plan, variant);
            if (!old || strcmp(variant->problem, problem->name) != 0 ||
                !names_allow(wanted, variant->name))
                continue;
            const struct comparison both = variants_compare(&studies[0], old, &studies[1], variant);
            if ((both.timed || new_stop(&both)) && ranking_shows(both.where, variant))
                PUSH(variants, both);
        }
    return variants;
}

/* Builds are matched by name, but runs of one build each are compared whatever those are. */
static struct builds builds_of(const struct run *old_run, const struct run *new_run,
                               const struct names *wanted) {
    const struct plan *old_plan = &old_run->manifest.plan, *new_plan = &new_run->manifest.plan;
    struct builds builds = {0};
    for (size_t new = 0; new < new_plan->builds.count; new ++) {
        const size_t old = old_plan->builds.count + new_plan->builds.count == 2
                               ? 0
                               : plan_build_index(old_plan, new_plan->builds.items[new].name);
        if (old == old_plan->builds.count)
            continue;
        struct build build = {.studies = {study_of(old_run, old), study_of(new_run, new)}};
        build.variants = compare_variants(build.studies, wanted);
        if (build.variants.count)
            PUSH(builds, build);
    }
    return builds;
}

static bool is_judged(const struct comparison *variant) {
    return !roles[variant->variant->role].reference;
}

/* The machine's drift may have hit a variant as it hit the baseline, or not at all. So its true
 * change lies between the relative one and the raw one, and a verdict needs both. This is the raw
 * time of the new run over that of the old: the median, or with --strict the greatest. */
static double raw_slowdown(const struct comparison *variant,
                           const struct comparison_options *options) {
    double slowdown = 1 / comparison_raw_speedup(*variant);
    FOR_EACH (part, variant->parts)
        if (options->strict && part->speedup.samples)
            slowdown = fmax(slowdown, part->results[1]->ns_per_call.value /
                                          part->results[0]->ns_per_call.value);
    return slowdown;
}

static double threshold_of(const struct comparison_options *options) {
    return 1 + options->threshold_percent / 100;
}

static bool is_slower(const struct comparison *variant, const struct comparison_options *options) {
    return is_judged(variant) && raw_slowdown(variant, options) > threshold_of(options) &&
           comparison_is_too_slow(*variant, options->threshold_percent, options->strict);
}

static bool is_in_doubt(const struct comparison *variant,
                        const struct comparison_options *options) {
    const struct comparison gated = options->strict ? comparison_worst(variant->parts) : *variant;
    return is_judged(variant) && !new_stop(variant) && !is_slower(variant, options) &&
           !(1 / gated.speedup.low <= threshold_of(options) &&
             raw_slowdown(variant, options) <= threshold_of(options));
}

static const char *describe_verdict(const struct comparison *variant,
                                    const struct comparison_options *options) {
    if (new_stop(variant))
        return options->csv ? "STOPS" : WORDS_STOPPED;
    if (!is_judged(variant))
        return variant->variant->role == ROLE_BASELINE ? "baseline" : "not judged";
    if (is_slower(variant, options))
        return options->csv ? "SLOWER" : verdict_name(VERDICT_SLOWER);
    const enum verdict verdict = comparison_beyond(*variant, options->threshold_percent);
    if (verdict == VERDICT_TOO_FEW_ROUNDS ||
        (verdict == VERDICT_FASTER && comparison_raw_speedup(*variant) > threshold_of(options)))
        return verdict_name(verdict);
    return is_in_doubt(variant, options) ? WORDS_NOISY : WORDS_OK;
}

/* It is relative to the baseline, so that has none. */
static const char *change_of(const struct comparison *variant, double speedup) {
    return variant->variant->role == ROLE_BASELINE ? "" : words_change(speedup);
}

static void put_table(const struct page *page, const char *problem,
                      const struct comparisons *variants,
                      const struct comparison_options *options) {
    struct table table = {.alignment = "lrrrrrl"};
    TABLE_ADD(table, .cells = {words_short(problem), "change", "95% interval", "raw change",
                               "workloads", "on the worst", "verdict"});
    FOR_EACH (row, *variants)
        if (strcmp(row->variant->problem, problem) == 0)
            TABLE_ADD(table, .highlighted = new_stop(row) || is_slower(row, options),
                      .cells = {words_short(row->variant->name), change_of(row, row->speedup.value),
                                words_join(change_of(row, row->speedup.high), " to ",
                                           change_of(row, row->speedup.low)),
                                words_change(comparison_raw_speedup(*row)),
                                text_format("%zu", row->timed),
                                change_of(row, comparison_worst(row->parts).speedup.value),
                                describe_verdict(row, options)});
    page_table(page, &table);
}

static void put_text(const struct page *page, const struct builds *builds,
                     const struct comparison_options *options) {
    struct study *first = builds->items->studies;
    page_format(page,
                "Change in time per %s, from the old run to the new; + is slower. The change is "
                "relative to %s "
                "within each run, and the raw change includes the drift of the machine. A verdict "
                "needs both.",
                first->terms->call, words_role(first, ROLE_BASELINE));
    FOR_EACH (build, *builds) {
        if (builds->count > 1)
            page_format(page, "Built with %s:", words_build(study_build(&build->studies[1])));
        FOR_EACH (problem, build->studies[1].problems)
            put_table(page, problem->name, &build->variants, options);
    }
    const struct sides sides = {.studies = {.items = first, .count = 2},
                                .names = {.items = (const char *[]){"Old", "New"}, .count = 2}};
    differences_put(page, &sides);
    differences_put_warnings(page, &sides);
}

/* Its ratios are of new time to old time. */
static void put_csv(FILE *stream, const struct builds *builds,
                    const struct comparison_options *options) {
    fputs("puzzle,variant,workloads,change,change_low,change_high,raw_change,"
          "worst,worst_low,worst_high,verdict,stopped,build\n",
          stream);
    FOR_EACH (build, *builds)
        FOR_EACH (row, build->variants) {
            const struct estimate median = row->speedup,
                                  worst = comparison_worst(row->parts).speedup;
            const double speedups[] = {
                median.value, median.high, median.low, comparison_raw_speedup(*row),
                worst.value,  worst.high,  worst.low};
            csv_put_text(stream, row->variant->problem);
            csv_add_text(stream, row->variant->name);
            fprintf(stream, ",%zu", row->timed);
            for (size_t index = 0; index < COUNT_OF(speedups); index++)
                csv_add_number(stream, "%.5g", 1 / speedups[index]);
            csv_add_text(stream, describe_verdict(row, options));
            csv_add_text(stream, words_or(new_stop(row), ""));
            csv_add_text(stream, study_build(&build->studies[1])->name);
            fputc('\n', stream);
        }
}

/* The closing sentence goes to `stream`, unless that is NULL. */
static bool conclude(FILE *stream, const struct builds *builds,
                     const struct comparison_options *options, struct error *error) {
    struct names slower = {0}, stopped = {0};
    size_t undecided = 0, judged = 0;
    FOR_EACH (build, *builds)
        FOR_EACH (row, build->variants) {
            const char *name = words_short(row->variant->name);
            if (new_stop(row))
                PUSH(stopped, text_format("%s now stops: it %s", name, new_stop(row)));
            judged += is_judged(row) && row->verdict != VERDICT_TOO_FEW_ROUNDS &&
                      raw_slowdown(row, options) <= threshold_of(options);
            undecided += is_in_doubt(row, options);
            if (is_slower(row, options))
                PUSH(slower, text_format("%s %s", row->variant->problem, name));
        }
    if (stopped.count > 0)
        return failure(error, ERROR_FAILED, "%s%s", words_some(&stopped, "; "),
                       slower.count ? text_format("; and slower: %s", words_some(&slower, ", "))
                                    : "");
    if (slower.count > 0)
        return failure(error, ERROR_FAILED, "%s slowed down by more than %g%%: %s",
                       words_count(slower.count, "variant"), options->threshold_percent,
                       words_some(&slower, ", "));
    static const char nothing[] = "Nothing could be judged: there are too few rounds, no variant "
                                  "is in both runs, or all became slower together.";
    if (judged == 0 && options->strict)
        return failure(error, ERROR_FAILED, "%s", nothing);
    if (stream && judged == 0)
        page_text(&(struct page){.stream = stream}, nothing);
    else if (stream)
        fprintf(stream, "No variant is surely more than %g%% slower%s.\n",
                options->threshold_percent,
                undecided ? text_format(", but noise, drift or too few rounds leave it open for %s",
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
    const struct builds builds = builds_of(old_run, new_run, &options->variants);
    if (builds.count == 0) {
        const struct study study = study_of(new_run, 0);
        return failure(error, ERROR_INPUT,
                       "the two runs have no timed workload in common: that takes the same %s, and "
                       "%s in the same build",
                       words_plural(study.terms->input), words_role(&study, ROLE_BASELINE));
    }
    if (options->csv)
        put_csv(stream, &builds, options);
    else
        put_text(&(struct page){.stream = stream}, &builds, options);
    return conclude(options->csv ? NULL : stream, &builds, options, error);
}
