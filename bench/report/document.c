#include "bench/report/document.h"

#include "bench/report/answers.h"
#include "bench/report/chapter.h"
#include "bench/report/choices.h"
#include "bench/report/guests.h"
#include "bench/report/notices.h"
#include "bench/report/setting.h"
#include "bench/report/words.h"

static void put_builds(const struct page *page, const struct studies *builds,
                       struct plotter *plotter) {
    const struct sides sides = {.studies = *builds};
    const struct contrasts contrasts = contrasts_of(builds);
    page_heading(page, 2, "Builds");
    struct names shared = {0};
    FOR_EACH (workload, builds->items->plan->workloads)
        if (workload->builds.count == builds->count)
            PUSH(shared, workload_title(workload));
    page_text(page, text_format("The builds took the same turns on the same boards: %s. The rest "
                                "of this report is about %s; the CSV files have every build.",
                                words_some(&shared, "; "), sides_label(&sides, 0)));
    sides_put_findings(page, &sides, &contrasts);
    sides_put_figure(page, &sides, &contrasts, plotter);
    sides_put_table(page, &sides, &contrasts);
    sides_put_speeds(page, &sides, true);
}

const char *document_of_runs(const struct sides *runs, const struct contrasts *contrasts,
                             struct plotter *plotter) {
    struct text_stream text;
    const struct page page = {.stream = text_open(&text), .markdown = true};
    page_heading(&page, 1, REPORT_TITLE);
    page_text(&page, "These runs side by side, on the workloads that they share. Every ratio is "
                     "taken within its own run, and ranges in brackets are 95% intervals.");
    sides_put_findings(&page, runs, contrasts);
    sides_put_figure(&page, runs, contrasts, plotter);
    sides_put_table(&page, runs, contrasts);
    page_heading(&page, 2, "What differs");
    const long before = ftell(page.stream);
    sides_put_differences(&page, runs);
    if (ftell(page.stream) == before)
        page_text(&page, "The runs have the same machine, compiler, program and plan.");
    sides_put_warnings(&page, runs);
    return text_close(&text);
}

static const char *detail_of(const struct studies *builds, struct plotter *plotter,
                             struct headings *headings) {
    const struct study *study = builds->items;
    struct text_stream text;
    const struct page page = {.stream = text_open(&text), .markdown = true, .headings = headings};
    plotter->ok = plotter->ok && choices_put(&page, study, plotter->error);
    FOR_EACH (problem, study->problems)
        chapter_put(&page, study, problem, plotter);
    if (builds->count > 1)
        put_builds(&page, builds, plotter);
    setting_put_machine(&page, study->run);
    setting_put_method(&page, study);
    return text_close(&text);
}

const char *document_of(const struct studies *builds, struct plotter *plotter) {
    struct text_stream text;
    const struct page page = {.stream = text_open(&text), .markdown = true};
    page_heading(&page, 1, REPORT_TITLE);
    guests_put(&page, builds->items);
    answers_put(&page, builds, plotter, false);
    notices_put_warnings(&page, builds->items);
    struct headings headings = {0};
    const char *detail = detail_of(builds, plotter, &headings);
    page_heading(&page, 2, CONTENTS_TITLE);
    page_contents(&page, &headings);
    fputs(detail, page.stream);
    return text_close(&text);
}
