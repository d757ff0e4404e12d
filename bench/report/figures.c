#include "bench/report/figures.h"

#include <math.h>

#include "bench/analysis/effect.h"
#include "bench/report/tables.h"
#include "bench/report/words.h"

static const char *title_of(const char *subject, const struct workload *workload) {
    return text_format("%s: %s on %s", workload->puzzle, subject, words_workload(workload));
}

static double add_variant(struct figure *figure, const struct plan_variant *variant) {
    const struct role_traits *traits = &roles[variant->role];
    const char *note =
        traits->guest || traits->reads_only ? text_format(" (%s)", traits->note) : "";
    return (double)figure_add_label(figure, text_format("%s%s", words_short(variant->name), note),
                                    roles[variant->role].name);
}

/* The baseline is 1x by definition. */
static bool is_sure(const struct standings *standings, const struct result *result) {
    return result == standings->base ||
           verdict_is_resolved(standings_verdict(standings, result->speedup));
}

const char *figure_ranking(struct gallery *gallery, const struct standings *standings,
                           const char *suffix) {
    struct figure figure;
    figure_begin(&figure, "ranking", title_of("throughput", standings->workload),
                 "label\tthroughput\tlow\thigh\tns\tspeedup\tresolved");
    for (size_t i = 0; i < standings->timed_count; i++) {
        const struct result *result = standings->timed[i];
        const double label = add_variant(&figure, result->variant);
        /* Its own interval is mostly the drift and the luck of boards that all rows share. */
        const double rate = standings_throughput(standings, result).value;
        const struct estimate throughput = {rate,
                                            rate * result->speedup.low / result->speedup.value,
                                            rate * result->speedup.high / result->speedup.value, 0};
        FIGURE_ROW(&figure, label, FIGURE_ESTIMATE(throughput), result->ns_per_solve.value,
                   result->speedup.value, is_sure(standings, result));
    }
    return figure_finish(&figure, gallery, standings->workload->puzzle, suffix);
}

const char *figure_process(struct gallery *gallery, const struct standings *standings) {
    struct figure figure;
    figure_begin(&figure, "process", title_of("whole-process time", standings->workload),
                 "label\tseconds\tlow\thigh");
    const struct result **sorted = results_by_process_time(standings);
    for (size_t i = 0; i < standings->process_count; i++) {
        const size_t label = figure_add_label(
            &figure, words_short(plan_variant_name(sorted[i]->variant, MEASURE_PROCESS)),
            roles[sorted[i]->variant->role].name);
        FIGURE_ROW(&figure, (double)label, FIGURE_ESTIMATE(sorted[i]->process_seconds));
    }
    return figure_finish(&figure, gallery, standings->workload->puzzle, "");
}

/* Gives a result's place in a figure, if it has one. */
typedef bool point_function(const struct standings *standings, const struct result *result,
                            double *x, double *y);

static size_t count_factorials(const struct standings *standings) {
    size_t count = 0;
    for (size_t i = 0; i < standings->timed_count; i++)
        count += standings->timed[i]->variant->role == ROLE_FACTORIAL;
    return count;
}

/* A line for each variant. If the factorial's are many they share a label, to keep the key short.
 */
static void add_series(struct figure *figure, struct selection points, point_function *place) {
    enum { MOST_NAMED_FACTORIALS = 4 };
    const bool crowded = count_factorials(points.items[0]) > MOST_NAMED_FACTORIALS;
    double shared_label = 0;
    for (size_t v = 0; v < points.items[0]->result_count; v++) {
        struct plan_variant variant = *points.items[0]->results[v].variant;
        double own_label = 0, *label = &own_label, x, y;
        if (variant.role == ROLE_FACTORIAL && crowded) {
            label = &shared_label;
            variant.name = "factorial variants";
        } else if (variant.role == ROLE_FACTORIAL) {
            variant.role = ROLE_OTHER; /* for a colour of its own */
        }
        for (size_t i = 0; i < points.count && variant.role != ROLE_CONTROL; i++) {
            const struct result *result = &points.items[i]->results[v];
            if (!result->log_ns || !place(points.items[i], result, &x, &y))
                continue;
            if (*label == 0)
                *label = add_variant(figure, &variant);
            FIGURE_ROW(figure, *label, x, y);
        }
        if (*label != 0)
            FIGURE_ROW(figure, *label, NAN, NAN); /* ends the line */
    }
}

