/* The summary that the terminal shows at the end of a run. */
#include "bench/harness/report/answer.h"
#include "bench/harness/report/report.h"
#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"

/* Stands in for the answer in a run that timed no call. */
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

/* The answer comes last, so that nothing pushes it off the screen. */
void report_print_summary(FILE *stream, const struct run *run, bool has_report) {
    const struct sides builds = sides_of_builds(run);
    const struct study *study = builds.studies.items;
    const struct page page = {.stream = stream};
    FOR_EACH (problem, study->problems)
        if (!problem->headline)
            put_other_measurements(&page, problem);
        else if (!has_report && study->hooks->put_details)
            study->hooks->put_details(&page, study, problem);
    if (!has_report && builds.studies.count > 1 && run->tables[TABLE_TIMINGS].count) {
        sides_put_speeds(&page, &builds, false);
        sides_put_findings(&page, &builds);
    }
    if (!has_report)
        page_list(&page, notices_of_limits(study));
    page_list(&page, notices_of_answer(&builds, !has_report));
    answer_put(&page, study);
    if (study->hooks->put_solutions)
        study->hooks->put_solutions(&page, study);
}
