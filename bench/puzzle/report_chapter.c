/* One puzzle's part of the report. */
#include <math.h>

#include "bench/judge/report.h"
#include "bench/puzzle/report.h"
#include "bench/report/figures.h"
#include "bench/report/findings.h"
#include "bench/report/words.h"
#include "solvers/registry.h"

double states_per_cell(const struct ranking *ranking) {
    return ranking->survey ? ranking->survey->values[SURVEY_STATES] / ranking->workload->units
                           : NAN;
}

void chapter_put_figure(const struct chapter *chapter, struct names files, const char *subject,
                        const char *how_to_read) {
    if (files.count == 0)
        return;
    page_image(chapter->page, files, text_format("%s: %s", chapter->problem->name, subject));
    page_text(chapter->page, how_to_read);
}

static const char *speedup_range(const struct problem_study *problem, const struct result *best) {
    const struct workload *where[2] = {NULL, NULL};
    double least = INFINITY, most = 0;
    FOR_EACH (ranking, problem->main) {
        const double speedup = ranking_result(*ranking, best->variant)->speedup.value;
        where[0] = speedup < least ? (*ranking)->workload : where[0];
        where[1] = speedup > most ? (*ranking)->workload : where[1];
        least = fmin(least, speedup);
        most = fmax(most, speedup);
    }
    if (!where[0] || !where[1] || where[0] == where[1])
        return "";
    return text_format("Over all workloads its speed-up runs from %s (%s) to %s (%s).",
                       words_ratio(least), words_workload(where[0]), words_ratio(most),
                       words_workload(where[1]));
}

static void put_fastest(const struct chapter *chapter, const struct ranking *ranking) {
    const struct result *best = ranking_find_rank(ranking, 1);
    if (!best)
        return;
    /* A building block may come first by chance, where the whole runs the very same code. */
    const struct result *whole = ranking_find_role(ranking, ROLE_TUNED);
    if (whole && best->variant->role == ROLE_BLOCK &&
        comparison_paired(ranking, whole, best).verdict != VERDICT_FASTER)
        best = whole;
    const char *detail =
        text_format("On %s, a solve by %s takes %s, which is %s board cells per second.",
                    words_workload(ranking->workload), words_short(best->variant->name),
                    words_time_of(best), words_rate(ranking_throughput(ranking, best).value));
    detail = words_join(detail, " ", finding_against(ranking, best, ranking->base));
    if (best != ranking->base)
        detail = words_join(detail, " ", speedup_range(chapter->problem, best));
    const struct result *yardstick = ranking_find_role(ranking, ROLE_YARDSTICK);
    if (yardstick)
        detail = text_format("%s Just reading every cell takes %s here%s.", detail,
                             words_time_of(yardstick),
                             comparison_paired(ranking, yardstick, best).verdict == VERDICT_FASTER
                                 ? ", which a solver can beat by skipping cells"
                                 : "");
    page_paragraph(chapter->page, (struct statement){finding_fastest(ranking), detail});
}

static void put_ranking(const struct chapter *chapter, const struct ranking *ranking,
                        const char *suffix) {
    page_heading(chapter->page, 3,
                 text_format("Ranking on %s: %s, by speed", words_workload(ranking->workload),
                             words_count(ranking->ranked.count, "solver")));
    if (*suffix)
        put_fastest(chapter, ranking);
    chapter_put_figure(
        chapter, figure_ranking(chapter->plotter, ranking, suffix), "ranking",
        text_format("Further right is faster. Speed-ups are over %s, and a line is the 95%% "
                    "interval of one; ≈ marks one that is not resolved. Solvers that share a range "
                    "of ranks cannot be told apart from the first of them.",
                    words_base(ranking)));
    tables_put_ranking(chapter->page, ranking);
}

static void put_rankings(const struct chapter *chapter, const struct ranking *headline) {
    put_ranking(chapter, headline, "");
    struct statements descriptions = {0}; /* the factorial's names describe themselves */
    FOR_EACH (result, headline->timed) {
        const struct plan_variant *variant = (*result)->variant;
        if (variant->role != ROLE_FACTORIAL && variant->role != ROLE_USER)
            statements_add(&descriptions, text_format("%s:", variant->name), variant->description);
    }
    page_list(chapter->page, descriptions);
    size_t files = 0;
    FOR_EACH (ranking, chapter->problem->rankings)
        if (ranking != headline && ranking->workload->file && ranking->timed.count)
            put_ranking(chapter, ranking, text_format("-board-%zu", ++files));
    solutions_put_workloads(chapter->page, chapter->problem);
}

