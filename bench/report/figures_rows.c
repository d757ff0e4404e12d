/* Figures with a row for each variant. */
#include <math.h>

#include "bench/report/figures.h"
#include "bench/report/shortlist.h"
#include "bench/report/words.h"

enum { MOST_ROWS = 64, MOST_COLUMNS = 8 };

/* The baseline is 1x by definition. */
static bool is_sure(const struct ranking *ranking, const struct result *result) {
    return result == ranking->base ||
           verdict_is_resolved(comparison_to_base(ranking, result).verdict);
}

struct names figure_ranking(struct plotter *plotter, const struct ranking *ranking,
                            const char *suffix) {
    struct figure figure;
    figure_begin(&figure, "ranking", words_figure_title("throughput", ranking->workload),
                 "label\tthroughput\tlow\thigh\tns\tspeedup\tresolved");
    const struct results shown = shortlist_results(&figure, &ranking->timed, ranking, MOST_ROWS);
    FOR_EACH (item, shown) {
        const struct result *result = *item;
        const double label = shortlist_label(&figure, result->variant);
        /* Its own interval is mostly the drift and the luck of inputs that all rows share. */
        const double rate = ranking_throughput(ranking, result).value;
        const struct estimate throughput = {rate,
                                            rate * result->speedup.low / result->speedup.value,
                                            rate * result->speedup.high / result->speedup.value, 0};
        FIGURE_ROW(&figure, label, FIGURE_ESTIMATE(throughput), result->ns_per_call.value,
                   result->speedup.value, is_sure(ranking, result));
    }
    return figure_finish(&figure, plotter, ranking->workload->problem, suffix);
}

/* Those that the headline has, and then those with a speed-up in another column. */
static struct results heat_rows(const struct ranking *headline, struct selection columns) {
    const struct results all = ranking_in_order(headline);
    struct results rows = {0};
    FOR_EACH (result, all) {
        bool wanted = (*result)->log_ns;
        FOR_EACH (column, columns)
            wanted |= ranking_result(*column, (*result)->variant)->speedup.samples > 0;
        if (wanted)
            PUSH(rows, *result);
    }
    return rows;
}

struct names figure_families(struct plotter *plotter, const struct problem_study *problem,
                             const struct ranking *headline) {
    if (!headline->base->log_ns)
        return (struct names){0};
    struct figure figure;
    figure_begin(
        &figure, "families",
        text_format("%s: speed-up over %s", words_short(problem->name), words_base(headline)),
        "column\trow\tspeedup\tlow\thigh\tresolved");
    const struct selection across = selection_across(problem, headline);
    const struct selection columns =
        shortlist_workloads(&figure, across.count > 1 ? across : selection_main(problem),
                            selection_of_one(headline), MOST_COLUMNS);
    figure_set(&figure, "column_count", (double)columns.count);
    FOR_EACH (column, columns)
        figure_add_label(&figure, words_workload((*column)->workload), "workload");
    const struct results all = heat_rows(headline, columns);
    const struct results shown = shortlist_results(&figure, &all, headline, MOST_ROWS);
    FOR_EACH (item, shown) {
        const double row = shortlist_label(&figure, (*item)->variant) - (double)columns.count;
        for (size_t i = 0; i < columns.count; i++) {
            const struct result *result = ranking_result(columns.items[i], (*item)->variant);
            if (result->speedup.samples)
                FIGURE_ROW(&figure, (double)i + 1, row, FIGURE_ESTIMATE(result->speedup),
                           is_sure(columns.items[i], result));
        }
    }
    return figure_finish(&figure, plotter, problem->name, "");
}
