/* Figures of the choices. */
#include <math.h>

#include "bench/report/figures.h"
#include "bench/report/words.h"

enum { MOST_LINES = 8 };

struct factors {
    VECTOR_OF(const struct plan_factor *);
};

struct names figure_answer(struct plotter *plotter, const struct answer_rows *rows) {
    const struct study *study = plotter->study;
    struct figure *figure = figure_begin("answer", "What each choice buys",
                                         "row\tproblem\tspeedup\tlow\thigh\toverall");
    figure_set(figure, "problems", (double)study->problems.count);
    FOR_EACH (problem, study->problems)
        figure_add_label(figure, problem->name, "problem");
    FOR_EACH (row, *rows) {
        const struct factor *words = &row->items->gain.factor->words;
        const double line = (double)(row - rows->items) + 1;
        figure_add_label(figure, words_capital(words->words[row->items->level]), "row");
        figure_add_label(figure, text_format("vs %s", words_other_level(words, row->items->level)),
                         "row");
        FOR_EACH (problem, study->problems) {
            const struct answer *answer = answer_on(row, problem);
            const double lane = (double)(problem - study->problems.items) + 1;
            if (!answer)
                continue;
            FOR_EACH (gain, answer->gain.parts)
                FIGURE_ROW(figure, line, lane, FIGURE_ESTIMATE(gain->speedup), 0);
            FIGURE_ROW(figure, line, lane, FIGURE_ESTIMATE(answer->gain.speedup), 1);
        }
    }
    PUSH(figure->notes,
         "A bar is the mean, in its 95% interval if it has one. A dot is one workload.");
    return figure_finish(figure, plotter, "study", "");
}

/* Those that were timed on some workload. */
static struct factors add_panels(struct figure *figure, const struct problem_study *problem) {
    struct factors factors = {0};
    FOR_EACH (factor, problem->rankings.items->plan->factors) {
        bool timed = false;
        FOR_EACH (ranking, problem->rankings)
            timed |= effect_of(ranking, factor).speedup.samples > 0;
        if (!timed)
            continue;
        PUSH(factors, factor);
        figure_add_label(figure, words_capital(factor->words.words[1]), "factor");
        figure_add_label(figure, text_format("over %s", factor->words.words[0]), "factor");
    }
    figure_set(figure, "factors", (double)factors.count);
    return factors;
}

/* The rows of one factor lie together, so that a line can run through them. */
static void add_effects(struct figure *figure, const struct factors *factors,
                        struct selection points, const char *text) {
    const double label = figure_add_label(figure, text, "workload");
    for (size_t panel = 0; panel < factors->count; panel++)
        FOR_EACH (point, points) {
            const struct comparison effect = effect_of(*point, factors->items[panel]);
            if (effect.speedup.samples)
                FIGURE_ROW(figure, (double)panel + 1, label, (double)(*point)->workload->size,
                           FIGURE_ESTIMATE(effect.speedup), verdict_is_resolved(effect.verdict));
        }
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

struct names figure_effects_by_size(struct plotter *plotter, const struct problem_study *problem) {
    struct selection all = {0};
    const struct selection across = selection_across(problem);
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
    struct figure *figure =
        figure_begin("effects-by-size", text_format("%s: each choice against size", problem->name),
                     "factor\tlabel\tsize\tspeedup\tlow\thigh\tresolved");
    const struct factors factors = add_panels(figure, problem);
    const struct selection curves = shortlist_workloads(figure, all, problem->headline, MOST_LINES);
    set_cache_sizes(figure, &plotter->study->run->manifest.machine,
                    selection_curve(problem, curves.items[0]));
    FOR_EACH (member, curves)
        add_effects(figure, &factors, selection_curve(problem, *member),
                    words_family((*member)->workload));
    return figure_finish(figure, plotter, problem->name, "");
}
