#include "bench/judge/report.h"

#include <inttypes.h>

#include "bench/harness/report/findings.h"
#include "bench/harness/report/words.h"
#include "bench/puzzles/report.h"

enum { MOST_IN_DETAIL = 3 };

struct timed_solutions {
    VECTOR_OF(const struct plan_variant *);
};

static struct timed_solutions solutions_of(const struct problem_study *problem) {
    struct timed_solutions solutions = {0};
    FOR_EACH (variant, problem->rankings.items->plan->variants)
        if (roles[variant->role].solution && strcmp(variant->problem, problem->name) == 0)
            PUSH(solutions, variant);
    return solutions;
}

/* The language, or "" if the run does not say, or the runtime's name already does. */
static const char *untold_language(const struct plan_variant *solution) {
    const char *language = words_or(solution->language, "");
    const bool told =
        solution->runtime && text_starts_with(solution->runtime, text_format("%s ", language));
    return told ? "" : language;
}

/* "Python 3.11.2", or "JavaScript, Node.js 20.1.0". */
static const char *language_of(const struct plan_variant *solution) {
    return words_join(untold_language(solution), ", ", words_or(solution->runtime, ""));
}

static const char *describe_runtime(const struct plan_variant *solution) {
    const char *language = untold_language(solution);
    if (!solution->runtime)
        return "";
    return *language ? text_format("It is in %s, and ran on %s.", language, solution->runtime)
                     : text_format("It ran on %s.", solution->runtime);
}

/* The smallest workload on which it stopped, or NULL. */
static const struct ranking *first_stop(const struct problem_study *problem,
                                        const struct plan_variant *solution) {
    const struct ranking *first = NULL;
    FOR_EACH (ranking, problem->rankings)
        if (ranking_result(ranking, solution)->stop &&
            (!first || ranking->workload->size < first->workload->size))
            first = ranking;
    return first;
}

static const char *describe_stop(const struct problem_study *problem,
                                 const struct plan_variant *solution) {
    const struct ranking *first = first_stop(problem, solution);
    return first ? text_format("on %s it %s", words_workload(first->workload),
                               ranking_result(first, solution)->stop)
                 : "";
}

static const char *speed_over(const struct ranking *ranking, const struct result *base,
                              const struct result *result) {
    return base == result ? "" : words_marked(comparison_paired(ranking, base, result));
}

static void add_ranked(struct table *table, const struct problem_study *problem,
                       const struct ranking *headline) {
    const struct result *leader = NULL;
    size_t place = 0, rank = 0;
    FOR_EACH (item, headline->ranked) {
        const struct result *result = *item;
        if (!roles[result->variant->role].solution)
            continue;
        place++;
        const bool tied =
            leader && !verdict_is_resolved(comparison_paired(headline, result, leader).verdict);
        leader = tied ? leader : result;
        rank = tied ? rank : place;
        TABLE_ADD(*table,
                  .cells = {words_short(result->variant->name), text_format("%zu", rank),
                            words_time_of(result), speed_over(headline, headline->base, result),
                            language_of(result->variant), describe_stop(problem, result->variant)});
    }
}

/* For a solution with no time on the headline: its speed-up at the largest size that it solved. */
static const char *last_speedup(const struct problem_study *problem, const struct ranking *headline,
                                const struct plan_variant *solution) {
    const struct selection curve = selection_curve(problem, headline);
    const char *text = "";
    FOR_EACH (point, curve) {
        const struct result *result = ranking_result(*point, solution);
        if (result->speedup.samples)
            text = text_format("%s at n=%" PRId64, words_marked(comparison_to_base(*point, result)),
                               (*point)->workload->size);
    }
    return text;
}

static void put_class(const struct page *page, const struct problem_study *problem,
                      const struct ranking *headline, const struct timed_solutions *solutions) {
    struct table table = {.alignment = "crrrll"};
    TABLE_ADD(table,
              .cells = {"solver", "place", "time/solve",
                        text_format("speed over %s", words_base(headline)), "language", "stopped"});
    add_ranked(&table, problem, headline);
    FOR_EACH (solution, *solutions)
        if (!ranking_result(headline, *solution)->log_ns)
            TABLE_ADD(table, .cells = {words_short((*solution)->name),
                                       [3] = last_speedup(problem, headline, *solution),
                                       language_of(*solution), describe_stop(problem, *solution)});
    page_paragraph(
        page, (struct statement){
                  text_format("Your %zu solvers among themselves, on %s.", solutions->count,
                              workload_title(headline->workload)),
                  "Brackets hold 95% intervals. Solvers that share a place cannot be told apart "
                  "from the first of them."});
    page_table(page, &table);
}

