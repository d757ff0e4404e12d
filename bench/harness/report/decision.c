#include "bench/harness/report/decision.h"

#include <math.h>
#include <stdlib.h>

#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"
#include "bench/harness/support/numbers.h"

/* Beyond so many workloads in all, the table has a row for each variant instead. */
enum { MOST_WORKLOAD_ROWS = 24 };
enum { WORST_FILE_ROWS = 10 };

static const struct {
    const char *word; /* in the table */
    const char *lead; /* of its list, if it gets one */
} findings[FINDING_KINDS] = {
    [FINDING_REFERENCE] = {"not judged", NULL},
    [FINDING_OK] = {"ok", NULL},
    [FINDING_FASTER] = {"faster", "Faster:"},
    [FINDING_CURED] = {"cured", "Right now, where the old side failed:"},
    [FINDING_TOO_FEW_ROUNDS] = {"too few rounds", "Not judged, for too few rounds:"},
    [FINDING_SUSPECT] = {"not timed again", "Not judged, as the time ran out:"},
    [FINDING_NOISY] = {WORDS_NOISY, "Not judged, as the change may lie past the threshold:"},
    [FINDING_OLD_STOPS] = {WORDS_STOPPED, "Not judged, as the old side fails:"},
    [FINDING_OTHER_ANSWER] = {"other answer", "Answers changed:"},
    [FINDING_SLOWER] = {"slower", "Slower:"},
    [FINDING_STOPS] = {WORDS_STOPPED, "Fails:"}};

/* A name of the user's may differ from the next in any part, so it is given in full. */
static const char *name_of(const struct workload *workload) {
    return workload->by_name ? words_printable(workload->family) : words_workload(workload);
}

/* " on PLACES", unless there is only one. */
static const char *describe_places(const struct decision *decision, const struct change *first,
                                   const struct names *places) {
    const struct ranking *where = decision->overall.where;
    if (where && where->hooks->has_one_workload)
        return "";
    if (where && where->workload->by_name && decision->is_pair && first && !first->workload)
        return decision->overall.is_total ? " in total" : " on average";
    return text_format(" on %s", words_some(places, ", "));
}

static const char *percent(double ratio) {
    return text_format("%.*f%%", ratio < 1.0995 ? 1 : 0, 100 * (ratio - 1));
}

/* Completes "NEW is ...", as in "2.1% slower than OLD (1.5% to 2.7%)". */
static const char *describe_gap(struct estimate speedup, const char *old) {
    const bool faster = speedup.value > 1;
    const struct estimate gap = estimate_from_one(speedup);
    if (gap.value >= 2)
        return text_format("%s times as %s as %s (%s)", words_number(gap.value),
                           faster ? "fast" : "slow", old, words_interval(gap));
    return text_format("%s %s than %s (%s to %s)", percent(gap.value), faster ? "faster" : "slower",
                       old, percent(gap.low), percent(gap.high));
}

static const char *describe_overall(const struct decision *decision) {
    const struct estimate speedup = decision->overall.speedup;
    const char *old = decision->sides[0], *new = decision->sides[1];
    if (!speedup.samples)
        return "No workload could be timed on both sides.";
    if (verdict_is_resolved(decision->overall.verdict))
        return text_format("%s is %s.", new, describe_gap(speedup, old));
    if (estimate_reach(speedup) <= ESTIMATE_SAME)
        return text_format("%s and %s are the same to within %.1f%%.", new, old,
                           ceil(1000 * (estimate_reach(speedup) - 1)) / 10);
    return text_format("It is too noisy to tell %s from %s: its time differs by %s to %s.", new,
                       old, words_change(speedup.high), words_change(speedup.low));
}

/* An average over workloads can hide that each side wins on some, and how bad the worst is. */
static const char *describe_spread(struct comparisons workloads, bool is_total) {
    const size_t wins = comparisons_count(&workloads, VERDICT_FASTER),
                 losses = comparisons_count(&workloads, VERDICT_SLOWER);
    const struct comparison worst = comparison_worst(workloads);
    if (worst.timed < 2)
        return "";
    return text_format(
        "%s Its worst workload is %s, at %s.",
        is_total
            ? text_format(" That is the total of %zu files: it is faster on %zu and slower on %zu.",
                          worst.timed, wins, losses)
        : wins && losses ? text_format(" That is an average: of %zu workloads, it is faster on "
                                       "%zu and slower on %zu.",
                                       worst.timed, wins, losses)
                         : "",
        workload_title(worst.where->workload), words_ratio(worst.speedup.value));
}

