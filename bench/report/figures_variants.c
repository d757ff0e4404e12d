/* Figures with a row or a line for each variant. */
#include <math.h>

#include "bench/report/figures.h"
#include "bench/report/words.h"

enum { MOST_ROWS = 64, MOST_COLUMNS = 8, MOST_IN_KEY = 12, MOST_NAMED_FACTORIALS = 4 };

/* In the colour of its role. */
static double add_label(struct figure *figure, const struct plan_variant *variant) {
    const struct role_traits *traits = &roles[variant->role];
    const char *note =
        traits->solution || traits->reads_only ? text_format(" (%s)", traits->note) : "";
    return figure_add_label(figure, text_format("%s%s", words_short(variant->name), note),
                            traits->name);
}

/* The timed results, fastest first, and then all others. */
static struct results in_order(const struct ranking *ranking) {
    struct results all = {0};
    FOR_EACH (result, ranking->timed)
        PUSH(all, *result);
    FOR_EACH (result, ranking->results)
        if (!result->log_ns)
            PUSH(all, result);
    return all;
}

/* The baseline is 1x by definition. */
static bool is_sure(const struct ranking *ranking, const struct result *result) {
    return result == ranking->base ||
           verdict_is_resolved(comparison_to_base(ranking, result).verdict);
}

struct names figure_ranking(struct plotter *plotter, const struct ranking *ranking,
                            const char *suffix) {
    struct figure *figure =
        figure_begin("ranking",
                     text_format("%s: throughput on %s", words_short(ranking->workload->problem),
                                 words_workload(ranking->workload)),
                     "label\tthroughput\tlow\thigh\tns\tspeedup\tresolved");
    const struct results shown = shortlist_results(figure, &ranking->timed, ranking, MOST_ROWS);
    FOR_EACH (item, shown) {
        const struct result *result = *item;
        const double label = add_label(figure, result->variant);
        /* Its own interval is mostly the drift and the luck of inputs that all rows share. */
        const double rate = ranking_throughput(ranking, result).value;
        const struct estimate throughput = {rate,
                                            rate * result->speedup.low / result->speedup.value,
                                            rate * result->speedup.high / result->speedup.value, 0};
        FIGURE_ROW(figure, label, FIGURE_ESTIMATE(throughput), result->ns_per_call.value,
                   result->speedup.value, is_sure(ranking, result));
    }
    return figure_finish(figure, plotter, ranking->workload->problem, suffix);
}

