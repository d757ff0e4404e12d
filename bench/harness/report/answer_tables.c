#include <gsl/gsl_statistics_double.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "bench/harness/report/answer.h"
#include "bench/harness/report/words.h"
#include "bench/harness/support/numbers.h"

/* The result of the variant that has this one's name, or NULL. */
static const struct result *namesake(const struct ranking *ranking, const struct result *result) {
    const struct plan *plan = ranking->plan;
    const size_t index =
        plan_variant_index(plan, ranking->workload->problem, result->variant->name);
    return index < plan->variants.count ? &ranking->results.items[index] : NULL;
}

/* Speeds are relative to each workload's middle variant, so a missing workload distorts nothing. */
static double mean_log_speed(const struct selection *columns, const struct result *row) {
    double sum = 0, count = 0;
    FOR_EACH (column, *columns) {
        const struct result *own = namesake(*column, row),
                            *middle = ranking_find_rank(*column, (*column)->ranked.count / 2 + 1);
        if (own && own->log_ns && middle) {
            sum += log(middle->ns_per_call.value / own->ns_per_call.value);
            count++;
        }
    }
    return sum / count;
}

static int by_speed(const void *left, const void *right, void *columns) {
    const struct result *one = *(const struct result *const *)left,
                        *other = *(const struct result *const *)right;
    const double gap = mean_log_speed(columns, other) - mean_log_speed(columns, one);
    return gap != 0 ? (gap > 0) - (gap < 0)
                    : (one->variant > other->variant) - (one->variant < other->variant);
}

struct results answer_rows_of(struct selection columns) {
    struct results rows = {0};
    struct names seen = {0};
    FOR_EACH (column, columns) {
        const struct results shown = answer_results(*column);
        FOR_EACH (result, shown)
            if (!names_have(&seen, (*result)->variant->name)) {
                PUSH(seen, (*result)->variant->name);
                PUSH(rows, *result);
            }
    }
    if (rows.count)
        qsort_r(rows.items, rows.count, sizeof(struct result *), by_speed, &columns);
    return rows;
}

struct table answer_table(struct selection columns, const char *corner) {
    struct table table = {.alignment = table_alignment(1, columns.count), .prose = true};
    const bool has_groups = strcmp(columns.items[0]->workload->problem,
                                   columns.items[columns.count - 1]->workload->problem) != 0;
    TABLE_ADD(table, .cells = {corner});
    for (size_t index = 0; index < columns.count; index++) {
        const struct workload *workload = columns.items[index]->workload;
        table.items->cells[1 + index] = selection_is_one_family(columns) && !workload->by_name
                                            ? text_format("n=%" PRId64, workload->size)
                                            : words_workload(workload);
        table.groups[1 + index] = has_groups ? workload->problem : NULL;
    }
    return table;
}

static const char *describe_inputs(const struct ranking *ranking) {
    return ranking->hooks->describe_inputs
               ? ranking->hooks->describe_inputs(ranking)
               : text_format("on the %s \"%s\"", words_plural(ranking->terms->input),
                             words_family(ranking->workload));
}

/* Chooses the largest power of 1,000 as the unit that keeps nine figures in ten at 1 or more. */
static size_t scale_of(struct selection columns, struct results rows) {
    struct numbers rates = {0};
    FOR_EACH (column, columns)
        FOR_EACH (row, rows) {
            const struct result *own = namesake(*column, *row);
            if (own && own->log_ns)
                PUSH(rates, ranking_throughput(*column, own).value);
        }
    const double low = gsl_stats_select(rates.items, 1, rates.count, rates.count / 10);
    return (size_t)fmin(fmax(floor(log10(low) / 3), 0), 4);
}

static const char *describe_unit(const struct ranking *ranking, size_t scale) {
    static const char *const words[] = {"", "thousand ", "million ", "billion ", "trillion "},
                             *const of_bytes[] = {"bytes", "kB", "MB", "GB", "TB"};
    const char *units = words_plural(words_short(ranking->terms->unit));
    return strcasecmp(units, "bytes") == 0 ? of_bytes[scale]
                                           : text_format("%s%s", words[scale], units);
}

void answer_put_throughput(const struct page *page, struct selection columns, struct results rows) {
    if (rows.count == 0)
        return;
    const struct ranking *first = columns.items[0];
    const size_t scale = scale_of(columns, rows);
    struct table table = answer_table(columns, "fastest on average first");
    FOR_EACH (row, rows) {
        const struct plan_variant *variant = (*row)->variant;
        struct table_row line = {
            .cells = {words_label(variant, first->hooks->words.roles[variant->role])},
            .highlighted = roles[variant->role].solution};
        for (size_t index = 0; index < columns.count; index++) {
            const struct result *own = namesake(columns.items[index], *row);
            if (own && own->log_ns)
                line.cells[1 + index] = words_grouped(
                    ranking_throughput(columns.items[index], own).value / pow(1000, (double)scale));
            else if (own && own->stop)
                line.cells[1 + index] = WORDS_STOPPED;
        }
        PUSH(table, line);
    }
    page_paragraph(page, (struct statement){text_format("Throughput %s,", describe_inputs(first)),
                                            text_format("in %s a second (higher is better)%s",
                                                        describe_unit(first, scale),
                                                        words_or(first->hooks->remarks.size, ""))});
    page_table(page, &table);
}

void answer_put_speedups(const struct page *page, struct selection columns, struct results rows) {
    struct table table =
        answer_table(columns, text_format("times as fast as %s", words_base(columns.items[0])));
    FOR_EACH (row, rows) {
        struct table_row line = {.cells = {words_short((*row)->variant->name)}};
        bool is_filled = false;
        for (size_t index = 0; index < columns.count; index++) {
            const struct ranking *column = columns.items[index];
            const struct result *own = namesake(column, *row);
            line.cells[1 + index] =
                own && own != column->base ? words_gain(comparison_to_base(column, own)) : "";
            is_filled |= *line.cells[1 + index] != '\0';
        }
        if (is_filled)
            PUSH(table, line);
    }
    page_table(page, &table);
}

/* Adds the level's short name, as variants' names use it, unless its words already contain it. */
static const char *describe_level(const struct factor *words, size_t level) {
    return strcasestr(words->words[level], words->levels[level])
               ? words->words[level]
               : text_format("%s (%s)", words->words[level], words->levels[level]);
}

void answer_put_gains(const struct page *page, struct selection columns,
                      const struct answer_rows *rows) {
    struct table table = answer_table(columns, "what each choice gains");
    FOR_EACH (row, *rows) {
        const struct factor *words = &row->items->factor->words;
        const size_t level = row->items->level;
        struct table_row line = {0};
        for (size_t index = 0; index < columns.count; index++)
            line.cells[1 + index] = words_gain(answers_gain(row, columns.items[index]));
        if (!words_are_given(words)) {
            line.cells[0] = words_choice(words, level);
        } else {
            line.cells[0] = text_format("%s,", describe_level(words, level));
            line.continuation = text_format("over %s", describe_level(words, !level));
        }
        PUSH(table, line);
    }
    page_table(page, &table);
}