static void put_choices(const struct chapter *chapter, const struct ranking *headline) {
    if (effects_of(headline).count == 0)
        return;
    page_heading(chapter->page, 3, "Each choice on each family and size, and how choices interact");
    chapter_put_figure(
        chapter, figure_effects_by_size(chapter->plotter, chapter->problem), "effects against size",
        "Above 1x, the way that a panel names first is faster. A vertical line marks the size at "
        "which the board alone, at 4 bytes a cell, fills a cache; working memory fills it sooner.");
    page_format(chapter->page, "On %s:", words_workload(headline->workload));
    tables_put_effects(chapter->page, selection_of_one(headline));
    findings_put_interactions(chapter->page, headline);
    FOR_EACH (factor, headline->plan->factors)
        if (factor->words.moot && strcmp(factor->problem, chapter->problem->name) == 0)
            page_text(chapter->page, factor->words.moot);
}

static void put_times(const struct chapter *chapter) {
    const char *base = words_base(chapter->problem->rankings.items),
               *best = words_role(chapter->study, ROLE_TUNED);
    struct table table = {.alignment = "lrrrrrr"};
    TABLE_ADD(table, .cells = {"workload", "states per cell", base, best,
                               words_role(chapter->study, ROLE_YARDSTICK),
                               text_format("%s over %s", best, base), "noise floor"});
    FOR_EACH (item, chapter->problem->main) {
        const struct ranking *ranking = *item;
        const struct result *result = ranking_find_beside_base(ranking, ROLE_TUNED);
        TABLE_ADD(table, .cells = {words_workload(ranking->workload),
                                   words_number(states_per_cell(ranking)),
                                   words_time_of(ranking->base), words_time_of(result),
                                   words_time_of(ranking_find_beside_base(ranking, ROLE_YARDSTICK)),
                                   words_marked(comparison_to_base(ranking, result)),
                                   words_distance(ranking->noise_floor)});
    }
    page_table(chapter->page, &table);
}

static void put_workloads(const struct chapter *chapter, const struct ranking *headline) {
    page_heading(chapter->page, 3, "The speed of each solver by size and by family");
    chapter_put_figure(chapter, figure_size(chapter->plotter, chapter->problem, headline, ""),
                       "throughput against size",
                       "A level line means time in proportion to n². A rising one means fixed "
                       "costs that fade, or a solver that skips more of a larger board.");
    chapter_put_figure(
        chapter, figure_families(chapter->plotter, chapter->problem), "heat map of speed-ups",
        text_format("Blue is faster than %s and orange slower; ± gives the 95%% interval, ≈ marks "
                    "a difference that is not resolved, and an empty cell was not timed.",
                    words_base(headline)));
    page_text(chapter->page,
              "Time per solve on each workload. States per cell is how much of the board the plain "
              "search expands, which board cells per second does not show.");
    put_times(chapter);
}

static void put_process(const struct chapter *chapter) {
    const struct ranking *ranking = chapter->problem->process_headline;
    if (!ranking)
        return;
    page_heading(chapter->page, 3, "Whole processes: start-up, parsing and a cold solve");
    page_format(chapter->page,
                "The median time of snakebench solve on %s. "
                "start-and-parse reads the board and solves nothing.",
                words_workload(ranking->workload));
    tables_put_process(chapter->page, ranking);
}

void chapter_put(const struct chapter *chapter) {
    const struct page *page = chapter->page;
    const struct problem_study *problem = chapter->problem;
    struct error unknown;
    const struct puzzle *puzzle = puzzle_find(problem->name, &unknown);
    page_heading(page, 2, problem->name);
    page_text(page, puzzle ? words_capital(puzzle->portrait.summary) : "");
    if (problem->headline)
        put_fastest(chapter, problem->headline);
    else if (problem->counts_headline || problem->process_headline)
        page_text(page, "No solve was timed by itself, so there is no ranking and no effect.");
    else
        page_text(page, "Nothing was timed or counted for this puzzle.");
    picture_put(chapter);
    if (problem->headline) {
        put_rankings(chapter, problem->headline);
        put_choices(chapter, problem->headline);
        put_workloads(chapter, problem->headline);
    }
    density_put(chapter);
    tables_put_counts_section(page, problem);
    put_process(chapter);
}