static bool place_by_memory(const struct standings *standings, const struct result *result,
                            double *x, double *y) {
    (void)standings;
    if (!result->count || result->variant->role == ROLE_YARDSTICK)
        return false;
    *x = result->count->values[COUNT_PEAK_BYTES];
    *y = result->ns_per_solve.value;
    return true;
}

const char *figure_memory(struct gallery *gallery, const struct standings *standings) {
    const struct result *baseline = standings_find_role(standings, ROLE_BASELINE);
    if (!baseline || !baseline->count)
        return NULL;
    struct figure figure;
    figure_begin(&figure, "memory", title_of("time against memory", standings->workload),
                 "label\tbytes\tns");
    add_series(&figure, (struct selection){.items = &standings, .count = 1}, place_by_memory);
    return figure_finish(&figure, gallery, standings->workload->puzzle, "");
}

static bool place_by_size(const struct standings *standings, const struct result *result, double *x,
                          double *y) {
    *x = standings->workload->size;
    *y = standings_throughput(standings, result).value;
    return true;
}

const char *figure_size(struct gallery *gallery, struct selection curve) {
    if (curve.count < 2)
        return NULL;
    const struct workload *workload = curve.items[0]->workload;
    struct figure figure;
    figure_begin(
        &figure, "size",
        text_format("%s: throughput against size on %s", workload->puzzle, words_family(workload)),
        "label\tsize\tthroughput");
    add_series(&figure, curve, place_by_size);
    return figure_finish(&figure, gallery, workload->puzzle, "");
}

static bool place_by_density(const struct standings *standings, const struct result *result,
                             double *x, double *y) {
    *x = standings->workload->density;
    *y = standings_throughput(standings, result).value;
    return true;
}

static bool place_without_factorial(const struct standings *standings, const struct result *result,
                                    double *x, double *y) {
    return result->variant->role != ROLE_FACTORIAL && place_by_density(standings, result, x, y);
}

const char *figure_density(struct gallery *gallery, struct selection sweep, const char *suffix) {
    if (sweep.count < 2)
        return NULL;
    const struct workload *workload = sweep.items[0]->workload;
    struct figure figure;
    figure_begin(&figure, "density",
                 text_format("%s: density sweep of %s, n=%d", workload->puzzle,
                             words_short(workload->family), workload->size),
                 "label\tdensity\tvalue");
    /* A profile times the factorial at one density only, which would make no line. */
    const bool factorial_is_swept =
        count_factorials(sweep.items[0]) && count_factorials(sweep.items[1]);
    add_series(&figure, sweep, factorial_is_swept ? place_by_density : place_without_factorial);
    for (size_t i = 0; i < sweep.count; i++)
        FIGURE_ROW(&figure, 0, sweep.items[i]->workload->density,
                   standings_survey(sweep.items[i], SURVEY_SOLVABLE));
    return figure_finish(&figure, gallery, workload->puzzle, suffix);
}

static void add_heat_row(struct figure *figure, struct selection columns,
                         const struct plan_variant *variant) {
    double row = 0;
    for (size_t i = 0; i < columns.count; i++) {
        const struct result *result = standings_result(columns.items[i], variant);
        if (!result->speedup.samples)
            continue;
        row = row != 0 ? row : add_variant(figure, variant) - (double)columns.count;
        FIGURE_ROW(figure, (double)i + 1, row, result->speedup.value,
                   is_sure(columns.items[i], result));
    }
}

