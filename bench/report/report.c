/* Puts the report's files in their folder. Everything is drawn first, so that a failure of gnuplot
 * leaves the folder as it was. */
#include "bench/report/report.h"

#include "bench/report/document.h"
#include "bench/report/exports.h"
#include "bench/report/html.h"
#include "bench/report/words.h"
#include "bench/support/file.h"
#include "bench/support/path.h"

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
    const struct sides builds = {.studies = studies_of(run)};
    struct plotter plotter = plotter_open(formats, words_setting(builds.studies.items), error);
    if (!publish(&plotter, document_of(&builds.studies, &plotter), folder) ||
        !exports_write(&builds.studies, folder, error))
        return false;
    return builds.studies.count == 1 ? exports_remove_sides(folder, error)
                                     : exports_write_sides(&builds, folder, error);
}

/* A build that has only a slice of the run would leave the sides little to share. */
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
    if (sides.studies.count > CONTRAST_MOST_SIDES)
        return failure(error, ERROR_INPUT,
                       "these runs have %zu builds in all, and %d fit side by side",
                       sides.studies.count, CONTRAST_MOST_SIDES);
    const struct contrasts contrasts = contrasts_of(&sides.studies);
    if (contrasts.count == 0)
        return failure(error, ERROR_INPUT,
                       "the runs have no effect or speed-up on a workload in common");
    struct plotter plotter = plotter_open(formats, "", error);
    return publish(&plotter, document_of_runs(&sides, &contrasts, &plotter), folder) &&
           exports_write_sides(&sides, folder, error);
}