static const char *title_of(const struct decision *decision, size_t index) {
    const struct comparison *variant = &decision->overall.parts.items[index];
    const char *title = words_join(words_short(variant->variant->problem), " ",
                                   decision->is_pair ? "" : words_short(variant->variant->name));
    FOR_EACH (other, decision->overall.parts)
        if (other->where && variant->where && other->where->build != variant->where->build)
            return text_format("%s (%s)", title, words_build(variant->where->build));
    return title;
}

static void put_sentence(const struct page *page, const struct decision *decision,
                         struct comparisons workloads) {
    const char *sentence = text_format("%s%s", describe_overall(decision),
                                       describe_spread(workloads, decision->overall.is_total));
    FOR_EACH (change, decision->changes)
        if (change->finding == FINDING_STOPS) {
            sentence = text_format("%s %s on %s.%s%s", decision->sides[1], change->cause,
                                   workload_title(change->workload),
                                   decision->overall.timed ? " Where both ran: " : "",
                                   decision->overall.timed ? sentence : "");
            break;
        }
    page_line(page, (struct statement){"", sentence});
    fputs(page->markdown ? "" : "\n", page->stream);
}

static int by_speedup(const void *left, const void *right) {
    const struct comparison *one = left, *other = right;
    return numbers_compare(&one->speedup.value, &other->speedup.value);
}

/* Of very many files, only the worst are shown. */
static struct comparisons rows_of(const struct comparison *variant) {
    if (!variant->is_total || variant->parts.count <= MOST_WORKLOAD_ROWS)
        return variant->parts;
    struct comparisons rows = {0};
    FOR_EACH (part, variant->parts)
        PUSH(rows, *part);
    SORT(rows, by_speedup);
    rows.count = rows.count < WORST_FILE_ROWS ? rows.count : WORST_FILE_ROWS;
    return rows;
}

/* A workload without a finding of its own shows the plain verdict, which ignores the threshold. */
static void put_workloads(const struct page *page, const struct decision *decision,
                          const struct comparison *variant) {
    const size_t index = (size_t)(variant - decision->overall.parts.items);
    const struct comparisons rows = rows_of(variant);
    struct table table = {.alignment = "lrrrrl"};
    TABLE_ADD(table,
              .cells = {title_of(decision, index), words_short(decision->sides[0]),
                        words_short(decision->sides[1]), "speed-up", "95% interval", "verdict"});
    struct selection shown = {0};
    FOR_EACH (part, rows) {
        PUSH(shown, part->where);
        const enum finding finding = decision_finding(decision, index, part->where->workload);
        TABLE_ADD(table, .highlighted = finding >= FINDING_OTHER_ANSWER,
                  .cells = {name_of(part->where->workload), words_time_of(part->results[0]),
                            words_time_of(part->results[1]), words_ratio(part->speedup.value),
                            words_interval(part->speedup),
                            finding != FINDING_REFERENCE         ? findings[finding].word
                            : verdict_is_resolved(part->verdict) ? verdict_name(part->verdict)
                                                                 : words_reason(*part)});
    }
    page_table(page, &table);
    if (rows.count < variant->parts.count)
        page_format(page, "These are its %zu worst files, and --csv gives them all.", rows.count);
    if (decision->is_pair && shown.count && variant->where->hooks->put_below_pair)
        variant->where->hooks->put_below_pair(page, &shown);
}

/* Between two runs, speed-ups are relative to the baseline, so its own row has only a raw one. */
static void put_variants(const struct page *page, const struct decision *decision) {
    struct table table = {.alignment = "lrrrrrl"};
    TABLE_ADD(table, .cells = {"variant", "speed-up", "95% interval", "raw speed-up", "workloads",
                               "on the worst", "verdict"});
    for (size_t index = 0; index < decision->overall.parts.count; index++) {
        const struct comparison *row = &decision->overall.parts.items[index];
        const enum finding finding = decision_finding(decision, index, NULL);
        const bool is_base = !row->paired && row->variant->role == ROLE_BASELINE;
        TABLE_ADD(table, .highlighted = finding >= FINDING_OTHER_ANSWER,
                  .cells = {title_of(decision, index),
                            is_base ? "" : words_ratio(row->speedup.value),
                            is_base ? "" : words_interval(row->speedup),
                            row->paired ? "" : words_ratio(comparison_raw_speedup(*row)),
                            text_format("%zu", row->timed),
                            is_base ? "" : words_ratio(comparison_worst(row->parts).speedup.value),
                            is_base ? "baseline" : findings[finding].word});
    }
    page_table(page, &table);
}

