#include "bench/harness/report/ab.h"

#include <math.h>

#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"
#include "bench/harness/store/csv.h"

static const char *percent(double ratio) {
    return text_format("%.*f%%", ratio < 1.0995 ? 1 : 0, 100 * (ratio - 1));
}

const char *ab_describe_gap(struct estimate speedup, const char *old) {
    const bool faster = speedup.value > 1;
    const struct estimate gap = estimate_from_one(speedup);
    if (gap.value >= 2)
        return text_format("%s times as %s as %s (%s)", words_number(gap.value),
                           faster ? "fast" : "slow", old, words_interval(gap));
    return text_format("%s %s than %s (%s to %s)", percent(gap.value), faster ? "faster" : "slower",
                       old, percent(gap.low), percent(gap.high));
}

static const char *describe(const struct comparison *overall, const char *const sides[2]) {
    const struct estimate speedup = overall->speedup;
    if (!speedup.samples)
        return "No workload could be timed on both sides";
    if (verdict_is_resolved(overall->verdict))
        return text_format("%s is %s", sides[1], ab_describe_gap(speedup, sides[0]));
    if (estimate_reach(speedup) <= ESTIMATE_SAME)
        return text_format("%s and %s are the same to within %.1f%%", sides[1], sides[0],
                           ceil(1000 * (estimate_reach(speedup) - 1)) / 10);
    return text_format("It is too noisy to tell %s from %s: its time differs by %+.1f%% to %+.1f%%",
                       sides[1], sides[0], 100 / speedup.high - 100, 100 / speedup.low - 100);
}

/* A stop of either side takes its place. */
static const char *verdict_of(const struct comparison *workload, const char *const sides[2]) {
    const char *text = "";
    for (size_t side = 0; side < 2; side++)
        if (workload->results[side]->stop)
            text =
                words_join(text, "; ", words_join(sides[side], " ", workload->results[side]->stop));
    return *text                                    ? text
           : verdict_is_resolved(workload->verdict) ? verdict_name(workload->verdict)
                                                    : words_reason(*workload);
}

static void put_workloads(const struct page *page, const struct comparison *variant,
                          const char *const sides[2]) {
    struct table table = {.alignment = "lrrrrl"};
    TABLE_ADD(table, .cells = {words_short(variant->variant->problem), words_short(sides[0]),
                               words_short(sides[1]), "speed-up", "95% interval", "verdict"});
    FOR_EACH (part, variant->parts)
        TABLE_ADD(table,
                  .cells = {words_workload(part->where->workload), words_time_of(part->results[0]),
                            words_time_of(part->results[1]), words_ratio(part->speedup.value),
                            words_interval(part->speedup), verdict_of(part, sides)});
    page_table(page, &table);
}

/* An average over workloads can hide that each side wins on some, and how bad the worst is. */
static const char *describe_spread(struct comparisons workloads) {
    const size_t wins = comparisons_count(&workloads, VERDICT_FASTER),
                 losses = comparisons_count(&workloads, VERDICT_SLOWER);
    const struct comparison worst = comparison_worst(workloads);
    if (worst.timed < 2)
        return "";
    return text_format("%s Its worst workload is %s, at %s.",
                       wins && losses
                           ? text_format(" That is an average: of %zu workloads, it is faster on "
                                         "%zu and slower on %zu.",
                                         worst.timed, wins, losses)
                           : "",
                       workload_title(worst.where->workload), words_ratio(worst.speedup.value));
}

const char *ab_describe_conditions(const struct run *run) {
    const struct studies studies = studies_of(run);
    struct statements conditions = {0};
    const char *text = "";
    conditions_add(&studies.items[studies.count - 1], &conditions);
    FOR_EACH (each, conditions)
        text = words_join(text, " ", words_join(each->lead, " ", each->detail));
    FOR_EACH (warning, run->warnings)
        text = words_join(text, " ", *warning);
    return text;
}

