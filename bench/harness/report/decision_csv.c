/* docs/ab.md lists the columns of both tables. */
#include "bench/harness/report/decision.h"

#include <math.h>

#include "bench/harness/report/words.h"
#include "bench/harness/store/csv.h"

/* `subject` is NULL for a table that has no columns for it. */
static void put_row(FILE *stream, const struct comparison *row, const struct workload *workload,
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

/* An unchanged variant gets a speed-up of exactly 1. */
void decision_put_csv_of_ab(FILE *stream, const struct decision *decision) {
    const struct comparison equal = {.speedup = {1, 1, 1, 1}, .verdict = VERDICT_UNRESOLVED};
    const struct comparisons *variants = &decision->overall.parts;
    const bool several = variants->count + decision->unchanged.count > 1,
               stopped = decision_count(decision, FINDING_STOPS) > 0;
    fprintf(stream, "family,size,speedup,speedup_low,speedup_high,verdict%s\n",
            several ? ",puzzle,variant" : "");
    FOR_EACH (variant, *variants) {
        const struct variant_code subject = {variant->variant->problem, variant->variant->name,
                                             NULL};
        FOR_EACH (part, variant->parts)
            put_row(stream, part, part->where->workload, several ? &subject : NULL, false);
        if (several)
            put_row(stream, variant, NULL, &subject, stopped);
    }
    FOR_EACH (variant, decision->unchanged)
        if (several)
            put_row(stream, &equal, NULL, variant, false);
    if (variants->count || decision->unchanged.count)
        put_row(stream, variants->count ? &decision->overall : &equal, NULL,
                several ? &(struct variant_code){"", "", NULL} : NULL, stopped);
}

static const char *describe_stop(const struct decision *decision, size_t variant) {
    FOR_EACH (change, decision->changes)
        if (change->variant == variant && change->finding == FINDING_STOPS)
            return text_format("%s on %s", change->cause, workload_title(change->workload));
    return "";
}

/* The ratios here are new time over old time, which is the inverse of a speed-up. */
void decision_put_csv_of_compare(FILE *stream, const struct decision *decision) {
    static const char *const words[FINDING_KINDS] = {
        [FINDING_REFERENCE] = "not judged", [FINDING_OK] = "ok",
        [FINDING_FASTER] = "faster",        [FINDING_TOO_FEW_ROUNDS] = "too few rounds",
        [FINDING_NOISY] = WORDS_NOISY,      [FINDING_SLOWER] = "SLOWER",
        [FINDING_STOPS] = "STOPS"};
    fputs("puzzle,variant,workloads,change,change_low,change_high,raw_change,"
          "worst,worst_low,worst_high,verdict,stopped,build\n",
          stream);
    for (size_t variant = 0; variant < decision->overall.parts.count; variant++) {
        const struct comparison *row = &decision->overall.parts.items[variant];
        const struct estimate median = row->speedup, worst = comparison_worst(row->parts).speedup;
        const double speedups[] = {
            median.value, median.high, median.low, comparison_raw_speedup(*row),
            worst.value,  worst.high,  worst.low};
        const enum finding finding = decision_finding(decision, variant, NULL);
        csv_put_text(stream, row->variant->problem);
        csv_add_text(stream, row->variant->name);
        fprintf(stream, ",%zu", row->timed);
        for (size_t index = 0; index < COUNT_OF(speedups); index++)
            csv_add_number(stream, "%.5g", 1 / speedups[index]);
        csv_add_text(stream, finding == FINDING_REFERENCE && row->variant->role == ROLE_BASELINE
                                 ? "baseline"
                                 : words[finding]);
        csv_add_text(stream, describe_stop(decision, variant));
        csv_add_text(stream, row->where->build->name);
        fputc('\n', stream);
    }
}