const char *figure_families(struct gallery *gallery, const struct puzzle_study *puzzle,
                            const struct standings *headline) {
    if (!headline->base->log_ns)
        return NULL;
    struct selection columns = selection_across(puzzle, headline);
    if (columns.count == 1)
        columns = selection_main(puzzle);
    struct figure figure;
    figure_begin(&figure, "families",
                 text_format("%s: speed-up over %s", puzzle->name, words_base(headline)),
                 "column\trow\tspeedup\tresolved");
    figure_set(&figure, "column_count", (double)columns.count);
    for (size_t i = 0; i < columns.count; i++)
        figure_add_label(&figure, words_workload(columns.items[i]->workload), "workload");
    for (size_t i = 0; i < headline->timed_count; i++)
        add_heat_row(&figure, columns, headline->timed[i]->variant);
    for (size_t v = 0; v < headline->result_count; v++)
        if (!headline->results[v].log_ns)
            add_heat_row(&figure, columns, headline->results[v].variant);
    return figure_finish(&figure, gallery, puzzle->name, "");
}

struct factors {
    VECTOR_OF(const struct plan_factor *);
};

/* Returns the factors that get a panel: those that were timed on some workload. */
static struct factors begin_effects(struct figure *figure, const char *script, const char *title,
                                    struct selection workloads) {
    figure_begin(figure, script, title,
                 "factor\tlabel\tsize\tspeedup\tlow\thigh\tresolved\tnoise_floor");
    struct factors factors = {0};
    FOR_EACH (factor, workloads.items[0]->plan->factors) {
        const struct factor *words = &factor->words;
        bool timed = false;
        FOR_EACH (standings, workloads)
            timed |= effect_of(*standings, factor).speedup.samples > 0;
        if (!timed)
            continue;
        PUSH(factors, factor);
        figure_add_label(
            figure, text_format("%s: %s → %s", words->name, words->levels[0], words->levels[1]),
            "factor");
    }
    figure_set(figure, "factors", (double)factors.count);
    return factors;
}

/* The rows of one factor lie together, so that a line can run through them. */
static void add_effects(struct figure *figure, const struct factors *factors,
                        struct selection points, const char *text) {
    const double label = (double)figure_add_label(figure, text, "workload");
    for (size_t panel = 0; panel < factors->count; panel++)
        for (size_t i = 0; i < points.count; i++) {
            const struct effect effect = effect_of(points.items[i], factors->items[panel]);
            if (effect.speedup.samples)
                FIGURE_ROW(figure, (double)panel + 1, label, points.items[i]->workload->size,
                           FIGURE_ESTIMATE(effect.speedup), verdict_is_resolved(effect.verdict),
                           points.items[i]->noise_floor);
        }
}

const char *figure_effects(struct gallery *gallery, const struct puzzle_study *puzzle) {
    const struct selection rows = selection_factorial(puzzle);
    if (rows.count == 0)
        return NULL;
    struct figure figure;
    const struct factors factors = begin_effects(
        &figure, "effects", text_format("%s: what each choice buys", puzzle->name), rows);
    for (size_t i = 0; i < rows.count; i++)
        add_effects(&figure, &factors, (struct selection){.items = &rows.items[i], .count = 1},
                    words_workload(rows.items[i]->workload));
    return figure_finish(&figure, gallery, puzzle->name, "");
}

const char *figure_effects_by_size(struct gallery *gallery, const struct puzzle_study *puzzle,
                                   const struct standings *headline,
                                   const struct machine *machine) {
    const struct selection curves = selection_across(puzzle, headline);
    if (selection_factorial(puzzle).count <= curves.count)
        return NULL;
    struct figure figure;
    const struct factors factors = begin_effects(
        &figure, "effects-by-size", text_format("%s: each choice against size", puzzle->name),
        selection_factorial(puzzle));
    figure_set(&figure, "l1_bytes", (double)machine->l1_bytes);
    figure_set(&figure, "l2_bytes", (double)machine->l2_bytes);
    figure_set(&figure, "l3_bytes", (double)machine->l3_bytes);
    for (size_t i = 0; i < curves.count; i++)
        add_effects(&figure, &factors, selection_curve(puzzle, curves.items[i]),
                    words_family(curves.items[i]->workload));
    return figure_finish(&figure, gallery, puzzle->name, "");
}
