#include "bench/report/sides.h"

#include <math.h>

#include "bench/report/comparison_table.h"
#include "bench/report/words.h"

struct sides sides_of_builds(const struct run *run) {
    struct sides builds = {.studies = studies_of(run)};
    if (builds.studies.count > 1)
        builds.rows = sides_compare(&builds.studies);
    return builds;
}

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

static const char *title_of(const struct comparison *first) {
    return first->factor ? text_format("%s: %s", words_short(first->factor->words.name),
                                       words_switch(first->factor))
                         : words_short(first->variant->name);
}

/* The sides that have this verdict, each with its ratio. */
static const char *sides_with(const struct sides *sides, const struct comparisons *row,
                              enum verdict verdict) {
    const char *list = "";
    for (size_t side = 0; side < row->count; side++) {
        const char *name = sides->names.count ? sides->names.items[side] : sides_label(sides, side);
        const char *ratio = words_ratio(ratio_distance(row->items[side].speedup.value));
        if (row->items[side].verdict == verdict)
            list = words_join(list, ", ",
                              verdict_is_resolved(verdict) ? text_format("%s (%s)", name, ratio)
                                                           : name);
    }
    return list;
}

static struct statement finding_of(const struct sides *sides, const struct comparisons *row) {
    const struct comparison *subject = row->items;
    const char *problem = words_short(subject->variant->problem);
    const char *const variants[2] = {subject->results[0]->variant->name, subject->variant->name};
    const char *const *words = subject->factor ? subject->factor->words.words : variants;
    const enum verdict first = subject->verdict;
    const bool alike = comparisons_count(row, first) == row->count;
    double least = INFINITY, most = 0, reach = 1;
    FOR_EACH (side, *row) {
        reach = fmax(reach, estimate_reach(side->speedup));
        least = fmin(least, ratio_distance(side->speedup.value));
        most = fmax(most, ratio_distance(side->speedup.value));
    }
    if (alike && verdict_is_resolved(first))
        return (struct statement){text_format("Holds in every %s:", kind_of(sides)),
                                  text_format("on %s, %s is %s to %s as fast as %s.", problem,
                                              words[first == VERDICT_FASTER], words_ratio(least),
                                              words_ratio(most), words[first != VERDICT_FASTER])};
    if (alike)
        return (struct statement){
            first == VERDICT_TOO_FEW_ROUNDS
                ? "Too few rounds:"
                : text_format("%s in every %s:",
                              reach <= ESTIMATE_SAME ? "The same to within 2%" : "Unresolved",
                              kind_of(sides)),
            text_format("on %s, %s and %s%s.", problem, words[1], words[0],
                        reach > ESTIMATE_SAME
                            ? text_format(", which may differ by up to %s", words_distance(reach))
                            : "")};
    const char *const leads[] = {[VERDICT_FASTER] = text_format("%s is faster", words[1]),
                                 [VERDICT_SLOWER] = text_format("%s is faster", words[0]),
                                 [VERDICT_UNRESOLVED] = "no difference is resolved",
                                 [VERDICT_TOO_FEW_ROUNDS] = "there are too few rounds"};
    const char *detail = "";
    for (size_t verdict = COUNT_OF(leads); verdict-- > 0;) {
        const char *list = sides_with(sides, row, (enum verdict)verdict);
        detail =
            words_join(detail, "; ", *list ? text_format("%s in %s", leads[verdict], list) : "");
    }
    return (struct statement){text_format("Does not hold in every %s:", kind_of(sides)),
                              text_format("on %s, %s.", problem, detail)};
}

void sides_put_findings(const struct page *page, const struct sides *sides, bool with_effects) {
    struct statements findings = {0};
    FOR_EACH (row, sides->rows) {
        const enum role role = row->items->variant->role;
        if (row->items->factor
                ? with_effects
                : role == ROLE_TUNED || roles[role].solution || row->items->where->users_problem)
            PUSH(findings, finding_of(sides, row));
    }
    page_list(page, findings);
}

