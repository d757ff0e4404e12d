#include "bench/harness/user_problem/report.h"
#include <math.h>

#include "bench/harness/report/findings.h"
#include "bench/harness/report/words.h"

/* If the empty call takes this share of a variant's time, it visibly pulls ratios towards 1. */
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

static void add_choices_without_pairs(const struct ranking *headline, struct statements *list) {
    struct names seen = {0};
    FOR_EACH (factor, headline->plan->factors)
        if (effect_of(headline, factor).timed)
            names_add(&seen, factor->words.name);
    FOR_EACH (factor, headline->plan->factors)
        if (!names_have(&seen, factor->words.name)) {
            PUSH(seen, factor->words.name);
            add_item(list, factor->words.name,
                     "no two timed variants differ in this choice alone.");
        }
}

/* Reports the cost of an empty call, on the workload where its share is largest. */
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

/* Of the variants that were not held to the first one. */
static void add_checks(const struct plan *plan, struct statements *list) {
    struct names kinds = {0};
    const char *text = "";
    FOR_EACH (variant, plan->variants)
        if (variant->check)
            names_add(&kinds, variant->check);
    FOR_EACH (kind, kinds) {
        struct names names = {0};
        FOR_EACH (variant, plan->variants)
            if (variant->check && strcmp(variant->check, *kind) == 0)
                PUSH(names, words_short(variant->name));
        text =
            words_join(text, " ", text_format("Checked %s: %s.", *kind, words_some(&names, ", ")));
    }
    if (*text)
        statements_add(list, "The variants' answers were not compared.", text);
}

static void add_notices(const struct study *study, struct statements *list) {
    const struct problem_study *problem = study->problems.items;
    add_failures(study, list);
    add_checks(study->plan, list);
    if (study->plan->workloads.items->path)
        statements_add(list, "",
                       "Each file is timed again and again, so the CPU may learn the branches of a "
                       "small one.");
    if (!problem->headline)
        return;
    add_choices_without_pairs(problem->headline, list);
    PUSH(*list, finding_empty_call(problem));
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

static void put_chapters(const struct page *page, const struct sides *builds,
                         struct plotter *plotter) {
    const struct study *study = builds->studies.items;
    const struct problem_study *problem = study->problems.items;
    const struct ranking *headline = problem->headline;
    if (headline)
        metrics_put_figures(page, headline, plotter);
    page_heading(page, 2, "In detail");
    put_descriptions(page, study->plan);
    if (headline) {
        page_heading_of_table(page, problem->main.count * headline->ranked.count,
                              "The time of each variant on every workload");
        page_text(page, headline->workload->by_name
                            ? "A workload is one file, of n bytes."
                            : "A workload is one family of inputs at one size n.");
        times_put(page, problem->main, true);
    }
    if (headline && effects_of(headline).count) {
        page_heading_of_table(page, problem->main.count * effects_of(headline).count,
                              "Each choice on every workload");
        tables_put_effects(page, study, problem->main);
        findings_put_interactions(page, headline);
    }
    tables_put_counts_section(page, problem);
}

static void put_details(const struct page *page, const struct study *study,
                        const struct problem_study *problem) {
    (void)study;
    enum { MOST_FILES = 8 };
    if (!problem->headline->workload->by_name || problem->main.count <= MOST_FILES)
        times_put(page, problem->main, true);
}

static void put_more_tables(const struct page *page, const struct selection *columns) {
    metrics_put_tables(page, *columns);
    times_put_if_telling(page, columns);
}

static const char *describe_inputs(const struct ranking *ranking) {
    return ranking->workload->by_name
               ? "on your files"
               : text_format("on the inputs \"%s\"", words_family(ranking->workload));
}

static const char *describe_control(const struct study *study) {
    return text_format("The first variant, %s, is timed twice",
                       words_short(words_role(study, ROLE_BASELINE)));
}

/* Figures are named "problem-...", so that no text of the user's ends up in a path. */
const struct report_hooks user_problem_report = {
    .words.figures = "problem",
    .remarks =
        {.timing = "Only run is timed, and each call gets a fresh input.",
         .avx512 =
             "This CPU has AVX-512, and valgrind hides that. Code that picks its instructions "
             "at run time was therefore counted on another path than the one that was timed."},
    .shows_all_inputs = true,
    .exports_unit_time = true,
    .describe_inputs = describe_inputs,
    .describe_control = describe_control,
    .add_notices = add_notices,
    .put_more_tables = put_more_tables,
    .put_below_pair = times_put_if_telling,
    .put_chapters = put_chapters,
    .put_details = put_details,
};
