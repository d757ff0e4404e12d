/* Figures of the choices. */
#include <math.h>

#include "bench/report/figures.h"
#include "bench/report/shortlist.h"
#include "bench/report/words.h"

enum { MOST_ROWS = 32, MOST_LINES = 8 };

struct names figure_answer(struct plotter *plotter, const struct answers *answers,
                           size_t algorithms) {
    struct figure figure;
    figure_begin(&figure, "answer", "What each choice buys", "row\tspeedup\tlow\thigh\toverall");
    figure_set(&figure, "algorithms", (double)algorithms);
    double row = 0;
    FOR_EACH (answer, *answers) {
        const struct factor *words = &answer->gain.factor->words;
        const bool sure = verdict_is_resolved(answer->gain.verdict);
        figure_add_label(&figure, words_capital(words->words[answer->level]), "row");
        figure_add_label(
            &figure,
            text_format("%s %s", sure ? "not" : "or", words_other_level(words, answer->level)),
            "row");
        figure_add_label(
            &figure, text_format("%s%s", sure ? "" : "≈", words_gain(answer->gain.speedup.value)),
            "row");
        row++;
        FOR_EACH (gain, answer->gain.parts)
            FIGURE_ROW(&figure, row, gain->speedup.value, NAN, NAN, 0);
        FIGURE_ROW(&figure, row, FIGURE_ESTIMATE(answer->gain.speedup), 1);
    }
    PUSH(figure.notes,
         text_format("Blue: the mean%s. Grey: each family of %s at each size.",
                     isnan(answers->items->gain.speedup.low) ? "" : ", in its 95% interval",
                     words_plural(plotter->study->terms->input)));
    return figure_finish(&figure, plotter, "study", "");
}

/* Returns the factors that get a panel: those that were timed on some workload. */
static struct factors begin_effects(struct figure *figure, const char *script, const char *title,
                                    struct selection workloads) {
    figure_begin(figure, script, title,
                 "factor\tlabel\tsize\tspeedup\tlow\thigh\tresolved\tnoise_floor");
    struct factors factors = {0};
    FOR_EACH (factor, workloads.items[0]->plan->factors) {
        const struct factor *words = &factor->words;
        bool timed = false;
        FOR_EACH (ranking, workloads)
            timed |= effect_of(*ranking, factor).speedup.samples > 0;
        if (!timed)
            continue;
        PUSH(factors, factor);
        figure_add_label(figure, words_capital(words->words[1]), "factor");
        figure_add_label(figure, text_format("over %s", words->words[0]), "factor");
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
            const struct comparison effect = effect_of(points.items[i], factors->items[panel]);
            if (effect.speedup.samples)
                FIGURE_ROW(figure, (double)panel + 1, label,
                           (double)points.items[i]->workload->size, FIGURE_ESTIMATE(effect.speedup),
                           verdict_is_resolved(effect.verdict), points.items[i]->noise_floor);
        }
}

/* For each factor, the workloads on which it does best and worst. */
static struct selection extremes_of(struct selection all, const struct factors *factors) {
    struct selection extremes = {0};
    FOR_EACH (factor, *factors) {
        const struct ranking *ends[2] = {NULL, NULL};
        double reach[2] = {0, 0};
        FOR_EACH (ranking, all) {
            const double speedup = effect_of(*ranking, *factor).speedup.value;
            for (size_t end = 0; end < 2; end++)
                if ((end ? speedup : 1 / speedup) > reach[end]) {
                    reach[end] = end ? speedup : 1 / speedup;
                    ends[end] = *ranking;
                }
        }
        PUSH(extremes, ends[0]);
        PUSH(extremes, ends[1]);
    }
    return extremes;
}

struct names figure_effects(struct plotter *plotter, const struct problem_study *problem) {
    const struct selection all = selection_factorial(problem);
    if (all.count == 0)
        return (struct names){0};
    struct figure figure;
    const struct factors factors = begin_effects(
        &figure, "effects", text_format("%s: what each choice buys", problem->name), all);
    const struct selection rows =
        shortlist_workloads(&figure, all, extremes_of(all, &factors), MOST_ROWS);
    for (size_t i = 0; i < rows.count; i++)
        add_effects(&figure, &factors, selection_of_one(rows.items[i]),
                    words_workload(rows.items[i]->workload));
    return figure_finish(&figure, plotter, problem->name, "");
}

/* The size at which an input fills each cache, if its bytes go with some power of its size. */
static void set_cache_sizes(struct figure *figure, const struct machine *machine,
                            struct selection curve) {
    const struct workload *least = curve.items[0]->workload,
                          *most = curve.items[curve.count - 1]->workload;
    const double power =
        log(most->bytes / least->bytes) / log((double)most->size / (double)least->size);
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    for (size_t level = 0; level < COUNT_OF(caches); level++) {
        const double size =
            (double)least->size * pow((double)caches[level] / least->bytes, 1 / power);
        figure_set(figure, text_format("l%zu_size", level + 1),
                   power > 0 && isfinite(size) ? size : 0);
    }
}

struct names figure_effects_by_size(struct plotter *plotter, const struct problem_study *problem,
                                    const struct ranking *headline) {
    struct selection all = {0};
    const struct selection across = selection_across(problem, headline);
    FOR_EACH (member, across) {
        const struct selection curve = selection_curve(problem, *member);
        size_t sizes = 0;
        FOR_EACH (point, curve)
            sizes += effects_of(*point).count > 0;
        if (sizes > 1)
            PUSH(all, *member);
    }
    if (all.count == 0)
        return (struct names){0};
    struct figure figure;
    const struct factors factors = begin_effects(
        &figure, "effects-by-size", text_format("%s: each choice against size", problem->name),
        selection_factorial(problem));
    const struct selection curves =
        shortlist_workloads(&figure, all, selection_of_one(headline), MOST_LINES);
    set_cache_sizes(&figure, &plotter->study->run->manifest.machine,
                    selection_curve(problem, curves.items[0]));
    for (size_t i = 0; i < curves.count; i++)
        add_effects(&figure, &factors, selection_curve(problem, curves.items[i]),
                    words_family(curves.items[i]->workload));
    return figure_finish(&figure, plotter, problem->name, "");
}
