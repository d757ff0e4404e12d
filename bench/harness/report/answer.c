#include "bench/harness/report/answer.h"

#include <math.h>

#include "bench/harness/report/findings.h"
#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"

/* So many columns of figures fit a terminal of 80 characters. */
enum { MOST_COLUMNS = 6, MOST_NAMED_COLUMNS = 4, MOST_FAMILIES = 3, MOST_VARIANTS = 20 };

struct results answer_results(const struct ranking *ranking) {
    const bool is_crowded =
        ranking->ranked.count > MOST_VARIANTS && ranking_find_role(ranking, ROLE_FACTORIAL);
    struct results shown = {0};
    FOR_EACH (result, ranking->ranked) {
        const enum role role = (*result)->variant->role;
        if (!is_crowded || *result == ranking->base || (role != ROLE_OTHER && role != ROLE_BLOCK))
            PUSH(shown, *result);
    }
    return shown;
}

/* If there are too many sizes, drops those above the headline's, then picks evenly spaced ones. */
static void add_sizes(struct selection *columns, struct selection curve, int64_t headline_size,
                      size_t most) {
    while (curve.count > most && curve.items[curve.count - 1]->workload->size > headline_size)
        curve.count--;
    const size_t taken = curve.count < most ? curve.count : most;
    for (size_t step = 0; step < taken; step++)
        PUSH(*columns,
             curve.items[step ? (step * (curve.count - 1) + taken - 2) / (taken - 1) : 0]);
}

static bool are_one_family(const struct ranking *one, const struct ranking *other) {
    return strcmp(words_family(one->workload), words_family(other->workload)) == 0 &&
           rankings_share_family(one, other);
}

static bool is_among(struct selection columns, const struct ranking *ranking) {
    FOR_EACH (column, columns)
        if (*column == ranking)
            return true;
    return false;
}

/* The headline, and then the largest others. Names take more room than sizes, so they are fewer. */
static struct selection columns_by_name(const struct problem_study *problem) {
    struct selection columns = selection_of_one(problem->headline);
    while (columns.count < MOST_NAMED_COLUMNS) {
        const struct ranking *largest = NULL;
        FOR_EACH (ranking, problem->main)
            if (!is_among(columns, *ranking) &&
                (!largest || (*ranking)->workload->size > largest->workload->size))
                largest = *ranking;
        if (!largest)
            break;
        PUSH(columns, largest);
    }
    return columns;
}

/* The workloads of one family, in every problem that has it. */
static struct selection columns_of(const struct study *study, const struct ranking *member) {
    if (member->workload->by_name)
        return columns_by_name(study->problems.items);
    struct selection columns = {0};
    const size_t most = MOST_COLUMNS / study->problems.count;
    FOR_EACH (problem, study->problems) {
        const struct selection families =
            problem->headline ? selection_across(problem) : (struct selection){0};
        FOR_EACH (family, families)
            if (are_one_family(*family, member))
                add_sizes(&columns, selection_curve(problem, *family),
                          study->hooks->shows_all_inputs ? INT64_MAX
                                                         : problem->headline->workload->size,
                          most ? most : 1);
    }
    return columns;
}

static void add_family(struct selection *families, const struct ranking *member) {
    FOR_EACH (known, *families)
        if (are_one_family(*known, member))
            return;
    PUSH(*families, member);
}

/* Returns one workload for each family that gets tables. The headlines' families always do. If
 * there are few, so do those that were timed at as many sizes or that come from a user's file. */
static struct selection families_shown(const struct study *study) {
    struct selection headlines = {0}, all = {0};
    FOR_EACH (problem, study->problems) {
        if (!problem->headline)
            continue;
        add_family(&headlines, problem->headline);
        if (problem->headline->workload->by_name)
            return headlines;
        add_family(&all, problem->headline);
        const struct selection families = selection_across(problem);
        FOR_EACH (family, families)
            if ((*family)->workload->file || selection_curve(problem, *family).count >=
                                                 selection_curve(problem, problem->headline).count)
                add_family(&all, *family);
    }
    return all.count <= MOST_FAMILIES ? all : headlines;
}

