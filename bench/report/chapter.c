#include "bench/report/figures.h"
#include "bench/report/findings.h"
#include "bench/report/sections.h"
#include "bench/report/tables.h"
#include "bench/report/words.h"

void chapter_put_slot(const struct chapter *chapter, enum slot slot) {
    const struct report_hooks *hooks = chapter->problem->rankings.items->hooks;
    if (hooks->put_sections)
        hooks->put_sections(chapter, slot);
}

void chapter_put_figure(const struct chapter *chapter, struct names files, const char *subject,
                        const char *how_to_read) {
    if (files.count == 0)
        return;
    page_image(chapter->page, &files, text_format("%s: %s", chapter->problem->name, subject));
    page_text(chapter->page, how_to_read);
}

static void put_ranking(const struct chapter *chapter, const struct ranking *ranking,
                        const char *suffix) {
    page_heading(chapter->page, 3,
                 text_format("Ranking on %s: %s, by speed", words_workload(ranking->workload),
                             words_count(ranking->ranked_count, ranking->terms->variant)));
    if (*suffix)
        page_paragraph(chapter->page, finding_fastest(chapter->problem, ranking));
    chapter_put_figure(
        chapter, figure_ranking(chapter->plotter, ranking, suffix), "ranking",
        text_format("Further right is faster. Speed-ups are over %s, and a line is the 95%% "
                    "interval of one; ≈ marks one that is not resolved. %s that share a range of "
                    "ranks cannot be told apart from the first of them.",
                    words_base(ranking), words_capital(words_plural(ranking->terms->variant))));
    tables_put_ranking(chapter->page, ranking);
}

/* The factorial's names describe themselves. */
static void put_descriptions(const struct page *page, const struct ranking *ranking) {
    struct statements list = {0};
    FOR_EACH (result, ranking->timed) {
        const struct plan_variant *variant = (*result)->variant;
        if (variant->role != ROLE_FACTORIAL && variant->role != ROLE_USER)
            PUSH(list, (struct statement){text_format("%s:", variant->name), variant->description});
    }
    page_list(page, list);
}

static void put_rankings(const struct chapter *chapter, const struct ranking *headline) {
    put_ranking(chapter, headline, "");
    put_descriptions(chapter->page, headline);
    size_t files = 0;
    FOR_EACH (ranking, chapter->problem->rankings)
        if (ranking != headline && ranking->workload->file && ranking->timed.count)
            put_ranking(chapter, ranking, text_format("-%s-%zu", ranking->terms->input, ++files));
    chapter_put_slot(chapter, SLOT_AFTER_RANKINGS);
}

static void put_choices(const struct chapter *chapter, const struct ranking *headline) {
    if (effects_of(headline).count == 0)
        return;
    page_heading(chapter->page, 3, "Each choice on each family and size, and how choices interact");
    chapter_put_figure(
        chapter, figure_effects_by_size(chapter->plotter, chapter->problem, headline),
        "effects against size",
        text_format("Above 1x, the way that a panel names first is faster. A vertical line marks "
                    "the size at which the %s "
                    "alone%s fills a cache; working memory fills it sooner.",
                    headline->terms->input, words_or(headline->hooks->remarks.input_bytes, "")));
    page_text(chapter->page, text_format("On %s:", words_workload(headline->workload)));
    tables_put_effects(chapter->page, selection_of_one(headline));
    findings_put_interactions(chapter->page, headline);
    FOR_EACH (factor, headline->plan->factors)
        if (factor->words.moot && strcmp(factor->problem, chapter->problem->name) == 0)
            page_text(chapter->page, factor->words.moot);
}

static void put_workloads(const struct chapter *chapter, const struct ranking *headline) {
    const struct problem_study *problem = chapter->problem;
    page_heading(
        chapter->page, 3,
        text_format("The speed of each %s by size and by family", headline->terms->variant));
    chapter_put_figure(chapter, figure_size(chapter->plotter, problem, headline, ""),
                       "throughput against size",
                       words_or(headline->hooks->remarks.size_figure,
                                "A level line means time in proportion to the work. A rising one "
                                "means fixed costs that fade."));

    chapter_put_figure(
        chapter, figure_families(chapter->plotter, problem, headline), "heat map of speed-ups",
        text_format("Blue is faster than %s and orange slower; ± gives the 95%% interval, ≈ marks "
                    "a difference that is not resolved, and an empty %s was not timed.",
                    words_base(headline), words_or(headline->hooks->words.box, "box")));
    page_text(chapter->page,
              words_join(text_format("Time per %s on each workload.", headline->terms->call), " ",
                         words_or(headline->hooks->column.meaning, "")));
    tables_put_workloads(chapter->page, chapter->study, problem);
}

void chapter_put_counts(const struct chapter *chapter) {
    const struct ranking *counted = selection_headline(chapter->problem, MEASURE_COUNTS);
    if (!counted)
        return;
    page_heading(
        chapter->page, 3,
        text_format("Instructions, misses and memory of each %s", counted->terms->variant));
    page_text(chapter->page,
              text_format("Per %s on %s, but for the heap, which is per %s. What is called "
                          "simulated comes from cachegrind, not from the hardware.",
                          words_unit(counted), words_workload(counted->workload),
                          counted->terms->call));
    tables_put_counts(chapter->page, counted);
}

void chapter_put(const struct chapter *chapter) {
    const struct ranking *headline = selection_headline(chapter->problem, MEASURE_SOLVE);
    const struct ranking *counted = selection_headline(chapter->problem, MEASURE_COUNTS);
    page_heading(chapter->page, 2, chapter->problem->name);
    if (chapter->study->hooks->describe_problem)
        page_text(chapter->page,
                  words_capital(words_or(
                      chapter->study->hooks->describe_problem(chapter->problem->name), "")));
    if (headline)
        page_paragraph(chapter->page, finding_fastest(chapter->problem, headline));
    else if (counted || selection_headline(chapter->problem, MEASURE_PROCESS))
        page_text(chapter->page,
                  text_format("No %s was timed by itself, so there is no ranking and no effect.",
                              chapter->study->terms->call));
    else
        page_text(chapter->page,
                  text_format("Nothing was timed or counted for this %s.",
                              words_or(chapter->study->hooks->words.problem, "problem")));
    chapter_put_slot(chapter, SLOT_OPENING);
    if (headline) {
        put_rankings(chapter, headline);
        put_choices(chapter, headline);
        put_workloads(chapter, headline);
    }
    chapter_put_slot(chapter, SLOT_AFTER_WORKLOADS);
    chapter_put_counts(chapter);
    chapter_put_slot(chapter, SLOT_CLOSING);
}
