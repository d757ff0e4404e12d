/* What `snakebench ab` prints. */
#include <math.h>
#include <stdlib.h>

#include "bench/analysis/sides.h"
#include "bench/report/comparison_table.h"
#include "bench/report/page.h"
#include "bench/report/report.h"
#include "bench/report/words.h"
#include "bench/results/csv.h"

/* Four alignments do not average out all the luck of placement: see docs/ab.md. */
static const double NOISE_FLOOR = 1.005;

struct ab {
    struct page page;
    const struct comparison_options *options;
    struct comparison overall; /* its parts are the variants, and theirs the workloads */
    bool by_variant;           /* each variant meets its earlier self */
    const char *stop;          /* where and why the new side first stopped, or NULL */
};

static int by_plan(const void *left, const void *right) {
    const struct comparison *a = left, *b = right;
    return (a->where->workload > b->where->workload) - (a->where->workload < b->where->workload);
}

/* The sides are two builds of each variant, or else the variants two by two. */
static struct comparison compare_sides(const struct studies *studies) {
    FOR_EACH (study, *studies)
        FOR_EACH (problem, study->problems)
            for (size_t index = 0; index < problem->rankings.count; index++)
                problem->rankings.items[index].noise_floor = NOISE_FLOOR;
    const struct study *old = studies->items, *new = &studies->items[studies->count - 1];
    const struct plan_variant *variants = old->plan->variants.items;
    const size_t apart = studies->count == 1;
    struct comparisons parts = {0};
    for (size_t v = 0; v + apart < old->plan->variants.count; v += 1 + apart) {
        const struct comparison part =
            variants_compare(old, &variants[v], new, &variants[v + apart]);
        if (part.parts.count)
            qsort(part.parts.items, part.parts.count, sizeof part, by_plan);
        PUSH(parts, part);
    }
    return comparison_mean(parts);
}

static bool is_too_slow(const struct ab *ab, const struct comparison *variant) {
    return comparison_is_too_slow(*variant, ab->options->threshold_percent, ab->options->strict);
}

static const char *percent(double ratio) {
    return text_format("%.*f%%", ratio < 1.0995 ? 1 : 0, 100 * (ratio - 1));
}

/* Completes "NEW is ... OLD". */
static const char *describe_gap(struct estimate speedup, const char *old) {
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
        return text_format("%s is %s", sides[1], describe_gap(speedup, sides[0]));
    if (estimate_reach(speedup) <= ESTIMATE_SAME)
        return text_format("%s and %s are the same to within %.1f%%", sides[1], sides[0],
                           ceil(1000 * (estimate_reach(speedup) - 1)) / 10);
    return text_format("It is too noisy to tell %s from %s: its time differs by %+.1f%% to %+.1f%%",
                       sides[1], sides[0], 100 / speedup.high - 100, 100 / speedup.low - 100);
}

static const char *title_of(const struct ab *ab, const struct plan_variant *variant) {
    return words_join(words_short(variant->problem), " ",
                      ab->by_variant ? words_short(variant->name) : "");
}

/* NULL if neither side stopped. */
static const char *stops_of(const struct ab *ab, const struct comparison *workload) {
    const char *text = "";
    for (size_t side = 0; side < 2; side++)
        if (workload->results[side]->stop)
            text = words_join(
                text, "; ",
                words_join(ab->options->sides[side], " ", workload->results[side]->stop));
    return *text ? text : NULL;
}

static void put_workloads(const struct ab *ab, const struct comparison *variant) {
    struct comparison_table table = {
        .columns = {{FIELD_NAME, title_of(ab, variant->variant)},
                    {FIELD_FIRST_TIME, words_short(ab->options->sides[0])},
                    {FIELD_SECOND_TIME, words_short(ab->options->sides[1])},
                    {FIELD_SPEEDUP, "speed-up"},
                    {FIELD_INTERVAL, "95% interval"},
                    {FIELD_VERDICT, "verdict"}}};
    FOR_EACH (part, variant->parts)
        comparison_table_add(
            &table, (struct comparison_row){part, .name = words_workload(part->where->workload),
                                            .verdict = stops_of(ab, part)});
    page_table(&ab->page, &table.text);
}

static void put_variants(const struct ab *ab) {
    struct comparison_table table = {.columns = {{FIELD_NAME, "variant"},
                                                 {FIELD_PARTS, "workloads"},
                                                 {FIELD_SPEEDUP, "speed-up"},
                                                 {FIELD_INTERVAL, "95% interval"},
                                                 {FIELD_VERDICT, "verdict"}}};
    FOR_EACH (part, ab->overall.parts) {
        const bool slow = is_too_slow(ab, part);
        comparison_table_add(&table, (struct comparison_row){
                                         part, .name = title_of(ab, part->variant),
                                         .verdict = slow ? "SLOWER" : NULL, .highlighted = slow});
    }
    page_table(&ab->page, &table.text);
}