struct study answer_narrow(const struct study *study) {
    const struct selection families = families_shown(study);
    struct study narrow = *study;
    narrow.problems = (__typeof__(narrow.problems)){0};
    FOR_EACH (problem, study->problems) {
        struct problem_study kept = {.name = problem->name, .headline = problem->headline};
        FOR_EACH (ranking, problem->rankings)
            FOR_EACH (family, families)
                if (ranking->workload->by_name || are_one_family(ranking, *family)) {
                    PUSH(kept.rankings, *ranking);
                    kept.rankings.items[kept.rankings.count - 1].ranked = answer_results(ranking);
                }
        PUSH(narrow.problems, kept);
    }
    return narrow;
}

static void put_tables(const struct page *page, const struct study_answers *answers,
                       struct selection columns) {
    if (columns.count == 0)
        return;
    const struct results rows = answer_rows_of(columns);
    answer_put_throughput(page, columns, rows);
    if (!answers->has_factorial)
        answer_put_speedups(page, columns, rows);
    answer_put_gains(page, columns, &answers->main);
    if (columns.items[0]->hooks->put_more_tables)
        columns.items[0]->hooks->put_more_tables(page, &columns);
}

static void put_descriptions(const struct page *page, const struct study *study) {
    struct statements list = {0};
    FOR_EACH (problem, study->problems) {
        const char *text = study->hooks->describe_problem
                               ? study->hooks->describe_problem(problem->name)
                               : plan_problem(study->plan, problem->name)->description;
        if (*text)
            statements_add(&list, text_format("%s:", words_short(problem->name)), text);
    }
    page_list(page, list);
}

static const char *describe_rest(const struct study *study, const struct study_answers *answers,
                                 struct selection columns) {
    struct names rest = {0};
    size_t workloads = 0;
    bool hides_variants = false;
    FOR_EACH (column, columns)
        hides_variants |= answer_results(*column).count < (*column)->ranked.count;
    FOR_EACH (problem, study->problems)
        workloads += problem->main.count;
    if (hides_variants)
        PUSH(rest, "more variants");
    if (answers->further.count)
        PUSH(rest, words_count(answers->further.count, "more choice"));
    size_t shown = 0;
    FOR_EACH (problem, study->problems)
        FOR_EACH (ranking, problem->main)
            shown += is_among(columns, *ranking);
    if (workloads > shown)
        PUSH(rest, text_format("other %s", words_plural(study->terms->input)));
    if (rest.count == 0)
        return "";
    const char *last = rest.items[--rest.count];
    return text_format("The report also has %s.",
                       words_join(words_some(&rest, ", "), " and ", last));
}

static void put_usual_answer(const struct page *page, const struct study *study) {
    const struct selection families = families_shown(study);
    if (families.count == 0)
        return;
    struct study_answers answers = answers_of(study);
    if (!answers.has_factorial) {
        FOR_EACH (row, answers.further)
            PUSH(answers.main, *row);
        answers.further.count = 0;
    }
    struct selection all = {0};
    put_descriptions(page, study);
    FOR_EACH (family, families) {
        const struct selection columns = columns_of(study, *family);
        put_tables(page, &answers, columns);
        FOR_EACH (column, columns)
            PUSH(all, *column);
    }
    if (!answers.has_factorial)
        FOR_EACH (problem, study->problems) {
            struct statement winner = finding_winner(problem);
            if (study->problems.count > 1)
                winner.lead = text_format("%s: %s", problem->name, winner.lead);
            page_paragraph(page, winner);
        }
    page_paragraph(page, finding_on_choices(study, &answers.main, all));
    page_text(page, answers.has_factorial ? finding_on_algorithm(all) : "");
    page_text(page, words_join(finding_on_precision(&answers.main, all), " ",
                               text_format("Measured on %s.", words_setting(study))));
    page_text(page, page->markdown ? "" : describe_rest(study, &answers, all));
}

void answer_put(const struct page *page, const struct study *study) {
    (study->hooks->put_answer ? study->hooks->put_answer : put_usual_answer)(page, study);
}