void decision_put_table(const struct page *page, const struct decision *decision) {
    struct comparisons workloads = {0};
    FOR_EACH (variant, decision->overall.parts)
        FOR_EACH (part, variant->parts)
            PUSH(workloads, *part);
    if (decision->is_pair)
        put_sentence(page, decision, workloads);
    if (!decision->is_pair && (!decision->overall.paired || workloads.count > MOST_WORKLOAD_ROWS))
        put_variants(page, decision);
    else
        FOR_EACH (variant, decision->overall.parts)
            put_workloads(page, decision, variant);
}

static const char *place_of(const struct decision *decision, const struct change *change) {
    return words_join(title_of(decision, change->variant), decision->is_pair ? " " : " on ",
                      change->workload ? name_of(change->workload) : "");
}

static const char *describe_change(const struct decision *decision, const struct change *change) {
    const struct estimate speedup = change->comparison.speedup;
    const char *place = place_of(decision, change);
    if (change->cause)
        return text_format("%s, where %s %s", place,
                           decision->sides[change->finding == FINDING_STOPS], change->cause);
    if (!finding_is_open(change->finding))
        return text_format("%s is %s", place, describe_gap(speedup, decision->sides[0]));
    if (isnan(speedup.low) || !speedup.samples)
        return place;
    const char *range =
        text_format("%s to %s in time", words_change(speedup.high), words_change(speedup.low));
    return change->raw_slowdown > 0
               ? text_format("%s (%s against the baseline, and %s as measured)", place, range,
                             words_change(1 / change->raw_slowdown))
               : text_format("%s (%s)", place, range);
}

/* For each variant that has this finding, its most extreme change. NULL if none has it. */
static const char *list_changes(const struct decision *decision, enum finding finding) {
    struct names items = {0};
    for (size_t variant = 0; variant < decision->overall.parts.count; variant++) {
        const struct change *shown = NULL;
        size_t count = 0;
        FOR_EACH (change, decision->changes)
            if (change->variant == variant && change->finding == finding &&
                (count++ == 0 || finding == FINDING_FASTER))
                shown = change;
        if (shown)
            PUSH(items, text_format(count > 1 ? "%s, and on %zu more" : "%s",
                                    describe_change(decision, shown), count - 1));
    }
    return items.count ? words_some(&items, "; ") : NULL;
}

static void add_variants(struct statements *list, const char *lead,
                         const struct variant_codes *variants) {
    struct names titles = {0};
    FOR_EACH (variant, *variants)
        PUSH(titles, words_join(words_short(variant->problem), " ", words_short(variant->name)));
    if (titles.count)
        statements_add(list, lead, words_some(&titles, ", "));
}

static enum finding gravest_of(const struct decision *decision) {
    enum finding gravest = FINDING_KINDS - 1;
    while (gravest > FINDING_REFERENCE && !decision_count(decision, gravest))
        gravest--;
    return gravest;
}

/* Open findings are left out once the decision has failed. For a pair, put_sentence has already
 * given the speed. */
void decision_put_findings(const struct page *page, const struct decision *decision) {
    struct statements list = {0};
    FOR_EACH (warning, decision->warnings)
        statements_add(&list, "", *warning);
    if (decision->unchanged.count)
        statements_add(
            &list, "Unchanged, byte for byte:", words_count(decision->unchanged.count, "variant"));
    add_variants(&list, "Added, and right:", &decision->added);
    add_variants(&list, "Removed:", &decision->removed);
    const bool has_failed = gravest_of(decision) >= FINDING_OTHER_ANSWER;
    for (enum finding finding = 0; finding < FINDING_KINDS; finding++) {
        const char *changes = findings[finding].lead ? list_changes(decision, finding) : NULL;
        if (changes && (finding_is_open(finding) ? !has_failed : !decision->is_pair))
            statements_add(&list, findings[finding].lead, changes);
    }
    page_list(page, list);
}

static bool fail_with(const struct decision *decision, enum finding finding, struct error *error) {
    struct names places = {0};
    const struct change *first = NULL;
    FOR_EACH (change, decision->changes)
        if (change->finding == finding) {
            first = first ? first : change;
            names_add(&places, decision->is_pair ? place_of(decision, change)
                                                 : title_of(decision, change->variant));
        }
    const char *old = decision->sides[0], *new = decision->sides[1],
               *all = describe_places(decision, first, &places);
    if (finding == FINDING_STOPS && first)
        return failure(error, ERROR_FAILED, "%s %s on %s%s", new, first->cause,
                       place_of(decision, first),
                       decision->is_pair && !first->workload->by_name
                           ? "; --size can keep to the sizes that it is written for"
                           : "");
    if (finding == FINDING_OTHER_ANSWER)
        return failure(error, ERROR_FAILED, "%s gives other answers than %s%s", new, old, all);
    return failure(error, ERROR_FAILED, "%s is more than %g%% slower than %s%s", new,
                   decision->threshold_percent, old, all);
}

