/* The density sweep, and the share of its boards that have a path. */
#include <gsl/gsl_cdf.h>
#include <inttypes.h>
#include <math.h>

#include "bench/harness/report/figures.h"
#include "bench/harness/report/words.h"
#include "bench/puzzles/report.h"

/* The workloads that differ from this one in density alone, and itself, sparsest first. Each has a
 * survey. It is empty unless one of them is there for a sweep. */
static struct selection sweep_of(const struct problem_study *problem,
                                 const struct ranking *member) {
    struct selection sweep = {0};
    bool swept = false;
    FOR_EACH (other, problem->rankings) {
        if (rankings_share_family(other, member) && other->survey &&
            other->workload->size == member->workload->size) {
            PUSH(sweep, other);
            swept |= other->workload->sweep;
        }
    }
    return swept ? sweep : (struct selection){0};
}

/* The share of boards that have a path, with Wilson's interval. */
static struct estimate solvable_share(const struct ranking *point) {
    const double share = point->survey->values[SURVEY_SOLVABLE],
                 trials = point->survey->values[SURVEY_SAMPLED];
    const double pull = pow(gsl_cdf_ugaussian_Pinv(0.975), 2) / trials;
    const double middle = share + pull / 2, half = sqrt(pull * (share * (1 - share) + pull / 4));
    return (struct estimate){share, (middle - half) / (1 + pull), (middle + half) / (1 + pull),
                             trials > 0 ? (size_t)trials : 0};
}

static struct names figure_density(struct plotter *plotter, struct selection sweep,
                                   const char *suffix) {
    const struct workload *workload = sweep.items[0]->workload;
    struct figure *figure =
        figure_begin("density",
                     text_format("%s: density sweep of %s, n=%" PRId64, workload->problem,
                                 words_short(workload->family), workload->size),
                     SERIES_COLUMNS);
    figure_add_series(&(struct series){figure, sweep, sweep.items[0], .by_density = true});
    FOR_EACH (point, sweep) {
        const struct estimate share = solvable_share(*point);
        FIGURE_ROW(figure, 0, (*point)->workload->density, FIGURE_ESTIMATE(share));
    }
    return figure_finish(figure, plotter, workload->problem, suffix);
}

static struct statement finding_density(struct selection sweep) {
    const struct ranking *likely = NULL, *unlikely = NULL, *last = NULL;
    FOR_EACH (point, sweep) {
        const double share = solvable_share(*point).value;
        if (isnan(share))
            continue;
        last = *point;
        if (!unlikely)
            *(share >= 0.5 ? &likely : &unlikely) = last;
    }
    if (!last)
        return (struct statement){"", ""};
    const struct workload *workload = last->workload;
    const double sampled = last->survey->values[SURVEY_SAMPLED];
    const char *detail =
        text_format("At the highest density tried, %g%%, %.0f of %.0f sampled boards have a path.",
                    100 * workload->density, solvable_share(last).value * sampled, sampled);
    const char *lead =
        !unlikely ? "most boards have a path at every density tried"
        : !likely ? text_format("most boards have no path at density %g%%",
                                100 * unlikely->workload->density)
                  : text_format("most boards lose their path between density %g%% and %g%%",
                                100 * likely->workload->density, 100 * unlikely->workload->density);
    return (struct statement){text_format("On %s at n=%" PRId64 ", %s.",
                                          words_short(workload->family), workload->size, lead),
                              detail};
}

void density_put(const struct chapter *chapter) {
    size_t sweeps = 0;
    FOR_EACH (first, chapter->problem->rankings) {
        const struct selection sweep = sweep_of(chapter->problem, first);
        if (sweep.count < 2 || sweep.items[0] != first)
            continue;
        if (sweeps++ == 0)
            page_heading(chapter->page, 3,
                         "Density: how speed changes, and where paths stop existing");
        page_paragraph(chapter->page, finding_density(sweep));
        const struct names files =
            figure_density(chapter->plotter, sweep, text_format("-%zu", sweeps));
        page_image(chapter->page, files, text_format("%s: density sweep", chapter->problem->name));
        if (files.count)
            page_text(
                chapter->page,
                "The lower panel is the share of random boards that have a path, before any is "
                "redrawn. The lines above it end where too few boards are left to time.");
    }
}

void density_put_table(const struct page *page, const struct problem_study *problem) {
    const struct selection sweep = sweep_of(problem, problem->headline);
    struct table table = {.alignment = "lrrr"};
    TABLE_ADD(table, .cells = {"workload", "boards with a path", "editorial", "tuned"});
    FOR_EACH (point, sweep) {
        const double share = solvable_share(*point).value;
        TABLE_ADD(table, .cells = {words_workload((*point)->workload),
                                   isnan(share) ? "" : text_format("%.0f%%", 100 * share),
                                   words_time_of(ranking_find_role(*point, ROLE_BASELINE)),
                                   words_time_of(ranking_find_role(*point, ROLE_TUNED))});
    }
    page_table(page, &table);
}
