#include "bench/report/sides.h"

#include <math.h>

#include "bench/analysis/duel.h"
#include "bench/report/words.h"

static const char *kind_of(const struct sides *sides) {
    return sides->names.count ? "run" : "build";
}

const char *sides_label(const struct sides *sides, size_t side) {
    const struct study *study = &sides->studies.items[side];
    const char *build = words_build(study_build(study));
    return sides->names.count ? text_format("%s (%s; %s)", words_short(sides->names.items[side]),
                                            study->run->manifest.machine.cpu, build)
                              : build;
}

static const char *title_of(const struct contrast *contrast) {
    const struct factor *words = contrast->factor ? &contrast->factor->words : NULL;
    return words ? text_format("%s: %s to %s", words->name, words->levels[0], words->levels[1])
                 : words_short(contrast->variant->name);
}

/* The sides that have this verdict, each with its ratio. */
static const char *sides_with(const struct sides *sides, const struct contrast *contrast,
                              enum verdict verdict) {
    const char *list = "";
    for (size_t side = 0; side < sides->studies.count; side++)
        if (contrast->verdicts[side] == verdict)
            list = words_join(
                list, ", ",
                text_format(
                    "%s%s",
                    sides->names.count ? sides->names.items[side] : sides_label(sides, side),
                    verdict_is_resolved(verdict)
                        ? text_format(" (%s)",
                                      words_ratio(ratio_distance(contrast->speedups[side].value)))
                        : ""));
    return list;
}

static struct statement finding_of(const struct sides *sides, const struct contrast *contrast) {
    const char *const solvers[2] = {contrast->base ? contrast->base->name : "",
                                    contrast->variant ? contrast->variant->name : ""};
    const char *const *words = contrast->factor ? contrast->factor->words.words : solvers;
    const enum verdict first = contrast->verdicts[0];
    bool alike = true;
    double least = INFINITY, most = 0, reach = 1;
    for (size_t side = 0; side < sides->studies.count; side++) {
        alike &= contrast->verdicts[side] == first;
        reach = fmax(reach, estimate_reach(contrast->speedups[side]));
        least = fmin(least, ratio_distance(contrast->speedups[side].value));
        most = fmax(most, ratio_distance(contrast->speedups[side].value));
    }
    if (alike && verdict_is_resolved(first))
        return (struct statement){text_format("Holds in every %s:", kind_of(sides)),
                                  text_format("on %s, %s is %s to %s as fast as %s.",
                                              contrast->problem, words[first == VERDICT_FASTER],
                                              words_ratio(least), words_ratio(most),
                                              words[first != VERDICT_FASTER])};
    if (alike)
        return (struct statement){
            first == VERDICT_TOO_FEW_ROUNDS
                ? "Too few rounds:"
                : text_format("%s in every %s:",
                              reach <= ESTIMATE_SAME ? "The same to within 2%" : "Unresolved",
                              kind_of(sides)),
            text_format("on %s, %s and %s%s.", contrast->problem, words[1], words[0],
                        reach > ESTIMATE_SAME
                            ? text_format(", which may differ by up to %s", words_distance(reach))
                            : "")};
    const char *const leads[] = {[VERDICT_FASTER] = text_format("%s is faster", words[1]),
                                 [VERDICT_SLOWER] = text_format("%s is faster", words[0]),
                                 [VERDICT_UNRESOLVED] = "no difference is resolved",
                                 [VERDICT_TOO_FEW_ROUNDS] = "there are too few rounds"};
    const char *detail = "";
    for (size_t verdict = COUNT_OF(leads); verdict-- > 0;) {
        const char *list = sides_with(sides, contrast, (enum verdict)verdict);
        detail =
            words_join(detail, "; ", *list ? text_format("%s in %s", leads[verdict], list) : "");
    }
    return (struct statement){text_format("Does not hold in every %s:", kind_of(sides)),
                              text_format("on %s, %s.", contrast->problem, detail)};
}

void sides_put_findings(const struct page *page, const struct sides *sides,
                        const struct contrasts *contrasts) {
    struct statements findings = {0};
    FOR_EACH (contrast, *contrasts)
        if (contrast->factor || contrast->variant->role == ROLE_TUNED ||
            roles[contrast->variant->role].solution)
            PUSH(findings, finding_of(sides, contrast));
    page_list(page, findings.items, findings.count);
}

