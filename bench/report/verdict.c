#include "bench/report/verdict.h"

#include <math.h>

#include "bench/analysis/duel.h"
#include "bench/report/page.h"
#include "bench/report/words.h"
#include "bench/results/csv.h"

/* Four alignments do not average out all the luck of placement: see docs/ab.md. */
static const double NOISE_FLOOR = 1.005;

struct printing {
    struct page page;
    const struct verdict_options *options;
    struct duels duels;
    struct estimate overall;
    bool by_variant;  /* each variant meets its earlier self */
    const char *stop; /* where and why the new side first stopped, or NULL */
};

static struct duels duels_of(const struct studies *studies) {
    const struct study *old = studies->items, *new = &studies->items[studies->count - 1];
    const struct plan *plan = old->plan;
    const size_t apart = studies->count == 1;
    struct duels duels = {0};
    for (size_t v = 0; v + apart < plan->variants.count; v += 1 + apart)
        PUSH(duels, duel_of(old, &plan->variants.items[v], new, &plan->variants.items[v + apart]));
    return duels;
}

static enum verdict judge(struct estimate speedup) {
    return estimate_verdict(speedup, NOISE_FLOOR);
}

static bool is_too_slow(const struct printing *printing, const struct duel *duel) {
    return judge(duel->overall) == VERDICT_SLOWER &&
           1 / duel->overall.high > 1 + printing->options->threshold_percent / 100;
}

static const char *percent(double ratio) {
    return text_format("%.*f%%", ratio < 1.0995 ? 1 : 0, 100 * (ratio - 1));
}

/* Completes "NEW is ... OLD". */
static const char *describe_gap(struct estimate speedup, const char *old) {
    const bool faster = speedup.value > 1;
    const struct estimate gap = faster ? speedup : estimate_inverse(speedup);
    if (gap.value >= 2)
        return text_format("%s times as %s as %s (%s)", words_number(gap.value),
                           faster ? "fast" : "slow", old, words_interval(gap));
    return text_format("%s %s than %s (%s to %s)", percent(gap.value), faster ? "faster" : "slower",
                       old, percent(gap.low), percent(gap.high));
}

static const char *describe(struct estimate speedup, const char *const sides[2]) {
    if (!speedup.samples)
        return "No workload could be timed on both sides";
    if (verdict_is_resolved(judge(speedup)))
        return text_format("%s is %s", sides[1], describe_gap(speedup, sides[0]));
    if (estimate_reach(speedup) <= ESTIMATE_SAME)
        return text_format("%s and %s are the same to within %.1f%%", sides[1], sides[0],
                           ceil(1000 * (estimate_reach(speedup) - 1)) / 10);
    return text_format("It is too noisy to tell %s from %s: its time differs by %+.1f%% to %+.1f%%",
                       sides[1], sides[0], 100 / speedup.high - 100, 100 / speedup.low - 100);
}

static const char *title_of(const struct duel *duel) {
    return text_format("%s %s", duel->variants[1]->problem, words_short(duel->variants[1]->name));
}

static const char *outcome_of(struct estimate speedup) {
    return verdict_is_resolved(judge(speedup)) ? verdict_name(judge(speedup))
                                               : words_reason_at(NOISE_FLOOR, speedup);
}

/* "" if neither side stopped. */
static const char *stops_of(const struct printing *printing, const struct bout *bout) {
    const char *text = "";
    for (size_t side = 0; side < 2; side++)
        if (bout->results[side]->stop)
            text = words_join(
                text, "; ",
                text_format("%s %s", printing->options->sides[side], bout->results[side]->stop));
    return text;
}

static void put_bouts(const struct printing *printing, const struct duel *duel) {
    struct table table = {.alignment = "lrrrrl"};
    TABLE_ADD(table, .cells = {printing->by_variant ? title_of(duel) : duel->variants[0]->problem,
                               words_short(printing->options->sides[0]),
                               words_short(printing->options->sides[1]), "speed-up", "95% interval",
                               "verdict"});
    FOR_EACH (bout, duel->bouts)
        TABLE_ADD(table, .cells = {words_workload(bout->workload),
                                   words_time(bout->results[0]->ns_per_call.value),
                                   words_time(bout->results[1]->ns_per_call.value),
                                   words_ratio(bout->speedup.value), words_interval(bout->speedup),
                                   bout->speedup.samples ? outcome_of(bout->speedup)
                                                         : stops_of(printing, bout)});
    page_table(&printing->page, &table);
}

static void put_variants(const struct printing *printing) {
    struct table table = {.alignment = "lrrrl"};
    TABLE_ADD(table, .cells = {"variant", "workloads", "speed-up", "95% interval", "verdict"});
    FOR_EACH (duel, printing->duels)
        TABLE_ADD(table, .highlighted = is_too_slow(printing, duel),
                  .cells = {title_of(duel), text_format("%zu", duel->bouts.count),
                            words_ratio(duel->overall.value), words_interval(duel->overall),
                            is_too_slow(printing, duel) ? "SLOWER" : outcome_of(duel->overall)});
    page_table(&printing->page, &table);
}

