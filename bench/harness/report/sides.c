/* Studies side by side: the builds of one run, or several runs. */
#include <math.h>

#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"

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

/* A row whose speed-ups are turned, if need be, to match the order in the first side's answer. */
struct oriented {
    const char *title;
    struct comparisons sides;
};

static struct oriented oriented_row(const struct study_answers *answers,
                                    const struct comparisons *row) {
    const struct comparison *first = row->items;
    const size_t level = first->factor ? answers_level_ahead(answers, first->factor) : 1;
    struct oriented oriented = {
        .title = first->factor ? words_choice(&first->factor->words, level)
                               : text_format("%s over %s", words_short(first->variant->name),
                                             words_base(first->where))};
    FOR_EACH (side, *row) {
        PUSH(oriented.sides, *side);
        if (level == 0)
            oriented.sides.items[oriented.sides.count - 1].speedup =
                estimate_inverse(side->speedup);
    }
    return oriented;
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
                              reach <= ESTIMATE_SAME ? "The same to within 2%" : "Unclear",
                              kind_of(sides)),
            text_format("on %s, %s and %s%s.", problem, words[1], words[0],
                        reach > ESTIMATE_SAME
                            ? text_format(", which may differ by up to %s", words_distance(reach))
                            : "")};
    const char *const leads[] = {[VERDICT_FASTER] = text_format("%s is faster", words[1]),
                                 [VERDICT_SLOWER] = text_format("%s is faster", words[0]),
                                 [VERDICT_UNRESOLVED] = "no difference shows",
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

void sides_put_findings(const struct page *page, const struct sides *sides) {
    struct statements findings = {0};
    FOR_EACH (row, sides->rows) {
        const enum role role = row->items->variant->role;
        if (row->items->factor || role == ROLE_TUNED || row->items->variant->is_users)
            PUSH(findings, finding_of(sides, row));
    }
    page_list(page, findings);
}

static void put_table(const struct page *page, const struct sides *sides,
                      const struct study_answers *answers) {
    struct table table = {.alignment = table_alignment(2, sides->studies.count)};
    TABLE_ADD(table, .cells = {"speed-up of", "on"});
    for (size_t side = 0; side < sides->studies.count; side++)
        table.items->cells[2 + side] = sides_label(sides, side);
    FOR_EACH (all, sides->rows) {
        const struct comparison *first = all->items;
        const struct oriented oriented = oriented_row(answers, all);
        struct table_row row = {.cells = {oriented.title, workload_title(first->where->workload)}};
        if (first->factor && first->timed > 1)
            row.cells[1] = text_format("%s, %s", words_short(first->factor->problem),
                                       words_count(first->timed, "workload"));
        for (size_t side = 0; side < all->count; side++)
            row.cells[2 + side] = words_marked(oriented.sides.items[side]);
        PUSH(table, row);
    }
    page_table(page, &table);
}

/* The figure shows the choices, or the variants if there are no choices. */
static struct names draw(const struct sides *sides, const struct study_answers *answers,
                         struct plotter *plotter) {
    struct figure *figure =
        figure_begin("sides", text_format("Speed-ups in each %s", kind_of(sides)),
                     "side\tlabel\tspeedup\tlow\thigh");
    bool has_choices = false;
    FOR_EACH (row, sides->rows)
        has_choices |= row->items->factor != NULL;
    for (size_t side = 0; side < sides->studies.count; side++)
        figure_add_label(figure, sides_label(sides, side), "side");
    FOR_EACH (row, sides->rows) {
        if (has_choices && !row->items->factor)
            continue;
        const struct oriented oriented = oriented_row(answers, row);
        const double label = figure_add_label(
            figure,
            row->items->where->hooks->words.figures
                ? oriented.title
                : text_format("%s: %s", row->items->variant->problem, oriented.title),
            "row");
        FOR_EACH (side, oriented.sides)
            FIGURE_ROW(figure, (double)(side - oriented.sides.items) + 1, label,
                       FIGURE_ESTIMATE(side->speedup));
    }
    figure_set(figure, "sides", (double)sides->studies.count);
    PUSH(figure->notes,
         "Beyond 1x, the way that a row names first is faster. A line is a 95% interval.");
    figure->setting = sides->names.count ? "" : sides->studies.items->run->manifest.machine.cpu;
    return figure_finish(figure, plotter, kind_of(sides), "");
}

void sides_put(const struct page *page, const struct sides *sides, struct plotter *plotter) {
    if (sides->rows.count == 0)
        return;
    const struct study_answers answers = answers_of(sides->studies.items);
    sides_put_findings(page, sides);
    page_image(page, draw(sides, &answers, plotter),
               text_format("speed-ups in each %s", kind_of(sides)));
    page_heading_of_table(page, sides->rows.count,
                          text_format("Speed-ups in each %s", kind_of(sides)));
    page_text(page,
              "Brackets hold 95% intervals. The figure for a choice is its geometric mean over "
              "the workloads that every side has.");
    put_table(page, sides, &answers);
}

void sides_put_speeds(const struct page *page, const struct sides *sides, bool all) {
    const struct study *first = sides->studies.items;
    const size_t count = sides->studies.count;
    struct table table = {.alignment = table_alignment(1, count - 1)};
    TABLE_ADD(table, .cells = {first->terms->variant});
    struct comparisons columns[PLAN_MAX_BUILDS] = {{0}};
    FOR_EACH (variant, first->plan->variants) {
        const struct role_traits *traits = &roles[variant->role];
        if (traits->unranked)
            continue;
        struct table_row row = {.cells = {text_format("%s %s", words_short(variant->problem),
                                                      words_short(variant->name))},
                                .highlighted = traits->solution};
        for (size_t side = 1; side < count; side++) {
            const struct comparison own = variants_compare(first, variant, first + side, variant);
            PUSH(columns[side], own);
            row.cells[side] = words_estimate(own.speedup);
        }
        if ((all && *words_or(row.cells[1], "")) || variant->is_users ||
            variant->role == ROLE_BASELINE || variant->role == ROLE_TUNED)
            PUSH(table, row);
    }
    struct table_row means = {
        .cells = {text_format("all %s", words_plural(first->terms->variant))}};
    for (size_t side = 1; side < count; side++) {
        table.items->cells[side] = sides_label(sides, side);
        means.cells[side] = words_estimate(comparison_mean(columns[side]).speedup);
    }
    PUSH(table, means);
    page_format(
        page, "The speed of each build's code over that of %s, as a geometric mean over workloads:",
        sides_label(sides, 0));
    page_table(page, &table);
}

/* The workloads and variants that another side lacks. */
static const char *describe_extras(const struct sides *runs, const struct study *study) {
    struct names extras = {0};
    FOR_EACH (workload, study->plan->workloads) {
        bool everywhere = true;
        FOR_EACH (other, runs->studies)
            everywhere &= other == study || counterpart_workload(other, study->run, workload);
        if (!everywhere)
            PUSH(extras, workload->file
                             ? text_format("its own %s of %s", words_plural(study->terms->input),
                                           workload_title(workload))
                             : workload_title(workload));
    }
    FOR_EACH (variant, study->plan->variants) {
        bool everywhere = true;
        FOR_EACH (other, runs->studies)
            everywhere &= counterpart_variant(other->plan, variant) != NULL;
        if (!everywhere)
            PUSH(extras, text_format("%s %s", variant->problem, variant->name));
    }
    return extras.count ? words_some(&extras, "; ") : "none";
}

void differences_put(const struct page *page, const struct sides *runs) {
    enum { MACHINE, COMPILER, PROGRAM, PLAN, EXTRAS, ASPECTS };
    static const char *const leads[ASPECTS] = {
        "The machines differ.", "The compilers differ.", "The programs differ.",
        "The plans differ.", "The plans differ, and what only some have is not compared."};
    struct statements differences = {0};
    for (size_t aspect = 0; aspect < ASPECTS; aspect++) {
        const char *usual = aspect == EXTRAS ? "none" : NULL, *detail = "";
        bool differ = false;
        for (size_t side = 0; side < runs->studies.count; side++) {
            const struct study *study = &runs->studies.items[side];
            const char *const texts[ASPECTS] = {
                [MACHINE] = machine_identity(&study->run->manifest.machine),
                [COMPILER] =
                    words_join(study_build(study)->compiler, " with ", study_build(study)->flags),
                [PROGRAM] = text_format("commit %s", study->run->manifest.provenance.commit),
                [PLAN] = words_plan(study->plan),
                [EXTRAS] = describe_extras(runs, study)};
            usual = words_or(usual, texts[aspect]);
            differ |= strcmp(texts[aspect], usual) != 0;
            detail = words_join(detail, " ",
                                text_format("%s: %s.", runs->names.items[side], texts[aspect]));
        }
        if (differ)
            statements_add(&differences, leads[aspect], detail);
    }
    page_list(page, differences);
}

void differences_put_warnings(const struct page *page, const struct sides *runs) {
    for (size_t side = 0; side < runs->studies.count; side++) {
        struct statements warnings = notices_of_warnings(&runs->studies.items[side]);
        conditions_add(&runs->studies.items[side], &warnings);
        if (warnings.count)
            page_format(page, "The run %s:", runs->names.items[side]);
        page_list(page, warnings);
    }
}