bool decision_conclude(const struct page *page, const struct decision *decision,
                       struct error *error) {
    if (gravest_of(decision) >= FINDING_OTHER_ANSWER)
        return fail_with(decision, gravest_of(decision), error);
    size_t open = 0, judged = 0;
    FOR_EACH (change, decision->changes) {
        open += finding_is_open(change->finding);
        judged += change->finding != FINDING_REFERENCE && !finding_is_open(change->finding);
    }
    if (decision->changes.count == 0 && decision->unchanged.count) {
        page_line(page, (struct statement){"Passed:", "no variant needs to be timed."});
        return true;
    }
    const char *slower = text_format("more than %g%% slower than %s", decision->threshold_percent,
                                     decision->sides[0]);
    if (judged && !open) {
        page_line(page, (struct statement){
                            "Passed:", decision->strict
                                           ? text_format("no workload is %s.", slower)
                                           : text_format("%s, %s is not %s.",
                                                         decision->overall.is_total ? "in total"
                                                                                    : "on average",
                                                         decision->sides[1], slower)});
        return true;
    }
    const char *doubt = judged ? text_format("%zu of %zu comparisons were left open, and may be %s",
                                             open, open + judged, slower)
                               : text_format("nothing could be judged, so %s may be %s",
                                             decision->sides[1], slower);
    if (decision->strict || !decision->overall.timed)
        return failure(error, ERROR_FAILED, "%s", doubt);
    page_line(page, (struct statement){"Not decided:", text_format("%s.", doubt)});
    return true;
}

/* Both sides had the same inputs, so any difference is real. Each metric is told once for a
 * variant, on the workload where it differs most. */
static void add_metric(struct decision *decision, size_t variant, const char *name) {
    const struct comparison *shown = NULL;
    size_t count = 0;
    double most = 0;
    FOR_EACH (part, decision->overall.parts.items[variant].parts) {
        const double old = result_metric(part->results[0], name),
                     new = result_metric(part->results[1], name);
        const double share =
            isnan(old) != isnan(new) ? 1 : fabs(new - old) / fmax(fabs(old), fabs(new));
        count += part->speedup.samples && share > 1e-9;
        if (part->speedup.samples && share > fmax(most, 1e-9)) {
            shown = part;
            most = share;
        }
    }
    if (!shown)
        return;
    const char *old = words_metric(result_metric(shown->results[0], name)),
               *new = words_metric(result_metric(shown->results[1], name));
    old = *old ? old : "none";
    new = *new ? new : "none";
    const char *change = decision->is_pair
                             ? text_format("is %s for %s and %s for %s", old, decision->sides[0],
                                           new, decision->sides[1])
                             : text_format("has changed for %s: from %s to %s",
                                           title_of(decision, variant), old, new);
    PUSH(decision->warnings,
         text_format("The metric %s %s on %s%s.", words_short(name), change,
                     words_workload(shown->where->workload),
                     count > 1 ? text_format(", and differs on %zu more", count - 1) : ""));
}

static void add_metrics(struct decision *decision, size_t variant) {
    struct names names = {0};
    FOR_EACH (part, decision->overall.parts.items[variant].parts)
        for (size_t side = 0; side < 2; side++)
            FOR_EACH (metric, part->results[side]->metrics)
                names_add(&names, metric->text);
    FOR_EACH (name, names)
        add_metric(decision, variant, *name);
}

void decision_add_conditions(struct decision *decision, const struct run *run) {
    for (size_t variant = 0; variant < decision->overall.parts.count; variant++)
        add_metrics(decision, variant);
    const struct study study = study_of(run, run->manifest.plan.builds.count - 1);
    struct statements conditions = {0};
    conditions_add(&study, &conditions);
    FOR_EACH (each, conditions)
        names_add(&decision->warnings, words_join(each->lead, " ", each->detail));
    FOR_EACH (row, run->roster)
        if (row->status == STATUS_RIGHT ? *row->cause : row->status == STATUS_SKIPPED)
            names_add(&decision->warnings, text_format("%s: %s.", row->variant, row->cause));
    FOR_EACH (warning, run->warnings)
        names_add(&decision->warnings, *warning);
}
