/* One puzzle's part of the report. */
#include <math.h>

#include "bench/harness/report/answer.h"
#include "bench/harness/report/findings.h"
#include "bench/harness/report/words.h"
#include "bench/puzzles/report.h"

double states_per_cell(const struct ranking *ranking) {
    return ranking->survey ? ranking->survey->values[SURVEY_STATES] / ranking->workload->units
                           : NAN;
}

const char *words_rank(const struct result *result) {
    if (result->group[0] < result->group[1])
        return text_format("%zu–%zu", result->group[0], result->group[1]);
    return result->rank ? text_format("%zu", result->rank) : "";
}

const struct result *ranking_find_beside_base(const struct ranking *ranking, enum role role) {
    const struct result *result = ranking_find_role(ranking, role);
    return result == ranking->base ? NULL : result;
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

static const char *ranking_note(const struct ranking *ranking, const struct result *result) {
    if (result == ranking->base)
        return "baseline";
    const char *note = words_or(roles[result->variant->role].note, "");
    FOR_EACH (other, ranking->plan->variants)
        if (result->variant->role == ROLE_CONTROL && other->role == ROLE_BASELINE)
            note = text_format("copy of %s", other->name);
    return words_join(note, "; ", words_reason(comparison_to_base(ranking, result)));
}

static void put_ranking_table(const struct page *page, const struct ranking *ranking) {
    struct table table = {.alignment = "rlrrrrl"};
    TABLE_ADD(table, .cells = {"rank", "variant", text_format("time of a %s", ranking->terms->call),
                               text_format("%s a second", words_plural(ranking->terms->unit)),
                               "speed-up", "95% interval", "note"});
    FOR_EACH (item, ranking->timed) {
        const struct result *result = *item;
        TABLE_ADD(table, .highlighted = roles[result->variant->role].solution,
                  .cells = {words_rank(result), words_short(result->variant->name),
                            words_time_of(result),
                            words_rate(ranking_throughput(ranking, result).value),
                            words_ratio(result->speedup.value),
                            result == ranking->base ? "" : words_interval(result->speedup),
                            ranking_note(ranking, result)});
    }
    page_table(page, &table);
}

static void put_ranking(const struct chapter *chapter, const struct ranking *ranking) {
    page_heading_of_table(
        chapter->page, ranking->timed.count,
        text_format("All variants, ranked on %s", words_workload(ranking->workload)));
    page_format(chapter->page,
                "Speed-ups are over %s. Variants that share a range of ranks cannot be told apart "
                "from the first of them.",
                words_base(ranking));
    put_ranking_table(chapter->page, ranking);
}

static void put_rankings(const struct chapter *chapter, const struct ranking *headline) {
    struct statements descriptions = {0}; /* the factorial's names describe themselves */
    FOR_EACH (result, headline->timed) {
        const struct plan_variant *variant = (*result)->variant;
        if (variant->role != ROLE_FACTORIAL && variant->role != ROLE_USER)
            statements_add(&descriptions, text_format("%s:", variant->name), variant->description);
    }
    put_ranking(chapter, headline);
    page_list(chapter->page, descriptions);
    FOR_EACH (ranking, chapter->problem->rankings)
        if (ranking != headline && ranking->workload->file && ranking->timed.count)
            put_ranking(chapter, ranking);
}

/* Each family at the size that is nearest to the headline's. */
static void put_families(const struct chapter *chapter) {
    const struct study_answers answers = answers_of(chapter->study);
    struct selection families = selection_across(chapter->problem);
    families.count = families.count < TABLE_MOST_COLUMNS ? families.count : TABLE_MOST_COLUMNS - 1;
    if (families.count < 2 || answers.main.count == 0)
        return;
    page_heading(chapter->page, 3, "Each choice on each family of boards");
    answer_put_gains(chapter->page, families, &answers.main);
    answer_put_gains(chapter->page, families, &answers.further);
}

static void put_choices(const struct chapter *chapter, const struct ranking *headline) {
    if (effects_of(headline).count == 0)
        return;
    page_heading(
        chapter->page, 3,
        text_format("Each choice on %s, with its interval", words_workload(headline->workload)));
    tables_put_effects(chapter->page, chapter->study,
                       (struct selection){.items = &headline, .count = 1});
    FOR_EACH (factor, headline->plan->factors)
        if (factor->words.moot && strcmp(factor->problem, chapter->problem->name) == 0)
            page_text(chapter->page, factor->words.moot);
    findings_put_interactions(chapter->page, headline);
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

static void put_workloads(const struct chapter *chapter) {
    page_heading_of_table(chapter->page, chapter->problem->main.count,
                          "The time of a solve on each workload");
    page_text(
        chapter->page,
        "States per cell is how much of the board the plain search reaches. The noise floor is "
        "how far two copies of the same code differ. Brackets hold 95% intervals.");
    put_times(chapter);
    chapter->study->hooks->put_solution_times(chapter->page, chapter->problem);
}

static void put_process(const struct chapter *chapter) {
    const struct ranking *ranking = chapter->problem->process_headline;
    if (!ranking)
        return;
    page_heading_of_table(chapter->page, ranking->processes.count,
                          "Whole processes: start-up, parsing and a cold solve");
    page_format(chapter->page,
                "The median time of snakebench solve on %s. "
                "start-and-parse reads the board and solves nothing.",
                words_workload(ranking->workload));
    tables_put_process(chapter->page, ranking);
}

void chapter_put(const struct chapter *chapter) {
    const struct page *page = chapter->page;
    const struct problem_study *problem = chapter->problem;
    page_heading(page, 2, text_format("The puzzle %s in detail", problem->name));
    if (problem->headline)
        put_fastest(chapter, problem->headline);
    else if (problem->counts_headline || problem->process_headline)
        page_text(page, "No solve was timed by itself, so there is no ranking.");
    else
        page_text(page, "Nothing was timed or counted for this puzzle.");
    picture_put(chapter);
    if (problem->headline) {
        put_families(chapter);
        put_choices(chapter, problem->headline);
    }
    density_put(chapter);
    if (problem->headline) {
        put_workloads(chapter);
        put_rankings(chapter, problem->headline);
    }
    tables_put_counts_section(page, problem);
    put_process(chapter);
}

void chapter_put_in_terminal(const struct page *page, const struct study *study,
                             const struct problem_study *problem) {
    FOR_EACH (ranking, problem->rankings) {
        if (ranking != problem->headline && !(ranking->workload->file && ranking->timed.count))
            continue;
        page_format(page, "%s, with speed-ups over %s:", workload_title(ranking->workload),
                    words_base(ranking));
        put_ranking_table(page, ranking);
        tables_put_effects(page, study, (struct selection){.items = &ranking, .count = 1});
    }
    density_put_table(page, problem);
    study->hooks->put_solution_times(page, problem);
}
