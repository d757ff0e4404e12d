/* Assembles the report, and puts its files in their folder. Everything is drawn first, so that a
 * failure of gnuplot leaves the folder as it was. */
#include "bench/harness/report/report.h"

#include "bench/harness/report/answer.h"
#include "bench/harness/report/figures.h"
#include "bench/harness/report/sections.h"
#include "bench/harness/report/words.h"
#include "bench/harness/support/file.h"
#include "bench/harness/support/path.h"

static void put_builds(const struct page *page, const struct sides *sides,
                       struct plotter *plotter) {
    const struct studies *builds = &sides->studies;
    page_heading(page, 2, "Other compilers and flags");
    struct names shared = {0};
    FOR_EACH (workload, builds->items->plan->workloads)
        if (workload->builds.count == builds->count)
            PUSH(shared, workload_title(workload));
    page_format(page,
                "The builds were timed in the same rounds on the same %s: %s. The rest of "
                "this report is about %s; the CSV files have every build.",
                words_plural(builds->items->terms->input), words_some(&shared, "; "),
                sides_label(sides, 0));
    sides_put(page, sides, plotter);
    page_heading_of_table(page, builds->items->plan->variants.count,
                          "How fast each build's code is");
    sides_put_speeds(page, sides, true);
}

static const char *document_of_runs(const struct sides *runs, struct plotter *plotter) {
    struct text_stream text;
    const struct page page = {.stream = text_open(&text), .markdown = true};
    page_heading(&page, 1, REPORT_TITLE);
    page_text(&page, "These runs side by side, on the workloads that they share. Every ratio is "
                     "taken within its own run, and ranges in brackets are 95% intervals.");
    sides_put(&page, runs, plotter);
    page_heading(&page, 2, "What differs");
    const long before = ftell(page.stream);
    differences_put(&page, runs);
    if (ftell(page.stream) == before)
        page_text(&page, "The runs have the same machine, compiler, program and plan.");
    differences_put_warnings(&page, runs);
    return text_close(&text);
}

/* A group of figures. Its heading is written before the first one, so an empty group has none. */
struct gallery {
    const struct page *page;
    const char *heading; /* NULL once it is written */
};

static void add_figure(struct gallery *gallery, struct names files, const char *description) {
    if (files.count && gallery->heading) {
        page_heading(gallery->page, 2, gallery->heading);
        gallery->heading = NULL;
    }
    page_image(gallery->page, files, description);
}

static void put_main_figures(const struct page *page, const struct study *study,
                             struct plotter *plotter) {
    const struct study_answers answers = answers_of(study);
    struct gallery gallery = {page, "The throughput of each variant"};
    FOR_EACH (problem, study->problems)
        if (problem->headline)
            add_figure(&gallery, figure_ranking(plotter, problem->headline, &answers.main),
                       text_format("%s: the throughput of each variant", problem->name));
    gallery.heading = "Throughput against size";
    FOR_EACH (problem, study->problems) {
        if (!problem->headline)
            continue;
        const char *description = text_format("%s: throughput against size", problem->name);
        const struct selection families = selection_across(problem);
        add_figure(&gallery, figure_size(plotter, problem, problem->headline, ""), description);
        for (size_t index = 0; study->hooks->shows_all_inputs && index < families.count; index++)
            if (families.items[index] != problem->headline)
                add_figure(&gallery,
                           figure_size(plotter, problem, families.items[index],
                                       text_format("-%zu", index + 1)),
                           description);
    }
    gallery.heading = "Each choice against size";
    add_figure(&gallery, figure_choices(plotter, &answers.main, ""), "what each choice gains");
    add_figure(&gallery, figure_choices(plotter, &answers.further, "-further"),
               "what each further choice gains");
}

/* Draws the figures that it refers to; the text is only whole if the plotter is still `ok`. */
static const char *document_of(const struct sides *builds, struct plotter *plotter) {
    struct text_stream text;
    const struct page page = {.stream = text_open(&text), .markdown = true};
    page_heading(&page, 1, REPORT_TITLE);
    const struct study *study = builds->studies.items;
    answer_put(&page, study);
    page_list(&page, notices_of_answer(builds, true));
    if (study->hooks->put_solutions)
        study->hooks->put_solutions(&page, study);
    put_main_figures(&page, study, plotter);
    if (study->hooks->put_chapters)
        study->hooks->put_chapters(&page, builds, plotter);
    if (builds->studies.count > 1)
        put_builds(&page, builds, plotter);
    page_heading(&page, 2, "How it was measured");
    method_put(&page, study);
    return text_close(&text);
}

static bool publish(const struct plotter *plotter, const char *markdown, const char *folder) {
    struct error *error = plotter->error;
    const char *html = NULL;
    return plotter->ok && html_from_markdown(markdown, plotter->folder, &html, error) &&
           folder_create(folder, error) && plotter_publish(plotter, folder) &&
           file_write(path_join(folder, "report.md"), markdown, strlen(markdown), error) &&
           file_write(path_join(folder, "report.html"), html, strlen(html), error);
}

bool report_write(const struct run *run, struct formats formats, const char *folder,
                  struct error *error) {
    const struct sides builds = sides_of_builds(run);
    struct plotter plotter = plotter_open(formats, builds.studies.items, error);
    return publish(&plotter, document_of(&builds, &plotter), folder) &&
           exports_write(&builds, folder, error);
}

/* A build that was timed on only some workloads would leave the sides little in common. */
static bool has_every_workload(const struct plan *plan, size_t build) {
    FOR_EACH (workload, plan->workloads)
        if (!indices_have(&workload->builds, build))
            return false;
    return true;
}

bool report_write_several(const struct run *runs, const struct names *names, struct formats formats,
                          const char *folder, struct error *error) {
    struct sides sides = {0};
    for (size_t index = 0; index < names->count; index++) {
        const struct plan *plan = &runs[index].manifest.plan;
        const size_t first = sides.studies.count;
        for (size_t build = 0; build < plan->builds.count; build++)
            if (build == 0 || has_every_workload(plan, build))
                PUSH(sides.studies, study_of(&runs[index], build));
        for (size_t side = first; side < sides.studies.count; side++)
            PUSH(sides.names, sides.studies.count - first == 1
                                  ? names->items[index]
                                  : text_format("%s #%zu", names->items[index], side - first + 1));
    }
    if (sides.studies.count > PLAN_MAX_BUILDS)
        return failure(error, ERROR_INPUT,
                       "these runs have %zu builds in all, and %d fit side by side",
                       sides.studies.count, PLAN_MAX_BUILDS);
    sides_compare(&sides);
    if (sides.rows.count == 0)
        return failure(error, ERROR_INPUT,
                       "the runs have no effect or speed-up on a workload in common");
    struct plotter plotter = plotter_open(formats, sides.studies.items, error);
    return publish(&plotter, document_of_runs(&sides, &plotter), folder) &&
           exports_write_sides(&sides, folder, error);
}
