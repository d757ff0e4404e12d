/* Figures with a row for each solver. */
#include <math.h>

#include "bench/report/figures.h"
#include "bench/report/telling.h"
#include "bench/report/words.h"

enum { MOST_ROWS = 64, MOST_COLUMNS = 8 };

/* The baseline is 1x by definition. */
static bool is_sure(const struct standings *standings, const struct result *result) {
    return result == standings->base ||
           verdict_is_resolved(standings_verdict(standings, result->speedup));
}

static struct results timed_results(const struct standings *standings) {
    struct results results = {0};
    for (size_t i = 0; i < standings->timed_count; i++)
        PUSH(results, standings->timed[i]);
    return results;
}

struct names figure_ranking(struct gallery *gallery, const struct standings *standings,
                            const char *suffix) {
    struct figure figure;
    figure_begin(&figure, "ranking", words_figure_title("throughput", standings->workload),
                 "label\tthroughput\tlow\thigh\tns\tspeedup\tresolved");
    const struct results all = timed_results(standings);
    const struct results shown = telling_results(&figure, &all, standings->base, MOST_ROWS);
    FOR_EACH (item, shown) {
        const struct result *result = *item;
        const double label = telling_label(&figure, result->variant);
        /* Its own interval is mostly the drift and the luck of boards that all rows share. */
        const double rate = standings_throughput(standings, result).value;
        const struct estimate throughput = {rate,
                                            rate * result->speedup.low / result->speedup.value,
                                            rate * result->speedup.high / result->speedup.value, 0};
        FIGURE_ROW(&figure, label, FIGURE_ESTIMATE(throughput), result->ns_per_solve.value,
                   result->speedup.value, is_sure(standings, result));
    }
    return figure_finish(&figure, gallery, standings->workload->problem, suffix);
}

struct names figure_process(struct gallery *gallery, const struct standings *standings) {
    struct figure figure;
    figure_begin(&figure, "process", words_figure_title("whole-process time", standings->workload),
                 "label\tseconds\tlow\thigh");
    const struct results all = {.items = results_by_process_time(standings),
                                .count = standings->process_count};
    const struct results shown = telling_results(&figure, &all, standings->base, MOST_ROWS);
    FOR_EACH (result, shown) {
        const struct plan_variant *variant = (*result)->variant;
        const size_t label =
            figure_add_label(&figure, words_short(plan_variant_name(variant, MEASURE_PROCESS)),
                             roles[variant->role].name);
        FIGURE_ROW(&figure, (double)label, FIGURE_ESTIMATE((*result)->process_seconds));
    }
    return figure_finish(&figure, gallery, standings->workload->problem, "");
}

static bool has_speedup(struct selection columns, const struct result *result) {
    bool found = false;
    FOR_EACH (column, columns)
        found |= standings_result(*column, result->variant)->speedup.samples > 0;
    return found;
}

/* In the headline's order, and then those that it lacks. */
static struct results heat_rows(const struct standings *headline, struct selection columns) {
    struct results rows = timed_results(headline);
    for (size_t v = 0; v < headline->result_count; v++)
        if (!headline->results[v].log_ns && has_speedup(columns, &headline->results[v]))
            PUSH(rows, &headline->results[v]);
    return rows;
}

struct names figure_families(struct gallery *gallery, const struct problem_study *puzzle,
                             const struct standings *headline) {
    if (!headline->base->log_ns)
        return (struct names){0};
    struct figure figure;
    figure_begin(&figure, "families",
                 text_format("%s: speed-up over %s", puzzle->name, words_base(headline)),
                 "column\trow\tspeedup\tlow\thigh\tresolved");
    const struct selection across = selection_across(puzzle, headline);
    const struct selection columns =
        telling_workloads(&figure, across.count > 1 ? across : selection_main(puzzle),
                          (struct selection){.items = &headline, .count = 1}, MOST_COLUMNS);
    figure_set(&figure, "column_count", (double)columns.count);
    FOR_EACH (column, columns)
        figure_add_label(&figure, words_workload((*column)->workload), "workload");
    const struct results all = heat_rows(headline, columns);
    const struct results shown = telling_results(&figure, &all, headline->base, MOST_ROWS);
    FOR_EACH (item, shown) {
        const double row = telling_label(&figure, (*item)->variant) - (double)columns.count;
        for (size_t i = 0; i < columns.count; i++) {
            const struct result *result = standings_result(columns.items[i], (*item)->variant);
            if (result->speedup.samples)
                FIGURE_ROW(&figure, (double)i + 1, row, FIGURE_ESTIMATE(result->speedup),
                           is_sure(columns.items[i], result));
        }
    }
    return figure_finish(&figure, gallery, puzzle->name, "");
}
