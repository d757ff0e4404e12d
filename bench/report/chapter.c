#include "bench/report/chapter.h"

#include "bench/report/figures.h"
#include "bench/report/findings.h"
#include "bench/report/guests.h"
#include "bench/report/portrait.h"
#include "bench/report/tables.h"
#include "bench/report/words.h"

/* Each workload is NULL if nothing of its kind was measured. */
struct chapter {
    const struct page *page;
    const struct run *run;
    const struct problem_study *problem;
    struct plotter *plotter;
    const struct ranking *headline, *process, *counted;
};

static void put_figure(const struct chapter *chapter, struct names files, const char *subject,
                       const char *how_to_read) {
    if (files.count == 0)
        return;
    page_image(chapter->page, &files, text_format("%s: %s", chapter->problem->name, subject));
    page_text(chapter->page, how_to_read);
}

static void put_ranking(const struct chapter *chapter, const struct ranking *ranking,
                        const char *suffix) {
    page_heading(chapter->page, 3, text_format("Ranking on %s", words_workload(ranking->workload)));
    page_paragraph(chapter->page, finding_fastest(chapter->problem, ranking));
    put_figure(chapter, figure_ranking(chapter->plotter, ranking, suffix), "ranking",
               text_format("Further right is faster. Speed-ups are over %s, and a line is the 95%% "
                           "interval of one; ≈ marks one that is not resolved. Solvers that share "
                           "a range of ranks cannot be told apart from the first of them.",
                           words_base(ranking)));
    tables_put_ranking(chapter->page, ranking, false);
}

/* The factorial's names describe themselves. */
static void put_descriptions(const struct chapter *chapter) {
    struct statements list = {0};
    for (size_t i = 0; i < chapter->headline->timed.count; i++) {
        const struct plan_variant *variant = chapter->headline->timed.items[i]->variant;
        if (variant->role != ROLE_FACTORIAL && variant->role != ROLE_USER)
            PUSH(list, (struct statement){text_format("%s:", variant->name), variant->description});
    }
    page_list(chapter->page, list.items, list.count);
}

static void put_rankings(const struct chapter *chapter) {
    const struct problem_study *problem = chapter->problem;
    put_ranking(chapter, chapter->headline, "");
    put_descriptions(chapter);
    size_t boards = 0;
    FOR_EACH (ranking, problem->rankings) {
        if (ranking != chapter->headline && ranking->workload->file && ranking->timed.count)
            put_ranking(chapter, ranking, text_format("-board-%zu", ++boards));
    }
    guests_put_workloads(chapter->page, problem);
}

static void put_choices(const struct chapter *chapter) {
    const struct ranking *headline = chapter->headline;
    const struct names forest = figure_effects(chapter->plotter, chapter->problem);
    if (forest.count == 0)
        return;
    page_heading(chapter->page, 3, "The choices on each workload");
    put_figure(
        chapter, forest, "forest plot of the effects",
        "Right of 1x, the way that a panel names first is faster. Lines are 95% intervals and "
        "the grey band is the noise floor; a hollow point is not resolved.");
    put_figure(chapter,
               figure_effects_by_size(chapter->plotter, chapter->problem, headline,
                                      &chapter->run->manifest.machine),
               "effects against size",
               "The same effects against size. A vertical line marks the size at which the board "
               "alone, at 4 bytes a cell, fills a cache; working memory fills it sooner.");
    if (effects_of(headline).count)
        page_text(chapter->page, text_format("On %s:", words_workload(headline->workload)));
    tables_put_effects(chapter->page, headline);
    findings_put_interactions(chapter->page, headline);
    FOR_EACH (factor, headline->plan->factors)
        if (factor->words.moot && strcmp(factor->problem, chapter->problem->name) == 0)
            page_text(chapter->page, factor->words.moot);
    if (headline->plan->layouts > 1)
        tables_put_sign_changes(chapter->page, chapter->problem);
}

static void put_workloads(const struct chapter *chapter) {
    const struct problem_study *problem = chapter->problem;
    page_heading(chapter->page, 3, "Sizes and families");
    put_figure(chapter, figure_size(chapter->plotter, problem, chapter->headline),
               "throughput against size",
               "A level line means time in proportion to n². A rising one means fixed costs that "
               "fade, or a solver that skips more of a larger board.");
    page_paragraph(chapter->page, finding_growth(problem, chapter->headline));
    put_figure(
        chapter, figure_families(chapter->plotter, problem, chapter->headline),
        "heat map of speed-ups",
        text_format("Blue is faster than %s and orange slower; ± gives the 95%% interval, ≈ "
                    "marks a difference that is not resolved, and an empty cell was not timed.",
                    words_base(chapter->headline)));
    page_text(chapter->page,
              "Time per solve on each workload. States per cell is how much of the board the "
              "plain search expands, which board cells per second does not show.");
    tables_put_workloads(chapter->page, problem);
}

static void put_sweeps(const struct chapter *chapter) {
    size_t sweeps = 0;
    FOR_EACH (first, chapter->problem->rankings) {
        const struct selection sweep = selection_sweep(chapter->problem, first);
        if (sweep.count < 2 || sweep.items[0] != first)
            continue;
        if (sweeps++ == 0)
            page_heading(chapter->page, 3, "Density");
        page_paragraph(chapter->page, finding_density(sweep));
        put_figure(chapter, figure_density(chapter->plotter, sweep, text_format("-%zu", sweeps)),
                   "density sweep",
                   "The lower panel is the share of random boards that have a path, before any is "
                   "redrawn. The lines above it end where too few boards are left to time.");
    }
}

static void put_counts(const struct chapter *chapter) {
    page_heading(chapter->page, 3, "Memory, instructions and misses");
    put_figure(chapter, figure_memory(chapter->plotter, chapter->counted), "time against memory",
               "Lower is faster, and further left is smaller. The board itself is not counted.");
    page_text(chapter->page,
              text_format("Per board cell on %s, but for the heap, which is per solve. What is "
                          "called simulated comes from cachegrind, not from the hardware.",
                          words_workload(chapter->counted->workload)));
    tables_put_counts(chapter->page, chapter->counted);
}

static void put_process(const struct chapter *chapter) {
    page_heading(chapter->page, 3, "Whole process");
    page_paragraph(chapter->page, finding_process(chapter->process));
    put_figure(chapter, figure_process(chapter->plotter, chapter->process), "whole-process times",
               "Shorter is faster. Each bar is the median time of snakebench solve from a cold "
               "start. The vertical line is start-and-parse, which reads the board and solves "
               "nothing. The variants take turns, and each line is a 95% interval.");
}

void chapter_put(const struct page *page, const struct study *study,
                 const struct problem_study *problem, struct plotter *plotter) {
    const struct chapter chapter = {.page = page,
                                    .run = study->run,
                                    .problem = problem,
                                    .plotter = plotter,
                                    .headline = selection_headline(problem, MEASURE_SOLVE),
                                    .process = selection_headline(problem, MEASURE_PROCESS),
                                    .counted = selection_headline(problem, MEASURE_COUNTS)};
    page_heading(page, 2, problem->name);
    portrait_put(page, problem, plotter);
    if (chapter.headline) {
        put_rankings(&chapter);
        put_choices(&chapter);
        put_workloads(&chapter);
    } else {
        page_text(page, chapter.counted || chapter.process
                            ? "No solve was timed by itself, so there is no ranking and no effect."
                            : "Nothing was timed or counted for this puzzle.");
    }
    put_sweeps(&chapter);
    if (chapter.counted)
        put_counts(&chapter);
    if (chapter.process)
        put_process(&chapter);
}
