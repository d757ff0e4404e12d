/* The end of a run, in the terminal. */
#include "bench/report/report.h"
#include "bench/report/sections.h"
#include "bench/report/tables.h"
#include "bench/report/terminal.h"
#include "bench/report/words.h"

static void put_timings(const struct page *page, const struct ranking *ranking, enum detail detail,
                        bool with_effects) {
    page_text(page, text_format("%s: speed-up over %s (noise floor %s)",
                                workload_title(ranking->workload), words_base(ranking),
                                words_distance(ranking->noise_floor)));
    tables_put_ranking(page, ranking, detail == DETAIL_BRIEF);
    if (with_effects && detail == DETAIL_ALL)
        tables_put_effects(page, selection_of_one(ranking));
}

/* Stands in for the ranking in a run that timed no call. */
static void put_other_measurements(const struct page *page, const struct problem_study *problem) {
    const struct ranking *process = selection_headline(problem, MEASURE_PROCESS);
    const struct ranking *counted = selection_headline(problem, MEASURE_COUNTS);
    if (process) {
        page_text(page, text_format("%s: median wall time", workload_title(process->workload)));
        tables_put_process(page, process);
    }
    if (counted) {
        page_text(page, text_format("%s: counts per %s", workload_title(counted->workload),
                                    words_unit(counted)));
        tables_put_counts(page, counted);
    }
    if (!process && !counted)
        page_text(page, text_format("Nothing was timed for %s.", problem->name));
}

static void put_problem(const struct chapter *chapter, enum detail detail, bool with_effects) {
    const struct page *page = chapter->page;
    const struct problem_study *problem = chapter->problem;
    const struct ranking *headline = selection_headline(problem, MEASURE_SOLVE);
    if (!headline) {
        put_other_measurements(page, problem);
        return;
    }
    if (detail <= DETAIL_NONE)
        return;
    put_timings(page, headline, detail, with_effects);
    FOR_EACH (ranking, problem->rankings) {
        if (ranking != headline && ranking->workload->file && ranking->timed.count)
            put_timings(page, ranking, detail, with_effects);
    }
    if (detail == DETAIL_ALL)
        chapter_put_slot(chapter, SLOT_TERMINAL);
}

static const char *users_summary_of(const struct sides *builds, enum detail detail) {
    const struct study *study = builds->studies.items;
    struct text_stream text;
    const struct page page = {.stream = text_open(&text)};
    if (!selection_headline(study->problems.items, MEASURE_SOLVE))
        put_other_measurements(&page, study->problems.items);
    overview_print(&page, builds, detail);
    if (detail == DETAIL_ALL && builds->studies.count > 1)
        sides_put_speeds(&page, builds, true);
    char *whole = text_close(&text);
    /* The closing lines bring a blank one of their own, and a small screen has room for no other.
     */
    for (char *blank; detail < DETAIL_ALL && (blank = strstr(whole, "\n\n"));)
        memmove(blank, blank + 1, strlen(blank));
    whole[strlen(whole) - (detail == DETAIL_ALL)] = '\0';
    return whole;
}

static const char *summary_of(const struct sides *builds, enum detail detail) {
    const struct study *study = builds->studies.items;
    if (study->users_problem)
        return users_summary_of(builds, detail);
    struct text_stream text;
    const struct page page = {.stream = text_open(&text)};
    const bool has_solutions =
        study->hooks->put_solutions && study->hooks->put_solutions(&page, study);
    if (!has_solutions && !answers_put(&page, builds, NULL, detail == DETAIL_TERSE))
        detail = DETAIL_ALL;
    FOR_EACH (problem, study->problems)
        put_problem(&(struct chapter){&page, study, problem, NULL}, detail, !has_solutions);
    if (detail == DETAIL_ALL && builds->studies.count > 1 &&
        study->run->tables[TABLE_TIMINGS].count) {
        sides_put_speeds(&page, builds, false);
        sides_put_findings(&page, builds, !has_solutions);
    }
    if (detail == DETAIL_ALL)
        page_list(&page, notices_of_limits(study));
    page_list(&page, notices_of_warnings(study));
    if (detail == DETAIL_BRIEF || detail == DETAIL_NONE)
        page_text(&page, "The report has the whole ranking.");
    return text_close(&text);
}

static bool fits_screen(const struct study *study, const char *text) {
    enum { CLOSING_LINES = 3 }; /* where the results and the report are, and the prompt */
    size_t lines = CLOSING_LINES + study->users_problem; /* and the blank one before them */
    for (; *text; text++)
        lines += *text == '\n';
    return terminal_rows() == 0 || lines <= terminal_rows();
}

/* What would push the answer off the screen is left to the report. */
void report_print_summary(FILE *stream, const struct run *run) {
    const struct sides builds = sides_of_builds(run);
    enum detail detail = DETAIL_ALL;
    const char *text = summary_of(&builds, detail);
    while (detail > DETAIL_TERSE && !fits_screen(builds.studies.items, text))
        text = summary_of(&builds, --detail);
    fputs(text, stream);
}
