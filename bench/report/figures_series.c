/* Figures with a line for each variant, and a key. */
#include <math.h>

#include "bench/report/figures.h"
#include "bench/report/shortlist.h"
#include "bench/report/words.h"

enum { MOST_IN_KEY = 12, MOST_NAMED_FACTORIALS = 4 };

/* NAN if the variant has no place at this point. */
static double x_of(const struct series *series, const struct ranking *point,
                   const struct result *result) {
    const struct result *own = ranking_result(point, result->variant);
    return own->log_ns ? series->x(point, own) : NAN;
}

/* Beside lines, a lone point is worth its place in the key only for a user's solution. */
static bool has_place(const struct series *series, const struct result *result) {
    size_t places = 0, timed = 0;
    FOR_EACH (point, series->points) {
        places += isnan(x_of(series, *point, result)) ? 0 : 1;
        timed += (*point)->timed.count > 0;
    }
    return places > (timed > 1 && !roles[result->variant->role].solution) &&
           result->variant->role != ROLE_CONTROL;
}

static void add_line(const struct series *series, const struct result *result, double label) {
    FOR_EACH (point, series->points) {
        const struct result *own = ranking_result(*point, result->variant);
        const struct estimate y = ranking_throughput(*point, own);
        if (!isnan(x_of(series, *point, result)))
            FIGURE_ROW(series->figure, label, x_of(series, *point, result), FIGURE_ESTIMATE(y));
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

enum { NO_LEVEL = 2 };

/* They share a label with those of the same level. */
static void add_factorials(const struct series *series, const struct results *factorials) {
    static const char *const tints[] = {"first-level", "second-level", "factorial"};
    const struct plan_factor *factor = main_factor(series->guide);
    double labels[COUNT_OF(tints)] = {0};
    FOR_EACH (result, *factorials) {
        size_t level = factor ? 0 : NO_LEVEL;
        while (level < NO_LEVEL && !ranking_has_level(series->guide, *result, factor, level))
            level++;
        if (labels[level] == 0)
            labels[level] = (double)figure_add_label(
                series->figure,
                level == NO_LEVEL ? "factorial variants"
                                  : text_format("with %s", factor->words.words[level]),
                tints[level]);
        add_line(series, *result, labels[level]);
    }
}

void figure_add_series(const struct series *series) {
    const struct ranking *guide = series->guide;
    const struct results all = ranking_in_order(guide);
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
        add_line(series, *result, shortlist_label(series->figure, (*result)->variant));
    if (grouped)
        add_factorials(series, &factorials);
}

static double size_of(const struct ranking *ranking, const struct result *result) {
    (void)result;
    return (double)ranking->workload->size;
}

struct names figure_size(struct plotter *plotter, const struct problem_study *problem,
                         const struct ranking *headline, const char *suffix) {
    const struct selection curve = selection_curve(problem, headline);
    if (curve.count < 2)
        return (struct names){0};
    struct figure figure;
    figure_begin(&figure, "size",
                 text_format("%s: throughput against size on %s", words_short(problem->name),
                             words_family(headline->workload)),
                 SERIES_COLUMNS);
    figure_add_series(
        &(struct series){&figure, curve, selection_headline(problem, MEASURE_SOLVE), size_of});
    return figure_finish(&figure, plotter, problem->name, suffix);
}
