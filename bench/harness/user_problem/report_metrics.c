/* The figures that a variant's `check` reports, beside its speed. */
#include "bench/harness/user_problem/report.h"

#include <math.h>

#include "bench/harness/report/answer.h"
#include "bench/harness/report/words.h"

enum { MOST_POINTS = 8 };

struct names metrics_of(struct selection workloads) {
    struct names names = {0};
    FOR_EACH (ranking, workloads)
        FOR_EACH (result, (*ranking)->ranked)
            FOR_EACH (metric, (*result)->metrics)
                names_add(&names, metric->text);
    return names;
}

void metrics_put_tables(const struct page *page, struct selection columns) {
    const struct names names = metrics_of(columns);
    const struct results rows = answer_rows_of(columns);
    FOR_EACH (name, names) {
        struct table table = answer_table(columns, text_format("mean %s", words_short(*name)));
        FOR_EACH (row, rows) {
            struct table_row line = {.cells = {words_short((*row)->variant->name)}};
            for (size_t index = 0; index < columns.count; index++)
                line.cells[1 + index] = words_metric(
                    result_metric(ranking_result(columns.items[index], (*row)->variant), *name));
            PUSH(table, line);
        }
        page_table(page, &table);
    }
    if (names.count && columns.count > 1 && columns.items[0]->workload->by_name &&
        !columns.items[0]->workload->path)
        page_text(page, "In the mean over all files, each file counts by its size.");
}

/* Whether another variant is surely faster and no worse by the metric, or the same in speed and
 * better. `sign` is 1 if more of the metric is better, and -1 if less is. */
static bool is_beaten(const struct ranking *ranking, const struct result *result, const char *name,
                      double sign) {
    FOR_EACH (other, ranking->ranked) {
        const struct comparison speed = comparison_paired(ranking, result, *other);
        const double lead = sign * (result_metric(*other, name) - result_metric(result, name));
        if (speed.verdict == VERDICT_FASTER ? lead >= 0 : lead > 0 && comparison_is_same(speed))
            return true;
    }
    return isnan(result_metric(result, name));
}

static const char *list_unbeaten(const struct ranking *ranking, const char *name, double sign) {
    struct names names = {0};
    FOR_EACH (result, ranking->ranked)
        if (!is_beaten(ranking, *result, name, sign))
            PUSH(names, words_short((*result)->variant->name));
    return words_some(&names, ", ");
}

/* Those that nothing beats get the first places. */
static struct results points_of(const struct ranking *ranking, const char *name) {
    struct results points = {0};
    for (int32_t beaten = 0; beaten <= 1; beaten++)
        FOR_EACH (result, ranking->ranked)
            if (!isnan(result_metric(*result, name)) &&
                (is_beaten(ranking, *result, name, 1) && is_beaten(ranking, *result, name, -1)) ==
                    beaten)
                PUSH(points, *result);
    return points;
}

static struct names draw(struct plotter *plotter, const struct ranking *ranking, const char *name,
                         size_t number) {
    const struct results points = points_of(ranking, name);
    struct figure *figure =
        figure_begin("metric",
                     text_format("%s against throughput on %s", words_short(name),
                                 words_workload(ranking->workload)),
                     "label\tx\ty\tmore\tless");
    for (size_t index = 0; index < points.count && index < MOST_POINTS; index++) {
        const struct result *result = points.items[index];
        FIGURE_ROW(figure, figure_add_label(figure, words_short(result->variant->name), "other"),
                   ranking_throughput(ranking, result).value, result_metric(result, name),
                   !is_beaten(ranking, result, name, 1), !is_beaten(ranking, result, name, -1));
    }
    figure_add_label(figure, text_format("mean %s", words_short(name)), "axis");
    PUSH(figure->notes,
         "A ring marks a variant that nothing beats on both if higher is better, and a "
         "square does so if lower is better.");
    if (points.count > MOST_POINTS)
        PUSH(figure->notes,
             text_format("Left out: %s.", words_count(points.count - MOST_POINTS, "variant")));
    return figure_finish(figure, plotter, "", text_format("-%zu", number));
}

/* A metric does not say whether more or less of it is better, so both cases are told. */
void metrics_put_figures(const struct page *page, const struct ranking *headline,
                         struct plotter *plotter) {
    const struct names names = metrics_of(selection_of_one(headline));
    FOR_EACH (name, names) {
        if (points_of(headline, *name).count == 0)
            continue;
        const char *title = text_format("%s against throughput", words_short(*name));
        page_heading(page, 2, text_format("The metric %s", title));
        page_format(
            page,
            "If higher is better, nothing beats these on both speed and %s: %s. If lower is "
            "better, nothing beats these: %s.",
            words_short(*name), list_unbeaten(headline, *name, 1),
            list_unbeaten(headline, *name, -1));
        page_image(page, draw(plotter, headline, *name, (size_t)(name - names.items) + 1), title);
    }
}
