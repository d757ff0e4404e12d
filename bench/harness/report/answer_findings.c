/* The sentences below the answer's tables. */
#include <math.h>

#include "bench/harness/report/answer.h"
#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"
#include "bench/harness/support/numbers.h"

/* Returns a range such as "1.2 to 2.3 times", over the gains that have samples. */
static const char *describe_range(const struct comparisons *gains) {
    double least = INFINITY, most = 0;
    FOR_EACH (gain, *gains)
        if (gain->speedup.samples) {
            least = fmin(least, gain->speedup.value);
            most = fmax(most, gain->speedup.value);
        }
    const char *from = words_factor(least), *to = words_factor(most);
    return text_format("%s times", strcmp(from, to) == 0 ? to : words_join(from, " to ", to));
}

const char *finding_on_gains(const struct answer *answer, const struct comparisons *gains) {
    const char *own = words_level(&answer->factor->words, answer->level),
               *other = words_level(&answer->factor->words, !answer->level);
    size_t same = 0;
    FOR_EACH (gain, *gains)
        same += comparison_is_same(*gain);
    if (same == gains->count)
        return text_format("%s and %s are the same to within 2%%", own, other);
    if (comparisons_count(gains, VERDICT_FASTER) + comparisons_count(gains, VERDICT_SLOWER) == 0)
        return text_format("it is unclear whether %s or %s is faster", own, other);
    return text_format("%s is %s as fast as %s", own, describe_range(gains), other);
}

static struct comparisons gains_on(const struct answers *row, struct selection columns) {
    struct comparisons gains = {0};
    FOR_EACH (column, columns) {
        const struct comparison gain = answers_gain(row, *column);
        if (gain.speedup.samples)
            PUSH(gains, gain);
    }
    return gains;
}

/* Completes "slower ...", or is "". */
static const char *describe_losses(const struct study *study, const struct answers *row) {
    const char *usual = losses_describe(row->items, study), *each = "";
    bool are_alike = true;
    FOR_EACH (answer, *row) {
        const char *own = losses_describe(answer, study);
        are_alike &= strcmp(own, usual) == 0;
        if (*own)
            each = words_join(each, "; ", text_format("for %s %s", answer->factor->problem, own));
    }
    return are_alike ? usual : each;
}

struct statement finding_on_choices(const struct study *study, const struct answer_rows *rows,
                                    struct selection columns) {
    if (!rows->items)
        return (struct statement){"", ""};
    const struct answers *largest =
        rows->count == 1 ? rows->items : answers_find_largest(rows, columns);
    const struct answers *told = largest ? largest : rows->items;
    const struct comparisons gains = gains_on(told, columns);
    if (gains.count == 0 || comparisons_count(&gains, VERDICT_TOO_FEW_ROUNDS) == gains.count)
        return (struct statement){"", ""};
    const char *losses = describe_losses(study, told);
    const char *ahead = words_level(&told->items->factor->words, told->items->level);
    const char *lead = rows->count == 1 ? "The one choice:"
                       : largest        ? "What matters most:"
                                        : "No one choice stands out:";
    return (struct statement){
        lead, text_format("%s.%s", finding_on_gains(told->items, &gains),
                          *losses ? text_format(" But %s is slower %s.", ahead, losses) : "")};
}

const char *finding_on_algorithm(struct selection columns) {
    struct comparisons gains = {0};
    FOR_EACH (column, columns)
        PUSH(gains, comparison_paired(*column, ranking_find_role(*column, ROLE_FACTORIAL),
                                      ranking_find_role(*column, ROLE_TUNED)));
    if (gains.count == 0 || comparisons_count(&gains, VERDICT_FASTER) < gains.count)
        return "";
    return text_format(
        "With its better algorithm, %s is %s as fast as the best mix of these choices.",
        gains.items->variant->name, describe_range(&gains));
}

static void add_width(struct numbers *widths, struct estimate ratio) {
    if (ratio.samples)
        PUSH(*widths, ratio.high / ratio.value);
}

static const char *describe_width(const struct numbers *widths) {
    const double width = estimate_median(widths->items, widths->count).value;
    return isnan(width) ? NULL : text_format("%.0f%%", fmax(ceil(100 * (width - 1) - 0.5), 1));
}

static void add_variants_widths(struct numbers *widths, const struct ranking *ranking) {
    const struct results shown = answer_results(ranking);
    FOR_EACH (result, shown)
        if (*result != ranking->base)
            add_width(widths, (*result)->speedup);
}

/* Returns a sentence on the column with the widest intervals if they stand out, or else "". */
static const char *describe_worst(struct selection columns, const struct numbers *all) {
    double limit = fmax(1.05, pow(estimate_median(all->items, all->count).value, 3));
    const char *text = "";
    FOR_EACH (column, columns) {
        struct numbers widths = {0};
        add_variants_widths(&widths, *column);
        const double width = estimate_median(widths.items, widths.count).value;
        if (width > limit) {
            limit = width;
            text = text_format(" On %s, that ratio is good only to %s.",
                               workload_title((*column)->workload), describe_width(&widths));
        }
    }
    return text;
}

const char *finding_on_precision(const struct answer_rows *rows, struct selection columns) {
    struct numbers of_variants = {0}, of_gains = {0};
    FOR_EACH (column, columns) {
        add_variants_widths(&of_variants, *column);
        FOR_EACH (row, *rows)
            add_width(&of_gains, answers_gain(row, *column).speedup);
    }
    const char *variants = describe_width(&of_variants), *gains = describe_width(&of_gains);
    if (!variants)
        return "";
    return text_format("\"Same\" means within 2%%, and \"unclear\" that this run cannot tell. With "
                       "95%% confidence, %sthe ratio of two variants %s.%s",
                       gains ? text_format("a choice's gain is good to about %s, and ", gains) : "",
                       text_format(gains ? "to about %s" : "is good to about %s", variants),
                       describe_worst(columns, &of_variants));
}