/* With `first` columns of text before those of the sides. */
static struct table open_table(const struct sides *sides, struct table_row header, size_t first) {
    struct table table = {.alignment = table_alignment(first, sides->studies.count)};
    for (size_t side = 0; side < sides->studies.count; side++)
        header.cells[first + side] = sides_label(sides, side);
    PUSH(table, header);
    return table;
}

void sides_put_table(const struct page *page, const struct sides *sides,
                     const struct contrasts *contrasts) {
    struct table table = open_table(sides, (struct table_row){.cells = {"speed-up of", "on"}}, 2);
    FOR_EACH (contrast, *contrasts) {
        struct table_row row = {
            .cells = {text_format("%s%s", title_of(contrast),
                                  contrast->factor
                                      ? ""
                                      : text_format(" over %s", words_short(contrast->base->name))),
                      contrast->factor ? text_format("%s, %s", contrast->problem,
                                                     words_count(contrast->workloads, "workload"))
                                       : workload_title(contrast->workload)}};
        for (size_t side = 0; side < sides->studies.count; side++)
            row.cells[2 + side] = words_marked(contrast->speedups[side], contrast->verdicts[side]);
        PUSH(table, row);
    }
    page_table(page, &table);
}

void sides_put_figure(const struct page *page, const struct sides *sides,
                      const struct contrasts *contrasts, struct plotter *plotter) {
    if (contrasts->count == 0)
        return;
    struct figure figure;
    figure_begin(&figure, "sides", text_format("Effects and speed-ups by %s", kind_of(sides)),
                 "side\tlabel\tspeedup\tlow\thigh\tresolved");
    for (size_t side = 0; side < sides->studies.count; side++)
        figure_add_label(&figure, sides_label(sides, side), "side");
    double effects = 0;
    FOR_EACH (contrast, *contrasts) {
        const size_t label = figure_add_label(
            &figure, text_format("%s %s", contrast->problem, title_of(contrast)), "row");
        effects += contrast->factor != NULL;
        for (size_t side = 0; side < sides->studies.count; side++)
            FIGURE_ROW(&figure, (double)side + 1, (double)label,
                       FIGURE_ESTIMATE(contrast->speedups[side]),
                       verdict_is_resolved(contrast->verdicts[side]));
    }
    figure_set(&figure, "sides", (double)sides->studies.count);
    figure_set(&figure, "effects", effects);
    figure.setting = sides->names.count ? "" : sides->studies.items->run->manifest.machine.cpu;
    const struct names files = figure_finish(&figure, plotter, kind_of(sides), "");
    page_image(page, &files, text_format("effects and speed-ups by %s", kind_of(sides)));
    page_text(page, "Lines are 95% intervals. A hollow point, or ≈, marks a difference whose "
                    "interval includes 1, or that is inside the noise floor. An effect is the "
                    "geometric mean over the workloads on which every side timed it.");
}

static const char *speed_of(struct estimate speedup) {
    return speedup.samples ? words_estimate(speedup) : "";
}

void sides_put_speeds(const struct page *page, const struct sides *sides, bool all) {
    const struct study *first = sides->studies.items;
    struct table table = open_table(sides, (struct table_row){.cells = {"solver"}}, 1);
    struct duels duels[CONTRAST_MOST_SIDES] = {{0}};
    FOR_EACH (variant, first->plan->variants) {
        const struct role_traits *traits = &roles[variant->role];
        struct table_row row = {
            .cells = {text_format("%s %s", variant->problem, words_short(variant->name))},
            .highlighted = traits->solution};
        for (size_t side = 1; !traits->unranked && side < sides->studies.count; side++) {
            PUSH(duels[side], duel_of(first, variant, first + side, variant));
            row.cells[1 + side] = speed_of(duels[side].items[duels[side].count - 1].overall);
        }
        if (!traits->unranked && (all || traits->solution || variant->role == ROLE_BASELINE ||
                                  variant->role == ROLE_TUNED))
            PUSH(table, row);
    }
    struct table_row mean = {.cells = {"all solvers"}};
    for (size_t side = 1; side < sides->studies.count; side++)
        mean.cells[1 + side] = speed_of(duels_overall(&duels[side], first->plan->rounds));
    PUSH(table, mean);
    page_text(
        page,
        text_format(
            "The speed of each build's code over that of %s, as a geometric mean over workloads:",
            sides_label(sides, 0)));
    page_table(page, &table);
}
