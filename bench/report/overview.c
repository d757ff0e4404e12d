/* The answer for a user's problem, in its own words. */
#include <math.h>

#include "bench/report/figures.h"
#include "bench/report/findings.h"
#include "bench/report/sections.h"
#include "bench/report/words.h"

/* Of a time. From here on, the empty call visibly pulls a ratio towards 1. */
static const double LARGE_SHARE = 0.1;

static void add_item(struct statements *list, const char *name, const char *detail) {
    statements_add(list, text_format("%s:", words_short(name)), detail);
}

/* A right variant has a cause only if its memory could not be checked. */
static void add_failures(const struct study *study, struct statements *list) {
    FOR_EACH (row, study->run->roster)
        if (*row->cause)
            add_item(list, row->variant,
                     text_format("%s%s.", row->status == STATUS_RIGHT ? "" : "not timed, as it ",
                                 row->cause));
}

static bool has_effect(const struct ranking *ranking, const char *choice) {
    FOR_EACH (factor, ranking->plan->factors)
        if (strcmp(factor->words.name, choice) == 0 && effect_of(ranking, factor).timed)
            return true;
    return false;
}

static void add_choices(const struct sides *builds, const struct ranking *headline,
                        struct statements *list) {
    struct names seen = {0};
    FOR_EACH (factor, headline->plan->factors) {
        const char *choice = factor->words.name;
        if (!names_have(&seen, choice)) {
            PUSH(seen, choice);
            if (!has_effect(headline, choice))
                add_item(list, choice, "no two timed variants differ in this choice alone.");
        }
        if (!effect_is_listed(headline, factor))
            continue;
        const struct answer answer = answer_of(builds->studies.items, factor);
        const char *losses = losses_describe(&answer, builds);
        add_item(list, choice,
                 text_format("%s%s%s%s.", finding_outcome(answer.gain, answer.level),
                             answer.gain.timed > 1 && verdict_is_resolved(answer.gain.verdict)
                                 ? " on average"
                                 : "",
                             *losses ? ", but slower " : "", losses));
    }
}

/* It is said of the workload where it matters most. */
static struct statement finding_empty_call(const struct problem_study *problem) {
    struct comparison worst = {0};
    FOR_EACH (ranking, problem->rankings) {
        const struct comparison share = comparison_paired(
            ranking, ranking_find_role(ranking, ROLE_YARDSTICK), ranking_find_rank(ranking, 1));
        worst = share.speedup.value > worst.speedup.value ? share : worst;
    }
    if (!worst.where)
        return (struct statement){"", NULL};
    const char *time = words_time_of(worst.results[0]);
    if (worst.speedup.value < LARGE_SHARE)
        return (struct statement){
            "", text_format("An empty call takes %s, and is part of each time.", time)};
    return (struct statement){
        "Calls are very short:",
        text_format("an empty call takes %s, or %.0f%% of the time of %s on %s. Ratios there are "
                    "too near 1; give a call more work.",
                    time, 100 * fmin(1, worst.speedup.value), words_short(worst.variant->name),
                    words_workload(worst.where->workload))};
}

static const char *describe_prepare(const struct ranking *headline) {
    size_t count = 0;
    FOR_EACH (result, headline->ranked)
        count += isnan(ranking_mean(headline, *result, TIMING_PREPARE_NS)) ? 0 : 1;
    if (count == 0)
        return NULL;
    return text_format("prepare is timed apart, and pays against the %s.",
                       count < headline->ranked.count ? "fastest variant without one"
                                                      : "variant with the quickest");
}

static void put_findings(const struct page *page, const struct sides *builds, enum detail detail) {
    enum { MOST_WHEN_TERSE = 4 };
    const struct study *study = builds->studies.items;
    const struct ranking *headline = study->problems.items->headline;
    struct statements list = {0};
    add_failures(study, &list);
    if (headline)
        add_choices(builds, headline, &list);
    if (detail == DETAIL_TERSE && list.count > MOST_WHEN_TERSE + 1) {
        const char *rest = text_format("The report has %zu more.", list.count - MOST_WHEN_TERSE);
        list.count = MOST_WHEN_TERSE;
        statements_add(&list, "", rest);
    }
    if (headline && !page->markdown && detail >= DETAIL_BRIEF)
        statements_add(&list, "", describe_prepare(headline));
    if (headline)
        PUSH(list, finding_empty_call(study->problems.items));
    if (builds->studies.count > 1)
        statements_add(&list, "",
                       text_format("All this is with %s. The report compares the builds.",
                                   sides_label(builds, 0)));
    if (headline && detail < DETAIL_BRIEF)
        statements_add(&list, "", "The report has every variant on every workload.");
    const struct statements warnings = notices_of_warnings(study);
    FOR_EACH (warning, warnings)
        PUSH(list, *warning);
    page_list(page, list);
}