/* An average over workloads can hide that each side wins on some. */
static const char *describe_split(const struct comparison *overall) {
    size_t wins = 0, losses = 0, count = 0;
    FOR_EACH (variant, overall->parts) {
        wins += comparisons_count(&variant->parts, VERDICT_FASTER);
        losses += comparisons_count(&variant->parts, VERDICT_SLOWER);
        count += variant->timed;
    }
    return wins && losses ? text_format(" That is an average: of %zu workloads, it is faster on "
                                        "%zu and slower on %zu.",
                                        count, wins, losses)
                          : "";
}

static void put_text(const struct ab *ab, const struct names *too_slow) {
    const struct comparison_options *options = ab->options;
    const char *sentence = describe(&ab->overall, options->sides);
    if (ab->stop)
        sentence = ab->overall.speedup.samples
                       ? text_format("%s. Where both ran: %s", ab->stop, sentence)
                       : ab->stop;
    if (ab->by_variant) {
        page_text(&ab->page,
                  text_format("%s slower than in %s by more than %g%%%s%s. Over all variants: %s.",
                              too_slow->count == 0 ? "No variant is resolved to be"
                              : too_slow->count == 1
                                  ? "One variant is"
                                  : text_format("%zu variants are", too_slow->count),
                              options->sides[0], options->threshold_percent,
                              too_slow->count ? ": " : "", words_some(too_slow, ", "), sentence));
        put_variants(ab);
    } else {
        fprintf(ab->page.stream, "%s.%s\n\n", words_printable(sentence),
                describe_split(&ab->overall));
    }
    FOR_EACH (variant, ab->overall.parts)
        if (!ab->by_variant || is_too_slow(ab, variant) || ab->overall.parts.count <= 2)
            put_workloads(ab, variant);
}

static void put_csv_row(const struct ab *ab, const struct comparison *row,
                        const struct workload *workload) {
    FILE *stream = ab->page.stream;
    csv_put_text(stream, workload ? workload->family : "all");
    csv_add_number(stream, "%.0f", workload ? (double)workload->size : NAN);
    csv_add_number(stream, "%.6g", row->speedup.value);
    csv_add_number(stream, "%.6g", row->speedup.low);
    csv_add_number(stream, "%.6g", row->speedup.high);
    csv_add_text(stream, !row->speedup.samples || (!workload && ab->stop)
                             ? "stopped"
                             : verdict_name(row->verdict));
    if (ab->overall.parts.count > 1) {
        csv_add_text(stream, row == &ab->overall ? "" : row->variant->problem);
        csv_add_text(stream, row == &ab->overall ? "" : row->variant->name);
    }
    fputc('\n', stream);
}

static void put_csv(const struct ab *ab) {
    const bool several = ab->overall.parts.count > 1;
    fprintf(ab->page.stream, "family,size,speedup,speedup_low,speedup_high,verdict%s\n",
            several ? ",puzzle,variant" : "");
    FOR_EACH (variant, ab->overall.parts) {
        FOR_EACH (part, variant->parts)
            put_csv_row(ab, part, part->where->workload);
        if (several)
            put_csv_row(ab, variant, NULL);
    }
    put_csv_row(ab, &ab->overall, NULL);
}

bool report_print_ab(FILE *stream, const struct run *run, const struct comparison_options *options,
                     struct error *error) {
    const struct studies studies = studies_of(run);
    struct ab ab = {.page.stream = stream,
                    .options = options,
                    .overall = compare_sides(&studies),
                    .by_variant = run->manifest.plan.builds.items->commit != NULL};
    struct names too_slow = {0};
    FOR_EACH (variant, ab.overall.parts) {
        FOR_EACH (part, variant->parts)
            if (part->results[1]->stop && !ab.stop)
                ab.stop = text_format("%s %s on %s", options->sides[1], part->results[1]->stop,
                                      workload_title(part->where->workload));
        if (is_too_slow(&ab, variant))
            PUSH(too_slow, title_of(&ab, variant->variant));
    }
    if (options->csv)
        put_csv(&ab);
    else
        put_text(&ab, &too_slow);

    if (ab.stop)
        return failure(error, ERROR_FAILED, "%s; --size can keep to the %s that it is written for",
                       ab.stop, words_plural(studies.items->terms->input));
    if (!ab.overall.speedup.samples)
        return failure(error, ERROR_FAILED, "no workload could be timed on both sides");
    return too_slow.count == 0 ||
           failure(error, ERROR_FAILED, "%s is more than %g%% slower than %s on %s",
                   options->sides[1], options->threshold_percent, options->sides[0],
                   words_some(&too_slow, ", "));
}
