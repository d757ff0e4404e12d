/* The end of a run, in the terminal. */
#include "bench/report/report.h"
#include "bench/report/sections.h"
#include "bench/report/words.h"

static void put_timings(const struct page *page, const struct ranking *ranking, bool with_effects) {
    page_format(page, "%s: speed-up over %s (noise floor %s)", workload_title(ranking->workload),
                words_base(ranking), words_distance(ranking->noise_floor));
    tables_put_ranking(page, ranking);
    if (with_effects)
        tables_put_effects(page, selection_of_one(ranking));
}

/* Stands in for the ranking in a run that timed no call. */
static void put_other_measurements(const struct page *page, const struct problem_study *problem) {
    const struct ranking *process = problem->process_headline;
    const struct ranking *counted = problem->counts_headline;
    if (process) {
        page_format(page, "%s: median wall time", workload_title(process->workload));
        tables_put_process(page, process);
    }
    if (counted) {
        page_format(page, "%s: counts per %s", workload_title(counted->workload),
                    words_unit(counted));
        tables_put_counts(page, counted);
    }
    if (!process && !counted)
        page_format(page, "Nothing was timed for %s.", problem->name);
}

static void put_rankings(const struct page *page, const struct sides *builds, bool with_effects) {
    const struct study *study = builds->studies.items;
    FOR_EACH (problem, study->problems) {
        const struct ranking *headline = problem->headline;
        if (!headline) {
            put_other_measurements(page, problem);
            continue;
        }
        FOR_EACH (ranking, problem->rankings)
            if (ranking == headline || (ranking->workload->file && ranking->timed.count))
                put_timings(page, ranking, with_effects);
        if (study->hooks->print_after_ranking)
            study->hooks->print_after_ranking(page, problem);
    }
    if (builds->studies.count > 1 && study->run->tables[TABLE_TIMINGS].count) {
        sides_put_speeds(page, builds, false);
        sides_put_findings(page, builds, with_effects);
    }
    page_list(page, notices_of_limits(study));
}

static const char *overview_of(const struct sides *builds, enum detail detail) {
    const struct study *study = builds->studies.items;
    struct text_stream text;
    const struct page page = {.stream = text_open(&text)};
    if (!study->problems.items->headline)
        put_other_measurements(&page, study->problems.items);
    overview_print(&page, builds, detail);
    if (detail == DETAIL_ALL && builds->studies.count > 1)
        sides_put_speeds(&page, builds, true);
    return detail == DETAIL_ALL ? text_close(&text) : terminal_without_blanks(text_close(&text));
}

/* The answer comes last, so that nothing pushes it off the screen. */
void report_print_summary(FILE *stream, const struct run *run, bool has_report) {
    enum { USUAL_ROWS = 24, CLOSING_LINES = 3 }; /* the results, the report, and the prompt */
    const size_t rows = terminal_rows() ? terminal_rows() : has_report ? USUAL_ROWS : SIZE_MAX;
    const size_t room = rows > CLOSING_LINES ? rows - CLOSING_LINES : 0;
    const struct sides builds = sides_of_builds(run);
    const struct study *study = builds.studies.items;
    if (study->users_problem) {
        enum detail detail = DETAIL_ALL;
        while (detail > DETAIL_TERSE && terminal_line_count(overview_of(&builds, detail)) > room)
            detail--;
        fputs(overview_of(&builds, detail), stream);
        return;
    }
    struct text_stream answer;
    const struct page last = {.stream = text_open(&answer)}, page = {.stream = stream};
    const bool has_solutions =
        study->hooks->put_solutions && study->hooks->put_solutions(&last, study);
    const bool has_answer = has_solutions || answers_print(last.stream, study, room);
    if (!has_report || !has_answer)
        put_rankings(&page, &builds, !has_solutions);
    page_list(&page, notices_of_warnings(study));
    fputs(text_close(&answer), stream);
}