static void put_descriptions(const struct page *page, const struct plan *plan) {
    struct statements list = {0};
    FOR_EACH (variant, plan->variants)
        if (*variant->description && !roles[variant->role].unranked)
            add_item(&list, variant->name, variant->description);
    FOR_EACH (workload, plan->workloads)
        if (workload->description && (workload == plan->workloads.items ||
                                      strcmp(workload[-1].family, workload->family) != 0))
            statements_add(&list, text_format("%s inputs:", words_short(workload->family)),
                           workload->description);
    page_list(page, list);
}

void overview_print(const struct page *page, const struct sides *builds, enum detail detail) {
    const struct study *study = builds->studies.items;
    const struct problem_study *problem = study->problems.items;
    const struct ranking *headline = problem->headline;
    if (detail == DETAIL_ALL) {
        page_text(page, study->plan->problems.items->description);
        put_descriptions(page, study->plan);
    }
    if (headline) {
        static const size_t ranks[] = {[DETAIL_TERSE] = 3,
                                       [DETAIL_NONE] = 1,
                                       [DETAIL_BRIEF] = SIZE_MAX,
                                       [DETAIL_ALL] = SIZE_MAX};
        page_paragraph(page, finding_winner(problem));
        tables_put_times(page, detail == DETAIL_TERSE ? selection_of_one(headline) : problem->main,
                         ranks[detail]);
    }
    put_findings(page, builds, detail);
}

/* The one that shows most of what was varied. */
static void put_main_figure(const struct page *page, const struct problem_study *problem,
                            struct plotter *plotter) {
    const struct ranking *headline = problem->headline;
    struct names files = figure_size(plotter, problem, headline, "");
    if (files.count == 0 && headline->ranked.count > 1)
        files = problem->rankings.count > 1 ? figure_families(plotter, problem)
                                            : figure_ranking(plotter, headline, "");
    page_image(page, files, "the speed of each variant");
}

static void put_times(const struct page *page, const struct problem_study *problem,
                      struct plotter *plotter) {
    enum { MOST_OPEN_ROWS = 40 };
    const struct ranking *headline = problem->headline;
    const bool is_long = problem->rankings.count * headline->ranked.count > MOST_OPEN_ROWS;
    page_heading(page, is_long ? 3 : 2, "The time of each variant on every workload");
    page_format(page,
                "A workload is one family of inputs at one size n. Speed-ups are over %s; ± gives "
                "the 95%% interval, and ≈ marks a difference that is not resolved. %s",
                words_base(headline), words_or(describe_prepare(headline), ""));
    tables_put_times(page, problem->main, SIZE_MAX);
    put_descriptions(page, headline->plan);
    const struct selection families = selection_across(problem);
    for (size_t index = 0; index < families.count; index++)
        if (families.items[index] != headline)
            page_image(page,
                       figure_size(plotter, problem, families.items[index],
                                   text_format("-%zu", index + 1)),
                       "the speed of each variant on another family");
}

void overview_put(const struct page *page, const struct sides *builds, struct plotter *plotter) {
    const struct study *study = builds->studies.items;
    const struct problem_study *problem = study->problems.items;
    const struct ranking *headline = problem->headline;
    page_heading(page, 2, text_format("%s: which variant is fastest?", words_short(problem->name)));
    page_text(page, study->plan->problems.items->description);
    page_paragraph(page, finding_winner(problem));
    if (headline)
        put_main_figure(page, problem, plotter);
    put_findings(page, builds, DETAIL_ALL);
    if (headline)
        put_times(page, problem, plotter);
    if (headline && effects_of(headline).count) {
        page_heading(page, 3, "Each choice on each workload, and how choices interact");
        tables_put_effects(page, problem->main);
        if (interactions_of(headline).count)
            page_format(page, "On %s:", words_workload(headline->workload));
        findings_put_interactions(page, headline);
    }

    tables_put_counts_section(page, problem);
}