static void put_table(const struct page *page, const struct sides *sides) {
    struct comparison_table table = {
        .columns = {{FIELD_NAME, "speed-up of"}, {FIELD_DETAIL, "on"}}};
    for (size_t side = 0; side < sides->studies.count; side++)
        table.columns[2 + side] =
            (struct comparison_column){FIELD_MARKED_SIDE, sides_label(sides, side)};
    FOR_EACH (all, sides->rows) {
        const struct comparison *first = all->items;
        struct comparison_row row = {first, .name = title_of(first),
                                     .detail = workload_title(first->where->workload)};
        if (first->factor)
            row.detail = text_format("%s, %s", words_short(first->factor->problem),
                                     words_count(first->timed, "workload"));
        else
            row.name = text_format("%s over %s", row.name, words_base(first->where));
        comparison_table_add(&table, row);
    }
    page_table(page, &table.text);
}

static struct names draw(const struct sides *sides, struct plotter *plotter) {
    struct figure figure;
    figure_begin(&figure, "sides", text_format("Effects and speed-ups by %s", kind_of(sides)),
                 "side\tlabel\tspeedup\tlow\thigh\tresolved");
    for (size_t side = 0; side < sides->studies.count; side++)
        figure_add_label(&figure, sides_label(sides, side), "side");
    double effects = 0;
    FOR_EACH (row, sides->rows) {
        const char *title = title_of(row->items);
        const size_t label =
            figure_add_label(&figure,
                             row->items->where->users_problem
                                 ? words_short(title)
                                 : text_format("%s %s", row->items->variant->problem, title),
                             "row");
        effects += row->items->factor != NULL;
        FOR_EACH (side, *row)
            FIGURE_ROW(&figure, (double)(side - row->items) + 1, (double)label,
                       FIGURE_ESTIMATE(side->speedup), verdict_is_resolved(side->verdict));
    }
    figure_set(&figure, "sides", (double)sides->studies.count);
    figure_set(&figure, "effects", effects);
    figure.setting = sides->names.count ? "" : sides->studies.items->run->manifest.machine.cpu;
    return figure_finish(&figure, plotter, kind_of(sides), "");
}

void sides_put(const struct page *page, const struct sides *sides, struct plotter *plotter) {
    if (sides->rows.count == 0)
        return;
    sides_put_findings(page, sides, true);
    const struct names files = draw(sides, plotter);
    page_image(page, &files, text_format("effects and speed-ups by %s", kind_of(sides)));
    page_text(page, "Lines are 95% intervals. A hollow point, or ≈, marks a difference whose "
                    "interval includes 1, or that is inside the noise floor. An effect is the "
                    "geometric mean over the workloads on which every side timed it.");
    put_table(page, sides);
}

void sides_put_speeds(const struct page *page, const struct sides *sides, bool all) {
    const struct study *first = sides->studies.items;
    const size_t others = sides->studies.count - 1;
    struct comparison_table table = {.columns = {{FIELD_NAME, first->terms->variant}}};
    for (size_t side = 1; side <= others; side++)
        table.columns[side] = (struct comparison_column){FIELD_SIDE, sides_label(sides, side)};
    struct comparisons columns[PLAN_MAX_BUILDS] = {{0}};
    struct comparison row[PLAN_MAX_BUILDS] = {0};
    FOR_EACH (variant, first->plan->variants) {
        const struct role_traits *traits = &roles[variant->role];
        if (traits->unranked)
            continue;
        for (size_t side = 0; side < others; side++) {
            row[side] = variants_compare(first, variant, first + 1 + side, variant);
            PUSH(columns[side], row[side]);
        }
        const char *name =
            text_format("%s %s", words_short(variant->problem), words_short(variant->name));
        if ((all && row->speedup.samples) || traits->solution || variant->role == ROLE_BASELINE ||
            variant->role == ROLE_TUNED)
            comparison_table_add(&table, (struct comparison_row){row, .name = name,
                                                                 .highlighted = traits->solution});
    }
    for (size_t side = 0; side < others; side++)
        row[side] = comparison_mean(columns[side]);
    const char *name = text_format("all %s", words_plural(first->terms->variant));
    comparison_table_add(&table, (struct comparison_row){row, .name = name});
    page_text(
        page,
        text_format(
            "The speed of each build's code over that of %s, as a geometric mean over workloads:",
            sides_label(sides, 0)));
    page_table(page, &table.text);
}