/* An average over workloads can hide that each side wins on some. */
static const char *describe_split(const struct duels *duels) {
    size_t wins[2] = {0, 0}, count = 0;
    FOR_EACH (duel, *duels)
        FOR_EACH (bout, duel->bouts) {
            wins[judge(bout->speedup) == VERDICT_FASTER] +=
                verdict_is_resolved(judge(bout->speedup));
            count += bout->speedup.samples > 0;
        }
    return wins[0] && wins[1] ? text_format(" That is an average: of %zu workloads, it is faster "
                                            "on %zu and slower on %zu.",
                                            count, wins[1], wins[0])
                              : "";
}

static void put_text(const struct printing *printing, const struct names *too_slow) {
    const struct verdict_options *options = printing->options;
    const char *sentence = describe(printing->overall, options->sides);
    if (printing->stop)
        sentence = printing->overall.samples
                       ? text_format("%s. Where both ran: %s", printing->stop, sentence)
                       : printing->stop;
    if (!printing->by_variant) {
        fprintf(printing->page.stream, "%s.%s\n\n", words_printable(sentence),
                describe_split(&printing->duels));
        FOR_EACH (duel, printing->duels)
            put_bouts(printing, duel);
        return;
    }
    page_text(&printing->page,
              text_format("%s slower than in %s by more than %g%%%s%s. Over all variants: %s.",
                          too_slow->count == 0   ? "No variant is resolved to be"
                          : too_slow->count == 1 ? "One variant is"
                                                 : text_format("%zu variants are", too_slow->count),
                          options->sides[0], options->threshold_percent,
                          too_slow->count ? ": " : "", words_some(too_slow, ", "), sentence));
    put_variants(printing);
    FOR_EACH (duel, printing->duels)
        if (is_too_slow(printing, duel) || printing->duels.count <= 2)
            put_bouts(printing, duel);
}

static void put_csv_row(const struct printing *printing, const struct duel *duel,
                        const struct workload *workload, struct estimate speedup) {
    FILE *stream = printing->page.stream;
    csv_put_text(stream, workload ? workload->family : "all");
    csv_add_number(stream, "%.0f", workload ? (double)workload->size : NAN);
    csv_add_number(stream, "%.6g", speedup.value);
    csv_add_number(stream, "%.6g", speedup.low);
    csv_add_number(stream, "%.6g", speedup.high);
    csv_add_text(stream, !speedup.samples || (!workload && printing->stop)
                             ? "stopped"
                             : verdict_name(judge(speedup)));
    if (printing->duels.count > 1) {
        csv_add_text(stream, duel ? duel->variants[1]->problem : "");
        csv_add_text(stream, duel ? duel->variants[1]->name : "");
    }
    fputc('\n', stream);
}

static void put_csv(const struct printing *printing) {
    const bool several = printing->duels.count > 1;
    fprintf(printing->page.stream, "family,size,speedup,speedup_low,speedup_high,verdict%s\n",
            several ? ",puzzle,variant" : "");
    FOR_EACH (duel, printing->duels) {
        FOR_EACH (bout, duel->bouts)
            put_csv_row(printing, duel, bout->workload, bout->speedup);
        if (several)
            put_csv_row(printing, duel, NULL, duel->overall);
    }
    put_csv_row(printing, NULL, NULL, printing->overall);
}

bool verdict_print(FILE *stream, const struct run *run, const struct verdict_options *options,
                   struct error *error) {
    const struct plan *plan = &run->manifest.plan;
    const struct studies studies = studies_of(run);
    struct printing printing = {.page.stream = stream,
                                .options = options,
                                .duels = duels_of(&studies),
                                .by_variant = plan->builds.items->commit != NULL};
    printing.overall = duels_overall(&printing.duels, plan->rounds);
    struct names too_slow = {0};
    FOR_EACH (duel, printing.duels) {
        const struct bout *stopped = duel_first_stop(duel);
        if (stopped && !printing.stop)
            printing.stop = text_format("%s %s on %s", options->sides[1], stopped->results[1]->stop,
                                        workload_title(stopped->workload));
        if (is_too_slow(&printing, duel))
            PUSH(too_slow, printing.by_variant ? title_of(duel) : duel->variants[1]->problem);
    }
    if (options->csv)
        put_csv(&printing);
    else
        put_text(&printing, &too_slow);

    if (printing.stop)
        return failure(error, ERROR_FAILED,
                       "%s; --size can keep to the boards that it is written for", printing.stop);
    if (!printing.overall.samples)
        return failure(error, ERROR_FAILED, "no workload could be timed on both sides");
    return too_slow.count == 0 ||
           failure(error, ERROR_FAILED, "%s is more than %g%% slower than %s on %s",
                   options->sides[1], options->threshold_percent, options->sides[0],
                   words_some(&too_slow, ", "));
}