static const char *where_it_stopped(const struct problem_study *problem,
                                    const struct plan_variant *solution) {
    const struct ranking *first = first_stop(problem, solution);
    if (!first)
        return "";
    size_t stops = 0;
    FOR_EACH (ranking, problem->rankings)
        stops += ranking_result(ranking, solution)->stop != NULL;
    return text_format("It stopped at %s, where it %s. It is not ranked on %s.",
                       words_workload(first->workload), ranking_result(first, solution)->stop,
                       words_count(stops, "workload"));
}

static struct statement verdict_on(const struct problem_study *problem,
                                   const struct ranking *headline,
                                   const struct plan_variant *solution) {
    const struct result *result = ranking_result(headline, solution);
    const char *remarks =
        words_join(where_it_stopped(problem, solution), " ", describe_runtime(solution));
    if (!result->log_ns)
        return (struct statement){text_format("Your solver %s has no timing on %s.", solution->name,
                                              words_workload(headline->workload)),
                                  remarks};
    const char *detail = text_format("A solve takes %s.", words_time_of(result));
    detail = words_join(detail, " ", finding_against(headline, result, headline->base));
    const struct result *tuned = ranking_find_role(headline, ROLE_TUNED);
    if (tuned != headline->base)
        detail = words_join(detail, " ", finding_against(headline, result, tuned));
    return (struct statement){text_format("Your solver %s ranks %s of %zu on %s.", solution->name,
                                          words_rank(result), headline->ranked.count,
                                          words_workload(headline->workload)),
                              words_join(detail, " ", remarks)};
}

static void put_verdicts(const struct page *page, const struct problem_study *problem) {
    const struct ranking *headline = problem->headline;
    const struct timed_solutions solutions = solutions_of(problem);
    if (!headline)
        return;
    if (solutions.count > 1)
        put_class(page, problem, headline, &solutions);
    FOR_EACH (solution, solutions)
        if (solutions.count <= MOST_IN_DETAIL)
            page_paragraph(page, verdict_on(problem, headline, *solution));
}

static const char *describe_tally(size_t files, size_t passed, size_t failed) {
    const size_t skipped = files - passed - failed;
    if (skipped == 0)
        return text_format("Of %zu files, %zu passed and %zu failed", files, passed, failed);
    return text_format("Of %zu files, %zu passed, %zu failed and %zu %s skipped", files, passed,
                       failed, skipped, skipped == 1 ? "was" : "were");
}

/* In a terminal, a right solution gets a row only if there is a note about it. */
static void put_roster(const struct page *page, const struct roster *roster) {
    struct table table = {.alignment = "cll", .prose = true};
    TABLE_ADD(table, .cells = {"file", "status", "cause"});
    size_t right = 0;
    FOR_EACH (row, *roster) {
        right += row->status == STATUS_RIGHT;
        if (row->status != STATUS_RIGHT || *row->cause || (page->markdown && roster->count > 1))
            TABLE_ADD(table, .cells = {row->file, status_names[row->status], row->cause});
    }
    if (roster->count > 1)
        page_format(page, "%s; " ROSTER_FILE " has each.",
                    describe_tally(roster->count, right, roster_failures(roster)));
    page_table(page, &table);
}

void solutions_put(const struct page *page, const struct study *study) {
    size_t count = 0;
    FOR_EACH (problem, study->problems)
        count += solutions_of(problem).count;
    if (count == 0)
        return;
    if (page->markdown)
        page_heading(page, 2,
                     count + roster_failures(&study->run->roster) == 1 ? "Your solver"
                                                                       : "Your solvers");
    FOR_EACH (problem, study->problems)
        put_verdicts(page, problem);
    put_roster(page, &study->run->roster);
}

static void put_workloads(const struct page *page, const struct problem_study *problem,
                          const struct plan_variant *solution) {
    struct table table = {.alignment = "lrrrrl"};
    TABLE_ADD(table, .cells = {"workload", "rank", "time/solve",
                               text_format("speed over %s", words_base(problem->rankings.items)),
                               "speed over tuned", "stopped"});
    FOR_EACH (ranking, problem->rankings) {
        const struct result *result = ranking_result(ranking, solution);
        if (!result->log_ns && !result->stop)
            continue;
        TABLE_ADD(
            table,
            .cells = {words_workload(ranking->workload),
                      result->rank
                          ? text_format("%s of %zu", words_rank(result), ranking->ranked.count)
                          : "",
                      words_time_of(result), speed_over(ranking, ranking->base, result),
                      speed_over(ranking, ranking_find_beside_base(ranking, ROLE_TUNED), result),
                      result->stop});
    }
    if (table.count > 1)
        page_format(page, "Your solver %s on each workload, with 95%% intervals in brackets:",
                    solution->name);
    page_table(page, &table);
}

void solutions_put_workloads(const struct page *page, const struct problem_study *problem) {
    const struct timed_solutions solutions = solutions_of(problem);
    FOR_EACH (solution, solutions)
        if (solutions.count <= MOST_IN_DETAIL)
            put_workloads(page, problem, *solution);
}