/* Those that the headline has, and then those with a speed-up in another column. */
static struct results heat_rows(const struct ranking *headline, struct selection columns) {
    const struct results all = in_order(headline);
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

struct names figure_families(struct plotter *plotter, const struct problem_study *problem) {
    const struct ranking *headline = problem->headline;
    if (!headline->base->log_ns)
        return (struct names){0};
    struct figure *figure = figure_begin(
        "families",
        text_format("%s: speed-up over %s", words_short(problem->name), words_base(headline)),
        "column\trow\tspeedup\tlow\thigh\tresolved");
    const struct selection across = selection_across(problem);
    const struct selection columns = shortlist_workloads(
        figure, across.count > 1 ? across : problem->main, headline, MOST_COLUMNS);
    figure_set(figure, "column_count", (double)columns.count);
    FOR_EACH (column, columns)
        figure_add_label(figure, words_workload((*column)->workload), "workload");
    const struct results all = heat_rows(headline, columns);
    const struct results shown = shortlist_results(figure, &all, headline, MOST_ROWS);
    FOR_EACH (item, shown) {
        const double row = add_label(figure, (*item)->variant) - (double)columns.count;
        for (size_t i = 0; i < columns.count; i++) {
            const struct result *result = ranking_result(columns.items[i], (*item)->variant);
            if (result->speedup.samples)
                FIGURE_ROW(figure, (double)i + 1, row, FIGURE_ESTIMATE(result->speedup),
                           is_sure(columns.items[i], result));
        }
    }
    return figure_finish(figure, plotter, problem->name, "");
}

/* Beside lines, a lone point is worth its place in the key only for a user's solution. */
static bool has_place(const struct series *series, const struct result *result) {
    size_t places = 0, timed = 0;
    FOR_EACH (point, series->points) {
        places += ranking_result(*point, result->variant)->log_ns != NULL;
        timed += (*point)->timed.count > 0;
    }
    return places > (timed > 1 && !roles[result->variant->role].solution) &&
           result->variant->role != ROLE_CONTROL;
}

static void add_line(const struct series *series, const struct result *result, double label) {
    FOR_EACH (point, series->points) {
        const struct result *own = ranking_result(*point, result->variant);
        const struct workload *workload = (*point)->workload;
        const double x = series->by_density ? workload->density : (double)workload->size;
        const struct estimate y = ranking_throughput(*point, own);
        if (own->log_ns)
            FIGURE_ROW(series->figure, label, x, FIGURE_ESTIMATE(y));
    }
    FIGURE_ROW(series->figure, label, NAN, NAN, NAN, NAN); /* ends the line */
}

/* Of the factors that pair factorial variants, the one with the largest effect; or NULL. */
static const struct plan_factor *main_factor(const struct ranking *ranking) {
    const struct comparisons effects = effects_of(ranking);
    const struct comparison *largest = NULL;
    FOR_EACH (effect, effects)
        if (effect->results[0]->variant->role == ROLE_FACTORIAL &&
            effect->variant->role == ROLE_FACTORIAL &&
            (!largest ||
             ratio_distance(effect->speedup.value) > ratio_distance(largest->speedup.value)))
            largest = effect;
    return largest ? largest->factor : NULL;
}

/* They share a label with those of the same level. */
static void add_factorials(const struct series *series, const struct results *factorials) {
    enum { NO_LEVEL = 2 };
    static const char *const tints[] = {"first-level", "second-level", "factorial"};
    const struct plan_factor *factor = main_factor(series->guide);
    double labels[COUNT_OF(tints)] = {0};
    FOR_EACH (result, *factorials) {
        size_t level = factor ? 0 : NO_LEVEL;
        while (level < NO_LEVEL && !ranking_has_level(series->guide, *result, factor, level))
            level++;
        if (labels[level] == 0)
            labels[level] = figure_add_label(
                series->figure,
                level == NO_LEVEL ? "factorial variants"
                                  : text_format("with %s", factor->words.words[level]),
                tints[level]);
        add_line(series, *result, labels[level]);
    }
}

void figure_add_series(const struct series *series) {
    const struct ranking *guide = series->guide;
    const struct results all = in_order(guide);
    struct results named = {0}, factorials = {0};
    FOR_EACH (result, all)
        if ((*result)->variant->role == ROLE_FACTORIAL && has_place(series, *result))
            PUSH(factorials, *result);
    const bool grouped = factorials.count > MOST_NAMED_FACTORIALS;
    FOR_EACH (result, all)
        if (!(grouped && (*result)->variant->role == ROLE_FACTORIAL) && has_place(series, *result))
            PUSH(named, *result);
    const struct results shown =
        shortlist_results(series->figure, &named, guide, MOST_IN_KEY - (grouped ? 2 : 0));
    FOR_EACH (result, shown)
        add_line(series, *result, add_label(series->figure, (*result)->variant));
    if (grouped)
        add_factorials(series, &factorials);
}

struct names figure_size(struct plotter *plotter, const struct problem_study *problem,
                         const struct ranking *member, const char *suffix) {
    const struct selection curve = selection_curve(problem, member);
    if (curve.count < 2)
        return (struct names){0};
    struct figure *figure =
        figure_begin("size",
                     text_format("%s: throughput against size on %s", words_short(problem->name),
                                 words_family(member->workload)),
                     SERIES_COLUMNS);
    figure_add_series(&(struct series){figure, curve, problem->headline, false});
    return figure_finish(figure, plotter, problem->name, suffix);
}