/* `subject` is NULL for a table that has no columns for it. */
static void put_csv_row(FILE *stream, const struct comparison *row, const struct workload *workload,
                        const struct variant_code *subject, bool stopped) {
    csv_put_text(stream, workload ? workload->family : "all");
    csv_add_number(stream, "%.0f", workload ? (double)workload->size : NAN);
    csv_add_number(stream, "%.6g", row->speedup.value);
    csv_add_number(stream, "%.6g", row->speedup.low);
    csv_add_number(stream, "%.6g", row->speedup.high);
    csv_add_text(stream,
                 stopped || !row->speedup.samples ? WORDS_STOPPED : verdict_name(row->verdict));
    if (subject) {
        csv_add_text(stream, subject->problem);
        csv_add_text(stream, subject->name);
    }
    fputc('\n', stream);
}

void ab_put_csv(FILE *stream, const struct comparison *overall, const struct variant_codes *same,
                bool stopped) {
    const struct comparison equal = {.speedup = {1, 1, 1, 1}, .verdict = VERDICT_UNRESOLVED};
    const bool several = overall->parts.count + same->count > 1;
    fprintf(stream, "family,size,speedup,speedup_low,speedup_high,verdict%s\n",
            several ? ",puzzle,variant" : "");
    FOR_EACH (variant, overall->parts) {
        const struct variant_code subject = {variant->variant->problem, variant->variant->name,
                                             NULL};
        FOR_EACH (part, variant->parts)
            put_csv_row(stream, part, part->where->workload, several ? &subject : NULL, false);
        if (several)
            put_csv_row(stream, variant, NULL, &subject, stopped);
    }
    FOR_EACH (variant, *same)
        if (several)
            put_csv_row(stream, &equal, NULL, variant, false);
    put_csv_row(stream, overall->parts.count ? overall : &equal, NULL,
                several ? &(struct variant_code){"", "", NULL} : NULL, stopped);
}

static void put_text(const struct page *page, const struct comparison *overall,
                     struct comparisons workloads, const char *stop, const char *const sides[2]) {
    const char *sentence = describe(overall, sides);
    if (stop)
        sentence =
            overall->speedup.samples ? text_format("%s. Where both ran: %s", stop, sentence) : stop;
    sentence = text_format("%s.%s", sentence, describe_spread(workloads));
    if (page->markdown)
        page_text(page, sentence);
    else /* on one line, however narrow the terminal */
        fprintf(page->stream, "%s\n\n", words_printable(sentence));
    FOR_EACH (variant, overall->parts)
        put_workloads(page, variant, sides);
}

bool report_print_ab(const struct page *page, const struct run *run,
                     const struct comparison_options *options, struct error *error) {
    const struct comparison overall = ab_compare(run);
    const char *stop = NULL; /* where and why the new side first stopped */
    struct comparisons workloads = {0};
    struct names too_slow = {0};
    FOR_EACH (variant, overall.parts) {
        FOR_EACH (part, variant->parts) {
            PUSH(workloads, *part);
            if (part->results[1]->stop && !stop)
                stop = text_format("%s %s on %s", options->sides[1], part->results[1]->stop,
                                   workload_title(part->where->workload));
        }
        if (comparison_is_too_slow(*variant, options->threshold_percent, false))
            PUSH(too_slow, words_short(variant->variant->problem));
        else if (comparison_is_too_slow(*variant, options->threshold_percent, options->strict))
            PUSH(too_slow, workload_title(comparison_worst(variant->parts).where->workload));
    }
    if (options->csv) {
        ab_put_csv(page->stream, &overall, &(struct variant_codes){0}, stop);
    } else {
        put_text(page, &overall, workloads, stop, options->sides);
        page_text(page, overall.speedup.samples ? ab_describe_conditions(run) : "");
    }
    if (stop)
        return failure(error, ERROR_FAILED, "%s; --size can keep to the %s that it is written for",
                       stop, words_plural(workloads.items->where->terms->input));
    if (!overall.speedup.samples)
        return failure(error, ERROR_FAILED, "no workload could be timed on both sides");
    return too_slow.count == 0 ||
           failure(error, ERROR_FAILED, "%s is more than %g%% slower than %s on %s",
                   options->sides[1], options->threshold_percent, options->sides[0],
                   words_some(&too_slow, ", "));
}
